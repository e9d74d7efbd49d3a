#include "sokoban.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    sokoban::CommandLine command_line;
    return loam::run(sokoban::describe_game(command_line), argc, argv);
}
