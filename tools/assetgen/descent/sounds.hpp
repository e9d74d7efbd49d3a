#pragma once

// All the pictures and sounds of Descent and of its two projects.

#include "workshop/generator.hpp"

namespace descent::makers {

/// From the repository's root.
inline constexpr std::string_view assets_folder = "games/descent/assets";

struct Picture {
    std::string name;  ///< Without its extension.
    loam::Image image;
};

using Pictures = std::vector<Picture>;

struct PictureFolder {
    std::string path;  ///< From the repository's root.
    Pictures pictures;
};

struct Tune {
    std::string_view name;
    loam::Sound loop;
};

[[nodiscard]] std::vector<PictureFolder> picture_folders();
[[nodiscard]] std::vector<workshop::Effect> effects();
[[nodiscard]] std::vector<Tune> tunes();

[[nodiscard]] loam::Result<> write_all(std::string_view root);

}  // namespace descent::makers
