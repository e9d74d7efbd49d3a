#include "scenes/scenes.hpp"
#include "stage.hpp"
#include "tools.hpp"

namespace playground {
namespace {

constexpr PhysicsMaterial flesh{.density = 2.5F};

/// Builds one doll, seen from the front. Points are given from its navel, as it stands upright.
class DollMaker {
public:
    /// Its parts share the `group`, so that they cannot get tangled in each other.
    DollMaker(Scene& scene, Transform pose, int group)
        : scene_(scene), pose_(pose), group_(group) {}

    /// Returns a forearm, to hang it by.
    Entity make(Color shirt, Color skin) {
        const Color trousers = lerp(shirt, rgb(0x3d4fa8), 0.7F);
        const Entity hips = limb({0, -2}, {0, 4}, 23, {.color = trousers, .depth = 1});
        const Entity chest = limb({0, -28}, {0, -11}, 25, {.color = shirt, .depth = 2});
        const Entity head =
            scene_.spawn(Transform{place({0, -53}), pose_.rotation}, Collider{.radius = 13},
                         RigidBody{.group = group_}, flesh, Look{skin, Pattern::face, 3});
        hinge(hips, chest, {0, -6}, -0.5F, 0.5F);
        hinge(chest, head, {0, -41}, -0.6F, 0.6F);

        Entity forearm;
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 shoulder{13 * side, -31};
            const Vec2 elbow{35 * side, -24};
            const Entity arm = limb(shoulder, elbow, 11, {.color = shirt, .depth = 1});
            forearm = limb(elbow, {58 * side, -20}, 9, {skin});
            hinge(chest, arm, shoulder, -1.5F, 1.5F);
            hinge(arm, forearm, elbow, side < 0 ? -0.2F : -2.2F, side < 0 ? 2.2F : 0.2F);

            const Vec2 hip{7 * side, 11};
            const Vec2 knee{11 * side, 38};
            const Entity thigh = limb(hip, knee, 12, {.color = trousers, .depth = 0.5F});
            const Entity shin = limb(knee, {13 * side, 65}, 10, {trousers});
            hinge(hips, thigh, hip, side < 0 ? -0.4F : -1.3F, side < 0 ? 1.3F : 0.4F);
            hinge(thigh, shin, knee, side < 0 ? -1.9F : -0.1F, side < 0 ? 0.1F : 1.9F);
        }
        return forearm;
    }

private:
    [[nodiscard]] Vec2 place(Vec2 point) const {
        return pose_.position + rotated(point, pose_.rotation);
    }

    /// A capsule whose round ends lie at the two points.
    Entity limb(Vec2 from, Vec2 to, float width, Look look) {
        const Vec2 along = to - from;
        return scene_.spawn(
            Transform{place((from + to) / 2), pose_.rotation + loam::atan2(along.y, along.x)},
            Collider{.size = {length(along) + width, width}, .radius = width / 2},
            RigidBody{.group = group_}, flesh, look);
    }

    void hinge(Entity a, Entity b, Vec2 point, float lower, float upper) {
        // A weak motor that stands still is the joint's friction.
        scene_.spawn(Transform{place(point)}, Joint{a, b},
                     RevoluteJoint{.motor = {.strength = 350}, .limits = {lower, upper}});
    }

    Scene& scene_;
    Transform pose_;
    int group_;
};

void spawn_obstacles(Scene& scene) {
    std::vector<Vec2> stairs{{-700, 40}};
    for (int step = 0; step < 6; ++step) {
        const Vec2 edge{-470 + 56 * step, 40 + 40 * step};
        stairs.insert(stairs.end(), {edge, edge + Vec2{0, 40}});
    }
    stairs.emplace_back(700, floor_y);
    spawn_ground(scene, stairs);

    for (const Vec2 peg : {Vec2{-230, -90}, Vec2{-90, -10}, Vec2{-20, -150}})
        scene.spawn(Transform{peg}, Collider{.radius = 16}, Look{palette::steel});
    scene.spawn(Transform{{60, floor_y - 9}}, Collider{.size = {220, 22}, .radius = 11},
                PhysicsMaterial{.restitution = 1}, Look{palette::coral});
    scene.spawn(Transform{{480, floor_y - 190}}, Collider{.size = {190, 380}, .trigger = true},
                Wind{.velocity = {0, -560}, .drag = 5});
}

}  // namespace

void ragdolls(Scene& scene) {
    set_stage(scene);
    spawn_obstacles(scene);
    scene.spawn(Transform{{-570, 6}, -0.2F}, Cannon{.speed = 950, .caliber = 15});

    constexpr std::array skins{rgb(0xffd9b8), rgb(0xc98d62), rgb(0xf0b98d), rgb(0x9c6644)};
    const std::array<Transform, 7> poses{{{{-420, -130}, 0.6F},
                                          {{-260, -240}, -0.9F},
                                          {{-90, -300}, 1.3F},
                                          {{70, -220}, 0.2F},
                                          {{480, 120}, -0.4F},
                                          {{-370, -420}, 2.4F},
                                          {{250, -60}, -1.2F}}};
    Entity forearm;
    for (std::size_t i = 0; i < poses.size(); ++i)
        forearm = DollMaker(scene, poses[i], static_cast<int>(i) + 1)
                      .make(palette::rainbow[i], skins[i % skins.size()]);
    // The last one swings from a rope.
    scene.spawn(Transform{{170, -250}}, Joint{.b = forearm, .anchor_b = Vec2{12, 0}},
                DistanceJoint{.limits = {.upper = 170}});
}

}  // namespace playground
