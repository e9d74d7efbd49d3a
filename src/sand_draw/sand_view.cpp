#include "cell_texture.hpp"
#include "light_texture.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/shader.hpp>
#include <loam/sand/detail/pattern.hpp>
#include <loam/sand/sand.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/scene.hpp>

namespace loam {

namespace detail {
/// cmake/Embed.cmake writes the definition.
extern const std::string_view sand_shader;
}  // namespace detail

namespace {

using namespace detail;

constexpr auto shader = Handle<Shader>::of("loam/sand/shader");
constexpr auto palette = Handle<Texture>::of("loam/sand/palette");
constexpr auto noise = Handle<Texture>::of("loam/sand/noise");

constexpr int chunk_side = ChunkStore::chunk_side;
// The largest texture that can be counted on.
constexpr int most_chunks = 4096 / chunk_side;
// The shader looks this many cells past the one that it draws.
constexpr float shader_reach = 4;

/// A column for each material; sand.glsl reads it.
Texture palette_of(const Materials& materials) {
    Image image({256, 2});
    for (int id = 0; id < image.size().x; ++id) {
        // What is wall inside the world is a rigid body, which the game draws.
        const auto material = static_cast<MaterialId>(id);
        const MaterialInfo& info =
            materials[material == materials::wall ? materials::air : material];
        image[{id, 0}] = info.color;
        image[{id, 1}] = {static_cast<std::uint8_t>(info.texture), info.variation, info.light,
                          static_cast<std::uint8_t>(info.motion)};
    }
    return {.image = std::move(image), .data = true};
}

Texture make_noise() {
    Image image{IVec2(noise_side)};
    std::ranges::copy(pattern_noise(), image.pixels().begin());
    return {.image = std::move(image), .filter = Filter::linear, .repeat = true, .data = true};
}

/// The chunks under an area of the world, or those in its middle if a texture cannot hold them all.
IRect chunks_to_draw(Rect area) {
    const IRect all =
        chunks_touching(IRect::from_corners(IVec2(area.position), IVec2(glm::ceil(area.end()))));
    const IVec2 size = glm::min(all.size, most_chunks);
    return {all.position + (all.size - size) / 2, size};
}

void set_uniforms(const SandView& view, const Sand& sand, const Draw& draw) {
    const auto set = [&](std::string_view name, auto value) {
        draw.set_uniform(shader, name, value);
    };
    set("cells", CellTexture::handle);
    set("light", LightTexture::handle);
    set("palette", palette);
    set("noise", noise);
    set("world_size", Vec2(sand.bounds().size));
    // It starts again long before a float would lose the single ticks.
    set("ticks", static_cast<float>(sand.ticks() % (1U << 16U)));
    set("backdrop", view.backdrop ? 1.0F : 0.0F);
    set("horizon", view.horizon);
    set("fade", std::max(view.fade, 1.0F));
    set("zenith", view.zenith);
    set("haze", view.haze);
    set("underground", view.underground);
    set("ambient", view.ambient);
    set("sun", view.sun);
    set("heat", view.heat ? 1.0F : 0.0F);
}

/// Its `uv` is the position, so that the shader counts in cells.
void draw_area(Rect area, const Draw& pen) {
    const auto corner = [&](Vec2 which) {
        const Vec2 position = area.position + which * area.size;
        return MeshVertex{position, position};
    };
    pen.mesh(std::array{corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})},
             std::array<std::uint16_t, 6>{0, 1, 2, 2, 1, 3});
}

class DrawSand {
public:
    static constexpr bool transient = true;

    void process(const SandView& view, const Sand& sand,
                 Query<Entity, const Transform, const SandLamp> lamps, const Draw& draw) {
        const Draw pen = draw.on(view.layer).at_depth(view.depth).shaded(shader);
        const Rect world{{}, Vec2(sand.bounds().size)};
        const Rect seen = pen.visible().grown(shader_reach);
        const Rect area = seen.intersection(world);
        if (area.empty()) return;

        lamps_.clear();
        for (auto [entity, transform, lamp] : lamps) {
            const Vec2 position = draw.interpolated(entity, transform).position;
            if (world.contains(position))
                lamps_.push_back({position, lamp.color, std::min(SandLamp::max_radius, lamp.radius),
                                  lamp.clearance});
        }

        // Enough for this view wherever it moves, in steps that a zoom seldom crosses.
        const IVec2 needed = IVec2(glm::min(seen.size, world.size)) / chunk_side + 2;
        const IVec2 room =
            glm::min((needed + 3) / 4 * 4, glm::min(sand.cells().chunks(), most_chunks));
        const IRect chunks = chunks_to_draw(area);
        prepare(sand, draw.assets());
        cells_.update(sand, chunks, room, draw);
        light_->update(sand.cells(), lamps_, chunks, room, draw);

        set_uniforms(view, sand, draw);
        draw_area(
            area.intersection({Vec2(chunks.position * chunk_side), Vec2(chunks.size * chunk_side)}),
            pen);
    }

private:
    void prepare(const Sand& sand, Assets& assets) {
        if (!assets.is_loaded(shader)) {
            assets.add(shader, {std::string(sand_shader)});
            assets.add(noise, make_noise());
        }
        if (light_ && materials_hash_ == sand.materials().hash() && size_ == sand.bounds().size)
            return;
        size_ = sand.bounds().size;
        materials_hash_ = sand.materials().hash();
        assets.add(palette, palette_of(sand.materials()));
        light_ = std::make_unique<LightTexture>(sand.materials());
    }

    std::uint64_t materials_hash_ = 0;
    IVec2 size_{};
    CellTexture cells_;
    std::unique_ptr<LightTexture> light_;
    std::vector<PlacedLamp> lamps_;
};

}  // namespace

void SandView::install(Scene& scene) const {
    scene.insert_resource(*this);
    scene.add_system<DrawSand>().named("loam::DrawSand").in(Stage::draw);
}

}  // namespace loam
