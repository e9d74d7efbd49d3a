#pragma once

// How a SpatialHash finds cells.
//
// A cell's bucket is `row * row_step + column`, wrapped. So cells side by side have buckets side by
// side, and a row of any width is one run of entries. The step is the golden section of the table,
// which spreads the rows of any area evenly, wherever it lies and whatever its proportions.

#include <loam/collide/spatial_hash.hpp>

#include <algorithm>
#include <cmath>

namespace loam {

namespace collide {

/// Bounds count as this much larger, so that no rounding hides what the exact test would find.
inline constexpr float bounds_slack = 1.0001F;

/// Without a branch, because half of all neighbours pass and half do not.
inline bool bounds_touch(Vec2 center, Vec2 reach, Vec2 other_center, Vec2 other_reach) {
    return std::max(std::abs(center.x - other_center.x) - (reach.x + other_reach.x),
                    std::abs(center.y - other_center.y) - (reach.y + other_reach.y)) <= 0;
}

/// A loop that jumps about in a large array asks for its memory this many turns early.
inline constexpr std::size_t lookahead = 16;

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

}  // namespace collide

inline std::uint32_t SpatialHash::Level::cell_of(double coordinate) const {
    // All that is further out than this shares the outermost cells.
    constexpr double far = 1 << 29;
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(
        std::min(std::max(coordinate * cells_per_unit, -far), far) + far));
}

inline std::span<const SpatialHash::Entry> SpatialHash::entries_of(const Level& level) const {
    return std::span(entries_).subspan(starts_[level.first_bucket], level.count);
}

template <class Visit>
bool SpatialHash::search(const Level& level, Vec2 center, Vec2 reach, const Visit& visit) const {
    reach *= collide::bounds_slack;
    const double margin = 0.5 / level.cells_per_unit;
    const std::uint32_t left = level.cell_of(double{center.x} - reach.x - margin);
    const std::uint32_t top = level.cell_of(double{center.y} - reach.y - margin);
    const std::uint32_t columns = level.cell_of(double{center.x} + reach.x + margin) - left + 1;
    const std::uint32_t rows = level.cell_of(double{center.y} + reach.y + margin) - top + 1;

    if (std::uint64_t{columns} * rows > level.count) {
        for (const Entry& entry : entries_of(level))
            if (collide::bounds_touch(center, reach, entry.center, entry.reach)) visit(entry.id);
        return true;
    }

    const std::uint32_t* const starts = &starts_[level.first_bucket];
    for (std::uint32_t row = top; row < top + rows; ++row) {
        const auto visit_buckets = [&](std::uint32_t first, std::uint32_t end) {
            for (std::uint32_t index = starts[first]; index < starts[end]; ++index) {
                const Entry& entry = entries_[index];
                // Another row of the area may share these buckets.
                if (collide::bounds_touch(center, reach, entry.center, entry.reach) &&
                    level.cell_of(entry.center.y) == row)
                    visit(entry.id);
            }
        };
        const std::uint32_t first = level.bucket_of(left, row);
        visit_buckets(first, std::min(first + columns, level.buckets));
        if (first + columns > level.buckets) visit_buckets(0, first + columns - level.buckets);
    }
    return false;
}

}  // namespace loam
