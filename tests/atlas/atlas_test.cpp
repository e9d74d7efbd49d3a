#include "support/crashes.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/atlas/build.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>
#include <loam/core/text.hpp>
#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/png.hpp>

#include <bit>
#include <ranges>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

TEST(Packing, PaddedRectanglesLieApartOnTheSmallestPowerOfTwo) {
    Random random(1);
    for (int round = 0; round < 25; ++round) {
        const PackingOptions options{random.integer(16, 130), random.integer(0, 3)};
        std::vector<IVec2> sizes(random.integer(0, 30));
        for (IVec2& size : sizes) size = {random.integer(1, 40), random.integer(1, 40)};
        const Packing packing = pack_rectangles(sizes, options);

        std::vector<std::vector<IRect>> pages(packing.pages.size());
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const auto [page, area] = packing.regions[i];
            const IRect padded = area.grown(options.padding);
            ASSERT_EQ(area.size, sizes[i]);
            ASSERT_GE(std::min(padded.position.x, padded.position.y), 0);
            for (const IRect& other : pages.at(page)) ASSERT_FALSE(padded.overlaps(other));
            pages[page].push_back(padded);
        }
        for (std::size_t page = 0; page < pages.size(); ++page) {
            glm::uvec2 extent{};
            for (const IRect& padded : pages[page])
                extent = glm::max(extent, glm::uvec2(padded.end()));
            const IVec2 size = packing.pages[page];
            ASSERT_EQ(size, IVec2(std::bit_ceil(extent.x), std::bit_ceil(extent.y)));
            ASSERT_TRUE(std::max(size.x, size.y) <= options.page_size || pages[page].size() == 1);
        }
    }
}

TEST(Packing, APageFillsToItsLastPixel) {
    EXPECT_THAT(pack_rectangles(std::vector(17, IVec2(12)), {.page_size = 64}).pages,
                ElementsAre(IVec2(64), IVec2(16)));
}

TEST(Packing, OccupancyCountsPaddingAndTheBoundingBox) {
    const Atlas atlas{.pages = {{"page.png", {64, 64}}},
                      .regions = {{"a", {0, {{1, 1}, {8, 8}}}}, {"b", {0, {{11, 1}, {8, 3}}}}}};
    EXPECT_DOUBLE_EQ(occupancy(atlas, 1), 0.75);
}

class Atlases : public testing::Test {
protected:
    Image paint(std::string_view name, IVec2 size = {5, 3}) {
        Image image(size);
        for (Color& pixel : image.pixels())
            pixel = std::bit_cast<Color>(static_cast<std::uint32_t>(random.bits()));
        must(write_png(source.write(name, ""), image));
        return image;
    }

    /// As "+built =unchanged -removed", or the error.
    std::string build() {
        const auto reports = build_atlases(source.path(), output.path(), options);
        if (!reports) return reports.error().message;
        std::string summary;
        for (const AtlasReport& report : *reports)
            summary += format_text("{}{} ", "+=-"[static_cast<int>(report.action)], report.name);
        return std::string(trim(summary));
    }

    static std::map<std::string, Bytes> contents(const test::TemporaryFolder& folder) {
        std::map<std::string, Bytes> files;
        for (const std::string& file : list_files(folder.path()))
            files[file] = must(read_bytes(folder / file));
        return files;
    }

    test::TemporaryFolder source;
    test::TemporaryFolder output;
    AtlasOptions options{.group_depth = 1};
    Random random{2};
};

TEST_F(Atlases, ARegionHoldsItsPixelsAndItsEdgesFillThePadding) {
    const std::map<std::string, Image> images{{"Карты/地图/ä b", paint("Карты/地图/ä b.png")},
                                              {"v1.2", paint("v1.2.PNG", {1, 9})},
                                              {"wide", paint("wide.png", {40, 2})}};
    source.write("notes.txt", "");
    source.write("._wide.png", "");
    options = {.packing = {.page_size = 32}};
    ASSERT_EQ(build(), "+atlas");

    const Atlas atlas = must(read_atlas(output / "atlas.atlas"));
    ASSERT_EQ(atlas.regions.size(), images.size());
    EXPECT_EQ(atlas.pages.at(atlas.regions.at("wide").page).size, IVec2(64, 8));
    for (const auto& [key, image] : images) {
        const auto [number, area] = atlas.regions.at(key);
        const Image page = must(read_png(output / format_text("atlas.atlas.{}.png", number)));
        for (IVec2 at(-2); at.y < area.size.y + 2; ++at.y)
            for (at.x = -2; at.x < area.size.x + 2; ++at.x)
                ASSERT_EQ(page[area.position + at], image[glm::clamp(at, {}, area.size - 1)]);
    }
}

