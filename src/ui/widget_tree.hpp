#pragma once

#include "screen_layer.hpp"

#include <loam/ui/ui.hpp>

#include <array>

namespace loam::detail {

/// All of a Ui's widgets, and what they share: the theme, the focus and the world outside.
class WidgetTree {
public:
    WidgetTree(const Assets& cache, InputFrame& frame, Window* window, const UiOptions& given);

    void clear();
    [[nodiscard]] Node& all() { return *layers_; }
    [[nodiscard]] ScreenLayer& root() const;
    /// The only one that takes input.
    [[nodiscard]] ScreenLayer& front() const;
    [[nodiscard]] bool is_modal() const { return &front() != &root(); }
    ScreenLayer& open_layer(std::string_view style);
    /// Does what Escape means to the layer in front. False if that is nothing.
    bool cancel();
    /// An empty text hides it.
    void show_tooltip(std::string_view text, Rect beside);

    void follow(Surface window);
    void invalidate() { stale_ = true; }
    /// Brings the layout and the focus up to date, if anything has changed.
    void settle();
    void paint(const Draw& pen);
    /// On a phone a layer may have another.
    [[nodiscard]] Theme& theme() { return theme_; }
    /// What a layer's `shrink_steps` must be for it to get that theme.
    [[nodiscard]] std::size_t shrink_steps_of(const Theme& theme) const;
    [[nodiscard]] std::uint64_t layouts() const { return layouts_; }

    [[nodiscard]] Node* focused() const { return front().focus().lock().get(); }
    /// Within the layer in front.
    void move_focus(Node* node);
    /// For Widget::focus.
    void hold_focus(Node& node);
    [[nodiscard]] bool shows_focus_on(const Node& node) const;

    /// Callbacks wait until the event has been dealt with, so that they may remove anything.
    template <class... Values>
    void notify(const std::function<void(Values...)>& callback, std::decay_t<Values>... values) {
        if (callback) calls_.emplace_back([callback, values...] { callback(values...); });
    }
    void make_calls();

    void give_feedback(UiFeedback feedback) { feedback_ = std::max(feedback_, feedback); }
    [[nodiscard]] UiFeedback take_feedback() { return std::exchange(feedback_, {}); }

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(std::string text);

    const Assets& assets;
    InputFrame& next_input;
    UiOptions options;
    std::weak_ptr<Node> hovered;
    std::weak_ptr<Node> pressed;
    bool pointer_used_last = false;  ///< Those who point need no focus ring.
    double now = 0;
    float frame_seconds = 0;

private:
    void settle_focus();
    void lay_out(ScreenLayer& layer);

    Window* window_;
    std::string clipboard_;
    Theme theme_;
    Theme::Scale scale_;
    /// At full size, and then smaller by a tenth each.
    std::array<Theme, 4> phone_themes_;
    Rect room_;
    std::shared_ptr<Node> layers_;
    std::shared_ptr<ScreenLayer> tooltip_;
    std::vector<std::function<void()>> calls_;
    std::weak_ptr<Node> last_focused_;
    std::uint64_t layouts_ = 0;
    UiFeedback feedback_ = UiFeedback::none;
    bool stale_ = true;
};

}  // namespace loam::detail
