// What sprites and shapes look like.

#include "studio.hpp"
#include "support/results.hpp"

#include <loam/core/trig.hpp>
#include <loam/media/png.hpp>

#include <algorithm>

namespace loam::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Color> pixels_of(const Image& image) {
    return {image.pixels().begin(), image.pixels().end()};
}

/// The area that white covers on black, with partly covered pixels counted in part.
double coverage(const Image& image) {
    double sum = 0;
    for (const Color pixel : image.pixels()) sum += pixel.r / 255.0;
    return sum;
}

TEST(Pixels, WithoutACameraTheOriginIsInTheMiddleAndAUnitIsAPoint) {
    Studio studio({4, 2}, 2);
    studio.world.spawn(Transform{}, Sprite{.origin = {0, 0}, .tint = red});
    const Image image = studio.shoot();
    EXPECT_EQ(sketch_of(image), (Sketch{"????????", "????????", "????rr??", "????rr??"}));
    EXPECT_EQ(image[IVec2(0, 0)], Camera{}.background);
}

TEST(Pixels, SpritesFlipTurnAndScale) {
    Studio studio({4, 4});
    studio.add_camera({4, 4});
    const auto sheet = studio.add_texture({image_of({"wwww", "wrgw", "wbww"})});
    const auto look = [&](Sprite sprite, Transform transform) {
        sprite.texture = sheet;
        sprite.region = {{1, 1}, {2, 2}};
        transform.position = {2, 2};
        const Entity entity = studio.world.spawn(transform, sprite);
        Sketch sketch = sketch_of(studio.shoot());
        studio.world.destroy(entity);
        return sketch;
    };
    EXPECT_EQ(look({}, {}), (Sketch{"....", ".rg.", ".bw.", "...."}));
    EXPECT_EQ(look({.flip_x = true}, {}), (Sketch{"....", ".gr.", ".wb.", "...."}));
    EXPECT_EQ(look({.flip_y = true}, {}), (Sketch{"....", ".bw.", ".rg.", "...."}));
    EXPECT_EQ(look({}, {.rotation = pi / 2}), (Sketch{"....", ".br.", ".wg.", "...."}));
    EXPECT_EQ(look({}, {.rotation = -pi / 2}), (Sketch{"....", ".gw.", ".rb.", "...."}));
    EXPECT_EQ(look({.size = {4, 2}}, {.scale = {1, 2}}), (Sketch{"rrgg", "rrgg", "bbww", "bbww"}));
    EXPECT_EQ(look({.origin = {0, 0}}, {.scale = {-1, 1}}),
              (Sketch{"....", "....", "gr..", "wb.."}));
    EXPECT_EQ(look({.origin = {0, 0}}, {.rotation = pi / 2}),
              (Sketch{"....", "....", "br..", "wg.."}));
}

TEST(Pixels, TintFlashAndAdditiveBlendingShareOneDrawCall) {
    Studio studio({4, 1});
    studio.world.get<Camera>(studio.add_camera({4, 1})).background = {0, 0, 100};
    const auto orange = studio.add_texture({Image({1, 1}, {200, 100, 0})});
    const auto faint = studio.add_texture({Image({1, 1}, {200, 100, 0, 51})});
    studio.world.spawn(Transform{{0.5, 0.5}}, Sprite{.texture = orange, .tint = {128, 255, 255}});
    studio.world.spawn(Transform{{1.5, 0.5}}, Sprite{.texture = orange, .tint = red, .flash = 0.5});
    studio.world.spawn(Transform{{2.5, 0.5}}, Sprite{.texture = faint, .flash = 1});
    studio.world.spawn(Transform{{3.5, 0.5}}, Sprite{.texture = orange, .blend = Blend::additive});
    EXPECT_THAT(pixels_of(studio.shoot()),
                ElementsAre(about({100, 100, 0}), about({227, 127, 127}), about({51, 51, 131}),
                            about({200, 100, 100})));
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1);
}

TEST(Pixels, ARotatedFilteredSpriteHasNoDarkFringe) {
    Studio studio({64, 64});
    const Entity camera = studio.add_camera({64, 64});
    Image image({8, 8}, colors::transparent);
    image.fill({{2, 2}, {4, 4}}, colors::white);
    studio.world.spawn(Transform{{32, 32}, 0.6F, {5, 5}},
                       Sprite{studio.add_texture({image, Filter::linear})});
    EXPECT_NEAR(coverage(studio.shoot()), 20 * 20, 4);
    studio.world.get<Camera>(camera).background = colors::white;
    EXPECT_THAT(pixels_of(studio.shoot()), Each(colors::white));
}

