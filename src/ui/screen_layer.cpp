#include "screen_layer.hpp"

#include <algorithm>
#include <limits>

namespace loam::detail {

void ScreenLayer::set_focus(Node* control) {
    focus_.reset();
    menu_.reset();
    if (control == nullptr) return;
    focus_ = control->weak_from_this();
    focus_area_ = control->area;
    Node* menu = control->parent;
    while (menu != this && menu->parent != this) menu = menu->parent;
    menu_ = menu->weak_from_this();
}

void ScreenLayer::keep_focus_usable() {
    if (const auto control = focus_.lock(); control && control->can_have_focus()) {
        focus_area_ = control->area;
        return;
    }
    // When a whole menu closes, the keys go back to the game and not to a HUD beside it.
    const std::shared_ptr<Node> menu = menu_.lock();
    if (!holds_focus || !menu || !menu->visible) {
        holds_focus = false;
        return set_focus(nullptr);
    }

    Node* nearest = nullptr;
    float least = std::numeric_limits<float>::infinity();
    (void)menu->find([&](Node& node) {
        const float way = distance(node.area.center(), focus_area_.center());
        const bool in_menu = menu.get() != this || node.parent == this;
        // Of two that are about as near, the later one.
        if (way < least + 1 && in_menu && node.can_have_focus()) {
            nearest = &node;
            least = way;
        }
        return false;
    });
    // A menu with no usable control waits for one.
    focus_.reset();
    if (nearest != nullptr) set_focus(nearest);
}

void ScreenLayer::place_content(Rect content) {
    if (!beside) return Node::place_content(content);

    const Rect around = beside->grown(theme().points(4.0F));
    const float below = content.end().y - around.end().y;
    const float above = around.position.y - content.position.y;
    for (const auto& child : children()) {
        const bool under = child->fit.y <= below || below >= above;
        const Vec2 size{child->area.size.x, std::min(child->fit.y, under ? below : above)};
        const float x = std::max(0.0F, std::min(beside->position.x, content.end().x - size.x));
        child->place({{x, under ? around.end().y : around.position.y - size.y}, size});
    }
}

}  // namespace loam::detail
