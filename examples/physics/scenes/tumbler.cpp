#include "scenes/scenes.hpp"
#include "stage.hpp"
#include "tools.hpp"

namespace playground {
namespace {

constexpr Vec2 drum_center{0, -12};
constexpr float drum_radius = 250;

/// One body with many shapes, which are its children.
void spawn_drum(Scene& scene) {
    constexpr int sides = 12;
    const Entity drum = scene.spawn(
        Transform{drum_center}, RigidBody{.kind = BodyKind::kinematic, .angular_velocity = 0.6F});
    const auto add_bar = [&](float angle, float away, Vec2 size, Look look) {
        scene.spawn(Parent{drum}, Transform{}, LocalTransform{direction(angle) * away, angle},
                    Collider{.size = size, .radius = 8}, look);
    };
    for (int side = 0; side < sides; ++side) {
        const float angle = tau * static_cast<float>(side) / sides;
        add_bar(angle, drum_radius, {16, 150}, {.color = palette::steel, .depth = 2});
        if (side % 3 == 0)
            add_bar(angle, drum_radius - 42, {96, 16}, {.color = palette::cream, .depth = 1});
    }
    scene.spawn(Parent{drum}, Transform{}, LocalTransform{}, Cannon{.speed = 900, .caliber = 14});
}

PolygonShape regular_polygon(int corners, float radius) {
    PolygonShape shape;
    for (int corner = 0; corner < corners; ++corner)
        shape.points.push_back(
            direction(tau * static_cast<float>(corner) / static_cast<float>(corners)) * radius);
    return shape;
}

void spawn_sweet(Scene& scene, Vec2 position) {
    Random& random = scene.random();
    const Color color = random.pick(palette::rainbow);
    const Entity sweet = scene.spawn(Transform{position, random.real(0, tau)}, RigidBody{},
                                     PhysicsMaterial{.density = 2, .restitution = 0.15F});
    const auto shape = [&](Collider collider, Pattern pattern) {
        scene.world().add(sweet, collider);
        scene.world().add(sweet, Look{color, pattern});
    };
    switch (random.integer(0, 3)) {
    case 0: return shape({.size = {18, 18}}, Pattern::tile);
    case 1: return shape({.radius = random.real(8, 12)}, Pattern::ball);
    case 2: return shape({.size = {26, 13}, .radius = 6.5F}, Pattern::plain);
    default:
        scene.world().add(sweet, regular_polygon(random.chance(0.5F) ? 3 : 5, 11));
        return shape({.radius = 2}, Pattern::plain);
    }
}

void draw_stand(const Draw& draw) {
    const Draw pen = draw.at_depth(depths::props);
    for (const float x : {-190.0F, 190.0F})
        pen.line(drum_center, {x, floor_y + 20}, rgb(0x37325c), 22);
    pen.circle(drum_center, drum_radius, rgb(0x2c2850));
}

}  // namespace

void tumbler(Scene& scene) {
    set_stage(scene);
    spawn_ground(scene, {{-700, floor_y}, {700, floor_y}});
    spawn_drum(scene);
    for (int row = -8; row <= 8; ++row)
        for (int column = -8; column <= 8; ++column) {
            const Vec2 place = IVec2{column, row} * 27.0F;
            const bool on_paddle = (row == 0 || column == 0) && length(place) > 140;
            if (length(place) < drum_radius - 25 && !on_paddle)
                spawn_sweet(scene, drum_center + place);
        }
    scene.add_system<draw_stand>().in(Stage::draw);
}

}  // namespace playground
