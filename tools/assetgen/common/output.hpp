#pragma once

// The files that a generator writes, and its command line. Folders are made as needed.

#include <loam/core/function_ref.hpp>
#include <loam/media/image.hpp>
#include <loam/media/sound.hpp>

namespace workshop {

struct Effect {
    std::string_view name;
    loam::Sound sound;

    /// Those are compressed, for the sake of the download.
    [[nodiscard]] bool is_long() const { return sound.seconds() > 0.5; }
    /// From the assets folder.
    [[nodiscard]] std::string path() const {
        return loam::format_text("sounds/{}.{}", name, is_long() ? "ogg" : "wav");
    }
};

[[nodiscard]] loam::Result<> write_effects(std::string_view folder,
                                           std::span<const Effect> effects);
/// As music/NAME.ogg.
[[nodiscard]] loam::Result<> write_music(std::string_view folder, std::string_view name,
                                         const loam::Sound& music);
/// As NAME.png.
[[nodiscard]] loam::Result<> write_picture(std::string_view folder, std::string_view name,
                                           const loam::Image& picture);

struct Generator {
    std::string_view name;
    std::string_view purpose;  ///< A sentence for --help.
    loam::FunctionRef<loam::Result<>(std::string_view folder)> write;
};

/// All of `main` for a program whose one argument is a folder. Returns the exit code.
[[nodiscard]] int run(const Generator& generator, int argc, char** argv);

}  // namespace workshop
