// Whole projects: making, reading, editing and playing them.

#include "fixtures.hpp"
#include "model/key_edits.hpp"
#include "model/playtest.hpp"
#include "model/project_edits.hpp"
#include "model/tools.hpp"
#include "support/programs.hpp"

#include <loam/core/folder.hpp>
#include <loam/floors/check.hpp>
#include <loam/platform/system.hpp>

namespace loam::editor {
namespace {

struct OpenCaves : testing::Test {
    /// Ends the step and reads the result.
    void then(const auto& outcome) {
        must(outcome);
        documents.finish_step();
        workspace.refresh();
    }
    void dab(std::string_view room, IVec2 cell, const Ink& ink) {
        then(documents.edit("Paint", caves / room, [&](TextFile& text) {
            return paint(text, std::array{Dab{cell, ink}});
        }));
    }
    void set(std::string_view key, std::string_view value) {
        then(documents.edit("Set", project.manifest.file,
                            [&](TextFile& text) { return set_key(text, {}, key, value); }));
    }
    void look_at_disk() {
        workspace.follow_disk();
        workspace.refresh();
    }
    std::string draft(std::string_view name) const {
        return must(documents.read(caves / name)).bytes();
    }

    /// A stand-in for a game, beside the editor.
    void install_game(std::string_view script) const {
        const std::string path =
            caves.around.write("bin/a game", format_text("#!/bin/sh\n{}\n", script));
        ASSERT_EQ(test::run_program({"chmod", "+x", path}).exit_code, 0);
    }
    Result<> play(const std::string& game = "") {
        Playtest playtest({game, caves.around / "bin", caves.around / "scratch"});
        Result<> outcome = playtest.start(workspace, {3, 77});
        for (; outcome && playtest.running(); sleep_seconds(0.002))
            outcome = playtest.poll(workspace);
        return outcome;
    }

