// The physics module against itself.

#include "loam_world.hpp"

#include <algorithm>

namespace loam::bench::bodies {
namespace {

Result<Times> measure_threads(const ScenePlan& plan) {
    LoamWorld one(plan);
    LoamWorld two(plan, 2);
    Times times = time_steps(plan.steps, [&] { one.step(); }, [&] { two.step(); });
    if (one.game.hash() != two.game.hash()) return fail("the two sides have different hashes");
    return times;
}

std::size_t count_awake(const LoamWorld& world) {
    std::size_t count = 0;
    for (const RigidBody& body : world.game.world().query<const RigidBody>())
        count += body.kind == BodyKind::dynamic && !body.asleep ? 1 : 0;
    return count;
}

Result<Times> measure_sleep() {
    constexpr int rollers = 10;
    ScenePlan plan = many_pyramids(26, 14);
    plan.bodies.push_back({{0, 20.5F}, {{{}, {200, 0.5F}}}, BodyKind::fixed});
    for (int roller = 0; roller < rollers; ++roller)
        plan.bodies.push_back({.position = {roller * 3, 19.5F},
                               .hulls = {Hull::circle({}, 0.5F)},
                               .angular_velocity = 20});
    LoamWorld awake(plan);
    plan.sleep = true;
    LoamWorld asleep(plan);
    for (int step = 0; step < 120; ++step) asleep.step();
    Times times = time_steps(100, [&] { awake.step(); }, [&] { asleep.step(); });
    if (count_awake(asleep) != rollers) return fail("{} bodies are awake", count_awake(asleep));
    times.note = format_text("{} bodies", count_awake(awake));
    return times;
}

Result<Times> measure_tenfold() {
    LoamWorld small(many_pyramids(20, 2));
    LoamWorld large(many_pyramids(20, 20));
    Times times = time_steps(100, [&] { small.step(); }, [&] { large.step(); });
    times.baseline *= 10;
    return times;
}

const Comparison threads("physics.threads", "one thread",
                         [] { return measure_threads(large_pyramid()); });
const Comparison threads_many("physics.threads_many", "one thread",
                              [] { return measure_threads(many_pyramids(20, 20)); });
const Comparison asleep("physics.asleep", "all of them awake", measure_sleep);
const Comparison tenfold("physics.tenfold", "ten times a tenth of the bodies", measure_tenfold);

}  // namespace
}  // namespace loam::bench::bodies
