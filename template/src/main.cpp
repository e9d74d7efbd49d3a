#include "game.hpp"

int main(int argc, char** argv) {
    return loam::run(describe_game(), argc, argv);
}
