#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/jobs.hpp>
#include <loam/core/log.hpp>
#include <loam/core/text.hpp>
#include <loam/ecs/prefab.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace loam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Note {
    std::string text;
};

struct Line {
    std::string text;
};

struct Tuning {
    float speed = 1;
};

struct Book {
    std::vector<Handle<Note>> notes;
    Handle<Book> sequel;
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

    /// Makes each line of a .txt file a part, whose key is its first letter.
    void add_parts() {
        assets.set_loader<Line>({.name = "line", .placeholder = [] { return Line{"?"}; }});
        const auto keys = [](const Note& note) {
            std::vector<std::string> letters;
            for (const std::string_view line : split_lines(note.text))
                letters.emplace_back(line.substr(0, 1));
            return letters;
        };
        const auto make = [](const Note& note, std::string_view key) {
            return Line{std::string(
                split_lines(std::string_view(note.text).substr(note.text.find(key))).front())};
        };
        assets.set_parts<Note, Line>(".txt", {keys, make});
    }

    /// A change counts once it has been seen twice.
    std::vector<std::string> reload() {
        EXPECT_THAT(assets.reload_changed(), ElementsAre());
        return assets.reload_changed();
    }

    test::TemporaryFolder folder;
    std::atomic<int> decoded = 0;
    Assets assets{folder.path()};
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
    EXPECT_EQ(test::must(assets.find<Note>("a\\b.txt")), Handle<Note>::of("a/b.txt"));
    EXPECT_THAT(test::error_of(assets.find<Note>("absent.txt")), HasSubstr("absent.txt"));
    EXPECT_THAT(logged, ElementsAre());
}

