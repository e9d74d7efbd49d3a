#include "common/output.hpp"

#include <loam/atlas/build.hpp>
#include <loam/core/file.hpp>
#include <loam/media/png.hpp>

#include <filesystem>

namespace assetgen {

using namespace loam;

namespace {

Result<> write_file(const std::string& path, const Result<Bytes>& contents) {
    if (!contents) return fail("{}: {}", path, contents.error().message);
    return create_folder(path.substr(0, path.rfind('/'))).and_then([&] {
        return write_bytes(path, *contents);
    });
}

Result<> write_pictures(std::string_view folder, const Pictures& pictures) {
    for (const auto& [name, image] : pictures)
        if (Result<> done = write_file(format_text("{}/{}.png", folder, name), encode_png(image));
            !done)
            return done;
    return {};
}

/// The packer reads files, so the pictures pass through `scratch`.
Result<> write_atlas(std::string_view folder, const Pictures& pictures,
                     const std::string& scratch) {
    if (pictures.empty()) return {};
    // A picture from an earlier run would be packed too.
    std::error_code error;
    std::filesystem::remove_all(scratch, error);
    if (error) return fail("{}: {}", scratch, error.message());

    return write_pictures(scratch, pictures)
        .and_then(
            [&] { return build_atlases(scratch, folder, {.root_name = "sprites", .force = true}); })
        .map([](const auto& /*reports*/) {});
}

Result<> write_sounds(std::string_view path, const Folder& folder) {
    std::vector<std::pair<std::string, Result<Bytes>>> files;
    for (const auto& [name, sound] : folder.effects) {
        // For the sake of the download.
        if (sound.seconds() > 0.5)
            files.emplace_back("sounds/" + name + ".ogg", encode_ogg(sound, 0.7F));
        else
            files.emplace_back("sounds/" + name + ".wav", encode_wav(sound));
    }
    for (const auto& [name, sound] : folder.wavs)
        files.emplace_back(name + ".wav", encode_wav(sound));
    for (const auto& [name, sound] : folder.music)
        files.emplace_back("music/" + name + ".ogg", encode_ogg(sound));

    for (const auto& [name, contents] : files)
        if (Result<> done = write_file(format_text("{}/{}", path, name), contents); !done)
            return done;
    return {};
}

}  // namespace

Result<> write_folder(const Folder& folder, std::string_view root) {
    const std::string path = format_text("{}/{}", root, folder.path);
    const std::string scratch = format_text("{}/build/assetgen/{}", root, folder.path);
    return write_pictures(path, folder.pictures)
        .and_then([&] { return write_atlas(path, folder.atlas, scratch); })
        .and_then([&] { return write_sounds(path, folder); });
}

}  // namespace assetgen
