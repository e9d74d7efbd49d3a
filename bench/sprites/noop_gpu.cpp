#include "noop_gpu.hpp"

#include <SDL3/SDL_stdinc.h>

#include <string_view>

namespace loam::bench {

Result<Window> open_noop_window(IVec2 size) {
    SDL_setenv_unsafe("GALLIUM_NOOP", "1", /*overwrite=*/1);
    Result<Window> window = Window::open({.size = size, .gamepads = false, .offscreen = true});
    if (!window) return window;
    if (const Result<> checked = check_noop_driver(); !checked) return fail(checked.error());
    return window;
}

Result<> check_noop_driver() {
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(find_gl_function("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    if (name == nullptr || std::string_view(name).find("NOOP") == std::string_view::npos)
        return fail("the OpenGL renderer is '{}'; this comparison needs Mesa, for GALLIUM_NOOP",
                    name != nullptr ? name : "unknown");
    return {};
}

}  // namespace loam::bench
