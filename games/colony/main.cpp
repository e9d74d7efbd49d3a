#include "colony.hpp"

int main(int argc, char** argv) {
    colony::Backstage backstage;
    return loam::run(colony::describe_game(backstage), argc, argv);
}
