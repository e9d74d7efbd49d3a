#include "workshop/generator.hpp"

#include <loam/media/png.hpp>

#include <cstdio>

namespace workshop {

using namespace loam;

namespace {

Result<> write(const Result<Bytes>& file, const std::string& path) {
    if (!file) return fail(file.error());
    if (Result<> made = create_folder(path.substr(0, path.rfind('/'))); !made) return made;
    return write_bytes(path, *file);
}

}  // namespace

Result<> write_effects(std::string_view folder, std::span<const Effect> effects) {
    for (const Effect& effect : effects) {
        Result<> written =
            write(effect.is_long() ? encode_ogg(effect.sound, 0.7F) : encode_wav(effect.sound),
                  format_text("{}/{}", folder, effect.path()));
        if (!written) return written;
    }
    return {};
}

Result<> write_music(std::string_view folder, std::string_view name, const Sound& music) {
    return write(encode_ogg(music), format_text("{}/music/{}.ogg", folder, name));
}

Result<> write_picture(std::string_view folder, std::string_view name, const Image& picture) {
    if (Result<> made = create_folder(folder); !made) return made;
    return write_png(format_text("{}/{}.png", folder, name), picture);
}

int run(const Generator& generator, int argc, char** argv) {
    const std::string_view folder = argc == 2 ? argv[1] : "";
    if (folder.empty() || folder.starts_with('-')) {
        const bool asked = folder == "--help";
        fmt::println(asked ? stdout : stderr, "usage: {} FOLDER\n{}", generator.name,
                     generator.purpose);
        return asked ? 0 : 2;
    }
    const Result<> written = generator.write(folder);
    if (!written) fmt::println(stderr, "{}: {}", generator.name, written.error().message);
    return written ? 0 : 1;
}

}  // namespace workshop
