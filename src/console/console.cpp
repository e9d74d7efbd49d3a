#include "console_panel.hpp"

#include <loam/app/app.hpp>
#include <loam/app/command_registry.hpp>
#include <loam/console/console.hpp>

namespace loam {
namespace {

class ConsolePlugin : public Plugin {
public:
    ConsolePlugin(App& app, std::shared_ptr<Scrollback> scrollback)
        : app_(app), scrollback_(std::move(scrollback)) {
        app.commands().add({"clear", "empties the console", [this] { scrollback_->clear(); }});
        app.commands().add({"close", "closes the console", [this] { open_ = false; }});
    }

    [[nodiscard]] float depth() const override { return 3000; }
    [[nodiscard]] std::optional<Rect> caret() const override {
        return open_ ? panel_->caret() : std::nullopt;
    }

    bool handle(const DeviceEvent& event) override {
        if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && toggles(*key))
            return true;
        if (const auto* typed = std::get_if<TextTyped>(&event))
            if (is_typed_by_the_toggle(typed->text)) return true;
        return open_ && panel_->handle(event);
    }

    void draw(const Draw& pen, float seconds) override {
        if (open_) panel_->draw(pen, seconds);
    }

private:
    /// With Shift the key still types its other character.
    bool toggles(const KeyChanged& key) {
        const bool is_toggle = key.key == Key::backtick && !key.modifiers.shift;
        toggle_held_ = is_toggle && key.down;
        if (!key.down) return false;
        toggle_pressed_last_ = is_toggle;
        const bool escapes = open_ && key.key == Key::escape;
        if (!is_toggle && !escapes) return false;

        if (!key.repeat) open_ = !open_;
        // A console that is never opened loads no font and builds no widgets.
        if (open_ && !panel_) panel_.emplace(app_, *scrollback_);
        return true;
    }

    /// Other layouts have other characters on that key, and an input method may deliver the
    /// backtick after the key is up again.
    bool is_typed_by_the_toggle(std::string_view text) {
        const bool held = std::exchange(toggle_held_, false);
        return std::exchange(toggle_pressed_last_, false) && (held || text == "`");
    }

    App& app_;
    std::shared_ptr<Scrollback> scrollback_;
    std::optional<detail::ConsolePanel> panel_;
    bool open_ = false;
    bool toggle_held_ = false;
    bool toggle_pressed_last_ = false;
};

}  // namespace

PluginMaker console() {
    return [scrollback = std::make_shared<Scrollback>()](App& app, Launch&) {
        return std::make_unique<ConsolePlugin>(app, scrollback);
    };
}

}  // namespace loam
