#include <loam/core/assert.hpp>
#include <loam/tiles/tile_set.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace loam {
namespace {

/// Whole numbers, so that frames of a tenth of a second change at exactly every sixth step.
std::int64_t microseconds(double seconds) {
    return seconds > 0 ? std::llround(std::min(seconds, 1e9) * 1e6) : 0;
}

}  // namespace

TileId TileSet::add(TileInfo tile) {
    require(tiles.size() <= std::numeric_limits<TileId>::max(), "a TileSet holds 65,535 tiles");
    if (tiles.empty()) tiles.emplace_back();
    tiles.push_back(std::move(tile));
    return static_cast<TileId>(tiles.size() - 1);
}

TileId TileSet::add_sheet(const TileInfo& model, IVec2 count, int spacing) {
    const auto first = static_cast<TileId>(std::max<std::size_t>(tiles.size(), 1));
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x)
            tiles[add(model)].region.position += IVec2{x, y} * (model.region.size + spacing);
    return first;
}

TileId TileSet::shown(TileId id, double seconds) const {
    const TileInfo* const tile = find(id);
    if (tile == nullptr || tile->animation.empty()) return id;

    std::int64_t period = 0;
    for (const TileFrame& frame : tile->animation) period += microseconds(frame.seconds);
    std::int64_t left = period > 0 ? microseconds(seconds) % period : 0;
    for (const TileFrame& frame : tile->animation) {
        left -= microseconds(frame.seconds);
        if (left < 0) return frame.tile;
    }
    return tile->animation.front().tile;
}

}  // namespace loam
