// Several cameras, render targets, custom shaders and the loss of a context.

#include "studio.hpp"
#include "support/results.hpp"

#include <loam/gfx/shader.hpp>

namespace loam::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Handle<Shader> add_shader(Studio& studio, std::string_view name, std::string source) {
    return studio.assets.add(Handle<Shader>::of(name), {std::move(source)});
}

/// Red becomes green, green blue and blue red.
Handle<Shader> add_color_wheel(Studio& studio) {
    return add_shader(studio, "wheel", "vec4 shade(vec4 color, vec2 uv) { return color.brga; }");
}

TEST(Targets, TranslucentDrawingLeavesAnOpaqueTargetOpaque) {
    Studio studio({1, 1});
    const auto target = studio.add_texture({Image({1, 1})});
    studio.world.get<Camera>(studio.add_camera({1, 1})).target = target;
    studio.render([](const Draw& draw) { draw.rect({{}, {1, 1}}, {255, 255, 255, 128}); });
    const Color pixel = studio.renderer.read_pixels(target)[{0, 0}];
    EXPECT_THAT(pixel, about({128, 128, 128}));
    EXPECT_EQ(pixel.a, 255);
}

TEST(Targets, ATransparentTargetReadsBackAsStraightAlpha) {
    Studio studio({1, 1});
    const auto target = studio.add_texture({Image({1, 2})});
    studio.world.spawn(Camera{.background = colors::transparent, .target = target});
    for (int frame = 0; frame < 2; ++frame)
        studio.render([](const Draw& draw) { draw.rect({{-1, -1}, {2, 1}}, {200, 100, 0, 128}); });
    const Image image = studio.renderer.read_pixels(target);
    EXPECT_THAT(image[IVec2(0, 0)], about({200, 100, 0, 128}));
    EXPECT_EQ(image[IVec2(0, 1)], colors::transparent);
}

TEST(Targets, ASpriteShowsATargetUprightInTheSameFrameButNotInsideItself) {
    Studio studio({4, 2});
    studio.add_camera({4, 2});
    const auto target = studio.add_texture({Image({2, 2})});
    studio.world.spawn(
        Camera{.position = {11, 1}, .background = blue, .order = 9, .target = target});
    studio.world.spawn(Transform{{10.5, 0.5}}, Sprite{.tint = red});
    studio.world.spawn(Transform{{3, 1}}, Sprite{target});
    studio.world.spawn(Transform{{12, 2}}, Sprite{target});
    EXPECT_EQ(sketch_of(studio.shoot()), (Sketch{"..rb", "..bb"}));
}

TEST(Targets, ASplitScreenAndAMinimapEachShowTheirOwn) {
    Studio studio({8, 4});
    constexpr Layer marks{.name = "marks", .order = 1};
    add_layer(studio.world, marks);
    studio.world.spawn(Camera{
        .position = {100, 0}, .background = blue, .viewport = {{0.5, 0}, {0.5, 1}}, .order = 1});
    studio.world.spawn(Camera{.background = colors::black, .viewport = {{0, 0}, {0.5, 1}}});
    studio.world.spawn(Camera{.position = {102, 0},
                              .zoom = 0.02F,
                              .background = colors::white,
                              .viewport = {{0.75, 0.75}, {0.25, 0.25}},
                              .order = 2,
                              .layers = {marks}});
    const Image image = studio.shoot([&](const Draw& draw) {
        draw.rect({{0, 0}, {90, 1}}, red);
        draw.rect({{100, -1}, {1, 1}}, red);
        draw.on(marks).rect({{102, -50}, {48, 100}}, green);
        draw.on(layers::hud).rect({{}, {1, 1}}, colors::white);
    });
    EXPECT_EQ(sketch_of(image), (Sketch{"w...bbbb", "....bbrb", "..rrbbbb", "....bbwg"}));
}

TEST(Targets, ATranslucentBackgroundBlendsWithTheCameraBehind) {
    Studio studio({1, 1});
    studio.world.spawn(Camera{.background = red});
    studio.world.spawn(Camera{.background = {0, 0, 255, 128}, .order = 1});
    EXPECT_THAT(studio.shoot()[IVec2(0, 0)], about({127, 0, 128}));
}

