#include "scenes/scenes.hpp"
#include "stage.hpp"
#include "tools.hpp"

namespace playground {
namespace {

constexpr float bank_y = -20;
constexpr float half_span = 410;

/// A point of the sagging deck, from -1 at its left end to 1 at its right.
Vec2 deck_at(float place) {
    return {place * half_span, bank_y + 4 + 60 * (1 - place * place)};
}

void spawn_deck(Scene& scene) {
    constexpr int planks = 20;
    const auto pin = [&](Entity a, Entity b, Vec2 position) {
        scene.spawn(Transform{position}, Joint{.a = a, .b = b, .break_force = 90'000},
                    RevoluteJoint{});
    };
    Entity last;  // None is the world.
    for (int i = 0; i < planks; ++i) {
        const Vec2 from = deck_at(2.0F * static_cast<float>(i) / planks - 1);
        const Vec2 to = deck_at(2.0F * static_cast<float>(i + 1) / planks - 1);
        const Vec2 along = to - from;
        const Entity plank =
            scene.spawn(Transform{(from + to) / 2, loam::atan2(along.y, along.x)},
                        Collider{.size = {length(along) + 8, 14}, .radius = 7},
                        RigidBody{.angular_damping = 2}, PhysicsMaterial{.density = 1.3F},
                        Look{lerp(palette::wood, rgb(0xb5713f), i % 2 == 0 ? 0.3F : 0.8F)});
        pin(last, plank, from);
        last = plank;
    }
    pin({}, last, deck_at(1));
}

void spawn_gorge(Scene& scene) {
    const std::vector<Vec2> left{{-700, bank_y}, {-422, bank_y}, {-421, 50},  {-412, 110},
                                 {-396, 170},    {-366, 226},    {-310, 268}, {-180, 290}};
    std::vector<Vec2> points = left;
    for (std::size_t i = left.size(); i-- > 0;) points.emplace_back(-left[i].x, left[i].y);
    spawn_ground(scene, points);
    scene.spawn(Transform{{0, 230}}, Collider{.size = {900, 160}, .trigger = true}, Buoyancy{});
}

}  // namespace

void bridge(Scene& scene) {
    set_stage(scene);
    spawn_gorge(scene);
    spawn_deck(scene);
    scene.spawn(Transform{{-550, bank_y - 34}, -0.95F}, Cannon{.speed = 560});

    for (const float place : {-0.05F, 0.05F}) spawn_crate(scene, deck_at(place) - Vec2{0, 8}, 38);
    spawn_crate(scene, deck_at(0) - Vec2{0, 48}, 38);
    for (const float x : {490.0F, 545.0F}) spawn_crate(scene, {x, bank_y}, 50);
    spawn_crate(scene, {518, bank_y - 50}, 50);
    for (const int i : {0, 1, 2})
        scene.spawn(Transform{{-230 + 210 * i, 140}}, Collider{.radius = 20}, RigidBody{},
                    PhysicsMaterial{.density = 0.6F, .restitution = 0.5F},
                    Look{palette::rainbow[2 * static_cast<std::size_t>(i)], Pattern::ball});
    scene.spawn(Transform{{600, bank_y - 26}}, Collider{.radius = 26}, RigidBody{},
                PhysicsMaterial{.density = 14, .rolling_resistance = 0.05F},
                Look{palette::iron, Pattern::ball});
}

}  // namespace playground
