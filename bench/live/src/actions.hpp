#pragma once

#include <loam/loam.hpp>

inline constexpr loam::Axis2 walk{"walk", loam::keys::wasd, loam::keys::arrows,
                                  loam::pad::left_stick};
inline constexpr loam::Button jump{"jump", loam::Key::space, loam::PadButton::south};
inline constexpr loam::Button sting{"sting", loam::Key::x, loam::PadButton::west};
inline constexpr loam::Button quit{"quit", loam::Key::escape};
