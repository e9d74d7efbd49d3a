// Manifests, rooms and catalogs as text, and a folder of them.

#include "sample.hpp"

#include <loam/core/file.hpp>

namespace loam {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

template <class Parse>
auto clean(Parse parse, std::string_view text) {
    Findings findings;
    auto parsed = parse(text, "file", findings);
    EXPECT_TRUE(findings.empty()) << findings.front().text();
    return parsed;
}

template <class Parse>
std::string first_mistake(Parse parse, std::string_view text) {
    Findings findings;
    std::ignore = parse(text, "file", findings);
    return findings.empty() ? "(none)" : findings.front().text();
}

TEST(Manifest, GivesEachCurveItsFormula) {
    const Manifest manifest = clean(parse_manifest, R"(
name        Deep Down
danger      3.0 2.2 0.10       # base, linear, quadratic
density     0.05 1.5
loot        2 4 3
sight       0.035 0.60
xp          0.15
themes      1 4 8 13)");
    EXPECT_EQ(manifest.name, "Deep Down");

    const Difficulty seventh = manifest.at(7);
    EXPECT_NEAR(seventh.danger, 19.8, 1e-9);
    EXPECT_NEAR(seventh.density, 1.3, 1e-9);
    EXPECT_EQ(seventh.items, 3);
    EXPECT_EQ(seventh.tier, 2);
    EXPECT_NEAR(seventh.sight, 0.79, 1e-9);
    EXPECT_NEAR(seventh.experience, 1.9, 1e-9);
    EXPECT_EQ(seventh.theme, 2);

    EXPECT_EQ(manifest.at(1).danger, 3);
    EXPECT_EQ(manifest.at(8).theme, 3);
    EXPECT_EQ(manifest.at(40).density, 1.5);
    EXPECT_EQ(manifest.at(40).sight, 0.6);
    EXPECT_EQ(manifest.at(40).theme, 4);
}

TEST(Manifest, HasSizesThatFollowTheViewUnlessGiven) {
    const Manifest plain = clean(parse_manifest, "view iso");
    EXPECT_EQ(plain.map, IVec2(48, 48));
    EXPECT_EQ(plain.frame, IVec2(480, 270));
    EXPECT_EQ(plain.projection.tile, Vec2(32, 16));
    EXPECT_EQ(clean(parse_manifest, "view topdown").projection.tile, Vec2(32, 32));

    const Manifest sized =
        clean(parse_manifest, "map 64x40\nframe\u00a0320 \u00a0180\ntile 16x8 12");
    EXPECT_EQ(sized.map, IVec2(64, 40));
    EXPECT_EQ(sized.frame, IVec2(320, 180));
    EXPECT_EQ(sized.projection.tile, Vec2(16, 8));
    EXPECT_EQ(sized.projection.wall_height, 12);
}

TEST(Manifest, RefusesAMistakeWithItsLine) {
    for (const auto& [line, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"dnager 1 2 3", "did you mean 'danger'"},
             {"name again", "repeated; line 1"},
             {"view sideways", "'sideways'"},
             {"danger 1 2", "has 2 values"},
             {"danger 1 -2 0", "'-2' for the linear term"},
             {"danger nan 1 1", "'nan'"},
             {"danger 3,0 2 0", "'3,0'"},
             {"loot 2 0 3", "from 1 to"},
             {"loot 2.5 4 3", "whole number"},
             {"sight 0.1 1.5", "the minimum"},
             {"startdepth 0", "'0'"},
             {"map 99999999999 48", "the width"},
             {"themes 1 8 4", "rising order"},
             {"themes", "0 values"},
             {"rooms", "no value"}})
        EXPECT_THAT(first_mistake(parse_manifest, format_text("name A\n# note\n{}\n", line)),
                    AllOf(StartsWith("file:3: "), HasSubstr(complaint)));
}

TEST(Room, ReadsItsKeysAndKeepsHashesInItsGrid) {
    const Room room = clean(parse_room, "name Old well # wet\ndepths 2 9\nweight 0.5\ntheme 2\n"
                                        "mark T torch\ngrid\n ###\n\n#.T+\n_#\u00a0\u00a0\n");
    EXPECT_EQ(room.name, "Old well");
    EXPECT_EQ(room.weight, 0.5);
    EXPECT_EQ(room.own_mark('T')->id, "torch");
    EXPECT_EQ(std::string(room.grid.cells().begin(), room.grid.cells().end()), " ####.T+ #  ");
    EXPECT_THAT(room.row_lines, testing::ElementsAre(7, 9, 10));
    EXPECT_TRUE(room.suits(9, 2));
    EXPECT_FALSE(room.suits(10, 2));
    EXPECT_FALSE(room.suits(9, 1));
}

