#pragma once

#include <loam/input/actions.hpp>

#include <vector>

namespace atoms::actions {

using loam::Axis2;
using loam::Button;
using loam::Key;
using loam::PadButton;

inline constexpr Axis2 move{"move", loam::keys::wasd, loam::keys::arrows, loam::pad::left_stick,
                            loam::pad::dpad};
inline constexpr Axis2 aim{"aim", loam::pad::right_stick};
inline constexpr Button jump{"jump", Key::space, PadButton::south};

// A tick cannot tell which device pressed a button, so those that aim at the pointer are apart.
inline constexpr Button dig_at_pointer{"dig_at_pointer", loam::MouseButton::left};
inline constexpr Button throw_at_pointer{"throw_at_pointer", loam::MouseButton::right};
inline constexpr Button dig{"dig", Key::j, loam::pad::right_trigger, PadButton::west};
inline constexpr Button throw_item{"throw", Key::k, loam::pad::left_trigger, PadButton::east};

inline constexpr Button next_item{"next_item", Key::e, loam::wheel::down,
                                  PadButton::right_shoulder};
inline constexpr Button previous_item{"previous_item", Key::q, loam::wheel::up,
                                      PadButton::left_shoulder};
inline constexpr Button rewind{"rewind", Key::r, PadButton::north};
inline constexpr Button menu{"menu", Key::escape, PadButton::start};

[[nodiscard]] inline std::vector<loam::Action> all() {
    return {move,
            jump,
            dig_at_pointer,
            throw_at_pointer,
            dig,
            throw_item,
            next_item,
            previous_item,
            aim,
            rewind,
            menu};
}

}  // namespace atoms::actions
