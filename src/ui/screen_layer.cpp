#include "screen_layer.hpp"

#include <algorithm>

namespace loam::detail {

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
