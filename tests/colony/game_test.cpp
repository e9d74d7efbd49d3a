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

Words small_island(Words flags, const Founding& size = {128, 400}) {
    flags.insert(flags.end(), {"--land", std::to_string(size.side), "--settlers",
                               std::to_string(size.settlers)});
    return flags;
}

/// The game, without a window unless the flags leave out --headless.
struct Island {
    explicit Island(const Words& flags = {"--headless", "--play"})
        : app(offscreen(), small_island(flags)) {}
    explicit Island(const Founding& size)
        : app(offscreen(), small_island({"--headless", "--play"}, size)) {}

    Game offscreen() {
        Game game = describe_game(context);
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

    void order(const auto& command) {
        InputFrame frame;
        frame.send(command);
        must(app.simulation().tick(frame));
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

    void tap(PadButton button) {
        for (const bool down : {true, false}) send(PadButtonChanged{0, button, down});
    }

    RunContext context;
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

TEST(Colony, FewStandInsideAnotherInAVillageOfFullSize) {
    Island island(Founding{128, 2000});
    island.wait(900);
    std::vector<Vec2> outdoors;
    for (const auto [transform, settler] : island.settlers())
        if (settler.doing != Doing::resting) outdoors.push_back(transform.position);
    const auto squeezed = std::ranges::count_if(outdoors, [&](Vec2 one) {
        constexpr float half_a_body = 4;
        const auto is_close = [&](Vec2 other) { return distance(one, other) < half_a_body; };
        return std::ranges::count_if(outdoors, is_close) > 1;
    });
    const auto percent = static_cast<int>(squeezed * 100 / std::ssize(outdoors));
    RecordProperty("percent", percent);
    EXPECT_LT(percent, 15);
}

TEST(Colony, WatchingTheWoodcuttersChangesNothingForThem) {
    const auto places_after = [](int zoom_levels) {
        Island island;
        for (Plot& plot : island.world().resource<Land>().plots.cells())
            if (plot.cover == Cover::trinket && !plot.is_wet())
                plot = {plot.ground, Cover::tree, 0, loads_in_tree};
        island.order(Zoom{zoom_levels});
        island.wait(600);
        std::vector<Vec2> places;
        for (const auto [transform, settler] : island.settlers())
            places.push_back(transform.position);
        return places;
    };
    EXPECT_TRUE(places_after(-2) == places_after(-9));
}

TEST(Colony, NewcomersJoinTheVillageThatIsNearestToTheView) {
    Island island(Founding{256, 0});
    const Villages& villages = island.world().resource<Villages>();
    const Vec2 last = villages.all.back().middle();
    const Vec2 aside = normalized(last - villages.all.front().middle());
    const Vec2 beyond = last + Vec2{-aside.y, aside.x} * (95 * cell_side);
    island.order(LookAt{beyond});
    ASSERT_FALSE(villages.owner_of(cell_of(island.camera().position)));
    island.order(Welcome{3});
    EXPECT_EQ(villages.all.back().people, 3);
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
        return island.context.routes.of(0, Errand::hearth)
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

TEST(Colony, WhoeverIsBuiltOverClimbsDownWithinSeconds) {
    Island island;
    island.stock().wood = 10'000;
    const IVec2 start = island.village().hearth + IVec2{0, 2};
    island.level({start - IVec2{2, 0}, {7, 20}});
    for (int x = 0; x < 3; ++x)
        island.drag(Tool::wall, {start + IVec2{x, 0}, start + IVec2{x, 17}});
    Random random(1);
    for (auto [transform, settler] : island.world().query<Transform, Settler>()) {
        if (settler.number >= 30) continue;
        transform.position = random.point_in({Vec2(start) * cell_side, Vec2{3, 18} * cell_side});
        settler.doing = Doing::walking;
    }
    island.wait(2 * ticks_per_second);
    for (const auto [transform, settler] : island.settlers()) {
        if (settler.doing == Doing::resting) continue;
        EXPECT_GT(island.land().at(cell_of(transform.position)).toil(), 0) << settler.number;
    }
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
    const std::uint64_t at_first = island.context.routes.fields_computed();
    island.wait(8);
    const std::uint64_t hash = game.hash();
    const std::uint64_t computed = island.context.routes.fields_computed();
    ASSERT_GT(computed, at_first);

    must(game.restore(before));
    island.wait(8);
    EXPECT_EQ(game.hash(), hash);
    EXPECT_EQ(island.context.routes.fields_computed(), computed);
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

TEST(Colony, BehindTheTitleNoKeyTakesAToolHurriesOrPauses) {
    Island island(Words{"--headless"});
    InputFrame frame;
    for (const Button& button : {actions::next_tool, actions::hurry, actions::menu})
        frame.hold(button);
    must(island.app.simulation().tick(frame));
    EXPECT_EQ(island.world().resource<Hand>().tool, Tool::hand);
    EXPECT_EQ(island.world().resource<Time>().scale, 1);
    EXPECT_EQ(island.world().resource<Session>().menu, Menu::title);
}

TEST(Colony, TheMinimapLetsGoOfAButtonThatWasReleasedUnderTheMenu) {
    Island island(Words{"--seed", "1", "--play"});
    island.send(PointerMoved{});
    const Vec2 on_map = island.widget("minimap").area().center();
    island.send(MouseButtonChanged{MouseButton::left, true, on_map});
    island.order(SetMenu{Menu::pause});
    island.send(MouseButtonChanged{MouseButton::left, false, on_map});
    island.order(SetMenu{});
    const Vec2 before = island.camera().position;
    island.send(PointerMoved{.position = on_map - 20.0F});
    EXPECT_EQ(island.camera().position, before);
}

TEST(Colony, AGamepadStartsBuildsInTheMiddleAndPauses) {
    Island island(Words{"--seed", "1"});
    island.send(PadPlugged{0, true});
    island.tap(PadButton::south);
    ASSERT_EQ(island.world().resource<Session>().menu, Menu::none);

    const IVec2 cell = island.village().hearth + IVec2{9, 0};
    island.level({cell - 1, {3, 3}});
    island.order(LookAt{middle_of(cell)});
    island.tap(PadButton::right_shoulder);
    island.tap(PadButton::south);
    EXPECT_EQ(island.land().at(cell).cover, Cover::road);
    island.tap(PadButton::dpad_right);
    EXPECT_GT(island.camera().position.x, middle_of(cell).x);

    for (const bool pauses : {true, false}) {
        island.tap(PadButton::start);
        EXPECT_EQ(island.world().resource<Time>().paused, pauses);
    }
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
    EXPECT_THAT(run("welcome -5").errors, testing::HasSubstr("at least 1"));
    EXPECT_EQ(test::run_program({COLONY_PROGRAM, "--headless", "--land", "200"}).exit_code, 2);
}

}  // namespace
}  // namespace colony
