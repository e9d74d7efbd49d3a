#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <jpeglib.h>
#include <zlib.h>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Numbers = std::vector<std::uint32_t>;

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);

void append(Bytes& bytes, const Numbers& numbers, int size = 1, bool big_endian = false) {
    for (const std::uint32_t number : numbers)
        for (int i = 0; i < size; ++i)
            bytes.push_back(static_cast<std::byte>(number >> 8 * (big_endian ? size - 1 - i : i)));
}

std::vector<Color> pixels_of(const Bytes& file) {
    const Image image = must(decode_image(file, "picture"));
    return {image.pixels().begin(), image.pixels().end()};
}

/// `table` holds the palette or the masks.
Bytes bmp(IVec2 size, std::uint32_t bits, std::uint32_t compression, const Numbers& table,
          const Numbers& data) {
    Bytes bytes;
    append(bytes, {'B', 'M'});
    append(bytes, {0, 0, static_cast<std::uint32_t>(54 + 4 * table.size()), 40}, 4);
    append(bytes, {static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y)}, 4);
    append(bytes, {1, bits}, 2);
    append(bytes, {compression, 0, 0, 0, 0, 0}, 4);
    append(bytes, table, 4);
    append(bytes, data);
    return bytes;
}

/// Of one colour, with a sample for each channel of `space`.
Bytes jpeg(J_COLOR_SPACE space, const Numbers& samples, bool progressive = false) {
    constexpr int side = 24;
    jpeg_error_mgr errors{};
    jpeg_compress_struct writer{.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&writer);
    Bytes bytes(4096);
    auto* start = reinterpret_cast<unsigned char*>(bytes.data());
    auto size = static_cast<unsigned long>(bytes.size());
    jpeg_mem_dest(&writer, &start, &size);
    writer.image_width = writer.image_height = side;
    writer.input_components = static_cast<int>(samples.size());
    writer.in_color_space = space;
    jpeg_set_defaults(&writer);
    jpeg_set_quality(&writer, 100, TRUE);
    if (progressive) jpeg_simple_progression(&writer);
    jpeg_start_compress(&writer, TRUE);
    Bytes row;
    for (int x = 0; x < side; ++x) append(row, samples);
    auto* rows = reinterpret_cast<JSAMPROW>(row.data());
    for (int y = 0; y < side; ++y) jpeg_write_scanlines(&writer, &rows, 1);
    jpeg_finish_compress(&writer);
    jpeg_destroy_compress(&writer);
    bytes.resize(size);
    return bytes;
}

/// One pixel. `chunks` are the type and the data of each that comes before it.
Bytes png(std::uint32_t depth, std::uint32_t color_type, Numbers samples,
          const std::vector<std::pair<std::string, Numbers>>& chunks = {}) {
    Bytes bytes;
    append(bytes, {0x89504e47, 0x0d0a1a0a}, 4, true);
    const auto add_chunk = [&](std::string_view type, const Numbers& data) {
        append(bytes, {static_cast<std::uint32_t>(data.size())}, 4, true);
        const std::size_t start = bytes.size();
        append(bytes, Numbers(type.begin(), type.end()));
        append(bytes, data);
        const auto sum = crc32_z(0, reinterpret_cast<Bytef*>(&bytes[start]), bytes.size() - start);
        append(bytes, {static_cast<std::uint32_t>(sum)}, 4, true);
    };
    add_chunk("IHDR", {0, 0, 0, 1, 0, 0, 0, 1, depth, color_type, 0, 0, 0});
    for (const auto& [type, data] : chunks) add_chunk(type, data);
    samples.insert(samples.begin(), 0);  // The row's filter.
    const std::vector<Bytef> row(samples.begin(), samples.end());
    std::array<Bytef, 64> packed{};
    uLongf size = packed.size();
    compress(packed.data(), &size, row.data(), static_cast<uLong>(row.size()));
    add_chunk("IDAT", Numbers(packed.data(), packed.data() + size));
    add_chunk("IEND", {});
    return bytes;
}

TEST(ImageFile, DataPixelsSurviveSixteenBitsGammaAndPalettes) {
    const auto data = ElementsAre(Color{1, 2, 200, 255});
    EXPECT_THAT(pixels_of(png(8, 6, {1, 2, 200, 255})), data);
    EXPECT_THAT(pixels_of(png(16, 2, {1, 1, 2, 2, 200, 200})), data);
    EXPECT_THAT(pixels_of(png(8, 2, {1, 2, 200}, {{"gAMA", {0, 1, 0x86, 0xa0}}})), data);
    EXPECT_THAT(pixels_of(png(8, 3, {1}, {{"PLTE", {9, 9, 9, 1, 2, 200}}})), data);
}

