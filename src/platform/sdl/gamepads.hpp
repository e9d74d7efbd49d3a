#pragma once

#include <loam/platform/events.hpp>

#include <SDL3/SDL_events.h>

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace loam::sdl {

/// Opens gamepads as they are plugged in, and keeps each one's slot for when it comes back.
class Gamepads {
public:
    /// Nothing for an event that is not about a gamepad with a slot.
    [[nodiscard]] std::optional<DeviceEvent> translate(const SDL_Event& event);

private:
    struct Slot {
        std::unique_ptr<SDL_Gamepad, decltype(&SDL_CloseGamepad)> pad{nullptr, SDL_CloseGamepad};
        SDL_JoystickID id = 0;
        std::string identity;  ///< Of the last pad here; empty if there never was one.
    };

    std::optional<DeviceEvent> connect(SDL_JoystickID id);
    [[nodiscard]] std::optional<int> slot_of(SDL_JoystickID id) const;
    [[nodiscard]] std::optional<int> free_slot_for(const std::string& identity) const;

    std::array<Slot, pad_slots> slots_;
};

}  // namespace loam::sdl
