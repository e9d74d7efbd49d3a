#include "image_decoders.hpp"

#include <loam/core/compress.hpp>
#include <loam/media/png.hpp>

#include <png.h>

#include <cstring>
#include <memory>

namespace loam {
namespace {

constexpr std::size_t signature_bytes = 8;

// libpng's state for reading one file from memory.
class Reader {
public:
    explicit Reader(std::span<const std::byte> bytes) : bytes_(bytes) {
        if (info == nullptr) panic("out of memory while starting to read a PNG");
        png_set_read_fn(png, this, on_read);
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }

    /// libpng leaves `step` by longjmp on an error, so `step` must own nothing with a destructor.
    template <class Step>
    Result<> attempt(std::string_view source, const Step& step) {
        if (setjmp(png_jmpbuf(png)) != 0)
            return fail("{}: broken PNG near byte {}: {}", source, offset_, problem_);
        step();
        return {};
    }

    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    png_infop info = png_create_info_struct(png);

private:
    static void on_error(png_structp png, png_const_charp message) {
        static_cast<Reader*>(png_get_error_ptr(png))->problem_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    static void on_read(png_structp png, png_bytep target, std::size_t count) {
        Reader& reader = *static_cast<Reader*>(png_get_io_ptr(png));
        if (count > reader.bytes_.size() - reader.offset_) png_error(png, "the file ends early");
        std::memcpy(target, reader.bytes_.data() + reader.offset_, count);
        reader.offset_ += count;
    }

    std::span<const std::byte> bytes_;
    std::size_t offset_ = 0;
    std::string problem_;
};

void read_header(const Reader& reader) {
    // The size is checked afterwards, for a better message than libpng's.
    png_set_user_limits(reader.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips every optional chunk but tRNS, and with them compressed text and profiles of any size.
    png_set_keep_unknown_chunks(reader.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(reader.png, reader.info);
}

void read_pixels(const Reader& reader, Image& image) {
    png_set_expand(reader.png);
    png_set_strip_16(reader.png);
    png_set_gray_to_rgb(reader.png);
    png_set_add_alpha(reader.png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(reader.png);
    png_read_update_info(reader.png, reader.info);
    for (int pass = 0; pass < passes; ++pass)
        for (int y = 0; y < image.size().y; ++y)
            png_read_row(reader.png, reinterpret_cast<png_bytep>(&image[{0, y}]), nullptr);
}

}  // namespace

Result<Image> decode_png(std::span<const std::byte> bytes, std::string_view source) {
    if (bytes.size() < signature_bytes ||
        png_sig_cmp(reinterpret_cast<png_const_bytep>(bytes.data()), 0, signature_bytes) != 0)
        return fail("{}: not a PNG: it does not start with the PNG signature", source);

    Reader reader(bytes);
    if (const Result<> read = reader.attempt(source, [&] { read_header(reader); }); !read)
        return fail(read.error());

    const auto row_bytes = static_cast<double>(png_get_rowbytes(reader.png, reader.info));
    Result<Image> image = detail::allocate_image(
        {"PNG", png_get_image_width(reader.png, reader.info),
         png_get_image_height(reader.png, reader.info), row_bytes / greatest_compression},
        bytes.size(), source);
    if (!image) return image;
    if (const Result<> read = reader.attempt(source, [&] { read_pixels(reader, *image); }); !read)
        return fail(read.error());
    return image;
}

Result<Bytes> encode_png(const Image& image, PngEffort effort) {
    if (image.bounds().empty()) return fail("a PNG cannot hold an image without pixels");
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.size().x),
                     .height = static_cast<png_uint_32>(image.size().y),
                     .format = PNG_FORMAT_RGBA,
                     .flags = effort == PngEffort::quick ? PNG_IMAGE_FLAG_FAST : 0U};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(header);
    if (const Result<> room = check_memory("cannot encode a PNG", length); !room)
        return fail(room.error());
    // Not zeroed, since most of it is never touched.
    const auto bytes = std::make_unique_for_overwrite<std::byte[]>(length);
    if (png_image_write_to_memory(&header, bytes.get(), &length, 0, image.pixels().data(), 0,
                                  nullptr) == 0)
        return fail("cannot encode a PNG: {}", static_cast<const char*>(header.message));
    return Bytes(bytes.get(), bytes.get() + length);
}

}  // namespace loam
