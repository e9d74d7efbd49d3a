#include "colony.hpp"

int main(int argc, char** argv) {
    colony::RunContext context;
    return loam::run(colony::describe_game(context), argc, argv);
}
