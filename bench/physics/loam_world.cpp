#include "loam_world.hpp"

namespace loam::bench::bodies {
namespace {

std::vector<Entity> build(Scene& scene, const ScenePlan& plan) {
    scene.use(Physics{.gravity = {0, gravity}, .meter = 1, .sleep = plan.sleep});
    std::vector<Entity> entities;
    for (const BodyPlan& body : plan.bodies) {
        const auto collider_of = [&](const Hull& hull) {
            return Collider{.size = hull.half * 2,
                            .radius = hull.radius,
                            .offset = hull.center,
                            .mask = body.collides ? all_layers : 0};
        };
        entities.push_back(scene.spawn(Transform{body.position}, collider_of(body.hulls[0]),
                                       RigidBody{.kind = body.kind,
                                                 .can_sleep = body.can_sleep,
                                                 .angular_velocity = body.angular_velocity}));
        for (const Hull& hull : std::span(body.hulls).subspan(1))
            scene.spawn(Parent{entities.back()}, LocalTransform{}, collider_of(hull));
    }
    for (const auto& [a, b, pivot] : plan.hinges)
        scene.spawn(Joint{entities[a], entities[b], pivot - plan.bodies[a].position,
                          pivot - plan.bodies[b].position},
                    RevoluteJoint{});
    return entities;
}

}  // namespace

LoamWorld::LoamWorld(const ScenePlan& plan, int threads)
    : jobs(threads),
      game({.scenes = {{"bodies", [this, plan](Scene& scene) { entities = build(scene, plan); }}},
            .jobs = &jobs}) {
    require(game.start().has_value(), "the scene has not started");
}

std::vector<Vec2> LoamWorld::positions() const {
    std::vector<Vec2> all;
    all.reserve(entities.size());
    for (const Entity entity : entities)
        all.push_back(game.world().get<Transform>(entity).position);
    return all;
}

Times time_steps(int steps, FunctionRef<void()> baseline, FunctionRef<void()> loam) {
    constexpr int turn = 10;
    const auto time_turn = [&](FunctionRef<void()> step) {
        return milliseconds_of([&] {
            for (int done = 0; done < turn; ++done) step();
        });
    };
    // The first step builds what the others keep.
    baseline();
    loam();
    Times times;
    for (int done = 0; done < steps; done += turn) {
        times.baseline += time_turn(baseline) / steps;
        times.loam += time_turn(loam) / steps;
    }
    return times;
}

}  // namespace loam::bench::bodies
