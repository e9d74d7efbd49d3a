// The lines of lines.cpp as a game, so that they also run in the browser.

#include "lines.hpp"

#include <loam/loam.hpp>

int main(int argc, char** argv) {
    const auto print = [](const loam::Simulation& final) {
        print_natural_lines(final);
        return 0;
    };
    return loam::run({.title = "Natural", .scenes = {{"lines", natural_lines}}, .finish = print},
                     argc, argv);
}
