#include <loam/core/file.hpp>
#include <loam/core/json.hpp>
#include <loam/media/atlas.hpp>

namespace loam {
namespace {

constexpr int format_version = 1;

struct StoredRegion {
    int page = 0;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct StoredAtlas {
    int version = format_version;
    std::string fingerprint;
    std::vector<AtlasPage> pages;
    std::map<std::string, StoredRegion> regions;
};

// Before the rest is read, because a later version may have keys that this one does not know.
Result<> check_version(const Json& document, std::string_view source) {
    const Json* const version = document.find("version");
    if (version == nullptr)
        return fail(R"({}: not a Loam atlas: expected an object with "version": {})", source,
                    format_version);
    int number = 0;
    Result<> read = read_json(*version, source, detail::type_slot<int>.get(), &number);
    if (read && number != format_version)
        return fail("{}:{}: found version {}; this Loam reads version {}", source, version->line,
                    number, format_version);
    return read;
}

Result<> check_page(const AtlasPage& page) {
    if (page.image.empty() || page.image.find_first_of("/\\") != std::string::npos)
        return fail("a page's image is '{}'; expected the name of a file beside the atlas",
                    page.image);
    if (std::min(page.size.x, page.size.y) < 1 ||
        std::max(page.size.x, page.size.y) > limits::image_side)
        return fail("page '{}' is {}x{}; its sides go from 1 to {}", page.image, page.size.x,
                    page.size.y, limits::image_side);
    return {};
}

Result<> check_region(const StoredRegion& region, const std::vector<AtlasPage>& pages) {
    if (region.page < 0 || region.page >= std::ssize(pages))
        return fail("is on page {}, but the atlas has {}", region.page, pages.size());
    const IVec2 page = pages[region.page].size;
    if (region.x < 0 || region.y < 0 || region.width < 1 || region.height < 1 ||
        region.width > page.x - region.x || region.height > page.y - region.y)
        return fail("is {}x{} at ({}, {}), which is no part of a page of {}x{}", region.width,
                    region.height, region.x, region.y, page.x, page.y);
    return {};
}

}  // namespace

const AtlasRegion* Atlas::region(std::string_view key) const {
    const auto found = regions.find(key);
    return found == regions.end() ? nullptr : &found->second;
}

Result<Atlas> parse_atlas(std::string_view text, std::string_view source) {
    const Result<Json> document = parse_json(text, source);
    if (!document) return fail(document.error());
    StoredAtlas stored;
    const Result<> read = check_version(*document, source).and_then([&] {
        return read_json(*document, source, detail::type_slot<StoredAtlas>.get(), &stored);
    });
    if (!read) return fail(read.error());

    for (std::size_t i = 0; i < stored.pages.size(); ++i)
        if (const Result<> sound = check_page(stored.pages[i]); !sound)
            return fail("{}:{}: {}", source, document->find("pages")->items[i].line,
                        sound.error().message);

    Atlas atlas{.pages = std::move(stored.pages), .fingerprint = std::move(stored.fingerprint)};
    for (const auto& [key, region] : stored.regions) {
        if (const Result<> sound = check_region(region, atlas.pages); !sound) {
            const Json* const entry = document->find("regions")->find(key);
            return fail("{}:{}: region '{}' {}", source, entry != nullptr ? entry->line : 1, key,
                        sound.error().message);
        }
        atlas.regions[key] = {region.page, {{region.x, region.y}, {region.width, region.height}}};
    }
    return atlas;
}

std::string print_atlas(const Atlas& atlas) {
    StoredAtlas stored{.fingerprint = atlas.fingerprint, .pages = atlas.pages};
    for (const auto& [key, region] : atlas.regions) {
        const auto [position, size] = region.area;
        stored.regions[key] = {region.page, position.x, position.y, size.x, size.y};
    }
    return to_json(stored);
}

Result<Atlas> read_atlas(std::string_view path) {
    return read_text(path).and_then(
        [&](const std::string& text) { return parse_atlas(text, path); });
}

}  // namespace loam
