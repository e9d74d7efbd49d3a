#include "colony.hpp"
#include "support/files.hpp"
#include "support/hands.hpp"
#include "support/slot_menus.hpp"

#include <gtest/gtest.h>

namespace colony {
namespace {

TEST(ColonyMenus, AnotherIslandReplacesThisOneOnlyAfterAYes) {
    RunContext context;
    loam::Game game = describe_game(context);
    game.window = {.size = {320, 200}, .offscreen = true};
    game.assets_folder = COLONY_ASSETS;
    loam::App app(game, {"--play", "--land=128", "--settlers=9", "--seed=1"});
    const std::uint64_t cuts = app.simulation().cuts();
    loam::test::tap_keys(app, {loam::Key::escape});
    for (const std::string_view answer : {"no", "yes"}) {
        loam::test::choose_widget(app, "another island");
        loam::test::choose_widget(app, answer);
        app.step(120);
        EXPECT_EQ(app.simulation().cuts() != cuts, answer == "yes");
    }
}

TEST(ColonyMenus, ThePauseMenuSavesAndLoads) {
    const loam::test::TemporaryFolder home;
    RunContext context;
    loam::Game game = describe_game(context);
    game.window = {.size = {320, 200}, .offscreen = true};
    game.assets_folder = COLONY_ASSETS;
    game.user_folder = home.path();
    loam::App app(game, {"--play", "--land=128", "--settlers=9", "--seed=1"});
    EXPECT_EQ(loam::test::save_and_load_by_the_menu(app), "Day 1  ·  9 settlers");
}

}  // namespace
}  // namespace colony
