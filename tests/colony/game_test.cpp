// Colony on a small island, through a player's input.

#include "colony.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"
#include "view/names.hpp"

#include <loam/ui/ui.hpp>

namespace colony {
namespace {

using namespace loam;
using test::must;
using test::Words;

Words small_island(Words flags) {
    flags.insert(flags.end(), {"--land", "128", "--settlers", "400"});
    return flags;
}

/// The game, without a window unless the flags leave out --headless.
struct Island {
    explicit Island(const Words& flags = {"--headless", "--play"})
        : app(offscreen(), small_island(flags)) {}

    Game offscreen() {
        Game game = describe_game(backstage);
        game.assets_folder = COLONY_ASSETS;
        game.window = {.size = {640, 360}, .offscreen = true};
        return game;
    }

    [[nodiscard]] World& world() { return app.simulation().world(); }
    [[nodiscard]] const Land& land() { return world().resource<Land>(); }
    [[nodiscard]] Stock& stock() { return world().resource<Stock>(); }
    [[nodiscard]] const Village& village() { return world().resource<Villages>().all.front(); }
    [[nodiscard]] auto settlers() { return world().query<const Transform, const Settler>(); }
    [[nodiscard]] Camera camera() { return *world().query<const Camera>().begin(); }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) must(app.simulation().tick());
    }

    /// With the left button down, a tick at each cell.
    void drag(Tool tool, std::initializer_list<IVec2> cells) {
        InputFrame frame;
        frame.send(ChooseTool{tool});
        frame.hold(actions::use);
        for (const IVec2 cell : cells) {
            frame.pointer = middle_of(cell) + 1.0F;
            must(app.simulation().tick(frame));
        }
        wait(1);
    }

    /// Makes room for a test's own buildings.
    void level(IRect area) {
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x)
                world().resource<Land>().plots[{x, y}] = {Ground::grass};
    }

    [[nodiscard]] Widget widget(std::string_view name) {
        return app.simulation().services().find<Ui>()->find(name);
    }

    void send(const DeviceEvent& event) {
        app.handle(event);
        app.frame(1.0001 / ticks_per_second);
    }
    void click(Vec2 point) {
        for (const bool down : {true, false})
            send(MouseButtonChanged{MouseButton::left, down, point});
    }

    Backstage backstage;
    App app;
};

TEST(Colony, SettlersFillTheStoresAndMultiplyUntilTheBedsAreTaken) {
    Island island;
    const Stock before = island.stock();
    const int beds = island.world().resource<Villages>().all.front().beds = 403;
    island.wait(2400);
    EXPECT_GT(island.stock().food, before.food);
    EXPECT_GT(island.stock().wood, before.wood + 50);
    EXPECT_EQ(island.village().people, beds);
    EXPECT_EQ(island.settlers().count(), 403U);
    for (const auto [transform, settler] : island.settlers())
        EXPECT_GT(island.land().at(cell_of(transform.position)).toil(), 0) << settler.number;
}

TEST(Colony, PlantsRunOutAndGrowAgain) {
    Island island;
    const auto count = [&](Cover cover) {
        return std::ranges::count(island.land().plots.cells(), cover, &Plot::cover);
    };
    for (Plot& plot : island.world().resource<Land>().plots.cells())
        if (plot.cover == Cover::bush) plot.stock = 1;
    island.wait(600);
    const auto bare = count(Cover::bare_bush);
    ASSERT_GT(bare, 20);

    island.app.simulation().schedule().find("work").disable();
    island.wait(1500);
    EXPECT_LT(count(Cover::bare_bush), bare);
}

TEST(Colony, AWallCostsWoodHasNoGapAndIsWalkedAround) {
    Island island;
    const IVec2 hearth = island.village().hearth;
    island.level({hearth + IVec2{6, -9}, {10, 19}});
    island.app.simulation().schedule().find("work").disable();
    const auto toil_from = [&](IVec2 offset) {
        island.wait(ticks_per_second);
        return island.backstage.routes.of(0, Errand::hearth)
            .distance(hearth + offset - island.village().corner);
    };
    const float open = toil_from({13, 0});
    const int wood = island.stock().wood;

    island.drag(Tool::wall, {hearth + IVec2{9, -7}, hearth + IVec2{11, 7}});
    EXPECT_EQ(wood - island.stock().wood, (14 + 2 + 1) * price_of(Tool::wall));
    EXPECT_GT(toil_from({13, 0}), open + 20);

    island.drag(Tool::spade, {hearth + IVec2{9, -7}, hearth + IVec2{11, 7}});
    EXPECT_EQ(wood - island.stock().wood, 17 * price_of(Tool::wall) / 2);
    EXPECT_EQ(toil_from({13, 0}), open);
    island.drag(Tool::road, {hearth + IVec2{13, 0}, hearth + IVec2{6, 0}});
    EXPECT_LT(toil_from({13, 0}), open);
}

TEST(Colony, NobodyLeavesARingOfWall) {
    Island island;
    island.stock().wood = 10'000;
    const IVec2 hearth = island.village().hearth;
    island.level({hearth - 13, {27, 27}});
    island.drag(Tool::wall, {hearth - 12, hearth + IVec2{12, -12}, hearth + 12,
                             hearth + IVec2{-12, 12}, hearth - 12});
    island.wait(120);  // For those who were built over to climb down.
    const auto inside = [&] {
        int count = 0;
        for (const auto [transform, settler] : island.settlers())
            count += IRect{hearth - 11, {23, 23}}.contains(cell_of(transform.position)) ? 1 : 0;
        return count;
    };
    const int caught = inside();
    ASSERT_GT(caught, 10);
    island.wait(600);
    EXPECT_EQ(inside(), caught);
}

