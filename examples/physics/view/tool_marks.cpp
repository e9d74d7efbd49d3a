#include "look.hpp"
#include "tools.hpp"
#include "view/view.hpp"

#include <loam/physics/physics.hpp>

namespace playground {
namespace {

void draw_grips(Query<const Joint, const MouseJoint> grips, Query<const Transform> transforms,
                const Draw& draw) {
    const Draw pen = draw.at_depth(depths::marks);
    for (const auto [joint, grip] : grips) {
        const Transform body = draw.interpolated(joint.b, transforms.get(joint.b));
        const Vec2 held = body.position + rotated(joint.anchor_b.value_or(Vec2{}), body.rotation);
        pen.line(held, grip.target, palette::ink, 5);
        pen.circle(held, 6, palette::ink);
        pen.line(held, grip.target, palette::cream, 2.5F);
        pen.circle(held, 4, palette::cream);
        pen.circle(grip.target, 13, palette::cream, {.outline = 2.5F});
    }
}

void draw_cannon(Single<Entity, const Transform, const Cannon> gun, const Draw& draw) {
    const auto [entity, transform, cannon] = *gun;
    const Draw pen = draw.at_depth(depths::cannon);
    const Transform pose = draw.interpolated(entity, transform);
    const float size = cannon.caliber;
    const Vec2 way = direction(pose.rotation) * size;
    const Vec2 breech = pose.position - way * (0.7F * cannon.recoil * cannon.recoil);
    const Vec2 muzzle = breech + way * 3.4F;
    if (cannon.recoil > 0.5F)
        pen.blended(Blend::additive)
            .circle(muzzle + way, size * 2 * cannon.recoil, palette::orange.faded(cannon.recoil));
    for (const float border : {2.0F, 0.0F}) {
        const bool outline = border > 0;
        const Color metal = outline ? palette::ink : rgb(0x6a6f9c);
        pen.circle(breech, size * 1.1F + border, metal);
        pen.line(breech, muzzle, metal, 2 * (size + border));
        pen.line(muzzle - way * 0.4F, muzzle + way * (border / size),
                 outline ? palette::ink : palette::yellow, 2.3F * size + 2 * border);
    }
    pen.circle(breech, size * 0.35F, palette::yellow);
}

/// A cannon that is not mounted on a body stands on the ground.
void draw_carriage(Single<const Transform, With<Cannon>, Without<Parent>> gun, const Draw& draw) {
    const Draw pen = draw.at_depth(depths::cannon + 1);
    const Vec2 hub = gun->position + Vec2{0, 13};
    for (const float turn : {0.0F, 0.25F, 0.5F, 0.75F})
        pen.line(hub - direction(turn * pi) * 18, hub + direction(turn * pi) * 18, palette::wood,
                 3);
    pen.circle(hub, 22, palette::ink, {.outline = 8});
    pen.circle(hub, 20.5F, palette::wood, {.outline = 5});
    pen.circle(hub, 5, palette::ink);
}

void draw_flashes(Query<const Transform, const Flash> flashes, const Draw& draw) {
    const Draw pen = draw.at_depth(depths::marks).blended(Blend::additive);
    for (const auto [transform, flash] : flashes) {
        const Vec2 center = transform.position;
        const float left = 1 - flash.progress;
        const float radius = Flash::radius * (1 - left * left * left);
        pen.circle(center, radius, palette::orange.faded(0.5F * left * left));
        pen.circle(center, radius, palette::cream.faded(left), {.outline = 1 + 7 * left});
        pen.circle(center, 60 * left * left, palette::yellow);
        Random sparks(3);
        for (int i = 0; i < 18; ++i) {
            const Vec2 way = sparks.direction();
            const Vec2 tip = center + way * radius * sparks.real(0.6F, 1.3F);
            pen.line(tip, tip - way * 34 * left, palette::yellow.faded(left), 3);
        }
    }
}

}  // namespace

void add_tool_drawing(Scene& scene) {
    scene.add_system<draw_cannon>().in(Stage::draw);
    scene.add_system<draw_carriage>().in(Stage::draw);
    scene.add_system<draw_flashes>().in(Stage::draw);
    scene.add_system<draw_grips>().in(Stage::draw);
}

}  // namespace playground
