#include "navigator.hpp"

#include <algorithm>
#include <limits>

namespace loam::detail {
namespace {

constexpr double first_repeat = 0.4;
constexpr double later_repeats = 0.08;

IVec2 direction_of(Key key) {
    return {int{key == Key::right} - int{key == Key::left},
            int{key == Key::down} - int{key == Key::up}};
}

IVec2 direction_of(PadButton button) {
    return {int{button == PadButton::dpad_right} - int{button == PadButton::dpad_left},
            int{button == PadButton::dpad_down} - int{button == PadButton::dpad_up}};
}

/// How bad a step from one area to another is. Those in line come first, then the nearest.
float detour(Rect from, Rect to, IVec2 direction) {
    const int along = direction.x != 0 ? 0 : 1;
    const int across = 1 - along;
    const Vec2 gaps = glm::max(to.position - from.end(), from.position - to.end());
    const Vec2 way = to.center() - from.center();
    const bool ahead = way[along] * static_cast<float>(direction[along]) > 0 && gaps[along] > -2;
    if (!ahead) return std::numeric_limits<float>::infinity();
    const float aside = gaps[across] < 0 ? 0 : 40 + 2 * gaps[across];
    return gaps[along] + aside + glm::abs(to.position - from.position)[across] / 100;
}

}  // namespace

bool Navigator::handle(const DeviceEvent& event) {
    if (Node* focused = tree_.focused(); focused != nullptr && focused->handle(event)) return true;
    if (std::holds_alternative<FocusChanged>(event) || std::holds_alternative<PadPlugged>(event))
        stick_ = lean_ = held_ = {};

    if (const auto* axis = std::get_if<PadAxisMoved>(&event)) return move_stick(*axis);
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto* button = std::get_if<PadButtonChanged>(&event);
    const bool used = (key != nullptr && key->down && press_key(*key)) ||
                      (button != nullptr && change_button(*button));
    if (used) tree_.pointer_used_last = false;
    return used;
}

bool Navigator::press_key(const KeyChanged& key) {
    switch (key.key) {
    case Key::tab: return !key.modifiers.alt && tab(key.modifiers.shift);
    case Key::escape: return !key.repeat && tree_.cancel();
    case Key::enter:
    case Key::keypad_enter:
    case Key::space: return !key.repeat && activate();
    case Key::page_up: return page(-1);
    case Key::page_down: return page(1);
    default: return steer(direction_of(key.key));
    }
}

bool Navigator::change_button(const PadButtonChanged& button) {
    const IVec2 direction = direction_of(button.button);
    if (!button.down) return direction == held_ && hold({});
    if (button.button == PadButton::south) return activate();
    if (button.button == PadButton::east) return tree_.cancel();
    if (button.button == PadButton::left_shoulder) return handle(KeyChanged{Key::page_up, true});
    if (button.button == PadButton::right_shoulder) return handle(KeyChanged{Key::page_down, true});
    return direction != IVec2{} && hold(direction);
}

bool Navigator::move_stick(const PadAxisMoved& axis) {
    if (axis.axis != PadAxis::left_x && axis.axis != PadAxis::left_y) return false;
    stick_[axis.axis == PadAxis::left_x ? 0 : 1] = axis.value;

    // It lets go at less than it takes hold, so that a trembling thumb is one push.
    if (dot(stick_, Vec2(lean_)) < 0.4F) {
        const Vec2 reach = glm::abs(stick_);
        const int main = reach.x > reach.y ? 0 : 1;
        IVec2 lean{};
        if (reach[main] > 0.6F) lean[main] = stick_[main] > 0 ? 1 : -1;
        if (std::exchange(lean_, lean) != lean && hold(lean)) tree_.pointer_used_last = false;
    }
    return tree_.focused() != nullptr;
}

bool Navigator::hold(IVec2 direction) {
    const bool used = steer(direction);
    held_ = used ? direction : IVec2{};
    next_repeat_ = tree_.now + first_repeat;
    return used;
}

void Navigator::update() {
    if (held_ == IVec2{} || tree_.now < next_repeat_) return;
    next_repeat_ = tree_.now + later_repeats;
    steer(held_);
}

bool Navigator::steer(IVec2 direction) {
    Node* const from = tree_.focused();
    if (from == nullptr || direction == IVec2{}) return false;
    if (from->steer(direction)) return true;

    // Looking outward one container at a time keeps the focus in a scrolling area up to its end.
    for (Node* around = from->parent; around != &tree_.all(); around = around->parent) {
        Node* best = nullptr;
        float least = std::numeric_limits<float>::infinity();
        (void)around->find([&](Node& node) {
            const float cost = detour(from->area, node.area, direction);
            if (&node != from && cost < least && node.can_have_focus()) {
                best = &node;
                least = cost;
            }
            return false;
        });
        if (best != nullptr) {
            tree_.move_focus(best);
            tree_.give_feedback(UiFeedback::moved);
            break;
        }
        if (around->scroll_by(around->theme().points(40.0F) * static_cast<float>(direction.y)))
            break;
    }
    return true;
}

bool Navigator::activate() {
    Node* const focused = tree_.focused();
    if (focused != nullptr) focused->activate();
    return focused != nullptr;
}

bool Navigator::tab(bool backward) {
    std::vector<Node*> controls;
    (void)tree_.front().find([&](Node& node) {
        if (node.can_have_focus()) controls.push_back(&node);
        return false;
    });
    if (controls.empty()) return false;
    if (backward) std::ranges::reverse(controls);
    auto next = std::ranges::find(controls, tree_.focused());
    if (next != controls.end()) ++next;
    tree_.move_focus(next != controls.end() ? *next : controls.front());
    tree_.give_feedback(UiFeedback::moved);
    return true;
}

bool Navigator::page(float pages) {
    const auto scroll = [pages](Node& node) {
        return node.usable() && node.scroll_by(pages * node.area.size.y * 0.9F);
    };
    for (Node* node = tree_.focused(); node != nullptr; node = node->parent)
        if (scroll(*node)) return true;
    // A dialog's long text holds no control that could have the focus.
    return tree_.is_modal() && tree_.front().find(scroll) != nullptr;
}

}  // namespace loam::detail
