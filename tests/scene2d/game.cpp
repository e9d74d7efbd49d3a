// The garden as an ordinary game, on the assets in the current folder.

#include "garden.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    return loam::run(
        {.title = "Garden", .scenes = {{"garden", loam::test::garden}}, .assets_folder = "."}, argc,
        argv);
}
