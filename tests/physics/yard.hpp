#pragma once

#include "support/results.hpp"

#include <loam/collide/mover.hpp>
#include <loam/core/log.hpp>
#include <loam/core/trig.hpp>
#include <loam/physics/physics.hpp>
#include <loam/sim/simulation.hpp>

#include <gmock/gmock.h>

namespace loam::test {

inline constexpr float usual_gravity = Physics{}.gravity.y;
inline constexpr Physics weightless{.gravity = {}};

/// One of so many directions that are spread evenly.
inline Vec2 around(std::size_t which, std::size_t count) {
    return direction(tau * static_cast<float>(which) / static_cast<float>(count));
}

/// All events so far.
struct Diary {
    std::vector<ContactEntered> entered;
    std::vector<ContactExited> exited;
    std::vector<ContactHit> hits;
    std::vector<JointBroke> breaks;
};

inline void keep_diary(EventReader<ContactEntered> entered, EventReader<ContactExited> exited,
                       EventReader<ContactHit> hits, EventReader<JointBroke> breaks, Diary& diary) {
    for (const ContactEntered event : entered) diary.entered.push_back(event);
    for (const ContactExited event : exited) diary.exited.push_back(event);
    for (const ContactHit event : hits) diary.hits.push_back(event);
    for (const JointBroke event : breaks) diary.breaks.push_back(event);
}

/// A running scene with Physics.
struct Yard {
    explicit Yard(Physics physics = {}, const std::function<void(Scene&)>& more = {},
                  JobPool* jobs = nullptr)
        : game({.scenes = {{"yard",
                            [=](Scene& scene) {
                                scene.use(physics);
                                scene.insert_resource(Diary{});
                                scene.add_system<keep_diary>().in(Stage::cleanup);
                                if (more) more(scene);
                            }}},
                .jobs = jobs}) {
        must(game.start());
    }

    World& world() { return game.world(); }
    Diary& diary() { return world().resource<Diary>(); }
    [[nodiscard]] Vec2 position(Entity entity) const {
        return game.world().get<Transform>(entity).position;
    }
    [[nodiscard]] float rotation(Entity entity) const {
        return game.world().get<Transform>(entity).rotation;
    }
    [[nodiscard]] const RigidBody& body(Entity entity) const {
        return game.world().get<RigidBody>(entity);
    }

    /// Its top is at y = 0.
    template <class... More>
    Entity floor(More... more) {
        return world().spawn(Transform{{0, 50}}, Collider{.size = {20000, 100}}, more...);
    }
    template <class... More>
    Entity box(Vec2 center, RigidBody body = {}, More... more) {
        return world().spawn(Transform{center}, Collider{.size = {16, 16}}, body, more...);
    }
    template <class... More>
    Entity ball(Vec2 center, RigidBody body = {}, More... more) {
        return world().spawn(Transform{center}, Collider{.radius = 8}, body, more...);
    }

    void run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
    }

    Simulation game;
};

MATCHER_P2(is_near, expected, tolerance, "") {
    *result_listener << "which is (" << arg.x << ", " << arg.y << "), and not (" << expected.x
                     << ", " << expected.y << ")";
    return distance(arg, expected) <= tolerance;
}

}  // namespace loam::test
