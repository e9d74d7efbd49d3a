#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/media/sheet.hpp>

#include <algorithm>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

constexpr std::string_view hero = R"({"frames": {
"hero 10": {"frame": {"x": 0, "y": 0, "w": 4, "h": 6}, "rotated": false, "duration": 50,
            "spriteSourceSize": {"x": 3, "y": 2, "w": 4, "h": 6}, "sourceSize": {"w": 8, "h": 8}},
"hero 2": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 250, "unknown": 1}},
"meta": {"image": "art.png", "size": {"w": 16, "h": 8},
"frameTags": [{"name": "hit", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}],
"layers": [{"name": "body", "cels": [{"frame": 0, "opacity": 9}, {"frame": 1, "data": "step"}]}],
"slices": [{"name": "hand", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4},
                                      "pivot": {"x": 1, "y": -1}}]}]}})";

Result<Sheet> sheet_of(std::string_view text, std::string_view path = "hero.json") {
    return decode_sheet(std::as_bytes(std::span(text)), path);
}

std::string hero_with(std::string_view before, std::string_view after) {
    return std::string(hero).replace(hero.find(before), before.size(), after);
}

TEST(Sheets, KeepTheFilesOrderTrimmingTagsSlicesAndNotes) {
    const Sheet sheet = must(sheet_of(hero));
    ASSERT_EQ(sheet.frames.size(), 2U);
    EXPECT_THAT(sheet.frames[0],
                testing::FieldsAre(IRect{{0, 0}, {4, 6}}, IVec2{3, 2}, IVec2{8, 8}, 50));
    EXPECT_FALSE(sheet.frames[1].trimmed());
    EXPECT_THAT(sheet.tags.at(0), testing::FieldsAre("hit", 0, 1, Sheet::Direction::pingpong, 2));
    EXPECT_THAT(sheet.notes, testing::ElementsAre(testing::FieldsAre(1, "step")));
    EXPECT_EQ(sheet.slices.at(0).at(0), nullptr);
    EXPECT_EQ(sheet.slices.at(0).at(5)->bounds, (IRect{{1, 2}, {3, 4}}));
    EXPECT_EQ(sheet.slices.at(0).at(1)->pivot, IVec2(1, -1));
}

TEST(Sheets, FindTheirPictureWhateverMetaImageSays) {
    const test::TemporaryFolder folder;
    const auto picture = [&](std::string_view named) {
        return must(sheet_of(hero_with("art.png", named), folder / "a/hero.json")).image;
    };
    const std::string beside = folder.write("a/art.png", "");
    EXPECT_EQ(picture("gone.png"), folder / "a/hero.png");
    EXPECT_EQ(picture(""), folder / "a/hero.png");
    EXPECT_EQ(picture(R"(G:\\Projects\\art.png)"), beside);
    const std::string elsewhere = folder.write("b/art.png", "");
    EXPECT_EQ(picture("../b/art.png"), elsewhere);
    const std::string namesake = folder.write("a/hero.png", "");
    EXPECT_EQ(picture("art.png"), namesake);
}

TEST(Sheets, AreRefusedWithTheLineAndWhatWasExpected) {
    const auto error = [](std::string_view before, std::string_view after) {
        return error_of(sheet_of(hero_with(before, after)));
    };
    EXPECT_EQ(error(R"("to": 1)", R"("to": 2)"),
              "hero.json:6: 'to': found 2; expected a whole number from 0 to 1");
    EXPECT_THAT(error(R"("x": 8)", R"("x": 9)"), HasSubstr("inside the 16x8 picture"));
    EXPECT_THAT(error(R"("w": 4)", R"("w": 0)"), HasSubstr("at least one pixel"));
    EXPECT_THAT(error("250", "0"), HasSubstr(":4: 'duration'"));
    EXPECT_THAT(error("250", "99999999999999"), HasSubstr(":4: 'duration'"));
    EXPECT_THAT(error("pingpong", "sideways"), HasSubstr("found sideways"));
    EXPECT_THAT(error("false", "true"), HasSubstr("without rotation"));
    EXPECT_THAT(error_of(sheet_of(R"({"frames": [], "meta": {}})")), HasSubstr("at least one"));
    EXPECT_THAT(error_of(sheet_of("[1]")), HasSubstr("frames"));
    for (std::size_t size = 0; size < hero.size(); ++size)
        EXPECT_FALSE(sheet_of(hero.substr(0, size))) << size;
}

TEST(Sheets, FromOtherProjectsMatchTheirTable) {
    const auto folder = test::external_data("aseprite");
    if (!folder) GTEST_SKIP() << "LOAM_TEST_DATA has no aseprite folder";
    const std::string table = must(read_text(*folder + "/sheets.tsv"));
    const std::vector<std::string_view> rows = split_lines(table);
    ASSERT_GT(rows.size(), 1U);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const std::string path = format_text("{}/{}", *folder, row.substr(0, row.find('\t')));
        const Sheet sheet = must(decode_sheet(must(read_bytes(path)), path));
        std::string tags;
        for (const Sheet::Tag& tag : sheet.tags)
            tags += format_text(",{}:{}-{}:{}", tag.name, tag.from, tag.to, name_of(tag.direction));
        EXPECT_THAT(row, HasSubstr('\t' + sheet.image.substr(folder->size() + 1) + '\t'));
        EXPECT_THAT(row, testing::EndsWith(format_text(
                             "\t{}\t{}\t{}\t{}\t{}", sheet.frames.size(),
                             std::ranges::count_if(sheet.frames, &Sheet::Frame::trimmed),
                             sheet.total_milliseconds(), sheet.slices.size(),
                             tags.empty() ? "-" : tags.substr(1))));
    }
}

}  // namespace
}  // namespace loam
