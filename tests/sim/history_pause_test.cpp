// Pauses neither use up a History nor stop a rewind.

#include "support/results.hpp"

#include <loam/sim/history.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace recess {

using namespace loam;
using test::must;

struct TogglePause {};
struct Paint {};
struct Canvas {
    TileGrid tiles{{100, 100}};
    int strokes = 0;
    std::vector<int> ballast = std::vector<int>(2000);
};

void obey(EventReader<TogglePause> toggles, EventReader<Paint> paints, Time& time, Canvas& canvas) {
    if (!toggles.empty()) time.paused = !time.paused;
    if (paints.empty()) return;
    canvas.tiles.set({canvas.strokes % 100, canvas.strokes / 100}, {1});
    ++canvas.strokes;
}

void set_up(Scene& scene) {
    scene.insert_resource(Canvas{});
    scene.add_system<obey>().unscaled();
}

struct Player {
    explicit Player(HistoryOptions options = {}) {
        must(game.start());
        history.emplace(game, options);
        hashes.push_back(game.hash());
    }

    /// The pointer never rests, so that every tick has input to keep.
    template <class... Command>
    void tick(Command... commands) {
        InputFrame frame;
        frame.pointer.x = static_cast<float>(game.ticks());
        (frame.send(commands), ...);
        hashes.resize(game.ticks() + 1);
        must(game.tick(frame));
        history->add(frame);
        hashes.push_back(game.hash());
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) tick();
    }

    /// The tick that begins it takes a step, and the one that ends it does not.
    void pause_for(int ticks) {
        tick(TogglePause{});
        wait(ticks);
        tick(TogglePause{});
    }

    void seek(std::uint64_t tick) {
        must(history->seek(tick));
        ASSERT_EQ(game.hash(), hashes.at(game.ticks()));
    }

    void rewind(std::uint64_t ticks) { seek(history->tick_before(ticks)); }
    [[nodiscard]] const Time& time() const { return game.world().resource<Time>(); }

    Simulation game{{.scenes = {{"recess", set_up}}}};
    std::optional<History> history;
    std::vector<std::uint64_t> hashes;
};

TEST(HistoryPause, UsesUpNeitherItsSecondsNorItsMemory) {
    Player player({.seconds = 5});
    player.wait(240);
    player.tick(TogglePause{});
    player.wait(2400);
    const std::size_t early = player.history->size_bytes();
    player.wait(18'000);
    EXPECT_LE(player.history->size_bytes(), early + early / 10);
    player.tick(TogglePause{});
    player.wait(9);
    EXPECT_EQ(player.history->ticks_of_play(), 250U);

    player.rewind(10);
    EXPECT_EQ(player.game.ticks(), 240U);
    player.rewind(1000);
    EXPECT_EQ(player.game.ticks(), 0U);
}

TEST(HistoryPause, GivesWayBeforePlayWhenMemoryIsShort) {
    Player ample;
    ample.wait(600);
    Player player({.bytes = ample.history->size_bytes() * 2});
    player.wait(600);
    player.pause_for(8000);
    EXPECT_EQ(player.history->first_tick(), 0U);
}

TEST(HistoryPause, ARewindFromInsideItLeavesItOrStaysIfThereIsNoPlay) {
    Player player;
    player.wait(5);
    player.tick(TogglePause{});
    player.wait(100);
    player.rewind(0);
    EXPECT_EQ(player.game.ticks(), 106U);
    player.rewind(2);
    EXPECT_EQ(player.game.ticks(), 4U);

    player.tick(TogglePause{});
    player.history->restart();
    player.wait(10);
    player.rewind(2);
    EXPECT_EQ(player.game.ticks(), 15U);
}

TEST(HistoryPause, WhatIsPaintedInItIsUndoneStrokeByStroke) {
    Player player;
    player.tick(TogglePause{});
    for (int stroke = 0; stroke < 3; ++stroke) {
        player.wait(700);
        player.tick(Paint{});
    }
    player.wait(50);
    for (const int left : {2, 1, 0}) {
        player.rewind(1);
        EXPECT_EQ(player.game.world().resource<Canvas>().strokes, left);
        EXPECT_TRUE(player.time().paused);
    }
}

TEST(HistoryPause, ASeekReachesARecentOneAndStepsOverWhatIsForgotten) {
    Player player({.seconds = 2, .keyframe_ticks = 5});
    player.wait(20);
    player.pause_for(1000);
    player.seek(950);
    EXPECT_EQ(player.game.ticks(), 950U);

    player.seek(200);
    const std::uint64_t before = player.game.ticks();
    EXPECT_LT(before, 100U);
    player.seek(before + 1);
    EXPECT_GT(player.game.ticks(), 800U);
    player.seek(player.game.ticks() - 1);
    EXPECT_EQ(player.game.ticks(), before);
}

// The step counter is the model: going back by n ticks of play takes it back by n.
TEST(HistoryPause, AnyMixOfPlayPausesAndRewindsKeepsTheLastSecondsOfPlay) {
    for (const std::size_t bytes : {std::size_t{1} << 30, std::size_t{150'000}}) {
        Player player({.seconds = 2, .bytes = bytes, .keyframe_ticks = 7});
        Random random(bytes);
        std::int64_t promised = 0;
        for (int move = 0; move < 150; ++move) {
            const std::uint64_t step = player.time().step;
            const std::uint64_t kept = player.history->ticks_of_play();
            const int length = random.integer(0, 40);
            if (random.chance(0.3F)) {
                player.rewind(length);
                ASSERT_EQ(player.time().step, step - std::min<std::uint64_t>(length, kept));
                ASSERT_FALSE(player.time().paused);
            } else {
                random.chance(0.5F) ? player.wait(length) : player.pause_for(length * 8);
            }
            promised = std::clamp<std::int64_t>(
                promised + static_cast<std::int64_t>(player.time().step - step), 0, 120);
            ASSERT_GE(player.history->ticks_of_play(), bytes > 1'000'000 ? promised : 0);
            ASSERT_LE(player.history->ticks_of_play(), 120U + 5 * 7);
        }
    }
}

}  // namespace recess
