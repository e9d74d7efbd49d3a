#pragma once

// The things that a player can press or push.

#include <cstdint>

namespace loam {

// clang-format off
/// A key by its place on the keyboard, named after what a US layout prints there. `Key::w` is the
/// key above `Key::s` on every layout; Window::key_label says what the player sees on it.
enum class Key : std::uint8_t {
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space,
    minus, equals, left_bracket, right_bracket, backslash,
    semicolon, apostrophe, backtick, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, del, end, page_down,
    right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9, keypad0,
    keypad_period, iso_backslash, menu,
    left_control, left_shift, left_alt, left_super,
    right_control, right_shift, right_alt, right_super,
};

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// By position: `south` is A on an Xbox pad and the cross on a PlayStation one.
enum class PadButton : std::uint8_t {
    south, east, west, north, back, guide, start,
    left_stick, right_stick, left_shoulder, right_shoulder,
    dpad_up, dpad_down, dpad_left, dpad_right,
};

/// Sticks go from -1 to 1, with y downward; triggers from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };
// clang-format on

/// Decides what is printed on a pad's buttons. `standard` is an Xbox 360 pad, or any unknown one.
enum class PadType : std::uint8_t {
    standard,
    xbox_one,
    playstation3,
    playstation4,
    playstation5,
    nintendo,
    gamecube,
};

inline constexpr int key_count = static_cast<int>(Key::right_super) + 1;
inline constexpr int mouse_button_count = static_cast<int>(MouseButton::forward) + 1;
inline constexpr int pad_button_count = static_cast<int>(PadButton::dpad_right) + 1;
inline constexpr int pad_axis_count = static_cast<int>(PadAxis::right_trigger) + 1;

/// Gamepads are told apart by a slot below this. One that is plugged in again gets its old slot.
inline constexpr int pad_slots = 8;

}  // namespace loam
