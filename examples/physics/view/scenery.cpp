#include "stage.hpp"
#include "view/view.hpp"

namespace playground {
namespace {

/// Fills from the line between two points straight down to `bottom`.
void fill_below(const Draw& pen, Vec2 from, Vec2 to, float bottom, Color top, Color low) {
    const std::array<MeshVertex, 4> corners{
        {{from, {}, top}, {to, {}, top}, {{to.x, bottom}, {}, low}, {{from.x, bottom}, {}, low}}};
    pen.mesh(corners, std::array<std::uint16_t, 6>{0, 1, 2, 0, 2, 3});
}

/// Fills what lies under a curve between two values of x, and smooths the edge with a line.
void fill_curve(const Draw& pen, Rect area, Color fill, Color edge,
                FunctionRef<float(float)> height) {
    constexpr float step = 10;
    for (int i = 0; static_cast<float>(i) * step < area.size.x; ++i) {
        const float x = area.position.x + static_cast<float>(i) * step;
        const Vec2 from{x, height(x)};
        const Vec2 to{x + step, height(x + step)};
        fill_below(pen, from, to, area.end().y, fill, fill);
        pen.line(from, to, edge, 2);
    }
}

void draw_sky(const Draw& draw) {
    const Draw pen = draw.at_depth(depths::sky);
    const Rect view = pen.visible().grown(2);
    const Vec2 middle = view.center();
    const auto band = [&](float top, float bottom, Color upper, Color lower) {
        fill_below(pen, {view.position.x, middle.y + top}, {view.end().x, middle.y + top},
                   middle.y + bottom, upper, lower);
    };
    pen.rect(view, rgb(0x20264f));
    band(-360, -40, rgb(0x20264f), rgb(0x5b4a8c));
    band(-40, 170, rgb(0x5b4a8c), rgb(0xe58f8b));
    band(170, view.size.y, rgb(0xe58f8b), rgb(0xffc58f));

    Random stars(1);
    for (int i = 0; i < 70; ++i) {
        const Vec2 star = stars.point_in({{-900, -460}, {1800, 400}});
        pen.circle(middle + star, stars.real(0.7F, 1.6F), palette::cream.faded(-star.y / 520));
    }
    for (const float radius : {120.0F, 92.0F, 70.0F})
        pen.circle(middle + Vec2{-330, 95}, radius, rgb(0xffe0b0).faded(radius < 80 ? 0.9F : 0.1F));

    // The nearer a ridge is, the more it moves with the world.
    constexpr std::array ridges{rgb(0x9a6895), rgb(0x6f5388), rgb(0x4d4173)};
    for (std::size_t i = 0; i < ridges.size(); ++i) {
        const auto rank = static_cast<float>(i);
        const Vec2 shift = middle * (0.9F - 0.12F * rank);
        fill_curve(pen, view, ridges[i], ridges[i], [&](float x) {
            const float phase = (x - shift.x) / (150 + 20 * rank) + 2.3F * rank;
            return shift.y + 125 + 48 * rank + 26 * loam::sin(phase) + 11 * loam::sin(2.3F * phase);
        });
    }
}

void draw_ground(Query<const ChainShape> chains, const Arena& arena, const Draw& draw) {
    constexpr Color soil = rgb(0x272445);
    constexpr Color turf = rgb(0x58c9a0);
    const Draw pen = draw.at_depth(depths::ground);
    const Rect view = pen.visible().grown(8);
    for (const ChainShape& chain : chains) {
        // It seems to go on beyond the arena's walls.
        const auto each_stretch = [&](FunctionRef<void(Vec2, Vec2)> visit) {
            Vec2 last{std::min(view.position.x, chain.points[0].x), chain.points[0].y};
            for (const Vec2 point : chain.points) visit(std::exchange(last, point), point);
            visit(last, {std::max(view.end().x, last.x), last.y});
        };
        each_stretch([&](Vec2 from, Vec2 to) {
            fill_below(pen, from, to, std::max(view.end().y, arena.inside.end().y), soil, soil);
        });
        each_stretch([&](Vec2 from, Vec2 to) {
            constexpr Vec2 inward{0, 2};
            pen.line(from + inward, to + inward, turf, 6);
            pen.circle(to + inward, 3, turf);
        });
    }
    // The walls show in a wide window, as panes of glass.
    for (const float x : {arena.inside.position.x - 10, arena.inside.end().x})
        draw.at_depth(depths::props)
            .rect({{x, view.position.y}, {10, view.size.y}}, palette::cream.faded(0.2F));
}

void draw_water(Query<const Transform, const Collider, With<Buoyancy>> pools, const Draw& draw) {
    const auto time = static_cast<float>(draw.seconds());
    for (const auto [transform, collider] : pools) {
        const Rect pool = collider.at(transform.position).bounds();
        fill_curve(draw.at_depth(depths::water), pool, rgb(0x2fa8dc).faded(0.6F), rgb(0xb8f0ff),
                   [&](float x) {
                       return pool.position.y + 2 * loam::sin(x / 37 + 2 * time) +
                              loam::sin(x / 19 - 3 * time);
                   });
    }
}

void draw_updrafts(Query<const Transform, const Collider, With<Wind>> drafts, const Draw& draw) {
    const Draw pen = draw.at_depth(depths::props);
    for (const auto [transform, collider] : drafts) {
        const Rect area = collider.at(transform.position).bounds();
        fill_below(pen, area.position, {area.end().x, area.position.y}, area.end().y,
                   palette::cream.faded(0), palette::cream.faded(0.16F));
        Random streaks(2);
        for (int i = 0; i < 24; ++i) {
            const float x = streaks.unit();
            const float y = glm::fract(streaks.unit() - 1.2F * static_cast<float>(draw.seconds()));
            const Vec2 tip = area.position + area.size * Vec2{x, y};
            pen.line(tip, tip + Vec2{0, 36}, palette::cream.faded(0.5F * y), 2);
        }
        draw.at_depth(depths::marks)
            .rect({{area.position.x, area.end().y - 2}, {area.size.x, 12}}, palette::steel,
                  {.corner_radius = 4});
    }
}

}  // namespace

void add_scenery_drawing(Scene& scene) {
    scene.add_system<draw_sky>().in(Stage::draw);
    scene.add_system<draw_ground>().in(Stage::draw);
    scene.add_system<draw_water>().in(Stage::draw);
    scene.add_system<draw_updrafts>().in(Stage::draw);
}

}  // namespace playground
