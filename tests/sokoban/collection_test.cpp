#include "model.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

namespace sokoban {
namespace {

using namespace loam;
using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view room = " ####|##  ##|#@$*.#|######|";

// Each level as a picture, or as its error.
std::vector<std::string> boards_of(const Collection& collection) {
    std::vector<std::string> boards;
    boards.reserve(collection.levels.size());
    for (const Level& level : collection.levels)
        boards.push_back(level.board ? model::picture_of(*level.board) : error_of(level.board));
    return boards;
}

std::vector<std::string> boards_in(std::string_view text) {
    return boards_of(must(read_collection(text, "f")));
}

// Each '%' stands for a board.
Collection among_notes(std::string_view notes) {
    std::string text;
    for (const char letter : notes)
        text += letter == '%' ? "#####\n#@$.#\n#####" : std::string(1, letter);
    return must(read_collection(text, "f"));
}

std::string titles_in(std::string_view notes) {
    std::string titles;
    for (const Level& level : among_notes(notes).levels) titles += level.title + ",";
    return titles;
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

TEST(TextFormat, EveryWayToWriteABoardGivesTheSameBoard) {
    for (const std::string_view text : {
             " ####\n##  ##\n#@$*.#\n######\n",
             "_####_\n##--##\n#@$*.#\n######",
             " ####  \n##  ##\t\n#pbB.# ; the only row that matters\n######\n\n\n",
             "\t ####\n\t##  ##\n        #@$*.#\n\t######\n",
             "\u00a0####\n##\u00a0\u00a0##\n#@$*.#\n######\n",
             "-4#|2#2-2#|#@$*.#|6#",
             "-4#|##--##|\n#@$*.#|3(##)|\n",
         })
        EXPECT_THAT(boards_in(text), ElementsAre(room)) << text;
}

TEST(TextFormat, ReadsADoubleSpacedFileAndStillCountsItsLines) {
    EXPECT_THAT(
        boards_in("\n ####\n\n##  ##\n \n#@$*.#\n\n######\n\n\n\n#####\n\n#@$ #\n\n#####\n"),
        ElementsAre(room, testing::StartsWith("f:12: ")));
    EXPECT_THAT(boards_in("-4#|2#2-2#|#@$*.#|6#\n\n-4#|2#2-2#|#@$*.#|6#\n"),
                ElementsAre(room, room));
}

TEST(TextFormat, TellsInsideFromOutside) {
    const Board board = model::board_from(room);
    EXPECT_EQ(board.tiles[IVec2(0, 0)], Tile::outside);
    EXPECT_EQ(board.tiles[IVec2(5, 0)], Tile::outside);
    EXPECT_EQ(board.tiles[IVec2(2, 1)], Tile::floor);
}

TEST(TextFormat, ARowWithoutWallsCanJoinTwoPartsOfABoard) {
    EXPECT_THAT(boards_in("# #\n---\n#####\n#@$.#\n#####\n-----\n"),
                ElementsAre("# #||#####|#@$.#|#####|"));
}

TEST(TextFormat, FindsTitlesBeforeOrAfterTheBoard) {
    for (const std::string_view notes : {
             "; Set\n\n; About\n;\n; A\n\n%\n\n; 2 'B'\n\n%\n",
             "Set\n\nA\n%\nAuthor: Me\n\nB\n%\n",
             "Level 1\n'A'\n%\n\nLevel 2\n'B'\n%\n",
             "A\n%\nB\n%\n",
             "; Set\n\n%\n; A\n\n%\n; B\n",
             "Title: Set\n\n%\nID: 7\nTitle: A\n\n%\nTITLE : B\n",
             "Title: Set\n\nx\n%\n\nTitle: A\n\ny\n%\n\nTitle: B\n",
             "%\nTitle: A\n%\nTitle: B\n",
             "Title: Set\n\nTitle: A\nAuthor: Me\n%\n\nTitle: B\nAuthor: Me\n%\n",
             "Title: A\n\n%\n\nTitle: B\n\n%\n",
             "Title: A\n%\nTitle: B\n%\n",
         })
        EXPECT_EQ(titles_in(notes), "A,B,") << notes;
    EXPECT_EQ(titles_in("Title: Set\n\n%\n\n%\n"), ",,");
    EXPECT_EQ(titles_in("Title: Set\n\n%\nTitle: A\n\n%\n"), "A,,");
    EXPECT_EQ(titles_in("#50 (3)\n%\n\nA\t\tB\n%\n"), "#50 (3),A B,");
}

TEST(TextFormat, ReadsTheCollectionsTitleAndAuthor) {
    for (const std::string_view notes :
         {"Title: Set\nAuthor: Me\n\n%\nTitle: A\n", "; Set\n\n; Copyright: Me\n\n; 1\n\n%\n"}) {
        const Collection collection = among_notes(notes);
        EXPECT_EQ(collection.title + " by " + collection.author, "Set by Me") << notes;
    }
}

TEST(TextFormat, BannersAndRulersAreNotLevels) {
    EXPECT_EQ(titles_in("########\n# me@example.org #\n########\n\n*****\n\nA\n%\n\n####\n"), "A,");
}

TEST(TextFormat, ABrokenLevelKeepsItsNumberAndNamesLineAndCause) {
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"#####\n# $.#\n#####", "f:3: the board has no player"},
        {"#####\n#   #\n#####", "f:3: the board has no player"},
        {"#####\n#@$.#\n# @ #\n#####", "f:5: found a second player"},
        {"#####\n#@  #\n#####", "f:3: the board has no box"},
        {"######\n#@$$.#\n######", "f:3: the board has 2 boxes but 1 goal"},
        {"#####\n#@$.#\n## ##", "f:5: the outer wall is open"},
        {"#####\n#@$.\n#####", "f:4: the outer wall is open"},
        {"######\n#@$é.#\n######", "f:4: found 'é' in column 4"},
        {"#####\n#@$.#\n##x##", "f:5: found 'x' in column 3"},
        {"5#|#@$.#|5(#", "f:3: cannot read the row: a '(' has no ')'"},
        {"257#|#@$.#|5#", "f:3: the board is larger than 256 by 256"},
        {"5#|#@$.#|255(5#|)", "f:3: the board is larger than 256 by 256"},
        {"99999999999999999999999(9999(9999#))|#@$.#", "f:3: cannot read the row: it comes to"},
    };
    for (const auto& [board, message] : cases)
        EXPECT_THAT(boards_in(format_text("{0}\n\n{1}\n\n{0}\n", room, board)),
                    ElementsAre(room, HasSubstr(message), room));
}

TEST(Collection, RefusesAFileThatWouldTakeTooMuchMemory) {
    EXPECT_THAT(error_of(read_collection(repeated("255(255#|)\n\n", 300), "f")),
                HasSubstr("f: the levels come to more than"));
    EXPECT_THAT(error_of(read_collection(repeated("#@\n\n", 100'001), "f")),
                HasSubstr("f: more than 100000 levels"));
    EXPECT_THAT(error_of(read_collection(std::string(17 << 20, '\n'), "f")),
                HasSubstr("f: larger than 16 MB"));
}

TEST(Collection, SaysSoWhenThereIsNoLevel) {
    for (const std::string_view text : {"", "Dear diary\n", "<SokobanLevels/>"})
        EXPECT_THAT(error_of(read_collection(text, "f")), HasSubstr("f: found no level"));
}

TEST(Collection, MangledTextGivesAnErrorOrASoundBoard) {
    Random random(2);
    constexpr std::string_view symbols = "#@+$*.-  \t\n\n|()29;:'x\xc3";
    int sound = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = "; 1 'A'\n ####\n##  ##\n#@$*.#\n######\nTitle: B\n\n5#|#@$.#|5#\n";
        for (int edit = random.integer(1, 6); edit > 0; --edit) {
            const char symbol = random.pick(symbols);
            random.pick(text) = symbol;
        }
        for (const Level& level : read_collection(text, "f").value_or(Collection{}).levels) {
            if (!level.board) continue;
            ++sound;
            EXPECT_EQ(std::ranges::count(level.board->tiles.cells(), Tile::goal),
                      std::ssize(level.board->boxes));
            EXPECT_GE(level.board->tiles[level.board->player], Tile::floor);
        }
    }
    EXPECT_GT(sound, 1000);
}

TEST(SlcFormat, ReadsLatin1WithSignificantSpacesAndNamesBrokenLevels) {
    const test::TemporaryFolder folder;
    const Collection collection = must(load_collection(folder.write("A.SLC", R"(<?xml version="1.0"
encoding="ISO-8859-1"?><SokobanLevels><Title>Set</Title><LevelCollection Copyright="Ren)"
                                                                             "\xe9"
                                                                             R"(">
<Level Id="A &amp; B"><L> ####</L><L>##  ##</L><L>#@$*.#</L><L>######</L></Level>
<Level Id="Empty"/>
<Level Id="Typo"><L>#####</L>
<L>#@$?#</L></Level></LevelCollection></SokobanLevels>)")));
    EXPECT_EQ(collection.title + " by " + collection.author, "Set by René");
    EXPECT_EQ(collection.levels.front().title, "A & B");
    EXPECT_THAT(boards_of(collection), ElementsAre(room, HasSubstr(":4: the board has no player"),
                                                   HasSubstr(":6: found '?'")));
}

TEST(SlcFormat, NamesTheLineOfWhatItCannotRead) {
    EXPECT_THAT(error_of(read_collection("<SokobanLevels>\n<a>\n</b>", "f")),
                HasSubstr("f:3: broken XML"));
    EXPECT_THAT(error_of(read_collection("<?xml version='1.0'?>\n<map/>", "f")),
                HasSubstr("f:2: found <map>, expected <SokobanLevels>"));
}

TEST(Moves, AreReadInEitherCaseWithRunLengths) {
    using enum Direction;
    EXPECT_THAT(must(read_moves("lU 2(r\nD)")), ElementsAre(left, up, right, down, right, down));
    EXPECT_EQ(must(read_moves("1\n2r")).size(), 12U);
    EXPECT_EQ(error_of(read_moves("llx")), "found 'x' at position 3, expected l, u, r or d");
    EXPECT_EQ(error_of(read_moves("l3")), "a count has nothing to repeat");
    EXPECT_THAT(error_of(read_moves("9999(9999l)")), HasSubstr("more than 1000000"));
}

TEST(PublishedCollections, HoldAsManySoundLevelsAsAnotherParserFound) {
    const auto folder = test::external_data("sokoban");
    if (!folder) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const std::string table = must(read_text(*folder + "/counts.tsv"));
    const std::vector<std::string_view> rows = split_lines(table);
    ASSERT_GT(rows.size(), 1U);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const std::string name(row.substr(0, row.find('\t')));
        const Collection collection = must(load_collection(*folder + "/" + name));
        EXPECT_EQ(format_text("{}\t{}", name, collection.levels.size()), row);
        for (const Level& level : collection.levels) {
            EXPECT_EQ(error_of(level.board), "(no error)");
            EXPECT_NE(level.title, "") << name;
        }
    }
}

TEST(PublishedCollections, MicrobanIsTheSameInThreeFormats) {
    const auto folder = test::external_data("sokoban");
    if (!folder) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const auto boards = boards_of(must(load_collection(*folder + "/Microban.txt")));
    for (const char* name : {"/microban.slc", "/derived/Microban_rle.sok"})
        EXPECT_EQ(boards_of(must(load_collection(*folder + name))), boards) << name;
}

TEST(PublishedCollections, AnotherProgramsParserCasesAreReadSensibly) {
    const auto folder = test::external_data("sokoban/format_cases");
    if (!folder) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const Collection parsing = must(load_collection(*folder + "/Parsing.sok"));
    ASSERT_EQ(parsing.levels.size(), 12U);
    for (const Level& level : parsing.levels)
        EXPECT_EQ(level.board.has_value(), level.title != "Invalid") << error_of(level.board);
    EXPECT_EQ(must(load_collection(*folder + "/title_test.sok")).levels.size(), 4U);
}

}  // namespace
}  // namespace sokoban
