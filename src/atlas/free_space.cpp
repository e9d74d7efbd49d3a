#include "free_space.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

bool encloses(IRect outer, IRect inner) {
    return outer.position.x <= inner.position.x && outer.position.y <= inner.position.y &&
           outer.end().x >= inner.end().x && outer.end().y >= inner.end().y;
}

/// The largest part of `gap` on each of the four sides of `area`.
void add_pieces_around(IRect area, IRect gap, std::vector<IRect>& pieces) {
    for (const int axis : {0, 1}) {
        IRect before = gap;
        before.size[axis] = area.position[axis] - gap.position[axis];
        IRect after = gap;
        after.position[axis] = area.end()[axis];
        after.size[axis] = gap.end()[axis] - area.end()[axis];
        for (const IRect& piece : {before, after})
            if (!piece.empty()) pieces.push_back(piece);
    }
}

}  // namespace

std::optional<IVec2> FreeSpace::take(IVec2 size) {
    std::optional<IVec2> best;
    for (const auto& [place, room] : gaps_)
        if (room.x >= size.x && room.y >= size.y &&
            (!best || std::pair(place.y, place.x) < std::pair(best->y, best->x)))
            best = place;
    if (best) occupy({*best, size});
    return best;
}

void FreeSpace::occupy(IRect area) {
    pieces_.clear();
    for (const IRect& gap : gaps_)
        if (gap.overlaps(area)) add_pieces_around(area, gap, pieces_);
    std::erase_if(gaps_, [&](IRect gap) { return gap.overlaps(area); });

    // An untouched gap is still maximal, so only the pieces can be redundant.
    for (auto piece = pieces_.begin(); piece != pieces_.end(); ++piece) {
        const auto covers = [&](IRect other) { return encloses(other, *piece); };
        if (std::none_of(piece + 1, pieces_.end(), covers) && std::ranges::none_of(gaps_, covers))
            gaps_.push_back(*piece);
    }
}

}  // namespace loam::detail
