// Atlases' regions on the screen, and what the renderer does when assets change.

#include "studio.hpp"
#include "support/results.hpp"

#include <loam/gfx/shader.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/png.hpp>

namespace loam::test {
namespace {

constexpr auto hero = Handle<Texture>::of("ui/sprites/people/hero");

/// Writes ui/sprites.atlas, with one page whose only region is `hero`.
void write_atlas(const Studio& studio, const Sketch& page, IRect area) {
    const Image image = image_of(page);
    studio.folder.write("ui/sprites.atlas", print_atlas({{{"sprites.atlas.0.png", image.size()}},
                                                         {{"people/hero", {0, area}}}}));
    must(write_png(studio.folder / "ui/sprites.atlas.0.png", image));
}

Handle<Texture> add_view(Studio& studio, Handle<Texture> page, IRect area) {
    return studio.add_texture({.view = Texture::View{page, area}});
}

TEST(Atlases, ARegionIsATextureOfItsOwnSize) {
    Studio studio({8, 2});
    write_atlas(studio, {"bbbb", "brgb", "bwrb"}, {{1, 1}, {2, 2}});
    studio.add_camera({8, 2});
    studio.world.spawn(Transform{}, Sprite{.texture = hero, .origin = {}});
    studio.world.spawn(Transform{{2, 0}},
                       Sprite{.texture = hero, .region = {{1, 0}, {1, 2}}, .origin = {}});
    const Image picture = studio.shoot([](const Draw& draw) {
        draw.sprite({.texture = hero, .origin = {}, .flip_x = true}, {{4, 0}});
        draw.image(hero, {{7, 0}, {1, 1}}, {{0, 1}, {1, 1}});
        draw.image(hero, {{6, 1}, {2, 1}}, {{1, 0}, {5, 1}});  // It reaches past the region.
    });
    EXPECT_EQ(sketch_of(picture), (Sketch{"rgg.gr.w", "wrr.rwgg"}));
    EXPECT_THAT(studio.warnings, testing::IsEmpty());
}

TEST(Atlases, NeighboursDoNotBleed) {
    Studio studio({32, 32});
    const auto page =
        studio.add_texture({image_of({"bbbb", "brrb", "brrb", "bbbb"}), Filter::linear});
    studio.add_camera({32, 32});
    const Sprite sprite{add_view(studio, page, {{1, 1}, {2, 2}})};
    studio.world.spawn(Transform{{8.2F, 8.7F}, 0, Vec2(3.3F)}, sprite);
    studio.world.spawn(Transform{{22, 22}, 0.4F, Vec2(3.3F)}, sprite);
    const Image picture = studio.shoot();
    EXPECT_THAT(picture.pixels(), testing::Each(testing::AnyOf(red, colors::black)));
    EXPECT_THAT(picture.pixels(), testing::Contains(red).Times(testing::Gt(70)));
}

TEST(Atlases, AllRegionsOfAPageTakeOneDrawCall) {
    Studio studio({300, 1});
    std::string row;
    for (int x = 0; x < 300; ++x) row += "rgbw"[x * x % 7 % 4];
    const auto page = studio.add_texture({image_of({row})});
    studio.add_camera({300, 1});
    for (int x = 0; x < 300; ++x)
        studio.world.spawn(
            Transform{{299 - x, 0}},
            Sprite{.texture = add_view(studio, page, {{x, 0}, {1, 1}}), .origin = {}});
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{std::string(row.rbegin(), row.rend())});
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1);
    EXPECT_EQ(studio.renderer.stats().textures, 1);
}

