#pragma once

#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::test {

inline constexpr int floor_level = 100;
inline constexpr int standing = floor_level - 5;
inline constexpr int body_cells = 69;

struct Heard {
    int boiled = 0;
};

inline void listen(EventReader<SandReaction> reactions, Heard& heard) {
    for (const SandReaction reaction : reactions)
        heard.boiled += reaction.became == materials::steam ? 1 : 0;
}

/// A stone floor, on which `spawn` puts a hero.
struct Yard {
    explicit Yard(JobPool* jobs = nullptr, Handle<Materials> file = {},
                  const Assets* assets = nullptr)
        : simulation({.scenes = {{"yard",
                                  [file](Scene& scene) {
                                      scene.use(SandWorld{{192, 128}, file});
                                      scene.insert_resource(Heard{});
                                      scene.add_system<listen>();
                                  }}},
                      .jobs = jobs}) {
        if (assets != nullptr) simulation.provide(*assets);
        must(simulation.start());
        sand().fill({{0, floor_level}, {192, 28}}, materials::stone);
    }

    World& world() { return simulation.world(); }
    Sand& sand() { return world().resource<Sand>(); }
    Transform& transform() { return world().get<Transform>(hero); }
    SandBody& body() { return world().get<SandBody>(hero); }
    SandWalker& walker() { return world().get<SandWalker>(hero); }
    IVec2 cell() { return cell_at(transform().position); }

    void spawn(IVec2 at = {30, standing}) {
        hero = world().spawn(Transform{center_of(at)}, SandBody{}, SandWalker{});
        run(2);
    }

    void run(int ticks, WalkIntent intent = {}) {
        if (world().has<SandWalker>(hero)) walker().intent = intent;
        for (int tick = 0; tick < ticks; ++tick) must(simulation.tick());
    }

    /// The highest row that it reaches.
    int peak(int ticks, WalkIntent intent) {
        int highest = cell().y;
        for (int tick = 0; tick < ticks; ++tick) {
            run(1, intent);
            highest = std::min(highest, cell().y);
        }
        return highest;
    }

    bool is_whole() {
        return sand().count(materials::player) == body_cells &&
               must(find_cluster(sand())) == SandCluster{cell(), body().shape, materials::player};
    }

    Simulation simulation;
    Entity hero;
};

inline constexpr WalkIntent rightward{.move = {1, 0}};
inline constexpr WalkIntent jumping{.jump = true};

}  // namespace loam::test
