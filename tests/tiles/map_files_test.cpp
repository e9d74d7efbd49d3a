// Maps on their way into a game: handles, checks and the pack.

#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/tiles/map_scene.hpp>

namespace loam::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class MapFiles : public testing::Test {
protected:
    MapFiles() {
        // Its picture is only looked for, so any file will do.
        folder.write("assets/art/stone.image", "");
        folder.write("assets/art/stone.tsx", R"(<tileset name="s" tilewidth="8" tileheight="8"
            tilecount="2" columns="2"><image source="stone.image" width="16" height="8"/></tileset>)");
        folder.write("assets/cave.tmx", R"(<map orientation="orthogonal" width="2" height="1"
            tilewidth="8" tileheight="8"><tileset firstgid="1" source="art/stone.tsx"/>
            <layer name="zstd" width="2" height="1"><data encoding="base64" compression="zstd">
            KLUv/SAIQQAAAgAAAAEAAIA=
            </data></layer></map>)");
        folder.write("assets/pit.json", R"({"type": "map", "orientation": "orthogonal", "width": 2,
            "height": 1, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "source": "art/stone.tsx"}],
            "layers": [{"type": "tilelayer", "name": "zstd", "width": 2, "height": 1,
            "encoding": "base64", "compression": "zstd", "data": "KLUv\/SAIQQAAAgAAAAEAAIA="}]})");
    }

    [[nodiscard]] Outcome prepare(const std::string& command, const std::string& output) const {
        return run_program({LOAM_PREPARE, command, "assets", output}, {.folder = folder.path()});
    }

    TemporaryFolder folder;
};

TEST_F(MapFiles, GetTypedHandlesAndAreChecked) {
    folder.write("assets/cave.tileset", "{}");
    ASSERT_EQ(prepare("assets", "assets.hpp").errors, "");
    EXPECT_THAT(must(read_text(folder / "assets.hpp")),
                AllOf(HasSubstr(R"(cave = ::loam::Handle<::loam::MapAsset>::of("cave.tmx"))"),
                      HasSubstr("pit = ::loam::Handle<::loam::MapAsset>"),
                      HasSubstr("cave_tiles = ::loam::Handle<::loam::TileSet>")));

    must(remove_file(folder / "assets/art/stone.image"));
    EXPECT_THAT(prepare("assets", "assets.hpp").errors,
                HasSubstr("cave.tmx: it uses art/stone.image"));
}

TEST_F(MapFiles, ComeOutOfAPackTheSameAndWithoutZstandard) {
    ASSERT_EQ(prepare("pack", "game.pack").errors, "");
    Assets loose(folder / "assets");
    Assets packed(folder / "game.pack");
    for (const std::string name : {"cave.tmx", "pit.json"}) {
        EXPECT_THAT(must(read_text(folder / ("game.pack/" + name))),
                    testing::Not(HasSubstr("KLUv")));
        const Handle<MapAsset> handle = must(packed.find<MapAsset>(name));
        const MapAsset& map = packed.get(handle);
        EXPECT_EQ(map.fingerprint, loose.get(handle).fingerprint);
        const TileGrid& grid = must(map.find_level())->layers.at(0).grid;
        EXPECT_EQ(grid.at({1, 0}).turn, Tile::flip_x);
        EXPECT_EQ(packed.get(map.tiles).tiles.at(grid.at({}).id).region.position.x, 8);
    }
}

}  // namespace
}  // namespace loam::test
