#include <loam/core/compress.hpp>
#include <loam/core/detail/endian.hpp>
#include <loam/core/text.hpp>
#include <loam/media/detail/png_chunks.hpp>

#include <boost/crc.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr std::size_t png_signature_bytes = 8;
/// A chunk's length, type and checksum.
constexpr std::size_t chunk_frame_bytes = 12;
constexpr std::size_t png_header_bytes = png_signature_bytes + chunk_frame_bytes + 13;
constexpr std::size_t longest_packed_comment = std::size_t{16} << 20;

std::string_view chunk_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string_view take_front(std::string_view& rest, std::size_t count) {
    const std::string_view front = rest.substr(0, count);
    rest.remove_prefix(front.size());
    return front;
}

/// Up to a zero byte, which goes too.
std::string_view take_field(std::string_view& rest) {
    const std::string_view field = take_front(rest, rest.find('\0'));
    take_front(rest, 1);
    return field;
}

Result<std::string> comment_in(std::string_view type, std::string_view rest) {
    if (to_lower(take_field(rest)) != "comment") return fail("no comment");
    const bool is_packed = type == "iTXt" ? take_front(rest, 1) == "\1" : type == "zTXt";
    if (type != "tEXt") take_front(rest, 1);  // The way of packing, of which there is one.
    if (type == "iTXt") {
        take_field(rest);  // The language.
        take_field(rest);  // The keyword in it.
    }
    if (!is_packed) return decode_text(std::as_bytes(std::span(rest)), type);
    take_front(rest, 2);  // The header of a zlib stream.
    return decompress_whole(std::as_bytes(std::span(rest)), longest_packed_comment)
        .and_then([&](const Bytes& bytes) { return decode_text(bytes, type); });
}

}  // namespace

std::vector<std::span<const std::byte>> find_png_chunks(std::span<const std::byte> png,
                                                        std::string_view type) {
    std::vector<std::span<const std::byte>> found;
    std::span<const std::byte> rest = png.subspan(std::min(png_signature_bytes, png.size()));
    while (rest.size() >= chunk_frame_bytes &&
           load_big<4>(rest) <= rest.size() - chunk_frame_bytes) {
        const std::size_t length = load_big<4>(rest);
        if (chunk_text(rest.subspan(4, 4)) == type) found.push_back(rest.subspan(8, length));
        rest = rest.subspan(chunk_frame_bytes + length);
    }
    return found;
}

void add_png_chunk(Bytes& png, std::string_view type, std::span<const std::byte> data) {
    Bytes chunk;
    append_big<4>(chunk, data.size());
    for (const char letter : type) chunk.push_back(static_cast<std::byte>(letter));
    chunk.insert(chunk.end(), data.begin(), data.end());
    boost::crc_32_type checksum;
    checksum.process_bytes(&chunk[4], chunk.size() - 4);
    append_big<4>(chunk, checksum.checksum());
    png.insert(png.begin() + png_header_bytes, chunk.begin(), chunk.end());
}

std::vector<std::string> png_comments(std::span<const std::byte> png) {
    std::vector<std::string> comments;
    for (const std::string_view type : {"iTXt", "tEXt", "zTXt"})
        for (const std::span<const std::byte> data : find_png_chunks(png, type))
            if (Result<std::string> comment = comment_in(type, chunk_text(data)))
                comments.push_back(std::move(*comment));
    return comments;
}

void add_png_comment(Bytes& png, std::string_view text) {
    // More programs keep the plain kind of chunk, but it cannot hold UTF-8.
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    const std::string data = "Comment" + std::string(is_ascii ? 1 : 5, '\0') + std::string(text);
    add_png_chunk(png, is_ascii ? "tEXt" : "iTXt", std::as_bytes(std::span(data)));
}

}  // namespace loam::detail
