#include "command_line.hpp"
#include "game/actions.hpp"
#include "game/level_scene.hpp"

#include <loam/app/app.hpp>

int main(int argc, char** argv) {
    using namespace loam;
    sokoban::CommandLine command_line;
    return run({.title = "Sokoban",
                .description = "Push every crate onto a bed of soil.",
                .scenes = {{"level", sokoban::level_scene}},
                .actions = sokoban::actions::all(),
                .graphics = {.filter = Filter::sharp},
                .options = command_line.options(),
                .prepare = [&](Launch& launch) { return command_line.prepare(launch); },
                .finish = [&](const Simulation& last) { return command_line.finish(last); }},
               argc, argv);
}
