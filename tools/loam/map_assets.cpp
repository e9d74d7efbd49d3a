#include "map_assets.hpp"

#include <loam/core/json.hpp>
#include <loam/core/limits.hpp>
#include <loam/tiles/map_file.hpp>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace loam::tool {
namespace {

namespace iterators = boost::archive::iterators;

Result<> check_inside(std::string_view folder, const std::string& owner, std::string_view path) {
    // A pack leaves out what a dot hides, and so also what lies above the folder.
    if (path.starts_with('.') || path.starts_with('/') || path.find("/.") != std::string_view::npos)
        return fail("{}/{}: it uses {}, which is outside the assets folder or hidden", folder,
                    owner, path);
    if (file_exists(format_text("{}/{}", folder, path))) return {};
    return fail("{}/{}: it uses {}, which the assets folder does not have", folder, owner, path);
}

/// It skips what is no digit, such as white space and the backslash of JSON's "\/".
std::string from_base64(std::string digits) {
    std::erase_if(digits, [](char letter) {
        const bool is_digit = (letter >= 'A' && letter <= 'Z') ||
                              (letter >= 'a' && letter <= 'z') ||
                              (letter >= '/' && letter <= '9') || letter == '+';
        return !is_digit;
    });
    const std::size_t size = digits.size() * 3 / 4;
    digits.append((4 - digits.size() % 4) % 4, 'A');
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::string bytes(Decoder(digits.data()), Decoder(digits.data() + digits.size()));
    bytes.resize(size);
    return bytes;
}

std::string to_base64(const std::string& bytes) {
    using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
    std::string digits(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()));
    return digits.append((3 - bytes.size() % 3) % 3, '=');
}

/// Nothing unless it is one whole frame, of no more than a layer's size.
std::optional<std::string> from_zstd(std::string_view frame) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx);
    std::string bytes;
    std::array<char, 65'536> piece{};
    ZSTD_inBuffer input{frame.data(), frame.size(), 0};
    while (bytes.size() <= 4 * limits::grid_cells) {
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        const std::size_t left = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(left)) break;
        bytes.append(piece.data(), output.pos);
        if (left == 0) return bytes;
        if (output.pos == 0 && input.pos == input.size) break;
    }
    return {};
}

/// It edits the text, which serves both of Tiled's formats and leaves all else as it was.
Result<std::string> without_zstd(std::string_view text, std::string_view path) {
    constexpr std::string_view magic = "KLUv";  // How every frame starts in base64.
    constexpr std::string_view key = "compression";
    constexpr std::string_view method = "zstd";

    std::string plain;
    while (!text.empty()) {
        std::size_t used = 1;
        if (text.starts_with(key)) {
            used = std::min(text.find_first_not_of("\"'=: \t\n", key.size()), text.size());
            plain += text.substr(0, used);
            if (text.substr(used).starts_with(method)) used += method.size();
        } else if (text.starts_with(magic)) {
            used = std::min(text.find_first_of("<\""), text.size());
            const std::string digits(text.substr(0, used));
            const std::optional<std::string> cells = from_zstd(from_base64(digits));
            const std::uint64_t size = plain.size() + (cells ? cells->size() / 3 * 4 : 0);
            if (size > limits::text_file_bytes)
                return fail("{}: without Zstandard, which a browser cannot read, it would pass the "
                            "limit of {} MiB; set its Tile Layer Format to zlib",
                            path, limits::text_file_bytes >> 20);
            if (const Result<> room = check_memory(path, 3 * size); !room)
                return fail(room.error());
            plain += cells ? to_base64(*cells) : digits;
            // Messages keep their line numbers.
            if (cells) plain.append(std::ranges::count(digits, '\n'), '\n');
        } else {
            plain += text.front();
        }
        text.remove_prefix(used);
    }
    return plain;
}

}  // namespace

bool holds_a_map(const std::string& path) {
    if (file_extension(path) != ".json") return has_map_extension(path);
    const Result<Json> document =
        read_text(path).and_then([&](const std::string& text) { return parse_json(text, path); });
    return document && is_map(*document);
}

Result<> check_map(std::string_view folder, const std::string& file) {
    const Result<MapFile> map = read_map(file, folder);
    if (!map) return fail(map.error());
    std::vector<std::string> paths = map->files;
    for (const MapImage& image : map->images) paths.push_back(image.path);
    for (const std::string& path : paths)
        if (Result<> inside = check_inside(folder, file, path); !inside) return inside;
    return {};
}

Result<> check_tile_set(std::string_view folder, const std::string& file) {
    const std::string path = format_text("{}/{}", folder, file);
    // Its textures may be regions of atlases, which are no files.
    return read_text(path)
        .and_then([&](const std::string& text) { return parse_tile_set(text, path); })
        .map([](const TileSet&) {});
}

Result<Bytes> map_for_pack(const std::string& path) {
    const Result<std::string> text = read_text(path);
    if (!text) return fail(text.error());
    const Result<std::string> plain = without_zstd(*text, path);
    if (!plain) return fail(plain.error());
    // Unchanged bytes keep the hash that replays know the file by.
    if (*plain == *text) return read_bytes(path);
    const std::span<const std::byte> bytes = std::as_bytes(std::span(*plain));
    return Bytes(bytes.begin(), bytes.end());
}

}  // namespace loam::tool
