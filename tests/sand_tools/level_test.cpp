#include "noise.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_level.hpp>

#include <sstream>

namespace loam {
namespace {

using test::error_of;
using test::must;
using test::noise;
using testing::HasSubstr;

TEST(SandLevels, AnyCellsSurviveSavingAndLoading) {
    const test::TemporaryFolder folder;
    const Sand sand = noise({131, 70});
    must(save_sand_level(folder / "уровень.png", sand, {8, 8}));
    EXPECT_EQ(must(load_sand_level(folder / "уровень.png")).hash(), sand.hash());
}

TEST(SandLevels, ThoseOfVersion1GiveTheCellsInTheirPixels) {
    const Materials materials = must(Materials::parse(
        R"({"version": 1, "materials": {"grass": {}, "leaves": {}, "amber": {}}})", "game"));
    const auto expect_cells = [](const Sand& sand, IVec2 corner, const std::string& file) {
        const Image image = must(read_png(SAND_FIXTURES "/1/" + file));
        int wrong = 0;
        for (IVec2 at{}; at.y < image.size().y; ++at.y)
            for (at.x = 0; at.x < image.size().x; ++at.x) {
                const auto [r, g, b, a] = image[at];
                wrong += sand.at(corner + at) != SandCell{MaterialId{r}, g, b, a} ? 1 : 0;
            }
        EXPECT_EQ(wrong, 0) << file;
    };
    const Sand pond = must(load_sand_level(SAND_FIXTURES "/1/pond.png", {materials}));
    EXPECT_GT(pond.count(materials::water), 0U);
    expect_cells(pond, {}, "pond.png");

    const Sand wide = must(load_sand_level(SAND_FIXTURES "/1/wide_{x}_{y}.png", {materials}));
    EXPECT_EQ(wide.bounds().size, IVec2(2072, 2064));
    for (const IVec2 place : {IVec2{0, 0}, {1, 0}, {0, 1}, {1, 1}})
        expect_cells(wide, place * 2048, format_text("wide_{}_{}.png", place.x, place.y));
}

TEST(SandLevels, ZeroMeansTheDefaultOnlyInOpaquePixels) {
    const auto cell = [](Color pixel) {
        return must(sand_from_image(Image({1, 1}, pixel), "level")).at({});
    };
    EXPECT_EQ(cell({6, 0, 0, 255}), (SandCell{materials::lava, 255, 255, 0}));
    EXPECT_EQ(cell({6, 9, 0, 255}), (SandCell{materials::lava, 9, 255, 0}));
    EXPECT_EQ(cell({6, 0, 7, 255}), (SandCell{materials::lava, 255, 7, 0}));
    EXPECT_EQ(cell({6, 9, 7, 0}), (SandCell{materials::lava, 9, 7, 0}));
    EXPECT_EQ(cell({6, 0, 0, 3}), (SandCell{materials::lava, 0, 0, 3}));
}

TEST(SandLevels, AnErrorNamesThePixel) {
    Image image({9, 5});
    image[{7, 3}] = {17, 0, 0, 255};
    EXPECT_THAT(error_of(sand_from_image(image, "cave.png")),
                HasSubstr("cave.png: the pixel (7, 3) has the unknown material 17"));
    image[{7, 3}] = {1, 0, 0, 200};
    EXPECT_THAT(error_of(sand_from_image(image, "cave.png")),
                HasSubstr("(7, 3) has the flags 200"));
    EXPECT_THAT(error_of(sand_from_image({}, "cave.png")), HasSubstr("cannot be 0x0"));
}

TEST(SandLevels, AGridOfFilesIsOneWorldEvenWhereALargerOneWas) {
    const test::TemporaryFolder folder;
    const std::string path = folder / "world_{x}_{y}.png";
    for (const IVec2 size : {IVec2{131, 100}, {80, 50}}) {
        const Sand sand = noise(size);
        must(save_sand_level(path, sand, {40, 32}));
        EXPECT_EQ(must(load_sand_level(path)).hash(), sand.hash());
    }
    EXPECT_EQ(must(read_png(folder / "world_1_1.png")).size(), IVec2(40, 18));

    must(write_png(folder / "world_1_1.png", Image({40, 19})));
    EXPECT_THAT(error_of(load_sand_level(path)),
                HasSubstr("world_1_1.png: it is 40x19; expected 40x18"));
    must(remove_file(folder / "world_1_1.png"));
    EXPECT_THAT(error_of(load_sand_level(path)), HasSubstr("world_1_1.png"));
}

TEST(SandPaintings, ThePalettesColoursGiveExactlyItsMaterials) {
    const Materials twins = must(Materials::parse(
        R"({"version": 1, "materials": {"coal": {"color": "#000000"}, "soot": {"color": "#000000"}}})",
        "twins"));
    std::istringstream palette(gimp_palette(twins));
    std::string line;
    std::getline(palette, line);
    EXPECT_EQ(line, "GIMP Palette");
    while (std::getline(palette, line) && line != "#") {
    }

    std::size_t seen = 0;
    for (int red = 0, green = 0, blue = 0; palette >> red >> green >> blue >> line; ++seen) {
        const Image painting({1, 1}, rgb(red << 16 | green << 8 | blue));
        const Sand sand = must(sand_from_painting(painting, "painting", {twins}));
        EXPECT_EQ(sand.at({}), sand.fresh(must(twins.find(line)))) << line;
    }
    EXPECT_EQ(seen, twins.all().size());
}

TEST(SandPaintings, OtherColoursGiveTheNearestAndTransparencyGivesAir) {
    const test::TemporaryFolder folder;
    Image painting({3, 1}, rgb(0x3080e0));
    painting[{1, 0}].a = 40;
    painting[{2, 0}] = rgb(0x707070);
    must(write_png(folder / "painting.png", painting));
    const Sand sand = must(load_sand_painting(folder / "painting.png"));
    EXPECT_EQ(sand.material_at({0, 0}), materials::water);
    EXPECT_EQ(sand.material_at({1, 0}), materials::air);
    EXPECT_EQ(sand.material_at({2, 0}), materials::stone);
}

TEST(SandClusters, AreFoundWithTheirShapeUnlessMissingOrHuge) {
    Sand sand({.size = {64, 64}});
    EXPECT_EQ(error_of(find_cluster(sand)), "there are no player cells");
    sand.fill({{10, 20}, {4, 31}}, materials::player);
    sand.paint({14, 21}, materials::player);
    sand.paint({40, 40}, materials::player);
    const SandCluster cluster = must(find_cluster(sand));
    EXPECT_EQ(cluster.middle, IVec2(12, 35));
    EXPECT_EQ(cluster.shape.count(), 4 * 31 + 1);
    EXPECT_EQ(cluster.shape.bounds(), (IRect{{-2, -15}, {5, 31}}));
    EXPECT_TRUE(cluster.contains({14, 21}));
    sand.paint({10, 51}, materials::player);
    EXPECT_THAT(error_of(find_cluster(sand)), HasSubstr("(10, 20) are more than 31 across"));
}

}  // namespace
}  // namespace loam
