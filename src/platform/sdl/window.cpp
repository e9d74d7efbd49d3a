#include "gamepads.hpp"
#include "gl_context.hpp"
#include "scancodes.hpp"
#include "subsystems.hpp"

#include <loam/core/limits.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/window.hpp>

#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>
#include <SDL3/SDL_timer.h>
#include <SDL3/SDL_video.h>

#include <utility>

namespace loam {
namespace {

static_assert(SDL_BUTTON_X2 - SDL_BUTTON_LEFT == static_cast<int>(MouseButton::forward));

// SDL's offscreen driver needs EGL, which Windows lacks. A hidden window stands in for it there.
#ifdef SDL_PLATFORM_WINDOWS
constexpr const char* offscreen_driver = "windows";
constexpr SDL_WindowFlags offscreen_flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS;
#else
constexpr const char* offscreen_driver = "offscreen";
constexpr SDL_WindowFlags offscreen_flags = 0;
#endif

/// Null leaves the choice to SDL.
const char* usual_video_drivers() {
#ifdef SDL_PLATFORM_LINUX
    // Where Wayland cannot be, merely trying it prints an error.
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr)
        return "x11,kmsdrm,dummy";
    // GNOME frames only X11 windows, and conda-forge's SDL lacks libdecor to draw a frame itself.
    return "x11,wayland,kmsdrm,dummy";
#else
    return nullptr;
#endif
}

Result<> start_video(sdl::Subsystems& subsystems, bool offscreen) {
    const char* const named = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    const bool driver_chosen = offscreen || (named != nullptr && *named != '\0');
    const char* drivers = offscreen ? offscreen_driver : nullptr;
    if (!driver_chosen) drivers = usual_video_drivers();
    if (drivers != nullptr)
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, drivers, SDL_HINT_OVERRIDE);
    // SDL turns Ctrl+C into an event, and nobody need poll an offscreen window for those.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0");
    SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    const bool started = subsystems.start(SDL_INIT_VIDEO);
    if (drivers != nullptr) SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    if (!started) return fail("cannot open a window: {}", SDL_GetError());

    // With no display SDL falls back on these, and the game would run unseen for ever.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (!driver_chosen && (driver == "offscreen" || driver == "dummy"))
        return fail("cannot open a window: there is no display");
    return {};
}

/// X11 and Windows measure windows in pixels and name a scale; macOS and Wayland measure in points.
IVec2 size_for_sdl(const WindowOptions& options) {
    const float scale = options.offscreen ? options.offscreen_scale
                                          : SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay());
    return IVec2(glm::round(Vec2(options.size) * (scale > 0 ? scale : 1)));
}

KeyChanged key_event(Key key, const SDL_KeyboardEvent& event) {
#ifdef SDL_PLATFORM_APPLE
    constexpr SDL_Keymod control = SDL_KMOD_CTRL | SDL_KMOD_GUI;
#else
    constexpr SDL_Keymod control = SDL_KMOD_CTRL;
#endif
    const Modifiers modifiers{.shift = (event.mod & SDL_KMOD_SHIFT) != 0,
                              .control = (event.mod & control) != 0,
                              .alt = (event.mod & SDL_KMOD_ALT) != 0};
    // For a layout without Latin letters, SDL gives those of the US one.
    const bool is_letter = event.key >= SDLK_A && event.key <= SDLK_Z;
    return {key, event.down, event.repeat, modifiers,
            is_letter ? static_cast<char>(event.key) : '\0'};
}

}  // namespace

struct Window::Backend {
    WindowOptions options;
    GlProfile profile = GlProfile::es3;
    bool context_lost = false;
    bool context_replaced = false;

    sdl::Subsystems subsystems;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    sdl::GlContext context;
    sdl::Gamepads gamepads;

    // A window's pixel format is chosen for one profile, so each attempt needs a new window.
    bool create_window(GlProfile wanted) {
        profile = wanted;
        sdl::GlContext::ask_for(profile);
        SDL_WindowFlags flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIGH_PIXEL_DENSITY;
        if (options.resizable) flags |= SDL_WINDOW_RESIZABLE;
        if (options.offscreen) flags |= offscreen_flags;
        if (options.fullscreen && !options.offscreen) flags |= SDL_WINDOW_FULLSCREEN;
        const IVec2 size = size_for_sdl(options);
        window.reset();
        window.reset(SDL_CreateWindow(options.title.c_str(), size.x, size.y, flags));
        return window && create_context();
    }

    bool create_context() {
        if (!context.create(window.get(), profile)) return false;
        apply_vsync();
        return true;
    }

    /// A GPU takes seconds to come back from a reset, and may give no context until then.
    DeviceEvent recover_context() {
        constexpr Uint64 patience_milliseconds = 10'000;
        log_warning("the graphics driver was reset; making a new OpenGL context");
        for (const Uint64 start = SDL_GetTicks(); !create_context(); SDL_Delay(100)) {
            if (SDL_GetTicks() - start < patience_milliseconds) continue;
            log_error("the OpenGL context was lost for good: {}", SDL_GetError());
            return CloseRequested{};
        }
        return ContextReplaced{};
    }

    void apply_vsync() const {
        if (!options.offscreen && !SDL_GL_SetSwapInterval(options.vsync ? 1 : 0))
            log_info("vsync cannot be set: {}", SDL_GetError());
    }

    [[nodiscard]] float scale() const {
        return options.offscreen ? options.offscreen_scale
                                 : SDL_GetWindowDisplayScale(window.get());
    }

