// Levels that a paint program has saved again, and levels whose materials have changed.

#include "noise.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/compress.hpp>
#include <loam/media/detail/png_chunks.hpp>
#include <loam/media/png.hpp>
#include <loam/sand/sand_level.hpp>

#include <algorithm>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

class EditedLevels : public testing::Test {
protected:
    static Materials with(std::string_view own) {
        return must(
            Materials::parse(format_text(R"({{"version": 1, "materials": {{{}}}}})", own), "own"));
    }

    /// As a program does that keeps these chunks.
    void save_again(const Image& image, std::initializer_list<std::string_view> kept = {}) const {
        const Bytes old = must(read_bytes(path));
        Bytes png = must(encode_png(image));
        for (const std::string_view type : kept)
            for (const auto data : detail::find_png_chunks(old, type))
                detail::add_png_chunk(png, type, data);
        must(write_bytes(path, png));
    }

    test::TemporaryFolder folder;
    std::string path = folder / "level.png";
};

TEST_F(EditedLevels, ScalingOneUpKeepsEachMarkOnce) {
    const std::vector<SandMark> marks{{{2, 2}, 2}, {{5, 3}, 3}, {{5, 4}, 3}, {{7, 7}, 4}};
    must(save_marked_sand_level(path, Sand({.size = {8, 8}}), {marks}));
    EXPECT_EQ(must(load_marked_sand_level(path)).extras.marks, marks);

    const Image small = must(read_png(path));
    Image large({24, 24});
    for (IVec2 at{}; at.y < 24; ++at.y)
        for (at.x = 0; at.x < 24; ++at.x) large[at] = small[at / 3];
    save_again(large);
    // Two equal marks that touched have become one block.
    EXPECT_EQ(must(load_marked_sand_level(path)).extras.marks,
              (std::vector<SandMark>{{{6, 6}, 2}, {{15, 9}, 3}, {{21, 21}, 4}}));
}

TEST_F(EditedLevels, OneOfTheReleaseThatWasFlattenedToWhiteIsRefused) {
    must(write_png(path, Image({8, 8}, colors::white)));
    EXPECT_THAT(error_of(load_sand_level(path)), HasSubstr("level.png: every pixel is white"));
}

TEST_F(EditedLevels, TheyAreOpaqueAndTheirPixelsAloneGiveAllButTheFlags) {
    const Sand sand = test::noise({90, 70});
    must(save_sand_level(path, sand));
    const Image image = must(read_png(path));
    EXPECT_EQ(std::ranges::count(image.pixels(), 255, &Color::a), 90 * 70);

    save_again(image);
    const Sand loaded = must(load_sand_level(path));
    for (IVec2 at{}; at.y < 70; ++at.y)
        for (at.x = 0; at.x < 90; ++at.x) {
            const SandCell was = sand.at(at);
            const SandCell now = loaded.at(at);
            ASSERT_EQ(now.material, was.material);
            const int health = std::max<int>(was.health, 1);
            ASSERT_TRUE(now.health == health || was.material == materials::air);
            ASSERT_NEAR(now.temperature, was.temperature, was.temperature == 0 ? 1 : 0);
        }
}

TEST_F(EditedLevels, ALargerCanvasIsAirAndMovesTheMarksWithTheCells) {
    Sand sand({.size = {4, 3}});
    sand.set({1, 1}, {materials::water, 200, 30, sand_flags::falling});
    const Color clear_white{255, 255, 255, 0};
    for (const Color canvas : {colors::transparent, clear_white, colors::white, colors::black})
        for (const bool keeps_chunks : {false, true}) {
            must(save_marked_sand_level(path, sand, {.marks = {{{3, 0}, 2}}}));
            Image larger({9, 8}, canvas);
            larger.paste(must(read_png(path)), {2, 4});
            keeps_chunks ? save_again(larger, {"tEXt", "loCL"}) : save_again(larger);

            Sand expected({.size = {9, 8}});
            expected.set({3, 5}, {materials::water, 200, 30});
            const SandLevel level = must(load_marked_sand_level(path));
            EXPECT_EQ(level.sand.hash(), expected.hash());
            EXPECT_THAT(level.extras.marks, testing::ElementsAre(SandMark{{5, 4}, 2}));
        }
}

