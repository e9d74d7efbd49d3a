#pragma once

// Widgets are made by their parents, and these classes are handles to them:
//
//     const Widget menu = ui.root().panel({.width = 280, .anchor = anchors::center});
//     menu.label("Paused", {.style = "heading"});
//     menu.button("Resume").sends(Resume{}).focus();
//
// A setter that changes nothing costs nothing, so call it in every frame. Callbacks hear only of
// what the player did, and may change or remove any widget.

#include <loam/core/color.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/handle.hpp>
#include <loam/platform/events.hpp>
#include <loam/sim/input_frame.hpp>
#include <loam/ui/widget_options.hpp>

#include <functional>
#include <memory>

namespace loam {

class Action;
class Bindings;
class Draw;
class DropDown;
class Label;
class ListView;
class Picture;
class ProgressBar;
class PushButton;
class Slider;
class TextField;
class Toggle;
class Widget;
struct Texture;

namespace detail {
class Node;
}

struct SliderRange {
    float least = 0;
    float most = 1;
    float step = 0;  ///< At 0 a drag is smooth, and a key moves it by a twentieth.
};

struct ListItems {
    std::size_t count = 0;
    /// Adds an item's widgets to its row, each time that the item comes into view.
    std::function<void(const Widget& row, std::size_t index)> fill;
    float height = 32;
    float width = 0;  ///< Above 0, as many items stand side by side as there is room for.
};

class Widget {
public:
    Widget() = default;
    explicit Widget(std::weak_ptr<detail::Node> node, std::string_view sought = {})
        : node_(std::move(node)), not_found_(node_.expired() ? sought : "") {}
    /// False for one that was not found or has been removed, which may only be tested.
    explicit operator bool() const { return !node_.expired(); }

    // Containers
    Widget row(WidgetOptions options = {}) const;
    Widget column(WidgetOptions options = {}) const;
    Widget grid(int columns, WidgetOptions options = {}) const;
    /// Its children share one cell, the last in front.
    Widget stack(WidgetOptions options = {}) const;
    /// A column with a background.
    Widget panel(WidgetOptions options = {}) const;
    /// Call it in every frame, to have a panel of that name exactly while `shown` is true. `build`
    /// fills it each time that it appears. Unlike a dialog, it leaves the game its input.
    void panel_while(bool shown, std::string_view name, WidgetOptions options,
                     FunctionRef<void(const Widget&)> build) const;
    /// A column that scrolls when it has too little room.
    Widget scroll(WidgetOptions options = {}) const;
    /// Only the items in view exist as widgets, so its length costs nothing.
    ListView list(ListItems items, WidgetOptions options = {}) const;

    // Things to look at
    Label label(std::string_view text, WidgetOptions options = {}) const;
    /// As large as fits with its proportions kept. It asks for one point to a texel.
    Picture image(Handle<Texture> texture, WidgetOptions options = {}) const;
    ProgressBar progress_bar(float fraction, WidgetOptions options = {}) const;
    /// Calls `paint` in each frame with its area in window points, as for a minimap.
    Widget canvas(std::function<void(const Draw&, Rect)> paint, WidgetOptions options = {}) const;

    // Controls
    /// It is a row, so it can hold more than its text.
    PushButton button(std::string_view text, WidgetOptions options = {}) const;
    Toggle toggle(std::string_view text, bool on, WidgetOptions options = {}) const;
    Slider slider(float value, SliderRange range = {}, WidgetOptions options = {}) const;
    TextField text_field(std::string_view text, WidgetOptions options = {}) const;
    DropDown drop_down(std::vector<std::string> choices, std::size_t chosen,
                       WidgetOptions options = {}) const;