TEST_F(AssetCache, ItListsWhatIsLoadedAndWhereThatCameFrom) {
    folder.write("a.txt", "found");
    folder.write("unused.txt", "");
    static_cast<void>(assets.find<Note>("b.txt"));
    static_cast<void>(assets.find<Note>("a.txt"));
    assets.add(Handle<Tuning>{0x12}, {});
    EXPECT_FALSE(assets.is_loaded(Handle<Note>::of("unused.txt")));

    std::vector<std::string> rows;
    for (const LoadedAsset& asset : assets.list())
        rows.push_back(format_text("{} {}{}{}", asset.name, asset.kind,
                                   asset.from_memory ? ", made" : "",
                                   asset.problem.empty() ? "" : ", missing"));
    EXPECT_THAT(rows, ElementsAre("#0000000000000012 loam::Tuning, made", "a.txt note",
                                  "b.txt note, missing"));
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

TEST_F(AssetCache, AMissingFileIsNamedIfItsPathIsKnownAndIsPickedUpWhenItAppears) {
    const KnownPaths known{"notes/later.txt"};
    folder.write("notes/latter.txt", "");
    const Note& note = assets.get(Handle<Note>::of("notes/later.txt"));
    EXPECT_THAT(logged,
                ElementsAre(HasSubstr(
                    "notes/later.txt: there is no such note; did you mean 'notes/latter.txt'?")));
    EXPECT_EQ(to_json(Handle<Note>::of("notes/later.txt")), "\"notes/later.txt\"\n");
    folder.write("notes/later.txt", "here");
    reload();
    EXPECT_EQ(note.text, "here");
}

TEST_F(AssetCache, AMissingFileThatOnlyDataMentionsIsNamedAndPickedUp) {
    folder.write("book.json", R"({"notes": ["drafts\\unwritten.txt"]})");
    const Note& note = assets.get(assets.data<Book>(DataFile::of("book.json")).notes.at(0));
    EXPECT_THAT(logged, ElementsAre(HasSubstr("drafts/unwritten.txt: there is no such note")));
    folder.write("drafts/unwritten.txt", "here");
    reload();
    EXPECT_EQ(note.text, "here");
}

TEST_F(AssetCache, DataAndPrefabsNeedNoLoader) {
    folder.write("tuning.json", "\xef\xbb\xbf{\"speed\": 3}\r\n");
    folder.write("typo.json", R"({"sped": 3})");
    folder.write("imp.prefab", R"({"entities": [{"Name": "imp"}]})");
    EXPECT_EQ(assets.data<Tuning>(DataFile::of("tuning.json")).speed, 3);
    EXPECT_EQ(assets.data<Tuning>(DataFile::of("typo.json")).speed, 1);
    EXPECT_THAT(logged, ElementsAre(HasSubstr("typo.json:1: Tuning has no field 'sped'")));

    World world;
    const Entity imp = assets.get(Handle<Prefab>::of("imp.prefab")).spawn(world);
    EXPECT_EQ(world.named("imp")[0], imp);
    EXPECT_TRUE(world.alive(assets.get(Handle<Prefab>::of("none.prefab")).spawn(world)));
}

TEST_F(AssetCache, HotReloadKeepsTheOldAssetWhileTheFileIsBrokenOrGone) {
    folder.write("a.txt", "one");
    const auto handle = Handle<Note>::of("a.txt");
    const Note& note = assets.get(handle);
    EXPECT_EQ(test::count_allocations([&] { assets.reload_changed(); }), 0U);

    folder.write("a.txt", std::string_view("\1\0\0\0\2\0\0\3", 8));
    reload();
    std::filesystem::remove(folder / "a.txt");
    reload();
    reload();
    EXPECT_EQ(note.text, "one");
    EXPECT_THAT(logged, ElementsAre(HasSubstr("zero byte"), HasSubstr("the note stays as it was")));

    const std::uint32_t revision = assets.revision(handle);
    folder.write("a.txt", "tw");
    assets.reload_changed();
    folder.write("a.txt", "two");  // Still being written.
    assets.reload_changed();
    EXPECT_EQ(note.text, "one");
    assets.reload_changed();
    EXPECT_EQ(note.text, "two");
    EXPECT_EQ(assets.revision(handle), revision + 1);
    EXPECT_EQ(assets.changes(), 1U);
}

TEST_F(AssetCache, PartsComeFromTheirFileAndFollowItsReload) {
    add_parts();
    folder.write("poems/short.TXT", "A1\nB1");
    const Line& line = assets.get(Handle<Line>::of("poems/short/B"));
    EXPECT_EQ(line.text, "B1");
    EXPECT_THAT(test::error_of(assets.find<Line>("poems/short/C")),
                HasSubstr("short.TXT: it has no line 'C'"));

    folder.write("poems/short.TXT", "B2\nC2");
    reload();
    EXPECT_EQ(line.text, "B2");
    EXPECT_EQ(assets.get(test::must(assets.find<Line>("poems/short/C"))).text, "C2");
    EXPECT_EQ(decoded, 2);
}

TEST_F(AssetCache, AFilesPartsAreListedOnceForEachRevision) {
    add_parts();
    int listings = 0;
    const auto keys = [&](const Note&) {
        ++listings;
        return std::vector<std::string>{"A", "B", "C"};
    };
    const auto make = [](const Note& note, std::string_view) { return Line{note.text}; };
    assets.set_parts<Note, Line>(".txt", {keys, make});
    for (const char* text : {"old", "newer"}) {
        folder.write("many.txt", text);
        reload();
        for (const char* path : {"many/A", "many/B", "many/C"})
            EXPECT_EQ(assets.get(Handle<Line>::of(path)).text, text);
    }
    EXPECT_EQ(listings, 2);
}

TEST_F(AssetCache, AFileThatWasOnlySearchedForAPartIsNotComplainedOf) {
    add_parts();
    folder.write("other.txt", std::string_view("\1\0\0\0\2\0\0\3", 8));
    folder.write("wanted.txt", "A1");
    EXPECT_EQ(assets.get(Handle<Line>::of("wanted/A")).text, "A1");
    folder.write("other.txt", std::string_view("\1\0\0\0\2\0\0\3\4", 9));
    reload();
    EXPECT_THAT(logged, ElementsAre());
}

TEST_F(AssetCache, KnowsWhichFilesTicksHaveRead) {
    add_parts();
    folder.write("rules.txt", "A1");
    folder.write("decor.txt", "B1");
    assets.set_simulating(true);
    EXPECT_EQ(assets.get(Handle<Line>::of("rules/A")).text, "A1");
    EXPECT_DEATH(static_cast<void>(assets.progress()), "a tick cannot see");
    assets.set_simulating(false);
    EXPECT_EQ(assets.get(Handle<Note>::of("decor.txt")).text, "B1");
    EXPECT_THAT(assets.simulated_files(), ElementsAre(testing::Key("rules.txt")));

    folder.write("rules.txt", "A22");
    folder.write("decor.txt", "B22");
    EXPECT_THAT(reload(), ElementsAre("rules.txt"));
}

using AssetThreads = AssetCache;

TEST_F(AssetThreads, PreloadingShowsProgressAndASceneTakesItsAssetsAlong) {
    const auto handle = [&](const char* name) {
        folder.write(name, name);
        return Handle<Note>::of(name);
    };
    const auto [dropped, reused, lasting] = std::tuple(handle("a"), handle("b"), handle("c"));
    assets.preload(dropped);
    assets.preload(reused);
    assets.preload(lasting, Lifetime::game);
    EXPECT_EQ(assets.progress().fraction(), 0);
    assets.wait_for_background();
    assets.update();
    EXPECT_EQ(assets.progress().done, 3U);
    EXPECT_TRUE(assets.is_loaded(dropped));

    assets.begin_scene();
    assets.preload(reused);
    assets.update();
    EXPECT_FALSE(assets.is_loaded(dropped));
    EXPECT_TRUE(assets.is_loaded(reused) && assets.is_loaded(lasting));
    EXPECT_EQ(assets.get(dropped).text, "a");
    EXPECT_EQ(decoded, 4);
}

TEST_F(AssetThreads, WhatAnAssetNeedsComesAndGoesWithIt) {
    const auto decode = [](std::span<const std::byte> bytes, std::string_view path) {
        return from_json<Book>(decode_text(bytes, path).value(), path);
    };
    const auto needs = [](const Book& book) {
        std::vector<AnyHandle> all(book.notes.begin(), book.notes.end());
        all.emplace_back(book.sequel);
        return all;
    };
    assets.set_loader<Book>({"book", decode, [] { return Book{}; }, needs});
    folder.write("one.json", R"({"sequel": "two.json"})");
    folder.write("two.json", R"({"sequel": "one.json", "notes": ["end.txt"]})");
    folder.write("end.txt", "fin");
    const auto book = Handle<Book>::of("one.json");
    const auto note = Handle<Note>::of("end.txt");

    assets.preload(book);
    assets.wait_for_background();
    assets.update();
    EXPECT_EQ(assets.progress().done, 3U);
    EXPECT_TRUE(assets.is_loaded(note));

    assets.begin_scene();
    assets.preload(book);
    assets.update();
    EXPECT_TRUE(assets.is_loaded(note));
    assets.begin_scene();
    assets.update();
    EXPECT_FALSE(assets.is_loaded(note));
    EXPECT_EQ(decoded, 1);
}

TEST_F(AssetThreads, ManyMayAskWhileTheBackgroundLoads) {
    constexpr std::size_t files = 20;
    for (std::size_t i = 0; i < files; ++i) folder.write(std::to_string(i), std::to_string(i));
    for (std::size_t i = 0; i < files; ++i) assets.preload(Handle<Note>::of(std::to_string(i)));
    JobPool(4).run(10 * files, [&](std::size_t i) {
        const std::string name = std::to_string(i % files);
        EXPECT_EQ(assets.get(Handle<Note>::of(name)).text, name);
    });
    assets.wait_for_background();
    assets.update();
    EXPECT_TRUE(assets.progress().complete());
    EXPECT_EQ(assets.changes(), 0U);
}

#ifndef _WIN32  // There, GCC's library makes no links.
TEST(AssetFolder, ListingFollowsLinksButNotInCircles) {
    const test::TemporaryFolder folder;
    folder.write("real/b", "");
    folder.write("a", "");
    std::filesystem::create_directory_symlink(folder / "real", folder / "link");
    std::filesystem::create_directory_symlink(folder.path(), folder / "real/up");
    EXPECT_THAT(list_files(folder.path()), ElementsAre("a", "link/b", "real/b"));
    EXPECT_THAT(list_files(folder / "absent"), ElementsAre());
}
#endif

TEST(AssetFolder, LiesBesideTheExecutable) {
    const std::filesystem::path assets = default_assets_folder();
    const std::filesystem::path program = assets.parent_path() / "test_assets";
    EXPECT_TRUE(exists(program) || file_exists(program.string() + ".exe")) << assets;
}

TEST(AssetDeathTest, ATypeWithoutALoaderSaysWhatToDo) {
    const Assets assets;
    EXPECT_DEATH(static_cast<void>(assets.get(Handle<Note>::of("a"))), "call Assets::set_loader");
}

}  // namespace
}  // namespace loam
