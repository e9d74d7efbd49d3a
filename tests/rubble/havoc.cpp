#include "havoc.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_tools.hpp>

namespace loam::test {
namespace {

constexpr IVec2 havoc_size{260, 150};
constexpr std::array solids{materials::stone, materials::wood, materials::glass};

void build_ruins(World& world, Sand& cells, Random& random, HavocTally& tally) {
    cells.fill({{0, 115}, {140, 35}}, materials::water);
    cells.fill({{150, 125}, {110, 25}}, materials::sand);
    cells.fill({{140, 105}, {10, 45}}, materials::stone);
    for (int beam = 0; beam < 22; ++beam) {
        const IVec2 from = random.point_in({{0, 0}, {havoc_size.x, 70}});
        const IVec2 way = random.point_in({{-30, -30}, {60, 60}});
        paint_line(cells, from, from + way, {random.pick(solids), random.integer(0, 4)});
    }
    for (const float x : {170.0F, 230.0F})
        world.spawn(Transform{{x, 115}}, SandBody{}, SandWalker{});
    for (std::size_t id = 0; id < cells.materials().all().size(); ++id)
        tally.cells.push_back(static_cast<std::int64_t>(cells.count(static_cast<MaterialId>(id))));
}

void wreak_havoc(World& world, Sand& cells, Random& random, HavocTally& tally) {
    tally.flights += static_cast<int>(cells.flying().size());
    if (!tally.meddles) return;
    const IVec2 place = random.point_in({{}, havoc_size});
    const auto lose = [&](const SandHaul& haul) {
        for (std::size_t id = 0; id < tally.cells.size(); ++id) tally.cells[id] -= haul.counts[id];
    };
    const int what = random.integer(0, 59);
    if (what < 12) {
        lose(dig(cells, place, {.radius = random.integer(0, 6), .strength = 200}));
    } else if (what == 12) {
        const MaterialId material = random.pick(solids);
        const IVec2 size = random.point_in({{1, 1}, {30, 16}});
        world.spawn(Transform{place, random.real(-4, 4)}, Piece::box(size, material),
                    RigidBody{.velocity = {random.real(-300, 300), 0}, .angular_velocity = 4});
        tally.cells[static_cast<std::size_t>(material)] += std::int64_t{size.x} * size.y;
    } else if (what == 13 && world.query<With<RigidBody>, Without<Piece>>().count() < 5) {
        world.spawn(Transform{place}, Collider{.size = {14, 10}, .radius = random.real(0, 5)},
                    RigidBody{});
    } else if (what == 14) {
        world.send(Explosion{place, 50, 250, all_layers, /*shielded=*/true});
    } else if (what < 20) {
        for (SandWalker& walker : world.query<SandWalker>())
            walker.intent = {{random.real(-1, 1), 0}, random.chance(0.3F)};
    }
}

void count_events(EventReader<PieceFormed> formed, EventReader<PieceShattered> shattered,
                  HavocTally& tally) {
    for ([[maybe_unused]] const PieceFormed event : formed) ++tally.formed;
    for ([[maybe_unused]] const PieceShattered event : shattered) ++tally.shattered;
}

}  // namespace

void add_havoc(Scene& scene) {
    scene.use(SandWorld{.size = havoc_size});
    scene.use(Rubble{.settle_time = 0.5F});
    scene.insert_resource(HavocTally{});
    scene.add_system<build_ruins>().named("build_ruins").in(Stage::startup);
    // After the module's own systems, so that what it disturbs waits in the state for a tick.
    scene.add_system<wreak_havoc>().named("wreak_havoc").in(Stage::cleanup);
    scene.add_system<count_events>().named("count_events");
}

}  // namespace loam::test
