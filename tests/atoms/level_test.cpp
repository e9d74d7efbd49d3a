// A world that is saved as a level can still be played and won.

#include "atoms.hpp"
#include "game/creatures.hpp"
#include "game/level_file.hpp"
#include "game/state.hpp"
#include "sandbox/controls.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/app/app.hpp>
#include <loam/media/png.hpp>
#include <loam/rubble/piece.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>

#include <set>
#include <tuple>

namespace atoms {
namespace {

using namespace loam;
using test::must;

/// The game as its flags start it, except that a generated world is small.
class Session {
public:
    explicit Session(test::Words flags) : app(game(flags.empty()), with_usual(flags)) {}

    void tick(int count = 1) {
        for (; count > 0; --count) must(app.simulation().tick({}));
    }
    void send(const auto& command) {
        InputFrame frame;
        frame.send(command);
        must(app.simulation().tick(frame));
        tick(2);
    }
    World& world() { return app.simulation().world(); }

    /// The exit as kind -2, a heart as -1, each item by its number, and the rest from 20 on.
    std::multiset<std::tuple<int, int, int>> things() {
        std::multiset<std::tuple<int, int, int>> found;
        const auto add = [&](const Transform& place, int kind) {
            found.emplace(cell_at(place.position).x, cell_at(place.position).y, kind);
        };
        for (const Transform& place : world().query<const Transform, With<Exit>>()) add(place, -2);
        for (const auto [pickup, place] : world().query<const Pickup, const Transform>())
            add(place, pickup.item ? static_cast<int>(*pickup.item) : -1);
        for (const Transform& place : world().query<const Transform, With<ParkedCart>>())
            add(place, 20);
        for (const auto [creature, place] : world().query<const Creature, const Transform>())
            add(place, 30 + static_cast<int>(creature.species));
        for (const auto [sign, place] : world().query<const Sign, const Transform>())
            add(place, 40 + static_cast<int>(sign.tip));
        return found;
    }
    std::vector<IVec2> players() {
        std::vector<IVec2> cells;
        for (const Transform& place : world().query<const Transform, With<Player>>())
            cells.push_back(cell_at(place.position));
        return cells;
    }

private:
    static test::Words with_usual(test::Words flags) {
        flags.insert(flags.end(), {"--headless", "--seed", "3", "--ticks", "99999"});
        if (flags[0] == "--level") flags.emplace_back("--bot");
        return flags;
    }

    Game game(bool is_generated) {
        Game game = describe_game(command_line_);
        game.assets_folder = ATOMS_ASSETS;
        if (is_generated)
            game.prepare = [](Launch& launch) -> Result<> {
                launch.start_with(scene_name, Start{.size = {1024, 1300}});
                return {};
            };
        return game;
    }

    CommandLine command_line_;

public:
    App app;
};

class AtomsLevels : public testing::Test {
protected:
    AtomsLevels() { original.tick(30); }

    void save() { must(save_level(path, original.app.simulation())); }
    Result<LoadedLevel> load() {
        return load_level(path, {original.world().resource<Sand>().materials()});
    }
    void kill_player() {
        for (SandWalker& walker : original.world().query<SandWalker>()) walker.health = 0;
        original.tick(3);
    }