    [[nodiscard]] Vec2 to_points(float x, float y) const {
        return Vec2{x, y} * SDL_GetWindowPixelDensity(window.get()) / scale();
    }

    std::optional<DeviceEvent> translate(const SDL_Event& event) {
        switch (event.type) {
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            if (const auto key = sdl::key_of(event.key.scancode)) return key_event(*key, event.key);
            return std::nullopt;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            if (event.button.button > SDL_BUTTON_X2) return std::nullopt;
            return MouseButtonChanged{
                static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT), event.button.down,
                to_points(event.button.x, event.button.y), event.button.which == SDL_TOUCH_MOUSEID};
        case SDL_EVENT_MOUSE_MOTION:
            return PointerMoved{to_points(event.motion.x, event.motion.y),
                                event.motion.which == SDL_TOUCH_MOUSEID};
        case SDL_EVENT_MOUSE_WHEEL: return WheelTurned{{event.wheel.x, event.wheel.y}};
        case SDL_EVENT_TEXT_INPUT: return TextTyped{event.text.text};
        case SDL_EVENT_TEXT_EDITING: return TextComposed{event.edit.text, event.edit.start};
        case SDL_EVENT_DROP_FILE: return FileDropped{event.drop.data};
        case SDL_EVENT_WINDOW_FOCUS_GAINED: return FocusChanged{true};
        case SDL_EVENT_WINDOW_FOCUS_LOST: return FocusChanged{false};
        case SDL_EVENT_QUIT: return CloseRequested{};
        default: return gamepads.translate(event);
        }
    }
};

GlFunction find_gl_function(const char* name) {
    return SDL_GL_GetProcAddress(name);
}

Result<Window> Window::open(const WindowOptions& options) {
    if (glm::min(options.size.x, options.size.y) < 1 ||
        glm::max(options.size.x, options.size.y) > limits::image_side)
        return fail("cannot open a window of {}x{}: each side must be from 1 to {}", options.size.x,
                    options.size.y, limits::image_side);

    auto backend = std::make_unique<Backend>();
    backend->options = options;
    if (auto started = start_video(backend->subsystems, options.offscreen); !started)
        return fail(started.error());
    if (!backend->create_window(GlProfile::es3) && !backend->create_window(GlProfile::core33))
        return fail("cannot open a window with OpenGL ES 3.0 or OpenGL 3.3: {}", SDL_GetError());
    if (options.gamepads && !backend->subsystems.start(SDL_INIT_GAMEPAD))
        log_warning("gamepads will not work: {}", SDL_GetError());
    return Window(std::move(backend));
}

Window::Window(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

std::optional<DeviceEvent> Window::poll() {
    if (std::exchange(backend_->context_replaced, false)) return ContextReplaced{};
    if (std::exchange(backend_->context_lost, false)) return backend_->recover_context();
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (auto translated = backend_->translate(event)) return translated;
    return std::nullopt;
}

void Window::present() {
    SDL_GL_SwapWindow(backend_->window.get());
    // SDL has no event for this on the desktop.
    if (backend_->context.was_lost()) backend_->context_lost = true;
}

IVec2 Window::pixel_size() const {
    IVec2 size{};
    SDL_GetWindowSizeInPixels(backend_->window.get(), &size.x, &size.y);
    return size;
}

float Window::scale() const {
    return backend_->scale();
}

float Window::refresh_rate() const {
    const SDL_DisplayMode* mode =
        SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(backend_->window.get()));
    return mode != nullptr && mode->refresh_rate > 0 ? mode->refresh_rate : 60;
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(backend_->window.get(), title.c_str());
}

void Window::set_fullscreen(bool on) {
    if (!backend_->options.offscreen && !SDL_SetWindowFullscreen(backend_->window.get(), on))
        log_warning("cannot change to or from full screen: {}", SDL_GetError());
}

bool Window::fullscreen() const {
    return (SDL_GetWindowFlags(backend_->window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Window::set_vsync(bool on) {
    backend_->options.vsync = on;
    backend_->apply_vsync();
}

void Window::set_text_input(bool on) {
    (on ? SDL_StartTextInput : SDL_StopTextInput)(backend_->window.get());
}

bool Window::text_input() const {
    return SDL_TextInputActive(backend_->window.get());
}

void Window::set_caret(Rect caret) {
    const float to_sdl = 1 / backend_->to_points(1, 1).x;
    const IRect area{caret.position * to_sdl, caret.size * to_sdl};
    const SDL_Rect rectangle{area.position.x, area.position.y, area.size.x, area.size.y};
    SDL_SetTextInputArea(backend_->window.get(), &rectangle, 0);
}

std::string Window::clipboard() const {
    return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

void Window::set_clipboard(const std::string& text) {
    if (!SDL_SetClipboardText(text.c_str())) log_warning("cannot copy: {}", SDL_GetError());
}

std::string Window::key_label(Key key) const {
    const SDL_Scancode scancode = sdl::scancode_of(key);
    std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode, 0, false));
    return label.empty() ? SDL_GetScancodeName(scancode) : label;
}

GlProfile Window::gl_profile() const {
    return backend_->profile;
}

void Window::make_current() {
    backend_->context.make_current(backend_->window.get());
}

Result<> Window::replace_context() {
    if (!backend_->create_context())
        return fail("cannot make a new OpenGL context: {}", SDL_GetError());
    backend_->context_replaced = true;
    return {};
}

}  // namespace loam
