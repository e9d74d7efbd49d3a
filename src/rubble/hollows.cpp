#include "hollows.hpp"

#include "clump.hpp"
#include "sand/cell_geometry.hpp"

#include <algorithm>

namespace loam::rubble {

void HollowFinder::find(std::span<const CellRun> runs, std::vector<CellRun>& hollows) {
    constexpr int largest_piece = 128 * 128;
    hollows.clear();
    area_ = bounds_of(runs);
    if (std::ssize(runs) <= area_.size.y || area_.size.x * area_.size.y > largest_piece) return;
    spots_.assign(static_cast<std::size_t>(area_.size.x) * area_.size.y, Spot::unseen);
    each_cell_of(runs, [&](IVec2 cell) { spot_at(cell) = Spot::taken; });
    detail::each_cell(area_, [&](IVec2 cell) {
        if (spot_at(cell) == Spot::unseen && fill(cell))
            for (const IVec2 inside : filled_) spot_at(inside) = Spot::hollow;
        if (spot_at(cell) == Spot::hollow) append(hollows, cell);
    });
}

bool HollowFinder::fill(IVec2 seed) {
    constexpr std::size_t largest_vessel = 2000;
    bool is_closed = true;
    filled_.assign(1, seed);
    spot_at(seed) = Spot::taken;
    for (std::size_t next = 0; next < filled_.size(); ++next)  // NOLINT(modernize-loop-convert)
        for (const IVec2 way : detail::ways::all) {
            const IVec2 cell = filled_[next] + way;
            is_closed = is_closed && area_.contains(cell);
            if (area_.contains(cell) && std::exchange(spot_at(cell), Spot::taken) == Spot::unseen)
                filled_.push_back(cell);
        }
    return is_closed && filled_.size() <= largest_vessel;
}

}  // namespace loam::rubble
