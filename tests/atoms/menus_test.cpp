#include "atoms.hpp"
#include "support/files.hpp"
#include "support/slot_menus.hpp"

#include <gtest/gtest.h>

namespace atoms {
namespace {

TEST(AtomsMenus, ThePauseMenuSavesAndLoads) {
    const loam::test::TemporaryFolder home;
    CommandLine line;
    loam::Game game = describe_game(line);
    game.window = {.size = {320, 200}, .offscreen = true};
    game.assets_folder = ATOMS_ASSETS;
    game.user_folder = home.path();
    loam::App app(game, {"--seed=1"});
    EXPECT_EQ(loam::test::save_and_load_by_the_menu(app), "Looking for the way out");
}

}  // namespace
}  // namespace atoms
