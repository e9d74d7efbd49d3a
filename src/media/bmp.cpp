#include "image_decoders.hpp"

#include <loam/core/detail/endian.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace loam::detail {
namespace {

using Data = std::span<const std::byte>;

constexpr std::size_t file_header_bytes = 14;
// The sizes of the second header tell its version.
constexpr std::size_t os2_header_bytes = 12;
constexpr std::size_t windows_header_bytes = 40;
constexpr std::size_t alpha_header_bytes = 56;
// A run of 255 takes two bytes, and a jump over more is not worth trusting.
constexpr double most_pixels_a_byte = 256;

enum class Compression : std::uint32_t { none, runs8, runs4, masks, masks_with_alpha = 6 };

/// Samples of less than a byte are packed from its high end.
std::uint32_t sample_at(Data row, std::size_t index, std::size_t bits) {
    const std::size_t bit = index * bits;
    if (bits == 32) return load_little<4>(row, bit / 8);
    if (bits == 24) return load_little<3>(row, bit / 8);
    if (bits == 16) return load_little<2>(row, bit / 8);
    return (load_little<1>(row, bit / 8) >> (8 - bits - bit % 8)) & ((1U << bits) - 1);
}

struct Layout {
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool top_first = false;
    std::size_t bits = 0;
    Compression compression = Compression::none;
    std::array<std::uint32_t, 4> masks{};  // Red, green, blue and alpha.
    std::array<Color, 256> palette{};

    [[nodiscard]] bool has_runs() const {
        return compression == Compression::runs8 || compression == Compression::runs4;
    }
    [[nodiscard]] std::int64_t row_bytes() const {
        return (width * static_cast<std::int64_t>(bits) + 31) / 32 * 4;
    }

    [[nodiscard]] Color color_of(std::uint32_t sample) const {
        if (bits <= 8) return palette[sample];
        const auto channel = [sample](std::uint32_t mask, std::uint8_t absent) {
            if (mask == 0) return absent;
            return static_cast<std::uint8_t>((std::uint64_t{sample & mask} * 255 + mask / 2) /
                                             mask);
        };
        return {channel(masks[0], 0), channel(masks[1], 0), channel(masks[2], 0),
                channel(masks[3], 255)};
    }
};

bool is_supported(Compression compression, std::size_t bits) {
    switch (compression) {
    case Compression::none: return bits == 24 || (bits <= 32 && std::has_single_bit(bits));
    case Compression::runs8: return bits == 8;
    case Compression::runs4: return bits == 4;
    case Compression::masks:
    case Compression::masks_with_alpha: return bits == 16 || bits == 32;
    }
    return false;
}

std::array<std::uint32_t, 4> read_masks(Data file, std::size_t header_bytes, const Layout& layout) {
    if (layout.compression == Compression::none) {
        if (layout.bits == 16) return {0x7c00, 0x3e0, 0x1f, 0};
        return {0xff0000, 0xff00, 0xff, layout.bits == 32 ? 0xff000000 : 0};
    }
    const bool has_alpha =
        header_bytes >= alpha_header_bytes || layout.compression == Compression::masks_with_alpha;
    return {load_little<4>(file, 54), load_little<4>(file, 58), load_little<4>(file, 62),
            has_alpha ? load_little<4>(file, 66) : 0};
}

Result<Layout> read_layout(Data file) {
    const std::size_t header_bytes = load_little<4>(file, file_header_bytes);
    if (file.size() < file_header_bytes + os2_header_bytes ||
        header_bytes > file.size() - file_header_bytes)
        return fail("the file ends inside its header");
    const bool is_os2 = header_bytes == os2_header_bytes;
    if (!is_os2 && header_bytes < windows_header_bytes)
        return fail("no version has a header of {} bytes", header_bytes);

    Layout layout;
    if (is_os2) {
        layout.width = load_little<2>(file, 18);
        layout.height = load_little<2>(file, 20);
        layout.bits = load_little<2>(file, 24);
    } else {
        const std::int64_t height = static_cast<std::int32_t>(load_little<4>(file, 22));
        layout.width = static_cast<std::int32_t>(load_little<4>(file, 18));
        layout.height = std::abs(height);
        layout.top_first = height < 0;
        layout.bits = load_little<2>(file, 28);
        layout.compression = static_cast<Compression>(load_little<4>(file, 30));
    }
    if (!is_supported(layout.compression, layout.bits))
        return fail("Loam does not read {} bits a pixel with compression {}", layout.bits,
                    load_little<4>(file, 30));

    layout.masks = read_masks(file, header_bytes, layout);
    std::size_t entry = file_header_bytes + header_bytes;
    for (Color& color : layout.palette) {
        color = rgb(load_little<3>(file, entry));
        entry += is_os2 ? 3 : 4;
    }
    return layout;
}

/// Puts pixels into rows in the file's order, and drops those past the edges.
struct Pen {
    const Layout& layout;
    Image& image;
    std::int64_t x = 0;
    std::int64_t row = 0;

