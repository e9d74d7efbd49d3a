// What the squad has seen around the leader, in the project's own view, and the way to the ring.

#include "game/systems.hpp"
#include "view/hud_pen.hpp"
#include "view/style.hpp"

namespace descent {

using namespace loam;

namespace {

constexpr auto minimap_texture = Handle<Texture>::of("minimap");

/// From the ground to the HUD.
struct MinimapView {
    Rect area;
    Projection view;
    Vec2 center{};

    [[nodiscard]] float scale() const {
        return (view.view == ViewKind::isometric ? 3.0F : 1.6F) / view.tile.x;
    }
    [[nodiscard]] Vec2 place(Vec2 ground) const {
        return area.center() + view.to_picture(ground - center) * scale();
    }
    [[nodiscard]] IRect cells() const {
        return view.cells_under(Rect::from_center(view.to_picture(center), area.size / scale()));
    }
};

MinimapView minimap_around(Vec2 center, const Projection& view, const HudPen& pen) {
    constexpr Vec2 size{76, 54};
    return {{{pen.size().x - size.x - 6, 6}, size}, view, center};
}

Color chart_color(Terrain terrain, Seen seen) {
    if (seen == Seen::never || terrain == Terrain::rock) return colors::transparent;
    if (terrain == Terrain::wall) return rgb(0xa8b0c8);
    if (terrain == Terrain::pit) return rgb(0x1c2c48);
    return seen == Seen::now ? rgb(0x566082) : rgb(0x363c56);
}

class Terrains {
public:
    static constexpr bool transient = true;

    void process(Single<Entity, const Transform, With<Led>> leader, const Floor& floor,
                 const Sight& sight, const Projection& view, const Draw& draw) {
        const HudPen pen(draw);
        const auto [entity, transform] = *leader;
        const MinimapView map =
            minimap_around(draw.interpolated(entity, transform).position, view, pen);
        const IVec2 size = floor.cells.size();
        if (pixels_.capacity() == 0) {
            pixels_.reserve(floor.cells.cells().size());
            draw.assets().add(minimap_texture, Texture{Image(size), Filter::sharp});
        }
        const IRect cells = map.cells().intersection({{}, size});
        pixels_.clear();
        for (int y = cells.position.y; y < cells.end().y; ++y)
            for (int x = cells.position.x; x < cells.end().x; ++x)
                pixels_.push_back(chart_color(floor.cells[{x, y}], sight.cells[{x, y}]));
        draw.update_texture(minimap_texture, cells, pixels_);

        pen.rect(map.area.grown(1.5F), ink::dark.faded(0.82F), {.corner_radius = 3});
        pen.rect(map.area.grown(1.5F), colors::white.faded(0.14F),
                 {.outline = 0.5F, .corner_radius = 3});
        const auto corner = [&](Vec2 uv) { return map.place(uv * Vec2(size)); };
        pen.clipped(map.area).quad(
            minimap_texture, {corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})});
    }

private:
    std::vector<Color> pixels_;
};

void draw_dots(Single<Entity, const Transform, With<Led>> leader,
               Query<const Transform, With<Monster>> monsters,
               Query<const Transform, With<Item>> items,
               Query<const Transform, const Kind, With<Hero>, Without<Fallen>> heroes,
               const Ring& ring, const Sight& sight, const Projection& view, const Content& content,
               const Draw& draw) {
    const auto [entity, led] = *leader;
    const HudPen hud(draw);
    const MinimapView map = minimap_around(draw.interpolated(entity, led).position, view, hud);
    const HudPen pen = hud.clipped(map.area);
    // Once the fighting is over, there is no more need to search.
    const bool cleared = monsters.empty();

    for (const Transform& item : items)
        if (cleared || sight.at(item.position) != Seen::never)
            pen.circle(map.place(item.position), 1.1F, ink::gold);
    constexpr std::size_t stragglers = 4;
    const bool few_are_left = monsters.count() <= stragglers;
    for (const Transform& monster : monsters)
        if (few_are_left || sight.at(monster.position) == Seen::now)
            pen.circle(map.place(monster.position), 1, ink::danger);
    if (cleared || sight.at(ring.position) != Seen::never) {
        const Rect inside = map.area.grown(-3);
        const Vec2 place = glm::clamp(map.place(ring.position), inside.position, inside.end());
        pen.circle(place, 2.6F, ink::ring, {.outline = 1});
    }
    for (const auto [transform, kind] : heroes)
        pen.circle(map.place(transform.position), 1.1F, content[kind].color);
    pen.circle(map.area.center(), 1.3F, colors::white);
}

/// Beside the leader, once the floor is clear.
void point_to_ring(Single<Entity, const Transform, With<Led>> leader, Query<With<Monster>> monsters,
                   const Ring& ring, const Projection& view, const Draw& draw) {
    const auto [entity, transform] = *leader;
    const Vec2 from = draw.interpolated(entity, transform).position;
    if (!monsters.empty() || distance(from, ring.position) < 4) return;
    const Vec2 toward = normalized(view.to_picture(ring.position - from));
    const Vec2 aside = Vec2{-toward.y, toward.x} * 3.0F;
    const float nudge = 2 * sin(static_cast<float>(draw.seconds()) * 5);
    const Vec2 base = view.to_picture(from) + hand_height + toward * (28 + nudge);
    draw.on(layer::air)
        .triangle(base - aside, base + aside, base + toward * 6.0F, ink::ring.faded(0.85F));
}

}  // namespace

void add_minimap(Scene& scene) {
    scene.add_system<Terrains>().in(Stage::draw);
    scene.add_system<draw_dots>().in(Stage::draw);
    scene.add_system<point_to_ring>().in(Stage::draw);
}

}  // namespace descent
