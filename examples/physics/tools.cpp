#include "tools.hpp"

#include "actions.hpp"
#include "look.hpp"

#include <loam/physics/physics.hpp>

namespace playground {
namespace {

void explode(Commands& commands, Vec2 position) {
    commands.send(Explosion{.position = position, .radius = Flash::radius, .speed = 1100});
    commands.spawn(Transform{position}, Flash{});
}

/// Hangs the dynamic body at the pointer from a MouseJoint. False if there is none.
bool take_hold(Commands& commands, Vec2 pointer, const Colliders& colliders, const Bodies& bodies) {
    constexpr float reach = 20;  // A finger is not exact, and bodies move.
    const auto is_loose = [&](Entity shape) {
        return bodies.mass_of(bodies.body_of(shape)).mass > 0;
    };
    const Entity shape = colliders.nearest(pointer, reach, all_layers, is_loose);
    if (!shape) return false;

    const Entity body = bodies.body_of(shape);
    Joint joint{.b = body};
    // After a near miss it would hold the air beside the body.
    if (!colliders.nearest(pointer, 0, all_layers, is_loose)) joint.anchor_b = Vec2{};
    // The hand can lift a ragdoll by its wrist, but cannot crush a pile.
    const float strength = (bodies.mass_of(body).mass + 1) * 14'000;
    // As the body's child, the joint never outlives it.
    commands.spawn(Parent{body}, joint, MouseJoint{.target = pointer, .max_force = strength});
    return true;
}

void use_pointer(const Input& input, Query<Entity, MouseJoint> grips, const Colliders& colliders,
                 const Bodies& bodies, Commands& commands) {
    const ButtonState grab = input[actions::grab];
    for (auto [entity, grip] : grips) {
        grip.target = input.pointer();
        if (!grab.held || grab.pressed) commands.destroy(entity);
    }
    const bool missed = grab.pressed && !take_hold(commands, input.pointer(), colliders, bodies);
    if (missed || input[actions::blast].pressed) explode(commands, input.pointer());
}

void fire_cannon(Single<Cannon, const Transform> gun, const Input& input, const Time& time,
                 Random& random, Commands& commands) {
    auto [cannon, transform] = *gun;
    cannon.recoil = std::max(cannon.recoil - Time::dt / 0.25F, 0.0F);
    const ButtonState trigger = input[actions::fire];
    if (!trigger.pressed && !(trigger.held && cannon.recoil == 0)) return;

    cannon.recoil = 1;
    const Vec2 way = direction(transform.rotation + random.real(-0.06F, 0.06F));
    commands.spawn(Transform{transform.position},
                   Collider{.radius = cannon.caliber, .layer = ball_layer},
                   RigidBody{.bullet = true, .velocity = way * cannon.speed},
                   PhysicsMaterial{.density = 14, .restitution = 0.2F, .rolling_resistance = 0.05F},
                   Look{palette::iron, Pattern::ball}, CannonBall{time.step});
}

void clear_old_balls(Query<Entity, const CannonBall> balls, Commands& commands) {
    if (balls.count() <= 12) return;
    Entity oldest;
    for (const auto [entity, ball] : balls)
        if (!oldest || ball.fired_at < std::get<1>(balls.get(oldest)).fired_at) oldest = entity;
    commands.destroy(oldest);
}

void fade_flashes(Query<Entity, Flash> flashes, Commands& commands) {
    for (auto [entity, flash] : flashes) {
        flash.progress += Time::dt / 0.45F;
        if (flash.progress >= 1) commands.destroy(entity);
    }
}

}  // namespace

void add_tools(Scene& scene) {
    scene.add_system<use_pointer>();
    scene.add_system<fire_cannon>();
    scene.add_system<clear_old_balls>().in(Stage::cleanup);
    scene.add_system<fade_flashes>();
}

}  // namespace playground
