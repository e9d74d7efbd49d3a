#include "gamepads.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::sdl {
namespace {

static_assert(SDL_GAMEPAD_BUTTON_DPAD_RIGHT == static_cast<int>(PadButton::dpad_right));
static_assert(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER == static_cast<int>(PadAxis::right_trigger));

/// The model, and the serial number if the pad has one. SDL's own id is new with every plugging.
std::string identity_of(SDL_Gamepad* pad) {
    std::array<char, 33> model{};
    SDL_GUIDToString(SDL_GetGamepadGUIDForID(SDL_GetGamepadID(pad)), model.data(), model.size());
    const char* serial = SDL_GetGamepadSerial(pad);
    return format_text("{} {}", model.data(), serial != nullptr ? serial : "");
}

/// The face buttons come first, since SDL knows them for many pads whose type it does not know.
PadType pad_type_of(SDL_Gamepad* pad) {
    const SDL_GamepadType type = SDL_GetGamepadType(pad);
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_EAST)) {
    case SDL_GAMEPAD_BUTTON_LABEL_A: return PadType::nintendo;
    case SDL_GAMEPAD_BUTTON_LABEL_X: return PadType::gamecube;
    case SDL_GAMEPAD_BUTTON_LABEL_CIRCLE:
        if (type == SDL_GAMEPAD_TYPE_PS4) return PadType::playstation4;
        return type == SDL_GAMEPAD_TYPE_PS5 ? PadType::playstation5 : PadType::playstation3;
    default: return type == SDL_GAMEPAD_TYPE_XBOXONE ? PadType::xbox_one : PadType::standard;
    }
}

}  // namespace

std::optional<DeviceEvent> Gamepads::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED: return connect(event.gdevice.which);
    case SDL_EVENT_GAMEPAD_REMOVED:
        if (const auto slot = slot_of(event.gdevice.which)) {
            slots_[*slot].pad.reset();
            log_info("gamepad {} disconnected", *slot);
            return PadPlugged{*slot, false};
        }
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (const auto slot = slot_of(event.gbutton.which);
            slot && event.gbutton.button < pad_button_count)
            return PadButtonChanged{*slot, PadButton{event.gbutton.button}, event.gbutton.down};
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (const auto slot = slot_of(event.gaxis.which); slot && event.gaxis.axis < pad_axis_count)
            return PadAxisMoved{
                *slot, PadAxis{event.gaxis.axis},
                std::max(static_cast<float>(event.gaxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F)};
        break;
    default: break;
    }
    return std::nullopt;
}

std::optional<DeviceEvent> Gamepads::connect(SDL_JoystickID id) {
    if (slot_of(id)) return std::nullopt;
    Slot opened{.pad = {SDL_OpenGamepad(id), SDL_CloseGamepad}, .id = id};
    if (!opened.pad) {
        log_warning("a gamepad could not be opened: {}", SDL_GetError());
        return std::nullopt;
    }
    opened.identity = identity_of(opened.pad.get());
    const auto slot = free_slot_for(opened.identity);
    if (!slot) {
        log_warning("a gamepad is ignored, because {} are in use already", pad_slots);
        return std::nullopt;
    }
    const char* name = SDL_GetGamepadName(opened.pad.get());
    log_info("gamepad {} connected: {}", *slot, name != nullptr ? name : "it has no name");
    slots_[*slot] = std::move(opened);
    return PadPlugged{*slot, true, pad_type_of(slots_[*slot].pad.get())};
}

std::optional<int> Gamepads::slot_of(SDL_JoystickID id) const {
    for (int slot = 0; slot < pad_slots; ++slot)
        if (slots_[slot].pad && slots_[slot].id == id) return slot;
    return std::nullopt;
}

// A stranger takes the lowest free slot, so that a spare pad stands in for one whose battery died.
std::optional<int> Gamepads::free_slot_for(const std::string& identity) const {
    std::optional<int> lowest;
    for (int slot = 0; slot < pad_slots; ++slot) {
        if (slots_[slot].pad) continue;
        if (slots_[slot].identity == identity) return slot;
        if (!lowest) lowest = slot;
    }
    return lowest;
}

}  // namespace loam::sdl
