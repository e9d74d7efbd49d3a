#include "held_controls.hpp"

namespace loam::watch {

// A mouse button is left out, since a menu would take it for a second click.
void HeldControls::note(const DeviceEvent& event) {
    const auto set = [&](Place place, bool held) {
        if (held)
            held_[place] = event;
        else
            held_.erase(place);
    };
    if (const auto* const pad = std::get_if<PadPlugged>(&event)) {
        std::erase_if(held_, [&](const auto& each) {
            return each.first.kind < Kind::pointer && each.first.pad == pad->slot;
        });
        set({Kind::pad, pad->slot}, pad->connected);
    } else if (const auto* const button = std::get_if<PadButtonChanged>(&event)) {
        set({Kind::pad_button, button->slot, static_cast<int>(button->button)}, button->down);
    } else if (const auto* const axis = std::get_if<PadAxisMoved>(&event)) {
        set({Kind::pad_axis, axis->slot, static_cast<int>(axis->axis)}, true);
    } else if (std::holds_alternative<PointerMoved>(event)) {
        set({Kind::pointer}, true);
    } else if (const auto* const key = std::get_if<KeyChanged>(&event); key && !key->repeat) {
        set({Kind::key, 0, static_cast<int>(key->key)}, key->down);
    } else if (const auto* const focus = std::get_if<FocusChanged>(&event);
               focus && !focus->focused) {
        std::erase_if(held_, [](const auto& each) { return each.first.kind == Kind::key; });
    }
}

std::vector<DeviceEvent> HeldControls::events() const {
    std::vector<DeviceEvent> events;
    events.reserve(held_.size());
    for (const auto& [place, event] : held_) events.push_back(event);
    return events;
}

}  // namespace loam::watch