    test::TemporaryFolder folder;
    std::string path = folder / "world.png";
    Session original{{}};
};

TEST_F(AtomsLevels, ASavedWorldKeepsItsThingsAndTheBotEscapesFromIt) {
    save();
    Session again({"--level", path});
    ASSERT_GT(original.things().size(), 5U);
    EXPECT_EQ(again.things(), original.things());
    EXPECT_EQ(again.players(), original.players());

    const auto outcome = [&] { return again.world().resource<atoms::Run>().outcome; };
    for (int tick = 0; tick < 12000 && outcome() == Outcome::playing; ++tick) again.app.frame();
    EXPECT_EQ(outcome(), Outcome::escaped);
}

TEST_F(AtomsLevels, TheCommandLineSavesAllThatItLoaded) {
    save();
    ASSERT_EQ(Session({"--level", path, "--save-level", folder / "copy.png"}).app.close(), 0);
    EXPECT_TRUE(must(read_bytes(folder / "copy.png")) == must(read_bytes(path)));
}

TEST_F(AtomsLevels, TheSandboxOpensThemAfterAPaintProgramHasDroppedAllButThePixels) {
    save();
    must(write_png(path, must(read_png(path))));
    auto things = original.things();
    // The signs are in the notes, which have gone.
    std::erase_if(things, [](const auto& thing) { return std::get<2>(thing) >= 40; });
    const LoadedLevel level = must(load());
    original.send(sandbox::OpenLevel{level.sand});
    EXPECT_TRUE(original.things().empty());
    original.send(sandbox::OpenLevel{level.sand, level.layout});
    EXPECT_EQ(original.things(), things);
    EXPECT_EQ(original.players().size(), 1U);
}

TEST_F(AtomsLevels, AWorldSavedAfterADeathStartsWhereItDid) {
    kill_player();
    ASSERT_TRUE(original.players().empty());
    save();
    EXPECT_THAT(Session({"--level", path}).players(),
                testing::ElementsAre(*route_start(original.world().resource<Route>())));
}

TEST_F(AtomsLevels, ANewPlayerFindsTheThingsStillThere) {
    const auto things = original.things();
    kill_player();
    paint_circle(original.world().resource<Sand>(), {500, 10},
                 {.material = materials::player, .radius = player_radius});
    original.send(WorldReplaced{.only_player = true});
    EXPECT_EQ(original.things(), things);
    EXPECT_EQ(original.players().size(), 1U);
}

TEST_F(AtomsLevels, TheToolsThatWereFoundAreFoundAgainAtOnce) {
    for (Player& player : original.world().query<Player>())
        player.stock(Item::propeller) = player.stock(Item::frost) = 1;
    save();
    Session again({"--level", path});
    again.tick(3);
    ASSERT_EQ(again.players().size(), 1U);
    for (const Player& player : again.world().query<const Player>())
        EXPECT_THAT(player.tools, testing::ElementsAre(0, 1, 1));
}

TEST_F(AtomsLevels, APieceIsSavedWhereItLiesWithEachCellOnce) {
    const Sand& sand = original.world().resource<Sand>();
    const std::size_t iron = sand.count(materials::iron);
    original.world().spawn(Transform{{260, 20}, 0.5F}, Piece::box({20, 10}, materials::iron));
    original.tick(30);
    save();
    const Sand saved = must(load()).sand;
    EXPECT_EQ(saved.count(materials::iron), iron + 200);
    EXPECT_EQ(saved.count(materials::iron, {{240, 40}, {40, 40}}), 200U);
}

TEST_F(AtomsLevels, TheNotesOfTheFirstReleaseStillGiveTheRoute) {
    must(save_marked_sand_level(path, Sand({.size = {8, 8}}),
                                {{{{3, 4}, 2}}, R"({"version": 1, "route": [[-2, 1], [0, 1]]})"}));
    EXPECT_THAT(must(load()).layout.route, testing::ElementsAre(IVec2(1, 5), IVec2(3, 5)));
}

TEST_F(AtomsLevels, AMarkThatMakesNoSenseIsNamed) {
    const Sand sand({.size = {8, 8}});
    must(save_marked_sand_level(path, sand, {{{{1, 2}, 15}}}));
    EXPECT_THAT(test::error_of(load()), testing::HasSubstr("(1, 2) is a mark of kind 15"));
    must(save_marked_sand_level(path, sand, {{{{1, 2}, 2}, {{3, 4}, 2}}}));
    EXPECT_THAT(test::error_of(load()), testing::HasSubstr("(1, 2) and (3, 4) both mark the exit"));
}

}  // namespace
}  // namespace atoms
