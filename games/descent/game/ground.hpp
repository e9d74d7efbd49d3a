#pragma once

// Lines and ways across a floor.

#include "game/state.hpp"

#include <loam/path/flow_field.hpp>

namespace descent {

[[nodiscard]] inline Vec2 middle_of(IVec2 cell) {
    return Vec2(cell) + 0.5F;
}

[[nodiscard]] inline loam::Terrain terrain_at(const loam::Floor& floor, Vec2 point) {
    const IVec2 cell = loam::cell_at(point);
    return floor.cells.contains(cell) ? floor.cells[cell] : loam::Terrain::rock;
}

/// The floor as feet and eyes know it.
[[nodiscard]] inline auto solids_of(const loam::Floor& floor) {
    return loam::SolidsFrom(
        {.size = floor.cells.size()},
        [&floor](IVec2 cell) { return loam::solid_cell(floor.cells[cell]); }, true);
}

/// Solid props give cover, and pits do not.
[[nodiscard]] constexpr bool stops_shots(loam::Terrain terrain) {
    return !loam::is_walkable(terrain) && terrain != loam::Terrain::pit;
}

[[nodiscard]] bool can_shoot(const loam::Floor& floor, Vec2 from, Vec2 to);
/// Whether a body could go there in a straight line.
[[nodiscard]] bool can_walk(const loam::Floor& floor, Vec2 from, Vec2 to);
/// How far a point gets in that direction before feet would be stopped, up to `most`.
[[nodiscard]] float room_ahead(const loam::Floor& floor, Vec2 from, Vec2 direction, float most);

/// The way from anywhere to the nearest of some goals. It searches again only when they or the
/// floor have changed, and answers alike whatever it knew before, so it needs no saving.
class Route {
public:
    void lead_to(std::span<const IVec2> goals, const loam::Floor& floor);

    /// In cells. Infinite if there is no way.
    [[nodiscard]] float distance(Vec2 from) const { return field_.distance(loam::cell_at(from)); }
    /// Of length 1, or zero if there is no way, and in the middle of a goal.
    [[nodiscard]] Vec2 heading(Vec2 from, const loam::Floor& floor) const;

private:
    loam::Grid<loam::Terrain> cells_;
    std::vector<IVec2> goals_;
    loam::PathGrid grid_;
    loam::FlowField field_;
};

/// A resource.
struct Routes {
    static constexpr bool transient = true;

    Route to_squad;
    Route to_leader;
};

}  // namespace descent
