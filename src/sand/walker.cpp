// Turns a walker's intent into its body's velocity.

#include "body_systems.hpp"

#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int scalding = 200;
/// It swims if more than this is submerged, and its head is out if less than `surfacing` is.
constexpr float wading = 0.4F;
constexpr float surfacing = 0.7F;
constexpr float leap_strength = 0.85F;  ///< Of a jump from the ground.
constexpr float plunge_drag = 0.88F;    ///< What a step leaves of a speed above swimming's.

float approach(float speed, float wanted, float acceleration) {
    const float change = acceleration * Time::dt;
    return speed < wanted ? std::min(speed + change, wanted) : std::max(speed - change, wanted);
}

/// Of the worst that it touches, in a second.
float danger(const SandHazards& hazards, const MaterialSet& touched, const Materials& materials) {
    float worst = 0;
    for (std::size_t id = 0; id < materials.all().size(); ++id) {
        if (!touched.contains(static_cast<MaterialId>(id))) continue;
        const MaterialInfo& info = materials.all()[id];
        if (info.corrodes) worst = std::max(worst, hazards.acid);
        if (info.is_fluid() && info.temperature >= scalding)
            worst = std::max(worst, info.motion == Motion::gas ? hazards.fire : hazards.lava);
    }
    return worst;
}

void jump(SandWalker& walker, SandBody& body, float strength) {
    body.velocity.y = -walker.gait.jump_speed * strength;
    walker.jumped = true;
    walker.coyote_left = 0;
    walker.buffer_left = 0;
}

void swim(SandWalker& walker, SandBody& body, Vec2 move) {
    const SandGait& gait = walker.gait;
    if (walker.intent.jump) move.y = -1;
    const Vec2 wanted{move.x * gait.swim_speed,
                      move.y != 0 ? move.y * gait.swim_speed : gait.sink_speed};
    for (const int axis : {0, 1}) {
        float& speed = body.velocity[axis];
        if (std::abs(speed) > gait.swim_speed) speed *= plunge_drag;
        speed = approach(speed, wanted[axis], gait.swim_acceleration);
    }
    const bool wants_out = walker.intent.jump || walker.buffer_left > 0;
    if (wants_out && body.contact.submerged < surfacing) jump(walker, body, leap_strength);
}

void walk(SandWalker& walker, SandBody& body, Vec2 move) {
    const SandGait& gait = walker.gait;
    Vec2& velocity = body.velocity;
    velocity.x = approach(velocity.x, move.x * gait.speed,
                          body.contact.ground ? gait.acceleration : gait.air_acceleration);
    const bool cut = velocity.y < 0 && !walker.intent.jump;
    velocity.y = approach(velocity.y, gait.fall_speed, gait.gravity * (cut ? gait.jump_cut : 1));
    if (walker.buffer_left > 0 && walker.coyote_left > 0) jump(walker, body, 1);
}

void drive(SandWalker& walker, SandBody& body) {
    const SandGait& gait = walker.gait;
    const SandContact& contact = body.contact;
    const bool was_down = std::exchange(walker.jump_was_down, walker.intent.jump);
    const bool stands = contact.ground && body.velocity.y >= 0;
    const auto count_down = [](int& left, bool restart, int steps) {
        left = restart ? steps + 1 : std::max(left - 1, 0);
    };
    count_down(walker.buffer_left, walker.intent.jump && !was_down, gait.buffer_steps);
    count_down(walker.coyote_left, stands, gait.coyote_steps);

    const bool leaping = body.velocity.y < -gait.swim_speed && contact.submerged < surfacing;
    walker.swimming = contact.submerged > wading && !leaping;
    walker.jumped = false;
    (walker.swimming ? swim : walk)(walker, body, glm::clamp(walker.intent.move, -1.0F, 1.0F));
}

}  // namespace

void drive_walkers(Query<SandWalker, SandBody> walkers, const Sand& sand) {
    for (auto [walker, body] : walkers) {
        drive(walker, body);
        const float harm = danger(walker.hazards, body.contact.materials, sand.materials());
        walker.harm = std::min(harm * Time::dt, std::max(walker.health, 0.0F));
        walker.health -= walker.harm;
    }
}

}  // namespace loam::detail
