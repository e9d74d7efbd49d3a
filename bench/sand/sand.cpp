#include "busy_world.hpp"

#include <loam/core/jobs.hpp>

namespace loam::bench {
namespace {

using namespace materials;

Result<Times> against_scalar() {
    usual::World usual;
    Sand world = copy_of(usual);
    const long grains = usual.grains();
    Times times = time_ticks([&] { usual.step(); }, [&] { world.step(); });
    if (usual.grains() != grains || grains_in(world) != grains) return fail("grains were lost");
    return times;
}

Result<Times> on_two_threads() {
    JobPool pool(2);
    Sand alone = copy_of({});
    Sand shared = alone;
    Times times = time_ticks([&] { alone.step(); }, [&] { shared.step(&pool); });
    if (alone.hash() != shared.hash()) return fail("the two worlds differ");
    return times;
}

/// Sky over rock, with lakes on top, and caves of lava and of water within.
Result<Sand> settled_land() {
    Sand world(SandOptions{});
    world.fill({{0, 1000}, {4096, 2072}}, stone);
    world.fill({{0, 960}, {4096, 40}}, earth);
    for (int x = 0; x < 4096; x += 512) {
        world.fill({{x + 100, 960}, {300, 40}}, air);
        world.fill({{x + 120, 1000}, {260, 120}}, water);
        for (int y = 1400; y < 3000; y += 400) {
            world.fill({{x + 60, y}, {380, 200}}, air);
            world.fill({{x + 60, y + 130}, {380, 70}}, y > 2000 ? lava : water);
        }
    }
    while (world.awake_chunks() > 0) {
        if (world.ticks() == 20'000) return fail("the world does not settle");
        world.step();
    }
    return world;
}

Result<Times> asleep() {
    Result<Sand> sleepy = settled_land();
    if (!sleepy) return fail(sleepy.error());
    const auto pour = [](Sand& world) {
        world.fill({{250, 900}, {3, 1}}, water);
        world.step();
    };
    for (int tick = 0; tick < 200; ++tick) pour(*sleepy);

    Sand restless = *sleepy;
    const auto wake_and_pour = [&] {
        restless.wake_all();
        pour(restless);
    };
    Times times = time_ticks(wake_and_pour, [&] { pour(*sleepy); });
    if (restless.hash() != sleepy->hash()) return fail("the two worlds differ");
    times.note = format_text("{} of 3072 chunks awake", sleepy->awake_chunks());
    return times;
}

const Comparison scalar("sand.vs_scalar", "a scalar step with simpler rules",
                        [] { return median_run(against_scalar); });
const Comparison sand_threads("sand.threads", "1 thread",
                              [] { return median_run(on_two_threads); });
const Comparison sleep("sand.asleep", "every chunk awake", asleep);

}  // namespace
}  // namespace loam::bench
