#pragma once

#include <loam/input/bindings.hpp>

#include <memory>

namespace loam {

/// Turns device events, which come at any time, into one input frame a tick.
///
/// A frame can only say whether something is down, so changes queue up: a tap that began and ended
/// between two ticks is down for one tick, and a burst of taps comes out one a tick, in order.
/// What is pressed together and held arrives together. Players do not wait for each other.
class InputMapper {
public:
    explicit InputMapper(Bindings bindings);
    InputMapper(InputMapper&&) noexcept;
    InputMapper& operator=(InputMapper&&) noexcept;
    ~InputMapper();

    /// Changes take effect with the next event or tick.
    [[nodiscard]] Bindings& bindings();
    [[nodiscard]] const Bindings& bindings() const;
    /// At first the pads are dealt out to the players in turn, so a lone player can use any.
    void assign_pad(int slot, int player);

    void handle(const DeviceEvent& event);
    /// For an event that something else may use up, such as a menu. It only tells which device is
    /// in the player's hands, as `handle` does too.
    void note_device(const DeviceEvent& event);
    /// Whether the last thing that the player pressed was on a gamepad.
    [[nodiscard]] bool pad_used_last(int player = 0) const;
    /// Of the player's pad that was used last, else of their first; `standard` if they have none.
    [[nodiscard]] PadType pad_type(int player = 0) const;

    /// Adds the next tick's actions and commands to the frame.
    void next_tick(InputFrame& frame);
    /// In window points, for that tick: where a click happened, even if the mouse has moved on.
    /// Nothing until the mouse has been over the window.
    [[nodiscard]] std::optional<Vec2> pointer() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
