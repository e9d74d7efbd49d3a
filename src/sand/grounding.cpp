#include "grounding.hpp"

#include "cell_geometry.hpp"
#include "cell_view.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

std::optional<IVec2> nearest_air(const Sand& sand, IVec2 middle) {
    const IVec2 size = sand.bounds().size;
    for (int ring = 0; ring < std::max(size.x, size.y); ++ring)
        for (int step = 0; step <= 2 * ring; ++step) {
            const int along = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
            for (const IVec2 way : ways::all)
                if (const IVec2 cell = middle + way * ring + IVec2{way.y, way.x} * along;
                    sand.material_at(cell) == materials::air)
                    return cell;
        }
    return {};
}

}  // namespace

void release_bodies(Sand& sand) {
    OffGrid& off_grid = SandAccess::off_grid(sand);
    if (!std::exchange(off_grid.crumbles, false)) return;
    ChunkStore& store = SandAccess::store(sand);
    each_cell(sand.bounds(), [&](IVec2 cell) {
        if (!is_carried(*store.address(cell, Sand::flags_plane))) return;
        const SandCell found = sand.at(cell);
        sand.set({cell, {1, 1}},
                 std::array{found.material == materials::wall ? SandCell{} : found});
    });
    for (const CoveredCell& covered : off_grid.covered)
        if (covered.cell.material != materials::wall)
            sand.launch({Vec2(covered.place) + 0.5F, {}, covered.cell});
    off_grid.covered.clear();
    off_grid.disturbed.clear();
    off_grid.blasts.clear();
}

Result<Sand> with_all_in_the_grid(const Sand& sand) {
    Sand copy = sand;
    release_bodies(copy);
    for (const FlyingCell& flier : std::exchange(SandAccess::off_grid(copy).flying, {})) {
        const std::optional<IVec2> room = nearest_air(copy, IVec2(flier.position));
        if (!room) return fail("the world has no air left for its cells in flight");
        copy.set(*room, flier.cell);
    }
    return copy;
}

}  // namespace loam::detail
