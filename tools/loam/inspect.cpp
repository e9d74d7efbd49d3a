#include "inspect.hpp"

#include "asset_kind.hpp"
#include "map_facts.hpp"
#include "prefab_outline.hpp"
#include "shader_check.hpp"
#include "state_facts.hpp"

#include <loam/core/pack.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/font.hpp>
#include <loam/media/sheet.hpp>
#include <loam/media/sound.hpp>
#include <loam/sand/materials.hpp>
#include <loam/tiles/map_file.hpp>
#include <loam/ui/skin.hpp>

#include <zlib.h>

#include <algorithm>

namespace loam::tool {
namespace {

// The names of these fields are what scripts read; docs/tool.md lists them.

struct ImageFacts {
    std::string kind = "image";
    ImageFormat format{};
    int width = 0;
    int height = 0;
    std::string rgba8_crc32;
};

struct SoundFacts {
    std::string kind;
    int rate = 0;
    int channels = 0;
    std::uint64_t frames = 0;
    double seconds = 0;
};

struct PackFacts {
    std::string kind = "pack";
    std::vector<std::string> files{};
};

struct SkinFacts {
    std::string kind = "skin";
    std::vector<std::string> styles{};
};

struct ParticlesFacts {
    std::string kind = "particles";
    float rate = 0;
    int burst = 0;
    std::string layer;
};

struct MaterialsFacts {
    std::string kind = "materials";
    std::vector<std::string> materials{};
};

struct TagFacts {
    std::string name;
    int from = 0;
    int to = 0;
    std::string direction;
};

struct SheetFacts {
    std::string kind = "sheet";
    std::string image;
    std::uint64_t frames = 0;
    std::int64_t trimmed_frames = 0;
    std::int64_t total_duration_ms = 0;
    std::uint64_t slices = 0;
    std::vector<TagFacts> tags;
};

struct AtlasFacts {
    std::string kind = "atlas";
    std::vector<AtlasPage> pages;
    std::vector<std::string> regions;
};

struct FontFacts {
    std::string kind = "font";
    float ascent = 0;
    float descent = 0;
    float line_height = 0;
    int characters = 0;
};

struct ShaderFacts {
    std::string kind = "shader";
    bool compiled = false;
};

struct DataFacts {
    std::string kind = "data";
    Json::Kind holds{};
    std::uint64_t items = 0;
    std::vector<std::string> keys;
};

template <class Facts>
Json as_json(const Facts& facts) {
    return write_json({&detail::type_slot<Facts>.get(), &facts});
}

Result<Json> inspect_image(const Bytes& bytes, std::string_view path) {
    return decode_image(bytes, path).map([&](const Image& image) {
        const std::span<const Color> pixels = image.pixels();
        const uLong sum =
            crc32_z(0, reinterpret_cast<const Bytef*>(pixels.data()), pixels.size_bytes());
        return as_json(ImageFacts{.format = *image_format(bytes),
                                  .width = image.size().x,
                                  .height = image.size().y,
                                  .rgba8_crc32 = format_text("{:08x}", sum)});
    });
}

Result<Json> inspect_sound(const Bytes& bytes, std::string_view path) {
    return decode_sound(bytes, path).map([](const Sound& sound) {
        return as_json(
            SoundFacts{"sound", sound.rate, sound.channels, sound.frames(), sound.seconds()});
    });
}

/// Plays it through, since damage in the middle shows no earlier.
Result<Json> inspect_music(const Bytes& bytes, std::string_view path) {
    Result<MusicStream> stream = decode_music(bytes, path).and_then(MusicStream::open);
    if (!stream) return fail(stream.error());
    const Music& music = stream->music();
    std::vector<float> piece(std::size_t{4096} * music.channels);
    Result<std::size_t> read = stream->read(piece);
    while (read && *read > 0) read = stream->read(piece);
    if (!read) return fail(read.error());
    return as_json(SoundFacts{"music", music.rate, music.channels, music.frames,
                              static_cast<double>(music.frames) / music.rate});
}

Result<Json> inspect_font(const Bytes& bytes, std::string_view path) {
    return Font::decode(bytes, path).map([](const Font& font) {
        const auto [ascent, descent, line_height] = font.metrics();
        FontFacts facts{.ascent = ascent, .descent = descent, .line_height = line_height};
        for (char32_t character = 0; character <= U'\U0010ffff'; ++character)
            facts.characters += font.has(character) ? 1 : 0;
        return as_json(facts);
    });
}

Result<Json> inspect_sheet(const Bytes& bytes, std::string_view path) {
    const Result<Sheet> sheet = decode_sheet(bytes, path);
    if (!sheet) return fail(sheet.error());
    const Result<Image> image = read_image(sheet->image);
    if (!image) return fail("{}: its picture does not load: {}", path, image.error().message);
    for (std::size_t i = 0; i < sheet->frames.size(); ++i) {
        const IRect region = sheet->frames[i].region;
        if (!region.empty() && image->bounds().intersection(region) != region)
            return fail("{}: frame {} lies outside {}, which is {}x{}", path, i, sheet->image,
                        image->size().x, image->size().y);
    }
    SheetFacts facts{.image = sheet->image,
                     .frames = sheet->frames.size(),
                     .trimmed_frames = std::ranges::count_if(sheet->frames, &Sheet::Frame::trimmed),
                     .total_duration_ms = sheet->total_milliseconds(),
                     .slices = sheet->slices.size()};
    for (const Sheet::Tag& tag : sheet->tags)
        facts.tags.push_back({tag.name, tag.from, tag.to, std::string(name_of(tag.direction))});
    return as_json(facts);
}

Result<Json> inspect_atlas(const std::string& path) {
    const Result<Atlas> atlas = read_atlas(path);
    if (!atlas) return fail(atlas.error());
    if (const Result<> whole = detail::check_pages_belong(*atlas, path); !whole)
        return fail(whole.error());
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    for (const AtlasPage& page : atlas->pages) {
        const Result<Image> image = read_image(folder + page.image);
        if (!image) return fail("{}: a page does not load: {}", path, image.error().message);
        if (image->size() != page.size)
            return fail("{}: the page {} is {}x{}; expected {}x{}", path, page.image,
                        image->size().x, image->size().y, page.size.x, page.size.y);
    }
    AtlasFacts facts{.pages = atlas->pages};
    for (const auto& [key, region] : atlas->regions) facts.regions.push_back(key);
    return as_json(facts);
}

Result<Json> inspect_pack(const std::string& path) {
    const Result<std::vector<std::string>> files = list_pack(path);
    if (!files) return fail(files.error());
    for (const std::string& file : *files)
        if (const Result<Bytes> bytes = read_bytes(format_text("{}/{}", path, file)); !bytes)
            return fail(bytes.error());
    return as_json(PackFacts{.files = *files});
}

Json skin_facts(const Skin& skin) {
    SkinFacts facts;
    for (const auto& [name, style] : skin.styles) facts.styles.push_back(name);
    return as_json(facts);
}

Result<Json> inspect_materials(const Bytes& bytes, std::string_view path) {
    return decode_text(bytes, path)
        .and_then([&](const std::string& text) { return Materials::parse(text, path); })
        .map([](const Materials& materials) {
            MaterialsFacts facts;
            for (const MaterialInfo& info : materials.all()) facts.materials.push_back(info.name);
            return as_json(facts);
        });
}

Result<Json> inspect_particles(const Bytes& bytes, std::string_view path) {
    return decode_text(bytes, path)
        .and_then([&](const std::string& text) { return parse_particle_effect(text, path); })
        .map([](const ParticleEffect& effect) {
            return as_json(
                ParticlesFacts{.rate = effect.rate, .burst = effect.burst, .layer = effect.layer});
        });
}

Result<Json> inspect_document(const Bytes& bytes, std::string_view path, AssetKind kind) {
    const Result<Json> document = decode_text(bytes, path).and_then([&](const std::string& text) {
        return parse_json(text, path);
    });
    if (!document) return fail(document.error());
    if (kind == AssetKind::prefab)
        return outline_prefab(*document, path).map(as_json<PrefabOutline>);
    if (is_map(*document)) return inspect_map(std::string(path));
    if (is_sheet(*document)) return inspect_sheet(bytes, path);

    DataFacts facts{.holds = document->kind, .items = document->items.size()};
    if (document->kind == Json::Kind::object)
        for (const Json& item : document->items) facts.keys.push_back(item.key);
    return as_json(facts);
}

/// A value on one line, without JSON's brackets and quotes.
std::string plain(const Json& value) {
    std::string text = value.text;
    for (const Json& item : value.items) {
        const std::string part = plain(item);
        if (part.empty()) continue;
        text += format_text("{}{}{}{}", text.empty() ? "" : ", ", item.key,
                            item.key.empty() ? "" : " ", part);
    }
    return text;
}

}  // namespace

Result<Json> inspect(const std::string& path) {
    if (file_extension(path) == ".pack") return inspect_pack(path);
    if (has_map_extension(path)) return inspect_map(path);
    if (file_extension(path) == ".tileset") return inspect_tile_set(path);
    const AssetKind kind = asset_kind(path);
    const bool is_text = kind == AssetKind::json || kind == AssetKind::prefab ||
                         kind == AssetKind::atlas || kind == AssetKind::shader ||
                         kind == AssetKind::particles || kind == AssetKind::skin ||
                         kind == AssetKind::materials;
    const Result<Bytes> bytes =
        read_bytes(path, is_text ? limits::text_file_bytes : limits::binary_file_bytes);
    if (!bytes) return fail(bytes.error());

    if (is_save_or_replay(*bytes)) return inspect_save_or_replay(*bytes, path);
    switch (kind) {
    case AssetKind::image: return inspect_image(*bytes, path);
    case AssetKind::font: return inspect_font(*bytes, path);
    case AssetKind::sound: return inspect_sound(*bytes, path);
    case AssetKind::music: return inspect_music(*bytes, path);
    case AssetKind::atlas: return inspect_atlas(path);
    case AssetKind::particles: return inspect_particles(*bytes, path);
    case AssetKind::skin: return decode_skin(*bytes, path).map(skin_facts);
    case AssetKind::materials: return inspect_materials(*bytes, path);
    case AssetKind::prefab:
    case AssetKind::json: return inspect_document(*bytes, path, kind);
    case AssetKind::shader:
        return check_shader(path).map(
            [] { return as_json(ShaderFacts{.compiled = has_shader_validator()}); });
    case AssetKind::unknown: break;
    }
    if (image_format(*bytes)) return inspect_image(*bytes, path);
    return fail("{}: not a kind of asset that Loam knows; expected .png, .jpg, .jpeg, .bmp, .ttf, "
                ".otf, .wav, .ogg, .glsl, .prefab, .atlas, .skin, .materials, .particles, "
                ".tileset, .tmx, .tmj, .world, .ldtk, .pack or .json, or a save or a replay",
                path);
}

std::string print_facts(const Json& facts) {
    std::string text;
    for (const Json& fact : facts.items) {
        if (fact.kind != Json::Kind::array) {
            text += format_text("{}: {}\n", fact.key, fact.text);
            continue;
        }
        text += format_text("{}: {}\n", fact.key, fact.items.size());
        for (const Json& item : fact.items) text += format_text("  {}\n", plain(item));
    }
    return text;
}

}  // namespace loam::tool
