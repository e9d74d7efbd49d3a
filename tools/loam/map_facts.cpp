#include "map_facts.hpp"

#include <loam/core/file.hpp>
#include <loam/tiles/map_file.hpp>

#include <algorithm>

namespace loam::tool {
namespace {

// The names of these fields are what scripts read; docs/tool.md lists them.

struct LevelFacts {
    std::string name;
    std::string world;
    int world_x = 0;
    int world_y = 0;
    std::int64_t px_width = 0;
    std::int64_t px_height = 0;
    int layers = 0;
    std::int64_t tiles = 0;
    std::int64_t flipped_tiles = 0;
    std::int64_t intgrid_cells = 0;
    std::int64_t solid_cells = 0;
    std::int64_t entities = 0;
    std::vector<std::string> neighbours{};
};

struct MapFacts {
    std::string kind = "map";
    MapFormat format{};
    std::string version;
    ViewKind view{};
    int tile_width = 0;
    int tile_height = 0;
    std::vector<LevelFacts> levels{};
    std::vector<std::string> layer_names{};
    std::vector<std::string> entity_types{};
    std::vector<std::string> tile_sets{};
    std::vector<std::string> files{};
    std::vector<std::string> images{};
    std::vector<std::string> missing_images{};
};

struct TileSetFacts {
    std::string kind = "tile_set";
    int tiles = 0;
    int animated_tiles = 0;
    int solid_tiles = 0;
};

void add_once(std::vector<std::string>& names, const std::string& name) {
    if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
}

void count_cells(const MapLayer& layer, const TileSet& tile_set, LevelFacts& facts) {
    std::int64_t& cells = layer.values.cells().empty() ? facts.tiles : facts.intgrid_cells;
    for (int y = 0; y < layer.grid.size().y; ++y)
        for (int x = 0; x < layer.grid.size().x; ++x) {
            const Tile tile = layer.grid.at({x, y});
            if (tile.id == 0) continue;
            ++cells;
            if (tile.turn != 0) ++facts.flipped_tiles;
            if (layer.solid && tile_set.tiles[tile.id].solid.blocks()) ++facts.solid_cells;
        }
}

void add_level(const MapFile& map, const MapWorld& world, const MapLevel& level, MapFacts& all) {
    LevelFacts facts{.name = level.name,
                     .world = world.name,
                     .world_x = static_cast<int>(std::min(level.position.x, 2e9F)),
                     .world_y = static_cast<int>(std::min(level.position.y, 2e9F)),
                     .px_width = static_cast<std::int64_t>(level.bounds.size.x),
                     .px_height = static_cast<std::int64_t>(level.bounds.size.y)};
    for (const MapLayer& layer : level.layers) {
        if (!layer.added) ++facts.layers;
        if (facts.layers == 0) continue;  // The level's background.
        add_once(all.layer_names, layer.name);
        count_cells(layer, map.tile_set, facts);
        facts.entities += std::ssize(layer.objects);
        for (const MapObject& object : layer.objects) add_once(all.entity_types, object.type);
    }
    for (const MapNeighbour& neighbour : level.neighbours)
        facts.neighbours.push_back(neighbour.level);
    all.levels.push_back(std::move(facts));
}

}  // namespace

Result<Json> inspect_map(const std::string& path) {
    const Result<MapFile> map = read_map(path);
    if (!map) return fail(map.error());

    MapFacts facts{.format = map->format, .version = map->version, .files = map->files};
    if (const Result<const MapLevel*> first = map->find_level()) {
        const Projection& projection = (*first)->projection;
        facts.view = projection.view;
        facts.tile_width = static_cast<int>(projection.tile.x);
        facts.tile_height = static_cast<int>(projection.tile.y);
    }
    for (const MapWorld& world : map->worlds)
        for (const MapLevel& level : world.levels) add_level(*map, world, level, facts);
    for (const MapSheet& sheet : map->sheets) facts.tile_sets.push_back(sheet.name);
    for (const MapImage& image : map->images) {
        add_once(facts.images, image.path);
        if (!file_exists(image.path)) add_once(facts.missing_images, image.path);
    }
    return write_json({&detail::type_slot<MapFacts>.get(), &facts});
}

Result<Json> inspect_tile_set(const std::string& path) {
    const Result<TileSet> set = read_text(path).and_then(
        [&](const std::string& text) { return parse_tile_set(text, path); });
    if (!set) return fail(set.error());

    TileSetFacts facts;
    for (const TileInfo& tile : std::span(set->tiles).subspan(1)) {
        ++facts.tiles;
        if (!tile.animation.empty()) ++facts.animated_tiles;
        if (tile.solid.blocks()) ++facts.solid_tiles;
    }
    return write_json({&detail::type_slot<TileSetFacts>.get(), &facts});
}

}  // namespace loam::tool
