#include "descent.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    descent::CommandLine line;
    return loam::run(descent::describe_game(line), argc, argv);
}
