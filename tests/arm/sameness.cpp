// One scene without a window, whose hashes must be the same on every processor. A module joins it
// with a function that sets its part up and a check that the part did something, in `parts` below.

#include "natural/lines.hpp"
#include "physics/jumble.hpp"
#include "rubble/havoc.hpp"

#include <loam/collide/mover.hpp>
#include <loam/core/jobs.hpp>
#include <loam/core/random.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/physics/physics.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/simulation.hpp>

#include <fmt/format.h>

#include <array>

using namespace loam;

namespace {

constexpr IVec2 world_size{320, 192};

/// What has happened so far.
struct Tally {
    int reactions = 0;
    int walker_jumps = 0;
    int mover_jumps = 0;
    int contacts = 0;
    int hits = 0;
};

void pour(Sand& sand, Random& random) {
    sand.fill({{0, 176}, {world_size.x, 16}}, materials::stone);
    for (int heap = 0; heap < 12; ++heap)
        for (const MaterialId material :
             {materials::sand, materials::water, materials::lava, materials::wood, materials::oil,
              materials::acid, materials::ice, materials::fire})
            paint_circle(sand, {random.integer(0, world_size.x), random.integer(50, 170)},
                         {material, random.integer(3, 9)});
}

void walk(Query<const SandBody, SandWalker> walkers, Random& random, Tally& tally) {
    for (auto [body, walker] : walkers) {
        walker.intent = {.move = random.direction(), .jump = random.chance(0.3F)};
        if (body.contact.ground && walker.intent.jump) ++tally.walker_jumps;
    }
}

void count_reactions(EventReader<SandReaction> reactions, Tally& tally) {
    for ([[maybe_unused]] const SandReaction& reaction : reactions) ++tally.reactions;
}

void add_sand(Scene& scene) {
    scene.use(SandWorld{.size = world_size});
    for (const float x : {60.0F, 160.0F, 260.0F})
        scene.spawn(Transform{{x, 30}}, SandBody{}, SandWalker{});
    scene.add_system<pour>().in(Stage::startup);
    scene.add_system<walk>();
    scene.add_system<count_reactions>();
}

void hop(Query<Mover> movers, Random& random, Tally& tally) {
    for (Mover& mover : movers) {
        mover.velocity.y += 600 * Time::dt;
        if (!mover.on_ground) continue;
        mover.velocity = {random.real(-90, 90), random.real(-220, 0)};
        ++tally.mover_jumps;
    }
}

void count_contacts(EventReader<ContactEntered> contacts, Tally& tally) {
    for ([[maybe_unused]] const Contact& contact : contacts) ++tally.contacts;
}

void add_movers(Scene& scene) {
    scene.use(Collisions{});
    for (int index = 0; index < 24; ++index) {
        const Transform place{{12.5F * static_cast<float>(index + 1), scene.random().real(8, 16)}};
        scene.spawn(place, index % 2 == 0 ? Collider{.size = {6, 9}} : Collider{.radius = 3.3F},
                    Mover{.step_height = 2, .whole_pixels = index % 6 == 0});
    }
    scene.spawn(Transform{{40, 44}}, Collider{.size = {50, 4}},
                MovingPlatform{.velocity = {31, 3}});
    scene.spawn(Transform{{220, 40}}, Collider{.size = {60, 2}, .one_way = true});
    scene.spawn(Transform{{150, 50}}, Collider{.radius = 25, .trigger = true});
    scene.add_system<hop>();
    scene.add_system<count_contacts>();
}

void add_bodies(Scene& scene) {
    scene.use(Physics{});
    for (const float x : {40.0F, 120.0F, 200.0F, 280.0F})
        scene.spawn(Transform{{x, 20}, 1}, Collider{.size = {9, 6}}, RigidBody{});
    scene.add_system("count_hits", [](EventReader<ContactHit> hits, Tally& tally) {
        tally.hits += static_cast<int>(hits.size());
    });
}

struct Part {
    std::string_view name;
    void (*set_up)(Scene&);
    /// Two builds would also agree on a part in which nothing happens.
    bool (*was_busy)(const Tally&);
};

constexpr std::array parts{
    Part{"sand", add_sand, [](const Tally& t) { return t.reactions > 0 && t.walker_jumps > 0; }},
    Part{"movers", add_movers, [](const Tally& t) { return t.mover_jumps > 0 && t.contacts > 0; }},
    Part{"bodies", add_bodies, [](const Tally& t) { return t.hits > 0; }},
};

void everything(Scene& scene) {
    scene.insert_resource(Tally{});
    for (const Part& part : parts) part.set_up(scene);
    natural_lines(scene);
}

Result<> print_hashes(Simulation& simulation, std::string_view scene) {
    Result<> outcome = simulation.start(scene);
    while (outcome && simulation.ticks() < 300) {
        outcome = simulation.tick();
        if (simulation.ticks() % 20 == 0)
            fmt::println("{:016x} {} tick {}", simulation.hash(), scene, simulation.ticks());
    }
    return outcome;
}

Result<> play() {
    JobPool jobs(3);
    // It has all of physics, and needs more room than the sand's walls leave.
    Simulation jumble({.scenes = {{"jumble", [](Scene& scene) { test::add_jumble(scene, 320); }}},
                       .jobs = &jobs});
    if (Result<> played = print_hashes(jumble, "jumble"); !played) return played;
    Simulation havoc({.scenes = {{"havoc", test::add_havoc}}, .jobs = &jobs});
    if (Result<> played = print_hashes(havoc, "havoc"); !played) return played;
    Simulation simulation({.scenes = {{"everything", everything}}, .jobs = &jobs});
    if (Result<> played = print_hashes(simulation, "everything"); !played) return played;
    print_natural_lines(simulation);
    for (const Part& part : parts)
        if (!part.was_busy(simulation.world().resource<Tally>()))
            return fail("too little happened in the part '{}'", part.name);
    return {};
}

}  // namespace

int main() {
    const Result<> outcome = play();
    if (!outcome) fmt::println(stderr, "{}", outcome.error().message);
    return outcome ? 0 : 1;
}
