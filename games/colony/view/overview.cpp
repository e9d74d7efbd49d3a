#include "view/overview.hpp"

#include "assets.hpp"
#include "game/systems.hpp"
#include "view/layers.hpp"
#include "view/palette.hpp"

namespace colony {

using namespace loam;

namespace {

/// The tiles' texels to one of the picture's, and the picture's to one of the minimap's.
constexpr int shrinkage = 4;
constexpr int minimap_shrinkage = 8;
constexpr int texels_of_cell = static_cast<int>(cell_side) / shrinkage;
constexpr int cells_of_patch = 16;
/// What stands this many cells outside a patch may reach into it.
constexpr int overhang = 2;

/// The mean of the texels in an area, each weighted by its alpha.
Color mean_of(const Image& image, IRect area, int texels) {
    std::array<int, 4> sums{};
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) {
            const auto [r, g, b, a] = image[{x, y}];
            sums = {sums[0] + r * a, sums[1] + g * a, sums[2] + b * a, sums[3] + a};
        }
    const auto part = [&](int channel, int whole) {
        return static_cast<std::uint8_t>(sums.at(channel) / std::max(whole, 1));
    };
    return {part(0, sums[3]), part(1, sums[3]), part(2, sums[3]), part(3, texels)};
}

void shrink(const Image& source, IRect region, int factor, Image& into) {
    for (int y = 0; y < into.size().y; ++y)
        for (int x = 0; x < into.size().x; ++x) {
            const IRect block{region.position + IVec2{x, y} * factor, IVec2(factor)};
            into[{x, y}] = mean_of(source, block.intersection(region), factor * factor);
        }
}

void draw_overview(Overview& overview, Query<const Tilemap, const Storey> storeys, const Land& land,
                   const Draw& draw) {
    Overview::Maps maps{};
    for (const auto [map, storey] : storeys) maps.at(static_cast<std::size_t>(storey)) = &map;
    overview.refresh(maps, land.seed, draw);
    if (!maps.front()->visible) draw.on(floor_layer).image(Overview::picture, {{}, land.extent()});
}

}  // namespace

void Overview::refresh(const Maps& maps, std::uint64_t island, const Draw& draw) {
    const IVec2 patches = maps.front()->grid.size() / cells_of_patch;
    if (painted_.size() != patches) start(maps.front()->grid.size(), draw.assets());

    const bool is_new = std::exchange(island_, island) != island;
    for (int rows = is_new ? patches.y : 1; rows > 0; --rows) {
        for (int x = 0; x < patches.x; ++x) refresh_patch({x, next_row_}, maps, draw);
        next_row_ = (next_row_ + 1) % patches.y;
    }
}

void Overview::start(IVec2 cells, Assets& assets) {
    painted_ = Grid<std::uint64_t>(cells / cells_of_patch);
    next_row_ = 0;
    island_.reset();
    patch_ = Image(IVec2(cells_of_patch * texels_of_cell));
    small_patch_ = Image(patch_.size() / minimap_shrinkage);
    assets.add(picture, {Image(cells * texels_of_cell), Filter::linear});
    assets.add(minimap, {Image(cells * texels_of_cell / minimap_shrinkage), Filter::linear});

    const Image& sprites = assets.get(assets::sprites).image;
    thumbnails_.clear();
    for (const TileInfo& tile : assets.get(island_tiles).tiles) {
        const Vec2 corner =
            tile.offset + Vec2{0, cell_side - static_cast<float>(tile.region.size.y)};
        Thumbnail& thumbnail = thumbnails_.emplace_back(
            Thumbnail{glm::round(corner / float{shrinkage}),
                      Image((tile.region.size + shrinkage - 1) / shrinkage)});
        shrink(sprites, tile.region, shrinkage, thumbnail.image);
    }
}

void Overview::refresh_patch(IVec2 patch, const Maps& maps, const Draw& draw) {
    const IVec2 first = patch * cells_of_patch;
    const auto each_tile = [&](const auto& visit) {
        for (const Tilemap* map : maps)
            for (int y = -overhang; y < cells_of_patch + overhang; ++y)
                for (int x = -overhang; x < cells_of_patch + overhang; ++x)
                    visit(*map, IVec2{x, y}, map->grid.at(first + IVec2{x, y}).id);
    };
    std::uint64_t hash = 1;
    each_tile([&](const Tilemap&, IVec2, TileId id) { hash = hash * 0x100000001b3 + id; });
    if (std::exchange(painted_[patch], hash) == hash) return;

    patch_.fill(patch_.bounds(), palette::sea[1]);
    each_tile([&](const Tilemap& map, IVec2 cell, TileId id) {
        if (id != 0)
            paint_tile(thumbnails_[id], cell * texels_of_cell + IVec2(map.origin) / shrinkage);
    });
    shrink(patch_, patch_.bounds(), minimap_shrinkage, small_patch_);
    draw.update_texture(picture, {patch * patch_.size(), patch_.size()}, patch_.pixels());
    draw.update_texture(minimap, {patch * small_patch_.size(), small_patch_.size()},
                        small_patch_.pixels());
}

void Overview::paint_tile(const Thumbnail& thumbnail, IVec2 position) {
    const IVec2 corner = position + thumbnail.offset;
    const IRect area = patch_.bounds().intersection({corner, thumbnail.image.size()});
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) {
            const auto [r, g, b, a] = thumbnail.image[IVec2{x, y} - corner];
            Color& under = patch_[{x, y}];
            under = a == 255 ? Color{r, g, b} : lerp(under, {r, g, b}, static_cast<float>(a) / 255);
        }
}

void add_overview(Scene& scene) {
    scene.add_system<draw_overview>().in(Stage::draw);
}

}  // namespace colony
