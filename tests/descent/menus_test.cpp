#include "descent.hpp"
#include "support/files.hpp"
#include "support/hands.hpp"
#include "support/slot_menus.hpp"

#include <gtest/gtest.h>

namespace descent {
namespace {

TEST(DescentMenus, GivingUpEndsTheExpeditionOnlyAfterAYes) {
    CommandLine line;
    loam::Game game = describe_game(line);
    game.window = {.size = {320, 200}, .offscreen = true};
    game.assets_folder = DESCENT_ASSETS;
    loam::App app(game, {"--project=" DESCENT_PROJECTS "/descent", "--depth=1", "--seed=1"});
    loam::test::tap_keys(app, {loam::Key::escape});
    for (const std::string_view answer : {"no", "yes"}) {
        loam::test::choose_widget(app, "give up");
        loam::test::choose_widget(app, answer);
        app.step(120);
        EXPECT_EQ(app.simulation().scenes().current(), answer == "yes" ? "title" : "floor");
    }
}

TEST(DescentMenus, ThePauseMenuSavesAndLoads) {
    const loam::test::TemporaryFolder home;
    CommandLine line;
    loam::Game game = describe_game(line);
    game.window = {.size = {320, 200}, .offscreen = true};
    game.assets_folder = DESCENT_ASSETS;
    game.user_folder = home.path();
    loam::App app(game, {"--project=" DESCENT_PROJECTS "/descent", "--depth=2", "--seed=1"});
    EXPECT_EQ(loam::test::save_and_load_by_the_menu(app), "Depth 2  ·  level 2");
}

}  // namespace
}  // namespace descent
