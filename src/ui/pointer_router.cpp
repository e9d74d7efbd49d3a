#include "pointer_router.hpp"

#include <loam/input/bindings.hpp>

namespace loam::detail {
namespace {

constexpr float points_per_notch = 60;
constexpr float slop = 8;  ///< How far a finger strays in a tap, or a mouse in a double click.
constexpr double double_click_seconds = 0.5;
constexpr double tooltip_delay = 0.5;

/// The node or the nearest around it for which `wanted` is true.
Node* nearest(Node* node, FunctionRef<bool(Node&)> wanted) {
    while (node != nullptr && !wanted(*node)) node = node->parent;
    return node;
}

Node* control_of(Node* node) {
    Node* const control = nearest(node, [](Node& other) { return other.takes_pointer(); });
    return control != nullptr && control->usable() ? control : nullptr;
}

std::weak_ptr<Node> weak(Node* node) {
    return node != nullptr ? node->weak_from_this() : std::weak_ptr<Node>{};
}

}  // namespace

Node* PointerRouter::under_pointer() const {
    return position_ && !down_on_game_ ? tree_.front().at(*position_) : nullptr;
}

void PointerRouter::note_device(const DeviceEvent& event) {
    if (const auto* button = std::get_if<MouseButtonChanged>(&event)) {
        touched_last_ = button->touch;
        parked_ = false;
    } else if (std::holds_alternative<PointerMoved>(event) ||
               std::holds_alternative<WheelTurned>(event)) {
        parked_ = false;
    } else if (pushed_control(event)) {
        touched_last_ = false;
        parked_ = !down_on_ui_;
        press_time_ = -1;  // Two clicks with a key between them are no double click.
        swipe_.stop();
    }
}

bool PointerRouter::handle(const DeviceEvent& event) {
    note_device(event);
    if (const auto* moved = std::get_if<PointerMoved>(&event)) return move(*moved);
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) return turn_wheel(wheel->notches.y);
    if (const auto* button = std::get_if<MouseButtonChanged>(&event)) {
        position_ = button->position;
        if (button->button != MouseButton::left) return button->down && under_pointer() != nullptr;
        return button->down ? press(*button) : release();
    }
    if (const auto* key = std::get_if<KeyChanged>(&event)) shift_ = key->modifiers.shift;
    if (const auto* focus = std::get_if<FocusChanged>(&event); focus && !focus->focused) {
        position_.reset();
        shift_ = false;
        release();
    }
    return false;
}

bool PointerRouter::move(const PointerMoved& moved) {
    const Vec2 from = std::exchange(position_, moved.position).value_or(moved.position);
    if (!down_on_ui_) return under_pointer() != nullptr;
    if (may_swipe_ && swipe(from, moved.position)) return true;
    if (const auto held = tree_.pressed.lock(); held && held->usable()) held->drag(moved.position);
    return true;
}

bool PointerRouter::swipe(Vec2 from, Vec2 to) {
    if (swipe_.is_held()) {
        swipe_.pull(from.y - to.y);
        return true;
    }
    const Vec2 way = to - press_.position;
    if (length(way) < slop) return true;
    if (glm::abs(way.y) > glm::abs(way.x))
        swipe_.grab(weak(nearest(tree_.front().at(press_.position),
                                 [&](Node& node) { return node.scroll_by(-way.y); })));
    if (!swipe_.is_held()) {
        may_swipe_ = false;
        return false;
    }
    tree_.pressed.reset();
    return true;
}

bool PointerRouter::repeats_press(const MouseButtonChanged& button) const {
    return tree_.now - press_time_ < double_click_seconds &&
           distance(press_.position, button.position) < slop;
}

bool PointerRouter::is_stray_press(const DeviceEvent& event) const {
    const auto* const button = std::get_if<MouseButtonChanged>(&event);
    return button != nullptr && button->down && button->button == MouseButton::left &&
           repeats_press(*button) && pressed_layer_.lock().get() != &tree_.front();
}

bool PointerRouter::press(const MouseButtonChanged& button) {
    press_ = {button.position, button.touch, shift_, repeats_press(button) ? press_.count + 1 : 1};
    press_time_ = tree_.now;
    pressed_layer_ = weak(&tree_.front());
    tree_.pointer_used_last = true;

    down_on_game_ = false;
    Node* const hit = under_pointer();
    down_on_ui_ = hit != nullptr || tree_.is_modal();
    down_on_game_ = !down_on_ui_;
    if (hit == nullptr && tree_.front().beside) return tree_.cancel();

    // A finger that stops a coasting list does not mean what happens to be under it.
    const bool catches = swipe_.stop();
    Node* const control = catches ? nullptr : control_of(hit);
    tree_.pressed = weak(control);
    // A click on a button of a HUD must not take the arrow keys from the game.
    Node* const heir = nearest(control, [](Node& node) { return node.takes_focus(); });
    const bool in_menu = tree_.front().holds_focus;
    if (heir != nullptr && (in_menu || heir->caret()))
        tree_.move_focus(heir);
    else if (!in_menu)
        tree_.move_focus(nullptr);
    if (control != nullptr) control->press(press_);
    may_swipe_ = button.touch && (control == nullptr || !control->is_gripped());
    return down_on_ui_;
}

bool PointerRouter::release() {
    const std::shared_ptr<Node> held = std::exchange(tree_.pressed, {}).lock();
    if (held && held.get() == control_of(under_pointer())) held->click({*position_, press_.touch});
    if (press_.touch) position_.reset();
    swipe_.let_go();
    down_on_game_ = false;
    return std::exchange(down_on_ui_, false);
}

bool PointerRouter::turn_wheel(float notches) {
    Node* const hit = under_pointer();
    const float points = -notches * tree_.front().theme().points(points_per_notch);
    nearest(hit, [&](Node& node) { return node.scroll_by(points); });
    return hit != nullptr;
}

void PointerRouter::update() {
    swipe_.update(tree_.frame_seconds);
    Node* const hit = parked_ ? nullptr : under_pointer();
    const std::shared_ptr<Node> held = tree_.pressed.lock();
    Node* const control = control_of(hit);
    tree_.hovered = weak(!down_on_ui_ || control == held.get() ? control : nullptr);

    // Without a pointer, a tooltip belongs to the focus. A finger gets it by resting on a widget.
    Node* const subject = hit != nullptr || tree_.pointer_used_last ? hit : tree_.focused();
    const bool busy = down_on_ui_ && (!press_.touch || swipe_.is_held());
    update_tooltip(busy ? nullptr : nearest(subject, [](Node& node) {
        return !node.options.tooltip.empty();
    }));
}

void PointerRouter::update_tooltip(Node* subject) {
    if (subject != tooltip_subject_.lock().get() || subject == nullptr) {
        tooltip_subject_ = weak(subject);
        tooltip_since_ = tree_.now;
        if (std::exchange(tooltip_shown_, false)) tree_.show_tooltip({}, {});
    } else if (!tooltip_shown_ && tree_.now - tooltip_since_ >= tooltip_delay) {
        tooltip_shown_ = true;
        tree_.show_tooltip(subject->options.tooltip, subject->area);
    }
}

}  // namespace loam::detail
