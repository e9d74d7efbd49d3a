#include "handles.hpp"

#include "asset_kind.hpp"
#include "cpp_text.hpp"
#include "map_assets.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/json.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/media/atlas.hpp>
#include <loam/media/sheet.hpp>

#include <algorithm>
#include <set>

namespace loam::tool {
namespace {

constexpr std::string_view preamble =
    R"(// Written by `loam assets`. To change it, change the files.
#pragma once

#include <loam/core/handle.hpp>

namespace loam {
class Assets;
struct Clip;
class Font;
struct MapAsset;
class Materials;
struct Music;
struct ParticleEffect;
class Prefab;
struct Shader;
struct Skin;
struct Sound;
struct Texture;
struct TileSet;

void add_default_loader(Assets&, Handle<MapAsset>);
void add_default_loader(Assets&, Handle<Materials>);
void add_default_loader(Assets&, Handle<Skin>);
void add_default_loader(Assets&, Handle<TileSet>);
}  // namespace loam
)";

constexpr std::string_view texture_type = "::loam::Handle<::loam::Texture>";
constexpr std::string_view clip_type = "::loam::Handle<::loam::Clip>";
constexpr std::string_view map_type = "::loam::Handle<::loam::MapAsset>";
constexpr std::string_view tile_set_type = "::loam::Handle<::loam::TileSet>";

std::string_view handle_type(AssetKind kind) {
    switch (kind) {
    case AssetKind::image: return texture_type;
    case AssetKind::font: return "::loam::Handle<::loam::Font>";
    case AssetKind::shader: return "::loam::Handle<::loam::Shader>";
    case AssetKind::sound: return "::loam::Handle<::loam::Sound>";
    case AssetKind::music: return "::loam::Handle<::loam::Music>";
    case AssetKind::prefab: return "::loam::Handle<::loam::Prefab>";
    case AssetKind::particles: return "::loam::Handle<::loam::ParticleEffect>";
    case AssetKind::skin: return "::loam::Handle<::loam::Skin>";
    case AssetKind::materials: return "::loam::Handle<::loam::Materials>";
    default: return "::loam::DataFile";
    }
}

struct Constant {
    std::string_view type;
    std::string path;    // What it is the hash of.
    std::string name;    // With slashes between its namespaces, and not yet fit for C++.
    std::string origin;  // For messages.
};

std::string without_extension(const std::string& file) {
    return to_lower(file).ends_with(music_suffix)
               ? file.substr(0, file.size() - music_suffix.size())
               : file.substr(0, file.rfind('.'));
}

/// Finds the constants for a folder.
class Scanner {
public:
    explicit Scanner(std::string_view folder) : root_(std::string(folder) + '/') {}

    Result<std::vector<Constant>> scan(const std::vector<std::string>& files) {
        for (const std::string& file : files)
            if (const Result<> added = add_file(file); !added) return fail(added.error());

        std::erase_if(constants_, [&](const Constant& each) { return pages_.contains(each.path); });
        // A sheet's picture has the sheet's name, which its clips need for their namespace.
        for (Constant& constant : constants_)
            if (constant.type == texture_type && sheets_.contains(constant.name))
                constant.name += "/image";
        // Editors and people name a picture or a folder of levels after what uses it.
        for (Constant& constant : constants_) {
            if (constant.type == map_type && is_contested(constant)) constant.name += "_map";
            if (constant.type == tile_set_type && is_contested(constant)) constant.name += "_tiles";
        }
        return std::move(constants_);
    }

private:
    [[nodiscard]] bool is_contested(const Constant& constant) const {
        return std::ranges::any_of(constants_, [&](const Constant& other) {
            return other.type != constant.type &&
                   (other.name + '/').starts_with(constant.name + '/');
        });
    }

    Result<> add_checked(std::string_view type, const std::string& file, const Result<>& check) {
        if (check) constants_.push_back({type, file, without_extension(file), root_ + file});
        return check;
    }

    Result<> add_file(const std::string& file) {
        const std::string_view folder(root_.data(), root_.size() - 1);
        if (holds_a_map(root_ + file)) return add_checked(map_type, file, check_map(folder, file));
        if (file_extension(file) == ".tileset")
            return add_checked(tile_set_type, file, check_tile_set(folder, file));
        const AssetKind kind = asset_kind(file);
        if (kind == AssetKind::atlas) return add_atlas(file);
        if (kind == AssetKind::json && holds_a_sheet(file)) return add_sheet(file);
        if (kind == AssetKind::particles) {
            const Result<ParticleEffect> effect =
                read_text(root_ + file).and_then([&](const std::string& text) {
                    return parse_particle_effect(text, root_ + file);
                });
            if (!effect) return fail(effect.error());
        }
        if (kind != AssetKind::unknown)
            constants_.push_back({handle_type(kind), file, without_extension(file), root_ + file});
        return {};
    }

