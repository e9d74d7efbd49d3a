#include "game.hpp"

#include "actions.hpp"
#include "glade.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>

loam::Game describe_game() {
    return {.title = "Acorn",
            .description = "Fly with WASD, dash with Space, and gather the fireflies.",
            .scenes = {{"glade", glade}},
            .actions = {fly, dash, quit},
            .plugins = {loam::console(), loam::devtools()},
            // Browsers keep the player's files under this name, so never change it.
            .id = "acorn-0000000000000000"};
}
