// Settlers, from near and from afar, and the gulls over them. Settlers have no Sprite: what one
// looks like follows from what it does, and is worked out only for those in view.

#include "view/figures.hpp"

#include "assets.hpp"
#include "game/systems.hpp"
#include "view/layers.hpp"
#include "view/palette.hpp"
#include "view/sheet.hpp"

namespace colony {

using namespace loam;

namespace {

constexpr Vec2 feet{7, 18};  ///< In a frame.
constexpr int waist = 15;
/// At night, one in so many carries a lantern.
constexpr std::uint32_t lantern_share = 13;

bool is_still(const Settler& settler) {
    return dot(settler.velocity, settler.velocity) < 16;
}

int pose_of(const Settler& settler, std::uint64_t step) {
    const std::uint64_t clock = step + std::uint64_t{settler.number} * 5;
    if (settler.doing == Doing::gathering)
        return (settler.errand == Errand::wood ? sheet::first_chopping : sheet::first_picking) +
               static_cast<int>(clock / 15 % 2);
    const Vec2 way = settler.velocity;
    using enum sheet::Facing;
    const sheet::Facing facing =
        std::abs(way.x) * 1.3F > std::abs(way.y) ? side : (way.y < 0 ? up : down);
    return sheet::walking(static_cast<int>(settler.load), facing,
                          is_still(settler) ? 0 : static_cast<int>(clock / 7 % sheet::steps));
}

void draw_figure(const Draw& pen, const Settler& settler, Vec2 position, Plot plot,
                 std::uint64_t step) {
    IRect region = picture_of(settler, step);
    const bool wades = plot.is_wet() && plot.cover != Cover::road;
    if (wades) {
        region.size.y = waist;
        pen.at_depth(-1).rect(Rect::from_center(position, {11, 4}), palette::foam.faded(0.7F),
                              {.corner_radius = 2});
    }
    const Vec2 pivot{feet.x, wades ? float{waist} : feet.y};
    pen.sprite({.texture = assets::sprites,
                .region = region,
                .origin = pivot / Vec2(region.size),
                .flip_x = settler.velocity.x < 0},
               {position});
    if (settler.doing == Doing::chatting && settler.number % 7 == 0 && settler.busy % 200 < 50)
        pen.on(air_layer).sprite(
            {assets::sprites, sheet::heart[0]},
            {position + Vec2{0, static_cast<float>(settler.busy % 200) * 0.16F - 24}});
}

Color dot_color(const Settler& settler) {
    const palette::Dye& dye = palette::dyes[settler.village % sheet::dyes];
    return settler.load == Load::nothing ? lerp(dye[0], palette::ink, 0.35F) : dye[1];
}

void draw_settlers(Query<const Transform, const Settler> settlers, Single<const Camera> camera,
                   const Land& land, const Sky& sky, const Time& time, const Draw& draw) {
    const bool is_far = camera->zoom < least_zoom_for_detail;
    const Draw pen = draw.on(is_far ? floor_layer : standing_layer).at_depth(is_far ? 2 : 0);
    const Draw glow = draw.on(glow_layer).blended(Blend::additive);
    const Rect seen = pen.visible().grown(24);
    const float pixel = 1 / pen.pixels_per_unit();
    const Vec2 dot(std::max(6.0F, 1.3F * pixel));
    const float darkness = sky.darkness();
    // Stepping back along the velocity spares keeping 20,000 earlier positions.
    const float lag = time.paused ? 0 : (1 - draw.alpha()) * Time::dt * time.scale;

    for (const auto [transform, settler] : settlers) {
        if (settler.doing == Doing::resting || !seen.contains(transform.position)) continue;
        const Vec2 position = transform.position - (settler.velocity + settler.shove) * lag;
        if (is_far) {
            pen.image({}, Rect::from_center(position, dot), {}, dot_color(settler));
        } else {
            draw_figure(pen, settler, position, land.at(cell_of(transform.position)), time.step);
        }
        if (darkness == 0 || settler.number % lantern_share != 0) continue;
        const Vec2 lantern = position + Vec2{settler.velocity.x < 0 ? -4 : 4, -4};
        glow.image(assets::sprites, Rect::from_center(lantern, Vec2(std::max(26.0F, 5 * pixel))),
                   sheet::glow[0], palette::flame[1].faded(0.55F * darkness));
        if (!is_far)
            glow.image({}, Rect::from_center(lantern, {2, 2}), {},
                       palette::flame[3].faded(darkness));
    }
}

/// Each circles over a place of its own, by day.
void draw_gulls(const Land& land, const Sky& sky, const Time& time, const Draw& draw) {
    constexpr int gulls = 400;
    const auto seconds =
        static_cast<float>(time.seconds()) + (time.paused ? 0 : draw.alpha() * Time::dt);
    const Color tint = colors::white.faded(1 - sky.darkness());
    Random random(land.seed, "gulls");
    for (int gull = 0; gull < gulls; ++gull) {
        const Vec2 haunt = random.point_in({{}, land.extent()});
        const float radius = random.real(60, 170);
        if (land.at(cell_of(haunt)).ground > Ground::meadow) continue;
        const Vec2 position =
            haunt + direction(haunt.x + seconds * 42 / radius) * Vec2{radius, radius * 0.6F};
        Sprite sprite{.texture = assets::sprites,
                      .region = sheet::gull[static_cast<int>(seconds * 3 + radius) % 2],
                      .tint = tint};
        draw.on(air_layer).sprite(sprite, {position});
        sprite.tint = colors::black.faded(0.15F * (1 - sky.darkness()));
        draw.on(floor_layer).at_depth(3).sprite(sprite, {position + Vec2{10, 34}});
    }
}

}  // namespace

IRect picture_of(const Settler& settler, std::uint64_t step) {
    const auto face = static_cast<int>(settler.number / 2 % sheet::faces);
    return sheet::settlers[sheet::settler_frame(settler.village % sheet::dyes, face,
                                                pose_of(settler, step))];
}

void add_figures(Scene& scene) {
    scene.add_system<draw_settlers>().in(Stage::draw);
    scene.add_system<draw_gulls>().in(Stage::draw);
}

}  // namespace colony
