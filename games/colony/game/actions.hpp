#pragma once

#include "game/state.hpp"

#include <loam/input/actions.hpp>

namespace colony::actions {

using loam::Axis2;
using loam::Button;
using loam::Key;
using loam::MouseButton;
using loam::PadButton;

// A tick cannot tell which device was used, so what a gamepad aims with has actions of its own.
inline constexpr Axis2 pan{"pan", loam::keys::wasd, loam::keys::arrows};
inline constexpr Axis2 steer{"steer", loam::pad::left_stick, loam::pad::dpad};
inline constexpr Button use{"use", MouseButton::left};
inline constexpr Button use_in_middle{"use_in_middle", PadButton::south};
inline constexpr Button grab{"grab", MouseButton::right, MouseButton::middle};

inline constexpr loam::Axis zoom_at_pointer{"zoom_at_pointer", loam::wheel::vertical};
inline constexpr Button zoom_in{"zoom_in", Key::e, loam::pad::right_trigger};
inline constexpr Button zoom_out{"zoom_out", Key::q, loam::pad::left_trigger};

inline constexpr Button next_tool{"next_tool", Key::x, PadButton::right_shoulder};
inline constexpr Button previous_tool{"previous_tool", Key::z, PadButton::left_shoulder};
/// In the order of Tool.
inline constexpr std::array<Button, tools> choose{Button{"hand", Key::digit1, PadButton::east},
                                                  Button{"road", Key::digit2},
                                                  Button{"wall", Key::digit3},
                                                  Button{"lamp", Key::digit4},
                                                  Button{"hut", Key::digit5},
                                                  Button{"store", Key::digit6},
                                                  Button{"spade", Key::digit7}};

inline constexpr Button follow{"follow", Key::f, PadButton::north};
inline constexpr Button hurry{"hurry", Key::space, PadButton::west};
inline constexpr Button menu{"menu", Key::escape, PadButton::start};

[[nodiscard]] inline std::vector<loam::Action> all() {
    std::vector<loam::Action> list{
        pan,       steer,         use,    use_in_middle, grab, zoom_at_pointer, zoom_in, zoom_out,
        next_tool, previous_tool, follow, hurry,         menu};
    list.insert(list.end(), choose.begin(), choose.end());
    return list;
}

}  // namespace colony::actions
