#include "browser.hpp"
#include "key_codes.hpp"

#include <loam/platform/window.hpp>

namespace loam {
namespace {

std::optional<DeviceEvent> translate(const BrowserEvent& event, std::string_view text) {
    const auto has = [&](int flag) { return (event.flags & flag) != 0; };
    const bool down = has(BrowserEvent::down);
    const bool touch = has(BrowserEvent::touch);
    const Vec2 point{event.x, event.y};

    using enum BrowserEventKind;
    switch (static_cast<BrowserEventKind>(event.kind)) {
    case key:
        if (const std::optional<Key> known = web::key_of(text))
            return KeyChanged{
                *known,
                down,
                has(BrowserEvent::repeat),
                {has(BrowserEvent::shift), has(BrowserEvent::control), has(BrowserEvent::alt)},
                static_cast<char>(event.index)};
        break;
    case mouse_button:
        return MouseButtonChanged{static_cast<MouseButton>(event.index), down, point, touch};
    case pointer: return PointerMoved{point, touch};
    case wheel: return WheelTurned{point};
    case typing: return TextTyped{text};
    case composition: return TextComposed{text, event.index};
    case pad: return PadPlugged{event.slot, down, static_cast<PadType>(event.index)};
    case pad_button: return PadButtonChanged{event.slot, static_cast<PadButton>(event.index), down};
    case pad_axis: return PadAxisMoved{event.slot, static_cast<PadAxis>(event.index), event.x};
    case focus: return FocusChanged{down};
    case file: return FileDropped{text};
    case context: return ContextReplaced{};
    }
    return std::nullopt;
}

}  // namespace

struct Window::Backend {
    std::string event_text;
    bool text_input = false;
};

GlFunction find_gl_function(const char* name) {
    return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name));
}

Result<Window> Window::open(const WindowOptions& options) {
    const IVec2 size = options.offscreen ? options.size : IVec2{};
    if (!loam_open_window(size.x, size.y, options.offscreen_scale))
        return fail("This game needs WebGL2, which this browser lacks or has switched off");
    Window window(std::make_unique<Backend>());
    window.set_title(options.title);
    if (options.fullscreen && !options.offscreen) window.set_fullscreen(true);
    return window;
}

Window::Window(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

std::optional<DeviceEvent> Window::poll() {
    for (BrowserEvent event{}; loam_poll_event(&event);) {
        backend_->event_text = event.text;
        if (auto translated = translate(event, backend_->event_text)) return translated;
    }
    return std::nullopt;
}

// The browser shows each frame as it ends, always in step with the screen, and from one context.
void Window::present() {}
void Window::set_vsync(bool /*on*/) {}
void Window::make_current() {}

IVec2 Window::pixel_size() const {
    return {loam_pixel_width(), loam_pixel_height()};
}

float Window::scale() const {
    return loam_pixel_ratio();
}

float Window::refresh_rate() const {
    return 60;
}

void Window::set_title(const std::string& title) {
    loam_set_title(title.c_str());
}

void Window::set_fullscreen(bool on) {
    loam_set_fullscreen(on);
}

bool Window::fullscreen() const {
    return loam_is_fullscreen();
}

void Window::set_text_input(bool on) {
    backend_->text_input = on;
    loam_set_text_input(on);
}

bool Window::text_input() const {
    return backend_->text_input;
}

void Window::set_caret(Rect caret) {
    loam_set_caret(caret.position.x, caret.position.y, caret.size.y);
}

std::string Window::clipboard() const {
    return loam_clipboard();
}

void Window::set_clipboard(const std::string& text) {
    loam_set_clipboard(text.c_str());
}

std::string Window::key_label(Key key) const {
    return loam_key_label(web::code_of(key));
}

GlProfile Window::gl_profile() const {
    return GlProfile::es3;
}

Result<> Window::replace_context() {
    if (!loam_replace_context()) return fail("this browser cannot give up a WebGL context");
    return {};
}

}  // namespace loam