    Caves caves;
    Workspace workspace{caves.path};
    Documents& documents = workspace.documents();
    const Project& project = workspace.project();
};

TEST(NewProject, ItPassesTheCheckInEitherViewAndReplacesNothing) {
    for (const ViewKind view : {ViewKind::isometric, ViewKind::top_down}) {
        const Caves caves(view);
        EXPECT_THAT(report_on_project(caves.path, 40).table, HasSubstr("caves: 2 rooms"));
        EXPECT_EQ(must(load_project(caves.path)).manifest.projection.view, view);
        EXPECT_THAT(error_of(create_project(caves.path, view)), HasSubstr("a project already"));
    }
    const test::TemporaryFolder folder;
    folder.write("sprites/gem.png", "precious");
    EXPECT_THAT(error_of(create_project(folder.path(), ViewKind::top_down)), HasSubstr("gem.png"));
    EXPECT_THAT(list_files(folder.path()), testing::ElementsAre("sprites/gem.png"));
}

TEST_F(OpenCaves, FindingsAndTheFloorFollowUnsavedPaint) {
    EXPECT_TRUE(workspace.findings().empty());
    const Floor before = must(workspace.floor(1, 1));
    dab("rooms/pool.room", {0, 0}, {marks::floor});
    ASSERT_EQ(workspace.findings().size(), 1U);
    const Place place = workspace.place_of(workspace.findings().front());
    EXPECT_EQ(place.kind, Place::Kind::room);
    EXPECT_EQ(place.cell, IVec2(0, 0));
    EXPECT_NE(must(workspace.floor(1, 1)), before);

    documents.undo();
    workspace.refresh();
    EXPECT_TRUE(workspace.findings().empty());
    EXPECT_EQ(must(workspace.floor(1, 1)), before);
}

TEST_F(OpenCaves, MistakesOpenAndEachHasItsPlace) {
    caves.write("project.txt", "name x\nveiw iso\n");
    caves.write("catalog/entities.txt", "stray\nid a\nkind other\nid b\nkind monstr\n");
    caves.write("rooms/hall.room", std::string_view("abc\0defg", 8));
    caves.write("rooms/pool.room", "name Pool\n");
    look_at_disk();
    std::vector<std::pair<Place::Kind, std::size_t>> places;
    for (const Finding& finding : workspace.findings())
        places.emplace_back(workspace.place_of(finding).kind, workspace.place_of(finding).entry);
    using enum Place::Kind;
    EXPECT_THAT(places, testing::IsSupersetOf({std::pair<Place::Kind, std::size_t>{manifest, 0},
                                               {text, 0},
                                               {entry, 1},
                                               {room, 0},
                                               {elsewhere, 0}}));
    EXPECT_THAT(error_of(workspace.floor(1, 1)), HasSubstr("has no room"));
}

TEST_F(OpenCaves, TheArtIsMadeAgainOnlyWhenItWouldDiffer) {
    const int first = workspace.art_revision();
    dab("rooms/hall.room", {2, 1}, {marks::pit});
    set("xp", "1");
    look_at_disk();
    EXPECT_EQ(workspace.art_revision(), first);
    set("view", "iso");
    EXPECT_EQ(workspace.art_revision(), first + 1);

    caves.write("sprites/gem.png", "broken");
    look_at_disk();
    ASSERT_EQ(workspace.findings().size(), 1U);
    EXPECT_EQ(workspace.shortened(workspace.findings().front().file), "sprites/gem.png");
    EXPECT_EQ(workspace.place_of(workspace.findings().front()).entry, 1U);
}

TEST_F(OpenCaves, TheFloorOfALargeMapWaitsForTheEndOfAStep) {
    set("map", "130 130");
    const Floor before = must(workspace.floor(1, 1));
    must(documents.remove("Delete", caves / "rooms/pool.room"));
    workspace.refresh();
    EXPECT_EQ(must(workspace.floor(1, 1)), before);
    documents.finish_step();
    EXPECT_NE(must(workspace.floor(1, 1)), before);
}

TEST_F(OpenCaves, RoomsAreMadeCopiedRenamedAndDeleted) {
    const std::string hall = draft("rooms/hall.room");
    then(add_room(documents, project, "../King's Tomb"));
    then(duplicate_room(documents, project, project.rooms.front(), "pool!"));
    then(rename_room(documents, project, project.rooms.front(), "Зал"));
    then(documents.remove("Delete", caves / "rooms/pool.room"));
    EXPECT_THAT(error_of(add_room(documents, project, "pool!")), HasSubstr("already"));
    EXPECT_THAT(error_of(add_room(documents, project, " ")), HasSubstr("needs a name"));
    EXPECT_THAT(error_of(add_room(documents, project, "No #1")), HasSubstr("comment"));
    EXPECT_TRUE(workspace.findings().empty());

    must(documents.save());
    EXPECT_THAT(list_files(caves / "rooms"),
                testing::ElementsAre("kings_tomb.room", "pool_2.room", "Зал.room"));
    EXPECT_EQ(caves.read("rooms/Зал.room"), replace_all(hall, "Hall", "Зал"));
    while (documents.undo()) {
    }
    must(documents.save());
    EXPECT_THAT(list_files(caves / "rooms"), testing::ElementsAre("hall.room", "pool.room"));
}

TEST_F(OpenCaves, EntriesAreMadeCopiedAndDeletedAmongTheirComments) {
    caves.write("catalog/entities.txt",
                "# Props\r\nid    a   # first\r\nkind  prop\r\n# lit\r\nglow  2\r\n\r\n"
                "# Rest\r\nid    b   # last\r\nkind  other\r\n");
    look_at_disk();
    then(add_entry(documents, project, "c"));
    then(duplicate_entry(documents, project, 0, "aa"));
    then(add_entry_key(documents, project, 1, "Size  1 2"));
    then(delete_entry(documents, project, 0));
    EXPECT_THAT(error_of(add_entry(documents, project, "b")), HasSubstr("already"));
    EXPECT_THAT(error_of(add_entry(documents, project, "d e")), HasSubstr("one word"));
    EXPECT_THAT(error_of(add_entry_key(documents, project, 0, "id x")), HasSubstr("already"));
    EXPECT_EQ(
        draft("catalog/entities.txt"),
        "# Props\r\n\r\nid    aa  # first\r\nkind  prop\r\n# lit\r\nglow  2\r\nsize  1 2\r\n\r\n"
        "# Rest\r\nid    b   # last\r\nkind  other\r\n\r\nid    c\r\nkind  other\r\n");
}

TEST_F(OpenCaves, AMissingCatalogIsMadeByItsFirstEntry) {
    set("catalog", "other/things.txt");
    then(add_entry(documents, project, "chest"));
    must(documents.save());
    EXPECT_EQ(caves.read("other/things.txt"), "id      chest\nkind    other\n");
}

TEST_F(OpenCaves, MarksFollowARenamedEntryInTheSameStep) {
    then(rename_entry(documents, project, 2, "coffer"));
    EXPECT_THAT(draft("rooms/hall.room"), HasSubstr("mark    C coffer\n"));
    EXPECT_FALSE(documents.is_unsaved(caves / "rooms/pool.room"));
    EXPECT_TRUE(workspace.findings().empty());
    documents.undo();
    EXPECT_FALSE(documents.has_unsaved());
}

TEST_F(OpenCaves, TheGameGetsTheProjectItselfWhileAllIsSaved) {
    install_game(R"(printf '%s|' "$@" >"$0.log")");
    set("game", "a game");
    must(documents.save());
    must(play());
    EXPECT_EQ(bytes_at(caves.around / "bin/a game.log"),
              format_text("--project|{}|--depth|3|--seed|77|", caves.path));
}

TEST_F(OpenCaves, TheGameGetsThePreviewsFloorWithUnsavedChangesAndPartsFromElsewhere) {
    install_game(R"(cp -R "$2" "$0.copy")");
    caves.write("notes.txt", "the game's own");
    must(copy_file(caves / "catalog/entities.txt", caves.around / "shared.txt"));
    set("catalog", "../shared.txt");
    then(rename_entry(documents, project, 0, "ooze"));
    then(rename_room(documents, project, project.rooms.back(), "Lake"));
    dab("rooms/hall.room", {2, 1}, {marks::pit});
    must(play("a game"));

    const Project played = must(load_project(caves.around / "bin/a game.copy"));
    EXPECT_EQ(must(generate_floor(played, 3, 77)), must(workspace.floor(3, 77)));
    EXPECT_EQ(played.pictures.size(), 4U);
    EXPECT_EQ(bytes_at(played.path_of("notes.txt")), "the game's own");
    EXPECT_FALSE(file_exists(caves.around / "scratch"));
    EXPECT_TRUE(file_exists(caves / "rooms/pool.room"));
}

TEST_F(OpenCaves, AGameThatFailsIsQuotedWithTheProjectsOwnPaths) {
    EXPECT_THAT(error_of(play("no-such-game-here")),
                testing::AllOf(HasSubstr("on the PATH"), HasSubstr("--game")));
    EXPECT_EQ(error_of(play("false")), "false ended with code 1");
    install_game(R"(echo "$2/project.txt:3: no hero" >&2; exit 4)");
    set("game", "../bin/a game");
    EXPECT_EQ(error_of(play()),
              format_text("a game ended with code 4\n{}/project.txt:3: no hero", caves.path));
}

}  // namespace
}  // namespace loam::editor
