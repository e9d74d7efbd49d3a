// PNG without libpng, which the browser build lacks. The browser's own decoder will not do: it
// answers later, applies colour profiles, and loses the colour of transparent pixels.

#include "../image_decoders.hpp"

#include <loam/core/compress.hpp>
#include <loam/core/detail/endian.hpp>
#include <loam/media/png.hpp>

#include <boost/crc.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace loam {
namespace {

using detail::append_big;
using detail::load_big;
using ByteSpan = std::span<const std::byte>;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t zlib_header = 2;
// The bits of a colour type.
constexpr int indexed = 1;
constexpr int has_color = 2;
constexpr int has_alpha = 4;

std::string_view as_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint32_t crc_of(ByteSpan bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

struct Chunks {
    ByteSpan header;
    ByteSpan palette;
    ByteSpan transparency;
    Bytes pixels;
};

Result<Chunks> read_chunks(ByteSpan rest) {
    constexpr std::size_t frame = 12;
    Chunks chunks;
    while (!rest.empty()) {
        if (rest.size() < frame || load_big<4>(rest) > rest.size() - frame)
            return fail("the file ends early");
        const ByteSpan data = rest.subspan(8, load_big<4>(rest));
        const std::string_view name = as_text(rest.subspan(4, 4));
        const bool intact =
            crc_of(rest.subspan(4, data.size() + 4)) == load_big<4>(rest, 8 + data.size());
        const bool critical = (name[0] & 0x20) == 0;
        rest = rest.subspan(frame + data.size());

        if (name == "IEND") break;
        if (critical && !intact) return fail("a chunk's checksum is wrong");
        if (name == "IHDR") chunks.header = data;
        if (name == "PLTE") chunks.palette = data;
        if (name == "tRNS" && intact) chunks.transparency = data;
        if (name == "IDAT") chunks.pixels.insert(chunks.pixels.end(), data.begin(), data.end());
    }
    if (chunks.header.size() != 13 || chunks.pixels.size() < zlib_header)
        return fail("its header or its pixels are missing");
    return chunks;
}

/// Reads pixels of one colour type and depth.
class PixelFormat {
public:
    explicit PixelFormat(const Chunks& chunks)
        : chunks_(chunks), depth_(std::to_integer<unsigned>(chunks.header[8])),
          type_(std::to_integer<int>(chunks.header[9])),
          channels_((type_ == has_color || type_ == has_color + has_alpha ? 3 : 1) +
                    type_ / has_alpha) {}

    [[nodiscard]] bool valid() const {
        if (!std::has_single_bit(depth_) || depth_ > 16) return false;
        if (type_ == indexed + has_color) return depth_ <= 8 && !chunks_.palette.empty();
        return type_ == 0 ||
               (depth_ >= 8 && type_ <= has_color + has_alpha && (type_ & indexed) == 0);
    }
    [[nodiscard]] std::size_t bytes_for(std::size_t pixels) const {
        return (pixels * channels_ * depth_ + 7) / 8;
    }

    [[nodiscard]] Color pixel(ByteSpan row, std::size_t x) const {
        std::array<std::uint32_t, 4> values{};
        for (std::size_t channel = 0; channel < channels_; ++channel)
            values.at(channel) = sample(row, x * channels_ + channel);
        if ((type_ & indexed) != 0) return from_palette(values[0]);

        const std::size_t step = (type_ & has_color) != 0 ? 1 : 0;
        Color color{to_byte(values[0]), to_byte(values[step]), to_byte(values[2 * step])};
        if ((type_ & has_alpha) != 0)
            color.a = to_byte(values.at(channels_ - 1));
        else if (is_color_key(values))
            color.a = 0;
        return color;
    }

private:
    [[nodiscard]] std::uint32_t sample(ByteSpan row, std::size_t index) const {
        if (depth_ == 16) return load_big<2>(row, 2 * index);
        const std::size_t bit = index * depth_;
        return std::to_integer<std::uint32_t>(row[bit / 8]) >> (8 - depth_ - bit % 8) &
               ((1U << depth_) - 1);
    }

    [[nodiscard]] std::uint8_t to_byte(std::uint32_t value) const {
        return static_cast<std::uint8_t>(depth_ >= 8 ? value >> (depth_ - 8)
                                                     : value * 255 / ((1U << depth_) - 1));
    }

    [[nodiscard]] Color from_palette(std::size_t index) const {
        Color color = colors::black;
        if (3 * index + 3 <= chunks_.palette.size())
            color = rgb(load_big<3>(chunks_.palette, 3 * index));
        if (index < chunks_.transparency.size())
            color.a = std::to_integer<std::uint8_t>(chunks_.transparency[index]);
        return color;
    }

    [[nodiscard]] bool is_color_key(const std::array<std::uint32_t, 4>& values) const {
        if (chunks_.transparency.size() != 2 * channels_) return false;
        for (std::size_t channel = 0; channel < channels_; ++channel)
            if (values.at(channel) != load_big<2>(chunks_.transparency, 2 * channel)) return false;
        return true;
    }

    const Chunks& chunks_;
    unsigned depth_;
    int type_;
    std::size_t channels_;
};

int predict(int filter, int left, int up, int corner) {
    if (filter < 4) return std::array{0, left, up, (left + up) / 2}.at(filter);
    const auto miss = [&](int guess) { return glm::abs(left + up - corner - guess); };
    if (miss(left) <= miss(up) && miss(left) <= miss(corner)) return left;
    return miss(up) <= miss(corner) ? up : corner;
}

void unfilter(int filter, std::span<std::byte> row, ByteSpan above, std::size_t stride) {
    const auto at = [](ByteSpan bytes, std::size_t place) {
        return place < bytes.size() ? std::to_integer<int>(bytes[place]) : 0;
    };
    // Left of the row, `x - stride` wraps around, and so lies outside too.
    for (std::size_t x = 0; filter != 0 && x < row.size(); ++x)
        row[x] = static_cast<std::byte>(
            at(row, x) + predict(filter, at(row, x - stride), at(above, x), at(above, x - stride)));
}

/// The whole image, or one of the seven parts of an interlaced one.
struct InterlacePass {
    IVec2 first;
    IVec2 step;

    [[nodiscard]] IVec2 size_in(IVec2 image) const {
        const IVec2 size = (image - first + step - 1) / step;
        return size.x > 0 && size.y > 0 ? size : IVec2{};
    }
};

Result<> read_pixels(const Chunks& chunks, const PixelFormat& format, Image& image) {
    const std::vector<InterlacePass> passes =
        chunks.header[12] == std::byte{0}
            ? std::vector<InterlacePass>{{{0, 0}, {1, 1}}}
            : std::vector<InterlacePass>{{{0, 0}, {8, 8}}, {{4, 0}, {8, 8}}, {{0, 4}, {4, 8}},
                                         {{2, 0}, {4, 4}}, {{0, 2}, {2, 4}}, {{1, 0}, {2, 2}},
                                         {{0, 1}, {1, 2}}};
    std::size_t total = 0;
    for (const InterlacePass& pass : passes) {
        const IVec2 size = pass.size_in(image.size());
        total += (1 + format.bytes_for(size.x)) * size.y;
    }
    Result<Bytes> rows = check_memory("its rows", total).and_then([&] {
        return decompress_bytes(std::span(chunks.pixels).subspan(zlib_header), total);
    });
    if (!rows) return fail(rows.error());

    std::span<std::byte> rest = *rows;
    for (const InterlacePass& pass : passes) {
        const IVec2 size = pass.size_in(image.size());
        ByteSpan above;
        for (int y = 0; y < size.y; ++y) {
            const int filter = std::to_integer<int>(rest[0]);
            if (filter > 4) return fail("a row has the unknown filter {}", filter);
            const std::span<std::byte> row = rest.subspan(1, format.bytes_for(size.x));
            unfilter(filter, row, above, format.bytes_for(1));
            for (int x = 0; x < size.x; ++x)
                image[pass.first + pass.step * IVec2{x, y}] = format.pixel(row, x);
            above = row;
            rest = rest.subspan(1 + row.size());
        }
    }
    return {};
}

void append(Bytes& bytes, ByteSpan more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

void append_chunk(Bytes& file, std::string_view name, ByteSpan data) {
    append_big<4>(file, data.size());
    append(file, std::as_bytes(std::span(name)));
    append(file, data);
    append_big<4>(file, crc_of(ByteSpan(file).last(name.size() + data.size())));
}

Bytes zlib_stream(ByteSpan bytes) {
    Bytes stream;
    append_big<zlib_header>(stream, 0x7801);
    append(stream, compress_bytes(bytes, 3));
    append_big<4>(stream, adler32(bytes));
    return stream;
}

}  // namespace

Result<Image> decode_png(ByteSpan bytes, std::string_view source) {
    const auto broken = [&](const Error& error) {
        return fail("{}: broken PNG: {}", source, error.message);
    };
    if (!as_text(bytes).starts_with(signature))
        return fail("{}: not a PNG: it does not start with the PNG signature", source);
    const Result<Chunks> chunks = read_chunks(bytes.subspan(signature.size()));
    if (!chunks) return broken(chunks.error());
    const PixelFormat format(*chunks);
    if (!format.valid() || load_big<3>(chunks->header, 10) > 1)
        return broken({"its header names no valid format"});

    const std::uint32_t width = load_big<4>(chunks->header);
    const double least_bytes_a_row =
        static_cast<double>(format.bytes_for(width)) / greatest_compression;
    Result<Image> image = detail::allocate_image(
        {"PNG", width, load_big<4>(chunks->header, 4), least_bytes_a_row}, bytes.size(), source);
    if (!image) return image;
    if (const Result<> read = read_pixels(*chunks, format, *image); !read)
        return broken(read.error());
    return image;
}

Result<Bytes> encode_png(const Image& image, PngEffort /*effort*/) {
    if (image.bounds().empty()) return fail("a PNG cannot hold an image without pixels");
    const auto width = static_cast<std::size_t>(image.size().x);
    Bytes header;
    append_big<4>(header, width);
    append_big<4>(header, image.size().y);
    for (const int field : {8, has_color + has_alpha, 0, 0, 0}) append_big<1>(header, field);

    Bytes rows;
    rows.reserve(image.pixels().size_bytes() + image.size().y);
    for (int y = 0; y < image.size().y; ++y) {
        rows.emplace_back();  // No filter.
        append(rows, std::as_bytes(image.pixels().subspan(y * width, width)));
    }

    Bytes file;
    append(file, std::as_bytes(std::span(signature)));
    append_chunk(file, "IHDR", header);
    append_chunk(file, "IDAT", zlib_stream(rows));
    append_chunk(file, "IEND", {});
    return file;
}

}  // namespace loam
