#pragma once

#include <loam/platform/controls.hpp>

namespace loam {

class Describer;

enum class Wheel : std::uint8_t { left, right, up, down };

// clang-format off
/// One way in which a stick or a trigger can be pushed.
enum class PadPush : std::uint8_t {
    left_stick_left, left_stick_right, left_stick_up, left_stick_down,
    right_stick_left, right_stick_right, right_stick_up, right_stick_down,
    left_trigger, right_trigger,
};
// clang-format on

/// Anything that can be bound. It is pushed by some amount from 0 to 1, so a key can steer and a
/// stick can jump.
struct Control {
    enum class Kind : std::uint8_t { key, mouse_button, wheel, pad_button, pad_push };

    Kind kind = Kind::key;
    std::uint8_t code = 0;

    constexpr Control() = default;
    constexpr Control(Key key) : kind(Kind::key), code(static_cast<std::uint8_t>(key)) {}
    constexpr Control(MouseButton button)
        : kind(Kind::mouse_button), code(static_cast<std::uint8_t>(button)) {}
    constexpr Control(Wheel direction)
        : kind(Kind::wheel), code(static_cast<std::uint8_t>(direction)) {}
    constexpr Control(PadButton button)
        : kind(Kind::pad_button), code(static_cast<std::uint8_t>(button)) {}
    constexpr Control(PadPush push) : kind(Kind::pad_push), code(static_cast<std::uint8_t>(push)) {}

    [[nodiscard]] constexpr bool on_pad() const { return kind >= Kind::pad_button; }

    friend bool operator==(Control, Control) = default;
};

/// Text files write a control as "key.w", "mouse.left", "wheel.up" or "pad.south".
void describe(Describer& describer, Control& control);

/// Two controls that drive an Axis.
struct Opposites {
    Control negative;
    Control positive;
};

/// Four controls that drive an Axis2.
struct Cross {
    Control left;
    Control right;
    Control up;
    Control down;

    [[nodiscard]] constexpr Opposites x() const { return {left, right}; }
    [[nodiscard]] constexpr Opposites y() const { return {up, down}; }
};

namespace keys {
inline constexpr Cross wasd{Key::a, Key::d, Key::w, Key::s};
inline constexpr Cross arrows{Key::left, Key::right, Key::up, Key::down};
}  // namespace keys

namespace pad {
inline constexpr Cross dpad{PadButton::dpad_left, PadButton::dpad_right, PadButton::dpad_up,
                            PadButton::dpad_down};
inline constexpr Cross left_stick{PadPush::left_stick_left, PadPush::left_stick_right,
                                  PadPush::left_stick_up, PadPush::left_stick_down};
inline constexpr Cross right_stick{PadPush::right_stick_left, PadPush::right_stick_right,
                                   PadPush::right_stick_up, PadPush::right_stick_down};
inline constexpr Control left_trigger = PadPush::left_trigger;
inline constexpr Control right_trigger = PadPush::right_trigger;
}  // namespace pad

/// On a Button each notch is a tap. On an axis the tick's notches add up, and may exceed 1.
namespace wheel {
inline constexpr Control up = Wheel::up;
inline constexpr Control down = Wheel::down;
inline constexpr Opposites vertical{Wheel::down, Wheel::up};
inline constexpr Opposites horizontal{Wheel::left, Wheel::right};
}  // namespace wheel

}  // namespace loam
