#include "sound/effects.hpp"
#include "workshop/generator.hpp"

int main(int argc, char** argv) {
    using namespace loam;
    const auto write = [](std::string_view folder) -> Result<> {
        for (const auto& [name, sound] : atoms::sound_effects()) {
            const std::string path = format_text("{}/{}.wav", folder, name);
            Result<> written = encode_wav(sound).and_then(
                [&](const Bytes& file) { return write_bytes(path, file); });
            if (!written) return written;
        }
        return {};
    };
    return workshop::run({"atoms-sound", "Synthesises the game's effects into FOLDER.", write},
                         argc, argv);
}
