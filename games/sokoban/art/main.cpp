#include "art/painters.hpp"

#include <loam/media/png.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        const bool asked = argc == 2 && std::string_view(argv[1]) == "--help";
        fmt::println(asked ? stdout : stderr,
                     "usage: sokoban-art FILE.png\nPaints Sokoban's sprite sheet.");
        return asked ? 0 : 2;
    }
    const auto written = loam::write_png(argv[1], sokoban::art::paint_sheet());
    if (!written) fmt::println(stderr, "sokoban-art: {}", written.error().message);
    return written ? 0 : 1;
}