TEST(ImageFile, APathInAnyScriptIsListedLoadedAndSaved) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("Карты/地图/ä b.png", "");
    must(write_png(path, Image({3, 2}, {3, 200, 20, 0})));
    const Bytes before = must(read_bytes(path));
    ASSERT_THAT(list_files(folder.path()), ElementsAre("Карты/地图/ä b.png"));
    must(write_png(path, must(read_image(folder / list_files(folder.path())[0]))));
    EXPECT_EQ(must(read_bytes(path)), before);
}

TEST(ImageFile, BmpRowsArePaddedAndGoEitherWay) {
    const Numbers rows{255, 0, 0, 9, 0, 0, 255, 9};
    EXPECT_THAT(pixels_of(bmp({1, 2}, 24, 0, {}, rows)), ElementsAre(red, blue));
    EXPECT_THAT(pixels_of(bmp({1, -2}, 24, 0, {}, rows)), ElementsAre(blue, red));
}

TEST(ImageFile, BmpHasPalettesMasksAndSometimesAlpha) {
    const Numbers palette{0xff0000, 0x00ff00, 0x0000ff};
    EXPECT_THAT(pixels_of(bmp({3, 1}, 1, 0, palette, {0xa0, 0, 0, 0})),
                ElementsAre(green, red, green));
    EXPECT_THAT(pixels_of(bmp({2, 1}, 4, 0, palette, {0x21, 0, 0, 0})), ElementsAre(blue, green));
    EXPECT_THAT(pixels_of(bmp({2, 1}, 16, 0, {}, {0, 0x7c, 0x1f, 0})), ElementsAre(red, blue));
    EXPECT_THAT(pixels_of(bmp({1, 1}, 16, 3, {0xf800, 0x7e0, 0x1f}, {0xe0, 7, 0, 0})),
                ElementsAre(green));
    EXPECT_THAT(pixels_of(bmp({1, 1}, 32, 0, {}, {3, 2, 1, 0})), ElementsAre(Color{1, 2, 3, 255}));
    EXPECT_THAT(pixels_of(bmp({2, 1}, 32, 0, {}, {3, 2, 1, 0, 3, 2, 1, 7})),
                ElementsAre(Color{1, 2, 3, 0}, Color{1, 2, 3, 7}));
}

TEST(ImageFile, BmpRunsRepeatCopyAndJump) {
    const Numbers palette{0xff0000, 0x00ff00, 0x0000ff};
    EXPECT_THAT(
        pixels_of(bmp({3, 2}, 8, 1, palette, {0, 3, 2, 1, 0, 0, 0, 0, 0, 2, 1, 0, 2, 1, 0, 1})),
        ElementsAre(colors::transparent, green, green, blue, green, red));
    EXPECT_THAT(pixels_of(bmp({3, 1}, 4, 2, palette, {3, 0x12, 0, 1})),
                ElementsAre(green, blue, green));
}

TEST(ImageFile, JpegIsColourGreyOrInk) {
    const auto is_near = [](Color wanted) {
        return testing::Each(testing::Truly([wanted](Color found) {
            return std::abs(found.r - wanted.r) <= 2 && std::abs(found.g - wanted.g) <= 2 &&
                   std::abs(found.b - wanted.b) <= 2 && found.a == 255;
        }));
    };
    EXPECT_EQ(must(decode_image(jpeg(JCS_RGB, {0, 0, 0}), "named.png")).size(), IVec2(24));
    EXPECT_THAT(pixels_of(jpeg(JCS_RGB, {200, 100, 50})), is_near({200, 100, 50}));
    EXPECT_THAT(pixels_of(jpeg(JCS_RGB, {200, 100, 50}, true)), is_near({200, 100, 50}));
    EXPECT_THAT(pixels_of(jpeg(JCS_GRAYSCALE, {77})), is_near({77, 77, 77}));
    EXPECT_THAT(pixels_of(jpeg(JCS_CMYK, {255, 100, 0, 128})), is_near({128, 50, 0}));
}

