#pragma once

#include <SDL3/SDL_init.h>

namespace loam::sdl {

/// A share in some of SDL's subsystems, which SDL counts.
class Subsystems {
public:
    Subsystems() = default;
    Subsystems(const Subsystems&) = delete;
    Subsystems& operator=(const Subsystems&) = delete;
    ~Subsystems() { SDL_QuitSubSystem(started_); }

    [[nodiscard]] bool start(SDL_InitFlags flags) {
        if (!SDL_InitSubSystem(flags)) return false;
        started_ |= flags;
        return true;
    }

private:
    SDL_InitFlags started_ = 0;
};

}  // namespace loam::sdl
