#include "studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

namespace loam::test {
namespace {

using testing::HasSubstr;

/// The rectangle around all pixels that are not black.
IRect ink_of(const Image& image) {
    IVec2 low = image.size();
    IVec2 high{};
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image[{x, y}] == colors::black) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x + 1, y + 1});
        }
    }
    return {low, glm::max(high - low, 0)};
}

Image shoot_text(Studio& studio, std::string_view text, Vec2 position, const TextStyle& style) {
    return studio.shoot(
        [&](const Draw& draw) { draw.on(layers::hud).text(text, position, style); });
}

TEST(DrawText, ShowsFreeTypesPixelsUnchangedAtAnyScale) {
    const Font font = Font::built_in();
    TextLayout layout;
    layout.arrange("g", std::array{&font});
    for (const int canvas : {240, 80, 96}) {
        Studio studio({120, 120}, 2);
        studio.add_camera(Vec2(static_cast<float>(canvas)));
        const Image shot = shoot_text(studio, "g", {10.3F, 5.6F}, {.size = 20});
        const Image shown = shot.cropped(ink_of(shot));

        const GlyphBitmap bitmap = font.rasterize(layout.glyphs()[0].index, {20 * 240 / canvas});
        Image expected(bitmap.area.size);
        std::ranges::transform(bitmap.coverage, expected.pixels().begin(),
                               [](std::uint8_t level) { return Color{level, level, level}; });
        EXPECT_EQ(shown, expected.cropped(ink_of(expected))) << "canvas " << canvas;
    }
}

TEST(DrawText, TheAnchorPlacesTheMeasuredBox) {
    Studio studio({200, 100});
    studio.add_camera({200, 100});
    const TextStyle style{.anchor = {1, 0.5}, .wrap_width = 60};
    Rect box;
    const Image shot = studio.shoot([&](const Draw& draw) {
        box = draw.on(layers::hud).text("HHH HHH", {150, 50}, style);
        EXPECT_EQ(box.size, draw.measure("HHH HHH", style));
    });
    EXPECT_FLOAT_EQ(box.end().x, 150);
    EXPECT_FLOAT_EQ(box.center().y, 50);
    const IRect ink = ink_of(shot);
    EXPECT_NEAR(ink.end().x, 149, 1);
    EXPECT_NEAR(ink.center().y, 50, 1);
    EXPECT_NEAR(ink.size.y, 19 + 12, 1) << "a line and a capital";
}

TEST(DrawText, AnOutlineStaysBehindEvenOnALayerSortedByY) {
    constexpr Layer actors{.name = "actors", .sort = Sort::y};
    Studio studio({100, 100});
    studio.add_camera({100, 100});
    add_layer(studio.world, actors);
    const auto shoot = [&](Color outline) {
        return studio.shoot([&](const Draw& draw) {
            draw.on(actors).text("Hg", {10, 10}, {.size = 42, .color = green, .outline = outline});
        });
    };
    const Image plain = shoot(colors::transparent);
    const Image outlined = shoot(red);
    EXPECT_EQ(ink_of(outlined), ink_of(plain).grown(3));
    EXPECT_EQ(std::ranges::count(outlined.pixels(), green),
              std::ranges::count(plain.pixels(), green));
}

TEST(DrawText, SurvivesAFullAtlasAndALostContext) {
    Studio studio({200, 100});
    studio.add_camera({200, 100});
    const Image first = shoot_text(studio, "Loam", {4, 4}, {.size = 30});
    ASSERT_FALSE(ink_of(first).empty());

    // Each of these glyphs takes a quarter of a page.
    const auto flood_first = [](const Draw& draw) {
        for (int size = 480; size < 504; ++size)
            draw.on(layers::hud).text("@", {0, 200}, {.size = static_cast<float>(size)});
        draw.on(layers::hud).text("Loam", {4, 4}, {.size = 30});
    };
    EXPECT_EQ(studio.shoot(flood_first), first);
    EXPECT_EQ(shoot_text(studio, "Loam", {4, 4}, {.size = 30}), first);

    must(studio.window.replace_context());
    must(studio.renderer.restore_context());
    EXPECT_EQ(shoot_text(studio, "Loam", {4, 4}, {.size = 30}), first);
}

TEST(DrawText, ABrokenFontIsNamedAndTheBuiltInOneStandsIn) {
    Studio studio({100, 40});
    studio.folder.write("title.ttf", "not a font");
    const Image expected = shoot_text(studio, "Loam", {4, 4}, {});
    EXPECT_EQ(shoot_text(studio, "Loam", {4, 4}, {.font = Handle<Font>::of("title.ttf")}),
              expected);
    EXPECT_THAT(studio.warnings, testing::ElementsAre(HasSubstr("title.ttf")));
}

TEST(DrawText, ACounterAllocatesNothingAndTakesOneDrawCall) {
    Studio studio({400, 40});
    const auto show = [&](int score) {
        studio.render([&](const Draw& draw) {
            draw.on(layers::hud).text(ShortText("Score {:<8}.", score), {4, 4});
        });
    };
    show(11111111);
    show(11111111);
    EXPECT_EQ(count_allocations([&] {
                  for (int score = 0; score < 100; ++score) show(score * 98765);
              }),
              0);
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1);
}

TEST(ShortText, IsCutBetweenCharacters) {
    EXPECT_EQ(std::string_view(ShortText("{} of {:.1f}", 3, 2.25)), "3 of 2.2");
    const std::string almost_full(ShortText::capacity - 1, 'a');
    EXPECT_EQ(std::string_view(ShortText("{}b", almost_full)), almost_full + "b");
    EXPECT_EQ(std::string_view(ShortText("{}é", almost_full)), almost_full);
}

}  // namespace
}  // namespace loam::test
