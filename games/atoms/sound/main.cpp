#include "sound/effects.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace loam;
    const std::string_view folder = argc == 2 ? argv[1] : "";
    if (folder.empty() || folder.starts_with('-')) {
        fmt::println("usage: atoms-sound FOLDER\nSynthesises the game's effects into FOLDER.");
        return folder == "--help" ? 0 : 2;
    }
    for (const auto& [name, sound] : atoms::sound_effects()) {
        const std::string path = format_text("{}/{}.wav", folder, name);
        const Result<> written =
            encode_wav(sound).and_then([&](const Bytes& file) { return write_bytes(path, file); });
        if (written) continue;
        fmt::println(stderr, "atoms-sound: {}", written.error().message);
        return 1;
    }
    return 0;
}
