#include "art/painters.hpp"
#include "workshop/generator.hpp"

int main(int argc, char** argv) {
    const auto write = [](std::string_view folder) { return sokoban::art::paint_into(folder); };
    return workshop::run({"sokoban-art", "Paints Sokoban's pictures, for loam atlas.", write}, argc,
                         argv);
}
