#include "node.hpp"

#include "widget_tree.hpp"

#include <algorithm>

namespace loam::detail {

using enum Flow::Kind;

Node::Node(WidgetTree& owner, WidgetOptions given, std::string_view usual_style, Flow flow)
    : tree(owner), options(std::move(given)), usual_style_(usual_style), flow_(flow),
      theme_(&owner.theme()) {}

void Node::adopt(std::shared_ptr<Node> child) {
    child->parent = this;
    child->theme_ = theme_;
    children_.push_back(std::move(child));
    tree.invalidate();
}

void Node::remove() {
    tree.invalidate();
    auto& siblings = parent->children_;
    siblings.erase(std::ranges::find(siblings, this, &std::shared_ptr<Node>::get));
}

void Node::clear() {
    if (!children_.empty()) tree.invalidate();
    children_.clear();
}

Node* Node::find(FunctionRef<bool(Node&)> wanted) {
    if (wanted(*this)) return this;
    for (const auto& child : children_)
        if (Node* found = child->find(wanted)) return found;
    return nullptr;
}

Node* Node::at(Vec2 point) {
    if (!visible) return nullptr;
    if (const std::optional<Rect> view = viewport(); !view || view->contains(point))
        for (std::size_t index = children_.size(); index-- > 0;)
            if (Node* found = children_[index]->at(point)) return found;
    const bool solid = takes_pointer() || style_->has_background() || !options.tooltip.empty();
    return solid && area.contains(point) ? this : nullptr;
}

bool Node::usable() const {
    return visible && enabled && (parent == nullptr || parent->usable());
}

Rect Node::inside() const {
    return {area.position + padding_.before, glm::max(area.size - padding_.total(), 0.0F)};
}

float Node::gap() const {
    return options.gap ? theme().points(*options.gap) : theme().gap();
}

void Node::each_cell(FunctionRef<void(Node&, std::size_t, std::size_t)> visit) const {
    std::size_t index = 0;
    for (const auto& child : children_) {
        if (!child->visible) continue;
        if (flow_.kind == row)
            visit(*child, index, is_wrapped_ ? columns_.line(index) : 0);
        else
            visit(*child, index % flow_.columns, index / flow_.columns);
        if (flow_.kind != stack) ++index;
    }
}

bool Node::keeps_size(int axis) const {
    const bool grows =
        options.grow > 0 && parent != nullptr && (parent->flow_.kind == column) == (axis == 1);
    return options.anchor || ((axis == 0 ? options.width : options.height) > 0 && !grows);
}

void Node::lay_out(Rect cell) {
    measure_width();
    set_width(cell.size.x);
    measure_height();
    place(cell);
}

void Node::measure_width() {
    const bool is_layer = parent == nullptr || parent == &tree.all();
    if (!is_layer) theme_ = parent->theme_;
    is_wrapped_ = false;
    style_ = &theme().style(options.style, usual_style_);
    text_style_ = style_->applied_to(is_layer ? theme().text() : parent->text_style_);
    padding_.before = options.padding ? theme().points(options.padding->before) : style_->padding;
    padding_.after = options.padding ? theme().points(options.padding->after) : style_->padding;

    const float needed = std::max(content_width() + padding_.total().x, style_->least_size.x);
    fit.x = options.width > 0 ? theme().points(options.width) : needed;
    if (takes_focus()) fit.x = std::max(fit.x, theme().least_control());

    // Text and pictures can do with this much, and a container with what its content can.
    constexpr float narrowest_text = 96;
    const float content =
        children_.empty() ? theme().points(narrowest_text) : columns_.total().narrowest;
    const bool is_rigid = takes_focus() || options.width > 0;
    narrowest_ = is_rigid ? fit.x : std::min(fit.x, content + padding_.total().x);
}

float Node::content_width() {
    std::size_t columns = 0;
    std::size_t rows = 0;
    each_cell([&](Node& /*child*/, std::size_t x, std::size_t y) {
        columns = std::max(columns, x + 1);
        rows = y + 1;
    });
    columns_.reset(std::max(columns, flow_.columns), gap(), theme().pixel());
    rows_.reset(rows, gap(), theme().pixel());

    each_cell([&](Node& child, std::size_t x, std::size_t /*y*/) {
        child.measure_width();
        columns_.ask(
            x, {.fit = child.fit.x, .grow = child.options.grow, .narrowest = child.narrowest_});
    });
    return columns_.total().fit;
}

void Node::set_width(float cell) {
    area.size.x = keeps_size(0) ? std::min(fit.x, cell) : cell;
    share_width(inside().size.x);
}

void Node::share_width(float width) {
    // A control's own parts, such as an icon and its caption, stay side by side.
    is_wrapped_ = theme().is_for_phone() && flow_.kind == row && !takes_pointer();
    if (is_wrapped_)
        rows_.reset(columns_.wrap(width, options.justify), gap(), theme().pixel());
    else
        columns_.share(width, flow_.kind != row, options.justify);
    each_cell(
        [&](Node& child, std::size_t x, std::size_t /*y*/) { child.set_width(columns_.size(x)); });
}

void Node::measure_height() {
    const Cells::SizeRequest content = content_height();
    const float around = padding_.total().y;
    fit.y = options.height > 0 ? theme().points(options.height)
                               : std::max(content.fit + around, style_->least_size.y);
    if (takes_focus()) fit.y = std::max(fit.y, theme().least_control());
    least_height_ = content.least < content.fit ? std::min(content.least + around, fit.y) : fit.y;
}

Cells::SizeRequest Node::content_height() {
    each_cell([&](Node& child, std::size_t /*x*/, std::size_t y) {
        child.measure_height();
        rows_.ask(y, {child.fit.y, child.least_height_,
                      flow_.kind == column || is_wrapped_ ? child.options.grow : 0});
    });
    return rows_.total();
}

void Node::place(Rect cell) {
    area.size.y =
        keeps_size(1) ? std::max(least_height_, std::min(fit.y, cell.size.y)) : cell.size.y;
    const Vec2 spare = glm::max(cell.size - area.size, 0.0F);
    const Vec2 corner = cell.position + spare * options.anchor.value_or(anchors::center) +
                        theme().points(options.offset);
    area = {theme().snap(corner), theme().snap(area.size)};
    place_content(inside());
}

void Node::place_content(Rect content) {
    rows_.share(content.size.y, flow_.kind == row || flow_.kind == stack, options.justify);
    each_cell([&](Node& child, std::size_t x, std::size_t y) {
        child.place({content.position + Vec2{columns_.start(x), rows_.start(y)},
                     {columns_.size(x), rows_.size(y)}});
    });
}

bool Node::holds_a_control() const {
    return visible && (takes_focus() || std::ranges::any_of(children_, &Node::holds_a_control));
}

// What stands in the middle of a stack is meant to cover the rest.
bool Node::has_children_that_collide() const {
    const auto side_of = [](const Node& node) {
        return node.visible ? node.options.anchor.value_or(anchors::center) : anchors::center;
    };
    for (const auto& one : children_)
        for (const auto& other : children_)
            if (side_of(*one) != anchors::center && side_of(*other) != anchors::center &&
                side_of(*one) != side_of(*other) && one->area.overlaps(other->area))
                return true;
    return false;
}

bool Node::is_cramped() const {
    if (!visible) return false;
    const float slack = 2 * theme().pixel();
    if (takes_focus()) return area.size.x + slack < theme().least_control();
    const bool overflows = !viewport() && rows_.total().least > inside().size.y + slack;
    return (overflows && (parent == &tree.all() || holds_a_control())) ||
           (flow_.kind == stack && has_children_that_collide()) ||
           std::ranges::any_of(children_, &Node::is_cramped);
}

VisualState Node::visual_state() const {
    if (tree.hovered.lock().get() != this) return VisualState::normal;
    return tree.pressed.lock().get() == this ? VisualState::pressed : VisualState::hover;
}

void Node::paint(Painter painter) {
    if (!visible) return;
    if (!enabled) painter.opacity = 0.4F;
    const VisualState now = visual_state();
    painter.ink = style_->look(now).text.value_or(painter.ink);
    const bool seen = painter.seen.overlaps(area);
    if (seen) painter.box(*style_, area, now);
    if (seen || !children_.empty()) paint_content(painter);
    if (seen && tree.shows_focus_on(*this))
        painter.box(theme().style("focus"), focus_area().intersection(area));
}

void Node::paint_content(const Painter& painter) {
    for (const auto& child : children_) child->paint(painter);
}

}  // namespace loam::detail