    /// JSON that does not parse is left for the game to report.
    [[nodiscard]] bool holds_a_sheet(const std::string& file) const {
        const Result<Json> document =
            read_text(root_ + file).and_then([&](const std::string& text) {
                return parse_json(text, file);
            });
        return document && is_sheet(*document);
    }

    Result<> add_atlas(const std::string& file) {
        const Result<Atlas> atlas = read_atlas(root_ + file);
        if (!atlas) return fail(atlas.error());
        for (const AtlasPage& page : atlas->pages)
            pages_.insert(file.substr(0, file.rfind('/') + 1) + page.image);
        for (const auto& [key, region] : atlas->regions)
            add_part(texture_type, file, "region", key);
        return {};
    }

    Result<> add_sheet(const std::string& file) {
        const std::string path = root_ + file;
        const Result<Sheet> sheet = read_bytes(path).and_then(
            [&](const Bytes& bytes) { return decode_sheet(bytes, path); });
        if (!sheet) return fail(sheet.error());
        sheets_.insert(without_extension(file));
        std::set<std::string> clips{"all"};
        for (const Sheet::Tag& tag : sheet->tags) clips.insert(tag.name);
        for (const std::string& clip : clips) add_part(clip_type, file, "clip", clip);
        return {};
    }

    void add_part(std::string_view type, const std::string& file, std::string_view noun,
                  const std::string& key) {
        const std::string path = without_extension(file) + '/' + key;
        constants_.push_back(
            {type, path, path, format_text("the {} '{}' of {}{}", noun, key, root_, file)});
    }

    std::string root_;
    std::vector<Constant> constants_;
    std::set<std::string> pages_;
    std::set<std::string> sheets_;
};

/// By namespace, then by name.
using Namespaces = std::map<std::string, std::map<std::string, const Constant*>>;

Result<Namespaces> choose_names(const std::vector<Constant>& constants) {
    struct Owner {
        const Constant* constant;
        bool is_namespace;
    };
    std::map<std::string, Owner> owners;
    Namespaces namespaces;
    for (const Constant& constant : constants) {
        std::string scope = "assets";
        std::string_view rest = constant.name;
        for (bool is_namespace = true; is_namespace;) {
            const std::size_t slash = rest.find('/');
            is_namespace = slash != std::string_view::npos;
            const std::string word = identifier(rest.substr(0, slash));
            if (!is_namespace) namespaces[scope][word] = &constant;
            scope.append("::").append(word);
            rest.remove_prefix(slash + 1);

            const auto [owner, is_new] = owners.emplace(scope, Owner{&constant, is_namespace});
            if (!is_new && !(is_namespace && owner->second.is_namespace))
                return fail("{} and {} both need the name {}; rename one",
                            owner->second.constant->origin, constant.origin, scope);
        }
    }
    return namespaces;
}

std::string print_header(const Namespaces& namespaces) {
    std::string text(preamble);
    if (namespaces.empty()) return text + "\nnamespace assets {}\n";

    std::string paths;
    for (const auto& [scope, members] : namespaces) {
        text += format_text("\nnamespace {} {{\n", scope);
        for (const auto& [word, constant] : members) {
            const std::string path = string_literal(constant->path);
            text += format_text("constexpr auto {} = {}::of({});\n", word, constant->type, path);
            paths += format_text("    {},\n", path);
        }
        text += format_text("}}  // namespace {}\n", scope);
    }
    // Named after its contents, since one program may have several such headers.
    return text + format_text("\nnamespace loam::detail {{\n"
                              "inline const KnownPaths paths_{:016x}{{\n{}}};\n"
                              "}}  // namespace loam::detail\n",
                              hash_name(paths), paths);
}

}  // namespace

Result<std::string> handles_header(std::string_view folder) {
    const Result<std::vector<Constant>> constants = list_visible_files(folder).and_then(
        [&](const std::vector<std::string>& files) { return Scanner(folder).scan(files); });
    if (!constants) return fail(constants.error());
    return choose_names(*constants).map(print_header);
}

}  // namespace loam::tool
