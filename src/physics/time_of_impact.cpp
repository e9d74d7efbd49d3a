// Conservative advancement: go as far as the gap allows at the fastest rate at which it can close,
// and measure again.

#include "time_of_impact.hpp"

namespace loam::physics {
namespace {

/// The most that turning moves a corner. The radius does not count, since a circle that turns
/// stays where it is.
float swing_of(const Convex& shape, const Passage& way) {
    if (way.turn == 0) return 0;
    float farthest = 0;
    for (const Vec2 corner : corners_of(shape))
        farthest = std::max(farthest, distance(corner, way.pivot));
    return farthest * std::abs(way.turn);
}

}  // namespace

Isometry Passage::at(float time) const {
    if (turn == 0 || time == 0) return {start.position + shift * time, start.heading};
    const Isometry turned{{}, start.turn(heading_of(turn * time))};
    return {start.apply(pivot) + shift * time - turned.turn(pivot), turned.heading};
}

std::optional<Impact> time_of_impact(const Convex& first, const Passage& first_way,
                                     const Convex& second, const Passage& second_way, float target,
                                     float tolerance) {
    constexpr int most_rounds = 40;
    const float swing = swing_of(first, first_way) + swing_of(second, second_way);
    Impact impact;
    for (int round = 0;; ++round) {
        impact.manifold = closest(transformed(first, first_way.at(impact.time)),
                                  transformed(second, second_way.at(impact.time)));
        const float gap = impact.manifold.deepest().separation - target;
        if (gap <= tolerance || round == most_rounds) return impact;
        const float closing =
            dot(first_way.shift - second_way.shift, impact.manifold.normal) + swing;
        if (!(closing > 0)) return {};
        impact.time += gap / closing;
        if (!(impact.time <= 1)) return {};
    }
}

}  // namespace loam::physics
