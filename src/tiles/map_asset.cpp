// Tile sets and maps in the asset cache.

#include "map_asset.hpp"

#include "reload/baselines.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/asset_path.hpp>
#include <loam/core/binary.hpp>
#include <loam/tiles/map_scene.hpp>

namespace loam {
namespace {

using FileBytes = std::span<const std::byte>;

/// The tile set of "cave.tmx" is "cave/tiles".
constexpr std::string_view tiles_key = "tiles";

template <class... Value>
void write_all(BinaryWriter& writer, const Value&... values) {
    (writer.write(values), ...);
}

Result<TileSet> decode_tile_set(FileBytes bytes, std::string_view path) {
    return decode_text(bytes, path).and_then([&](const std::string& text) {
        return parse_tile_set(text, path);
    });
}

/// Plain magenta, so that a map whose tile set is missing still shows.
TileSet missing_tile_set() {
    TileSet set;
    set.add_sheet({.tint = rgb(0xff00ff)}, {16, 16});
    return set;
}

std::vector<AnyHandle> textures_of(const TileSet& set) {
    std::vector<AnyHandle> textures;
    for (const TileInfo& tile : set.tiles)
        if (textures.empty() || textures.back().id != tile.texture.id)
            textures.emplace_back(tile.texture);
    return textures;
}

Result<MapAsset> load_map(std::string_view path, std::string_view folder) {
    Result<MapFile> file = read_map(path, folder);
    if (!file) return fail(file.error());
    const std::string tiles = format_text("{}/{}", path.substr(0, path.rfind('.')), tiles_key);
    MapAsset map{std::move(*file), {remember_asset_path(tiles)}};
    for (const MapImage& image : map.images) remember_asset_path(image.path);

    BinaryWriter writer;
    detail::MapBaseline baseline{map.tile_keys};
    for (const MapWorld& world : map.worlds)
        for (const MapLevel& level : world.levels) {
            write_all(writer, world.name, level.name, detail::fingerprint_of(level));
            baseline.level_ids.push_back(level.id);
        }
    map.baseline = detail::pack_baseline(baseline);
    map.fingerprint = hash_bytes(writer.bytes());
    return map;
}

std::vector<AnyHandle> pictures_of(const MapAsset& map) {
    std::vector<AnyHandle> needs{map.tiles};
    for (const MapImage& image : map.images) needs.emplace_back(image.texture);
    return needs;
}

}  // namespace

LayerId detail::drawing_layer(const MapLayer& layer, LayerId fallback) {
    const auto* const name = find_property<std::string>(layer.properties, "layer");
    return name != nullptr ? LayerId::of(*name) : fallback;
}

bool detail::stands(const MapLayer& layer) {
    const bool* const property = find_property<bool>(layer.properties, "stands");
    return property != nullptr && *property;
}

std::uint64_t detail::fingerprint_of(const Property::List& properties) {
    BinaryWriter writer(true);
    const auto write_value = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, Property::List>)
            writer.write(fingerprint_of(value));
        else if constexpr (!std::is_same_v<Value, std::monostate>)
            writer.write(value);
    };
    for (const auto& [name, value] : properties) {
        write_all(writer, name, static_cast<std::uint8_t>(value.index()));
        std::visit(write_value, value);
    }
    return hash_bytes(writer.bytes());
}

std::uint64_t detail::fingerprint_of(const MapLevel& level) {
    BinaryWriter writer(true);
    write_all(writer, level.position, level.bounds, level.background, level.parallax_origin,
              level.neighbours);
    for (const MapLayer& layer : level.layers) {
        write_all(writer, layer.kind, layer.name, layer.visible, layer.tint, layer.parallax,
                  layer.origin, layer.grid, layer.projection, layer.solid, layer.order,
                  layer.texture, layer.color_key, layer.repeat_x, layer.repeat_y,
                  drawing_layer(layer, {}), stands(layer));
        for (const MapObject& object : layer.objects)
            write_all(writer, object.id, object.name, object.type, object.tags, object.shape,
                      object.tile, object.text, object.visible, fingerprint_of(object.properties));
    }
    return hash_bytes(writer.bytes());
}

void add_tile_loaders(Assets& assets) {
    const auto decode_map = [&assets](FileBytes, std::string_view path) {
        return load_map(assets.relative(path), assets.folder());
    };
    const auto side_files = [&assets](const MapAsset& map) {
        std::vector<std::string> paths;
        paths.reserve(map.files.size());
        for (const std::string& file : map.files) paths.push_back(assets.folder() + '/' + file);
        return paths;
    };
    if (!assets.has_loader<TileSet>())
        assets.set_loader<TileSet>({"tile set", decode_tile_set, missing_tile_set, textures_of});
    if (!assets.has_loader<MapAsset>())
        assets.set_loader<MapAsset>(
            {"map", decode_map, [] { return MapAsset{}; }, pictures_of, side_files});

    const AssetParts<MapAsset, TileSet> tile_set{
        [](const MapAsset&) { return std::vector{std::string(tiles_key)}; },
        [](const MapAsset& map, std::string_view) { return map.tile_set; }};
    for (const std::string_view extension : {".tmx", ".tmj", ".world", ".ldtk", ".json"})
        assets.set_parts(extension, tile_set);
}

void add_default_loader(Assets& assets, Handle<TileSet> /*tag*/) {
    add_tile_loaders(assets);
}

void add_default_loader(Assets& assets, Handle<MapAsset> /*tag*/) {
    add_tile_loaders(assets);
}

}  // namespace loam
