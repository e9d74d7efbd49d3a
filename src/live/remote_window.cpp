#include "remote_window.hpp"

#include <loam/core/assert.hpp>

#include <GLES3/gl3.h>

namespace loam::live {
namespace {

/// With room to spare, so that dragging the window's edge seldom needs a new one.
Result<Window> open_offscreen(IVec2 pixels) {
    constexpr int step = 256;
    return Window::open(
        {.size = (pixels + step - 1) / step * step, .gamepads = false, .offscreen = true});
}

}  // namespace

Result<std::unique_ptr<Window>> RemoteWindow::open(Mailbox& mailbox, const WindowOptions& options) {
    mailbox.send(OpenWindow{options});
    const auto state = mailbox.await<WindowState>();
    return open_offscreen(state.pixels).map([&](Window offscreen) -> std::unique_ptr<Window> {
        return std::make_unique<RemoteWindow>(std::move(offscreen), mailbox, state);
    });
}

RemoteWindow::RemoteWindow(Window offscreen, Mailbox& mailbox, WindowState state)
    : Window(std::move(offscreen)), mailbox_(mailbox), state_(state),
      keys_(mailbox.await<KeyLabels>()) {}

DeviceEvent RemoteWindow::enlarge_offscreen() {
    Result<Window> larger = open_offscreen(glm::max(state_.pixels, Window::pixel_size()));
    if (!larger) panic("{}", larger.error().message);
    Window::operator=(std::move(*larger));
    make_current();
    return ContextReplaced{};
}

std::optional<DeviceEvent> RemoteWindow::poll() {
    while (const auto state = mailbox_.take<WindowState>()) state_ = *state;
    if (glm::max(state_.pixels, Window::pixel_size()) != Window::pixel_size())
        return enlarge_offscreen();
    // The context and the file chooser are this process's own.
    while (std::optional<DeviceEvent> own = Window::poll())
        if (std::holds_alternative<ContextReplaced>(*own) ||
            std::holds_alternative<FileDropped>(*own))
            return own;
    std::optional<Event> event = mailbox_.take<Event>();
    if (!event) return std::nullopt;
    last_event_ = std::move(*event);
    return last_event_.get();
}

void RemoteWindow::present() {
    reinterpret_cast<PFNGLREADPIXELSPROC>(find_gl_function("glReadPixels"))(
        0, 0, state_.pixels.x, state_.pixels.y, GL_RGBA, GL_UNSIGNED_BYTE,
        mailbox_.picture().data());
    Window::present();
    mailbox_.send(ShowPicture{state_.pixels});
    mailbox_.await<PictureTaken>();
}

void RemoteWindow::set_text_input(bool on) {
    text_input_ = on;
    mailbox_.send(SetTextInput{on});
}

std::string RemoteWindow::clipboard() const {
    mailbox_.send(ReadClipboard{});
    return mailbox_.await<Clipboard>().text;
}

std::string RemoteWindow::key_label(Key key) const {
    return keys_.labels.at(static_cast<std::size_t>(key));
}

}  // namespace loam::live
