#include "intake.hpp"

#include "clump.hpp"
#include "imprinter.hpp"
#include "physics/signature.hpp"
#include "piece_shaper.hpp"
#include "sand/cell_geometry.hpp"
#include "sand/grounding.hpp"

#include <loam/core/log.hpp>

namespace loam::rubble {
namespace {

std::string flaw_of(const Grid<MaterialId>& picture, const Materials& materials) {
    const IVec2 size = picture.size();
    if (std::max(size.x, size.y) > Rubble::widest_piece || std::min(size.x, size.y) < 0 ||
        std::ssize(picture.cells()) != std::int64_t{size.x} * size.y)
        return format_text("its picture is {}x{}; expected at most {} cells a side", size.x, size.y,
                           Rubble::widest_piece);
    for (const MaterialId id : picture.cells())
        if (!materials.has(id))
            return format_text("the world has no material {}; get ids from its materials()",
                               detail::byte_of(id));
    return {};
}

}  // namespace

Imprint imprint_of_picture(const RubbleTick& tick, Entity piece) {
    const Grid<MaterialId> picture = std::exchange(tick.world.get<Piece>(piece).picture, {});
    const Transform& transform = tick.world.get<const Transform>(piece);
    const Materials& materials = tick.sand.materials();
    Imprint imprint;
    std::string flaw = flaw_of(picture, materials);
    const IVec2 size = flaw.empty() ? picture.size() : IVec2{};
    detail::each_cell({-size / 2, size}, [&](IVec2 local) {
        const Vec2 place = transform.position + rotated(center_of(local), transform.rotation);
        SandCell cell = tick.sand.fresh(picture[local + size / 2], cell_at(place));
        if (materials[cell.material].motion != Motion::fixed)
            return tick.sand.material_at(cell_at(place)) == materials::air
                       ? tick.sand.set(cell_at(place), cell)
                       : tick.sand.launch({place, {}, cell});
        mark_for_piece(materials, cell, cell_at(transform.position) + local);
        append(imprint.runs, local);
        imprint.kept.push_back(cell);
    });
    if (flaw.empty() && imprint.runs.empty()) flaw = "its picture has no cell of a fixed material";
    if (!flaw.empty()) log_error("the Piece of entity {}: {}; it is destroyed", piece.index, flaw);
    return imprint;
}

std::uint64_t shapes_of(const physics::BodyTable& table, const physics::BodyRecord& body) {
    return body.rigid.heeds_grids ? table.details_of(body).shapes : 0;
}

void trace_runs(const physics::BodyTable& table, const physics::BodyRecord& body,
                std::vector<CellRun>& runs) {
    runs.clear();
    if (!body.rigid.heeds_grids) return;
    std::vector<Convex> shapes;
    physics::Aabb bounds{Vec2(any_distance), Vec2(-any_distance)};
    table.each_fixture(body, [&](physics::FixtureId id, const physics::Fixture& fixture) {
        if (fixture.trigger || fixture.form == physics::FixtureForm::segment) return;
        shapes.push_back(physics::transformed(table.shapes[id].convex, fixture.local));
        bounds = bounds.joined(physics::bounds_of(shapes.back()));
    });
    const Vec2 reach(Rubble::widest_piece - 1);
    if (shapes.empty() || !physics::Aabb{-reach, reach}.contains(bounds)) return;
    // A little less than all, so that no gap shows between a sprite and the water around it.
    constexpr float inset = 0.25F;
    detail::each_cell(IRect::from_corners(cell_at(bounds.low), cell_at(bounds.high) + 1),
                      [&](IVec2 cell) {
                          const Convex point = Convex::of(Hull::point(center_of(cell)));
                          if (std::ranges::any_of(shapes, [&](const Convex& shape) {
                                  return separation(shape, point).distance <= -inset;
                              }))
                              append(runs, cell);
                      });
}

bool is_a_wheel(const physics::BodyTable& table, const physics::BodyRecord& body) {
    bool is_round = true;
    table.each_fixture(body, [&](physics::FixtureId id, const physics::Fixture& fixture) {
        const Convex& shape = table.shapes[id].convex;
        is_round = is_round && shape.count == 1 && fixture.local.apply(shape.corners[0]) == Vec2{};
    });
    return is_round;
}

void withdraw(Sand& sand, Entity body, Imprint& imprint) {
    if (!imprint.placement || !SandAccess::off_grid(sand).crumbles || !imprint.flaw().empty())
        return;
    imprint.kept.resize(count_of(imprint.runs));
    Imprinter own;
    own.lift(sand, body, imprint, imprint.kept);
    own.finish(SandAccess::off_grid(sand));
    imprint.placement.reset();
}

void adopt_sand(World& world, Sand& sand) {
    auto& state = world.resource<RubbleState>();
    const bool is_older = sand.ticks() < std::exchange(state.sand_ticks, sand.ticks());
    detail::OffGrid& off_grid = SandAccess::off_grid(sand);
    if (off_grid.crumbles && off_grid.adoption == state.adoption && !is_older) return;
    for (auto [entity, imprint] : world.query<Entity, Imprint>())
        if (std::exchange(imprint.placement, {}) && world.has<Piece>(entity)) world.destroy(entity);
    detail::release_bodies(sand);
    off_grid.crumbles = true;
    off_grid.adoption = state.adoption =
        physics::Signature()
            .add(state.adoption, std::uint64_t{world.resource<Time>().tick})
            .value();
    sand.wake_all();
}

}  // namespace loam::rubble
