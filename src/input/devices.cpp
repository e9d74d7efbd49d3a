#include "devices.hpp"

#include <loam/input/bindings.hpp>

#include <algorithm>

namespace loam {
namespace {

// PadPush holds the negative and the positive half of each stick axis in turn, then the triggers.
constexpr int stick_axes = 4;
static_assert(static_cast<int>(PadPush::left_trigger) == 2 * stick_axes);
static_assert(static_cast<int>(PadAxis::left_trigger) == stick_axes);

/// Triggers rest much closer to zero than sticks do.
constexpr float trigger_dead_zone = 0.05F;

PadPush push_of(PadAxis axis, float value) {
    const int index = static_cast<int>(axis);
    return static_cast<PadPush>(index < stick_axes ? 2 * index + (value > 0 ? 1 : 0)
                                                   : index + stick_axes);
}

/// Starts from zero at the dead zone's edge, so that slow movement stays possible.
float beyond(float dead_zone, float amount) {
    return std::clamp((amount - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
}

}  // namespace

std::optional<Control> pushed_control(const DeviceEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event); key && key->down && !key->repeat)
        return key->key;
    if (const auto* mouse = std::get_if<MouseButtonChanged>(&event); mouse && mouse->down)
        return mouse->button;
    if (const auto* pad = std::get_if<PadButtonChanged>(&event); pad && pad->down)
        return pad->button;
    if (const auto* pad = std::get_if<PadAxisMoved>(&event); pad && glm::abs(pad->value) > 0.7F)
        return push_of(pad->axis, pad->value);
    if (const auto* wheel = std::get_if<WheelTurned>(&event); wheel && wheel->notches != Vec2{}) {
        const Vec2 turn = wheel->notches;
        if (glm::abs(turn.x) > glm::abs(turn.y)) return turn.x > 0 ? Wheel::right : Wheel::left;
        return turn.y > 0 ? Wheel::up : Wheel::down;
    }
    return std::nullopt;
}

namespace detail {

void Devices::apply(const DeviceEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        if (!key->repeat) keys_.at(static_cast<int>(key->key)) = key->down;
    } else if (const auto* mouse = std::get_if<MouseButtonChanged>(&event)) {
        mouse_buttons_.at(static_cast<int>(mouse->button)) = mouse->down;
    } else if (const auto* button = std::get_if<PadButtonChanged>(&event)) {
        pads_.at(button->slot).buttons.at(static_cast<int>(button->button)) = button->down;
    } else if (const auto* axis = std::get_if<PadAxisMoved>(&event)) {
        pads_.at(axis->slot).axes.at(static_cast<int>(axis->axis)) = axis->value;
    } else if (const auto* plug = std::get_if<PadPlugged>(&event)) {
        pads_.at(plug->slot) = {};
    } else if (const auto* focus = std::get_if<FocusChanged>(&event); focus && !focus->focused) {
        *this = {};
    }
}

float Devices::level(Control control) const {
    const bool down =
        (control.kind == Control::Kind::key && keys_.at(control.code)) ||
        (control.kind == Control::Kind::mouse_button && mouse_buttons_.at(control.code));
    return down ? 1 : 0;
}

float Devices::level(Control control, int slot, float dead_zone) const {
    const Pad& pad = pads_[slot];
    if (control.kind == Control::Kind::pad_button) return pad.buttons.at(control.code) ? 1 : 0;
    if (control.code >= 2 * stick_axes)
        return beyond(trigger_dead_zone, pad.axes.at(control.code - stick_axes));

    // The dead zone is round: one for each axis would pull a stick onto the four directions.
    const int axis = control.code / 2;
    const int x_axis = axis - axis % 2;
    const Vec2 lean{pad.axes[x_axis], pad.axes[x_axis + 1]};
    const float along = (normalized(lean) * beyond(dead_zone, length(lean)))[axis % 2];
    return std::max(0.0F, control.code % 2 == 1 ? along : -along);
}

}  // namespace detail
}  // namespace loam
