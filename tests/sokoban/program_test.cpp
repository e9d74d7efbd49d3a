// The program as a user or a script runs it.

#include "support/programs.hpp"
#include "support/results.hpp"
#include "view/palette.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/media/png.hpp>

namespace sokoban {
namespace {

using namespace loam;
using test::Outcome;
using test::Words;
using testing::HasSubstr;
using testing::StartsWith;

Outcome sokoban(Words arguments) {
    arguments.insert(arguments.begin(), SOKOBAN_PROGRAM);
    return test::run_program(arguments);
}

// The exit code, then all that was printed.
std::string transcript(const Words& arguments) {
    const Outcome outcome = sokoban(arguments);
    return format_text("{} {}{}", outcome.exit_code, outcome.output, outcome.errors);
}

class Program : public testing::Test {
public:
    std::string play(const std::string& level, const std::string& moves, Words more = {}) const {
        more.insert(more.end(), {file, "--level", level, "--moves", moves, "--headless"});
        return transcript(more);
    }

    test::TemporaryFolder folder;
    std::string file = folder.write("Ящики и я.SOK", "\xef\xbb\xbf; Easy\r\n6#|#@-$.#|6#\r\n\r\n"
                                                     "; Torn\r\n5#|#@$-#|5#\r\n\r\n"
                                                     "; Row\r\n7#|#@$$..#|7#");
};

TEST_F(Program, ListsOneLineALevelAndNothingElse) {
    EXPECT_EQ(transcript({file, "--list"}),
              "0 1\tEasy\t6x3\t1 box\n2\tTorn\tbroken\t" + file +
                  ":5: the board has 1 box but 0 goals\n3\tRow\t7x3\t2 boxes\n");
    EXPECT_EQ(split_lines(sokoban({"--list"}).output).size(), 15U);
}

TEST_F(Program, JudgesMoves) {
    EXPECT_EQ(play("1", "rR"), "0 solved moves=2 pushes=1\n");
    EXPECT_EQ(play("1", "r"), "1 unsolved moves=1 pushes=0\n");
    EXPECT_EQ(play("1", ""), "1 unsolved moves=0 pushes=0\n");
    EXPECT_EQ(play("1", "ulrlrr"), "0 solved moves=4 pushes=1\n") << "a blocked move is no move";
    EXPECT_EQ(play("1", "rRll"), "0 solved moves=2 pushes=1\n") << "play ends with the win";
}

TEST_F(Program, PushesARowOnlyUnderTheChainRule) {
    EXPECT_EQ(play("3", "RR"), "1 unsolved moves=0 pushes=0\n");
    EXPECT_EQ(play("3", "RR", {"--rules", "chain"}), "0 solved moves=2 pushes=2\n");
}

TEST_F(Program, ExplainsWhatIsWrong) {
    const auto says = [](const char* code, const std::string& message) {
        return testing::AllOf(StartsWith(code), HasSubstr(message));
    };
    EXPECT_THAT(play("2", "r"), says("1 ", "level 2 is broken: " + file + ":5:"));
    EXPECT_THAT(play("4", "r"), says("2 ", "--level 4: the last level of " + file + " is 3"));
    EXPECT_THAT(play("0", "r"), says("2 ", "--level"));
    EXPECT_THAT(play("1", "rx"), says("2 ", "--moves: found 'x' at position 2"));
    EXPECT_THAT(play("1", "r", {"--bot"}), says("2 ", "--moves and --bot"));
    EXPECT_THAT(play("1", "r", {"--menu", "title"}), says("2 ", "--menu is for a player"));
    EXPECT_THAT(play("1", "r", {"--rules", "loose"}), says("2 ", "chain"));
    EXPECT_THAT(transcript({folder / "none.sok", "--list"}), says("1 ", "none.sok"));
}

TEST_F(Program, TheBotSolvesAllTheBuiltInLevels) {
    const Outcome outcome = sokoban({"--bot", "--headless"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
    const std::vector<std::string_view> lines = split_lines(outcome.output);
    ASSERT_EQ(lines.size(), 15U);
    for (std::size_t index = 0; index < lines.size(); ++index)
        EXPECT_THAT(lines[index], StartsWith(format_text("level {} solved moves=", index + 1)));
}

TEST_F(Program, TheBotSaysWhatItCannotSolveAndEnds) {
    const Outcome outcome = sokoban({file, "--bot", "--headless"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.output, "level 1 solved moves=2 pushes=1\nlevel 2 unsolved: it is broken\n"
                              "level 3 unsolved: it has no solution\n");
    EXPECT_THAT(outcome.errors, HasSubstr("level 2 is broken: " + file + ":5:"));

    const std::string vast = folder.write("vast.xsb", "64#|#@61-#|30(#-30$30.-#|)64#");
    EXPECT_EQ(transcript({vast, "--bot", "--headless"}),
              "1 level 1 unsolved: beyond the bot's search limit\n");
    EXPECT_EQ(transcript({file, "--level", "1", "--bot", "--headless"}),
              "0 level 1 solved moves=2 pushes=1\n");
}

TEST_F(Program, MovesAndTheBotGoOnFromASave) {
    const std::string save = folder / "game.save";
    play("1", "r", {"--save", save});
    EXPECT_EQ(play("1", "R", {"--load", save}), "0 solved moves=2 pushes=1\n");
    EXPECT_EQ(transcript({"--load", save, "--headless", "--ticks", "60"}),
              "0 unsolved moves=1 pushes=0\n")
        << "the moves are not played again";

    const Words bot{file, "--level", "1", "--bot", "--headless", "--load", save, "--save", save};
    EXPECT_EQ(transcript(bot), "0 level 1 solved moves=2 pushes=1\n");
    EXPECT_EQ(transcript(bot), "0 ") << "with nothing left to do, it ends";
}

TEST_F(Program, ASaveFromALongerCollectionIsNoCrash) {
    const std::string save = folder / "game.save";
    sokoban({"--level", "15", "--headless", "--ticks", "1", "--save", save});
    EXPECT_THAT(transcript({file, "--load", save, "--bot", "--headless"}),
                testing::AllOf(StartsWith("2 "), HasSubstr("--level 15: the last level")));
    EXPECT_THAT(transcript({file, "--level", "1", "--load", save, "--bot", "--headless"}),
                StartsWith("1 level 15 unsolved: it is broken\n"));
}

TEST_F(Program, AReplayGivesTheSameHashAtOneAndFourThreads) {
    const std::string replay = folder / "bot.replay";
    const auto hash_after = [&](const char* ticks) {
        return sokoban({"--bot", "--headless", "--ticks", ticks, "--record", replay, "--hash"})
            .last_line();
    };
    const std::string earlier = hash_after("1499");
    const std::string recorded = hash_after("1500");
    ASSERT_THAT(recorded, StartsWith("hash "));
    EXPECT_NE(recorded, earlier);
    for (const char* threads : {"1", "4"})
        EXPECT_EQ(
            sokoban({"--replay", replay, "--headless", "--threads", threads, "--hash"}).last_line(),
            recorded);
}

TEST_F(Program, ACrateChangesOnItsGoalInThePicture) {
    const std::string shot = folder / "shot.png";
    const auto blue_pixels = [&](const char* moves) {
        play("1", moves, {"--size", "320x180", "--screenshot", shot});
        return std::ranges::count(test::must(read_png(shot)).pixels(), palette::denim[2]);
    };
    EXPECT_GT(blue_pixels("rR"), blue_pixels("r") + 15);
}

TEST_F(Program, IsPlayedInARealWindowWithRealKeys) {
    const auto display = test::Display::start();
    if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";

    const std::string replay = folder / "keys.replay";
    test::Program game({SOKOBAN_PROGRAM, "--size", "480x270", "--record", replay, "--hash"},
                       display->options({"XDG_DATA_HOME=" + folder.path()}));
    display->focus("Sokoban");
    // From the title: a wrong start and a restart, a wrong step and an undo, and the solution.
    display->xdotool({"key", "Return", "sleep", "2", "key", "Up", "Right", "sleep", "1"});
    display->xdotool({"key", "r", "Right", "Return", "sleep", "1"});  // It asks first.
    display->xdotool({"key", "Right", "Right", "Right", "Right", "z", "w", "d", "s"});
    const std::string scores = folder / "loam/Sokoban/scores.json";
    for (int tries = 0; tries < 300 && !file_exists(scores); ++tries)
        display->xdotool({"sleep", "0.1"});
    EXPECT_THAT(test::must(read_text(scores)), HasSubstr(R"("moves": 6, "pushes": 3)"));
    const Outcome played = game.stop();
    EXPECT_THAT(played.output, StartsWith("solved moves=6 pushes=3\nhash ")) << played.errors;

    for (const char* threads : {"1", "4"})
        EXPECT_EQ(transcript({"--replay", replay, "--headless", "--threads", threads, "--hash"}),
                  "0 " + played.output);
}

}  // namespace
}  // namespace sokoban
