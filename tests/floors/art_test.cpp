#include "sample.hpp"

#include <loam/floors/project_art.hpp>

namespace loam {
namespace {

class FloorArt : public test::SampleProject {
protected:
    [[nodiscard]] ProjectArt art() const { return test::must(load_art(load(), {})); }

    [[nodiscard]] Image picture_of(Terrain terrain, int theme = 1) const {
        const ProjectArt all = art();
        return all.sheet.cropped(all.tile_set.tiles[all.themes[theme - 1].at(terrain)[0]].region);
    }
};

TEST_F(FloorArt, GeneratesTilesInTheShapeOfTheView) {
    EXPECT_EQ(picture_of(Terrain::floor).size(), IVec2(32, 32));
    EXPECT_EQ((picture_of(Terrain::floor)[{0, 0}].a), 255);
    EXPECT_NE(picture_of(Terrain::floor, 2), picture_of(Terrain::floor, 1));

    write("project.txt", "view iso\ntile 64x32 20");
    const Image diamond = picture_of(Terrain::floor);
    EXPECT_EQ(diamond.size(), IVec2(64, 32));
    EXPECT_EQ((diamond[{0, 0}].a), 0);
    EXPECT_EQ((diamond[{32, 16}].a), 255);
    EXPECT_EQ(picture_of(Terrain::wall).size(), IVec2(64, 52));
}

TEST_F(FloorArt, CutsAMaterialForAnyViewAndPrefersFinishedArt) {
    paint("tiles/1/floor.png", {32, 16}, rgb(0x00ff00));
    EXPECT_EQ(picture_of(Terrain::floor), Image({32, 32}, rgb(0x00ff00)));
    EXPECT_EQ(art().themes[0].at(Terrain::floor).size(), 2U);
    paint("tiles/1/floor.topdown.png", {32, 32}, rgb(0x0000ff));
    EXPECT_EQ(picture_of(Terrain::floor), Image({32, 32}, rgb(0x0000ff)));
}

TEST_F(FloorArt, RefusesArtForAnotherView) {
    paint("tiles/1/floor.iso.png", {32, 16}, rgb(0x00ff00));
    EXPECT_THAT(findings(), testing::StartsWith("project.txt:2: the view is topdown, but "
                                                "tiles/1/floor.iso.png is art for the iso view"));
    EXPECT_FALSE(load_art(load(), {}));
    paint("tiles/1/floor.topdown.png", {32, 32}, rgb(0x00ff00));
    EXPECT_EQ(findings(), "");
}

TEST_F(FloorArt, RefusesAWrongSizeAWrongNameAndABrokenFile) {
    paint("tiles/1/wall.topdown.png", {32, 32}, rgb(0x00ff00));
    paint("tiles/1/flor.png", {16, 16}, rgb(0x00ff00));
    write("sprites/dot.png", "no picture");
    EXPECT_THAT(findings(), testing::AllOf(testing::HasSubstr("it is 32x32; expected up to 16 "
                                                              "pictures of 32x48"),
                                           testing::HasSubstr("did you mean '1/floor'"),
                                           testing::HasSubstr("sprites/dot.png: ")));
}

TEST_F(FloorArt, CutsASpriteIntoItsFrames) {
    const ProjectArt all = art();
    const CatalogEntry entry{.sprite = "dot", .frames = {4, 2}};
    const IVec2 corner = all.sprites.at("dot").position;
    EXPECT_EQ(all.frame_of(entry, {5, -1}), (IRect{corner + IVec2{2, 4}, {2, 4}}));
    EXPECT_EQ(all.sheet[corner], rgb(0xff0000));
    EXPECT_TRUE(all.frame_of({}).empty());

    write("catalog/entities.txt", "id crate\nkind prop\nsprite dot\nframes 3");
    EXPECT_THAT(findings(), testing::HasSubstr("entities.txt:4: the sprite 'dot' is 8x8"));
}

TEST_F(FloorArt, LaysTilesThatAreAsSolidAsTheFloor) {
    const ProjectArt all = art();
    const Floor floor = test::must(generate_floor(load(), 5, 1));
    const TileGrid grid = all.lay(floor);
    for (int index = 0; index < 48 * 48; ++index) {
        const IVec2 cell{index % 48, index / 48};
        if (floor.cells[cell] == Terrain::rock) continue;
        ASSERT_EQ(all.tile_set.tiles[grid.at(cell).id].solid, solid_cell(floor.cells[cell]));
    }
}

}  // namespace
}  // namespace loam
