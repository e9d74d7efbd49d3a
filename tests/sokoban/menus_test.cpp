// The menus, the scores and play by pointer, through device events.

#include "game/actions.hpp"
#include "puzzle/score_file.hpp"
#include "sitting.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>

namespace sokoban {
namespace {

using namespace loam;
using test::must;
using testing::HasSubstr;

class Menus : public testing::Test {
public:
    test::TemporaryFolder home;
    std::string scores = home / "scores.json";
    std::string levels = home.write("yard.xsb", "6#|#@-$.#|6#\n\n5#|#@$-#|5#\n\n5#|#.$@#|5#");
};

TEST_F(Menus, APlainStartShowsTheTitleAndEnterPlaysAtOnce) {
    Sitting player(home);
    EXPECT_EQ(player.text("play text"), "Play");
    player.tap({Key::enter, Key::right});
    EXPECT_EQ(player.scene(), "level");
    EXPECT_EQ(player.game().moves(), 1);
}

TEST_F(Menus, AnEnterBeforeTheFirstFrameIsNotLost) {
    CommandLine command_line;
    Game game = describe_game(command_line);
    game.window = {.size = {64, 64}, .offscreen = true};
    game.assets_folder = SOKOBAN_ASSETS;
    App app(game);
    app.handle(KeyChanged{Key::enter, true});
    app.frame(0.05);
    EXPECT_EQ(app.simulation().scenes().current(), "level");
}

TEST_F(Menus, AWinIsStoredAtOnceAndTheNextStartContinuesAfterIt) {
    {
        Sitting player(home, {"--level", "1"});
        player.tap({Key::up, Key::down, Key::right, Key::right, Key::right, Key::up, Key::right,
                    Key::down});
        player.settle();
        EXPECT_THAT(player.text("record"), HasSubstr("first solution"));
        EXPECT_EQ(must(load_scores(scores)).best.begin()->second, (Score{8, 3}));

        player.click("again");
        player.tap({Key::right, Key::right, Key::right, Key::up, Key::right, Key::down});
        player.settle();
        EXPECT_THAT(player.text("record"), HasSubstr("New best! It was 8 moves, 3 pushes"));
        player.tap({Key::z, Key::left, Key::right, Key::down});
        player.settle();
        EXPECT_EQ(player.text("record"), "Your best is 6 moves, 3 pushes");
    }
    Sitting player(home);
    EXPECT_EQ(player.text("play text"), "Continue: The Old Well");
    player.click("levels");
    EXPECT_EQ(player.text("tally"), "1 of 15 solved");
    EXPECT_EQ(player.text("best 1"), "6 moves, 3 pushes");
    player.tap({Key::escape});
    player.click("play");
    EXPECT_EQ(player.game().level, 1);
}

TEST_F(Menus, ALoadedSlotShowsTheScoresOfToday) {
    Sitting player(home);
    must(player.app.save_slot("before"));
    player.tap({Key::enter, Key::right, Key::right, Key::right, Key::up, Key::right, Key::down});
    must(player.app.load_slot("before"));
    player.settle();
    EXPECT_EQ(player.text("play text"), "Continue: The Old Well");
}

TEST_F(Menus, AFileOpensAtItsNextUnsolvedLevel) {
    Sitting(home, {levels}).tap({Key::right, Key::right});
    Sitting again(home, {levels});
    EXPECT_EQ(again.scene(), "level");
    EXPECT_EQ(again.game().level, 2);
}

TEST_F(Menus, APadGoesThroughEveryPage) {
    using enum PadButton;
    Sitting player(home);
    player.send(PadPlugged{0, true});
    player.tap({dpad_down, south, dpad_right, dpad_right, south});
    player.settle();
    ASSERT_EQ(player.game().level, 2);

    player.tap({dpad_down, start, dpad_down, dpad_up, start});
    EXPECT_EQ(player.game().moves(), 1) << "the menu keeps the D-pad";
    EXPECT_FALSE(player.ui().find("pause"));
    player.tap({start, dpad_down, south, dpad_right, south});
    EXPECT_EQ(player.game().moves(), 0);

    player.tap({start, dpad_down, dpad_down, dpad_down, south, dpad_left, east, dpad_down, south});
    EXPECT_FLOAT_EQ(player.app.settings().volume, 0.95F);
    player.settle();
    EXPECT_EQ(player.text("play text"), "Continue: Garden Gate");
    player.tap({dpad_down, dpad_right, dpad_right, south});
    EXPECT_FALSE(player.app.running());
}

TEST_F(Menus, WhatOpensThePauseClosesItUnlessTheMenuNeedsThatKey) {
    Sitting player(home, {"--level", "1"});
    player.app.input().bindings().controls(actions::menu) = {Key::m, Key::down, PadButton::west};
    for (const bool open : {true, false}) {
        player.tap({Key::m});
        EXPECT_EQ(static_cast<bool>(player.ui().find("pause")), open);
    }
    for (const bool open : {true, false}) {
        player.tap({PadButton::west});
        EXPECT_EQ(static_cast<bool>(player.ui().find("pause")), open);
    }
    player.tap({Key::m, Key::down});
    EXPECT_TRUE(player.ui().find("restart").focused());
}

TEST_F(Menus, AButtonAsksBeforeItThrowsMovesAway) {
    Sitting player(home, {"--level", "1"}, {.size = {800, 480}});
    player.click("Restart");
    EXPECT_FALSE(player.ui().find("question")) << "there is nothing to lose yet";

    player.tap({Key::right});
    for (const std::string_view button : {"Restart", "Previous", "Next", "restart", "title"}) {
        if (button == "restart") player.tap({Key::escape});
        player.click(button);
        ASSERT_TRUE(player.ui().find("question")) << button;
        player.tap({Key::enter});
        player.settle();
        ASSERT_EQ(player.game().moves(), 1) << button;
    }
    player.click("restart");
    player.tap({Key::right, Key::enter});
    EXPECT_EQ(player.game().moves(), 0);
}

TEST_F(Menus, AKeyAsksAsItsButtonDoesAndAReplayHoldsOnlyTheAnswer) {
    const std::string replay = home / "keys.replay";
    Sitting player(home, {"--level", "2", "--record", replay});
    player.app.input()
        .bindings()
        .controls(actions::restart)
        .push_back(*pushed_control(PadAxisMoved{.axis = PadAxis::right_trigger, .value = 1}));
    player.tap({Key::p});
    player.settle();
    ASSERT_EQ(player.game().level, 0) << "there was nothing to lose";

    player.tap({Key::right});
    const auto decline = [&] {
        ASSERT_TRUE(player.ui().find("question"));
        player.tap({Key::escape});
        player.settle();
        ASSERT_EQ(player.game().moves(), 1);
    };
    for (const Key key : {Key::r, Key::n, Key::p, Key::page_down}) {
        player.tap({key});
        decline();
    }
    player.tap({PadButton::north});
    decline();
    player.send(PadAxisMoved{.axis = PadAxis::right_trigger, .value = 0.6F});
    decline();

    player.tap({Key::r, Key::right, Key::enter});
    EXPECT_EQ(player.game().moves(), 0);
    player.tap({Key::right, Key::n, Key::right, Key::enter});
    player.settle();
    EXPECT_EQ(player.game().level, 1);

    const std::uint64_t hash = player.app.simulation().hash();
    ASSERT_EQ(player.app.close(), 0);
    Sitting viewer(home, {"--replay", replay, "--headless"});
    while (viewer.app.running()) viewer.wait();
    EXPECT_EQ(viewer.app.simulation().hash(), hash);
}

TEST_F(Menus, ThePickerAsksInALevelButTheTitlesGardenerHasNothingToLose) {
    Sitting player(home);
    player.wait(60);
    ASSERT_GT(player.game().moves(), 0);
    EXPECT_FALSE(player.app.has_unsaved_work());
    player.click("levels");
    player.tap({Key::enter});
    player.settle();
    ASSERT_EQ(player.scene(), "level");

    player.tap({Key::right, Key::escape});
    player.click("levels");
    player.tap({Key::enter});
    EXPECT_TRUE(player.ui().find("question"));
}

TEST_F(Menus, AFingerAloneSolvesALevelAndGoesOn) {
    Sitting player(home);
    const auto touch = [&](IVec2 cell) {
        player.drag(player.place_of(cell), player.place_of(cell), true);
        player.settle();
    };
    player.click("play", true);
    EXPECT_FALSE(player.ui().find("Undo key").visible());
    touch({3, 2});
    touch({4, 2});
    EXPECT_EQ(player.game().pushes, 1) << "a tap on a crate beside the gardener pushes it";
    player.drag({100, 150}, {300, 170}, true);
    player.drag({100, 150}, {300, 170}, true);
    player.click("Undo", true);
    EXPECT_EQ(player.game().pushes, 2) << "a swipe is one step, however long";
    touch({6, 1});
    player.drag({200, 100}, {190, 160}, true);
    player.settle();
    EXPECT_EQ(player.text("score"), "6 moves, 3 pushes");

    player.click("go on", true);
    player.settle();
    EXPECT_EQ(player.game().level, 1);
    player.click("Menu", true);
    EXPECT_TRUE(player.ui().find("pause"));
}

TEST_F(Menus, OnAPhoneOnItsSideTheButtonsStandBesideTheLevel) {
    const std::string tall = home.write("tall.xsb", "6#|#@-$.#|#4-#|#4-#|#4-#|#4-#|#4-#|#4-#|6#");
    Sitting player(home, {tall}, {.size = {750, 342}});
    player.tap({Key::down});
    player.settle();
    EXPECT_FALSE(player.ui().find("bottom").visible());
    EXPECT_GT(player.ui().find("side").area().position.x, player.place_of({6, 8}).x);
    player.click("side Undo", true);
    EXPECT_EQ(player.game().moves(), 0);
}

TEST_F(Menus, AKeyEndsAWalkToATappedCell) {
    Sitting player(home, {home.write("lane.xsb", "14#|#@9-$.#|14#")});
    player.drag(player.place_of({10, 1}), player.place_of({10, 1}), false);
    player.tap({Key::left});
    player.settle();
    EXPECT_EQ(player.game().moves(), 2);
}

TEST_F(Menus, ADroppedFileOpensInThePickerAndABadOneSaysWhy) {
    Sitting player(home, {"--level", "3"});
    player.send(FileDropped{home.write("notes.txt", "buy seeds")});
    EXPECT_THAT(player.text("cause"), HasSubstr("notes.txt: found no level"));
    EXPECT_EQ(player.game().level, 2);

    player.send(FileDropped{levels});
    EXPECT_EQ(player.text("tally"), "0 of 3 solved");
    player.click("card 2");
    EXPECT_THAT(player.text("cause"), HasSubstr("yard.xsb:3: the board has 1 box but 0 goals"));
    player.tap({Key::escape});
    player.click("close file");
    EXPECT_EQ(player.text("tally"), "0 of 15 solved");
}

TEST_F(Menus, ADroppedFileAsksBeforeItThrowsMovesAway) {
    Sitting player(home, {"--level", "1"});
    player.tap({Key::right});
    player.send(FileDropped{levels});
    ASSERT_TRUE(player.ui().find("question"));
    EXPECT_EQ(player.game().moves(), 1);
    player.tap({Key::right, Key::enter});
    player.settle();
    EXPECT_EQ(player.text("tally"), "0 of 3 solved");
}

TEST_F(Menus, AScoreFromAnotherWindowJoinsThisOnes) {
    Sitting player(home, {levels});
    player.wait(2);
    must(store_score(scores, "elsewhere", {7, 3}));
    player.wait(3);
    EXPECT_EQ(player.app.simulation().world().resource<Scores>().of("elsewhere"), (Score{7, 3}));
}

TEST_F(Menus, OnlyALevelInProgressIsUnsavedWork) {
    Sitting player(home, {levels});
    player.wait(2);
    EXPECT_FALSE(player.app.has_unsaved_work());
    player.tap({Key::right});
    EXPECT_TRUE(player.app.has_unsaved_work());
    player.tap({Key::right});
    ASSERT_TRUE(player.game().solved);
    EXPECT_FALSE(player.app.has_unsaved_work());
}

TEST_F(Menus, ASessionReplaysWithoutItsScoresOrItsDroppedFile) {
    Sitting(home, {levels}).tap({Key::right, Key::right});
    const std::string replay = home / "session.replay";
    std::uint64_t hash = 0;
    {
        Sitting player(home, {"--record", replay});
        player.send(FileDropped{levels});
        player.tap({Key::escape, Key::enter, Key::left, Key::escape});
        ASSERT_EQ(player.game().level, 2);
        ASSERT_TRUE(player.game().solved);
        hash = player.app.simulation().hash();
        ASSERT_EQ(player.app.close(), 0);
    }
    must(remove_file(scores));
    must(remove_file(levels));
    for (const char* window : {"--headless", "--size=64x64"}) {
        Sitting viewer(home, {"--replay", replay, window});
        while (viewer.app.running()) viewer.wait();
        EXPECT_EQ(viewer.app.simulation().hash(), hash);
    }
    EXPECT_FALSE(file_exists(scores));
}

TEST_F(Menus, BotsAndMovesGoStraightToTheLevelAndStoreNoScore) {
    for (const char* flag : {"--bot", "--moves=rRRurD"}) {
        Sitting viewer(home, {flag});
        viewer.wait(100);
        EXPECT_EQ(viewer.scene(), "level");
        EXPECT_TRUE(viewer.game().solved);
    }
    EXPECT_FALSE(file_exists(scores));
}

TEST_F(Menus, ABotGoesOnFromAGameThatWasSavedInAMenu) {
    for (const char* page : {"pause", "title"}) {
        ASSERT_EQ(Sitting(home, {"--menu", page, "--save", home / "save"}).app.close(), 0);
        Sitting viewer(home, {"--load", home / "save", "--moves=rRRurD"});
        viewer.wait(100);
        EXPECT_EQ(viewer.scene(), "level");
        EXPECT_TRUE(viewer.game().solved) << page;
    }
}

TEST_F(Menus, ScoresThatDoNotLoadAreReportedAndLeftAlone) {
    const std::string future = R"({"version": 9})";
    home.write("scores.json", future);
    Sitting player(home);
    EXPECT_THAT(player.text("notice"), HasSubstr("scores.json:1: found version 9"));
    player.tap({Key::enter});
    EXPECT_EQ(player.scene(), "level");
    EXPECT_EQ(player.app.close(), 0);
    EXPECT_EQ(must(read_text(scores)), future);
}

TEST_F(Menus, ThePickerMakesOnlyTheCardsInViewAndRestsWithoutAllocating) {
    std::string many = "256#|#@$.251-#|250(#127(-#)#|)256#\n\n";
    for (int level = 1; level < 5000; ++level) many += "6#|#@-$.#|6#\n\n";
    Sitting player(home, {home.write("many.xsb", many), "--menu", "levels"});
    ASSERT_TRUE(player.ui().find("card 1"));
    EXPECT_FALSE(player.ui().find("card 30"));

    player.tap({Key::end});
    EXPECT_TRUE(player.ui().find("card 5000"));
    player.wait();
    const std::uint64_t layouts = player.ui().layouts();
    EXPECT_EQ(test::count_allocations([&] { player.wait(); }), 0U);
    EXPECT_EQ(player.ui().layouts(), layouts);
}

}  // namespace
}  // namespace sokoban
