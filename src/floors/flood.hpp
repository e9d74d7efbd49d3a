#pragma once

#include <loam/core/grid.hpp>

#include <array>

namespace loam::detail {

inline constexpr std::array<IVec2, 4> four_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr int unreached = -1;

/// Row by row.
template <class Visit>
void each_cell_of(IRect area, const Visit& visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

/// Spreads from `cells` without diagonal steps, and returns all that it reached, the nearest first.
/// `enter(cell, from)` says whether to go on there, and must say so only once for a cell.
template <class Enter>
std::vector<IVec2> flood(IVec2 size, std::vector<IVec2> cells, const Enter& enter) {
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const IVec2 from = cells[next];
        for (const IVec2 side : four_sides)
            if (IRect{{}, size}.contains(from + side) && enter(from + side, from))
                cells.push_back(from + side);
    }
    return cells;
}

/// The steps from the nearest source through cells that are `open`, or `unreached`.
template <class Open>
Grid<int> steps_from(IVec2 size, std::vector<IVec2> sources, const Open& open) {
    Grid<int> steps(size, unreached);
    for (const IVec2 source : sources) steps[source] = 0;
    flood(size, std::move(sources), [&](IVec2 cell, IVec2 from) {
        if (steps[cell] != unreached || !open(cell)) return false;
        steps[cell] = steps[from] + 1;
        return true;
    });
    return steps;
}

}  // namespace loam::detail
