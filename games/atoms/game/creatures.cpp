// What the creatures do: they wake, watch, warn and attack.

#include "game/creatures.hpp"

#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/gfx/camera.hpp>
#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr std::array<Traits, 3> all_traits{{
    {{10, 7}, 128, 88, 22, 48, 70, 70, {.fire = 4, .lava = 250, .acid = 50, .blows = 25}},
    {{8, 7}, 150, 0, 8, 44, 30, 80, {.fire = 6, .lava = 120, .acid = 0}},
    {{6, 7}, 150, 40, 12, 40, 1, 60, {.fire = 0, .lava = 0, .acid = 30}},
}};

constexpr float charging_speed = 190;
constexpr float strolling_speed = 42;
constexpr float spit_harm = 10;

/// Round on top and nearly flat below, so that it stands on its belly.
SandShape shape_of(Species species) {
    const IVec2 radii = traits_of(species).radii;
    SandShape shape;
    for (int y = -radii.y; y <= radii.y; ++y)
        for (int x = -radii.x; x <= radii.x; ++x) {
            Vec2 share = Vec2{x, y} / (Vec2(radii) + 0.5F);
            if (y > 0) share.y *= share.y;
            if (y < 0 && species == Species::cinder) share.x *= 1 - share.y;
            if (length(share) < 1) shape.insert({x, y});
        }
    return shape;
}

void wake_creatures(Query<Entity, const Creature, const Transform, Optional<const SandBody>> all,
                    Single<const Camera> camera, const Sand& sand, Commands& commands) {
    for (const auto [entity, creature, transform, body] : all) {
        if (body == nullptr && is_near_view(transform.position, camera->position)) {
            const auto kind = static_cast<std::size_t>(creature.species);
            commands.add(entity, SandBody{.shape = shape_of(creature.species),
                                          .material = Substances(sand.materials()).hides.at(kind)});
        } else if (body != nullptr && !is_near_view(transform.position, camera->position, 60)) {
            commands.remove<SandBody>(entity);
        }
    }
}

void enter(Creature& creature, Mood mood) {
    creature.mood = mood;
    creature.steps = 0;
}

bool can_see(const Creature& creature, Vec2 here, Vec2 prey, const Sand& sand) {
    if (distance(here, prey) > traits_of(creature.species).sight) return false;
    if (creature.species == Species::tusker && std::abs(prey.y - here.y) > 36) return false;
    const MaterialSet walls =
        solid_materials(sand.materials(), Substances(sand.materials()).unbreakable());
    // From above its head, since it may sit in a hollow.
    return !cast_ray(sand, here - Vec2{0, 12}, prey - Vec2{0, 3}, walls);
}

/// One creature's step.
struct Mind {
    Creature& creature;
    SandWalker& walker;
    const SandBody& body;
    Vec2 here;
    std::optional<Vec2> prey;  ///< Only while it is in sight.
    Commands& commands;
    Cues& cues;

    void think() {
        const Traits& traits = traits_of(creature.species);
        ++creature.steps;
        walker.intent = {};
        walker.gait.speed = strolling_speed;
        if (prey && creature.mood == Mood::warning) creature.facing = prey->x < here.x ? -1 : 1;
        switch (creature.mood) {
        case Mood::calm: return keep_watch(traits);
        case Mood::warning:
            if (creature.steps >= traits.warning_steps) enter(creature, Mood::attacking);
            return;
        case Mood::attacking:
            creature.species == Species::tusker ? charge(traits) : spit();
            if (creature.steps >= traits.attack_steps) enter(creature, Mood::spent);
            return;
        case Mood::spent:
            if (creature.steps >= traits.spent_steps) enter(creature, Mood::calm);
            return;
        }
    }

    void keep_watch(const Traits& traits) {
        // A tusker rests at home between charges, which is the time to drop something on it.
        const int patience = creature.species == Species::tusker ? 130 : 30;
        const bool follows = prey && creature.species == Species::cinder;
        const float goal =
            creature.home.x +
            (follows ? glm::clamp(prey->x - creature.home.x, -traits.range, traits.range) : 0);
        if (traits.range > 0 && std::abs(goal - here.x) > 3) {
            creature.facing = walker.intent.move.x = goal < here.x ? -1 : 1;
            walker.intent.jump = follows && body.contact.ground;
            if (!follows && body.velocity.x != 0) creature.steps = 0;
        }
        if (!prey || creature.steps < patience) return;
        enter(creature, Mood::warning);
        cues.play(assets::sounds::growl,
                  {.pitch = 1 + 0.5F * static_cast<float>(creature.species)});
    }