    void put(std::uint32_t sample) {
        if (x < layout.width && row < layout.height)
            image[IVec2(x, layout.top_first ? row : layout.height - 1 - row)] =
                layout.color_of(sample);
        ++x;
    }
    void put_all(Data samples, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) put(sample_at(samples, i, layout.bits));
    }
    void next_row() {
        x = 0;
        ++row;
    }
};

void read_rows(Data data, Pen pen) {
    for (; pen.row < pen.layout.height; pen.next_row())
        pen.put_all(data.subspan(static_cast<std::size_t>(pen.row * pen.layout.row_bytes())),
                    static_cast<std::size_t>(pen.layout.width));
}

/// False if the data ends before the picture does. Pixels that are jumped over stay transparent.
bool read_runs(Data data, Pen pen) {
    enum Escape { end_of_row, end_of_picture, jump };
    const std::size_t bits = pen.layout.bits;
    for (std::size_t at = 0; at + 2 <= data.size() && pen.row < pen.layout.height;) {
        const std::size_t repeats = load_little<1>(data, at);
        const Data value = data.subspan(at + 1, 1);
        const std::size_t code = load_little<1>(value);
        at += 2;
        if (repeats > 0) {
            for (std::size_t i = 0; i < repeats; ++i)
                pen.put(sample_at(value, i % (8 / bits), bits));
        } else if (code == end_of_row) {
            pen.next_row();
        } else if (code == end_of_picture) {
            return true;
        } else if (code == jump) {
            pen.x += load_little<1>(data, at);
            pen.row += load_little<1>(data, at + 1);
            at += 2;
        } else {
            pen.put_all(data.subspan(at), code);
            at += (code * bits + 15) / 16 * 2;
        }
    }
    return pen.row >= pen.layout.height;
}

// The fourth byte of a plain pixel is alpha to some programs, and always zero to the others.
void ignore_unused_alpha(Image& image) {
    if (std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.a == 0; }))
        for (Color& pixel : image.pixels()) pixel.a = 255;
}

}  // namespace

Result<ClaimedImage> claim_of_bmp(Data bytes, std::string_view source) {
    const Result<Layout> layout = read_layout(bytes);
    if (!layout) return fail("{}: broken BMP: {}", source, layout.error().message);
    return ClaimedImage{"BMP", layout->width, layout->height};
}

Result<Image> decode_bmp(Data bytes, std::string_view source) {
    const Result<Layout> layout = read_layout(bytes);
    if (!layout) return fail("{}: broken BMP: {}", source, layout.error().message);
    const Data data = bytes.subspan(std::min<std::size_t>(load_little<4>(bytes, 10), bytes.size()));

    const double row_bytes = layout->has_runs()
                                 ? static_cast<double>(layout->width) / most_pixels_a_byte
                                 : static_cast<double>(layout->row_bytes());
    Result<Image> image =
        allocate_image({"BMP", layout->width, layout->height, row_bytes}, data.size(), source);
    if (!image) return image;

    if (!layout->has_runs())
        read_rows(data, {*layout, *image});
    else if (!read_runs(data, {*layout, *image}))
        return fail("{}: broken BMP: the file ends early", source);
    if (layout->compression == Compression::none) ignore_unused_alpha(*image);
    return image;
}

}  // namespace loam::detail
