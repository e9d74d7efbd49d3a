#include "art/painters.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        const bool asked = argc == 2 && std::string_view(argv[1]) == "--help";
        fmt::println(asked ? stdout : stderr,
                     "usage: sokoban-art FOLDER\nPaints Sokoban's pictures, for loam atlas.");
        return asked ? 0 : 2;
    }
    const auto written = sokoban::art::paint_into(argv[1]);
    if (!written) fmt::println(stderr, "sokoban-art: {}", written.error().message);
    return written ? 0 : 1;
}
