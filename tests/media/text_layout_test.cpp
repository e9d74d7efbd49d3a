#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/random.hpp>
#include <loam/media/text_layout.hpp>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

class Text : public testing::Test {
public:
    const TextLayout& arrange(std::string_view text, const TextFormat& format = {}) {
        layout.arrange(text, std::array{&font}, format);
        return layout;
    }

    float width_of(std::string_view text) { return arrange(text).size().x; }

    std::vector<std::string_view> wrap(std::string_view text, float width) {
        std::vector<std::string_view> lines;
        for (const TextLine& line : arrange(text, {.wrap_width = width}).lines())
            lines.push_back(text.substr(line.first_byte, line.end_byte - line.first_byte));
        return lines;
    }

    std::vector<std::uint32_t> bytes_from_left(std::string_view text) {
        std::vector<std::uint32_t> bytes;
        for (const PlacedGlyph& glyph : arrange(text).glyphs()) bytes.push_back(glyph.byte);
        return bytes;
    }

    const Font font = Font::built_in();
    TextLayout layout;
};

TEST_F(Text, MeasuresWithTheFontsOwnNumbers) {
    // DejaVu Sans has 2,048 units to the em, digits 1,303 wide and lines 2,384 high.
    EXPECT_EQ(arrange("100\n7", {.size = 2048}).size(), Vec2(3 * 1303, 2 * 2384));
    EXPECT_EQ(arrange("", {.size = 2048}).size(), Vec2(0, 2384));
    EXPECT_EQ(arrange("1\n2", {.size = 2048, .line_spacing = 2}).size().y, 3 * 2384);
    EXPECT_EQ(arrange("11", {.size = 2048, .letter_spacing = 0.5}).size().x, 2 * (1303 + 1024));
}

TEST_F(Text, KernsJoinsAndComposes) {
    EXPECT_LT(width_of("AV"), width_of("A") + width_of("V") - 0.5F);
    EXPECT_EQ(arrange("fi").glyphs().size(), 1);
    EXPECT_EQ(width_of("e\u0301"), width_of("é"));

    const std::uint32_t alone = arrange("ب").glyphs()[0].index;
    for (const PlacedGlyph& joined : arrange("ببب").glyphs()) EXPECT_NE(joined.index, alone);
}

TEST_F(Text, RightToLeftWordsAreReversedButTheirNumbersAreNot) {
    EXPECT_THAT(bytes_from_left("a אב c"), ElementsAre(0, 1, 4, 2, 6, 7));
    EXPECT_THAT(bytes_from_left("אב 1.5!"), ElementsAre(8, 5, 6, 7, 4, 2, 0));
    EXPECT_THAT(bytes_from_left("א ab ב"), ElementsAre(6, 5, 3, 4, 2, 0));
}

TEST_F(Text, WrapsWhereAReaderWould) {
    EXPECT_THAT(wrap("one two   three", width_of("one two")), ElementsAre("one two", "three"));
    EXPECT_THAT(wrap("well-known", width_of("well-kno")), ElementsAre("well-", "known"));
    EXPECT_THAT(wrap("at -15", width_of("at -1")), ElementsAre("at", "-15"));
    EXPECT_THAT(wrap("a 5\u00a0kg", width_of("a 5 k")), ElementsAre("a", "5\u00a0kg"));
    EXPECT_THAT(wrap("12345", width_of("12")), ElementsAre("12", "34", "5"));
    EXPECT_THAT(wrap("地图地。图", width_of("地图地")), ElementsAre("地图", "地。图"));
    EXPECT_THAT(wrap("x\u0301y", 1), ElementsAre("x\u0301", "y"));
    EXPECT_THAT(wrap("a\n\nb\n", 0), ElementsAre("a", "", "b", ""));
}

TEST_F(Text, WrappingLosesNothingAndStaysWithinTheWidth) {
    const std::array<std::string_view, 10> pieces{"a",   "Wide", " ",  "  ", "-",
                                                  "ффф", "אב",   "地", "7",  "\n"};
    const auto without_blanks = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
        return text;
    };
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int count = random.integer(0, 30); count > 0; --count) text += random.pick(pieces);
        const float width = random.real(20, 200);

        std::string joined;
        for (const std::string_view line : wrap(text, width)) joined += line;
        ASSERT_EQ(without_blanks(joined), without_blanks(text));
        ASSERT_LE(layout.size().x, width + 0.1F) << text;
    }
}

TEST_F(Text, AlignsEachLineAgainstTheWidest) {
    const float digit = width_of("0");
    EXPECT_FLOAT_EQ(arrange("0\n000", {.align = Align::center}).glyphs()[0].position.x, digit);
    EXPECT_FLOAT_EQ(arrange("0\n000", {.align = Align::right}).glyphs()[0].position.x, 2 * digit);
    EXPECT_EQ(layout.lines()[1].area.position.x, 0);
}

TEST_F(Text, OddBytesDoNoHarm) {
    EXPECT_EQ(arrange("a\r\nb").size(), arrange("a\nb").size());
    EXPECT_EQ(width_of("\tx"), width_of("    x"));
    EXPECT_EQ(width_of("a\xff"), width_of("a\ufffd"));
}

TEST_F(Text, AFallbackFontSuppliesWhatTheFirstLacks) {
    if (!file_exists(LOAM_LATIN_FONT)) GTEST_SKIP() << "Inconsolata is not installed";
    const Font latin = must(Font::decode(must(read_bytes(LOAM_LATIN_FONT)), "latin"));
    ASSERT_FALSE(latin.has(U'Ж'));
    layout.arrange("aЖ地", std::array{&latin, &font});
    const auto glyphs = layout.glyphs();
    ASSERT_EQ(glyphs.size(), 3);
    EXPECT_EQ(glyphs[0].font, &latin);
    EXPECT_EQ(glyphs[1].font, &font);
    EXPECT_NE(glyphs[1].index, 0);
    EXPECT_EQ(glyphs[2].index, 0) << "no font has it";
}

TEST_F(Text, ArrangingAgainDoesNotAllocate) {
    arrange("Score 1");
    EXPECT_EQ(test::count_allocations([&] { arrange("Score 1,234,567,890 and counting"); }), 0);
}

TEST_F(Text, GlyphsSitOnTheBaselineAndSpreadEvenly) {
    const std::uint32_t letter = arrange("H").glyphs()[0].index;
    const GlyphBitmap plain = font.rasterize(letter, {.size = 100});
    EXPECT_EQ(plain.area.end().y, 0);
    EXPECT_NEAR(plain.area.size.y, 73, 1);  // Capitals are 1,493 units high.
    EXPECT_EQ(std::ranges::max(plain.coverage), 255);
    EXPECT_EQ(font.rasterize(letter, {.size = 100, .spread = {3, 3}}).area, plain.area.grown(3));
    EXPECT_TRUE(font.rasterize(arrange(" ").glyphs()[0].index, {}).area.empty());
    EXPECT_TRUE(font.rasterize(1'000'000, {}).area.empty());
}

TEST(FontFile, WhatIsNoFontIsRefusedByName) {
    if (!file_exists(LOAM_LATIN_FONT)) GTEST_SKIP() << "Inconsolata is not installed";
    const Bytes whole = must(read_bytes(LOAM_LATIN_FONT));
    for (const std::size_t length : {0, 3, 200})
        EXPECT_THAT(error_of(Font::decode(std::span(whole).first(length), "cut.ttf")),
                    HasSubstr("cut.ttf: not a TrueType or OpenType font"));
}

}  // namespace
}  // namespace loam
