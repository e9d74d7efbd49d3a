#pragma once

// The input map: what a player can do, and the controls that do it unless they are rebound.

#include <loam/loam.hpp>

inline constexpr loam::Axis2 fly{"fly", loam::keys::wasd, loam::keys::arrows,
                                 loam::pad::left_stick};
inline constexpr loam::Button dash{"dash", loam::Key::space, loam::PadButton::south};
inline constexpr loam::Button quit{"quit", loam::Key::escape};
