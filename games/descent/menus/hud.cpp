// What lies over the fight. It is laid out in the units of a HudPen.

#include "game/actions.hpp"
#include "game/systems.hpp"
#include "view/hud_pen.hpp"
#include "view/style.hpp"

namespace descent {

using namespace loam;

namespace {

constexpr float hud_margin = 6;
constexpr Vec2 card_size{92, 24};
constexpr Vec2 card_step{96, 28};
constexpr Vec2 level_bar_size{70, 3};
/// The width that the minimap, or the hints, take from an upper corner.
constexpr float corner_width = 86;

/// Where the parts stand, which depends on the window's shape and on the size of the squad.
struct HudLayout {
    Vec2 first_card{};
    int card_columns = 1;
    Vec2 level_bar{};
    Vec2 newest_notice{};
    float notice_width = 0;
    Vec2 headline{};
    float headline_width = 0;
};

HudLayout lay_out_hud(const HudPen& pen, const Expedition& expedition) {
    const Vec2 room = pen.size();
    const float full_width = room.x - 2 * hud_margin;
    const float between_corners = room.x - 2 * corner_width;
    const bool is_narrow = between_corners < 140;

    const int cards = std::max(static_cast<int>(expedition.squad.size()), 1);
    const auto end_of = [](int columns) {
        return hud_margin + card_step.x * static_cast<float>(columns);
    };
    const int in_one_or_two_rows = end_of(cards) <= room.x ? cards : (cards + 1) / 2;
    const int columns = is_narrow ? 1 : in_one_or_two_rows;
    const int upper_rows = (cards - 1) / columns;
    const float rise = card_step.y * static_cast<float>(upper_rows);

    HudLayout layout{.first_card = {hud_margin, room.y - hud_margin - card_size.y - 1 - rise},
                     .card_columns = columns,
                     .level_bar = room - Vec2{hud_margin + level_bar_size.x, hud_margin + 5},
                     .newest_notice = {room.x / 2, room.y - 46 - rise},
                     .notice_width = full_width,
                     .headline = {room.x / 2, is_narrow ? 102.0F : 38.0F},
                     .headline_width = is_narrow ? full_width : between_corners};
    if (!is_narrow && end_of(columns) > layout.level_bar.x) {
        layout.level_bar.y -= card_step.y;
        layout.notice_width -= 2 * level_bar_size.x;
    }
    return layout;
}

TextStyle lettering(float size, Color color, Vec2 anchor = {}, float opacity = 1) {
    return {.size = size,
            .color = color.faded(opacity),
            .anchor = anchor,
            .bold = true,
            .outline = ink::dark.faded(opacity * 0.9F)};
}

/// The style, made smaller if the text would be wider than `width`.
TextStyle fitted(const HudPen& pen, std::string_view text, TextStyle style, float width) {
    if (const float wide = pen.measure(text, style).x; wide > width) style.size *= width / wide;
    return style;
}

/// In and out, for something that is shown for `length` seconds.
float fade(float seconds, float length) {
    return std::clamp(std::min(seconds * 6, (length - seconds) * 2), 0.0F, 1.0F);
}

void draw_bar(const HudPen& pen, Rect area, float fraction, Color color) {
    pen.rect(area.grown(0.6F), ink::dark, {.corner_radius = 1});
    pen.rect(area, color.faded(0.18F));
    const Rect full{area.position, area.size * Vec2{std::clamp(fraction, 0.0F, 1.0F), 1}};
    pen.rect(full, color);
    pen.rect({full.position, full.size * Vec2{1, 0.35F}}, colors::white.faded(0.3F));
}

/// As large as it is, or as fits.
void draw_icon(const HudPen& pen, Frame frame, Rect box, Color tint = {}) {
    const auto [texture, region] = frame;
    if (region.empty()) return;
    const Vec2 fit = box.size / Vec2(region.size);
    const Vec2 size = Vec2(region.size) * std::min({fit.x, fit.y, 1.0F});
    pen.image(texture, Rect::from_center(box.center(), size), region, tint);
}

void draw_gear(const HudPen& pen, Kind gear, Rect box, const Content& content) {
    if (!gear) return;
    draw_icon(pen, content.frame_of(gear), box);
    const int grade = content[gear].grade;
    for (int pip = 0; pip < grade; ++pip)
        pen.circle(
            {box.center().x + 1.3F * static_cast<float>(2 * pip - grade + 1), box.end().y + 0.6F},
            0.9F, ink::gold);
}

void draw_cards(Query<const Hero, const Body> heroes, const Expedition& expedition,
                const Content& content, const Draw& draw) {
    const HudPen pen(draw);
    const HudLayout layout = lay_out_hud(pen, expedition);
    const bool in_a_column = layout.card_columns == 1 && expedition.squad.size() > 1;
    const Vec2 lead = in_a_column ? Vec2{2, 0} : Vec2{0, -2};
    for (const auto [hero, body] : heroes) {
        const Fighter& fighter = expedition.squad.at(hero.slot);
        const Blueprint& blueprint = content[fighter.kind];
        const bool stands = body.health > 0;
        const bool led = hero.slot == expedition.led && stands;
        const IVec2 cell{hero.slot % layout.card_columns, hero.slot / layout.card_columns};
        const Vec2 at = layout.first_card + card_step * Vec2(cell) + (led ? lead : Vec2{});
        const Rect card{at, card_size};
        pen.rect(card,
                 lerp(ink::dark, ink::danger, static_cast<float>(body.flash) / 12).faded(0.82F),
                 {.corner_radius = 3});
        pen.rect(card, led ? blueprint.color : colors::white.faded(0.14F),
                 {.outline = led ? 1 : 0.5F, .corner_radius = 3});

        const Rect portrait{at + 2.0F, {20, 20}};
        pen.rect(portrait, blueprint.color.faded(stands ? 0.25F : 0.06F), {.corner_radius = 2});
        draw_icon(pen.clipped(portrait), content.frame_of(fighter.kind),
                  Rect::from_center(portrait.center(), {32, 32}),
                  stands ? colors::white : rgb(0x605860));

        pen.clipped({at, {60, 12}})
            .text(blueprint.name, at + Vec2{25, 2}, lettering(6, stands ? ink::paper : ink::faint));
        draw_bar(pen, {at + Vec2{25, 11}, {32, 3.5F}}, body.health_left(),
                 body.health_left() < 0.3F ? ink::danger : ink::health);
        const ShortText state = stands ? ShortText("{:.0f}{}", std::max(body.health, 1.0F),
                                                   fighter.weakened ? " weak" : "")
                                       : ShortText("fallen");
        // Where it is enlarged, it grows both up and down.
        pen.text(state, at + Vec2{25, 16 - 0.7F * (pen.readable(5) - 5)},
                 lettering(5, stands ? ink::faint : ink::danger));
        draw_gear(pen, fighter.weapon, {at + Vec2{59, 4}, {19, 14}}, content);
        draw_gear(pen, fighter.armour, {at + Vec2{78, 4}, {12, 14}}, content);
    }
}

void draw_progress(Query<With<Monster>> monsters, const Floor& floor, const Expedition& expedition,
                   const Content& content, const Draw& draw) {
    const HudPen pen(draw);
    const Vec2 corner{hud_margin + 1, hud_margin - 1};
    if (expedition.room) {
        const std::string& name = floor.rooms.front().name;
        pen.text(
            name, corner,
            fitted(pen, name, lettering(10, ink::paper), pen.size().x - corner_width - corner.x));
        pen.text(ShortText("Room {} of {}", *expedition.room + 1, content.project.rooms.size()),
                 corner + Vec2{0, 13}, lettering(6, ink::faint));
    } else {
        pen.text(ShortText("DEPTH {}", floor.depth), corner, lettering(10, ink::paper));
        const std::size_t left = monsters.count();
        pen.text(left > 0 ? ShortText("{} hostile", left) : ShortText("clear"),
                 corner + Vec2{0, 13}, lettering(6, left > 0 ? ink::faint : ink::ring));
    }

    const Rect bar{lay_out_hud(pen, expedition).level_bar, level_bar_size};
    draw_bar(pen, bar, expedition.experience / experience_to_leave(expedition.level), ink::gold);
    pen.text(ShortText("LEVEL {}", expedition.level), bar.position + Vec2{bar.size.x, -2},
             lettering(7, ink::gold, {1, 1}));
}

ShortText words_of(const Notice& notice, const Expedition& expedition, const Content& content) {
    const Blueprint& item = content[notice.item];
    const std::string& fighter = content[expedition.squad.at(notice.slot).kind].name;
    switch (notice.topic) {
    case Notice::Topic::equipped: return ShortText("{} takes the {}", fighter, item.name);
    case Notice::Topic::salvaged: return ShortText("{} salvaged for experience", item.name);
    case Notice::Topic::boosted:
        return ShortText("{}: +{:.0f} health, +{:.0f} % damage", item.name, item.health,
                         item.damage);
    case Notice::Topic::fallen: return ShortText("{} has fallen", fighter);
    case Notice::Topic::level: return ShortText("The squad grows stronger");
    default: return ShortText("The floor is clear. Make for the ring.");
    }
}

void draw_notices(Query<Entity, const Notice, const Timer> notices, const Expedition& expedition,
                  const Content& content, const Draw& draw) {
    const HudPen pen(draw);
    const HudLayout layout = lay_out_hud(pen, expedition);
    constexpr float icon_width = 20;
    const auto style_of = [&](const Notice& notice, float opacity) {
        const Color color = notice.topic == Notice::Topic::fallen ? ink::danger : ink::paper;
        const float width = layout.notice_width - (notice.item ? 2 * icon_width : 0);
        // It wraps only if the smallest readable size is still too wide.
        TextStyle style = fitted(pen, words_of(notice, expedition, content),
                                 lettering(7, color, {0.5F, 0.5F}, opacity), width);
        style.wrap_width = width + 2;
        style.align = Align::center;
        return style;
    };
    const auto wrapped_height = [&](const Notice& notice) {
        const TextStyle style = style_of(notice, 1);
        return pen.measure(words_of(notice, expedition, content), style).y -
               pen.measure("A", style).y;
    };
    for (const auto [entity, notice, timer] : notices) {
        float rise = wrapped_height(notice) / 2;
        for (const auto [other, other_notice, other_timer] : notices)
            if (std::pair(other_timer.age, other) < std::pair(timer.age, entity))
                rise += 11 + wrapped_height(other_notice);
        const float opacity = fade(seconds_in(timer.age), seconds_in(timer.length));
        const Vec2 place = layout.newest_notice - Vec2{0, rise};
        const Rect box =
            pen.text(words_of(notice, expedition, content), place, style_of(notice, opacity));
        draw_icon(pen, content.frame_of(notice.item),
                  {{box.position.x - icon_width, place.y - 6}, {18, 12}},
                  colors::white.faded(opacity));
    }
}

void draw_headline(const Floor& floor, const Ring& ring, const Session& session,
                   const Expedition& expedition, const Content& content, const Draw& draw) {
    const HudPen pen(draw);
    const HudLayout layout = lay_out_hud(pen, expedition);
    const Vec2 top = layout.headline;
    if (ring.charge > 0 && is_playing(session)) {
        pen.text("HOLD THE RING", top, lettering(9, ink::ring, {0.5F, 1}));
        draw_bar(pen, Rect::from_center(top + Vec2{0, 5}, {80, 3}), ring.charge, ink::ring);
        return;
    }
    const float opacity = fade(static_cast<float>(draw.seconds()), 3);
    const Blueprint& ambience = content.blueprints.ambience(floor.theme);
    if (opacity <= 0 || expedition.room) return;
    pen.text(ambience.name, top,
             fitted(pen, ambience.name, lettering(15, ambience.color, {0.5F, 1}, opacity),
                    layout.headline_width));
    const ShortText task("Depth {}  ·  find the ring that leads down", floor.depth);
    pen.text(
        task, top,
        fitted(pen, task, lettering(8, ink::paper, {0.5F, 0}, opacity), layout.headline_width));
}

void draw_hints(const Expedition& expedition, const Prompts& prompts, const Draw& draw) {
    const HudPen pen(draw);
    const float opacity = expedition.room ? 1 : fade(static_cast<float>(draw.seconds()), 14);
    if (opacity <= 0 || !expedition.records.empty()) return;
    Vec2 place{hud_margin + 1, 34};
    const auto hint = [&](std::string_view control, std::string_view deed) {
        const Rect box = pen.text(control, place, lettering(6, ink::gold, {}, opacity));
        pen.text(deed, {box.end().x + 3, place.y}, lettering(6, ink::paper, {}, opacity));
        place.y += 9;
    };
    const auto pair = [&](const Action& one, const Action& other) {
        return ShortText("{} / {}", prompts.label(one), prompts.label(other));
    };
    if (expedition.room)
        return hint(pair(actions::previous_room, actions::next_room), "other rooms");

    const bool pad = prompts.pad_used_last();
    const auto key = [&](Part part) { return prompts.label(actions::walk, part); };
    hint(pad ? ShortText("L stick")
             : ShortText("{} {} {} {}", key(Part::up), key(Part::left), key(Part::down),
                         key(Part::right)),
         "walk");
    hint(pad ? "R stick" : prompts.label(actions::attack), "attack");
    hint(prompts.label(actions::dash), "dash");
    hint(pair(actions::previous_fighter, actions::next_fighter), "lead another");
}

void draw_reticle(const Input& input, const Helm& helm, const Session& session, const Draw& draw) {
    if (!helm.uses_pointer || !is_playing(session) || session.menu != Menu::none) return;
    for (const Vec2 arm : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
        draw.on(layer::air)
            .line(input.pointer() + arm * 2.0F, input.pointer() + arm * 4.5F,
                  ink::paper.faded(0.8F), 0.8F);
}

/// The edges of the picture redden with a wound, and throb when the leader is nearly done.
void draw_pain(Single<const Body, With<Led>> leader, const Draw& draw) {
    const float throb = 0.22F + 0.08F * sin(static_cast<float>(draw.seconds()) * 6);
    const float pain = std::max(static_cast<float>(leader->flash) * 0.045F,
                                leader->health_left() < 0.25F ? throb : 0);
    if (pain <= 0) return;
    const Draw pen = draw.on(layers::hud).at_depth(-1);
    const Rect outer = pen.visible();
    const Rect inner = outer.grown(-45);
    constexpr std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    constexpr std::array<std::uint16_t, 24> frame{0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4,
                                                  4, 5, 6, 5, 7, 6, 6, 7, 0, 7, 1, 0};
    std::array<MeshVertex, 8> vertices;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        vertices[2 * at] = {outer.position + outer.size * corners[at], {}, ink::danger.faded(pain)};
        vertices[2 * at + 1] = {
            inner.position + inner.size * corners[at], {}, ink::danger.faded(0)};
    }
    pen.mesh(vertices, frame);
}

}  // namespace

void add_hud(Scene& scene) {
    scene.add_system<draw_pain>().in(Stage::draw);
    scene.add_system<draw_cards>().in(Stage::draw);
    scene.add_system<draw_progress>().in(Stage::draw);
    scene.add_system<draw_notices>().in(Stage::draw);
    scene.add_system<draw_headline>().in(Stage::draw);
    scene.add_system<draw_hints>().in(Stage::draw);
    scene.add_system<draw_reticle>().in(Stage::draw);
}

}  // namespace descent
