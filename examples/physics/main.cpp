// Rigid bodies to drag, wreck and rewind. Each file in scenes/ builds one scene, tools.cpp has what
// the player does to them, and view/ draws it all.

#include "playground.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    std::string first_scene = "pyramid";
    return loam::run(playground::describe_game(first_scene), argc, argv);
}
