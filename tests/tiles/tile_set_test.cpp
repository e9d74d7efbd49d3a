#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/tiles/tile_art.hpp>
#include <loam/tiles/tilemap.hpp>

namespace loam::test {
namespace {

using testing::HasSubstr;

constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);

TEST(TileSet, LoadsFromAFile) {
    const TemporaryFolder folder;
    folder.write("land.tileset", R"({
        "texture": "land.png", "tile": [8, 10], "count": [3, 2], "margin": 1, "spacing": 2,
        "tiles": [
            {"id": 2, "wall": true, "stands": true, "properties": {"hits": 3, "drops": ["ore"]}},
            {"id": 3, "animation": [[3, 0.1], [7, 0.2]], "solid": {"cost": 4}},
            {"id": 7, "texture": "tree.png", "offset": [-4, 0]}
        ]})");
    Assets assets(folder.path());
    const TileSet& set = assets.get(must(assets.find<TileSet>("land.tileset")));

    ASSERT_EQ(set.tiles.size(), 8);
    EXPECT_EQ(set.tiles[5].region, (IRect{{11, 13}, {8, 10}}));
    EXPECT_EQ(set.tiles[5].texture, Handle<Texture>::of("land.png"));
    EXPECT_TRUE(set.tiles[2].solid.blocks() && set.tiles[2].stands);
    EXPECT_THAT(find_property<std::int64_t>(set.tiles[2].properties, "hits"), testing::Pointee(3));
    EXPECT_EQ(set.tiles[3].solid.cost, 4);
    EXPECT_EQ(set.tiles[7].texture, Handle<Texture>::of("tree.png"));
    EXPECT_TRUE(set.tiles[7].region.empty());
    for (int step = 0; step < 600; ++step)
        ASSERT_EQ(set.shown(3, step / 60.0), step % 18 < 6 ? 3 : 7) << step;
}

TEST(TileSet, SaysWhatIsWrongWithAFile) {
    const auto error = [](std::string_view text) { return error_of(parse_tile_set(text, "a")); };
    EXPECT_THAT(error(R"({"tiles": [{"id": 1, "stand": true}]})"), HasSubstr("mean 'stands'"));
    EXPECT_THAT(error("{\"tiles\": [\n{\"id\": 3}]}"), HasSubstr("a:2: the id 3 leaves a gap"));
    EXPECT_THAT(error(R"({"version": 2, "hue": 1})"), HasSubstr("version"));
    EXPECT_THAT(error(R"({"tiles": [{}]})"), HasSubstr("needs an 'id'"));
    EXPECT_THAT(error(R"({"tiles": [{"id": 1}, {"id": 1}]})"), HasSubstr("twice"));
    EXPECT_THAT(error(R"({"tiles": [{"id": 1, "animation": [[2, 1]]}]})"), HasSubstr("tile 2"));
    EXPECT_THAT(error(R"({"tiles": [{"id": 1, "properties": 4}]})"), HasSubstr("an object"));
    EXPECT_THAT(error(R"({"count": [999, 999]})"), HasSubstr("up to 65535"));
    EXPECT_THAT(error(R"({"count": [2000, 1]})"), HasSubstr("past 16384"));
    EXPECT_THAT(error(R"({"tile": [0, 4]})"), HasSubstr("'tile' is 0x4"));
    EXPECT_THAT(error(R"({"tiles": [{"id": 1, "solid": {"dip_left": 16}}]})"),
                HasSubstr("leaves its cell"));
}

TEST(TileArt, AFloorCoversItsCellAndLittleMore) {
    for (const Projection& view :
         {Projection::top_down({12, 10}), Projection::isometric(32),
          Projection{ViewKind::staggered, {30, 14}},
          Projection{ViewKind::hexagonal, {28, 32}, 0, {.side = 16}},
          Projection{ViewKind::hexagonal, {32, 28}, 0, {.columns = true, .side = 16}}}) {
        const Image floor = cut_floor(view, red);
        const Rect box = view.box_of({});
        ASSERT_EQ(Vec2(floor.size()), box.size);
        for (IVec2 at{}; at.y < floor.size().y; ++at.y) {
            for (at.x = 0; at.x < floor.size().x; ++at.x) {
                const auto within = [&](float reach) {
                    bool found = false;
                    for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
                        found |=
                            view.cell_at(box.position + Vec2(at) + 0.5F + way * reach) == IVec2{};
                    return found;
                };
                ASSERT_TRUE(floor[at] == red ? within(0.499F) || within(0.8F) || within(1.2F)
                                             : !within(0.499F))
                    << at.x << ' ' << at.y;
            }
        }
    }
}

TEST(TileArt, ThePictureLiesAlongTheGround) {
    Image square({8, 8}, red);
    square.fill({{4, 0}, {4, 4}}, blue);
    EXPECT_EQ(cut_floor(Projection::top_down({8, 8}), square), square);
    const Image diamond = cut_floor(Projection::isometric(32), square);
    EXPECT_EQ((diamond[{24, 8}]), blue);
    EXPECT_EQ((diamond[{8, 8}]), red);
    EXPECT_EQ((diamond[{16, 4}]), red);
}

TEST(TileArt, AWallHasATopAndShadedFaces) {
    const Image top({1, 1}, blue);
    const Image face({1, 1}, rgb(0xc80000));
    const WallShades shades{.left = 0.5F, .front = 0.75F, .right = 0.25F};

    const Image block = build_wall(Projection::isometric(32), top, face, shades);
    EXPECT_EQ(block.size(), IVec2(32, 32));
    EXPECT_EQ((block[{16, 8}]), blue);
    EXPECT_EQ((block[{15, 31}]), rgb(0x640000));
    EXPECT_EQ((block[{16, 31}]), rgb(0x320000));
    EXPECT_EQ((block[{0, 31}]), colors::transparent);

    Image expected({8, 13}, rgb(0x960000));
    expected.fill({{}, {8, 8}}, blue);
    EXPECT_EQ(build_wall(Projection::top_down({8, 8}, 5), top, face, shades), expected);
}

TEST(TileArt, ASheetKeepsEveryPictureWhole) {
    TileSheet sheet(Handle<Texture>::of("sheet"), 20);
    std::vector<Image> pictures;
    for (int i = 1; i <= 9; ++i) {
        pictures.emplace_back(IVec2{i, 1 + i * 5 % 7}, rgb(i));
        EXPECT_EQ(sheet.add(pictures.back()), i);
    }
    for (std::size_t i = 0; i < pictures.size(); ++i)
        EXPECT_EQ(sheet.image().cropped(sheet.tile_set().tiles[i + 1].region), pictures[i]);
}

}  // namespace
}  // namespace loam::test
