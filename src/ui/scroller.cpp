#include "scroller.hpp"

#include "widget_tree.hpp"

#include <algorithm>
#include <cmath>

namespace loam {

Widget Widget::scroll(WidgetOptions options) const {
    return Widget(node().add<detail::Scroller>(std::move(options)).weak_from_this());
}

namespace detail {

float Scroller::gutter() const {
    return overflows_ ? theme().style("scroll_bar").least_size.x + theme().points(6.0F) : 0;
}

double Scroller::farthest() const {
    return overflows_ ? std::max(0.0, extent_ - inside().size.y) : 0;
}

double Scroller::offset() const {
    return std::round(offset_ / theme().pixel()) * theme().pixel();
}

std::optional<Rect> Scroller::viewport() const {
    return Rect{inside().position, inside().size - Vec2{gutter(), 0}};
}

Rect Scroller::thumb() const {
    const Rect track = inside();
    const Vec2 least = theme().style("scroll_bar").least_size;
    const auto share = static_cast<float>(track.size.y / extent_);
    const float length = std::min(std::max(track.size.y * share, least.y), track.size.y);
    const auto along = static_cast<float>(offset_ / std::max(farthest(), 1e-3));
    return {{track.end().x - least.x, track.position.y + (track.size.y - length) * along},
            {least.x, length}};
}

bool Scroller::scroll_to(double offset) {
    const double allowed = std::clamp(offset, 0.0, farthest());
    if (std::exchange(offset_, allowed) == allowed) return false;
    tree.invalidate();
    return true;
}

bool Scroller::scroll_by(float points) {
    return scroll_to(offset_ + points);
}

Rect Scroller::reveal(Rect part) {
    const double before = offset_;
    const float below = std::max(0.0F, part.end().y - inside().end().y);
    scroll_by(std::min(below, part.position.y - inside().position.y));
    part.position.y -= static_cast<float>(offset_ - before);
    return part;
}

void Scroller::press(const Press& press) {
    grip_.reset();
    if (!overflows_ || press.position.x < viewport()->end().x) return;
    const float grip = press.position.y - thumb().position.y;
    const bool on_thumb = grip >= 0 && grip <= thumb().size.y;
    if (press.touch && !on_thumb) return;
    grip_ = on_thumb ? grip : thumb().size.y / 2;
    drag(press.position);
}

void Scroller::drag(Vec2 position) {
    const float travel = inside().size.y - thumb().size.y;
    if (grip_ && travel > 0)
        scroll_to((position.y - *grip_ - inside().position.y) / travel * farthest());
}

// On a phone the bar must not take its room from controls that only just fit a finger.
float Scroller::content_width() {
    return Node::content_width() + (theme().is_for_phone() ? gutter() : 0);
}

void Scroller::share_width(float width) {
    Node::share_width(std::max(0.0F, width - gutter()));
}

Cells::SizeRequest Scroller::content_height() {
    const float height = Node::content_height().fit;
    extent_ = height;
    return {height, std::min(height, theme().points(40.0F))};
}

void Scroller::set_extent(double extent) {
    extent_ = extent;
    const bool overflows = extent > inside().size.y + 1.5F * theme().pixel();
    if (std::exchange(overflows_, overflows) != overflows) tree.invalidate();
    offset_ = std::min(offset_, farthest());
}

void Scroller::place_content(Rect content) {
    set_extent(extent_);
    content.position.y -= static_cast<float>(offset());
    content.size.y = std::max(content.size.y, static_cast<float>(extent_));
    Node::place_content(content);
}

void Scroller::paint_content(const Painter& painter) {
    Node::paint_content(painter.clipped(*viewport()));
    const bool held = grip_ && tree.pressed.lock().get() == this;
    if (overflows_)
        painter.box(theme().style("scroll_bar"), thumb(),
                    held ? VisualState::pressed : Node::visual_state());
}

}  // namespace detail
}  // namespace loam
