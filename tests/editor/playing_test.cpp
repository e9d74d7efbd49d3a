// What the editor learns from a game, and how it starts one at a room.

#include "fixtures.hpp"
#include "model/playtest.hpp"
#include "support/programs.hpp"

#include <loam/core/folder.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

struct Playing : testing::Test {
    void change(std::string_view file, std::string_view from, std::string_view to) {
        must(workspace.documents().edit("Type", caves / file, [&](TextFile& text) -> Result<> {
            text.assign(replace_all(text.text(), from, to));
            return {};
        }));
        workspace.documents().finish_step();
        workspace.refresh();
    }
    void add_room(std::string_view keys) {
        caves.write("rooms/den.room",
                    format_text("name Den\n{}\ngrid\n##+##\n#...#\n+.m.+\n#...#\n##+##\n", keys));
        workspace.follow_disk();
        workspace.refresh();
    }
    const Room& den() const { return *workspace.room_of(caves / "rooms/den.room"); }

    /// A stand-in for a game, in the folder of `stand_in`'s editor.
    void install(std::string_view name, std::string_view script) const {
        const std::string path =
            caves.around.write(format_text("bin/{}", name), format_text("#!/bin/sh\n{}\n", script));
        ASSERT_EQ(test::run_program({"chmod", "+x", path}).exit_code, 0);
    }
    /// Does what the editor does in each frame, until nothing is left to wait for.
    std::vector<std::string> findings_with(Playtest& playtest) {
        do {
            must(playtest.poll(workspace));
            workspace.refresh();
            must(playtest.check(workspace));
            sleep_seconds(0.002);
        } while (playtest.running() || playtest.checking() || !workspace.is_fresh());
        std::vector<std::string> lines;
        for (const Finding& finding : workspace.findings())
            lines.push_back(workspace.shortened(finding.text()));
        return lines;
    }

    Caves caves;
    Workspace workspace{caves.path};
    Playtest stand_in{{"", caves.around / "bin", caves.around / "scratch"}};
};

struct RealPlayer : Playing {
    void SetUp() override {
        if (!file_exists(player)) GTEST_SKIP() << "needs LOAM_BUILD_GAMES";
    }

    std::string player = parent_of(LOAM_EDITOR) + "/loam-play";
    Playtest real{{"", parent_of(LOAM_EDITOR), caves.around / "scratch"}};
};

TEST_F(RealPlayer, ItGetsThroughANewProjectWithoutAWarning) {
    EXPECT_EQ(real.program(workspace.project()), player);
    EXPECT_THAT(findings_with(real), testing::IsEmpty());
    EXPECT_TRUE(real.has_heard_game());
    const test::Outcome played =
        test::run_program({player, "--project", caves.path, "--headless", "--descend=2"});
    EXPECT_EQ(std::pair(played.exit_code, played.errors), std::pair(0, std::string()));
}

TEST_F(RealPlayer, ItsWarningsComeAndGoWithUnsavedEdits) {
    change("catalog/entities.txt", "behaviour  chaser", "behaviour  chasr");
    EXPECT_THAT(findings_with(real),
                testing::ElementsAre(testing::AllOf(testing::StartsWith("catalog/entities.txt:9: "),
                                                    HasSubstr("'chasr'"), HasSubstr("chaser"))));
    EXPECT_EQ(workspace.place_of(workspace.findings().at(0)).kind, Place::Kind::entry);
    change("catalog/entities.txt", "sprite     gem", "sprite     jem");
    change("catalog/entities.txt", "chasr", "leaper");
    EXPECT_THAT(findings_with(real), testing::ElementsAre(HasSubstr("the unknown sprite 'jem'")));
}