TEST(Shaders, ShadeOnlyTheirOwnSpritesAndReadTheirUniforms) {
    Studio studio({5, 1});
    studio.add_camera({5, 1});
    studio.folder.write("paint.glsl", R"(
        uniform float level;
        uniform vec2 place;
        uniform vec4 ink;
        uniform sampler2D table;
        vec4 shade(vec4 color, vec2 uv) {
            return quad_point().x < level ? ink : texelFetch(table, ivec2(place), 0).aaaa + color;
        })");
    constexpr auto paint = Handle<Shader>::of("paint.glsl");
    const auto table = studio.add_texture({image_of({"rg"})});
    studio.assets.edit(table).image[{0, 0}].a = 0;
    studio.world.spawn(Transform{{2, 0.5}}, Sprite{.size = {4, 1}, .tint = red, .shader = paint});
    studio.world.spawn(Transform{{4.5, 0.5}}, Sprite{.tint = red});
    const Image image = studio.shoot([&](const Draw& draw) {
        draw.set_uniform(paint, "level", 0.9F);
        draw.set_uniform(paint, "level", 0.25F);
        draw.set_uniform(paint, "place", Vec2{1, 0});
        draw.set_uniform(paint, "ink", blue);
        draw.set_uniform(paint, "table", table);
        draw.set_uniform(paint, "typo", 1.0F);
    });
    EXPECT_EQ(sketch_of(image), Sketch{"bwwwr"});
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"bwwwr"});
    EXPECT_THAT(studio.warnings, ElementsAre("paint.glsl uses no uniform named 'typo'"));
}

TEST(Shaders, ADataTextureKeepsItsColourUnderAlphaZero) {
    Studio studio({1, 1});
    studio.add_camera({1, 1});
    const auto cells = studio.add_texture({.image = Image({1, 1}, {3, 200, 20, 0}), .data = true});
    const auto opaque = add_shader(
        studio, "opaque", "vec4 shade(vec4 color, vec2 uv) { return vec4(color.rgb, 1); }");
    const Image image =
        studio.shoot([&](const Draw& draw) { draw.shaded(opaque).image(cells, {{}, {1, 1}}); });
    EXPECT_EQ(image[IVec2(0, 0)], (Color{3, 200, 20}));
}

TEST(Shaders, ABrokenOneIsReportedOnceWithItsLineAndCanBeMended) {
    Studio studio({1, 1});
    studio.add_camera({1, 1});
    studio.folder.write("bad.glsl", "vec4 shade(vec4 color, vec2 uv) {\n\n    return colour;\n}\n");
    constexpr auto bad = Handle<Shader>::of("bad.glsl");
    studio.world.spawn(Transform{{0.5, 0.5}}, Sprite{.tint = red, .shader = bad});
    studio.render();
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"r"});
    EXPECT_THAT(studio.warnings,
                ElementsAre(AllOf(HasSubstr("bad.glsl"), HasSubstr("0:3"), HasSubstr("colour"))));
    studio.assets.add(bad, studio.assets.get(add_color_wheel(studio)));
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"g"});
}

TEST(Shaders, EffectsRunInOrderInsideTheViewportAndUnderTheHud) {
    Studio studio({6, 2});
    const auto wheel = add_color_wheel(studio);
    const auto shift_and_keep_green = add_shader(studio, "shift", R"(
        vec4 shade(vec4 color, vec2 uv) {
            return read_texture(uv - vec2(1, 0) / texture_size()) * vec4(0, 1, 0, 1);
        })");
    studio.world.get<Camera>(studio.add_camera({4, 2})).effects = {wheel, shift_and_keep_green,
                                                                   wheel};
    const Image image = studio.shoot([](const Draw& draw) {
        draw.rect({{1, 0}, {1, 1}}, red);
        draw.rect({{1, 1}, {1, 1}}, green);
        draw.on(layers::hud).rect({{0, 1}, {1, 1}}, red);
    });
    EXPECT_EQ(sketch_of(image), (Sketch{"...b..", ".r...."}));
}

TEST(Targets, EverythingReturnsAfterALostContext) {
    Studio studio({4, 1});
    const auto tint = add_shader(
        studio, "tint", "uniform vec4 ink; vec4 shade(vec4 color, vec2 uv) { return ink; }");
    const auto sheet = studio.add_texture({image_of({"rr"})});
    const auto target = studio.add_texture({Image({1, 1})});
    studio.world.get<Camera>(studio.add_camera({4, 1})).effects = {add_color_wheel(studio)};
    studio.world.spawn(Camera{.position = {99, 99}, .background = blue, .target = target});
    studio.world.spawn(Transform{{1, 0.5}}, Sprite{sheet});
    studio.world.spawn(Transform{{2.5, 0.5}}, Sprite{target});
    studio.world.spawn(Transform{{3.5, 0.5}}, Sprite{.tint = red, .shader = tint});
    studio.render([&](const Draw& draw) { draw.set_uniform(tint, "ink", colors::white); });
    studio.render(
        [&](const Draw& draw) { draw.update_texture(sheet, {{1, 0}, {1, 1}}, std::array{green}); });
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"gbrw"});

    must(studio.window.replace_context());
    must(studio.renderer.restore_context());
    studio.world.spawn(Transform{{0.5, 0.5}}, Sprite{.tint = colors::black});
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{".brw"});
}

}  // namespace
}  // namespace loam::test
