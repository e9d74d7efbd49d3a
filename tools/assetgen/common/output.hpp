#pragma once

// What a generator makes, and how that becomes files.

#include <loam/core/result.hpp>
#include <loam/media/image.hpp>
#include <loam/media/sound.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace assetgen {

struct Picture {
    std::string name;  ///< Without its extension.
    loam::Image image;
};

struct Recording {
    std::string name;  ///< Without its extension.
    loam::Sound sound;
};

using Pictures = std::vector<Picture>;
using Recordings = std::vector<Recording>;

/// The generated files of one folder.
struct Folder {
    std::string path;      ///< From the repository's root.
    Pictures pictures{};   ///< As NAME.png.
    Pictures atlas{};      ///< Packed into sprites.atlas.
    Recordings effects{};  ///< As sounds/NAME.wav, or as .ogg if longer than half a second.
    Recordings wavs{};     ///< As NAME.wav, however long.
    Recordings music{};    ///< As music/NAME.ogg.
};

/// Writes the files under `root`, and makes the folders that they need.
[[nodiscard]] loam::Result<> write_folder(const Folder& folder, std::string_view root);

}  // namespace assetgen
