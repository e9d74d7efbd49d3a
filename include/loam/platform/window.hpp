#pragma once

#include <loam/core/math.hpp>
#include <loam/core/result.hpp>
#include <loam/platform/events.hpp>

#include <memory>
#include <optional>
#include <string>

namespace loam {

struct WindowOptions {
    std::string title = "Loam";
    IVec2 size{1280, 720};  ///< In points, which are larger than pixels on a HiDPI screen.
    bool resizable = true;
    bool fullscreen = false;  ///< Borderless, at the desktop's resolution.
    bool vsync = true;
    bool gamepads = true;
    bool offscreen = false;     ///< Needs no display, and shows nothing.
    float offscreen_scale = 1;  ///< Pixels to a point when offscreen: 2 imitates a HiDPI screen.
};

/// The shading language differs between them. WebGL2 counts as `es3`.
enum class GlProfile { es3, core33 };

using GlFunction = void (*)();

/// The address of an OpenGL function for the current context, or null.
[[nodiscard]] GlFunction find_gl_function(const char* name);

/// A window, its OpenGL context and the input devices. Use it from the main thread only.
/// What is virtual is so for `./dev watch`, whose window belongs to another process.
class Window {
public:
    /// The context is current afterwards: OpenGL ES 3.0, or else OpenGL 3.3 core.
    [[nodiscard]] static Result<Window> open(const WindowOptions& options = {});

    Window(Window&&) noexcept;
    Window& operator=(Window&&) noexcept;
    virtual ~Window();

    /// The oldest event not yet seen. It waits only for a GPU to come back from a reset.
    [[nodiscard]] virtual std::optional<DeviceEvent> poll();

    /// Shows what was drawn into the default framebuffer. With vsync it waits for the screen.
    /// If the driver has lost the context, ContextReplaced is the next event.
    virtual void present();

    [[nodiscard]] virtual IVec2 pixel_size() const;
    /// Pixels to a point.
    [[nodiscard]] virtual float scale() const;
    /// Of the screen that shows the window, in hertz; 60 if it does not say.
    [[nodiscard]] virtual float refresh_rate() const;

    virtual void set_title(const std::string& title);
    virtual void set_fullscreen(bool on);
    [[nodiscard]] virtual bool fullscreen() const;
    virtual void set_vsync(bool on);

    /// Off at first, because an input method would swallow keys that are meant for play.
    virtual void set_text_input(bool on);
    [[nodiscard]] virtual bool text_input() const;
    /// Where an input method should show its candidates, in points.
    virtual void set_caret(Rect caret);
    [[nodiscard]] virtual std::string clipboard() const;
    virtual void set_clipboard(const std::string& text);
    /// What the player's layout prints on the key: "Z" for `Key::w` on a French keyboard.
    [[nodiscard]] virtual std::string key_label(Key key) const;

    [[nodiscard]] GlProfile gl_profile() const;
    /// For programs with more than one context.
    void make_current();
    /// Throws the context and all its objects away, as a driver reset does, and makes a new one.
    /// ContextReplaced is the next event.
    [[nodiscard]] Result<> replace_context();

private:
    struct Backend;
    explicit Window(std::unique_ptr<Backend> backend);

    std::unique_ptr<Backend> backend_;
};

}  // namespace loam
