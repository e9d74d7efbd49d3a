// What is drawn on the land for the player's sake: the tool's place, the watched settler's way and
// the villages' names.

#include "assets.hpp"
#include "game/routes.hpp"
#include "game/systems.hpp"
#include "view/layers.hpp"
#include "view/names.hpp"
#include "view/palette.hpp"
#include "view/sheet.hpp"

namespace colony {

using namespace loam;

namespace {

void draw_tool(const Hand& hand, const Land& land, const Villages& villages, const Stock& stock,
               const Draw& draw) {
    const Draw pen = draw.on(glow_layer).at_depth(2);
    const float point = 1 / draw.view().pose().zoom;
    if (hand.tool == Tool::hand) {
        if (hand.is_centered)
            pen.circle(hand.aim, 10 * point, palette::cream, {.outline = 2 * point});
        return;
    }
    const IVec2 cell = cell_under(hand.tool, hand.aim);
    const bool is_large = hand.tool == Tool::hut || hand.tool == Tool::store;
    const Rect area{Vec2(cell) * cell_side, Vec2(is_large ? 2 * cell_side : cell_side)};
    const bool fits = can_use(hand.tool, cell, land, villages) && stock.wood >= price_of(hand.tool);
    const Color color = fits || hand.stroke ? palette::cream : palette::berry[1];
    pen.rect(area, color.faded(0.25F), {.corner_radius = 2});
    pen.rect(area, color, {.outline = 2 * point, .corner_radius = 2});
    if (is_large && !hand.stroke)
        pen.image(assets::sprites, {area.position - Vec2{4, 11}, sheet::huts.frame_size},
                  hand.tool == Tool::hut ? sheet::huts[0] : sheet::store[0], color.faded(0.7F));
}

void draw_way(Query<const Transform, const Settler> settlers, const Hand& hand,
              const Villages& villages, const Routes& routes, const Time& time, const Draw& draw) {
    if (!settlers.contains(hand.selected)) return;
    const auto [transform, settler] = settlers.get(hand.selected);
    const Draw pen = draw.on(glow_layer).at_depth(1);
    const float size = std::max(1.0F, 1.5F / draw.view().pose().zoom);

    const FlowField& field = routes.of(settler);
    const IVec2 corner = villages.all[settler.village].corner;
    const float march = static_cast<float>(time.tick % 30) / 30;
    for (IVec2 cell = cell_of(transform.position) - corner;
         settler.doing <= Doing::arriving && field.direction(cell) != IVec2{};
         cell += field.direction(cell)) {
        const Vec2 place =
            middle_of(corner + cell) + Vec2(field.direction(cell)) * (cell_side * march);
        pen.circle(place, 2.3F * size, palette::ink);
        pen.circle(place, 1.5F * size, palette::cream);
    }

    const Vec2 tip = transform.position + Vec2{0, -17 - loam::sin(march * pi) * 2};
    const auto arrow = [&](float half, Vec2 point, Color color) {
        pen.triangle(point, point + Vec2{-half, -1.3F * half}, point + Vec2{half, -1.3F * half},
                     color);
    };
    arrow(6 * size, tip, palette::ink);
    arrow(4 * size, tip - Vec2{0, 1.6F * size}, palette::flame[2]);
}

void draw_names(const Villages& villages, const Draw& draw) {
    const float opacity = 1 - glm::smoothstep(0.35F, 0.5F, draw.view().pose().zoom);
    if (opacity == 0) return;
    for (std::size_t village = 0; village < villages.all.size(); ++village)
        draw.on(layers::hud)
            .text(village_names.at(village),
                  draw.view().world_to_screen(villages.all[village].middle() - Vec2{0, 330}),
                  {.size = 13,
                   .color = palette::cream.faded(opacity),
                   .anchor = {0.5F, 1},
                   .bold = true,
                   .outline = palette::ink.faded(opacity)});
}

}  // namespace

void add_markers(Scene& scene) {
    scene.add_system<draw_tool>().in(Stage::draw);
    scene.add_system<draw_way>().in(Stage::draw);
    scene.add_system<draw_names>().in(Stage::draw);
}

}  // namespace colony
