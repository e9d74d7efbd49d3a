#pragma once

#include "puzzle/moves.hpp"

#include <loam/input/actions.hpp>

namespace sokoban::actions {

using loam::Button;
using loam::Key;
using loam::PadButton;

// Four buttons rather than an axis, on which a tap of "right" would only cancel a held "left".
inline constexpr Button left{"left", Key::left, Key::a, PadButton::dpad_left};
inline constexpr Button up{"up", Key::up, Key::w, PadButton::dpad_up};
inline constexpr Button right{"right", Key::right, Key::d, PadButton::dpad_right};
inline constexpr Button down{"down", Key::down, Key::s, PadButton::dpad_down};
inline constexpr loam::Axis2 stick{"stick", loam::pad::left_stick};
inline constexpr Button walk_to{"walk_to", loam::MouseButton::left};

inline constexpr Button undo{"undo", Key::z, Key::u, Key::backspace, PadButton::east};
inline constexpr Button restart{"restart", Key::r, PadButton::north};
inline constexpr Button next{"next", Key::n, Key::page_down, PadButton::right_shoulder};
inline constexpr Button previous{"previous", Key::p, Key::page_up, PadButton::left_shoulder};
inline constexpr Button confirm{"confirm", Key::enter, Key::space, PadButton::south};
inline constexpr Button menu{"menu", Key::escape, PadButton::start};

[[nodiscard]] inline const Button& walk(Direction direction) {
    return *std::array{&left, &up, &right, &down}.at(static_cast<std::size_t>(direction));
}

[[nodiscard]] inline std::vector<loam::Action> all() {
    return {left, up, right, down, undo, restart, next, previous, confirm, menu, walk_to, stick};
}

}  // namespace sokoban::actions