TEST(ImageFile, AHugeHeaderIsRefused) {
    const auto jpeg_claiming = [](std::byte high_byte) {
        Bytes bytes = jpeg(JCS_GRAYSCALE, {0});
        const auto frame = std::ranges::search(bytes, Bytes{std::byte{0xff}, std::byte{0xc0}});
        frame.begin()[5] = frame.begin()[7] = high_byte;
        return error_of(decode_image(bytes, "a.jpg"));
    };
    EXPECT_THAT(jpeg_claiming(std::byte{0xf0}), HasSubstr("the limit is 16384 pixels a side"));
    EXPECT_THAT(jpeg_claiming(std::byte{0x3f}), HasSubstr("cannot hold the 16152x16152 pixels"));
    EXPECT_THAT(error_of(decode_image(bmp({INT32_MAX, INT32_MIN}, 32, 0, {}, {}), "a.bmp")),
                HasSubstr("the limit is"));
    for (const std::uint32_t compression : {0, 1})
        EXPECT_THAT(error_of(decode_image(bmp(IVec2(16'384), 8, compression, {}, {0, 1}), "a.bmp")),
                    HasSubstr("cannot hold"));
}

TEST(ImageFile, ACutFileIsRefusedAndADamagedOneIsSurvived) {
    Random random(4);
    for (const Bytes& whole : {jpeg(JCS_RGB, {1, 2, 3}), jpeg(JCS_RGB, {1, 2, 3}, true),
                               bmp({1, 2}, 24, 0, {}, Numbers(8)),
                               bmp({3, 2}, 8, 1, {0}, {3, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 1})}) {
        for (std::size_t size = 0; size < whole.size() - 2; ++size)
            ASSERT_THAT(error_of(decode_image(std::span(whole).first(size), "cut")),
                        StartsWith("cut: "))
                << size;
        for (int round = 0; round < 500; ++round) {
            Bytes damaged = whole;
            damaged[random.bits() % whole.size()] = static_cast<std::byte>(random.bits());
            const Result<Image> image = decode_image(damaged, "damaged");
            ASSERT_TRUE(image ? !image->bounds().empty()
                              : error_of(image).starts_with("damaged: "));
        }
    }
}

TEST(AtlasFile, WhatIsPrintedParsesToTheSame) {
    const Atlas atlas{.pages = {{"ui.atlas.0.png", {64, 32}, "0123"}},
                      .regions = {{"地图/\"ä\" b", {0, {{2, 2}, {62, 30}}}}},
                      .fingerprint = "abc"};
    const Atlas parsed = must(parse_atlas(print_atlas(atlas), "ui.atlas"));
    EXPECT_TRUE(parsed == atlas);
    EXPECT_EQ(parsed.region("地图/\"ä\" b")->area.size, IVec2(62, 30));
    EXPECT_EQ(parsed.region("other"), nullptr);
}

TEST(AtlasFile, AMistakeIsNamedWithItsLine) {
    const auto error = [](std::string_view image, std::string_view region) {
        return error_of(parse_atlas(format_text(R"({{"version": 1,
            "pages": [{{"image": "{}", "size": [8, 8]}}],
            "regions": {{"a": {{"height": 1, {}}}}}}})",
                                                image, region),
                                    "x"));
    };
    EXPECT_EQ(error("p.png", R"("width": 8)"), "(no error)");
    EXPECT_THAT(error("../p.png", R"("width": 8)"), StartsWith("x:2: a page's image"));
    EXPECT_THAT(error("p.png", R"("width": 8, "page": 1)"), StartsWith("x:3: region 'a' is on"));
    EXPECT_THAT(error("p.png", R"("width": 2147483647, "x": 1)"), HasSubstr("no part of a page"));
    EXPECT_THAT(error("p.png", R"("widht": 8)"), HasSubstr("did you mean 'width'?"));
    EXPECT_EQ(error_of(parse_atlas(R"({"new": 0, "version": 2})", "x")),
              "x:1: found version 2; this Loam reads version 1");
    EXPECT_THAT(error_of(parse_atlas("[]", "x")), StartsWith("x: not a Loam atlas"));
}

#ifndef _WIN32  // The tool is a program for Linux.
TEST(Jpeg, InAPackItIsAPngOfTheSamePixels) {
    const test::TemporaryFolder folder;
    const Bytes photo = jpeg(JCS_RGB, {200, 100, 30});
    must(write_bytes(folder / "a.jpg", photo));
    ASSERT_EQ(test::run_program({LOAM_TOOL, "pack", folder.path(), folder / "a.pack"}).exit_code,
              0);
    EXPECT_EQ(must(read_png(folder / "a.pack/a.jpg")), must(decode_image(photo, "photo")));
}
#endif

}  // namespace
}  // namespace loam
