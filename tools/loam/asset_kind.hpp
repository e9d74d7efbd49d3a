#pragma once

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/sound.hpp>

namespace loam::tool {

enum class AssetKind {
    unknown,
    image,
    font,
    shader,
    sound,
    music,
    prefab,
    atlas,
    skin,
    materials,
    particles,
    json
};

inline constexpr std::string_view music_suffix = ".music.ogg";

/// By its name alone. `path` has forward slashes.
[[nodiscard]] inline AssetKind asset_kind(std::string_view path) {
    const std::string extension = file_extension(path);
    if (has_image_extension(path)) return AssetKind::image;
    if (extension == ".ttf" || extension == ".otf") return AssetKind::font;
    if (extension == ".glsl") return AssetKind::shader;
    if (is_music_path(path)) return AssetKind::music;
    if (extension == ".ogg" || extension == ".wav") return AssetKind::sound;
    if (extension == ".prefab") return AssetKind::prefab;
    if (extension == ".atlas") return AssetKind::atlas;
    if (extension == ".particles") return AssetKind::particles;
    if (extension == ".skin") return AssetKind::skin;
    if (extension == ".materials") return AssetKind::materials;
    return extension == ".json" ? AssetKind::json : AssetKind::unknown;
}

}  // namespace loam::tool
