// Draw::mesh.

#include "studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

namespace loam::test {
namespace {

constexpr std::array<std::uint16_t, 6> two_triangles{0, 1, 2, 2, 1, 3};

std::array<MeshVertex, 4> corners_of(Rect area, Color left, Color right, Vec2 uv = {1, 1}) {
    return {{{area.position, {0, 0}, left},
             {{area.end().x, area.position.y}, {uv.x, 0}, right},
             {{area.position.x, area.end().y}, {0, uv.y}, left},
             {area.end(), uv, right}}};
}

void fill(const Draw& draw, Rect area, Color color, Handle<Texture> texture = {}) {
    draw.mesh(corners_of(area, color, color), two_triangles, texture);
}

TEST(Meshes, ColoursBlendAcrossTrianglesThatJoinWithoutASeam) {
    Studio studio({16, 16});
    studio.add_camera({16, 16});
    const Image image = studio.shoot([](const Draw& draw) {
        draw.mesh(corners_of({{}, {16, 16}}, red, blue.faded(0)), two_triangles);
    });
    // The colour of a vertex that cannot be seen does not show on the way there either.
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 16; ++x)
            ASSERT_THAT(image[IVec2(x, y)], about({static_cast<std::uint8_t>(247 - 16 * x), 0, 0}));
}

TEST(Meshes, ATextureIsTintedAndMayRepeat) {
    Studio studio({4, 2});
    studio.add_camera({4, 2});
    const auto tile = studio.add_texture({.image = image_of({"rw", "wb"}), .repeat = true});
    const auto look = [&](Color tint) {
        return sketch_of(studio.shoot([&](const Draw& draw) {
            draw.mesh(corners_of({{}, {4, 2}}, tint, tint, {2, 1}), two_triangles, tile);
        }));
    };
    EXPECT_EQ(look(colors::white), (Sketch{"rwrw", "wbwb"}));
    EXPECT_EQ(look(green), (Sketch{".g.g", "g.g."}));
}

TEST(Meshes, ARegionOfAnAtlasShowsNothingOfItsNeighbours) {
    Studio studio({7, 3});
    studio.add_camera({7, 3});
    const auto page = studio.add_texture({image_of({"bbbb", "brrb", "bbbb"}), Filter::linear});
    const auto region = studio.add_texture({.view = Texture::View{page, {{1, 1}, {2, 1}}}});
    EXPECT_EQ(
        sketch_of(studio.shoot([&](const Draw& draw) { fill(draw, {{}, {7, 3}}, {}, region); })),
        Sketch(3, "rrrrrrr"));
}

TEST(Meshes, TheyAreSortedClippedAndBatchedWithSprites) {
    Studio studio({5, 1});
    studio.add_camera({5, 1});
    studio.world.spawn(Transform{{1, 0}}, Sprite{.size = {3, 1}, .origin = {}, .tint = green});
    EXPECT_EQ(sketch_of(studio.shoot([](const Draw& draw) {
                  fill(draw.at_depth(1), {{3, 0}, {2, 1}}, blue);
                  fill(draw.at_depth(-1), {{0, 0}, {2, 1}}, red);
                  fill(draw, {{90, 0}, {2, 1}}, red);
              })),
              Sketch{"rggbb"});
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1);
    EXPECT_EQ(studio.renderer.stats().quads, 5);
    EXPECT_EQ(sketch_of(studio.shoot([](const Draw& draw) {
                  fill(draw.clipped({{2, 0}, {1, 1}}), {{0, 0}, {5, 1}}, red);
              })),
              Sketch{".grg."});
}

TEST(Meshes, OnALayerSortedByYAllTrianglesGoByTheBottomOfTheMesh) {
    constexpr Layer actors{.name = "actors", .sort = Sort::y};
    Studio studio({1, 4});
    studio.add_camera({1, 4});
    add_layer(studio.world, actors);
    std::vector<MeshVertex> vertices;
    for (const float top : {0.0F, 3.0F})
        std::ranges::copy(corners_of({{0, top}, {1, 1}}, red, red), std::back_inserter(vertices));
    const std::array<std::uint16_t, 12> indices{0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7};
    EXPECT_EQ(sketch_of(studio.shoot([&](const Draw& draw) {
                  draw.on(actors).mesh(vertices, indices);
                  draw.on(actors).rect({{}, {1, 2}}, blue);
              })),
              (Sketch{"r", "b", ".", "r"}));
}

TEST(Meshes, TheHighestIndicesWorkBehindOtherMeshesAndInEveryCamera) {
    Studio studio({4, 1});
    for (const float left : {0.0F, 0.5F})
        studio.world.spawn(
            Camera{.size = {2, 1}, .position = {1, 0.5}, .viewport = {{left, 0}, {0.5, 1}}});
    std::vector<MeshVertex> vertices(65'536);
    std::ranges::copy(corners_of({{1, 0}, {1, 1}}, green, green), vertices.end() - 4);
    std::array<std::uint16_t, 6> indices = two_triangles;
    for (std::uint16_t& index : indices) index += 65'532;
    EXPECT_EQ(sketch_of(studio.shoot([&](const Draw& draw) {
                  fill(draw, {{}, {1, 1}}, red);
                  draw.mesh(vertices, indices);
              })),
              Sketch{"rgrg"});
}

TEST(Meshes, TheyAllocateNothingOnceWarmAndOutliveTheContext) {
    Studio studio({2, 1});
    studio.add_camera({2, 1});
    const auto texture = studio.add_texture({image_of({"rg"})});
    const auto paint = [&](const Draw& draw) { fill(draw, {{}, {2, 1}}, {}, texture); };
    for (int frame = 0; frame < 8; ++frame) studio.render(paint);
    EXPECT_EQ(count_allocations([&] { studio.render(paint); }), 0U);

    must(studio.window.replace_context());
    must(studio.renderer.restore_context());
    EXPECT_EQ(sketch_of(studio.shoot(paint)), Sketch{"rg"});
}

TEST(MeshesDeathTest, AnIndexMustNameAVertex) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    Studio studio({1, 1});
    const auto paint = [](const Draw& draw) {
        draw.mesh(std::array<MeshVertex, 3>{}, two_triangles);
    };
    EXPECT_DEATH(studio.render(paint), "3 vertices has the index 3");
}

}  // namespace
}  // namespace loam::test
