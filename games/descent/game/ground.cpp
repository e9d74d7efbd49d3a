#include "game/ground.hpp"

#include "game/systems.hpp"

#include <loam/collide/hull.hpp>

namespace descent {

using namespace loam;

namespace {

void follow_squad(Query<const Transform, With<Hero>, Without<Fallen>> heroes,
                  Single<const Transform, With<Led>> leader, const Floor& floor, Routes& routes) {
    std::array<IVec2, Blueprints::most_heroes> cells{};
    std::size_t count = 0;
    for (const Transform& hero : heroes) cells.at(count++) = cell_at(hero.position);
    routes.to_squad.lead_to(std::span(cells).first(count), floor);
    routes.to_leader.lead_to(std::array{cell_at(leader->position)}, floor);
}

}  // namespace

bool can_shoot(const Floor& floor, Vec2 from, Vec2 to) {
    const SolidsFrom cover({.size = floor.cells.size()}, [&](IVec2 cell) {
        return stops_shots(floor.cells[cell]) ? SolidCell::wall() : SolidCell{};
    });
    return !cast_ray(cover, Ray::between(from, to));
}

bool can_walk(const Floor& floor, Vec2 from, Vec2 to) {
    // Narrower than any body, since round ones glide past what they only graze.
    constexpr float half_width = 0.09F;
    const Vec2 ahead = normalized(to - from) * half_width;
    const Vec2 aside{-ahead.y, ahead.x};
    const auto solids = solids_of(floor);
    return !cast_ray(solids, Ray::between(from + aside, to + aside)) &&
           !cast_ray(solids, Ray::between(from - aside, to - aside));
}

float room_ahead(const Floor& floor, Vec2 from, Vec2 direction, float most) {
    const std::optional<RayHit> hit = cast_ray(solids_of(floor), Ray{from, direction, most});
    return hit ? hit->distance : most;
}

void Route::lead_to(std::span<const IVec2> goals, const Floor& floor) {
    if (cells_ != floor.cells) {
        cells_ = floor.cells;
        if (grid_.size() == cells_.size())
            grid_.update(solids_of(floor), {{}, cells_.size()});
        else
            grid_ = PathGrid(solids_of(floor));
    } else if (std::ranges::equal(goals, goals_)) {
        return;
    }
    goals_.assign(goals.begin(), goals.end());
    field_.compute(grid_, goals);
}

Vec2 Route::heading(Vec2 from, const Floor& floor) const {
    const IVec2 here = cell_at(from);
    if (!field_.reaches(here)) return {};
    const IVec2 next = here + field_.direction(here);
    // Making for the cell after the next, where it can, takes the zigzag out of the way.
    const Vec2 beyond = middle_of(next + field_.direction(next));
    const Vec2 gap = (can_walk(floor, from, beyond) ? beyond : middle_of(next)) - from;
    return length(gap) > 0.15F ? normalized(gap) : Vec2{};
}

void add_routes(Scene& scene) {
    scene.insert_resource(Routes{});
    scene.add_system<follow_squad>();
}

}  // namespace descent
