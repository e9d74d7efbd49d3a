#include "game/actions.hpp"
#include "game/state.hpp"
#include "play.hpp"
#include "support/programs.hpp"
#include "world/generator.hpp"

#include <loam/app/app.hpp>
#include <loam/rubble/piece.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/ui/ui.hpp>

#include <gtest/gtest.h>

namespace atoms {
namespace {

using namespace loam;

TEST(AtomsGame, AWallStopsThePlayerUntilItIsDug) {
    Sand sand = room();
    sand.fill({{100, 0}, {20, 140}}, materials::stone);
    Play play(sand);
    play.tick(90, walking(1));
    EXPECT_NEAR(play.hero<Transform>().position.x, 100 - player_radius, 2);
    play.tick(150, holding(actions::dig, {1, 0}));
    EXPECT_GT(play.hero<Transform>().position.x, 125);
    EXPECT_NEAR(play.hero<Transform>().position.y, start_cell.y, 3);
}

TEST(AtomsGame, FlasksSpillWhatTheyHoldUntilNoneAreLeft) {
    for (const auto [item, liquid] :
         {std::pair{Item::water, materials::water}, std::pair{Item::oil, materials::oil}}) {
        Play play(room());
        play.hero<Player>().stock(item) = 1;
        play.throw_at(item, {200, 100});
        const std::size_t spilt = play.sand().count(liquid);
        EXPECT_GT(spilt, 200U);
        EXPECT_EQ(play.hero<Player>().stock(item), 0);

        play.throw_at(item, {0, 100});
        EXPECT_EQ(play.sand().count(liquid), spilt);
    }
}

TEST(AtomsGame, ThrownFireBurnsOnOnlyWhereThereIsFuel) {
    for (const MaterialId wall : {materials::wood, materials::stone}) {
        Sand sand = room();
        sand.fill({{130, 40}, {10, 100}}, wall);
        Play play(sand);
        play.throw_at(Item::fire, {130, 100});
        play.tick(120);
        EXPECT_EQ(play.sand().count(materials::fire) > 0, wall == materials::wood);
    }
}

TEST(AtomsGame, HoldingTheRewindKeyUnburnsAWall) {
    Sand sand = room();
    sand.fill({{130, 40}, {10, 100}}, materials::wood);
    sand.fill({{126, 120}, {4, 20}}, materials::fire);
    Play play(sand, {"--exec=echo"});  // For the history.
    play.show(400);
    ASSERT_LT(play.sand().count(materials::wood), 950U);
    play.app.handle(KeyChanged{Key::r, true});
    play.show(201);
    EXPECT_EQ(play.sand().count(materials::wood), 1000U);
}

TEST(AtomsGame, ABombBlowsACraterAndHurtsOnlyNearby) {
    Play play(room());
    const std::size_t stone = play.sand().count(materials::stone);
    play.throw_at(Item::bomb, {200, 100});
    EXPECT_LT(play.sand().count(materials::stone), stone - 300);
    EXPECT_EQ(play.hero<SandWalker>().health, full_health);

    play.throw_at(Item::bomb, {62, 200});
    EXPECT_LT(play.hero<SandWalker>().health, full_health - 30);
}

TEST(AtomsGame, AWallThatWithstandsABlastShieldsThePlayer) {
    for (const bool has_wall : {false, true}) {
        Sand sand = room();
        if (has_wall) sand.fill({{68, 0}, {8, 140}}, materials::iron);
        Play play(sand);
        play.send(Detonation{{92, 134}});
        play.tick(2);
        EXPECT_EQ(play.hero<SandWalker>().health == full_health, has_wall);
    }
}

TEST(AtomsGame, AFallingRockHurtsThePlayerExceptInTheSandbox) {
    for (const bool in_sandbox : {false, true}) {
        Play play(room());
        play.world().resource<Mode>().sandbox = in_sandbox;
        play.world().spawn(Transform{{60, 60}}, Piece::box({20, 12}, materials::stone));
        play.tick(45);
        EXPECT_EQ(play.hero<SandWalker>().health == full_health, in_sandbox);
    }
}

TEST(AtomsGame, WalkingOverThingsPicksThemUp) {
    Play play(room());
    play.world().spawn(Transform{{90, 131}}, Pickup{Item::bomb});
    play.world().spawn(Transform{{120, 131}}, Pickup{});
    play.hero<SandWalker>().health = 90;
    const int bombs = play.hero<Player>().stock(Item::bomb);
    play.tick(60, walking(1));
    EXPECT_EQ(play.hero<Player>().stock(Item::bomb), bombs + 2);
    EXPECT_EQ(play.hero<SandWalker>().health, full_health);
    EXPECT_TRUE(play.world().query<const Pickup>().empty());
}

TEST(AtomsGame, LavaKillsAndARestartBringsThePlayerBack) {
    Sand sand = room();
    sand.fill({{90, 140}, {230, 40}}, materials::lava);
    Play play(sand);
    play.tick(180, walking(1));
    EXPECT_EQ(play.run().outcome, Outcome::dead);
    EXPECT_EQ(play.sand().count(materials::player), 0U);

    play.send(Restart{});
    play.tick(30);
    EXPECT_EQ(play.run().outcome, Outcome::playing);
    EXPECT_EQ(play.hero<SandWalker>().health, full_health);
    EXPECT_EQ(cell_at(play.hero<Transform>().position), start_cell);
}

TEST(AtomsGame, ARestartKeepsTheWorldUnlessANewOneIsAskedFor) {
    Play play(test::Words{});
    const std::vector<IVec2> route = play.world().resource<Route>().points;
    for (const bool new_world : {false, true}) {
        const std::uint64_t cuts = play.app.simulation().cuts();
        play.send(Restart{.new_world = new_world});
        play.tick(30);
        EXPECT_GT(play.app.simulation().cuts(), cuts);
        EXPECT_EQ(play.world().resource<Route>().points == route, !new_world);
    }
}

TEST(AtomsGame, TheMenuStopsTheWorld) {
    Play play(room());
    play.tick(1, holding(actions::menu));
    const std::uint64_t steps = play.sand().ticks();
    play.tick(10);
    EXPECT_EQ(play.sand().ticks(), steps);
    play.send(SetMenu{.open = false});
    play.tick(10);
    EXPECT_EQ(play.sand().ticks(), steps + 10);
}

TEST(AtomsGame, KeysWorkThePauseMenuAndTheCardAfterDeath) {
    Play play(room(), {"--threads", "1"});
    play.show();
    play.tap(Key::escape);
    EXPECT_TRUE(play.ui().find("resume"));
    play.tap(Key::escape);
    EXPECT_FALSE(play.ui().find("resume"));
    EXPECT_FALSE(play.world().resource<Time>().paused);

    play.hero<SandWalker>().health = 0;
    play.show(60);
    ASSERT_TRUE(play.ui().find("verdict"));
    EXPECT_EQ(play.ui().find<Label>("verdict").text(), "You came apart");
    play.tap(Key::enter);
    play.show(40);
    EXPECT_FALSE(play.ui().find("verdict"));
    EXPECT_EQ(play.hero<SandWalker>().health, full_health);
}

TEST(AtomsGame, AReplacedWorldHasItsOwnPlayerWhoComesBackInIt) {
    Play play(test::Words{});
    play.tick(5);
    play.sand() = room();
    play.send(WorldReplaced{});
    play.tick(5);
    EXPECT_TRUE(play.world().query<const Pickup>().empty());
    const std::size_t cells = room().count(materials::player);
    EXPECT_EQ(play.sand().count(materials::player), cells);

    play.tick(30, walking(1));
    play.send(Restart{});
    play.tick(40);
    EXPECT_EQ(play.sand().bounds(), room().bounds());
    EXPECT_EQ(play.sand().count(materials::player), cells);
    EXPECT_EQ(cell_at(play.hero<Transform>().position), start_cell);
}

TEST(AtomsGame, TheBotBeatsEveryCreatureAndReachesTheExit) {
    for (const char* seed : {"1", "3"}) {
        SCOPED_TRACE(seed);
        Play play({"--bot", "--seed", seed});
        play.app.step(1);
        EXPECT_GE(play.count<Creature>(), 2U);
        bool dug = false;
        bool threw = false;
        for (int tick = 0; tick < 12000 && play.run().outcome == Outcome::playing; ++tick) {
            dug = dug || play.hero<Player>().digging;
            threw = threw || play.count<Boomerang>() > 0;
            play.app.step(1);
        }
        EXPECT_EQ(play.run().outcome, Outcome::escaped);
        EXPECT_TRUE(dug);
        EXPECT_TRUE(threw);
    }
}

TEST(AtomsGame, AReplayASaveAndMoreThreadsEndInTheSameState) {
    const test::TemporaryFolder folder;
    const std::string replay = folder / "run.replay";
    const std::string save = folder / "half.save";
    const auto hash_of = [](test::Words flags) { return Play(std::move(flags)).hash_at_the_end(); };

    const std::uint64_t hash =
        hash_of({"--bot", "--ticks", "900", "--threads", "1", "--record", replay});
    EXPECT_EQ(hash_of({"--replay", replay, "--threads", "3"}), hash);
    EXPECT_NE(hash_of({"--bot", "--ticks", "500", "--save", save}), hash);
    EXPECT_EQ(hash_of({"--bot", "--ticks", "400", "--load", save}), hash);
}

}  // namespace
}  // namespace atoms
