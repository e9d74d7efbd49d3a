#pragma once

#include <loam/platform/controls.hpp>

#include <SDL3/SDL_scancode.h>

#include <optional>

namespace loam::sdl {

[[nodiscard]] SDL_Scancode scancode_of(Key key);
[[nodiscard]] std::optional<Key> key_of(SDL_Scancode scancode);

}  // namespace loam::sdl
