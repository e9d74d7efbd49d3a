// Tiled's .world files, which lay maps beside each other.

#include "tiled.hpp"
#include "tiled_patches.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace loam::maps {
namespace {

std::string stem_of(std::string_view path) {
    const std::string_view file = path.substr(path.find_last_of('/') + 1);
    return std::string(file.substr(0, file.find_last_of('.')));
}

/// Where `other` lies, if it touches `own`.
std::optional<MapSide> side_between(Rect own, Rect other) {
    using enum MapSide;
    constexpr std::array<std::array<MapSide, 3>, 3> sides{{{north_west, north, north_east},
                                                           {west, overlapping, east},
                                                           {south_west, south, south_east}}};
    IVec2 place{1, 1};
    for (const int axis : {0, 1}) {
        const float before = own.position[axis] - other.end()[axis];
        const float after = other.position[axis] - own.end()[axis];
        if (before > 0 || after > 0) return std::nullopt;
        if (before == 0) place[axis] = 0;
        if (after == 0) place[axis] = 2;
    }
    return sides[place.y][place.x];
}

void find_neighbours(std::vector<MapLevel>& levels) {
    for (MapLevel& level : levels)
        for (const MapLevel& other : levels) {
            const auto side = side_between(level.bounds_in_world(), other.bounds_in_world());
            if (side && &other != &level) level.neighbours.push_back({other.name, *side});
        }
}

MapWorld& start_world(MapNode first_map, MapBuilder& builder) {
    MapFile& map = builder.map();
    map.format = MapFormat::tiled;
    map.version = first_map["version"].text();
    return map.worlds.emplace_back();
}

}  // namespace

void read_tiled_map(MapNode top, MapBuilder& builder) {
    claim_tiled_cells({&top, 1}, builder, top);
    SheetsByView sheets;
    MapLevel level = read_tiled_level(top, builder, sheets);
    level.name = stem_of(level.path);
    start_world(top, builder).levels.push_back(std::move(level));
}

void read_tiled_world(MapNode top, MapBuilder& builder) {
    if (top["patterns"].size() > 0)
        top["patterns"].fault("found 'patterns'; expected each map to be listed under 'maps'");

    const std::vector<MapNode> entries = top["maps"].items();
    std::set<std::string> paths;
    std::vector<MapNode> maps;
    for (const MapNode entry : entries) {
        const MapNode file = entry.need("fileName");
        if (!paths.insert(file.path()).second) file.expected("a map that is not listed already");
        const MapNode map = builder.follow(file);
        if (map["type"].text("map") != "map") file.expected("a Tiled map");
        if (top.faulted()) return;
        maps.push_back(map);
    }
    claim_tiled_cells(maps, builder, top);

    SheetsByView sheets;
    std::vector<MapLevel> levels;
    for (std::size_t i = 0; i < maps.size() && !top.faulted(); ++i) {
        const MapNode entry = entries[i];
        const MapNode map = maps[i];
        MapLevel level = read_tiled_level(map, builder, sheets);
        level.name = stem_of(level.path);
        // Folders may each have a "room.tmx".
        if (std::ranges::count(levels, level.name, &MapLevel::name) > 0) level.name = level.path;
        level.position =
            Vec2{entry["x"].number(), entry["y"].number()} + origin_in_tiled(map, level.projection);
        levels.push_back(std::move(level));
    }
    find_neighbours(levels);
    start_world(maps.empty() ? top : maps.front(), builder) = {stem_of(top.document().path),
                                                               std::move(levels)};
}

}  // namespace loam::maps
