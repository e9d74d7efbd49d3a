// Systems that visit many entities.

#include "common.hpp"

#include <loam/core/jobs.hpp>
#include <loam/core/trig.hpp>

#include <entt/entity/registry.hpp>

namespace loam::bench {
namespace {

constexpr float dt = 1.0F / ticks_per_second;

double timed_step(Schedule& schedule) {
    return milliseconds_of([&] { require(schedule.step().has_value(), "the step failed"); });
}

void spawn_movers(World& world, std::size_t count) {
    Random random(1);
    world.spawn_many<Position, Velocity>(count, [&](std::size_t, Position&, Velocity& velocity) {
        velocity.value = random.direction();
    });
}

void move(Query<Position, const Velocity> movers) {
    for (auto [position, velocity] : movers) position.value += velocity.value * dt;
}

Result<Times> iterate(std::size_t count, int rounds) {
    World world;
    spawn_movers(world, count);
    Schedule schedule(world);
    schedule.add_system<move>();
    if (const Result<> started = schedule.start(); !started) return fail(started.error());

    std::vector<Position> positions(count);
    std::vector<Velocity> velocities;
    for (const Velocity& velocity : world.query<const Velocity>()) velocities.push_back(velocity);
    const auto move_arrays = [&] {
        for (std::size_t i = 0; i < count; ++i) positions[i].value += velocities[i].value * dt;
    };

    const Times times = interleave(
        5 * rounds, [&] { return milliseconds_of(move_arrays); },
        [&] { return timed_step(schedule); });
    bool same = true;
    const Position* expected = positions.data();
    for (const Position& position : world.query<const Position>())
        same = same && position.value == (expected++)->value;
    return if_same(same, times);
}

// Five components, each on half of the entities at random, make the 32 combinations.
template <int Number>
struct Part {
    float value = Number + 1;
};
using A = Part<0>;
using B = Part<1>;
using C = Part<2>;
using D = Part<3>;
using E = Part<4>;

// The work of the four queries, for both sides.
constexpr auto first = [](A& a, const B& b) { a.value += b.value * dt; };
constexpr auto second = [](C& c, const B& b) { c.value -= b.value * dt; };
constexpr auto third = [](D& d, const A& a, const C& c) { d.value += (a.value - c.value) * dt; };
constexpr auto fourth = [](E& e, const B& b, const D& d) { e.value += (b.value + d.value) * dt; };

Result<Times> overlap(std::size_t count, int rounds) {
    World world;
    Schedule schedule(world);
    schedule.add_system("first", [](Query<A, const B> query) { query.each(first); });
    schedule.add_system("second", [](Query<C, const B> query) { query.each(second); });
    schedule.add_system("third", [](Query<D, const A, const C> query) { query.each(third); });
    schedule.add_system("fourth", [](Query<E, const B, const D> query) { query.each(fourth); });
    if (const Result<> started = schedule.start(); !started) return fail(started.error());

    // A component can have one owner only, so these groups own all that they can.
    entt::registry registry;
    const auto group_1 = registry.group<A, B>();
    const auto group_2 = registry.group<C>(entt::get<B>);
    const auto group_3 = registry.group<D>(entt::get<A, C>);
    const auto group_4 = registry.group<E>(entt::get<B, D>);

    Random random(1);
    std::vector<std::pair<Entity, entt::entity>> twins(count);
    for (auto& twin : twins) {
        twin = {world.spawn(), registry.create()};
        const auto maybe_add = [&]<class Component>(Component component) {
            if (!random.chance(0.5F)) return;
            world.add(twin.first, component);
            registry.emplace<Component>(twin.second, component);
        };
        std::apply([&](auto... components) { (maybe_add(components), ...); },
                   std::tuple<A, B, C, D, E>{});
    }

    const auto run_groups = [&] {
        group_1.each(first);
        group_2.each(second);
        group_3.each(third);
        group_4.each(fourth);
    };
    const Times times = interleave(
        3 * rounds, [&] { return milliseconds_of(run_groups); },
        [&] { return timed_step(schedule); });
    // E is computed from all the others.
    const bool same = std::ranges::all_of(twins, [&](const auto& twin) {
        return !world.has<E>(twin.first) ||
               world.get<E>(twin.first).value == registry.get<E>(twin.second).value;
    });
    return if_same(same, times);
}

void swirl(Each<Position, const Velocity> mover) {
    auto [position, velocity] = *mover;
    for (int i = 0; i < 4; ++i) position.value += rotated(velocity.value, position.value.x) * dt;
}

Result<Times> threads(std::size_t count, int rounds) {
    struct Side {
        JobPool jobs;
        World world;
        Schedule schedule{world, {.jobs = &jobs}};

        Side(int thread_count, std::size_t entities) : jobs(thread_count) {
            spawn_movers(world, entities);
            schedule.add_system<swirl>().parallel();
            require(schedule.start().has_value(), "the schedule did not start");
        }
    };
    Side one(1, count);
    Side two(2, count);
    const Times times = interleave(
        rounds / 2, [&] { return timed_step(one.schedule); },
        [&] { return timed_step(two.schedule); });
    return if_same(one.world.hash() == two.world.hash(), times);
}

const AtBothSizes iterate_comparisons("ecs.iterate", "plain arrays", iterate);
const AtBothSizes overlap_comparisons("ecs.overlap", "EnTT groups", overlap);
const AtBothSizes threads_comparisons("ecs.threads", "1 thread", threads);

}  // namespace
}  // namespace loam::bench
