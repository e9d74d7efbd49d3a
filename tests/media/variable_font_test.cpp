#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/media/font.hpp>

#include <gtest/gtest.h>

#include <numeric>

namespace loam {
namespace {

// fonts/generate.js describes the font.
TEST(VariableFont, IsShapedAndDrawnAtTheRegularWeightAndNotAtItsDefault) {
    const Bytes file = test::must(read_bytes(LOAM_TEST_FONTS "/variable.ttf"));
    const Font font = test::must(Font::decode(file, "variable.ttf"));
    constexpr std::u32string_view text = U"I";
    const ShapedGlyph bar = font.shape(text, text, false).front();
    EXPECT_NEAR(bar.advance, 0.6, 0.002);

    const GlyphBitmap drawn = font.rasterize(bar.index, {.size = 100});
    EXPECT_NEAR(std::accumulate(drawn.coverage.begin(), drawn.coverage.end(), 0) / 255.0, 40 * 70,
                50);
}

}  // namespace
}  // namespace loam
