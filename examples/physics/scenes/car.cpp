#include "actions.hpp"
#include "scenes/scenes.hpp"
#include "stage.hpp"
#include "tools.hpp"

namespace playground {
namespace {

constexpr float road_length = 12'000;
/// Hills and a level stretch with something to run into take turns, each pair as long as this.
constexpr float lap = 2000;

struct Chassis {};

float road_at(float x) {
    const float along = x - lap * std::floor(x / lap);
    const float hilly = glm::smoothstep(700.0F, 1000.0F, along) *
                        (1 - glm::smoothstep(lap - 400, lap, along)) * (x > 0 ? 1.0F : 0.0F);
    return floor_y - hilly * (70 + 55 * loam::sin(x / 150) + 16 * loam::sin(x / 61 + 1));
}

void spawn_road(Scene& scene) {
    std::vector<Vec2> points;
    for (int x = -700; x <= static_cast<int>(road_length) + 100; x += 20)
        points.emplace_back(x, road_at(static_cast<float>(x)));
    spawn_ground(scene, points);
}

void spawn_tower(Scene& scene, float x, int rows) {
    constexpr float side = 22;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < rows - row; ++column)
            scene.spawn(Transform{Vec2{x, floor_y - side / 2} +
                                  IVec2{2 * column + row, -row} * Vec2{side / 2 + 1, side}},
                        Collider{.size = Vec2(side)}, RigidBody{},
                        PhysicsMaterial{.density = 0.5F, .friction = 0.3F},
                        Look{palette::rainbow[static_cast<std::size_t>(row)], Pattern::tile});
}

void spawn_ramp(Scene& scene, float x) {
    scene.spawn(Transform{{x, floor_y}}, Collider{}, PolygonShape{{{0, 2}, {200, -62}, {290, 2}}},
                Look{palette::steel});
}

void spawn_seesaw(Scene& scene, float x) {
    const Vec2 pivot{x, floor_y - 40};
    scene.spawn(Transform{pivot}, Collider{}, PolygonShape{{{0, 0}, {24, 42}, {-24, 42}}},
                Look{.color = palette::steel, .depth = -1});
    // Its near end is the heavier, so that it lies ready.
    scene.spawn(Transform{pivot - Vec2{0, 9}, -0.2F}, Collider{.size = {400, 10}, .radius = 5},
                RigidBody{.center_shift = {-20, 0}}, Joint{}, RevoluteJoint{}, Look{palette::wood});
}

Entity spawn_car(Scene& scene, Vec2 position) {
    // Balls start inside it.
    constexpr std::uint32_t mask = all_layers & ~ball_layer;
    const Entity chassis = scene.spawn(
        Transform{position}, Collider{.radius = 4, .mask = mask},
        PolygonShape{{{-64, 10}, {-66, -10}, {-50, -14}, {40, -14}, {66, -4}, {66, 10}}},
        RigidBody{.center_shift = {0, 14}, .angular_damping = 1}, PhysicsMaterial{.density = 2},
        Look{.color = palette::coral, .depth = 7}, Chassis{});
    scene.spawn(Parent{chassis}, Transform{}, LocalTransform{{6, -16}},
                Collider{.radius = 3, .mask = mask},
                PolygonShape{{{-18, 0}, {-14, -22}, {12, -22}, {30, 0}}},
                Look{.color = rgb(0xbfeaff), .depth = 6});
    scene.spawn(Parent{chassis}, Transform{}, LocalTransform{{-42, -24}, -0.75F},
                Cannon{.speed = 900, .caliber = 10});
    for (const float x : {-50.0F, 50.0F}) {
        const Entity wheel = scene.spawn(
            Transform{position + Vec2{x, 34}}, Collider{.radius = 26, .mask = mask}, RigidBody{},
            PhysicsMaterial{.friction = 2}, Look{palette::rubber, Pattern::wheel, 8});
        scene.spawn(Joint{chassis, wheel}, WheelJoint{.spring = {4.5F, 0.7F}, .limits = {-14, 8}});
    }
    return chassis;
}

void drive(Query<WheelJoint> wheels, Single<const Transform, RigidBody, With<Chassis>> chassis,
           const Input& input) {
    const auto way =
        static_cast<float>(int{input[actions::forward].held} - int{input[actions::reverse].held});
    // With no throttle the motor is a gentle brake.
    for (WheelJoint& wheel : wheels)
        wheel.motor = {.speed = way * 26, .strength = way == 0 ? 20'000.0F : 90'000.0F};

    // A shove at low speed gets it off rubble, where its wheels spin in the air.
    auto [transform, body] = *chassis;
    const Vec2 heading = direction(transform.rotation) * way;
    body.add_force(heading * 6000 * glm::clamp(1 - dot(body.velocity, heading) / 400, 0.0F, 1.0F));
}

/// The driver leans against a steep tilt, so the car lands on its wheels and gets off its roof.
void lean(Single<const Transform, RigidBody, With<Chassis>> chassis) {
    auto [transform, body] = *chassis;
    const float tilt = std::remainder(transform.rotation, tau);
    const float excess = tilt - glm::clamp(tilt, -0.6F, 0.6F);
    if (excess != 0)
        body.torque -= 500'000 * glm::clamp(excess, -1.0F, 1.0F) + 60'000 * body.angular_velocity;
}

}  // namespace

void car(Scene& scene) {
    const Arena arena{Rect::from_corners({-640, -2000}, {road_length, 600})};
    const Entity camera = set_stage(scene, arena);
    spawn_road(scene);
    spawn_tower(scene, 330, 6);
    spawn_seesaw(scene, lap + 350);
    spawn_ramp(scene, 2 * lap + 30);
    spawn_tower(scene, 2 * lap + 470, 7);
    spawn_seesaw(scene, 3 * lap + 350);
    spawn_tower(scene, 4 * lap + 300, 6);
    spawn_ramp(scene, 5 * lap + 200);

    const Entity chassis = spawn_car(scene, {-200, floor_y - 60});
    scene.world().get<Camera>(camera).follow = {chassis, {200, -60}, 0.2F, {0, 160}};
    scene.add_system<drive>();
    scene.add_system<lean>();
}

}  // namespace playground
