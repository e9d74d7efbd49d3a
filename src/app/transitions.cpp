#include "transitions.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// Far behind whatever a program draws over the game, such as a console.
constexpr float transition_depth = -1e9F;

void fade(const Draw& draw, const Cover& cover) {
    draw.rect(cover.area, cover.color.faded(cover.coverage));
}

/// A slanted band that comes in from the left and leaves to the right.
void wipe(const Draw& draw, const Cover& cover) {
    const float slant = cover.area.size.y / 4;
    const float width = cover.area.size.x + slant;
    const float gap = width * (1 - glm::smoothstep(0.0F, 1.0F, cover.coverage));
    const Vec2 top_left = cover.area.position + Vec2{cover.swapped ? gap : -gap, 0};
    const Vec2 bottom_left = top_left + Vec2{-slant, cover.area.size.y};
    const Vec2 across{width, 0};
    draw.triangle(top_left, top_left + across, bottom_left, cover.color);
    draw.triangle(bottom_left, top_left + across, bottom_left + across, cover.color);
}

}  // namespace

Transitions::Transitions(std::vector<TransitionStyle> custom) : styles_(std::move(custom)) {
    styles_.push_back({"fade", fade});
    styles_.push_back({"wipe", wipe});
}

Result<> Transitions::draw(const Scenes& scenes, float alpha, const Draw& pen) {
    const float coverage = scenes.coverage(alpha);
    if (coverage <= 0) {
        swapped_ = false;
        return {};
    }

    // From the state, since a screenshot or a loaded game has not seen the swap.
    swapped_ = swapped_ || !scenes.switching();

    const Transition& transition = scenes.transition();
    const auto style = std::ranges::find(styles_, transition.style, &TransitionStyle::name);
    if (style == styles_.end()) {
        std::vector<std::string_view> names(styles_.size());
        std::ranges::transform(styles_, names.begin(), &TransitionStyle::name);
        return fail("Game::transitions has no style '{}'{}", transition.style,
                    suggest(transition.style, names));
    }
    const Draw overlay = pen.on(layers::overlay).at_depth(transition_depth);
    style->draw(overlay, {overlay.visible(), transition.color, coverage, swapped_});
    return {};
}

}  // namespace loam::detail
