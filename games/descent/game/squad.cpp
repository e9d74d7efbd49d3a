// What each hero wants to do: the led one by the player's input, and the others by themselves.

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"
#include "game/tactics.hpp"

#include <loam/gfx/particles.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr int dash_steps = 11;
constexpr float dash_speed = 15;

/// Also when the led one has fallen.
void pass_the_lead(Query<Entity, const Hero, const Transform, const Kind, Without<Fallen>> standing,
                   Single<Entity, const Body, With<Led>> leader, const Input& input,
                   const Content& content, Expedition& expedition, Commands& commands, Cues& cues) {
    const auto [led, body] = *leader;
    const bool backward = input[actions::previous_fighter].pressed;
    if (!backward && !input[actions::next_fighter].pressed && body.health > 0) return;

    const auto count = static_cast<int>(expedition.squad.size());
    for (int turn = 1; turn < count; ++turn) {
        const int slot = (expedition.led + (backward ? count - turn : turn)) % count;
        for (const auto [entity, hero, transform, kind] : standing) {
            if (hero.slot != slot) continue;
            expedition.led = slot;
            commands.remove<Led>(led);
            commands.add(entity, Led{});
            commands.spawn(transform, Flare{Flare::Shape::halo, content[kind].color, 1.3F},
                           Timer{20});
            cues.play(assets::sounds::switch_hero);
            return;
        }
    }
}

/// A stick is too coarse for a small monster far away, so it snaps to one that it nearly points at.
Vec2 assisted(Vec2 aim, Vec2 from, Foes foes, const Sight& sight) {
    Vec2 best = aim;
    float closeness = 0.975F;
    for (const auto [transform, body, monster] : foes) {
        const Vec2 toward = normalized(transform.position - from);
        if (dot(toward, aim) <= closeness || sight.at(transform.position) != Seen::now) continue;
        closeness = dot(toward, aim);
        best = toward;
    }
    return best;
}

void aim_leader(Single<Hero, Body, const Transform, With<Led>, Without<Fallen>> leader, Foes foes,
                const Input& input, const Projection& view, const Sight& sight, Helm& helm) {
    auto [hero, body, transform] = *leader;
    const Vec2 stick = input[actions::aim];
    const bool clicks = input[actions::attack].held || input[actions::attack].pressed;
    hero.attacks = clicks || stick != Vec2{};
    if (hero.attacks) helm.uses_pointer = clicks;

    Vec2 aim = walk_to_ground(input[actions::walk], view);
    if (helm.uses_pointer)
        aim = view.to_ground(input.pointer() - hand_height) - transform.position;
    else if (hero.attacks)
        aim = assisted(normalized(view.to_ground(stick)), transform.position, foes, sight);
    if (length(aim) > 0.01F) body.facing = normalized(aim);
}

void walk_leader(Single<Hero, Body, const Transform, With<Led>, Without<Fallen>> leader,
                 Input& input, const Projection& view, const Expedition& expedition,
                 const Content& content, Cues& cues) {
    auto [hero, body, transform] = *leader;
    const Prowess prowess = prowess_of(expedition, hero.slot, content);
    const Vec2 walk = walk_to_ground(input[actions::walk], view);
    if (!hero.dash_recovery.running() && input.take_press(actions::dash, 0.15F)) {
        hero.dash = {dash_steps};
        hero.dash_recovery = {steps_in(prowess.dash_pause)};
        hero.dash_direction = walk != Vec2{} ? normalized(walk) : body.facing;
        hero.grace = std::max(hero.grace, dash_steps + 5);
        cues.play(assets::sounds::dash);
        cues.emit(Burst{assets::particles::puff, transform.position});
    }
    body.stride = hero.dash.running() ? hero.dash_direction * dash_speed
                                      : move_toward(body.stride, walk * prowess.speed, 1.4F);
}

/// A follower's view of one step.
struct Follower {
    const Floor& floor;
    const Route& to_leader;
    const Blueprint& weapon;
    Vec2 position{};

    /// It leaves the leader for a fight, but not far, and never the ring once that is held.
    [[nodiscard]] Vec2 wish(const std::optional<Target>& target, int slot, bool evacuating) const {
        float leash = 1.5F + 0.5F * static_cast<float>(slot % 2);
        if (target) leash = weapon.behaviour == Behaviour::blade ? 5.5F : 3.5F;
        if (evacuating) leash = 0.5F;
        if (to_leader.distance(position) > leash) return to_leader.heading(position, floor);
        if (!target || evacuating) return {};

        const Vec2 step = keep_distance(position, *target, weapon, floor);
        return to_leader.distance(position + step * 0.5F) > leash ? Vec2{} : step;
    }
};

void follow_leader(Query<Hero, Body, const Transform, Without<Led, Fallen>> followers, Foes foes,
                   Hazards hazards, const Routes& routes, const Floor& floor, const Sight& sight,
                   const Ring& ring, const Expedition& expedition, const Content& content) {
    constexpr float least_notice = 5;
    constexpr int reaction_steps = 22;
    for (auto [hero, body, transform] : followers) {
        const Vec2 position = transform.position;
        const Prowess prowess = prowess_of(expedition, hero.slot, content);
        const Follower follower{floor, routes.to_leader,
                                content[expedition.squad.at(hero.slot).weapon], position};
        std::optional<Target> target =
            find_target(foes, position, std::max(prowess.range, least_notice), floor, sight);
        // Starting a fight is for the player.
        if (target && !target->awake) target.reset();

        Vec2 danger{};
        for (const Hazard& hazard : hazards)
            if (hazard.timer.age >= reaction_steps) danger += escape(hazard, position);
        const Vec2 wish = danger != Vec2{} ? open_direction(position, danger, floor)
                                           : follower.wish(target, hero.slot, ring.held);
        const float lag = routes.to_leader.distance(position);
        const float hurry = std::clamp(0.6F + 0.14F * lag, 0.85F, 1.5F);
        body.stride = move_toward(body.stride, wish * prowess.speed * hurry, 0.6F);

        hero.attacks = target && distance(position, target->position) < prowess.range;
        const Vec2 look = target ? target->lead(position, follower.weapon) - position : body.stride;
        if (length(look) > 0.1F) body.facing = normalized(look);
    }
}

void recover(Query<Hero, Body> heroes, const Session& session) {
    for (auto [hero, body] : heroes) {
        hero.recovery.advance();
        hero.dash_recovery.advance();
        if (hero.dash.advance()) body.stride *= 0.4F;
        count_down(hero.grace);
        if (body.health > 0 && is_playing(session)) continue;
        hero.attacks = false;
        body.stride = {};
    }
}

}  // namespace

void add_squad(Scene& scene) {
    scene.insert_resource(Helm{});
    scene.add_system<recover>();
    scene.add_system<pass_the_lead>().run_if<is_playing>();
    scene.add_system<aim_leader>().run_if<is_playing>();
    scene.add_system<walk_leader>().run_if<is_playing>();
    scene.add_system<follow_leader>().run_if<is_playing>();
}

}  // namespace descent