TEST(Colony, AHutNeedsWoodAndBringsBedsAndALightThatGoWithIt) {
    Island island;
    const IVec2 cell = island.village().hearth + IVec2{40, 0};
    island.level({cell - 2, {6, 6}});
    const auto tally = [&] {
        return std::pair(island.village().beds, island.world().query<const Fixture>().count());
    };
    const auto before = tally();
    island.stock().wood = 0;
    island.drag(Tool::hut, {cell});
    EXPECT_EQ(tally(), before);

    island.stock().wood = price_of(Tool::hut);
    island.drag(Tool::hut, {cell});
    EXPECT_EQ(tally(), std::pair(before.first + beds_in_hut, before.second + 2));
    island.drag(Tool::spade, {cell + 1});
    EXPECT_EQ(tally(), before);
    EXPECT_EQ(island.land().at(cell).cover, Cover::none);
}

TEST(Colony, GoingBackEightTicksComputesNoFieldAndEndsTheSame) {
    Island island;
    Simulation& game = island.app.simulation();
    island.wait(errands);  // Until every survey has had its turn.
    island.level({island.village().hearth + 6, {4, 4}});
    island.drag(Tool::wall, {island.village().hearth + 7});
    island.wait(ticks_per_second - 1 - static_cast<int>(game.ticks()));
    Snapshot before;
    game.snapshot(before);
    const std::uint64_t at_first = island.backstage.routes.fields_computed();
    island.wait(8);
    const std::uint64_t hash = game.hash();
    const std::uint64_t computed = island.backstage.routes.fields_computed();
    ASSERT_GT(computed, at_first);

    must(game.restore(before));
    island.wait(8);
    EXPECT_EQ(game.hash(), hash);
    EXPECT_EQ(island.backstage.routes.fields_computed(), computed);
}

TEST(Colony, ThePointerPlaysPicksASettlerAndMovesTheViewByTheMinimap) {
    Island island(Words{"--seed", "1"});
    island.app.frame(0);
    island.click(island.widget("play").area().center());
    island.send(PointerMoved{});
    ASSERT_TRUE(island.widget("hud").visible());

    const Rect map = island.widget("minimap").area();
    island.click(map.position + map.size * Vec2{0.7F, 0.4F});
    EXPECT_LT(distance(island.camera().position, island.land().extent() * Vec2{0.7F, 0.4F}), 1);

    Vec2 outdoors{};
    for (const auto [transform, settler] : island.settlers())
        if (settler.doing == Doing::walking) outdoors = transform.position;
    island.app.next_input().send(LookAt{outdoors});
    island.send(PointerMoved{});
    island.click({320, 180});
    const Entity picked = island.world().resource<Hand>().selected;
    ASSERT_NE(picked, Entity{});
    EXPECT_EQ(island.app.simulation().services().find<Ui>()->find<Label>("name").text(),
              std::string_view(name_of_settler(island.world().get<Settler>(picked).number)));

    island.click(island.widget("Wall").area().center());
    EXPECT_EQ(island.world().resource<Hand>().tool, Tool::wall);
    island.click(island.widget("menu").area().center());
    EXPECT_TRUE(island.world().resource<Time>().paused);
    EXPECT_TRUE(island.widget("pause"));
}

TEST(Colony, TheBotBuildsWithEveryTool) {
    Island island(Words{"--headless", "--bot"});
    island.stock().wood = 20'000;
    island.app.step(900);
    const Chronicle& chronicle = island.world().resource<Chronicle>();
    for (const Deed deed : {Deed::roads, Deed::walls, Deed::lamps, Deed::huts, Deed::stores})
        EXPECT_GT(chronicle[deed], 0) << static_cast<int>(deed);
    EXPECT_GT(chronicle.milestones, 0);
}

std::string hash_after(Words flags) {
    flags.insert(flags.begin(), {COLONY_PROGRAM, "--headless", "--hash"});
    const test::Outcome outcome = test::run_program(flags);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
    EXPECT_THAT(outcome.last_line(), testing::StartsWith("hash "));
    return outcome.last_line();
}

TEST(ColonyProgram, EndsTheSameOnAnyCoresInAReplayAndAcrossASave) {
    const test::TemporaryFolder folder;
    const auto play = [](Words flags) {
        flags.insert(flags.end(), {"--bot", "--land", "256", "--settlers", "1500"});
        return hash_after(flags);
    };
    const std::string whole =
        play({"--ticks", "600", "--threads", "1", "--record", folder / "replay"});
    EXPECT_EQ(play({"--ticks", "600", "--threads", "2"}), whole);
    EXPECT_EQ(play({"--ticks", "600", "--threads", "4"}), whole);
    EXPECT_EQ(hash_after({"--replay", folder / "replay"}), whole);
    EXPECT_NE(play({"--ticks", "300", "--save", folder / "save"}), whole);
    EXPECT_EQ(hash_after({"--bot", "--load", folder / "save", "--ticks", "300"}), whole);
}

TEST(ColonyProgram, ObeysItsCommandsAndRefusesBadOnes) {
    const auto run = [](const char* line) {
        return test::run_program(small_island({COLONY_PROGRAM, "--headless", "--exec", line}));
    };
    EXPECT_THAT(
        run("welcome 25; grant -9999999; step; census").output,
        testing::AllOf(testing::HasSubstr("425 settlers"), testing::ContainsRegex(" [0-9] wood")));
    EXPECT_THAT(run("hour 24").errors, testing::HasSubstr("below 24"));
    EXPECT_EQ(test::run_program({COLONY_PROGRAM, "--headless", "--land", "200"}).exit_code, 2);
}

}  // namespace
}  // namespace colony
