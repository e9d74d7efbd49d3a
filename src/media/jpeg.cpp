#include "image_decoders.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>

// These need <cstdio> first, and each other in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace loam::detail {
namespace {

// The flattest picture still spends a bit on every block of 8x8.
constexpr double most_jpeg_pixels_a_byte = 8 * 8 * 8;

// libjpeg's state for reading one file from memory.
class JpegReader {
public:
    JpegReader() {
        jpeg.err = jpeg_std_error(&errors_);
        jpeg.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg); }

    /// libjpeg leaves `step` by longjmp on an error, so `step` must own nothing with a destructor.
    template <class Step>
    Result<> attempt(std::string_view source, const Step& step) {
        if (setjmp(escape_) != 0) {
            if (errors_.msg_code == JERR_OUT_OF_MEMORY)
                return fail("{}: not enough memory", source);
            return fail("{}: broken JPEG: {}", source, problem_.data());
        }
        step();
        return {};
    }

    jpeg_decompress_struct jpeg{};

private:
    static void on_error(j_common_ptr common) {
        JpegReader& reader = *static_cast<JpegReader*>(common->client_data);
        common->err->format_message(common, reader.problem_.data());
        std::longjmp(reader.escape_, 1);
    }

    // libjpeg only warns of missing pixels, and paints them grey. Other warnings are harmless.
    static void on_message(j_common_ptr common, int /*level*/) {
        const int code = common->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC)
            on_error(common);
    }

    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> problem_{};
};

// Such files store the light that each ink leaves, rather than the amount of ink.
void inks_to_rgb(Image& image) {
    for (Color& pixel : image.pixels()) {
        const auto darken = [black = pixel.a](int light) {
            return static_cast<std::uint8_t>((light * black + 127) / 255);
        };
        pixel = {darken(pixel.r), darken(pixel.g), darken(pixel.b)};
    }
}

void read_pixels(jpeg_decompress_struct& jpeg, Image& image) {
    const bool is_printed = jpeg.out_color_space == JCS_CMYK;
    if (!is_printed) jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    for (int y = 0; y < image.size().y; ++y) {
        auto* row = reinterpret_cast<JSAMPROW>(&image[{0, y}]);
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    if (is_printed) inks_to_rgb(image);
}

Result<ClaimedImage> read_header(JpegReader& reader, std::span<const std::byte> bytes,
                                 std::string_view source) {
    jpeg_decompress_struct& jpeg = reader.jpeg;
    const Result<> header = reader.attempt(source, [&] {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned long>(bytes.size()));
        jpeg_read_header(&jpeg, TRUE);
    });
    if (!header) return fail(header.error());
    return ClaimedImage{"JPEG", jpeg.image_width, jpeg.image_height,
                        jpeg.image_width / most_jpeg_pixels_a_byte};
}

}  // namespace

Result<ClaimedImage> claim_of_jpeg(std::span<const std::byte> bytes, std::string_view source) {
    JpegReader reader;
    return read_header(reader, bytes, source);
}

Result<Image> decode_jpeg(std::span<const std::byte> bytes, std::string_view source) {
    JpegReader reader;
    jpeg_decompress_struct& jpeg = reader.jpeg;
    Result<Image> image =
        read_header(reader, bytes, source).and_then([&](const ClaimedImage& claim) {
            return allocate_image(claim, bytes.size(), source);
        });
    if (!image) return image;
    if (const Result<> read = reader.attempt(source, [&] { read_pixels(jpeg, *image); }); !read)
        return fail(read.error());
    return image;
}

}  // namespace loam::detail
