#pragma once

#include <loam/input/actions.hpp>

namespace descent::actions {

using loam::Axis2;
using loam::Button;
using loam::Key;
using loam::MouseButton;
using loam::PadButton;

inline constexpr Axis2 walk{"walk", loam::keys::wasd, loam::pad::left_stick};
/// Toward the pointer.
inline constexpr Button attack{"attack", MouseButton::left};
/// Aims and attacks at once, without a pointer.
inline constexpr Axis2 aim{"aim", loam::keys::arrows, loam::pad::right_stick};
inline constexpr Button dash{"dash", Key::space, MouseButton::right, PadButton::south,
                             loam::pad::left_trigger};
inline constexpr Button next_fighter{"next_fighter", Key::e, PadButton::right_shoulder};
inline constexpr Button previous_fighter{"previous_fighter", Key::q, PadButton::left_shoulder};
inline constexpr Button menu{"menu", Key::escape, PadButton::start};

// Only with --rooms.
inline constexpr Button next_room{"next_room", Key::n, PadButton::dpad_right};
inline constexpr Button previous_room{"previous_room", Key::b, PadButton::dpad_left};

[[nodiscard]] inline std::vector<loam::Action> all() {
    return {walk, attack,    aim,          dash, next_fighter, previous_fighter,
            menu, next_room, previous_room};
}

}  // namespace descent::actions
