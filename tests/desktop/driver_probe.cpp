// Opens a window on a driver that resets the GPU once, and prints what it sees, for
// driver_test.cpp. Nothing can make Mesa's software renderer reset, so this stands between Loam and
// two of SDL's functions. Its argument is how many contexts the driver refuses at the start.

#include <loam/core/format.hpp>
#include <loam/platform/window.hpp>

#include <SDL3/SDL_opengl.h>
#include <SDL3/SDL_video.h>
#include <dlfcn.h>

#include <array>
#include <string>
#include <string_view>

namespace {

bool was_reset = false;
int refusals = 0;

template <class Function>
Function* gl(const char* name) {
    return reinterpret_cast<Function*>(loam::find_gl_function(name));
}

/// As the specification has it, only a context that asked hears of a reset.
GLenum reset_status() {
    GLint strategy = 0;
    gl<decltype(glGetIntegerv)>("glGetIntegerv")(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
    return was_reset && strategy == GL_LOSE_CONTEXT_ON_RESET ? GL_UNKNOWN_CONTEXT_RESET
                                                             : GL_NO_ERROR;
}

void show_frames(loam::Window& window) {
    for (int frame = 0; frame < 3; ++frame) {
        while (const auto event = window.poll())
            if (std::holds_alternative<loam::ContextReplaced>(*event)) fmt::println("replaced");
        gl<decltype(glClearColor)>("glClearColor")(0.2F, 0.2F, 0.2F, 1);
        gl<decltype(glClear)>("glClear")(GL_COLOR_BUFFER_BIT);
        std::array<GLubyte, 4> pixel{};
        gl<decltype(glReadPixels)>("glReadPixels")(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                                   pixel.data());
        if (frame == 2) fmt::println("grey {}", pixel[0]);
        window.present();
    }
}

}  // namespace

SDL_FunctionPointer SDL_GL_GetProcAddress(const char* proc) {
    if (std::string_view(proc).starts_with("glGetGraphicsResetStatus"))
        return reinterpret_cast<SDL_FunctionPointer>(reset_status);
    return reinterpret_cast<decltype(&SDL_GL_GetProcAddress)>(dlsym(RTLD_NEXT, __func__))(proc);
}

SDL_GLContext SDL_GL_CreateContext(SDL_Window* window) {
    if (refusals-- > 0) return nullptr;
    was_reset = false;
    return reinterpret_cast<decltype(&SDL_GL_CreateContext)>(dlsym(RTLD_NEXT, __func__))(window);
}

int main(int argc, char** argv) {
    refusals = argc > 1 ? std::stoi(argv[1]) : 0;
    auto window = loam::Window::open({.size = {64, 64}, .gamepads = false});
    if (!window) {
        fmt::println("{}", window.error().message);
        return 1;
    }
    fmt::println("{}", window->gl_profile() == loam::GlProfile::es3 ? "es3" : "core33");
    show_frames(*window);
    was_reset = true;
    refusals = 4;  // While the GPU comes back.
    show_frames(*window);
}
