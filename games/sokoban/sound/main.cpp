#include "sound/sounds.hpp"

int main(int argc, char** argv) {
    using namespace sokoban::synth;
    const auto write = [](std::string_view folder) {
        return workshop::write_effects(folder, effects()).and_then([&] {
            return workshop::write_music(folder, "garden", garden_tune());
        });
    };
    return workshop::run({"sokoban-sound",
                          "Synthesises Sokoban's audio into FOLDER/sounds and FOLDER/music.",
                          write},
                         argc, argv);
}
