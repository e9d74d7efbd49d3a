// The program behind `./dev watch`. docs/live.md says what it does.

#include "watcher.hpp"

#include <algorithm>
#include <cstdio>

int main(int argc, char** argv) {
    using namespace loam::watch;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    if (dashes - words.begin() < 3) {
        std::fputs(
            "usage: loam-watch PROGRAM COMMAND FOLDER... [-- FLAG...]\n\n"
            "Runs the shell command whenever code in the folders is saved, and has each PROGRAM\n"
            "that it builds go on from the state of the one before. `./dev watch` calls it.\n",
            stderr);
        return 2;
    }
    std::vector<std::string> game{words[0]};
    if (dashes != words.end()) game.insert(game.end(), dashes + 1, words.end());
    return Watcher(Builder(words[0], words[1], {words.begin() + 2, dashes}), game).run();
}
