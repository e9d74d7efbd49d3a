#include "cell_painter.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/sim/scene.hpp>
#include <loam/tiles_draw/tile_view.hpp>

#include <algorithm>

namespace loam {
namespace {

using namespace detail;

Sort sort_of(const World& world, LayerId layer) {
    for (const Layers::Entry& entry : layers_of(world).entries)
        if (LayerId::of(entry.name) == layer) return entry.sort;
    return Sort::depth;
}

void paint_backdrop(const Backdrop& backdrop, Handle<Texture> texture, Sort sort,
                    const Draw& draw) {
    // Past this many across or down, a picture is smaller than a few pixels.
    constexpr int most_copies = 512;

    const Draw pen =
        draw.on(backdrop.layer).at_depth(sort == Sort::y ? flat_depth : backdrop.depth);
    const Vec2 size = glm::max(draw.assets().get(texture).size(), 1);
    const Vec2 camera = draw.view().pose().position;
    const Vec2 exact =
        backdrop.origin + (camera - backdrop.parallax_origin) * (1.0F - backdrop.parallax);
    // Rounded, so that neighbours share an edge to the bit.
    const Vec2 origin = glm::floor(exact * 16.0F + 0.5F) / 16.0F;

    const IVec2 repeats{backdrop.repeat_x, backdrop.repeat_y};
    const IRect copies = GridFrame{{}, origin, size}.cells_under(pen.visible());
    const IVec2 first = copies.position * repeats;
    const IVec2 last = first + (glm::min(copies.size, most_copies) - 1) * repeats;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            pen.image(texture, {origin + Vec2(x, y) * size, size}, {}, backdrop.tint);
}

void paint_sprite(const TileSprite& sprite, const TileLook& look, const Transform& place,
                  const Draw& draw) {
    const Vec2 size = sprite.size.x > 0 ? sprite.size : look.size;
    // The tile's offset grows and turns with the picture.
    const Vec2 shift = look.size.x > 0 ? look.offset / look.size : Vec2{};
    draw.sprite({.texture = look.texture,
                 .region = look.region,
                 .size = size,
                 .origin = sprite.origin - shift,
                 .tint = tinted(look.tint, sprite.tint),
                 .layer = sprite.layer,
                 .flip_x = (sprite.tile.turn & Tile::flip_x) != 0,
                 .flip_y = (sprite.tile.turn & Tile::flip_y) != 0,
                 .depth = sprite.depth},
                place);
}

class DrawTiles {
public:
    static constexpr bool transient = true;

    void process(const World& world, const Time& time, const Draw& draw) {
        painter_.paint(world, draw, time.seconds());
    }

private:
    TilePainter painter_;
};

}  // namespace

struct TilePainter::Memory {
    /// A tile layer or an image layer.
    struct FlatLayer {
        float depth;
        std::uint32_t entity;
        const Tilemap* map;
        const Backdrop* backdrop;
    };
    struct Placed {
        Entity entity;
        const Transform* transform;
        const TileSprite* sprite;
    };

    void paint_layers(const World& world, const Draw& draw, double seconds);
    void paint_sprites(const World& world, const Draw& draw, double seconds);

    LookCache cache;
    std::vector<FlatLayer> layers;
    std::vector<Placed> sprites;
};

void TilePainter::Memory::paint_layers(const World& world, const Draw& draw, double seconds) {
    layers.clear();
    for (const auto [entity, map] : world.query<Entity, const Tilemap>())
        if (map.visible && map.tile_set) layers.push_back({map.depth, entity.index, &map, nullptr});
    for (const auto [entity, backdrop] : world.query<Entity, const Backdrop>())
        if (backdrop.visible && backdrop.texture)
            layers.push_back({backdrop.depth, entity.index, nullptr, &backdrop});
    // What lies flat on a layer sorted by y keeps only the order of these calls.
    std::ranges::sort(layers, {}, [](const FlatLayer& each) {
        return std::tuple(each.depth, each.entity, each.map != nullptr);
    });

    Assets& assets = draw.assets();
    for (const auto& [depth, entity, map, backdrop] : layers) {
        if (map != nullptr)
            paint_cells(*map, cache.looks_of(map->tile_set, seconds, assets),
                        sort_of(world, map->layer), draw);
        else
            paint_backdrop(*backdrop, cache.keyed(backdrop->texture, backdrop->color_key, assets),
                           sort_of(world, backdrop->layer), draw);
    }
}

void TilePainter::Memory::paint_sprites(const World& world, const Draw& draw, double seconds) {
    sprites.clear();
    for (const auto [entity, transform, sprite] :
         world.query<Entity, const Transform, const TileSprite>())
        if (sprite.tile_set) sprites.push_back({entity, &transform, &sprite});
    // As with Sprites, a tie goes by the entity, which no added component changes.
    std::ranges::sort(sprites, {}, [](const Placed& each) { return each.entity.index; });

    Handle<TileSet> last{};
    const TileLooks* looks = nullptr;
    for (const auto& [entity, transform, sprite] : sprites) {
        if (std::exchange(last, sprite->tile_set) != sprite->tile_set)
            looks = &cache.looks_of(last, seconds, draw.assets());
        const TileLook* const look = looks->find(sprite->tile.id);
        if (look == nullptr) continue;
        paint_sprite(*sprite, *look, draw.interpolated(entity, *transform), draw);
    }
}

TilePainter::TilePainter() = default;
TilePainter::TilePainter(TilePainter&& other) noexcept = default;
TilePainter& TilePainter::operator=(TilePainter&& other) noexcept = default;
TilePainter::~TilePainter() = default;

void TilePainter::paint(const World& world, const Draw& draw, double seconds) {
    if (memory_ == nullptr) memory_ = std::make_unique<Memory>();
    memory_->paint_layers(world, draw, seconds);
    memory_->paint_sprites(world, draw, seconds);
}

void TileView::install(Scene& scene) const {
    scene.use(Tiles{});
    scene.add_system<DrawTiles>().named("loam::DrawTiles").in(Stage::draw);
}

}  // namespace loam
