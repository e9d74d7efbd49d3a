#pragma once

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/tiles/map_file.hpp>

namespace loam::test {

/// A hundred tiles of 16x16, whose image need not exist.
inline constexpr std::string_view land_tiles =
    R"(<tileset firstgid="1" name="land" tilewidth="16" tileheight="16">)"
    R"(<image source="land.png" width="160" height="160"/></tileset>)";

inline constexpr std::string_view small_map =
    R"(orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16")";

/// The tile sets are on line 2, and the layers start on line 3.
inline std::string tmx(std::string_view layers, std::string_view attributes = small_map,
                       std::string_view tile_sets = land_tiles) {
    return format_text("<map {}>\n{}\n{}\n</map>\n", attributes, tile_sets, layers);
}

inline std::string csv_layer(std::string_view cells, std::string_view attributes = "",
                             std::string_view inside = "") {
    return format_text(R"(<layer name="a" {}>{}<data encoding="csv">{}</data></layer>)", attributes,
                       inside, cells);
}

/// Writes maps, and reads them with its folder as the root.
class MapFolder : public testing::Test {
protected:
    Result<MapFile> read(std::string_view text, std::string_view name = "a.tmx") {
        folder.write(name, text);
        return read_map(name, folder.path());
    }

    /// Its first level. The whole is in `map` until the next call.
    const MapLevel& load(std::string_view text, std::string_view name = "a.tmx") {
        map = must(read(text, name));
        return *must(map.find_level());
    }

    [[nodiscard]] const TileInfo& info(Tile tile) const { return map.tile_set.tiles.at(tile.id); }

    TemporaryFolder folder;
    MapFile map;
};

}  // namespace loam::test
