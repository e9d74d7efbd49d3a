#include <loam/core/hash.hpp>
#include <loam/core/log.hpp>
#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/detail/png_chunks.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr std::string_view seal_chunk = "loPG";

std::string seal_of(std::span<const std::byte> png) {
    std::uint64_t hash = 0;
    for (const auto pixels : find_png_chunks(png, "IDAT")) hash = hash_bytes(pixels, hash);
    return format_text("{:016x}", hash);
}

bool is_sealed(std::span<const std::byte> png) {
    const auto seals = find_png_chunks(png, seal_chunk);
    const std::string expected = seal_of(png);
    return !seals.empty() && std::ranges::equal(seals[0], std::as_bytes(std::span(expected)));
}

}  // namespace

std::string digest(std::span<const std::byte> bytes) {
    return format_text("{:016x}", hash_bytes(bytes));
}

void seal_page(Bytes& png) {
    const std::string seal = seal_of(png);
    add_png_chunk(png, seal_chunk, std::as_bytes(std::span(seal)));
}

Result<> check_pages_belong(const Atlas& atlas, std::string_view path) {
    const std::string folder(path.substr(0, path.find_last_of("/\\") + 1));
    for (const AtlasPage& page : atlas.pages) {
        if (page.hash.empty()) continue;
        const Result<Bytes> png = read_bytes(folder + page.image);
        if (!png || digest(*png) == page.hash) continue;
        if (is_sealed(*png))
            return fail("{}: the page {} is from another packing; run `loam atlas` again", path,
                        page.image);
        log_warning("{}: the page {} has changed since it was packed", path, page.image);
    }
    return {};
}

}  // namespace loam::detail
