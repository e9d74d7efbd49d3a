#pragma once

#include <loam/platform/window.hpp>

#include <SDL3/SDL_video.h>

#include <memory>

namespace loam::sdl {

/// An OpenGL context that writes colours as they are given, and tells when the driver has lost it.
class GlContext {
public:
    /// Comes before SDL_CreateWindow, which chooses a pixel format for the profile.
    static void ask_for(GlProfile profile);

    /// Drops the one before, and makes the new one current. If it fails, SDL_GetError says why.
    [[nodiscard]] bool create(SDL_Window* window, GlProfile profile);
    void make_current(SDL_Window* window) const;
    /// Whether the driver has reset the GPU. Only while it is current.
    [[nodiscard]] bool was_lost() const;

private:
    std::unique_ptr<SDL_GLContextState, decltype(&SDL_GL_DestroyContext)> context_{
        nullptr, SDL_GL_DestroyContext};
    GlFunction get_reset_status_ = nullptr;
};

}  // namespace loam::sdl
