#pragma once

// Rectangles, discs and lines as cells.

#include <loam/core/math.hpp>

#include <array>
#include <cmath>
#include <cstdint>

namespace loam::detail {

namespace ways {
inline constexpr IVec2 up{0, -1};
inline constexpr IVec2 down{0, 1};
inline constexpr IVec2 left{-1, 0};
inline constexpr IVec2 right{1, 0};
inline constexpr std::array all{up, left, right, down};
}  // namespace ways

/// From the top left, row by row.
template <class Visit>
void each_cell(IRect area, const Visit& visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

/// The smallest area around both. An empty one counts for nothing.
[[nodiscard]] inline IRect joined(IRect a, IRect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return IRect::from_corners(glm::min(a.position, b.position), glm::max(a.end(), b.end()));
}

/// How far a disc reaches to either side, `row` rows from its middle.
[[nodiscard]] inline int disc_reach(int radius, int row) {
    // The extra half cell rounds off the single cells that would stick out at the four poles.
    const double rim = radius + 0.5;
    return static_cast<int>(std::sqrt(rim * rim - static_cast<double>(row) * row));
}

template <class Visit>
void each_in_disc(IVec2 center, int radius, IRect within, const Visit& visit) {
    const IRect box = IRect{center, {1, 1}}.grown(radius).intersection(within);
    for (int y = box.position.y; y < box.end().y; ++y) {
        const int reach = disc_reach(radius, y - center.y);
        each_cell(IRect{{center.x - reach, y}, {2 * reach + 1, 1}}.intersection(within), visit);
    }
}

/// Calls `step` with ways that add up to `offset`, and keep near the straight line.
template <class Step>
void each_step(IVec2 offset, const Step& step) {
    const IVec2 length = glm::abs(offset);
    for (IVec2 gone{}; gone != length;) {
        const bool across =
            (2 * std::int64_t{gone.x} + 1) * length.y < (2 * std::int64_t{gone.y} + 1) * length.x;
        const IVec2 axis = across ? ways::right : ways::down;
        gone += axis;
        step(axis * glm::sign(offset));
    }
}

}  // namespace loam::detail
