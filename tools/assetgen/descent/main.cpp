#include "makers/makers.hpp"

int main(int argc, char** argv) {
    return workshop::run({"descent-assets",
                          "Makes Descent's assets, and its projects' sprites and tiles, in the "
                          "repository at FOLDER.",
                          &descent::makers::write_all},
                         argc, argv);
}
