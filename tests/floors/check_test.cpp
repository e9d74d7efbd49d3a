#include "sample.hpp"
#include "support/patterns.hpp"

#include <loam/core/file.hpp>

namespace loam {
namespace {

using Checker = test::SampleProject;

TEST_F(Checker, PassesASoundProjectWithATable) {
    const ProjectReport report = report_on_project(path, 32);
    EXPECT_TRUE(report.findings.empty());
    EXPECT_THAT(report.table, test::has_pattern("\n +2 +1 +2 +6.1 +6.0 +6.0 "));
    EXPECT_THAT(report.table, testing::EndsWith("2 rooms, 5 entities and 32 floors checked\n"));
}

TEST_F(Checker, NamesACatalogKeyThatIsOneEditFromLoamsAndTheProjectStillLoads) {
    const std::string catalog = test::must(read_text(path + "/catalog/entities.txt"));
    const auto with = [&](std::string_view lines) {
        write("catalog/entities.txt", format_text("id tip\nkind other\n{}\n{}", lines, catalog));
    };
    for (const std::string_view key : {"grup", "grouup", "graup", "gruop", "groups"}) {
        with(format_text("{} 3", key));
        EXPECT_THAT(
            findings(),
            testing::StartsWith(format_text(
                "catalog/entities.txt:3: 'tip' has the key '{}'; did you mean 'group'?", key)));
        EXPECT_EQ(load().catalog.entries[0].game_lines.at(0).key, key);
    }
    with("grip 3\nspite 1");
    EXPECT_THAT(findings(), testing::AllOf(testing::HasSubstr("mean 'sprite'"),
                                           testing::Not(testing::HasSubstr("grip"))));

    with("height 3\nweight 1\nid other\nkind other\nheight 2");
    EXPECT_EQ(findings(), "");
    EXPECT_THAT(report_on_project(path, 8).table,
                testing::HasSubstr("entities.txt:3: 'height' is taken for a key of the game's"));
}

TEST_F(Checker, SumsUpEachKindOfNoteInOneLine) {
    write("project.txt", "danger 9000 1 0\ndensity 9 9\nlastdepth 4\n");
    const std::string table = report_on_project(path, 8).table;
    EXPECT_THAT(
        table,
        test::has_pattern("[0-9]\nnote: on 6 of 8 floors no more rooms fit the map .first at depth "
                          "2, seed 1: a density of [.0-9]+, short of 9.00.\n"
                          "note: on 8 of 8 floors some of the danger budget is unspent[^\n]*\n"
                          "Untitled: "));
}

TEST_F(Checker, FindsASealedChamberAndItsSpawnsAndPointsAtThem) {
    write("rooms/tomb.room", "name tomb\ngrid\n#+#####\n#..#..#\n#..#.i#\n#######");
    EXPECT_EQ(findings(),
              "rooms/tomb.room:4: room 'tomb' has a sealed chamber, which no door "
              "leads to, in column 5\n"
              "rooms/tomb.room:5: room 'tomb' has an unreachable spawn 'i' in column 6\n");
    EXPECT_EQ(check_project(load()).back().cell, IVec2(5, 2));
}

TEST_F(Checker, TakesNoDiagonalStepAndCrossesNoPitOrCrate) {
    for (const char* rows : {"#+###\n#.###\n##m##\n#####", "#+###\n#.~m#\n#####",
                             "#+###\n#.Cm#\n#####", "#+#####\n#.#+m.#\n#######"}) {
        write("rooms/a.room", format_text("name a\nmark C crate\ngrid\n{}", rows));
        EXPECT_THAT(findings(), testing::HasSubstr("unreachable spawn 'm'")) << rows;
    }
    write("rooms/a.room", "name a\ngrid\n#+###\n#.+m#\n#####");
    EXPECT_EQ(findings(), "");
}

TEST_F(Checker, FindsARoomWithoutAWayIn) {
    write("rooms/a.room", "name a\ngrid\n#####\n#.+.#\n#####");
    EXPECT_EQ(findings(), "rooms/a.room:2: room 'a' has no door; put a '+' in its outer wall\n");
    write("rooms/a.room", "name a\ngrid\n+#+##\n#...#\n#####");
    EXPECT_EQ(findings(),
              "rooms/a.room:3: room 'a' has a door with no floor behind it in column 1\n");
}

TEST_F(Checker, FindsUnknownIdsAndSprites) {
    write("rooms/a.room", "name a\nmark O orge\ngrid\n#+#\n#O#\n###");
    EXPECT_THAT(findings(), testing::StartsWith("rooms/a.room:2: room 'a' has the unknown id "
                                                "'orge'; did you mean 'ogre'"));
    write("catalog/entities.txt", "id crate\nkind prop\nsprite dots\n");
    EXPECT_THAT(findings(), testing::HasSubstr("catalog/entities.txt:3: 'crate' has the unknown "
                                               "sprite 'dots'"));
}

TEST_F(Checker, FindsRoomsThatCanNeverAppearOrShareAName) {
    write("rooms/wide.room", "name hall\ntheme 3\ngrid\n+" + std::string(42, '.'));
    EXPECT_EQ(findings(),
              "rooms/wide.room:1: room 'hall' has the same name as rooms/hall.room\n"
              "rooms/wide.room:2: room 'hall' has theme 3; the project has 2\n"
              "rooms/wide.room:3: room 'hall' is 43x1; a map of 48x48 holds 42x42 at most\n");
}

TEST_F(Checker, FindsDepthsWithoutARoomOrAnAffordableMonster) {
    write("project.txt", "rooms few\ndanger 0.2 0.2 0\n");
    write("few/a.room", "name a\ndepths 1 3\ngrid\n#+#\n#.#\n###");
    write("few/b.room", "name b\ndepths 5\ngrid\n#+#\n#.#\n###");
    EXPECT_EQ(findings(),
              "project.txt:1: depth 4 has no room\n"
              "project.txt:2: depth 1 has no affordable monster, nor has any down to depth 2\n");
    write("project.txt", "rooms few\nlastdepth 3\n");
    EXPECT_EQ(findings(), "");
}

}  // namespace
}  // namespace loam
