// What a History says that it takes, and its budget, against the real heap.

#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/replay.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <deque>
#include <list>
#include <map>
#include <set>

namespace hoard {

using namespace loam;
using test::must;

struct Coin {
    int worth = 0;
};
template <class Contents>
struct Chest {
    Contents contents{};
};
struct Parcel {
    std::vector<int> contents;
};

void toggle_a_tag(World& world, Random& random) {
    const Entity entity = world.entity_at(random.integer(0, 999));
    const std::string tag = format_text("t{}", random.integer(0, 15));
    world.has_tag(entity, tag) ? world.untag(entity, tag) : world.tag(entity, tag);
}

void tags(Scene& scene) {
    for (int i = 0; i < 1000; ++i) scene.spawn(Coin{i});
    scene.world().watch<Coin>();
    scene.add_system<toggle_a_tag>();
}

/// Many small containers, whose overhead is most of their size.
template <class Contents, int Length>
void chests(Scene& scene) {
    Chest<Contents> chest;
    for (int i = 0; i < Length; ++i)
        if constexpr (requires { typename Contents::mapped_type; }) {
            chest.contents[i] = "a text that is too long to lie inside its string";
        } else {
            chest.contents.insert(chest.contents.end(), i);
        }
    for (int i = 0; i < 200; ++i) scene.spawn(chest);
}

/// A keyframe that is used again keeps the room of the longest list that it has had.
void shrinking(Scene& scene) {
    scene.insert_resource(Parcel{});
    scene.add_system("swing", [](Parcel& parcel, Random& random) {
        parcel.contents.resize(random.chance(0.2F) ? 30'000 : 1);
    });
}

void cells(Scene& scene) {
    scene.use(SandWorld{.size = {256, 128}});
    scene.insert_resource(Chest<TileGrid>{TileGrid({600, 300})});
    scene.add_system("scatter", [](Sand& sand, Chest<TileGrid>& tiles, Random& random) {
        for (int i = 0; i < 4; ++i) {
            const IVec2 cell{random.integer(0, 255), random.integer(0, 127)};
            sand.paint(cell, materials::iron);
            tiles.contents.set(cell * 2, {3});
        }
    });
}

/// Each scene begins with a large resource, which its snapshots share.
void restarts(Scene& scene) {
    scene.persistent_resource(Parcel{std::vector<int>(20'000)});
    scene.add_system("restart", [](const Time& time, Scenes& scenes) {
        if (time.step == 6) scenes.restart();
    });
}

struct Case {
    const char* name;
    void (*set_up)(Scene&);
    std::size_t ints_in_each_frame = 0;
    bool switches_bot = false;
};

void PrintTo(const Case& scene, std::ostream* out) {
    *out << scene.name;
}

class HistoryHeap : public testing::TestWithParam<Case> {
protected:
    static constexpr std::size_t budget = 1'500'000;

    /// Plays, with or without a seek at the end, and compares what deleting the history frees.
    static void check(int ticks, std::uint64_t back) {
        auto game = std::make_unique<Simulation>(
            SimulationOptions{.scenes = {{"hoard", GetParam().set_up}}});
        must(game->start());
        std::optional<History> history;
        history.emplace(*game, HistoryOptions{.bytes = budget, .keyframe_ticks = 10});
        InputFrame frame;
        if (GetParam().ints_in_each_frame > 0)
            frame.send(Parcel{std::vector<int>(GetParam().ints_in_each_frame)});
        for (int tick = 0; tick < ticks; ++tick) {
            frame.pointer.x += 1;
            must(game->tick(frame));
            history->add(frame, GetParam().switches_bot && tick % 2 == 0);
            ASSERT_LE(history->size_bytes(), budget) << tick;
        }
        const std::uint64_t first = history->first_tick();
        for (; back > 0; --back) {
            must(history->seek(game->ticks() - 1));
            ASSERT_LE(history->size_bytes(), budget);
        }
        EXPECT_EQ(history->first_tick(), first);

        // First, since it shares chunks with the keyframes.
        game.reset();
        const std::size_t reported = history->size_bytes();
        const std::size_t before = test::heap_in_use();
        history.reset();
        const std::size_t real = before - test::heap_in_use();
        EXPECT_LE(real, reported + reported / 50);
        // The allocator's headers are in what it reports, and are not measured here.
        EXPECT_GE(real, reported / 3 * 2);
    }
};

TEST_P(HistoryHeap, IsWhatItReportsAndStaysInItsBudget) {
    check(55, 0);
    check(1000, 25);
}

INSTANTIATE_TEST_SUITE_P(States, HistoryHeap,
                         testing::Values(Case{"tags", tags},
                                         Case{"vectors", chests<std::vector<int>, 9>},
                                         Case{"deques", chests<std::deque<int>, 2>},
                                         Case{"lists", chests<std::list<int>, 5>},
                                         Case{"sets", chests<std::set<int>, 5>},
                                         Case{"maps", chests<std::map<int, std::string>, 3>},
                                         Case{"shrinking", shrinking}, Case{"cells", cells},
                                         Case{"restarts", restarts},
                                         Case{"commands", [](Scene&) {}, 40'000},
                                         Case{"bot_on_and_off", [](Scene&) {}, 500, true}),
                         [](const auto& info) { return info.param.name; });

TEST(HistoryBudget, FiveMinutesOfTogglingTagsKeepTheWholeMinuteInLittleMemory) {
    Simulation game({.scenes = {{"tags", tags}}});
    must(game.start());
    const std::size_t before = test::heap_in_use();
    History history(game);
    for (int tick = 0; tick < 5 * 60 * ticks_per_second; ++tick) {
        must(game.tick());
        history.add({});
    }
    EXPECT_LT(test::heap_in_use() - before, 32'000'000U);
    EXPECT_EQ(history.last_tick() - history.first_tick(), 60U * ticks_per_second);
}

TEST(InputLogRoom, IsUsedUpByLargeCommands) {
    Replay replay;
    replay.inputs().reserve(1000);
    InputFrame frame;
    frame.send(Parcel{std::vector<int>(100'000)});
    while (!replay.inputs().is_full_for(frame)) replay.record(frame);
    EXPECT_EQ(replay.ticks(), 3U);
    replay.truncate(0);
    EXPECT_FALSE(replay.inputs().is_full_for(frame));
}

}  // namespace hoard