TEST_F(Atlases, GroupsAreTheLeadingFolders) {
    for (const char* name : {"top.png", "a/x.png", "a/b/y.png", "a/b/c/z.png"}) paint(name);
    options = {.group_depth = 2, .root_name = "rest"};
    ASSERT_EQ(build(), "+a +a_b +rest");
    EXPECT_THAT(must(read_atlas(output / "a_b.atlas")).regions,
                ElementsAre(Key("a/b/c/z"), Key("a/b/y")));
}

TEST_F(Atlases, TheBytesDependOnNeitherPlaceNorOrderOfCreation) {
    for (int i = 0; i < 12; ++i) paint(format_text("{}.png", i), {4 + i % 3, 6});
    ASSERT_EQ(build(), "+atlas");

    const test::TemporaryFolder copy;
    const test::TemporaryFolder second;
    const std::map<std::string, Bytes> files = contents(source);
    for (const auto& [name, bytes] : files | std::views::reverse)
        must(write_bytes(copy / name, bytes));
    must(build_atlases(copy.path() + '/', second.path(), options));
    EXPECT_TRUE(contents(second) == contents(output));
}

TEST_F(Atlases, OnlyWhatChangedIsRebuilt) {
    paint("a/x.png");
    paint("b/y.png");
    ASSERT_EQ(build(), "+a +b");
    const std::uint64_t stamp = file_stamp(output / "a.atlas.0.png");
    EXPECT_EQ(build(), "=a =b");
    paint("b/y.png");
    EXPECT_EQ(build(), "=a +b");
    paint("b/z.png");
    EXPECT_EQ(build(), "=a +b");
    must(remove_file(output / "b.atlas.0.png"));
    EXPECT_EQ(build(), "=a +b");
    Atlas edited = must(read_atlas(output / "b.atlas"));
    edited.regions.erase("b/z");
    output.write("b.atlas", print_atlas(edited));
    EXPECT_EQ(build(), "=a +b");
    output.write("b.atlas", "<<<<<<< HEAD\n" + print_atlas(edited));
    EXPECT_EQ(build(), "=a +b");
    EXPECT_EQ(file_stamp(output / "a.atlas.0.png"), stamp);

    options.packing.padding = 1;
    EXPECT_EQ(build(), "+a +b");
    options.force = true;
    EXPECT_EQ(build(), "+a +b");
}

TEST_F(Atlases, WhatVanishedIsRemovedButNoStrangersFile) {
    options.packing.page_size = 16;
    for (const char* name : {"a/1.png", "a/2.png", "b/1.png", "b/2.png"}) paint(name, {12, 12});
    ASSERT_EQ(build(), "+a +b");
    output.write("backup.atlas", must(read_text(output / "a.atlas")));
    output.write("b.atlas.1.png", "painted over");
    output.write("b.atlas.2.png", "only named like a page");
    output.write("mine.atlas", print_atlas({.pages = {{"mine.atlas.0.png", {1, 1}}}}));

    for (const char* name : {"a/2.png", "b/1.png", "b/2.png"}) must(remove_file(source / name));
    EXPECT_EQ(build(), "+a -b");
    EXPECT_THAT(list_files(output.path()),
                ElementsAre("a.atlas", "a.atlas.0.png", "b.atlas.1.png", "b.atlas.2.png",
                            "backup.atlas", "mine.atlas"));
    paint("mine/x.png");
    EXPECT_THAT(build(), HasSubstr("mine.atlas: Loam did not pack this atlas"));
}

TEST_F(Atlases, AnotherProgramsAtlasIsReplacedOnlyByForce) {
    paint("x.png");
    for (const std::string_view theirs : {"atlas.png\nsize: 64, 64\n", R"({"frames": {}})"}) {
        output.write("atlas.atlas", theirs);
        EXPECT_THAT(build(), HasSubstr("atlas.atlas: Loam did not pack this atlas"));
        EXPECT_EQ(must(read_text(output / "atlas.atlas")), theirs);
    }
    options.force = true;
    EXPECT_EQ(build(), "+atlas");
}

TEST_F(Atlases, TheOutputMayLieInsideTheSource) {
    paint("x.png");
    must(build_atlases(source.path(), source / "packed/here"));
    EXPECT_EQ(must(build_atlases(source.path(), source / "packed/here")).at(0).action,
              AtlasReport::Action::unchanged);
}