TEST_F(EditedLevels, WhatIsErasedIsAirThoughItKeepsItsColour) {
    Sand sand({.size = {2, 1}});
    sand.fill(sand.bounds(), materials::stone);
    must(save_sand_level(path, sand));
    Image image = must(read_png(path));
    image[{0, 0}].a = 0;
    save_again(image, {"tEXt"});
    EXPECT_EQ(must(load_sand_level(path)).at({}), SandCell{});
}

TEST_F(EditedLevels, MarksAndNotesComeBackAndCostNoCell) {
    Sand sand = test::noise({20, 9});
    sand.set({1, 1}, {materials::air, 3, ambient_temperature});  // As a mark's pixel is.
    const SandLevelExtras extras{{{{0, 0}, 1}, {{19, 8}, SandMark::last_kind}}, "пещера\n\"1\""};
    for (const std::string& name : {path, folder / "{x}_{y}.png"}) {
        must(save_marked_sand_level(name, sand, extras, {8, 8}));
        const SandLevel level = must(load_marked_sand_level(name));
        EXPECT_EQ(level.sand.hash(), sand.hash());
        EXPECT_EQ(level.extras.marks, extras.marks);
        EXPECT_EQ(level.extras.notes, extras.notes);
    }
    EXPECT_THAT(error_of(save_marked_sand_level(path, sand, {{{{2, 2}, 1}, {{2, 2}, 3}}})),
                HasSubstr("level.png: two marks share the cell (2, 2)"));
}

TEST_F(EditedLevels, CellsFollowTheirMaterialsNames) {
    const Materials before = with(R"("moss": {}, "slime": {}, "unused": {})");
    const Materials after = with(R"("gold": {}, "slime": {}, "mud": {}, "moss": {})");
    Sand sand({.size = {2, 1}, .materials = before});
    sand.paint({0, 0}, must(before.find("moss")));
    sand.set({1, 0}, {must(before.find("slime")), 9, 9, sand_flags::falling});
    const auto expect_names = [&] {
        const Sand loaded = must(load_sand_level(path, {after}));
        EXPECT_EQ(after[loaded.material_at({0, 0})].name, "moss");
        EXPECT_EQ(after[loaded.material_at({1, 0})].name, "slime");
    };
    must(save_sand_level(path, sand));
    expect_names();
    EXPECT_THAT(error_of(load_sand_level(path, {with(R"("gold": {}, "slime": {})")})),
                HasSubstr("level.png: the pixel (0, 0) is moss, but"));

    // Some programs pack a comment, in either of two ways.
    const std::string comment = detail::png_comments(must(read_bytes(path))).at(0);
    using namespace std::string_view_literals;
    for (const auto& [type, start] :
         {std::pair{"zTXt", "comment\0\0\x78\x9c"sv}, {"iTXt", "Comment\0\1\0\0\0\x78\x9c"sv}}) {
        Bytes data = compress_bytes(std::as_bytes(std::span(comment)));
        const auto header = std::as_bytes(std::span(start));
        data.insert(data.begin(), header.begin(), header.end());
        data.resize(data.size() + 4);
        Bytes png = must(encode_png(must(read_png(path))));
        detail::add_png_chunk(png, type, data);
        must(write_bytes(path, png));
        expect_names();
    }
}

TEST_F(EditedLevels, ALaterVersionIsRefusedAndAnyOtherCommentIgnored) {
    const auto load_with = [&](std::string_view comment) {
        Bytes png = must(encode_png(Image({1, 1}, colors::black)));
        detail::add_png_comment(png, comment);
        must(write_bytes(path, png));
        return load_sand_level(path);
    };
    must(load_with("Made with a paint program"));
    EXPECT_THAT(error_of(load_with("Loam sand level\n{\"version\": 3}")),
                testing::AllOf(HasSubstr("level.png"), HasSubstr("found version 3")));
}

}  // namespace
}  // namespace loam
