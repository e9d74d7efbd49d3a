#include "bot.hpp"

#include "actions.hpp"
#include "stage.hpp"

namespace playground {
namespace {

using BotTargets = Query<const Transform, const RigidBody>;

Vec2 body_nearest_to(Vec2 point, BotTargets bodies) {
    std::optional<Vec2> nearest;
    for (const auto [transform, body] : bodies)
        if (body.kind == BodyKind::dynamic &&
            (!nearest || distance(transform.position, point) < distance(*nearest, point)))
            nearest = transform.position;
    return nearest.value_or(point);
}

void play(BotInput& input, const Time& time, Single<const Camera> camera, BotTargets bodies,
          Query<const MouseJoint> grips) {
    const auto beat = static_cast<int>(time.step % 360);
    input.hold(actions::forward);
    if (beat == 60) {
        input.pointer = body_nearest_to(camera->position + Vec2{200, -200}, bodies);
        input.hold(actions::grab);
    }
    for (const MouseJoint& grip : grips) {
        // Up, and then in an arc to the left.
        input.pointer = grip.target + direction(-1.2F - static_cast<float>(beat - 60) / 25) * 4;
        if (beat < 150) input.hold(actions::grab);
    }
    if (beat == 120 || beat == 190) input.hold(actions::fire);
    if (beat == 270) {
        input.pointer = body_nearest_to(camera->position + Vec2{150, 200}, bodies) + Vec2{0, 10};
        input.hold(actions::blast);
    }
}

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot<play>();
}

}  // namespace playground
