#include "tiled_cells.hpp"

#include <loam/core/compress.hpp>
#include <loam/core/detail/endian.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <boost/crc.hpp>

#ifndef __EMSCRIPTEN__
#include <zstd.h>
#endif

#include <algorithm>

namespace loam::maps {
namespace {

using detail::load_little;
using Gids = std::vector<std::uint32_t>;
using ByteSpan = std::span<const std::byte>;

enum class Compression { none, zlib, gzip, zstd };

int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

Result<Bytes> decode_base64(std::string_view text) {
    Bytes bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    int held = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const int digit = base64_digit(text[i]);
        if (digit < 0) {
            if (std::string_view("= \t\n\r").find(text[i]) != std::string_view::npos) continue;
            return fail("found {:?} at offset {}; expected base64", text[i], i);
        }
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes.push_back(static_cast<std::byte>(bits >> held));
    }
    return bytes;
}

/// Inflating stops at the layer's size, so it is the checksum that shows that there was more.
Result<Bytes> checked(Bytes bytes, bool matches) {
    if (matches) return bytes;
    return fail("the checksum is wrong: the data is damaged, or longer than {} bytes",
                bytes.size());
}

Result<Bytes> unpack_zlib(ByteSpan stream, std::size_t size) {
    if (stream.size() < 6 || (load_little<1>(stream) & 0x0f) != 8)
        return fail("it does not start as zlib data does");
    return decompress_bytes(stream.subspan(2), size).and_then([&](Bytes&& bytes) {
        const bool matches = adler32(bytes) == detail::load_big<4>(stream.last(4));
        return checked(std::move(bytes), matches);
    });
}

Result<Bytes> unpack_gzip(ByteSpan stream, std::size_t size) {
    constexpr std::uint32_t has_header_sum = 2, has_extra = 4, has_name = 8, has_comment = 16;
    if (stream.size() < 18 || load_little<3>(stream) != 0x088b1f)
        return fail("it does not start as gzip data does");
    const std::uint32_t flags = load_little<1>(stream, 3);
    std::size_t start = 10;
    if (flags & has_extra) start += 2 + load_little<2>(stream, start);
    for (const std::uint32_t text : {has_name, has_comment})
        for (bool open = flags & text; open && start < stream.size(); ++start)
            open = stream[start] != std::byte{0};
    if (flags & has_header_sum) start += 2;
    if (start > stream.size()) return fail("it ends inside its gzip header");

    return decompress_bytes(stream.subspan(start), size).and_then([&](Bytes&& bytes) {
        boost::crc_32_type sum;
        sum.process_bytes(bytes.data(), bytes.size());
        return checked(std::move(bytes), sum.checksum() == load_little<4>(stream.last(8)));
    });
}

#ifdef __EMSCRIPTEN__
Result<Bytes> unpack_zstd(ByteSpan, std::size_t) {
    return fail("Zstandard cannot be read in a browser; set the map's Tile Layer Format to zlib");
}
#else
Result<Bytes> unpack_zstd(ByteSpan stream, std::size_t size) {
    const unsigned long long most = ZSTD_getFrameContentSize(stream.data(), stream.size());
    if (most == ZSTD_CONTENTSIZE_ERROR) return fail("it does not start as Zstandard data does");
    if (most != ZSTD_CONTENTSIZE_UNKNOWN && most != size)
        return fail("it holds {} bytes; expected {}", most, size);
    // A block takes at least four bytes.
    if (size / ZSTD_BLOCKSIZE_MAX > stream.size() / 4)
        return fail("{} compressed bytes cannot hold the {} that are claimed", stream.size(), size);
    Bytes bytes(size);
    const std::size_t written = ZSTD_decompress(bytes.data(), size, stream.data(), stream.size());
    if (ZSTD_isError(written))
        return fail("the compressed data is damaged or too long: {}", ZSTD_getErrorName(written));
    bytes.resize(written);
    return bytes;
}
#endif

Result<Gids> decode_binary(std::string_view text, Compression compression, std::size_t count) {
    const std::size_t size = count * 4;
    const Result<Bytes> bytes = decode_base64(text).and_then([&](Bytes&& stream) -> Result<Bytes> {
        switch (compression) {
        case Compression::zlib: return unpack_zlib(stream, size);
        case Compression::gzip: return unpack_gzip(stream, size);
        case Compression::zstd: return unpack_zstd(stream, size);
        case Compression::none: break;
        }
        return std::move(stream);
    });
    if (!bytes) return fail(bytes.error());
    if (bytes->size() != size) return fail("it holds {} bytes; expected {}", bytes->size(), size);
    Gids gids(count);
    for (std::size_t i = 0; i < count; ++i) gids[i] = load_little<4>(*bytes, 4 * i);
    return gids;
}

Result<Gids> decode_csv(std::string_view text) {
    Gids gids;
    for (text = trim(text); !text.empty();) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view word = trim(text.substr(0, comma));
        const std::optional<std::uint32_t> gid = parse_number<std::uint32_t>(word);
        if (!gid)
            return fail("cell {} is {:?}; expected a tile's number", gids.size() + 1,
                        word.substr(0, 20));
        gids.push_back(*gid);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return gids;
}

Gids decode_list(MapNode data) {
    Gids gids(data.size());
    for (std::size_t i = 0; i < gids.size(); ++i)
        gids[i] = static_cast<std::uint32_t>(data.at(i).whole(0, 0xffffffff));
    return gids;
}

}  // namespace

std::vector<std::uint32_t> read_gids(MapNode layer, MapNode data, std::size_t count) {
    const bool is_base64 = layer["encoding"].choice({"csv", "base64"}) == 1;
    const auto compression =
        static_cast<Compression>(layer["compression"].choice({"", "zlib", "gzip", "zstd"}));
    if (data.faulted()) return {};

    Result<Gids> gids = data.is(Json::Kind::array) ? decode_list(data)
                        : is_base64                ? decode_binary(data.text(), compression, count)
                                                   : decode_csv(data.text());
    if (gids && gids->size() != count)
        gids = fail("found {} cells; expected {}", gids->size(), count);
    if (!gids)
        data.fault(
            format_text("the tiles of layer '{}': {}", layer["name"].text(), gids.error().message));
    return data.faulted() ? Gids{} : std::move(*gids);
}

}  // namespace loam::maps
