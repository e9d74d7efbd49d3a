// Heroes, monsters, corpses, items and props.

#include "game/systems.hpp"
#include "view/ground_pen.hpp"
#include "view/style.hpp"

#include <loam/gfx/light.hpp>

namespace descent {

using namespace loam;

namespace {

/// The columns and rows of an actor's picture.
namespace frames {
constexpr int idle_row = 0;
constexpr int walking_row = 1;
constexpr IVec2 winding{0, 2};
constexpr IVec2 striking{1, 2};
constexpr IVec2 hurt{2, 2};
constexpr IVec2 corpse{3, 2};
constexpr IVec2 held{1, 0};
}  // namespace frames

struct Pose {
    IVec2 frame{};
    float foot = 3;  ///< How far above the frame's bottom edge it touches the ground.
    Vec2 offset{};
    Vec2 scale{1, 1};
    float flash = 0;
    Color tint{};
    float ghost = 0;  ///< How much of it shows through walls and darkness.
};

struct Painter {
    const Draw& draw;
    const Projection& view;
    const Content& content;

    [[nodiscard]] float seconds() const { return static_cast<float>(draw.seconds()); }
    [[nodiscard]] bool points_left(Vec2 facing) const { return view.to_picture(facing).x < 0; }

    /// Entities are out of step with each other.
    [[nodiscard]] int beat(Entity entity, float rate) const {
        return static_cast<int>(seconds() * rate) + static_cast<int>(entity.index % 4);
    }

    [[nodiscard]] Pose actor(Entity entity, const Body& body) const {
        const bool walks = length(body.stride) > 0.5F;
        return {
            .frame = {beat(entity, walks ? 10 : 4), walks ? frames::walking_row : frames::idle_row},
            .scale = {points_left(body.facing) ? -1 : 1, 1},
            .flash = std::min(static_cast<float>(body.flash) / 5, 1.0F)};
    }

    /// Without a picture it is a block of its colour.
    void figure(Kind kind, Vec2 ground, const Pose& pose, LayerId on = layer::standing) const {
        const auto [texture, region] = content.frame_of(kind, pose.frame);
        Sprite sprite{.region = region, .tint = pose.tint, .flash = pose.flash};
        if (sprite.region.empty()) {
            sprite.size = pose.frame == frames::corpse ? Vec2{12, 4} : Vec2{9, 15};
            sprite.origin = {0.5F, 1};
            sprite.tint = content[kind].color;
        } else {
            sprite.texture = texture;
            sprite.origin = {0.5F, 1 - pose.foot / static_cast<float>(sprite.region.size.y)};
        }
        if (on == LayerId(layer::standing)) sprite.depth = -pose.offset.y;
        show(sprite, {view.to_picture(ground) + pose.offset, 0, pose.scale}, on, pose.ghost);
    }

    /// The ghost is the same picture over the light. Only where the first is hidden or dark does it
    /// make a difference.
    void show(Sprite sprite, const Transform& place, LayerId on, float ghost) const {
        draw.on(on).unprojected().sprite(sprite, place);
        if (ghost <= 0) return;
        sprite.tint = sprite.tint.faded(ghost);
        draw.on(layer::ghosts).unprojected().sprite(sprite, place);
    }

    void shadow(Vec2 ground, float radius) const {
        GroundPen{draw.on(layer::marks).at_depth(2), view}.disc(
            ground, in_cells(radius), ink::dark.faded(0.7F), ink::dark.faded(0.1F));
    }

    /// The radius of a circle on the ground that reaches so many pixels to each side.
    [[nodiscard]] float in_cells(float pixels) const { return length(view.to_ground({pixels, 0})); }

