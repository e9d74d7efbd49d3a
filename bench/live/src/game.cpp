#include "game.hpp"

#include "actions.hpp"
#include "glade.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>

loam::Game describe_game() {
    return {.title = "Ledges",
            .description = "Walk with A and D, jump with Space, and sting with X.",
            .scenes = {{"glade", glade}},
            .actions = {walk, jump, sting, quit},
            .plugins = {loam::console(), loam::devtools()}};
}
