#include <loam/assets/assets.hpp>
#include <loam/core/asset_path.hpp>
#include <loam/gfx/clip.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/gfx/shader.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/font.hpp>
#include <loam/media/image_file.hpp>

#include <algorithm>

namespace loam {
namespace {

using FileBytes = std::span<const std::byte>;

constexpr auto missing_picture = Handle<Texture>::of("loam/missing");

// It repeats, in squares smaller than a tile, so that any region of a missing sheet shows magenta.
Texture checkerboard() {
    constexpr int square = 4;
    Image image({16, 16}, rgb(0xff00ff));
    for (int y = 0; y < image.size().y; ++y)
        for (int x = 0; x < image.size().x; ++x)
            if ((x / square + y / square) % 2 == 1) image[{x, y}] = colors::black;
    return {.image = std::move(image), .repeat = true};
}

Shader plain_shader() {
    return {"vec4 shade(vec4 color, vec2 uv) { return color; }"};
}

Handle<Texture> texture_at(std::string_view path) {
    return {remember_asset_path(path)};
}

std::vector<AnyHandle> page_of(const Texture& texture) {
    if (!texture.view) return {};
    return {texture.view->page};
}

std::vector<AnyHandle> pages_of(const Atlas& atlas) {
    std::vector<AnyHandle> pages;
    pages.reserve(atlas.pages.size());
    for (const AtlasPage& page : atlas.pages) pages.emplace_back(texture_at(page.image));
    return pages;
}

std::vector<AnyHandle> pictures_of(const Clip& clip) {
    std::vector<AnyHandle> pictures;
    pictures.reserve(clip.frames.size());
    for (const Clip::Frame& frame : clip.frames) pictures.emplace_back(frame.texture);
    return pictures;
}

void add_atlas_loader(Assets& assets) {
    // In the cache, an atlas names its pages by their paths in the assets folder.
    const auto decode = [&assets](FileBytes bytes, std::string_view path) -> Result<Atlas> {
        Result<Atlas> atlas = decode_text(bytes, path).and_then([path](const std::string& text) {
            return parse_atlas(text, path);
        });
        if (!atlas) return atlas;
        if (const Result<> whole = detail::check_pages_belong(*atlas, path); !whole)
            return fail(whole.error());
        const std::string_view own = assets.relative(path);
        for (AtlasPage& page : atlas->pages) page.image.insert(0, own, 0, own.rfind('/') + 1);
        return atlas;
    };
    const auto keys = [](const Atlas& atlas) {
        std::vector<std::string> names;
        names.reserve(atlas.regions.size());
        for (const auto& [name, region] : atlas.regions) names.push_back(name);
        return names;
    };
    const auto make = [](const Atlas& atlas, std::string_view key) {
        const AtlasRegion& region = *atlas.region(key);
        const Handle<Texture> page = texture_at(atlas.pages[region.page].image);
        return Texture{.view = Texture::View{page, region.area}};
    };
    assets.set_loader<Atlas>({"atlas", decode, [] { return Atlas{}; }, pages_of});
    assets.set_parts<Atlas, Texture>(".atlas", {keys, make});
}

/// The sheet's own tags, and after them "all".
std::vector<Sheet::Tag> clip_tags(const Sheet& sheet) {
    std::vector<Sheet::Tag> tags = sheet.tags;
    tags.push_back({.name = "all", .to = static_cast<int>(sheet.frames.size()) - 1});
    return tags;
}

void add_sheet_loader(Assets& assets) {
    const auto decode = [&assets](FileBytes bytes, std::string_view path) {
        Result<Sheet> sheet = decode_sheet(bytes, path);
        if (sheet) sheet->image = std::string(assets.relative(sheet->image));
        return sheet;
    };
    const auto keys = [](const Sheet& sheet) {
        std::vector<std::string> names;
        if (!sheet.frames.empty())
            for (Sheet::Tag& tag : clip_tags(sheet)) names.push_back(std::move(tag.name));
        return names;
    };
    const auto make = [](const Sheet& sheet, std::string_view key) {
        const std::vector<Sheet::Tag> tags = clip_tags(sheet);
        return clip_of(sheet, *std::ranges::find(tags, key, &Sheet::Tag::name),
                       texture_at(sheet.image));
    };
    assets.set_loader<Sheet>({"sprite sheet", decode, [] { return Sheet{}; }});
    assets.set_parts<Sheet, Clip>(".json", {keys, make});
}

void add_particle_loader(Assets& assets) {
    const auto decode = [](FileBytes bytes, std::string_view path) {
        return decode_text(bytes, path).and_then([path](const std::string& text) {
            return parse_particle_effect(text, path);
        });
    };
    const auto pictures = [](const ParticleEffect& effect) {
        std::vector<AnyHandle> all;
        if (effect.texture) all.emplace_back(effect.texture);
        for (const ParticleEffect::Frame& frame : effect.frames) all.emplace_back(frame.texture);
        return all;
    };
    assets.set_loader<ParticleEffect>({"particle effect", decode,
                                       [] { return ParticleEffect{.texture = missing_picture}; },
                                       pictures});
}

Result<Clip> decode_grid(FileBytes bytes, std::string_view path) {
    const Result<ClipGrid> grid =
        decode_text(bytes, path).and_then([path](const std::string& text) {
            return from_json<ClipGrid>(text, path);
        });
    if (!grid) return fail(grid.error());
    Result<Clip> clip = clip_of(*grid);
    if (!clip) return fail("{}: {}", path, clip.error().message);
    return clip;
}

}  // namespace

void add_graphics_loaders(Assets& assets, Filter filter) {
    const auto decode_texture = [filter](FileBytes bytes, std::string_view path) {
        return decode_image(bytes, path).map([filter](Image&& image) {
            return Texture{std::move(image), filter};
        });
    };
    const auto decode_shader = [](FileBytes bytes, std::string_view path) {
        return decode_text(bytes, path).map([](std::string&& text) {
            return Shader{std::move(text)};
        });
    };
    assets.set_loader<Texture>({"texture", decode_texture, checkerboard, page_of});
    assets.set_loader<Shader>({"shader", decode_shader, plain_shader});
    assets.set_loader<Font>({"font", Font::decode, Font::built_in});
    assets.set_loader<Clip>(
        {"clip", decode_grid, [] { return Clip{{{missing_picture}}}; }, pictures_of});
    add_atlas_loader(assets);
    add_sheet_loader(assets);
    add_particle_loader(assets);

    // With assets behind the null handles, "no texture" and the like are not special cases.
    assets.add(Handle<Texture>{}, {Image({1, 1}, colors::white)});
    assets.add(Handle<Shader>{}, plain_shader());
    assets.add(Handle<Font>{}, Font::built_in());
    assets.add(missing_picture, checkerboard());
}

}  // namespace loam
