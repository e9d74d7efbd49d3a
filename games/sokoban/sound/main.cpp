#include "sound/synth.hpp"

#include <cstdio>

namespace {

using namespace loam;

Result<> write(const Result<Bytes>& file, const std::string& path) {
    return file.and_then([&](const Bytes& bytes) { return write_bytes(path, bytes); });
}

Result<> write_all(std::string_view folder) {
    for (const sokoban::synth::Effect& effect : sokoban::synth::effects()) {
        const std::string path = format_text("{}/{}", folder, effect.path());
        Result<> written = write(
            effect.is_long() ? encode_ogg(effect.sound, 0.7F) : encode_wav(effect.sound), path);
        if (!written) return written;
    }
    return write(encode_ogg(sokoban::synth::garden_tune()),
                 format_text("{}/music/garden.ogg", folder));
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        const bool asked = argc == 2 && std::string_view(argv[1]) == "--help";
        fmt::println(asked ? stdout : stderr,
                     "usage: sokoban-sound FOLDER\n"
                     "Synthesises Sokoban's audio into FOLDER/sounds and FOLDER/music.");
        return asked ? 0 : 2;
    }
    const Result<> written = write_all(argv[1]);
    if (!written) fmt::println(stderr, "sokoban-sound: {}", written.error().message);
    return written ? 0 : 1;
}