TEST_F(Atlases, AnErrorNamesItsFilesAndKeepsTheOldAtlas) {
    EXPECT_THAT(build(), HasSubstr("found no PNG, JPEG or BMP"));
    EXPECT_THAT(error_of(build_atlases(source / "typo", output.path())),
                HasSubstr("no such folder"));
    paint("x.png");
    ASSERT_EQ(build(), "+atlas");
    const auto before = contents(output);

    source.write("y.png", "half");
    EXPECT_THAT(build(), HasSubstr("y.png: not a PNG"));
    paint("y.png", {16'384, 1});
    EXPECT_THAT(build(), HasSubstr("y.png: with its padding"));
    paint("Atlas/z.png");
    EXPECT_THAT(build(), HasSubstr("choose another root name"));
    paint("x.bmp");
    EXPECT_THAT(build(), AllOf(HasSubstr("x.bmp"), HasSubstr("x.png")));
    EXPECT_TRUE(contents(output) == before);
}

#ifndef _WIN32  // It forks.
TEST_F(Atlases, AKilledPackingLeavesTheOldAtlasOrTheNewAndTheNextTidiesUp) {
    options.packing.page_size = 16;
    using Pictures = std::map<std::string, Image>;
    const auto paint_all = [&] {
        return Pictures{{"a", paint("a.png", {12, 12})}, {"b", paint("b.png", {12, 12})}};
    };
    const auto stored = [&] {
        const Atlas atlas = must(read_atlas(output / "atlas.atlas"));
        Pictures pictures;
        for (const auto& [key, region] : atlas.regions)
            pictures[key] =
                must(read_png(output / atlas.pages[region.page].image)).cropped(region.area);
        return pictures;
    };
    const auto pack = [&] { must(build_atlases(source.path(), output.path(), options)); };

    int sync = 0;
    for (bool killed = true; killed; ++sync) {
        paint_all();
        pack();
        ASSERT_THAT(list_files(output.path()),
                    ElementsAre("atlas.atlas", "atlas.atlas.0.png", "atlas.atlas.1.png"));
        // The second kill meets whatever the first has left.
        for (const int when : {sync, 1}) {
            const Pictures before = stored();
            const Pictures after = paint_all();
            if (!test::killed_at_sync(when, pack)) killed = false;
            ASSERT_TRUE(stored() == before || stored() == after) << sync;
        }
    }
    EXPECT_GT(sync, 10);
}
#endif

TEST_F(Atlases, APageOfAnotherPackingIsRefusedButNotOneThatWasPaintedOver) {
    const std::string page = output / "atlas.atlas.0.png";
    const auto check = [&] {
        return detail::check_pages_belong(must(read_atlas(output / "atlas.atlas")),
                                          output / "atlas.atlas");
    };
    paint("x.png");
    ASSERT_EQ(build(), "+atlas");
    const Bytes earlier = must(read_bytes(page));
    paint("x.png");
    ASSERT_EQ(build(), "+atlas");
    must(check());

    must(write_bytes(page, earlier));
    EXPECT_THAT(error_of(check()),
                HasSubstr("atlas.atlas: the page atlas.atlas.0.png is from another packing"));
    must(write_png(page, Image(must(read_png(page)).size(), colors::white)));
    must(check());
}

TEST_F(Atlases, RealInterfaceArtIsPackedTightly) {
    const auto folder = test::external_data("art/ui");
    if (!folder) GTEST_SKIP() << "LOAM_TEST_DATA is not set";
    for (const char* sheet : {"/blueSheet", "/greySheet"}) {
        const Image image = must(read_png(*folder + sheet + ".png"));
        const std::string xml = must(read_text(*folder + sheet + ".xml"));
        for (const std::string_view line : split_lines(xml)) {
            if (line.find("<SubTexture") == std::string_view::npos) continue;
            const auto text = [&](std::string_view name) {
                const std::size_t start = line.find('"', line.find(format_text(" {}=", name))) + 1;
                return std::string(line.substr(start, line.find('"', start) - start));
            };
            const auto number = [&](std::string_view name) { return std::stoi(text(name)); };
            const IRect area{{number("x"), number("y")}, {number("width"), number("height")}};
            must(write_png(source / text("name"), image.cropped(area)));
        }
    }
    const Atlas atlas = must(build_atlases(source.path(), output.path())).at(0).atlas;
    EXPECT_EQ(atlas.regions.size(), 65U);
    EXPECT_EQ(atlas.pages.size(), 1U);
    EXPECT_GE(occupancy(atlas, 2), 0.92);
    RecordProperty("occupancy", std::to_string(occupancy(atlas, 2)));
}

}  // namespace
}  // namespace loam