TEST_F(Playing, AnotherGameIsNeverStartedUnaskedAndItsWarningsFollowTheirLines) {
    install("loam-play", R"(touch "$0.ran")");
    install("theirs", R"(touch "$0.ran"
        echo "warning: $2/catalog/entities.txt:10: too frail
        warning: the game is silent" >&2)");
    change("project.txt", "xp  ", "game theirs\nxp  ");
    EXPECT_THAT(findings_with(stand_in), testing::IsEmpty());
    EXPECT_FALSE(stand_in.has_heard_game());
    EXPECT_THAT(list_files(caves.around / "bin"), testing::ElementsAre("loam-play", "theirs"));

    must(stand_in.start(workspace, {}));
    EXPECT_THAT(findings_with(stand_in),
                testing::ElementsAre("catalog/entities.txt:10: too frail"));
    change("catalog/entities.txt", "id         slime", "\nid         slime");
    EXPECT_THAT(findings_with(stand_in),
                testing::ElementsAre("catalog/entities.txt:11: too frail"));
    change("catalog/entities.txt", "health     20", "health     40");
    EXPECT_THAT(findings_with(stand_in), testing::IsEmpty());
}

TEST_F(Playing, ThePlayerIsSentToARareRoomsDoorOnAFloorWhereItHasMonsters) {
    install("loam-play", R"(printf '%s|' "$@" >"$0.log")");
    add_room("weight 0.01\ndepths 4 6");
    const FloorChoice chosen = must(stand_in.start_at(workspace, den(), {1, 50}));
    while (stand_in.running()) must(stand_in.poll(workspace));
    EXPECT_EQ(
        bytes_at(caves.around / "bin/loam-play.log"),
        format_text("--project|{}|--depth|4|--seed|{}|--at-room=Den|", caves.path, chosen.seed));
    const Floor& floor = *workspace.floor(chosen.depth, chosen.seed);
    const auto room = std::ranges::find(floor.rooms, "Den", &PlacedRoom::name);
    ASSERT_NE(room, floor.rooms.end());
    EXPECT_TRUE(std::ranges::any_of(
        floor.monsters, [&](const Spawn& monster) { return room->area.contains(monster.cell); }));
}

TEST_F(Playing, AnotherGameGetsItsUsualFlagsAndAFloorThatStartsInTheRoom) {
    install("theirs", R"(printf '%s|' "$@" >"$0.log")");
    add_room("weight 0.2");
    Playtest other({"theirs", caves.around / "bin", {}});
    const FloorChoice chosen = must(other.start_at(workspace, den(), {3, 1}));
    while (other.running()) must(other.poll(workspace));
    EXPECT_EQ(bytes_at(caves.around / "bin/theirs.log"),
              format_text("--project|{}|--depth|3|--seed|{}|", caves.path, chosen.seed));
    EXPECT_EQ(workspace.floor(chosen.depth, chosen.seed)->rooms.front().name, "Den");
}

TEST_F(Playing, ARoomThatNoFloorCanHaveSaysWhy) {
    add_room("theme 9");
    EXPECT_THAT(error_of(stand_in.start_at(workspace, den(), {})), HasSubstr("the theme"));
    change("rooms/den.room", "theme 9", "");
    change("rooms/den.room", "+", "#");
    EXPECT_THAT(error_of(stand_in.start_at(workspace, den(), {})), HasSubstr("no door"));
}

TEST_F(Playing, TheCountsFollowTheProject) {
    RoomCensus census;
    const auto count_of_den = [&] {
        do census.follow(workspace.project());
        while (census.busy());
        EXPECT_EQ(census.counts().floors, 100);
        return census.counts().of(den());
    };
    // Of the depths 1 to 10, it suits three, and is on each of their floors.
    change("project.txt", "xp  ", "lastdepth 10\nxp  ");
    add_room("depths 3 5\nweight 1000");
    EXPECT_EQ(count_of_den(), 30);
    change("rooms/den.room", "weight 1000", "weight 0.02");
    census.follow(workspace.project());
    change("rooms/den.room", "depths 3 5", "");
    EXPECT_THAT(count_of_den(), testing::AllOf(testing::Gt(0), testing::Lt(100)));
    EXPECT_EQ(census.counts().by_name, count_rooms(workspace.project()).by_name);
}

}  // namespace
}  // namespace loam::editor