TEST(Room, RefusesAMistakeWithItsLine) {
    const auto mistake = [](std::string_view text) { return first_mistake(parse_room, text); };
    EXPECT_EQ(mistake("grid\n#+#"), "file:1: the room has no 'name'");
    EXPECT_THAT(mistake("name a\n#+#"), HasSubstr("no line 'grid'"));
    EXPECT_THAT(mistake("name a\ngrid\n"), StartsWith("file:2: room 'a' is 0x0"));
    EXPECT_THAT(mistake("name a\ngrid\n" + std::string(1025, '#')), HasSubstr("1025x1"));
    EXPECT_THAT(mistake("name a\ndepths 5 2\ngrid\n+"), StartsWith("file:2: 'depths' ends"));
    EXPECT_THAT(mistake("name a\nmark m rat\ngrid\n+"), HasSubstr("built in"));
    EXPECT_THAT(mistake("name a\ngrid\n###\n#ж#"),
                StartsWith("file:4: room 'a' has the unknown mark 'ж' in column 2"));
}

TEST(Catalog, LeavesOtherKeysToTheGame) {
    const Catalog catalog =
        clean(parse_catalog, "id bat\nkind monster\ndanger 1.5\ntier 2\nwings 2 left\n"
                             "sprite cave\\bat\nframes 4x3\n\nid hero\nkind other");
    const CatalogEntry& bat = *catalog.find("bat");
    EXPECT_EQ(bat.danger, 1.5);
    EXPECT_EQ(bat.sprite, "cave/bat");
    EXPECT_EQ(bat.frames, IVec2(4, 3));
    EXPECT_EQ(bat.game_lines, std::vector({KeyLine{5, "wings", "2 left"}}));
    EXPECT_FALSE(bat.suits(1, 1));
    EXPECT_EQ(catalog.find("hero")->kind, EntryKind::other);
    EXPECT_EQ(catalog.find("Bat"), nullptr);
}

TEST(Catalog, RefusesAMistakeWithItsLine) {
    const auto mistake = [](std::string_view text) { return first_mistake(parse_catalog, text); };
    EXPECT_THAT(mistake("\nkind item"), StartsWith("file:2: found 'kind'; expected 'id'"));
    EXPECT_THAT(mistake("id a\nkind item\nid a\nkind item"), StartsWith("file:3: the id 'a'"));
    EXPECT_THAT(mistake("id a\nkind monster"), HasSubstr("has no 'danger'"));
    EXPECT_THAT(mistake("id a\nkind monster\ndanger 0"), StartsWith("file:3: 'danger' has '0'"));
    EXPECT_THAT(mistake("id a\nkind itme"), HasSubstr("did you mean 'item'"));
    EXPECT_THAT(mistake("id a\nkind item\nsolid yes"), HasSubstr("only a prop"));
}

using ProjectFolder = test::SampleProject;

TEST_F(ProjectFolder, ReadsTheSameAsNotepadSavesIt) {
    const Project before = load();
    for (const char* file : {"project.txt", "catalog/entities.txt", "rooms/hall.room"}) {
        std::string wide = "\xff\xfe";
        for (const char letter : test::must(read_text(format_text("{}/{}", path, file))))
            wide += letter == '\n' ? std::string(" \0\t\0\r\0\n\0", 8) : std::string{letter, '\0'};
        write(file, wide);
    }
    EXPECT_EQ(load().fingerprint, before.fingerprint);
    EXPECT_EQ(test::must(generate_floor(load(), 3, 9)), test::must(generate_floor(before, 3, 9)));

    write("rooms/Ещё/NEW.ROOM", "name new\ngrid\n#+#\n#.#\n###");
    EXPECT_EQ(load().rooms.size(), 3U);
    EXPECT_NE(load().fingerprint, before.fingerprint);
}

TEST_F(ProjectFolder, TakesDraftsInPlaceOfFiles) {
    Findings found;
    const Project project =
        read_project(path, found,
                     {{path + "/project.txt", "name DRAFT"},
                      {path + "/rooms/hall.room", std::nullopt},
                      {path + "/rooms/attic.room", "name attic\ngrid\n#+#\n#.#\n###"}});
    EXPECT_TRUE(found.empty());
    EXPECT_EQ(project.manifest.name, "DRAFT");
    ASSERT_EQ(project.rooms.size(), 2U);
    EXPECT_EQ(project.rooms[0].name, "attic");
    EXPECT_EQ(project.rooms[1].name, "hook");
}

TEST_F(ProjectFolder, RefusesAManifestThatIsEmptyOrNoText) {
    write("project.txt", "");
    EXPECT_THAT(findings(), StartsWith("project.txt:1: there are no keys"));
    write("project.txt", std::string("name A long enough name\nxp 0.1") + '\0');
    EXPECT_THAT(findings(), StartsWith("project.txt:2: found a zero byte"));
}

TEST_F(ProjectFolder, NamesTheLineOfAMissingPart) {
    write("project.txt", "name A\nrooms chambers\n");
    EXPECT_THAT(test::error_of(load_project(path)),
                HasSubstr("project.txt:2: there is no folder of rooms"));
    write("project.txt", "name A\n\ncatalog things.txt\n");
    EXPECT_THAT(test::error_of(load_project(path)),
                HasSubstr("project.txt:3: there is no catalog"));
}

}  // namespace
}  // namespace loam
