#include "map_builder.hpp"

#include "../unlisted.hpp"
#include "tiled_xml.hpp"

#include <loam/core/asset_path.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/detail/endian.hpp>
#include <loam/core/file.hpp>
#include <loam/core/limits.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/media/image_file.hpp>

#include <algorithm>

namespace loam::maps {
namespace {

constexpr std::size_t most_tiles = 65'535;
/// Whole sheets stop here, which leaves the rest for the tiles that are used.
constexpr std::size_t most_sheet_tiles = 32'768;
constexpr auto most_cells = static_cast<std::int64_t>(4 * limits::grid_cells);

Result<Json> parse_document(const std::string& text, const std::string& source) {
    if (trim(text).starts_with('<')) return parse_xml(text, source).map(tiled_json_of);
    return parse_json(text, source);
}

/// A PNG's is in its header, which saves decoding it.
Result<IVec2> read_image_size(const std::string& path) {
    constexpr std::size_t width_at = 16;
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return fail(bytes.error());
    if (image_format(*bytes) == ImageFormat::png && bytes->size() >= width_at + 8) {
        const std::array sides{detail::load_big<4>(*bytes, width_at),
                               detail::load_big<4>(*bytes, width_at + 4)};
        if (std::ranges::max(sides) <= std::uint32_t{limits::image_side})
            return IVec2(sides[0], sides[1]);
    }
    return decode_image(*bytes, path).map(&Image::size);
}

TileInfo cut_tile(const SheetTiles& sheet, int index) {
    TileInfo tile = sheet.model;
    const IVec2 place{index % sheet.columns, index / sheet.columns};
    tile.region.position += place * (tile.region.size + sheet.spacing);
    return tile;
}

MapTileKey key_of(const SheetTiles& sheet, int index) {
    return {sheet.name_hash, static_cast<std::uint32_t>(index)};
}

}  // namespace

std::string MapBuilder::locate(const std::string& path) const {
    return root_.empty() || is_absolute(path) ? path : root_ + "/" + path;
}

Result<MapNode> MapBuilder::open(const std::string& path) {
    if (const auto known = documents_.find(path); known != documents_.end())
        return MapNode(known->second);
    const std::string source = locate(path);
    Result<Json> json = read_text(source).and_then(
        [&](const std::string& text) { return parse_document(text, source); });
    if (!json) return fail(json.error());
    if (!documents_.empty()) map_.files.push_back(path);
    return MapNode(documents_[path] = {path, source, std::move(*json), &fault_});
}

MapNode MapBuilder::follow(MapNode reference) {
    if (!fault_) {
        const Result<MapNode> top = open(reference.path());
        if (top) return *top;
        reference.fault(
            format_text("its '{}' does not load: {}", reference.key(), top.error().message));
    }
    return reference[""];
}

Handle<Texture> MapBuilder::add_image(MapNode reference, std::optional<Color> key) {
    std::string path = reference.path();
    if (path.empty()) return {};
    const Handle<Texture> texture{remember_asset_path(path)};
    const auto is_same = [&](const MapImage& image) {
        return image.texture == texture && image.key == key;
    };
    if (std::ranges::none_of(map_.images, is_same))
        map_.images.push_back({std::move(path), key, texture});
    return texture;
}

IVec2 MapBuilder::measure_image(MapNode reference, IVec2 saved) {
    if (fault_) return {};
    const std::string path = locate(reference.path());
    const auto [known, is_new] = image_sizes_.try_emplace(path);
    Result<IVec2>& size = known->second;
    if (is_new) size = read_image_size(path);
    if (!size && (saved.x == 0 || saved.y == 0))
        reference.fault(format_text("its image does not load: {}", size.error().message));
    return size.value_or(saved);
}

void MapBuilder::add_sheet(SheetTiles& tiles, MapSheet sheet, MapNode where) {
    const std::size_t next = map_.tile_set.tiles.size();
    tiles.name_hash = hash_value(detail::unlisted(sheet.name));
    if (!fault_ && tiles.count > 0 && next + tiles.count <= most_sheet_tiles) {
        for (int index = 0; index < tiles.count; ++index)
            static_cast<void>(add_tile(cut_tile(tiles, index), where, key_of(tiles, index)));
        tiles.first = static_cast<TileId>(next);
    }
    sheet.first = tiles.first;
    sheet.count = tiles.count;
    map_.sheets.push_back(std::move(sheet));
}

TileId MapBuilder::tile_of(SheetTiles& sheet, std::int64_t index, MapNode where) {
    if (index < 0 || index >= sheet.count) return 0;
    if (sheet.first != 0) return static_cast<TileId>(sheet.first + index);
    const auto number = static_cast<int>(index);
    TileId& id = sheet.used[number];
    if (id == 0) id = add_tile(cut_tile(sheet, number), where, key_of(sheet, number));
    return id;
}

TileId MapBuilder::add_tile(TileInfo tile, MapNode where, const MapTileKey& key) {
    if (map_.tile_set.tiles.size() > most_tiles)
        where.fault(format_text("the map uses more than the limit of {} tiles", most_tiles));
    if (fault_) return 0;
    map_.tile_keys.push_back(key);
    return map_.tile_set.add(std::move(tile));
}

TileId MapBuilder::vary(const TileVariant& variant, MapNode where) {
    if (variant.tile == 0 || variant == TileVariant{variant.tile}) return variant.tile;
    TileId& id = variants_[variant];
    if (id != 0) return id;

    TileInfo tile = info(variant.tile);
    variant.marks.apply(tile);
    tile.tint.a = static_cast<std::uint8_t>(tile.tint.a * variant.alpha / 255);
    tile.offset += Vec2(variant.shift_x, variant.shift_y);
    MapTileKey key = map_.tile_keys[variant.tile];
    TileVariant changes = variant;
    changes.tile = 0;
    key.variant = hash_value(detail::unlisted(changes));
    id = add_tile(std::move(tile), where, key);
    return id;
}

bool MapBuilder::claim_cells(IVec2 size, MapNode where) {
    if (!ChunkStore::fits(size)) {
        where.fault(format_text("it spans {}x{} cells, which is more than a grid can hold ({})",
                                size.x, size.y, limits::grid_cells));
    } else if (cells_ += std::int64_t{size.x} * size.y; cells_ > most_cells) {
        where.fault(format_text("the layers up to here have {} cells; the limit is {}", cells_,
                                most_cells));
    }
    return !fault_;
}

bool MapBuilder::claim_memory(std::uint64_t bytes, MapNode where) {
    if (const Result<> room = fault_ ? Result<>{} : check_memory("its tiles", bytes); !room)
        where.fault(room.error().message);
    return !fault_;
}

Result<MapFile> MapBuilder::finish() {
    if (fault_) return fail(*fault_);
    for (std::size_t id = 0; id < map_.tile_keys.size(); ++id) {
        map_.tile_keys[id].texture = map_.tile_set.tiles[id].texture;
        map_.tile_keys[id].region = map_.tile_set.tiles[id].region;
    }
    return std::move(map_);
}

bool PageCounter::add(IVec2 cell) {
    if (last_.contains(cell)) return false;
    last_ = {cell & -TileGrid::page_side, IVec2(TileGrid::page_side)};
    return pages_.emplace(last_.position.x, last_.position.y).second;
}

void merge_properties(std::vector<Property>& properties, std::vector<Property> overriding) {
    if (properties.empty()) {
        properties = std::move(overriding);
        return;
    }
    for (Property& property : overriding) {
        const auto old = std::ranges::find(properties, property.name, &Property::name);
        if (old == properties.end()) {
            properties.push_back(std::move(property));
            continue;
        }
        // Only the members of a class that were changed are saved.
        auto* const members = std::get_if<Property::List>(&old->value);
        auto* const changed = std::get_if<Property::List>(&property.value);
        if (members && changed && !members->empty() && !members->front().name.empty())
            merge_properties(*members, std::move(*changed));
        else
            old->value = std::move(property.value);
    }
}

Property::Value untyped_value(MapNode value) {
    if (!value) return {};
    if (value.is(Json::Kind::boolean)) return value.flag(false);
    if (value.is(Json::Kind::string)) return std::string(value.text());
    if (value.is(Json::Kind::number)) {
        if (const auto whole = parse_number<std::int64_t>(value.text())) return *whole;
        return value.real();
    }
    Property::List list;
    for (std::size_t i = 0; i < value.size(); ++i)
        list.push_back({std::string(value.is(Json::Kind::object) ? value.at(i).key() : ""),
                        untyped_value(value.at(i))});
    return list;
}

}  // namespace loam::maps
