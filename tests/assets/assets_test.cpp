#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace loam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Note {
    std::string text;
};

class AssetCache : public testing::Test {
public:
    AssetCache() {
        assets.set_loader<Note>(
            {.name = "note",
             .decode =
                 [this](std::span<const std::byte> bytes, std::string_view path) {
                     ++decoded;
                     return decode_text(bytes, path).map([](const std::string& text) {
                         return Note{text};
                     });
                 },
             .placeholder = [] { return Note{"?"}; }});
    }

    test::TemporaryFolder folder;
    Assets assets{folder.path()};
    int decoded = 0;
    std::vector<std::string> logged;
    LogSink sink{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
};

TEST_F(AssetCache, AConstantHandleFindsItsFileAndLoadsItOnce) {
    constexpr auto note = Handle<Note>::of("Карты/地图/ä b.txt");
    folder.write("Карты/地图/ä b.txt", "hello");
    EXPECT_EQ(assets.get(note).text, "hello");
    EXPECT_EQ(test::count_allocations([&] { static_cast<void>(assets.get(note)); }), 0U);
    EXPECT_EQ(decoded, 1);
    EXPECT_EQ(assets.name_of(note), "Карты/地图/ä b.txt");
}

TEST_F(AssetCache, AMissingOrBrokenFileGivesOneMessageAndThePlaceholder) {
    folder.write("broken.txt", std::string_view("\1\0\0\0\2\0\0\3", 8));
    for (int use = 0; use < 3; ++use) {
        EXPECT_EQ(assets.get(Handle<Note>::of("absent.txt")).text, "?");
        EXPECT_EQ(assets.get(Handle<Note>::of("broken.txt")).text, "?");
    }
    EXPECT_THAT(logged, ElementsAre(HasSubstr(folder.path()), HasSubstr("broken.txt")));
}

TEST_F(AssetCache, LoadingByPathReturnsTheErrorInsteadOfLoggingIt) {
    folder.write("a/b.txt", "found");
    EXPECT_EQ(test::must(assets.load<Note>("a\\b.txt")), Handle<Note>::of("a/b.txt"));
    EXPECT_THAT(test::error_of(assets.load<Note>("absent.txt")), HasSubstr("absent.txt"));
    EXPECT_THAT(logged, ElementsAre());
}

TEST_F(AssetCache, AChangeKeepsTheAddressAndRaisesTheRevision) {
    const auto note = assets.add(Handle<Note>::of("made"), {"one"});
    const Note& seen = assets.get(note);
    const std::uint32_t first = assets.revision(note);
    assets.add(note, {"two"});
    const std::uint32_t second = assets.revision(note);
    assets.edit(note).text += "!";
    EXPECT_EQ(seen.text, "two!");
    EXPECT_LT(first, second);
    EXPECT_LT(second, assets.revision(note));
}

TEST_F(AssetCache, TypesThatShareAPathStayApart) {
    folder.write("both", "text");
    assets.add(Handle<int>::of("both"), 7);
    EXPECT_EQ(assets.get(Handle<Note>::of("both")).text, "text");
    EXPECT_EQ(assets.get(Handle<int>::of("both")), 7);
}

TEST(AssetFolder, ListingFollowsLinksButNotInCircles) {
    const test::TemporaryFolder folder;
    folder.write("real/b", "");
    folder.write("a", "");
    std::filesystem::create_directory_symlink(folder / "real", folder / "link");
    std::filesystem::create_directory_symlink(folder.path(), folder / "real/up");
    EXPECT_THAT(list_files(folder.path()), ElementsAre("a", "link/b", "real/b"));
    EXPECT_THAT(list_files(folder / "absent"), ElementsAre());
}

TEST(AssetFolder, LiesBesideTheExecutable) {
    const std::filesystem::path assets = default_assets_folder();
    EXPECT_TRUE(std::filesystem::exists(assets.parent_path() / "test_assets")) << assets;
}

TEST(AssetDeathTest, ATypeWithoutALoaderSaysWhatToDo) {
    const Assets assets;
    EXPECT_DEATH(static_cast<void>(assets.get(Handle<Note>::of("a"))), "call Assets::set_loader");
}

}  // namespace
}  // namespace loam
