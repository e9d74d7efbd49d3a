#include "tiled.hpp"

#include <loam/core/numbers.hpp>

#include <algorithm>

namespace loam::maps {
namespace {

constexpr std::uint32_t gid_bits = 0x0fff'ffff;

std::uint8_t turn_of(std::uint32_t gid) {
    return static_cast<std::uint8_t>(((gid & 0x8000'0000) ? Tile::flip_x : 0) |
                                     ((gid & 0x4000'0000) ? Tile::flip_y : 0) |
                                     ((gid & 0x2000'0000) ? Tile::flip_diagonal : 0) |
                                     ((gid & 0x1000'0000) ? Tile::turn_120 : 0));
}

int side_of(MapNode node, int fallback, int least = 0) {
    return node.integer(fallback, least, limits::image_side);
}

IVec2 saved_image_size(MapNode owner) {
    return {side_of(owner["imagewidth"], 0), side_of(owner["imageheight"], 0)};
}

Vec2 read_pivot(MapNode alignment, ViewKind view) {
    const int choice = alignment.choice({"unspecified", "topleft", "top", "topright", "left",
                                         "center", "right", "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return {view == ViewKind::isometric ? 0.5F : 0.0F, 1};
    return Vec2(IVec2{(choice - 1) % 3, (choice - 1) / 3}) / 2.0F;
}

/// Before Tiled 1.2, JSON had the tiles' ids as keys.
int index_of(MapNode tile) {
    const int keyed = parse_number<int>(tile.key()).value_or(-1);
    if (keyed >= 0 && keyed < farthest) return keyed;
    return tile.need("id").integer(0, 0);
}

}  // namespace

TiledSheets::Range TiledSheets::add(MapNode entry) {
    const auto first_gid = static_cast<std::uint32_t>(entry.need("firstgid").whole(1, gid_bits));
    const MapNode source = entry["source"];
    if (!source) return {first_gid, &read(entry)};

    Sheet*& sheet = by_path_[source.path()];
    if (sheet == nullptr) {
        const MapNode set = builder_.follow(source);
        if (set["type"].text("tileset") != "tileset") set["type"].expected("tileset");
        sheet = &read(set);
    }
    return {first_gid, sheet};
}

TiledSheets::Found TiledSheets::find(std::uint32_t gid, std::span<const Range> ranges,
                                     MapNode where) {
    const std::uint32_t number = gid & gid_bits;
    if (number == 0) return {};
    const auto after = std::ranges::upper_bound(ranges, number, {}, &Range::first_gid);
    if (after != ranges.begin()) {
        const auto& [first_gid, sheet] = *std::prev(after);
        const auto index = static_cast<int>(number - first_gid);
        if (const TileId id = builder_.tile_of(sheet->tiles, index, where))
            return {{id, turn_of(gid)}, sheet, index};
    }
    where.fault(
        format_text("found tile {}, which none of the {} tile sets has", number, ranges.size()));
    return {};
}

TiledSheets::Sheet& TiledSheets::read(MapNode node) {
    Sheet& sheet = sheets_.emplace_back();
    sheet.object_pivot = read_pivot(node["objectalignment"], projection_.view);
    SheetTiles& tiles = sheet.tiles;
    tiles.model.offset = {node["tileoffset"]["x"].number(), node["tileoffset"]["y"].number()};

    const MapNode entries = node["tiles"];
    if (node["image"].text().empty()) {
        // A collection of images. Its ids have gaps where tiles were removed.
        tiles.model.tint = colors::transparent;
        for (std::size_t i = 0; i < entries.size(); ++i)
            tiles.count = std::max(tiles.count, index_of(entries.at(i)) + 1);
    } else {
        cut_image(tiles, node);
        fit_to_grid(tiles.model, node);
    }
    builder_.add_sheet(
        tiles,
        {.name = std::string(node["name"].text()), .properties = read_tiled_properties(node)},
        node);
    for (std::size_t i = 0; i < entries.size(); ++i) read_tile(sheet, entries.at(i), node);
    return sheet;
}

void TiledSheets::cut_image(SheetTiles& tiles, MapNode node) {
    const IVec2 tile{side_of(node.need("tilewidth"), 1, 1), side_of(node.need("tileheight"), 1, 1)};
    const int margin = side_of(node["margin"], 0);
    const IVec2 image = builder_.measure_image(node["image"], saved_image_size(node));

    tiles.spacing = side_of(node["spacing"], 0);
    // Tiled, too, goes by the image, whatever "columns" and "tilecount" say.
    const IVec2 counts = glm::max((image - margin + tiles.spacing) / (tile + tiles.spacing), 0);
    tiles.columns = std::max(counts.x, 1);
    tiles.count = counts.x * counts.y;
    tiles.model.color_key = node["transparentcolor"].color();
    tiles.model.texture = builder_.add_image(node["image"], tiles.model.color_key);
    tiles.model.region = {IVec2(margin), tile};
}

void TiledSheets::read_picture(TileInfo& info, MapNode tile) {
    info.tint = colors::white;
    info.color_key = tile["transparentcolor"].color();
    info.texture = builder_.add_image(tile["image"], info.color_key);
    info.region = {{side_of(tile["x"], 0), side_of(tile["y"], 0)},
                   {side_of(tile["width"], 0), side_of(tile["height"], 0)}};
    if (info.region.empty())
        info.region = {{}, builder_.measure_image(tile["image"], saved_image_size(tile))};
}

void TiledSheets::fit_to_grid(TileInfo& info, MapNode set) const {
    if (set["tilerendersize"].text() != "grid" || info.region.empty()) return;
    Vec2 scale = projection_.tile / Vec2(info.region.size);
    if (set["fillmode"].text() == "preserve-aspect-fit") scale = Vec2(std::min(scale.x, scale.y));
    info.size = Vec2(info.region.size) * scale;
    info.offset = info.offset * scale + (projection_.tile - info.size) * Vec2{0.5F, -0.5F};
}

void TiledSheets::read_tile(Sheet& sheet, MapNode tile, MapNode set) {
    const int index = index_of(tile);
    // Tiled keeps what it knew of tiles that a smaller image no longer has.
    const TileId id = builder_.tile_of(sheet.tiles, index, tile);
    if (id == 0) return;

    std::vector<TileFrame> animation;
    for (const MapNode frame : tile["animation"].items()) {
        const MapNode shown = frame.need("tileid");
        animation.push_back({builder_.tile_of(sheet.tiles, shown.integer(0), frame),
                             frame["duration"].number() / 1000});
        if (animation.back().tile == 0)
            shown.expected(format_text("one of the set's {} tiles", sheet.tiles.count));
    }

    TileInfo& info = builder_.info(id);
    info.animation = std::move(animation);
    info.properties = read_tiled_properties(tile);
    if (!tile["image"].text().empty()) {
        read_picture(info, tile);
        fit_to_grid(info, set);
    }
    read_shapes(id, tile);
    const std::string_view name = tile["type"].or_else(tile["class"]).text();
    if (!name.empty()) sheet.classes[index] = name;
    SolidMarks::in_name(name).apply(info);
    SolidMarks::in_properties(info.properties, tile).apply(info);
}

void TiledSheets::read_shapes(TileId id, MapNode tile) {
    MapTileShapes shapes{id};
    for (const MapNode object : tile["objectgroup"]["objects"].items())
        shapes.objects.push_back(read_tiled_object(object));
    TileInfo& info = builder_.info(id);
    if (shapes.objects.empty() || info.region.empty()) return;

    const Vec2 picture = info.region.size;
    if (projection_.view == ViewKind::top_down) {
        const Vec2 scale = info.size.x > 0 ? info.size / picture : Vec2(1);
        const Vec2 corner{-info.offset.x, picture.y * scale.y - projection_.tile.y - info.offset.y};
        info.solid = reduce_shapes(shapes.objects, {corner / scale, projection_.tile / scale});
    } else if (reduce_shapes(shapes.objects, {{}, picture}).blocks()) {
        // A box on the ground is no box in such a picture.
        info.solid = SolidCell::wall();
    }
    builder_.map().tile_shapes.push_back(std::move(shapes));
}

}  // namespace loam::maps