    void health_bar(Kind kind, Vec2 ground, const Body& body, Color color) const {
        const auto frame = static_cast<float>(std::max(content.frame_of(kind).region.size.y, 24));
        const Vec2 size{frame / 2, 1.5F};
        const Rect bar = Rect::from_center(view.to_picture(ground) - Vec2{0, frame * 0.82F}, size);
        const Draw pen = draw.on(layer::air);
        pen.rect(bar.grown(0.6F), ink::dark.faded(0.8F));
        pen.rect({bar.position, size * Vec2{body.health_left(), 1}}, color);
    }
};

constexpr float actor_ghost = 0.5F;

void draw_weapon(const Painter& painter, Kind kind, Vec2 ground, const Hero& hero,
                 const Body& body) {
    const Blueprint& weapon = painter.content[kind];
    const Vec2 aim = normalized(painter.view.to_picture(body.facing));
    const float since = hero.recovery.running() ? seconds_in(hero.recovery.age) : 1;
    Transform place{painter.view.to_picture(ground) + hand_height + aim,
                    atan2(aim.y, aim.x),
                    {1, aim.x < 0 ? -1 : 1}};
    if (weapon.behaviour == Behaviour::blade) {
        const float swing = lerp(-1.0F, 1.0F, std::min(since / 0.1F, 1.0F));
        place.rotation += swing * (hero.attacks_made % 2 == 0 ? 1.1F : -1.1F);
    } else {
        place.position -= aim * std::max(3 - since * 25, 0.0F);
    }

    const auto [texture, region] = painter.content.frame_of(kind, frames::held);
    Sprite sprite{.region = region,
                  .origin = {0.25F, 0.5F},
                  .depth = -hand_height.y + (aim.y < -0.4F ? -4.0F : 4.0F)};
    if (sprite.region.empty())
        sprite.size = {12, 2};
    else
        sprite.texture = texture;
    painter.show(sprite, place, layer::standing, actor_ghost);

    if (weapon.behaviour == Behaviour::blade || since > 0.05F) return;
    const Draw glow = painter.draw.on(layer::air).blended(Blend::additive);
    const Vec2 muzzle = place.position + aim * 14.0F;
    const Vec2 aside = Vec2{-aim.y, aim.x} * (weapon.shots > 1 ? 3.5F : 2.0F);
    glow.circle(muzzle, length(aside) * 1.8F, weapon.color.faded(0.45F));
    glow.triangle(muzzle - aside, muzzle + aside, muzzle + aim * 9.0F, colors::white);
    painter.draw.light({.color = weapon.color, .radius = 4.5F, .intensity = 0.6F}, {ground});
}

/// How far the ring has turned the squad into beams of light, in leaving or in arriving.
float beamed(const Session& session, const Expedition& expedition, float seconds) {
    if (session.fate == Fate::descended || session.fate == Fate::won)
        return std::min(seconds_in(session.steps_since_end) * 2, 1.0F);
    return expedition.records.empty() ? 0 : std::max(1 - seconds * 2, 0.0F);
}

void draw_heroes(Query<Entity, const Kind, const Transform, const Hero, const Body> heroes,
                 const Expedition& expedition, const Session& session, const Projection& view,
                 const Content& content, const Draw& draw) {
    const Painter painter{draw, view, content};
    const float gone = beamed(session, expedition, painter.seconds());
    for (const auto [entity, kind, transform, hero, body] : heroes) {
        const Vec2 ground = draw.interpolated(entity, transform).position;
        Pose pose = painter.actor(entity, body);
        pose.ghost = actor_ghost;
        pose.tint = colors::white.faded(1 - gone);
        if (body.health <= 0) {
            pose.frame = frames::corpse;
            painter.figure(kind, ground, pose);
            continue;
        }
        if (body.flash > 0) pose.frame = frames::hurt;
        pose.flash = std::min(pose.flash + gone * 4 + (hero.dash.running() ? 0.5F : 0), 1.0F);
        pose.scale *= Vec2{1 - gone, 1 + gone * 3};
        painter.figure(kind, ground, pose);
        if (gone > 0) continue;

        const Color color = content[kind].color;
        for (int echo = 1; hero.dash.running() && echo <= std::min(hero.dash.age / 2, 3); ++echo)
            painter.figure(kind, ground - hero.dash_direction * (0.45F * static_cast<float>(echo)),
                           {.frame = pose.frame,
                            .scale = pose.scale,
                            .tint = color.faded(0.6F / static_cast<float>(echo))},
                           layer::ghosts);
        draw_weapon(painter, expedition.squad.at(hero.slot).weapon, ground, hero, body);
        painter.shadow(ground, 8);
        if (body.health_left() < 0.999F) painter.health_bar(kind, ground, body, color);
        if (hero.slot != expedition.led) continue;

        // The mark under the leader closes as the dash comes back.
        const float radius = painter.in_cells(11);
        GroundPen{draw.on(layer::marks).at_depth(3), view}.band(
            ground,
            {radius * 0.82F, radius, color, color, pi / 4, tau * hero.dash_recovery.progress()});
    }
}

void draw_monsters(Query<Entity, const Kind, const Transform, const Monster, const Body> monsters,
                   const Sight& sight, const Projection& view, const Content& content,
                   const Draw& draw) {
    const Painter painter{draw, view, content};
    for (const auto [entity, kind, transform, monster, body] : monsters) {
        if (sight.at(transform.position) != Seen::now) continue;
        const Blueprint& blueprint = content[kind];
        const Vec2 ground = draw.interpolated(entity, transform).position;
        Pose pose = painter.actor(entity, body);
        pose.ghost = actor_ghost;
        if (body.flash > 3) pose.frame = frames::hurt;
        if (monster.phase == Phase::striking) pose.frame = frames::striking;
        if (monster.phase == Phase::winding) {
            const float progress = monster.timer.progress();
            pose.frame = frames::winding;
            pose.scale *= blueprint.behaviour == Behaviour::bomber
                              ? Vec2{1 + 0.45F * progress}
                              : Vec2{1 + 0.12F * progress, 1 - 0.12F * progress};
            pose.flash = std::max(pose.flash, monster.timer.left() < 8 ? 0.6F : 0);
        }
        painter.figure(kind, ground, pose);
        painter.shadow(ground, blueprint.size * 30);
        if (body.health < body.full_health) painter.health_bar(kind, ground, body, ink::danger);
    }
}

void draw_corpses(Query<const Kind, const Transform, const Corpse> corpses, const Projection& view,
                  const Content& content, const Draw& draw) {
    const Draw over_blood = draw.at_depth(1);
    const Painter painter{over_blood, view, content};
    for (const auto [kind, transform, corpse] : corpses)
        painter.figure(kind, transform.position,
                       {.frame = frames::corpse,
                        .foot = 5,
                        .scale = {corpse.faces_left ? -1 : 1, 1},
                        .tint = rgb(0xa8a0a8).faded(0.72F)},
                       layer::marks);
}

void draw_items(Query<const Kind, const Transform, With<Item>> items, const Sight& sight,
                const Projection& view, const Content& content, const Draw& draw) {
    const Painter painter{draw, view, content};
    for (const auto [kind, transform] : items) {
        const Vec2 ground = transform.position;
        if (sight.at(ground) == Seen::never) continue;
        const Color color = content[kind].behaviour == Behaviour::healing ? ink::health : ink::gold;
        const float bob = sin(painter.seconds() * 3 + ground.x + ground.y);
        painter.figure(kind, ground, {.foot = 0, .offset = {0, -2 - 1.5F * bob}, .ghost = 0.8F});
        GroundPen{draw.on(layer::signs).blended(Blend::additive), view}.disc(
            ground, 0.6F, color.faded(0.4F + 0.1F * bob), color.faded(0));
        draw.light({.color = color, .radius = 1.8F, .intensity = 0.3F, .shadows = false},
                   transform);
    }
}

void draw_props(Query<Entity, const Kind, const Transform, Optional<const Body>, With<Prop>> props,
                const Sight& sight, const Projection& view, const Content& content,
                const Draw& draw) {
    const Painter painter{draw, view, content};
    for (const auto [entity, kind, transform, body] : props) {
        const Seen seen = sight.at(transform.position);
        if (seen == Seen::never) continue;
        const bool shines = content[kind].light_radius > 0 && seen == Seen::now;
        Pose pose{.frame = {painter.beat(entity, 7), 0}, .foot = 6, .ghost = shines ? 0.5F : 0};
        if (body != nullptr && body->flash > 0) pose.flash = 0.7F;
        if (body != nullptr && body->health <= 0)
            pose.flash = painter.beat(entity, 20) % 2 == 0 ? 0.9F : 0.2F;
        const bool lies = content[kind].behaviour == Behaviour::litter;
        painter.figure(kind, transform.position, pose, lies ? layer::marks : layer::standing);
        if (!lies) painter.shadow(transform.position, 12);
    }
}

}  // namespace

void add_figures(Scene& scene) {
    scene.add_system<draw_props>().in(Stage::draw);
    scene.add_system<draw_corpses>().in(Stage::draw);
    scene.add_system<draw_items>().in(Stage::draw);
    scene.add_system<draw_monsters>().in(Stage::draw);
    scene.add_system<draw_heroes>().in(Stage::draw);
}

}  // namespace descent
