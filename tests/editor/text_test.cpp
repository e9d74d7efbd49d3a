// Files keep all that an edit does not touch.

#include "fixtures.hpp"
#include "model/key_edits.hpp"

#include <loam/core/text.hpp>

#include <rapidcheck/gtest.h>

namespace loam::editor {
namespace {

std::string utf16_of(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {0, 8})
            bytes += static_cast<char>(unit >> (big_endian ? 8 - shift : shift));
    return bytes;
}

std::string after_setting(std::string_view bytes, std::string_view key, std::string_view value,
                          Section section = {}) {
    TextFile text = must(TextFile::from_bytes(bytes, "file"));
    must(set_key(text, section, key, value));
    return text.bytes();
}

TEST(TextFile, AnEditKeepsTheMarkAndTheLineEndsOfUtf8) {
    EXPECT_EQ(after_setting("\xef\xbb\xbf# é\r\nname a\r\n", "xp", "2"),
              "\xef\xbb\xbf# é\r\nname a\r\nxp 2\r\n");
    EXPECT_EQ(after_setting("name a\rxp 1\r\nview iso\n", "xp", "2"), "name a\rxp 2\r\nview iso\n");
    EXPECT_EQ(after_setting("# x\r\nname a", "xp", "2"), "# x\r\nname a\r\nxp 2");
}

TEST(TextFile, OtherEncodingsBecomeUtf8WithAllTheirText) {
    EXPECT_EQ(after_setting("# \xe9\x80\r\nname a\n", "name", "Ж"), "# é€\r\nname Ж\n");
    for (const bool big : {false, true}) {
        EXPECT_EQ(after_setting(utf16_of(u"\ufeff# \u0a0d😀\r\nname a\r\n", big), "name", "Ж"),
                  "# \u0a0d😀\r\nname Ж\r\n");
        EXPECT_EQ(after_setting(utf16_of(u"name a\n", big), "xp", "2"), "name a\nxp 2\n");
    }
}

TEST(TextFile, BinaryDataIsRefused) {
    EXPECT_THAT(error_of(TextFile::from_bytes({"abc\0defg", 8}, "x.room")), HasSubstr("x.room:1"));
}

std::string any_text() {
    const auto piece =
        rc::gen::element<std::string>("a", " ", "\n", "\r", "\r\n", "é", "\ufffd", "#");
    std::string bytes = *rc::gen::element<std::string>("", "\xef\xbb\xbf");
    for (const std::string& each : *rc::gen::container<std::vector<std::string>>(piece))
        bytes += each;
    return bytes;
}

std::string as_the_engine_reads(const std::string& bytes) {
    std::string text = must(decode_text(std::as_bytes(std::span(bytes)), "file"));
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

RC_GTEST_PROP(TextFile, AnyUtf8IsWrittenBackByteForByte, ()) {
    const std::string bytes = any_text();
    const TextFile text = must(TextFile::from_bytes(bytes, "file"));
    RC_ASSERT(text.bytes() == bytes);
    RC_ASSERT(text.text() == as_the_engine_reads(bytes));
}

RC_GTEST_PROP(TextFile, TheEngineReadsWhatWasAssigned, ()) {
    TextFile text = must(TextFile::from_bytes(any_text(), "file"));
    const std::string wanted = as_the_engine_reads(any_text());
    text.assign(wanted);
    RC_ASSERT(as_the_engine_reads(text.bytes()) == wanted);
}

TEST(KeyEdits, AValueChangesBetweenItsKeyAndItsComment) {
    EXPECT_EQ(after_setting("  XP\t0.1\t# more\n", "xp", "0.25"), "  XP\t0.25\t# more\n");
    EXPECT_EQ(after_setting("name   a      # why\n", "name", "été"), "name   été    # why\n");
    EXPECT_EQ(after_setting("name   a   # why\n", "name", "longer"), "name   longer # why\n");
    EXPECT_EQ(after_setting("name # why\n", "name", "a"), "name a # why\n");
    EXPECT_EQ(after_setting("name\u00a0a b\n", "name", "c"), "name c\n");
    EXPECT_EQ(after_setting("name a  \nxp 1\n", "name", " a "), "name a  \nxp 1\n");
}

TEST(KeyEdits, ANewKeyJoinsItsSectionInItsLayout) {
    EXPECT_EQ(
        after_setting("name    a\n\n# rows\ngrid\n#+#\n", "weight", "2", {Section::Kind::room}),
        "name    a\nweight  2\n\n# rows\ngrid\n#+#\n");
    EXPECT_EQ(after_setting("grid\nname\n", "name", "a", {Section::Kind::room}),
              "name a\ngrid\nname\n");
    constexpr std::string_view catalog = "id a\n  kind   item\n\n# next\nid b\n  tier   1\n";
    EXPECT_EQ(after_setting(catalog, "tier", "2", {Section::Kind::entry, 0}),
              "id a\n  kind   item\n  tier   2\n\n# next\nid b\n  tier   1\n");
    EXPECT_EQ(after_setting(catalog, "tier", "", {Section::Kind::entry, 1}),
              "id a\n  kind   item\n\n# next\nid b\n");
}

TEST(KeyEdits, WhatWouldNotReadBackIsRefused) {
    TextFile text("name a\n");
    EXPECT_THAT(error_of(set_key(text, {}, "name", "no #1")), HasSubstr("comment"));
    EXPECT_THAT(error_of(set_key(text, {}, "name", "a\nxp 9")), HasSubstr("one line"));
    EXPECT_THAT(error_of(add_key(text, {}, "two words", "1")), HasSubstr("one word"));
    EXPECT_THAT(error_of(change_key_line(text, {2, "name"}, "b")), HasSubstr("no longer"));
    EXPECT_THAT(error_of(remove_key_line(text, {1, "xp"})), HasSubstr("no longer"));
    EXPECT_EQ(text.bytes(), "name a\n");
}

TEST(KeyEdits, OneNumberChangesAndTheOthersKeepTheirSpelling) {
    EXPECT_EQ(with_number("3.0  2.2 0.10", 1, "5"), "3.0  5 0.10");
    EXPECT_EQ(with_number("48x48", 1, "64"), "48x64");
    EXPECT_EQ(with_number("2", 1, "7"), "2 7");
    EXPECT_EQ(with_number("", 0, "7"), "7");
}

}  // namespace
}  // namespace loam::editor