TEST(Atlases, AShaderSamplesARegionAsAWholeTexture) {
    Studio studio({2, 1});
    const auto page = studio.add_texture({image_of({"brgb"})});
    const auto region = add_view(studio, page, {{1, 0}, {2, 1}});
    const auto shader = studio.assets.add(Handle<Shader>::of("show"), {R"(uniform sampler2D other;
        vec4 shade(vec4 color, vec2 uv) { return texture(other, quad_point()); })"});
    studio.add_camera({2, 1});
    const auto paint = [&](const Draw& draw) {
        draw.set_uniform(shader, "other", region);
        draw.shaded(shader).rect({{}, {2, 1}}, colors::white);
    };
    EXPECT_EQ(sketch_of(studio.shoot(paint)), Sketch{"rg"});
    studio.assets.edit(page).image = image_of({"bwrb"});
    EXPECT_EQ(sketch_of(studio.shoot(paint)), Sketch{"wr"});
}

TEST(Atlases, ARegionFollowsAReloadWithoutAChangeOfState) {
    Studio studio({3, 1});
    write_atlas(studio, {"rb"}, {{0, 0}, {1, 1}});
    studio.add_camera({3, 1});
    studio.world.spawn(Transform{}, Sprite{.texture = hero, .origin = {}});
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"r.."});

    write_atlas(studio, {"bbbbbbbbbbbb", "bbbbbbbbbbgw"}, {{10, 1}, {2, 1}});
    for (int poll = 0; poll < 2; ++poll) studio.assets.reload_changed();
    EXPECT_EQ(sketch_of(studio.shoot()), Sketch{"gw."});
}

TEST(Atlases, APreloadedRegionBringsItsPageAndAMissingPageIsNamed) {
    Studio studio({2, 1});
    write_atlas(studio, {"rb"}, {{0, 0}, {1, 1}});
    const auto page = Handle<Texture>::of("ui/sprites.atlas.0.png");
    studio.assets.preload(hero);
    studio.assets.wait_for_background();
    studio.assets.update();
    EXPECT_TRUE(studio.assets.is_loaded(page));
    studio.assets.begin_scene();
    studio.assets.update();
    EXPECT_FALSE(studio.assets.is_loaded(page));

    studio.folder.write("lost.atlas",
                        print_atlas({{{"lost.png", {1, 1}}}, {{"a", {0, {{}, {1, 1}}}}}}));
    const Texture& region = studio.assets.get(Handle<Texture>::of("lost/a"));
    EXPECT_EQ(studio.assets.name_of(region.view->page), "lost.png");
}

TEST(Atlases, APageOfAnotherPackingIsNamed) {
    Studio studio({2, 1});
    Bytes page = must(encode_png(Image({1, 1})));
    detail::seal_page(page);
    must(write_bytes(studio.folder / "mixed.png", page));
    studio.folder.write("mixed.atlas", print_atlas({{{"mixed.png", {1, 1}, "0123456789abcdef"}},
                                                    {{"a", {0, {{}, {1, 1}}}}}}));
    EXPECT_THAT(error_of(studio.assets.find<Texture>("mixed/a")),
                testing::HasSubstr("the page mixed.png is from another packing"));
}

TEST(Atlases, EveryTileOfAMissingPageIsPlainToSee) {
    Studio studio({8, 8});
    studio.add_camera({8, 8});
    for (const IVec2 tile : {IVec2{0, 0}, IVec2{8, 0}, IVec2{40, 16}}) {
        const auto view = add_view(studio, Handle<Texture>::of("gone.png"), {tile, {8, 8}});
        const Image picture =
            studio.shoot([&](const Draw& draw) { draw.image(view, {{}, {8, 8}}); });
        EXPECT_THAT(picture.pixels(), testing::Contains(rgb(0xff00ff)).Times(32));
    }
    EXPECT_THAT(studio.warnings, testing::SizeIs(1));
}

TEST(Atlases, AnUnloadedTextureLeavesTheGpuAndReturnsWhenDrawn) {
    Studio studio({2, 1});
    must(write_png(studio.folder / "sky.png", image_of({"rg"})));
    const auto sky = Handle<Texture>::of("sky.png");
    studio.assets.preload(sky, Lifetime::scene);
    studio.assets.wait_for_background();
    studio.assets.update();
    studio.add_camera({2, 1});
    const auto paint = [&](const Draw& draw) { draw.sprite({.texture = sky, .origin = {}}, {}); };
    studio.render(paint);
    EXPECT_EQ(studio.renderer.stats().textures, 1);

    studio.assets.begin_scene();
    for (int frame = 0; frame < 3; ++frame) {
        studio.add_texture({});  // Catching up with another change is no use of the sky.
        studio.render();
        studio.assets.update();
    }
    EXPECT_FALSE(studio.assets.is_loaded(sky));
    EXPECT_EQ(studio.renderer.stats().textures, 0);
    EXPECT_EQ(sketch_of(studio.shoot(paint)), Sketch{"rg"});
}

}  // namespace
}  // namespace loam::test
