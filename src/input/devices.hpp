#pragma once

#include <loam/input/control.hpp>
#include <loam/platform/events.hpp>

#include <array>

namespace loam::detail {

/// How far every key, button, stick and trigger is pushed right now.
class Devices {
public:
    /// Ignores events that push nothing, and the wheel, which does not stay pushed.
    void apply(const DeviceEvent& event);

    /// From 0 to 1, for a control on the keyboard or the mouse.
    [[nodiscard]] float level(Control control) const;
    /// The same for a control on the pad in that slot.
    [[nodiscard]] float level(Control control, int slot, float dead_zone) const;

private:
    struct Pad {
        std::array<bool, pad_button_count> buttons{};
        std::array<float, pad_axis_count> axes{};
    };

    std::array<bool, key_count> keys_{};
    std::array<bool, mouse_button_count> mouse_buttons_{};
    std::array<Pad, pad_slots> pads_{};
};

}  // namespace loam::detail
