#pragma once

#include "mailbox.hpp"

namespace loam::live {

/// The watcher's window, as the game sees it. The game draws into a corner of an offscreen one.
class RemoteWindow final : public Window {
public:
    /// The mailbox must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(Mailbox& mailbox,
                                                              const WindowOptions& options);
    RemoteWindow(Window offscreen, Mailbox& mailbox, WindowState state);

    [[nodiscard]] std::optional<DeviceEvent> poll() override;
    void present() override;

    [[nodiscard]] IVec2 pixel_size() const override { return state_.pixels; }
    [[nodiscard]] float scale() const override { return state_.scale; }
    [[nodiscard]] float refresh_rate() const override { return state_.refresh_rate; }

    void set_title(const std::string& title) override { mailbox_.send(SetTitle{title}); }
    void set_fullscreen(bool on) override { mailbox_.send(SetFullscreen{on}); }
    [[nodiscard]] bool fullscreen() const override { return state_.fullscreen; }
    void set_vsync(bool on) override { mailbox_.send(SetVsync{on}); }

    void set_text_input(bool on) override;
    [[nodiscard]] bool text_input() const override { return text_input_; }
    void set_caret(Rect caret) override { mailbox_.send(SetCaret{caret}); }
    [[nodiscard]] std::string clipboard() const override;
    void set_clipboard(const std::string& text) override { mailbox_.send(Clipboard{text}); }
    [[nodiscard]] std::string key_label(Key key) const override;

private:
    /// For a window that has outgrown it. The context is a new one afterwards.
    DeviceEvent enlarge_offscreen();

    Mailbox& mailbox_;
    WindowState state_;
    KeyLabels keys_;
    Event last_event_;  // Holds its text.
    bool text_input_ = false;
};

}  // namespace loam::live
