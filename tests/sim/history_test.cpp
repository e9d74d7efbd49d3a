#include "pond.hpp"

#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/history.hpp>
#include <loam/tiles/tile_grid.hpp>

namespace quarry {

using namespace loam;

struct Plans {
    std::vector<TileGrid> grids;
};

void work(Sand& sand, Plans& plans, Random& random, Cues& cues) {
    paint_circle(sand, {random.integer(10, 50), 10}, {materials::sand, 2});
    plans.grids[1].set({random.integer(0, 299), 70}, {static_cast<TileId>(random.integer(1, 999))});
    cues.emit(pond::Stock{});
}

/// Nearly all of it is noise that never changes, and that packing cannot shrink.
void set_up(Scene& scene) {
    scene.use(SandWorld{.size = {500, 330}});
    Sand& sand = scene.world().resource<Sand>();
    for (int y = 64; y < 330; ++y)
        for (int x = y % 2; x < 500; x += 2) sand.paint({x, y}, materials::iron);
    sand.fill({{0, 60}, {500, 4}}, materials::iron);
    scene.insert_resource(Plans{{TileGrid({9, 9}, {1}), TileGrid({300, 80})}});
    scene.add_system<work>();
}

}  // namespace quarry

namespace loam {
namespace {

using test::must;

/// Plays with a history, and remembers the hash after every tick of the timeline that it is on.
struct Traveller {
    Traveller(Simulation& started, HistoryOptions options)
        : game(started), history(game, options) {}

    void play(int ticks, bool by_bot = true) {
        hashes.resize(game.ticks() + 1);
        for (; ticks > 0; --ticks) {
            InputFrame frame;
            if (by_bot) must(game.bot_frame(frame));
            must(game.tick(frame));
            history.add(frame, by_bot);
            hashes.push_back(game.hash());
        }
    }

    void expect_to_reach(std::uint64_t tick) {
        must(history.seek(tick));
        ASSERT_EQ(game.ticks(), tick);
        ASSERT_EQ(game.hash(), hashes.at(tick)) << tick;
    }

    Simulation& game;
    History history;
    std::vector<std::uint64_t> hashes{game.hash()};
};

TEST(History, ReachesAnyTickOfAnyWalkThroughTimeAlsoAcrossScenes) {
    test::Pond pond;
    Traveller traveller(pond, {.keyframe_ticks = 25});
    traveller.play(130);
    Random random(3);
    for (int move = 0; move < 24; ++move) {
        const int last = static_cast<int>(traveller.history.last_tick());
        traveller.expect_to_reach(random.integer(std::max(last - 60, 0), last));
        if (random.chance(0.7F)) continue;
        const bool by_bot = random.chance(0.5F);
        traveller.play(random.integer(20, 40), by_bot);
        EXPECT_EQ(traveller.history.last_tick(), pond.ticks());
    }
    traveller.expect_to_reach(0);
}

TEST(History, TheBotGoesOnAsIfNothingHadHappened) {
    test::Pond pond;
    Traveller traveller(pond, {});
    traveller.play(125);
    const std::uint64_t straight = pond.hash();
    traveller.expect_to_reach(97);
    traveller.play(28);
    EXPECT_EQ(pond.hash(), straight);
}

class QuarryHistory : public testing::Test {
protected:
    QuarryHistory() { must(game.start()); }

    Simulation game{{.scenes = {{"quarry", quarry::set_up}}}};
};

TEST_F(QuarryHistory, PlaysSandAndTilesBackwardsWithoutACue) {
    Traveller traveller(game, {.keyframe_ticks = 40});
    traveller.play(90, false);
    for (int tick = 89; tick >= 0; tick -= 3) {
        traveller.expect_to_reach(tick);
        EXPECT_TRUE(game.cues().empty());
    }
    const std::vector<std::uint64_t> first_time = traveller.hashes;
    traveller.play(88, false);
    EXPECT_EQ(traveller.hashes, first_time);
    EXPECT_EQ(game.cues().size(), 1U);
}

TEST_F(QuarryHistory, StoresOnlyTheChunksThatChanged) {
    Traveller traveller(game, {.keyframe_ticks = 5});
    const std::size_t first = traveller.history.size_bytes();
    EXPECT_GT(first, 500U * 260);
    traveller.play(50, false);
    EXPECT_LT((traveller.history.size_bytes() - first) / 10, first / 5);
}

TEST_F(QuarryHistory, ForgetsWhatIsOlderThanItsSeconds) {
    Traveller traveller(game, {.seconds = 0.5, .keyframe_ticks = 10});
    traveller.play(75, false);
    EXPECT_EQ(traveller.history.first_tick(), 40U);
    must(traveller.history.seek(0));
    EXPECT_EQ(game.hash(), traveller.hashes[40]);
    must(traveller.history.seek(1000));
    EXPECT_EQ(game.hash(), traveller.hashes[75]);
}

TEST_F(QuarryHistory, ThinsOutItsKeyframesToStayInItsBudget) {
    const std::size_t budget = History(game).size_bytes() * 3 / 2;
    // Another Simulation, since chunks that are frozen already count for the first history.
    Simulation second({.scenes = {{"quarry", quarry::set_up}}});
    must(second.start());
    Traveller traveller(second, {.bytes = budget, .keyframe_ticks = 2});
    for (int round = 0; round < 60; ++round) {
        traveller.play(2, false);
        ASSERT_LE(traveller.history.size_bytes(), budget);
    }
    const std::uint64_t first = traveller.history.first_tick();
    EXPECT_GT(first, 0U);
    EXPECT_LT(first, 100U);
    for (std::uint64_t tick = first; tick <= 120; tick += 5) traveller.expect_to_reach(tick);
}

TEST_F(QuarryHistory, BeginsAnewAfterTicksThatItWasNotToldOf) {
    Traveller traveller(game, {});
    traveller.play(5, false);
    must(game.tick());
    traveller.play(2, false);
    EXPECT_EQ(traveller.history.first_tick(), 7U);
}

}  // namespace
}  // namespace loam
