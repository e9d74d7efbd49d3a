#include "widget_tree.hpp"

#include <loam/platform/window.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

Node* first_control(Node& within) {
    return within.find([](Node& node) { return node.can_have_focus(); });
}

float least_of(Vec2 ratios) {
    return std::min(ratios.x, ratios.y);
}

/// Upright or on its side, with or without a browser's bars.
bool is_phone_shaped(Vec2 points) {
    return (points.x <= 480 && points.y >= 500) || (points.y <= 440 && points.x >= 660);
}

}  // namespace

WidgetTree::WidgetTree(const Assets& cache, InputFrame& frame, Window* window,
                       const UiOptions& given)
    : assets(cache), next_input(frame), options(given), window_(window),
      layers_(std::make_shared<Node>(*this, WidgetOptions{})),
      tooltip_(std::make_shared<ScreenLayer>(*this, "plain")) {
    clear();
    follow({options.least_room});
}

void WidgetTree::clear() {
    layers_->clear();
    tooltip_->clear();
    open_layer("plain");
}

ScreenLayer& WidgetTree::root() const {
    return static_cast<ScreenLayer&>(*layers_->children().front());
}

ScreenLayer& WidgetTree::front() const {
    return static_cast<ScreenLayer&>(*layers_->children().back());
}

ScreenLayer& WidgetTree::open_layer(std::string_view style) {
    auto& layer = layers_->add<ScreenLayer>(style);
    layer.holds_focus = is_modal();
    return layer;
}

bool WidgetTree::cancel() {
    ScreenLayer& layer = front();
    if (!layer.holds_focus && focused() != nullptr) {
        move_focus(nullptr);
        return true;
    }
    notify(layer.on_cancel);
    if (!is_modal()) return layer.on_cancel != nullptr;
    if (!layer.follows_state) layer.remove();
    return true;
}

void WidgetTree::show_tooltip(std::string_view text, Rect beside) {
    constexpr float widest = 320;
    tooltip_->clear();
    tooltip_->shrink_steps = 0;
    if (text.empty()) return;
    tooltip_->beside = beside;
    Node& box = tooltip_->add(WidgetOptions{.anchor = anchors::top_left}, "tooltip");
    Widget(box.weak_from_this()).label(text);
    tooltip_->measure_width();
    if (box.fit.x > box.theme().points(widest)) box.options.width = widest;
}

void WidgetTree::follow(Surface window) {
    const Rect room{{}, glm::max(Vec2(window.pixels), 1.0F) / window.scale};
    const float zoom = std::min(least_of(room.size / glm::max(options.least_room, 1.0F)),
                                std::max(least_of(room.size / options.most_room), 1.0F));
    scale_ = {zoom, window.scale};
    if (!theme_.follow(assets, options.skin, scale_) && room == room_) return;
    room_ = room;
    for (const auto& layer : layers_->children()) as<ScreenLayer>(*layer).shrink_steps = 0;
    invalidate();
    // What stood beside a widget would be left behind.
    if (front().beside) front().remove();
    tooltip_->clear();
}

// On a phone, shrinking is the last resort. What is cramped at every size gets the least room.
void WidgetTree::lay_out(ScreenLayer& layer) {
    for (; is_phone_shaped(room_.size) && layer.shrink_steps < phone_themes_.size();
         ++layer.shrink_steps) {
        const float zoom = std::max(1 - 0.1F * static_cast<float>(layer.shrink_steps), scale_.zoom);
        Theme& theme = phone_themes_.at(layer.shrink_steps);
        theme.follow(assets, options.skin, {zoom, scale_.pixels_per_point, true});
        layer.set_theme(theme);
        layer.lay_out(room_);
        if (!layer.is_cramped()) return;
    }
    layer.set_theme(theme_);
    layer.lay_out(room_);
}

std::size_t WidgetTree::shrink_steps_of(const Theme& theme) const {
    return &theme == &theme_ ? phone_themes_.size()
                             : static_cast<std::size_t>(&theme - phone_themes_.data());
}

void WidgetTree::settle() {
    // A pass can call for another: a scroll bar appears, or the focus scrolls into view.
    constexpr int most_passes = 6;
    for (int pass = 0; std::exchange(stale_, false); ++pass) {
        ++layouts_;
        for (const auto& layer : layers_->children()) lay_out(static_cast<ScreenLayer&>(*layer));
        lay_out(*tooltip_);
        if (pass == most_passes) break;
        if (!stale_) settle_focus();
    }
}

void WidgetTree::settle_focus() {
    front().keep_focus_usable();
    if (is_modal() && focused() == nullptr) {
        front().holds_focus = true;
        front().set_focus(first_control(front()));
    }
    const std::shared_ptr<Node> before = std::exchange(last_focused_, front().focus()).lock();
    Node* const node = focused();
    if (before.get() == node) return;
    if (before) before->focus_changed(false);
    if (node == nullptr) return;

    node->focus_changed(true);
    if (node == pressed.lock().get()) return;
    Rect part = node->focus_area();
    for (Node* outer = node->parent; outer != nullptr; outer = outer->parent)
        part = outer->reveal(part);
}

void WidgetTree::move_focus(Node* node) {
    front().set_focus(node);
    settle_focus();
}

void WidgetTree::hold_focus(Node& node) {
    Node* const control = first_control(node);
    if (control == nullptr) return;
    Node* top = control;
    while (top->parent != layers_.get()) top = top->parent;
    auto& layer = static_cast<ScreenLayer&>(*top);
    if (layer.focus().lock().get() != control) invalidate();
    layer.set_focus(control);
    layer.holds_focus = true;
}

bool WidgetTree::shows_focus_on(const Node& node) const {
    return focused() == &node && (!pointer_used_last || node.caret());
}

void WidgetTree::paint(const Draw& pen) {
    const Painter painter{pen, room_, theme_.text().color};
    for (const auto& layer : layers_->children()) layer->paint(painter);
    tooltip_->paint(painter);
}

void WidgetTree::make_calls() {
    while (!calls_.empty())
        for (const auto& call : std::exchange(calls_, {})) call();
}

std::string WidgetTree::clipboard() const {
    return window_ != nullptr ? window_->clipboard() : clipboard_;
}

void WidgetTree::set_clipboard(std::string text) {
    if (window_ != nullptr) window_->set_clipboard(text);
    clipboard_ = std::move(text);
}

}  // namespace loam::detail
