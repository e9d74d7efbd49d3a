#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>
#include <loam/core/text.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

namespace loam {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using test::error_of;
using test::must;
using testing::HasSubstr;

Result<std::string> decoded(std::string_view raw) {
    return decode_text(std::as_bytes(std::span(raw)), "notes.txt");
}

TEST(TextFile, EveryWayOfSavingGivesTheSameText) {
    for (const std::string& raw :
         {"aé\nb€\n"s, "aé\r\nb€\r\n"s, "aé\rb€\r"s,
          "\xef\xbb\xbf"
          "aé\nb€\n"s,
          "a\xe9\nb\x80\n"s, "a\xe9\nb\x80\n\x1a"s, "\0a\0\xe9\0\n\0b\x20\xac\0\n"s,
          "\xff\xfe"
          "a\0\xe9\0\r\0\n\0b\0\xac\x20\n\0"s,
          "\xfe\xff\0a\0\xe9\0\n\0b\x20\xac\0\n"s, "a\0\xe9\0\n\0b\0\xac\x20\n\0"s})
        EXPECT_EQ(must(decoded(raw)), "aé\nb€\n");
    EXPECT_EQ(must(decoded("\xff\xfe\x3d\xd8\x00\xde"s)), "😀");
    EXPECT_EQ(must(decoded("")), "");
}

TEST(TextFile, BinaryDataIsRefusedWithItsLine) {
    EXPECT_THAT(error_of(decoded("one\ntwo\0\0\0"s)), HasSubstr("notes.txt:2: found a zero byte"));
}

TEST(TextFile, Windows1252IsReadAsSuchEvenWhereTwoBytesLookLikeUtf8) {
    EXPECT_EQ(must(decoded("\x84Gru\xdf\x93\n")), "„Gruß“\n");
}

TEST(TextFile, OneThatSeveralProgramsEditedKeepsAllItsCharacters) {
    EXPECT_EQ(must(decoded("é\r\xe9\rCafé gr\xfcn")), "é\né\nCafé grün");
    EXPECT_EQ(must(decoded("\xef\xbb\xbf\xe9")), "é");
}

TEST(TextFile, BrokenUtf16IsRefusedWithItsLine) {
    for (const std::string& broken :
         {"\xff\xfe\n\0\x3d\xd8\n\0"s, "\xfe\xff\0\n\xde\0"s, "\xff\xfe\n\0z"s})
        EXPECT_THAT(error_of(decoded(broken)), HasSubstr("notes.txt:2: found half a character"));
}

TEST(TextFile, LineEndsCanBeKept) {
    const std::string raw = "\xff\xfe\r\0\n\0\xe9\0\r\0"s;
    EXPECT_EQ(must(decode_text(std::as_bytes(std::span(raw)), "", LineEnds::keep)), "\r\né\r");
}

TEST(File, PathsMayHoldAnyScriptAndEitherSlash) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("Карты/地图/ä b.TXT", "hello");
    EXPECT_EQ(must(read_text(path)), "hello");
    EXPECT_EQ(must(read_text(folder / "Карты\\地图\\ä b.TXT")), "hello");
    EXPECT_EQ(file_extension(path), ".txt");
    EXPECT_EQ(file_extension("a.b/.hidden"), "");
}

TEST(File, ErrorsNameTheFileAndTheCause) {
    const test::TemporaryFolder folder;
    EXPECT_THAT(error_of(read_text(folder / "gone")), HasSubstr("gone: cannot read: No such file"));
    EXPECT_THAT(error_of(read_text(folder.path())), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of(write_text(folder / "no/x", "")),
                HasSubstr("no/x: cannot write: No such"));
    fs::resize_file(folder.write("huge", ""), limits::text_file_bytes + 1);
    EXPECT_THAT(error_of(read_text(folder / "huge")), HasSubstr("larger than the limit"));
}

TEST(File, ItsStampChangesWithEveryWriteAndAskingAllocatesNothing) {
    const test::TemporaryFolder folder;
    const std::string path = folder / "Карта";
    EXPECT_EQ(file_stamp(path), 0U);
    for (int round = 0; round < 20; ++round) {
        const std::uint64_t before = file_stamp(path);
        must(write_text(path, "same"));
        std::uint64_t after = 0;
        EXPECT_EQ(test::count_allocations([&] { after = file_stamp(path); }), 0U);
        EXPECT_NE(after, before);
        EXPECT_EQ(after, file_stamp(path));
    }

    // An editor may save in place, and within the same second.
    const std::uint64_t before = file_stamp(path);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    std::ofstream(fs::path(path)) << "else";
    EXPECT_NE(file_stamp(path), before);
}

TEST(File, APathMayBeLongerThan260Characters) {
    const test::TemporaryFolder folder;
    const std::string inside = format_text("{0}/{0}/{0}", std::string(100, 'a'));
    const std::string file = folder / (inside + "/save");
    must(create_folder(folder / inside));
    must(write_text(file, "far"));
    EXPECT_EQ(must(read_text(file)), "far");
    EXPECT_THAT(list_files(folder.path()), testing::ElementsAre(inside + "/save"));
    for (std::string path = file; path != folder.path(); path.erase(path.rfind('/')))
        must(remove_file(path));
    EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Text, CodePointsSurviveAndBadBytesAreReplacedOneByOne) {
    for (const char32_t letter : {U'a', U'é', U'\u0800', U'\uffff', U'😀', U'\U0010ffff'}) {
        std::string text;
        append_code_point(text, letter);
        EXPECT_TRUE(is_utf8(text));
        EXPECT_EQ(continues_code_point(text.back()), letter != U'a');
        std::string_view rest = text;
        EXPECT_TRUE(pop_code_point(rest) == letter && rest.empty()) << text;
    }
    for (std::string_view bad :
         {"\x80", "\xc0\x80", "\xe2\x82", "\xed\xa0\x80", "\xf7\xbf\xbf\xbf"}) {
        const std::size_t size = bad.size();
        EXPECT_FALSE(is_utf8(bad));
        EXPECT_EQ(count_code_points(bad), size);
        EXPECT_TRUE(pop_code_point(bad) == replacement_character);
        EXPECT_EQ(bad.size(), size - 1);
    }
}

TEST(Text, SplitsTrimsAndSuggests) {
    EXPECT_THAT(split_lines("a\n\nb\n"), testing::ElementsAre("a", "", "b"));
    EXPECT_EQ(trim(" \ta b\r\n"), "a b");
    const std::array<std::string_view, 2> known{"speed", "size"};
    EXPECT_EQ(suggest("Spede", known), "; did you mean 'speed'?");
    EXPECT_EQ(suggest("colour", known), "; expected one of: speed, size");
}

TEST(Log, ASinkHearsEveryLevelWhileItLives) {
    std::vector<std::pair<LogLevel, std::string>> lines;
    testing::internal::CaptureStderr();
    {
        const LogSink sink(
            [&](LogLevel level, std::string_view line) { lines.emplace_back(level, line); });
        log_debug("{} + {}", 1, 2);
        log_error("bad");
    }
    log_warning("later");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "error: bad\nwarning: later\n");
    EXPECT_THAT(lines, testing::ElementsAre(std::pair(LogLevel::debug, "1 + 2"s),
                                            std::pair(LogLevel::error, "bad"s)));
}

}  // namespace
}  // namespace loam
