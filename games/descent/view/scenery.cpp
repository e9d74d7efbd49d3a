// Light, weather, the fog of war, and the blood on the floor.

#include "assets.hpp"
#include "game/ground.hpp"
#include "game/systems.hpp"
#include "view/style.hpp"

#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr auto fog_mask = Handle<Texture>::of("fog of war");

Handle<ParticleEffect> particles_of(Weather weather) {
    switch (weather) {
    case Weather::spores: return assets::particles::spores;
    case Weather::drips: return assets::particles::drips;
    case Weather::embers: return assets::particles::embers;
    default: return assets::particles::dust;
    }
}

/// As lava does. One lamp serves four cells.
void light_pits(Scene& scene, const Floor& floor, const Blueprint& ambience) {
    for (int y = 0; y < floor.cells.size().y; ++y)
        for (int x = y % 2 * 2; x < floor.cells.size().x; x += 4)
            if (floor.cells[{x, y}] == Terrain::pit)
                scene.spawn(Transform{middle_of({x, y})}, Light{.color = ambience.light,
                                                                .radius = ambience.light_radius,
                                                                .intensity = 0.5F,
                                                                .flicker = 0.3F});
}

/// Eases the cells in view toward what the squad knows of them.
class Fog {
public:
    static constexpr bool transient = true;

    void process(const Sight& sight, const Projection& view, const Draw& draw) {
        constexpr std::array<float, 3> shade_of{0, 0.5F, 1};  // In the order of Seen.
        float ease = std::clamp(static_cast<float>(draw.seconds() - seconds_) * 9, 0.0F, 1.0F);
        seconds_ = draw.seconds();
        if (shades_.size() != sight.cells.size()) {
            shades_ = Grid<float>(sight.cells.size());
            pixels_.reserve(shades_.cells().size());
            draw.assets().add(fog_mask,
                              Texture{Image(shades_.size(), colors::black), Filter::linear});
            ease = 1;
        }

        const IRect area = view.cells_under(draw.on(layer::ground).visible())
                               .grown(3)
                               .intersection({{}, shades_.size()});
        pixels_.clear();
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x) {
                float& shade = shades_[{x, y}];
                shade =
                    lerp(shade, shade_of.at(static_cast<std::size_t>(sight.cells[{x, y}])), ease);
                pixels_.push_back(lerp(colors::black, colors::white, shade));
            }
        if (!area.empty()) draw.update_texture(fog_mask, area, pixels_);
    }

private:
    Grid<float> shades_;
    std::vector<Color> pixels_;
    double seconds_ = 0;
};

void carry_lamps(Query<Entity, const Transform, const Hero, const Body, Without<Fallen>> heroes,
                 const Expedition& expedition, const Sight& sight, const Draw& draw) {
    for (const auto [entity, transform, hero, body] : heroes) {
        const Transform place{draw.interpolated(entity, transform).position,
                              atan2(body.facing.y, body.facing.x)};
        if (hero.slot != expedition.led) {
            draw.light({.color = rgb(0xffe6c0), .radius = 3.5F, .intensity = 0.25F}, place);
            continue;
        }
        draw.light({.color = rgb(0xffe6c0), .radius = sight.radius * 0.7F, .intensity = 0.55F},
                   place);
        draw.light({.color = rgb(0xfff4e0),
                    .radius = sight.radius,
                    .intensity = 0.55F,
                    .cone = radians(75),
                    .cone_softness = 0.8F},
                   place);
    }
}

void draw_stains(Query<const Transform, const Stain> stains, const Projection& view,
                 const Draw& draw) {
    constexpr int side = 16;
    constexpr int splats = 8;
    const Draw pen = draw.on(layer::marks);
    const Vec2 cell = view.tile * (view.view == ViewKind::isometric ? 0.9F : 0.75F);
    for (const auto [transform, stain] : stains)
        pen.sprite({.texture = assets::blood,
                    .region = {{stain.shape % splats * side, 0}, {side, side}},
                    .size = cell * stain.size,
                    .tint = stain.color.faded(0.8F),
                    .flip_x = stain.shape / splats % 2 == 1,
                    .flip_y = stain.shape / splats / 2 == 1},
                   transform);
}

}  // namespace

void add_scenery(Scene& scene) {
    for (const Layer& each :
         {layer::ground, layer::marks, layer::standing, layer::signs, layer::ghosts, layer::air})
        add_layer(scene, each);
    const auto& content = scene.service<const Content>();
    const Floor& floor = scene.world().resource<Floor>();
    const Blueprint& ambience = content.blueprints.ambience(floor.theme);

    scene.use(Lighting{.ambient = ambience.ambient, .mask = fog_mask});
    if (ambience.light_radius > 0) light_pits(scene, floor, ambience);
    scene.spawn(Emitter{.effect = particles_of(ambience.weather), .tint = ambience.color});

    scene.add_system<Fog>().in(Stage::draw);
    scene.add_system<carry_lamps>().in(Stage::draw);
    scene.add_system<draw_stains>().in(Stage::draw);
}

}  // namespace descent
