#include "widget_tree.hpp"

namespace loam {

using detail::Flow;
using detail::Node;

Node& Widget::node() const {
    Node* const found = node_.lock().get();
    require(not_found_.empty(), "no widget is named '{}'; test what find gives with `if` first",
            not_found_);
    require(found != nullptr, "this widget was removed or never made; test it with `if` first");
    return *found;
}

InputFrame& Widget::next_input() const {
    return node().tree.next_input;
}

Widget Widget::row(WidgetOptions options) const {
    return Widget(node().add(std::move(options), "plain", Flow{Flow::Kind::row}).weak_from_this());
}

Widget Widget::column(WidgetOptions options) const {
    const Flow flow{Flow::Kind::column};
    return Widget(node().add(std::move(options), "plain", flow).weak_from_this());
}

Widget Widget::grid(int columns, WidgetOptions options) const {
    require(columns > 0, "a grid needs at least one column, not {}", columns);
    const Flow flow{Flow::Kind::grid, static_cast<std::size_t>(columns)};
    return Widget(node().add(std::move(options), "plain", flow).weak_from_this());
}

Widget Widget::stack(WidgetOptions options) const {
    return Widget(node().add(std::move(options)).weak_from_this());
}

Widget Widget::panel(WidgetOptions options) const {
    const Flow flow{Flow::Kind::column};
    return Widget(node().add(std::move(options), "panel", flow).weak_from_this());
}

void Widget::panel_while(bool shown, std::string_view name, WidgetOptions options,
                         FunctionRef<void(const Widget&)> build) const {
    require(!name.empty(), "panel_while knows its panel by name, so give it one");
    for (const auto& child : node().children())
        if (child->options.name == name) {
            if (!shown) child->remove();
            return;
        }
    if (!shown) return;
    options.name = name;
    build(panel(std::move(options)));
}

void Widget::set_visible(bool visible) const {
    if (std::exchange(node().visible, visible) != visible) node().tree.invalidate();
}

bool Widget::visible() const {
    return node().visible;
}

void Widget::set_enabled(bool enabled) const {
    if (std::exchange(node().enabled, enabled) != enabled) node().tree.invalidate();
}

void Widget::set_style(std::string_view style) const {
    if (node().options.style == style) return;
    node().options.style = style;
    node().tree.invalidate();
}

void Widget::set_offset(Vec2 offset) const {
    if (std::exchange(node().options.offset, offset) != offset) node().tree.invalidate();
}

void Widget::focus() const {
    node().tree.hold_focus(node());
}

bool Widget::focused() const {
    return node().tree.focused() == &node();
}

Rect Widget::area() const {
    return node().area;
}

void Widget::remove() const {
    Node& self = node();
    const Node& root = self.tree.root();
    require(&self != &root, "the root cannot be removed; clear it instead");
    const bool is_dialog = self.parent->parent == &self.tree.all() && self.parent != &root;
    (is_dialog ? *self.parent : self).remove();
}

void Widget::clear() const {
    node().clear();
}

}  // namespace loam