    /// A hidden widget takes no room.
    void set_visible(bool visible) const;
    [[nodiscard]] bool visible() const;
    void set_enabled(bool enabled) const;
    void set_style(std::string_view style) const;
    /// Moves it from its place, as for sliding in.
    void set_offset(Vec2 offset) const;
    /// Gives the keyboard and the pad to it, or to the first control inside it. The Ui then keeps
    /// them until the widget with the focus is hidden or removed.
    void focus() const;
    [[nodiscard]] bool focused() const;
    /// In window points, as of the last update or event.
    [[nodiscard]] Rect area() const;

    void remove() const;
    /// Removes all that it holds.
    void clear() const;

protected:
    [[nodiscard]] detail::Node& node() const;
    /// Where commands go.
    [[nodiscard]] InputFrame& next_input() const;

private:
    std::weak_ptr<detail::Node> node_;
    std::string not_found_;
};

/// It wraps where it has too little room.
class Label : public Widget {
public:
    using Widget::Widget;
    void set_text(std::string_view text) const;
    [[nodiscard]] const std::string& text() const;
    /// Makes it end in "…" instead of wrapping.
    Label one_line() const;
};

class Picture : public Widget {
public:
    using Widget::Widget;
    void set_image(Handle<Texture> texture, IRect region = {}, Color tint = {}) const;
};

class ProgressBar : public Widget {
public:
    using Widget::Widget;
    void set_fraction(float fraction) const;
};

class PushButton : public Widget {
public:
    using Widget::Widget;
    void set_text(std::string_view text) const;
    PushButton on_click(std::function<void()> callback) const;

    /// Makes a click send that command to the next tick.
    template <class Command>
    PushButton sends(Command command) const {
        return on_click([&frame = next_input(), command] { frame.send(command); });
    }
};

class Toggle : public Widget {
public:
    using Widget::Widget;
    void set_on(bool on) const;
    [[nodiscard]] bool on() const;
    Toggle on_change(std::function<void(bool)> callback) const;
};

class Slider : public Widget {
public:
    using Widget::Widget;
    /// It is ignored while the player holds the slider.
    void set_value(float value) const;
    [[nodiscard]] float value() const;
    Slider on_change(std::function<void(float)> callback) const;
};

/// One line of UTF-8.
class TextField : public Widget {
public:
    using Widget::Widget;
    /// A new text puts the caret at its end.
    void set_text(std::string_view text) const;
    [[nodiscard]] const std::string& text() const;
    /// Shown faintly while it is empty.
    TextField with_hint(std::string_view hint) const;
    TextField limited_to(std::size_t characters) const;
    TextField on_change(std::function<void(const std::string&)> callback) const;
    /// For Enter.
    TextField on_submit(std::function<void(const std::string&)> callback) const;
};

class DropDown : public Widget {
public:
    using Widget::Widget;
    void choose(std::size_t index) const;
    [[nodiscard]] std::size_t chosen() const;
    DropDown on_change(std::function<void(std::size_t)> callback) const;
};

class ListView : public Widget {
public:
    using Widget::Widget;
    /// Also fills the items in view anew, so call it when their data has changed.
    void set_count(std::size_t count) const;
    /// Scrolls it into view.
    void select(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> selected() const;
    ListView on_select(std::function<void(std::size_t)> callback) const;
    /// For a click on an item, and for Enter or the pad's south button on the selected one.
    ListView on_pick(std::function<void(std::size_t)> callback) const;
};

/// A panel in the middle of the window. Until it closes, no press reaches what is behind it.
class Dialog : public Widget {
public:
    using Widget::Widget;
    /// Does nothing if it is closed already.
    void close() const;
    /// For Escape or the pad's east button, which also close it unless it is from `dialog_while`.
    Dialog on_cancel(std::function<void()> callback) const;
    /// Makes the action's controls cancel it too, so that the key which opens a menu closes it. A
    /// control that works the dialog, such as Enter, keeps doing that. The bindings must outlive
    /// it.
    Dialog cancel_with(const Bindings& bindings, const Action& action) const;
    /// While it is in front, `filter` sees each event first, and keeps it by returning true.
    Dialog on_event(std::function<bool(const DeviceEvent&)> filter) const;
};

}  // namespace loam
