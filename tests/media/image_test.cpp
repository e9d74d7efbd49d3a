#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/random.hpp>
#include <loam/media/png.hpp>

#include <gmock/gmock.h>
#include <zlib.h>

#include <bit>
#include <sstream>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;
using testing::StartsWith;

Image noise(IVec2 size, Random& random) {
    Image image(size);
    for (Color& pixel : image.pixels())
        pixel = std::bit_cast<Color>(static_cast<std::uint32_t>(random.bits()));
    return image;
}

std::uint32_t checksum(std::span<const std::byte> bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// A valid file whose header is then made to claim another size.
Bytes png_claiming(std::uint32_t width, std::uint32_t height) {
    Bytes bytes = must(encode_png(Image({1, 1})));
    const auto store = [&](std::size_t offset, std::uint32_t value) {
        for (int i = 0; i < 4; ++i)
            bytes[offset + i] = static_cast<std::byte>(value >> (24 - 8 * i));
    };
    store(16, width);
    store(20, height);
    store(29, checksum(std::span(bytes).subspan(12, 17)));
    return bytes;
}

TEST(Image, PasteFillAndCropStopAtTheEdges) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Image before = noise({7, 5}, random);
        const IRect area{{random.integer(-9, 9), random.integer(-9, 9)},
                         {random.integer(0, 12), random.integer(0, 12)}};
        const Image patch = noise(area.size, random);
        Image pasted = before;
        Image filled = before;
        pasted.paste(patch, area.position);
        filled.fill(area, colors::black);
        const Image cropped = before.cropped(area);
        const IRect shared = area.intersection(before.bounds());
        ASSERT_EQ(cropped.size(), shared.size);
        for (IVec2 at{}; at.y < 5; ++at.y) {
            for (at.x = 0; at.x < 7; ++at.x) {
                const bool inside = area.contains(at);
                ASSERT_EQ(pasted[at], inside ? patch[at - area.position] : before[at]);
                ASSERT_EQ(filled[at], inside ? colors::black : before[at]);
                ASSERT_TRUE(!inside || cropped[at - shared.position] == before[at]);
            }
        }
    }
}

TEST(ImageDeathTest, APointOutsideIsNamed) {
    const Image image({2, 3});
    EXPECT_DEATH(static_cast<void>(image[IVec2(2, 0)]), "is outside an image of 2x3");
}

TEST(Png, SavingAndLoadingKeepsEveryByte) {
    const test::TemporaryFolder folder;
    Random random(2);
    Image image = noise({33, 17}, random);
    image[{0, 0}] = {3, 200, 20, 0};
    must(write_png(folder / "地图 ä.png", image));
    EXPECT_EQ(must(read_png(folder / "地图 ä.png")), image);
}

TEST(Png, TheGreatestCompressionIsNotMistakenForALie) {
    const Image blank({2048, 1024});
    EXPECT_TRUE(must(decode_png(must(encode_png(blank)), "blank.png")) == blank);
}

TEST(Png, AHugeHeaderIsRefusedBeforeAnyPixelIsRead) {
    EXPECT_EQ(error_of(decode_png(png_claiming(2'000'000, 3), "wide.png")),
              "wide.png: the image is 2000000x3; the limit is 16384 pixels a side");
    EXPECT_THAT(error_of(decode_png(png_claiming(16'384, 16'384), "lie.png")),
                HasSubstr("cannot hold the 16384x16384 pixels"));
}

TEST(Png, AFileCutShortIsAnErrorThatNamesIt) {
    Random random(3);
    const Bytes bytes = must(encode_png(noise({6, 6}, random)));
    constexpr std::size_t end_chunk_bytes = 12;
    for (std::size_t size = 0; size < bytes.size() - end_chunk_bytes; ++size)
        ASSERT_THAT(error_of(decode_png(std::span(bytes).first(size), "cut.png")),
                    StartsWith("cut.png: "));
}

TEST(Png, AnEmptyImageCannotBeSaved) {
    EXPECT_THAT(error_of(write_png("empty.png", Image{})), StartsWith("empty.png: "));
}

TEST(Png, MatchesTheConformanceSuite) {
    const auto folder = test::external_data("png");
    if (!folder) GTEST_SKIP() << "LOAM_TEST_DATA is not set";
    std::istringstream table(must(read_text(*folder + "/expected.tsv")));
    std::string row;
    std::getline(table, row);
    int rows = 0;
    for (; std::getline(table, row); ++rows) {
        SCOPED_TRACE(row);
        std::string file;
        std::string status;
        IVec2 size{};
        int ignored = 0;
        std::uint32_t expected = 0;
        std::istringstream(row) >> file >> status >> size.x >> size.y >> ignored >> ignored >>
            ignored >> std::hex >> expected;
        const Result<Image> image = read_png(*folder + "/" + file);
        if (status == "malformed") {
            EXPECT_THAT(error_of(image), HasSubstr(file));
            continue;
        }
        ASSERT_TRUE(image) << error_of(image);
        EXPECT_EQ(image->size(), size);
        EXPECT_EQ(checksum(std::as_bytes(image->pixels())), expected);
    }
    EXPECT_GT(rows, 0);
}

}  // namespace
}  // namespace loam