TEST(Pixels, ANeighbourInTheTextureNeverBleedsIn) {
    Studio studio({24, 24});
    studio.add_camera({24, 24});
    const auto sheet =
        studio.add_texture({image_of({"bbbb", "brrb", "brrb", "bbbb"}), Filter::linear});
    studio.world.spawn(Transform{{12.3, 11.8}, 0, {3.3, 3.3}}, Sprite{sheet, {{1, 1}, {2, 2}}});
    const std::vector<Color> pixels = pixels_of(studio.shoot());
    EXPECT_THAT(pixels, Each(testing::AnyOf(red, colors::black)));
    EXPECT_THAT(pixels, testing::Contains(red));
}

TEST(Pixels, TilesLeaveNoSeamAtAnyZoomOrPan) {
    Studio studio({48, 48});
    const Entity camera = studio.add_camera({48, 48});
    for (const Filter filter : {Filter::nearest, Filter::sharp, Filter::linear}) {
        const auto sheet = studio.add_texture({image_of({"rggr", "rggr"}), filter});
        for (int step = 0; step < 16; ++step) {
            const float pan = static_cast<float>(step) / 16;
            studio.world.get<Camera>(camera).zoom = 1.9392626F;
            studio.world.get<Camera>(camera).position = Vec2{24 + pan, 24 - pan / 3};
            const Image image = studio.shoot([&](const Draw& draw) {
                for (IVec2 cell{}; cell.y < 12; ++cell.y)
                    for (cell.x = 0; cell.x < 12; ++cell.x)
                        draw.image(sheet, {cell * 4, {4, 4}}, {{1, 0}, {2, 2}});
            });
            ASSERT_THAT(pixels_of(image), Each(green));
        }
    }
}

TEST(Pixels, TheSharpFilterBlendsOnlyThePixelOnABorder) {
    Studio studio({9, 1});
    studio.add_camera({9, 1});
    const auto stripes = studio.add_texture({image_of({"rb"}), Filter::sharp});
    const Image image = studio.shoot([&](const Draw& draw) { draw.image(stripes, {{}, {9, 1}}); });
    EXPECT_EQ(sketch_of(image), Sketch{"rrrr?bbbb"});
}

TEST(Pixels, ARepeatingTextureFillsALargerRegion) {
    Studio studio({6, 1});
    studio.add_camera({6, 1});
    const auto stripes = studio.add_texture({.image = image_of({"rgb"}), .repeat = true});
    const Image image = studio.shoot(
        [&](const Draw& draw) { draw.image(stripes, {{}, {6, 1}}, {{-1, 0}, {6, 1}}); });
    EXPECT_EQ(sketch_of(image), Sketch{"brgbrg"});
}

TEST(Pixels, AFileIsFoundByItsHandleAndAMissingOneIsPlainToSee) {
    Studio studio({2, 1});
    studio.add_camera({2, 1});
    must(write_png(studio.folder / "leaf.png", image_of({"g"})));
    studio.world.spawn(Transform{{0.5, 0.5}}, Sprite{Handle<Texture>::of("leaf.png")});
    studio.world.spawn(Transform{{1.5, 0.5}},
                       Sprite{Handle<Texture>::of("gone.png"), {{}, {1, 1}}});
    studio.render();
    EXPECT_THAT(pixels_of(studio.shoot()), ElementsAre(green, rgb(0xff00ff)));
    EXPECT_THAT(studio.warnings, ElementsAre(HasSubstr("texture")));
}

TEST(Pixels, AChangedTextureShowsInTheSameFrame) {
    Studio studio({3, 2});
    studio.add_camera({3, 2});
    const auto sheet = studio.add_texture({image_of({"rr", "rr"})});
    studio.world.spawn(Transform{}, Sprite{.texture = sheet, .origin = {0, 0}});
    studio.render();
    const auto patch = [&](const Draw& draw) {
        draw.update_texture(sheet, {{1, 1}, {2, 1}}, std::array{green, blue});
        draw.update_texture(sheet, {{0, 0}, {1, 1}}, std::array{blue});
    };
    EXPECT_EQ(sketch_of(studio.shoot(patch)), (Sketch{"br.", "rg."}));
    const auto patch_and_grow = [&](const Draw& draw) {
        patch(draw);
        draw.assets().add(sheet, {image_of({"www", "www"})});
        draw.update_texture(sheet, {{2, 0}, {1, 1}}, std::array{red});
    };
    EXPECT_EQ(sketch_of(studio.shoot(patch_and_grow)), (Sketch{"wwr", "www"}));
}