    void charge(const Traits& traits) {
        walker.gait.speed = charging_speed;
        walker.intent.move.x = creature.facing;
        if (creature.steps % 4 == 0) cues.emit(dust(here + Vec2{0, 6}, rgb(0xb4aec6), 1));
        const bool has_crashed = creature.steps > 6 && body.velocity.x == 0;
        if (has_crashed) cues.play(assets::sounds::thud);
        if (!has_crashed && (here.x - creature.home.x) * creature.facing < traits.range - 20)
            return;
        enter(creature, Mood::spent);
    }

    /// A cinder spits once and straight. A toad lobs three: short, true and long.
    void spit() {
        if (!prey || creature.steps % 10 != 1) return;
        const bool lobs = creature.species == Species::toad;
        const Vec2 mouth = here + Vec2{creature.facing * 4, -9};
        const int shot = creature.steps / 10;
        const float stray = lobs ? 26 * creature.facing * static_cast<float>(shot - 1) : 0;
        const float seconds = lobs ? 0.95F : 0.25F + distance(mouth, *prey) / 260;
        const Vec2 velocity =
            (*prey + Vec2{stray, 0} - mouth) / seconds - Vec2{0, thrown_gravity * seconds / 2};
        commands.spawn(Transform{mouth}, Spit{creature.species, velocity});
        cues.play(lobs ? assets::sounds::spit : assets::sounds::flare);
    }
};

void drive_creatures(Query<Creature, SandWalker, const SandBody, const Transform> creatures,
                     Query<const Transform, With<Player>> players, const Sand& sand,
                     const Mode& mode, Commands& commands, Cues& cues) {
    for (auto [creature, walker, body, transform] : creatures) {
        std::optional<Vec2> prey;
        for (const Transform& player : players)
            if (!mode.sandbox && can_see(creature, transform.position, player.position, sand))
                prey = player.position;
        Mind{creature, walker, body, transform.position, prey, commands, cues}.think();
    }
}

void bite(Query<Creature, const Transform, With<SandBody>> creatures,
          Single<SandWalker, SandBody, const Transform, With<Player>> hero) {
    auto [walker, body, place] = *hero;
    for (auto [creature, transform] : creatures) {
        creature.steps_until_bite = std::max(creature.steps_until_bite - 1, 0);
        if (creature.steps_until_bite > 0 || creature.mood == Mood::spent ||
            gap_to(creature, transform.position, place.position) > player_radius + 2)
            continue;
        const float force = creature.mood == Mood::attacking ? 1 : 0.5F;
        walker.health = std::max(walker.health - traits_of(creature.species).bite * force, 0.0F);
        body.velocity = Vec2{place.position.x < transform.position.x ? -260 : 260, -210} * force;
        creature.steps_until_bite = 50;
    }
}

void fly_spit(Query<Entity, Spit, Transform, Without<Player>> globs,
              Query<SandWalker, const Transform, With<Player>> players, Sand& sand,
              const Mode& mode, Commands& commands, Cues& cues) {
    if (globs.empty()) return;
    const MaterialSet stops =
        solid_materials(sand.materials(), Substances(sand.materials()).unbreakable());
    for (auto [entity, spit, transform] : globs) {
        spit.velocity.y += thrown_gravity * Time::dt;
        const Vec2 from = transform.position;
        transform.position += spit.velocity * Time::dt;
        bool has_hit = cast_ray(sand, from, transform.position, stops).has_value();
        for (auto [walker, place] : players) {
            if (mode.sandbox || distance(place.position, from) > player_radius + 2.5F) continue;
            walker.health = std::max(walker.health - spit_harm, 0.0F);
            has_hit = true;
        }
        if (!has_hit) continue;
        commands.destroy(entity);
        const bool burns = spit.of == Species::cinder;
        cues.emit(spray(from, burns ? rgb(0xffb52e) : rgb(0xa6e62e), 12, 1.4F));
        if (burns)
            paint_circle(sand, cell_at(from),
                         {.material = materials::fire, .radius = 3, .only_into_air = true});
    }
}

}  // namespace

const Traits& traits_of(Species species) {
    return all_traits.at(static_cast<std::size_t>(species));
}

void spawn_creature(Commands& commands, const PlacedCreature& placed) {
    const Traits& traits = traits_of(placed.species);
    const Vec2 home = center_of(placed.cell);
    commands.spawn(
        Transform{home},
        Creature{.species = placed.species, .home = home, .last_health = full_health},
        SandWalker{.gait = {.jump_speed = 150}, .hazards = traits.hazards, .health = full_health});
}

float gap_to(const Creature& creature, Vec2 middle, Vec2 point) {
    const Vec2 radii = traits_of(creature.species).radii;
    const float reach = length((point - middle) / radii);
    return reach > 0 ? distance(point, middle) * (1 - 1 / reach) : -radii.y;
}

void add_creatures(Scene& scene) {
    scene.add_system<wake_creatures>();
    scene.add_system<drive_creatures>();
    scene.add_system<bite>().run_if<is_playing>();
    scene.add_system<fly_spit>();
}

}  // namespace atoms
