#include "atoms.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    atoms::CommandLine command_line;
    return loam::run(atoms::describe_game(command_line), argc, argv);
}