TEST(Pixels, RectanglesAndTheirOutlinesAreCrisp) {
    Studio studio({7, 5});
    studio.add_camera({7, 5});
    const Image image = studio.shoot([](const Draw& draw) {
        draw.rect({{0.2, 0.3}, {5, 4}}, red, {.outline = 1.2F});
        draw.rect({{3.9, 2}, {3, 1}}, green);
        draw.line({0, 4.5}, {3, 4.5}, blue);
        draw.rect({{1, 1}, {-1, 1}}, colors::white);
    });
    EXPECT_EQ(sketch_of(image), (Sketch{"rrrrr..", "r...r..", "r...ggg", "rrrrr..", "bbb...."}));
}

TEST(Pixels, ShapesCoverTheirArea) {
    Studio studio({100, 100});
    studio.add_camera({50, 50});
    const auto area = [&](FunctionRef<void(const Draw&)> paint) {
        return coverage(studio.shoot(paint)) / 4;
    };
    using colors::white;
    EXPECT_NEAR(area([](const Draw& draw) { draw.circle({25.2, 24.9}, 20, white); }), pi * 400, 2);
    EXPECT_NEAR(area([](const Draw& draw) { draw.circle({25, 25}, 20, white, {.outline = 5}); }),
                pi * (400 - 225), 2);
    EXPECT_NEAR(
        area([](const Draw& draw) { draw.rect({{5, 5}, {40, 30}}, white, {.corner_radius = 10}); }),
        1200 - (4 - pi) * 100, 2);
    EXPECT_NEAR(area([](const Draw& draw) { draw.line({5, 5}, {45, 35}, white, 3); }), 150, 2);
    EXPECT_NEAR(area([](const Draw& draw) { draw.triangle({5, 5}, {45, 5}, {15, 35}, white); }),
                600, 6);
}

TEST(Pixels, ClipsNestAndEndWithTheirPen) {
    Studio studio({6, 4});
    studio.world.get<Camera>(studio.add_camera({6, 4})).position += Vec2{100, 0};
    const Image image = studio.shoot([](const Draw& draw) {
        const Draw outer = draw.clipped({{101, 0}, {4, 3}});
        outer.rect(draw.visible(), red);
        outer.on(layers::hud).clipped({{3, 1}, {9, 9}}).rect({{}, {6, 4}}, green);
        outer.clipped({}).rect(draw.visible(), colors::white);
        draw.rect({{100, 3}, {1, 1}}, blue);
    });
    EXPECT_EQ(sketch_of(image), (Sketch{".rrrr.", ".rrgg.", ".rrgg.", "b....."}));
}

TEST(Pixels, EachSpaceHasItsOwnUnitsAndOnlyTheWindowsCoversTheBars) {
    Studio studio({8, 4});
    Camera& camera = studio.world.get<Camera>(studio.add_camera({2, 2}));
    camera.background = blue;
    camera.position = {50, 50};
    camera.zoom = 2;
    const Image image = studio.shoot([](const Draw& draw) {
        EXPECT_EQ(draw.pixels_per_unit(), 4);
        EXPECT_EQ(draw.on(layers::hud).pixels_per_unit(), 2);
        EXPECT_EQ(draw.on(layers::overlay).visible(), (Rect{{}, {8, 4}}));
        draw.on(layers::overlay).rect({{0, 0}, {3, 1}}, colors::white);
        draw.on(layers::hud).rect({{-1, 0}, {2, 1}}, green);
        draw.rect({{50, 50}, {9, 9}}, red);
    });
    EXPECT_EQ(sketch_of(image), (Sketch{"wwwgbb..", "..ggbb..", "..bbrr..", "..bbrr.."}));
}

TEST(Pixels, ARotatedCameraDrawsWhereItsViewSays) {
    Studio studio({64, 48});
    Camera& camera = studio.world.get<Camera>(studio.add_camera({32, 20}));
    camera.rotation = 0.7F;
    camera.zoom = 1.5F;
    const Vec2 spot{20, 11};
    const Image image = studio.shoot([&](const Draw& draw) { draw.circle(spot, 0.8F, red); });
    EXPECT_EQ(image[IVec2(CameraView(camera, {{64, 48}}).world_to_window(spot))], red);
}

TEST(Pixels, WhatIsDrawnAfterPresentLiesOverThePicture) {
    Studio studio({3, 1});
    studio.add_camera({3, 1});
    Renderer& renderer = studio.renderer;
    renderer.begin_frame(studio.world);
    renderer.draw().on(layers::overlay).rect({{0, 0}, {2, 1}}, red);
    renderer.present();
    EXPECT_EQ(sketch_of(renderer.read_pixels()), Sketch{"rr."});
    renderer.draw().rect({{1, 0}, {2, 1}}, green);
    renderer.finish();
    EXPECT_EQ(sketch_of(renderer.read_pixels()), Sketch{"rgg"});
    EXPECT_EQ(renderer.stats().quads, 2);
}

}  // namespace
}  // namespace loam::test
