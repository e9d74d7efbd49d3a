#include "obstacle.hpp"

#include <array>
#include <cmath>

namespace loam::collide {
namespace {

/// The highest point of the top over that strip, or at the end that is nearest to it.
float top_over(const CellOutline& outline, Interval strip) {
    const float x = outline.gradient() < 0 ? strip.last : strip.first;
    if (x <= outline.low.x) return outline.top_left;
    if (x >= outline.high.x) return outline.top_right;
    return outline.top_left + (x - outline.low.x) * outline.gradient();
}

/// Likewise, the lowest point of the bottom.
float bottom_under(const CellOutline& outline, Interval strip) {
    const float x = outline.bottom_gradient() > 0 ? strip.last : strip.first;
    if (x <= outline.low.x) return outline.bottom_left;
    if (x >= outline.high.x) return outline.bottom_right;
    return outline.bottom_left + (x - outline.low.x) * outline.bottom_gradient();
}

/// From a point to a convex polygon whose corners go clockwise.
Separation separation_from_polygon(const std::array<Vec2, 6>& corners, Vec2 point) {
    Separation side{{}, -any_distance};
    Vec2 to_nearest{any_distance};
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const Vec2 edge = to - from;
        const Vec2 offset = point - from;
        from = to;
        if (dot(edge, edge) == 0) continue;
        const Vec2 outward = normalized({edge.y, -edge.x});
        if (dot(offset, outward) > side.distance) side = {-outward, dot(offset, outward)};
        const Vec2 to_edge =
            edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0F, 1.0F) - offset;
        if (dot(to_edge, to_edge) < dot(to_nearest, to_nearest)) to_nearest = to_edge;
    }
    const bool past_a_corner = side.distance > 0 && length(to_nearest) > side.distance * 1.0001F;
    return past_a_corner ? Separation{normalized(to_nearest), length(to_nearest)} : side;
}

}  // namespace

float skin_of(const Hull& hull) {
    const Vec2 reach = hull.reach();
    const Vec2 far = glm::abs(hull.center) + reach;
    return std::max({std::min(reach.x, reach.y) / 1024, std::max(far.x, far.y) * 0x1p-20F, 1e-6F});
}

std::optional<Interval> Obstacle::extent(Axis axis, Interval strip) const {
    const int other = 1 - axis;
    if (strip.last <= outline.low[other] || strip.first >= outline.high[other]) return {};
    Interval covered{outline.low[axis], outline.high[axis]};
    if (radius > 0) {
        const float aside = std::max({outline.low[other] + radius - strip.last,
                                      strip.first - (outline.high[other] - radius), 0.0F});
        const float inset = radius - std::sqrt(std::max(radius * radius - aside * aside, 0.0F));
        return Interval{covered.first + inset, covered.last - inset};
    }
    if (!outline.sloped() && !outline.overhangs()) return covered;
    if (axis == down) return Interval{top_over(outline, strip), bottom_under(outline, strip)};
    if (strip.last < std::max(outline.top_left, outline.top_right)) {
        const float x = outline.low.x + (strip.last - outline.top_left) / outline.gradient();
        (outline.gradient() < 0 ? covered.first : covered.last) = x;
    }
    if (strip.first > std::min(outline.bottom_left, outline.bottom_right)) {
        const float gradient = outline.bottom_gradient();
        const float x = outline.low.x + (strip.first - outline.bottom_left) / gradient;
        if (gradient > 0)
            covered.first = std::max(covered.first, x);
        else
            covered.last = std::min(covered.last, x);
    }
    return covered;
}

bool Obstacle::lies_below(const Hull& hull, float skin) const {
    const Rect box = hull.bounds();
    const float top = top_over(outline, {box.position.x + skin, box.end().x - skin});
    return box.end().y <= top + skins_deep * skin;
}

bool Obstacle::is_left_by(Vec2 motion) const {
    constexpr float rounding = 1e-3F;
    return motion.y < 0 &&
           (!outline.sloped() || dot(normalized(motion), outline.top_normal()) > rounding);
}

Separation Obstacle::separation_from(const Hull& hull) const {
    const auto [low, high, top_left, top_right, bottom_left, bottom_right] = outline;
    if (!outline.sloped() && !outline.overhangs()) {
        const Vec2 half = glm::max((high - low) / 2.0F - radius, Vec2{});
        return separation(hull, {(low + high) / 2.0F, half, radius});
    }
    // The slope, grown by the hull's box, against the hull's center.
    const Vec2 first = low - hull.half;
    const Vec2 last = high + hull.half;
    const float crest = top_right < top_left ? high.x - hull.half.x : low.x + hull.half.x;
    const float keel = bottom_right > bottom_left ? high.x - hull.half.x : low.x + hull.half.x;
    const Separation apart =
        separation_from_polygon({{{first.x, top_left - hull.half.y},
                                  {crest, first.y},
                                  {last.x, top_right - hull.half.y},
                                  {last.x, bottom_right + hull.half.y},
                                  {outline.overhangs() ? keel : last.x, last.y},
                                  {first.x, bottom_left + hull.half.y}}},
                                hull.center);
    return {apart.normal, apart.distance - hull.radius};
}

// The distance between convex shapes is a convex function of time, so Newton's method never steps
// past the first touch. On a flat side it needs one step.
std::optional<Touch> Obstacle::first_touch(const Hull& hull, Vec2 motion, float skin) const {
    constexpr int most_steps = 24;
    const float parallel = (std::abs(motion.x) + std::abs(motion.y)) * 1e-5F;
    float time = 0;
    for (int step = 0;; ++step) {
        const Separation apart = separation_from(hull.moved(motion * time));
        const float closing = dot(motion, apart.normal);
        if (!(closing > parallel)) return {};
        const float slack = apart.distance + skin;
        if (slack <= skin / 4 || step == most_steps)
            return Touch{time, -apart.normal, std::max(-apart.distance, 0.0F)};
        time += slack / closing;
        if (time >= 1) return {};
    }
}

std::optional<Touch> Obstacle::first_block(const Hull& hull, Vec2 motion, float skin) const {
    if (one_way && is_left_by(motion)) return {};
    const std::optional<Touch> touch = first_touch(hull, motion, skin);
    if (!touch || !one_way) return touch;
    // On a slope a round body lies lower than the corner of its bounds would.
    const bool above =
        outline.sloped() ? touch->depth <= skins_deep * skin : lies_below(hull, skin);
    return above && touch->normal.y < 0 ? touch : std::nullopt;
}

}  // namespace loam::collide
