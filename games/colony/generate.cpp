#include "art/painters.hpp"
#include "sound/sounds.hpp"

int main(int argc, char** argv) {
    using namespace colony;
    using namespace workshop;
    const auto write = [](std::string_view folder) {
        return write_picture(folder, "sprites", art::paint_sheet())
            .and_then([&] { return write_effects(folder, synth::effects()); })
            .and_then([&] { return write_music(folder, "island", synth::island_air()); });
    };
    return run({"colony-assets", "Paints and synthesises Colony's assets into FOLDER.", write},
               argc, argv);
}
