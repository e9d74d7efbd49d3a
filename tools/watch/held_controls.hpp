#pragma once

#include <loam/platform/events.hpp>

#include <compare>
#include <map>
#include <vector>

namespace loam::watch {

/// What a new process must be told of the devices: pads, what is pressed, and the pointer.
class HeldControls {
public:
    void note(const DeviceEvent& event);
    /// Those that lead from rest to the present.
    [[nodiscard]] std::vector<DeviceEvent> events() const;

private:
    /// In the order in which a new process must hear of them.
    enum class Kind { pad, pad_button, pad_axis, pointer, key };
    struct Place {
        Kind kind{};
        int pad = 0;
        int control = 0;

        friend auto operator<=>(const Place&, const Place&) = default;
    };

    std::map<Place, DeviceEvent> held_;
};

}  // namespace loam::watch
