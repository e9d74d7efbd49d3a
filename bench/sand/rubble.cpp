#include "busy_world.hpp"

#include <loam/core/trig.hpp>
#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam::bench {
namespace {

/// A running scene around a copy of some sand.
struct SandScene {
    SandScene(const Sand& start, bool has_rubble)
        : game({.scenes = {{"sand", [=](Scene& scene) {
                                scene.use(SandWorld{.size = {64, 64}});
                                if (has_rubble) scene.use(Rubble{});
                            }}}}) {
        require(game.start().has_value(), "the scene of sand does not start");
        cells() = start;
    }

    Sand& cells() { return game.world().resource<Sand>(); }
    void tick() { require(game.tick().has_value(), "a tick has failed"); }

    Simulation game;
};

/// Of about 400 cells, with bulges and dents.
Piece boulder(Random& random, MaterialId material) {
    constexpr int side = 32;
    Piece piece = Piece::box(IVec2(side), materials::air);
    const Vec2 phases{random.real(0, tau), random.real(0, tau)};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Vec2 offset = Vec2{x, y} + 0.5F - side / 2.0F;
            const float angle = atan2(offset.y, offset.x);
            if (length(offset) <
                11.2F + 2 * sin(2 * angle + phases.x) + 1.2F * sin(3 * angle + phases.y))
                piece.picture[{x, y}] = material;
        }
    return piece;
}

Result<Times> with_pieces() {
    Sand plain = copy_of({});
    SandScene scene(plain, /*has_rubble=*/true);
    // So that there are as many pieces at the end.
    const Result<> adopted =
        Materials::parse(
            R"({"version": 2, "materials": {"stone": {"shatters_at": 0}, "wood": {"shatters_at": 0}}})",
            "tough")
            .and_then([&](const Materials& tough) { return scene.cells().set_materials(tough); });
    if (!adopted) return fail(adopted.error());
    Random random(1);
    for (int index = 0; index < 300; ++index) {
        const IVec2 place{40 + index % 20 * 49, 40 + index / 20 * 56};
        paint_circle(scene.cells(), place, {materials::air, 11});
        scene.game.world().spawn(
            Transform{place}, boulder(random, index % 2 == 0 ? materials::stone : materials::wood),
            RigidBody{.velocity = {random.real(-60, 60), 0},
                      .angular_velocity = random.real(-6, 6)});
    }
    const long grains = grains_in(scene.cells());
    Times times = time_ticks([&] { plain.step(); }, [&] { scene.tick(); });
    if (grains_in(scene.cells()) != grains) return fail("grains were lost");
    int awake = 0;
    int cells = 0;
    for (const auto [piece, body] : scene.game.world().query<const Piece, const RigidBody>()) {
        awake += body.asleep ? 0 : 1;
        cells += piece.cells;
    }
    times.note = format_text("{} pieces awake at the end, with {} cells", awake, cells);
    return times;
}

Result<Times> with_nothing_loose() {
    const Sand start = copy_of({});
    SandScene plain(start, /*has_rubble=*/false);
    SandScene scene(start, /*has_rubble=*/true);
    Times times = time_ticks([&] { plain.tick(); }, [&] { scene.tick(); });
    if (plain.cells().cells().hash() != scene.cells().cells().hash())
        return fail("the two worlds differ");
    return times;
}

/// A stone tower of 48 rooms hangs from the top by one bar, which is cut.
Result<std::vector<double>> ticks_of_a_collapse() {
    Sand start = copy_of({});
    start.fill({{400, 40}, {245, 245}}, materials::stone);
    for (int room = 0; room < 48; ++room)
        start.fill({{405 + room % 6 * 40, 45 + room / 6 * 30}, {34, 24}}, materials::air);
    start.fill({{440, 0}, {4, 40}}, materials::stone);
    SandScene scene(start, /*has_rubble=*/true);
    for (int tick = 0; tick < 10; ++tick) scene.tick();
    scene.cells().fill({{440, 20}, {4, 4}}, materials::air);

    std::vector<double> times;
    int largest = 0;
    std::size_t most = 0;
    for (int tick = 0; tick < 240; ++tick) {
        times.push_back(milliseconds_of([&] { scene.tick(); }));
        const auto pieces = scene.game.world().query<const Piece>();
        for (const Piece& piece : pieces) largest = std::max(largest, piece.cells);
        most = std::max(most, pieces.count());
    }
    if (largest < 20'000 || most < 2) return fail("the tower has not fallen and broken");
    return times;
}

// Each run does the same work in the same tick, so the least of its times has no hiccup in it.
Result<Times> collapse() {
    std::vector<double> least(240, std::numeric_limits<double>::max());
    for (int run = 0; run < 3; ++run) {
        const Result<std::vector<double>> times = ticks_of_a_collapse();
        if (!times) return fail(times.error());
        std::ranges::transform(least, *times, least.begin(), std::ranges::min);
    }
    Sand busy = copy_of({});
    return Times{time_ticks([&] { busy.step(); }, [] {}).baseline, std::ranges::max(least)};
}

Result<Times> digging() {
    Sand mountain(SandOptions{});
    mountain.fill(mountain.bounds(), materials::stone);
    mountain.step();
    SandScene plain(mountain, /*has_rubble=*/false);
    SandScene scene(mountain, /*has_rubble=*/true);
    const auto dig_on = [](SandScene& each) {
        dig(each.cells(), {1000 + each.game.ticks(), 1000}, {.radius = 6, .strength = 255});
        each.tick();
    };
    return time_ticks([&] { dig_on(plain); }, [&] { dig_on(scene); });
}

const Comparison rubble("sand.rubble", "the same tick without pieces",
                        [] { return median_run(with_pieces); });
const Comparison rubble_idle("sand.rubble_idle", "the same tick without the module",
                             [] { return median_run(with_nothing_loose); });
const Comparison rubble_collapse("sand.rubble_collapse",
                                 "an ordinary busy tick, against the longest", collapse);
const Comparison rubble_digging("sand.rubble_digging", "the same tick without the module", digging);

}  // namespace
}  // namespace loam::bench
