// Saves and slots among projects that change, and scenes that the console starts.

#include "play.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/core/text.hpp>
#include <loam/tiles/tilemap.hpp>

#include <algorithm>
#include <filesystem>

namespace descent {
namespace {

/// A shipped project in a folder of the test's own, with the entries of its catalog to edit.
struct ProjectCopy : test::TemporaryFolder {
    explicit ProjectCopy(const std::string& name) : project(*this / name) {
        std::filesystem::copy(DESCENT_PROJECTS "/" + name, project,
                              std::filesystem::copy_options::recursive);
        const std::string text = must(read_text(project + "/catalog/entities.txt"));
        for (const std::string_view line : split_lines(text)) {
            if (line.starts_with("id ")) entries.emplace_back();
            if (!entries.empty()) entries.back().append(line) += '\n';
        }
    }

    [[nodiscard]] auto entry(std::string_view id) {
        return std::ranges::find_if(entries, [&](const std::string& lines) {
            return trim(split_lines(lines).front().substr(2)) == id;
        });
    }
    void write_catalog() const {
        std::string text;
        for (const std::string& lines : entries) text += lines;
        must(write_text(project + "/catalog/entities.txt", text));
    }

    std::string project;
    std::vector<std::string> entries;
};

constexpr const char* new_prop = "id anvil\nkind prop\n";

/// The ids of the squad's fighters and gear, and then of all else with its place.
std::vector<std::string> cast_of(Play& play) {
    const auto id_of = [&](Kind kind) {
        return kind ? play.line.content().blueprints.ids().at(kind.index) : "none";
    };
    std::vector<std::string> cast;
    for (const auto [kind, place] : play.world().query<const Kind, const Transform>())
        cast.push_back(format_text("{} at {} {}", id_of(kind), place.position.x, place.position.y));
    std::ranges::sort(cast);
    for (const Fighter& fighter : play.the<Expedition>().squad)
        cast.push_back(format_text("{} with {} and {}", id_of(fighter.kind), id_of(fighter.weapon),
                                   id_of(fighter.armour)));
    return cast;
}

std::vector<std::string> cast_in(const std::string& save, const std::string& project) {
    Play play({"--headless", "--load", save}, project);
    std::vector<std::string> cast = cast_of(play);
    play.app.step(120);
    EXPECT_TRUE(play.app.running());
    return cast;
}

std::string save_in(const ProjectCopy& copy, Play& play) {
    must(write_bytes(copy / "save", must(play.app.simulation().save())));
    return copy / "save";
}

TEST(Saves, KeepEveryKindThroughAnyOrderOfTheCatalog) {
    Random random(3);
    for (const std::string name : {"descent", "hollow"}) {
        ProjectCopy copy(name);
        Play play({"--headless", "--depth=6", "--bot"}, copy.project);
        play.app.step(600);
        const std::array saves{save_in(copy, play), RELEASE_FIXTURES "1/" + name + ".save"};
        const std::array casts{cast_of(play), cast_in(saves[1], copy.project)};

        copy.entries.emplace_back(new_prop);
        for (int round = 0; round < 2; ++round) {
            random.shuffle(copy.entries);
            copy.write_catalog();
            for (std::size_t index = 0; index < saves.size(); ++index)
                EXPECT_EQ(cast_in(saves[index], copy.project), casts[index]) << saves[index];
        }
    }
}

// The fixture was saved by the release on floor 3 of Descent, with a catalog of another
// fingerprint, so only the save itself tells what its kinds were.
TEST(Saves, OfVersionOneAreWorkedOutForAProjectOfTheUsersOwn) {
    const std::string save = DESCENT_FIXTURES "own_project.1.save";
    ProjectCopy copy("descent");
    const std::vector<std::string> cast = cast_in(save, copy.project);
    copy.entries.insert(copy.entries.begin(), new_prop);
    copy.entries.insert(copy.entry("skitter"),
                        "id newt\nkind monster\nbehaviour swarm\ndanger 1\n");
    std::iter_swap(copy.entry("skitter"), copy.entry("husk"));
    copy.entries.erase(copy.entry("crypt"));
    copy.write_catalog();
    EXPECT_EQ(cast_in(save, copy.project), cast);
}

TEST(Saves, LoseOnlyWhatTheCatalogHasLost) {
    const std::string save = RELEASE_FIXTURES "1/descent.save";
    ProjectCopy copy("descent");
    std::vector<std::string> expected = cast_in(save, copy.project);
    const std::size_t whole = expected.size();
    for (const std::string id : {"skitter", "scattergun", "pump_gun"}) {
        std::erase_if(expected, [&](const std::string& thing) { return thing.starts_with(id); });
        copy.entries.erase(copy.entry(id));
    }
    copy.write_catalog();
    ASSERT_LT(expected.size(), whole);

    std::string& second = expected.at(expected.size() - 2);
    ASSERT_EQ(second, "breacher with pump_gun and none");
    second = "breacher with stand-in weapon 2 and none";
    EXPECT_EQ(cast_in(save, copy.project), expected);
}

TEST(Saves, FitTheSquadThatIsOnItsWayToAFloor) {
    ProjectCopy copy("descent");
    Play play({"--headless"}, copy.project);
    play.order(SetOut{});
    const std::string save = save_in(copy, play);
    play.wait(30);

    std::ranges::reverse(copy.entries);
    copy.write_catalog();
    Play later({"--headless", "--load", save}, copy.project);
    later.wait(30);
    ASSERT_EQ(later.app.simulation().scenes().current(), floor_scene_name);
    EXPECT_EQ(cast_of(later), cast_of(play));
}

TEST(Saves, TakeOnAChangedView) {
    const ProjectCopy copy("descent");
    must(write_text(copy.project + "/project.txt", "name Flat\nview topdown\n"));
    std::filesystem::remove_all(copy.project + "/tiles");
    Play play({"--headless", "--load", RELEASE_FIXTURES "1/descent.save"}, copy.project);
    EXPECT_NE(play.the<Projection>().view, ViewKind::isometric);
    for (const Tilemap& map : play.world().query<const Tilemap>())
        EXPECT_EQ(map.projection.view, play.the<Projection>().view);
    EXPECT_EQ(play.count<Tilemap>(), 3U);
}

/// Runs `use` in a game that keeps its slots in that folder.
void with_slots(const std::string& folder, Words flags, const std::function<void(App&)>& use) {
    CommandLine line;
    Game game = describe_game(line);
    game.assets_folder = DESCENT_ASSETS;
    game.user_folder = folder;
    flags.emplace_back("--headless");
    App app(game, flags);
    ASSERT_TRUE(app.running()) << app.error()->message;
    use(app);
}

TEST(Slots, BelongToAProjectHoweverItIsNamedEvenThoseOfTheRelease) {
    const test::TemporaryFolder user;
    const SaveSlots shared(user.path() + '/');
    must(shared.write("old", must(read_bytes(RELEASE_FIXTURES "1/descent.save"))));
    must(shared.write("quick", must(read_bytes(RELEASE_FIXTURES "1/hollow.save"))));
    const auto expect_slot = [&](const Words& flags, const char* slot, std::uint64_t tick) {
        with_slots(user.path(), flags, [&](App& app) {
            must(app.load_slot(slot));
            EXPECT_EQ(app.simulation().ticks(), tick);
        });
    };

    with_slots(user.path(), {"--project=descent", "--depth=2"},
               [](App& app) { must(app.save_slot("quick")); });
    expect_slot({"--project", DESCENT_PROJECTS "/hollow/project.txt"}, "quick", 600);
    with_slots(user.path(), {"--project=hollow"}, [](App& app) {
        EXPECT_THAT(app.slots().names(), testing::ElementsAre("quick"));
        must(app.save_slot("old"));
    });
    expect_slot({}, "quick", 0);
    expect_slot({"--project", DESCENT_PROJECTS "/./descent/"}, "old", 900);
}

TEST(Console, SceneFloorSetsOutFromTheTitleAndSceneTitleLeadsBack) {
    Play play({"--headless"});
    play.app.execute("scene floor; step 60");
    ASSERT_TRUE(play.app.frame());
    EXPECT_EQ(play.count<Hero>(), 3U);
    EXPECT_GT(play.count<Monster>(), 0U);

    play.app.execute("scene title; step 5");
    ASSERT_TRUE(play.app.frame());
    EXPECT_EQ(play.app.simulation().scenes().current(), title_scene_name);
    EXPECT_EQ(play.app.close(), 0);
}

}  // namespace
}  // namespace descent
