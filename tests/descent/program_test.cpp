// The program, as a player, a script and the editor start it.

#include "bare_project.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/text.hpp>
#include <loam/floors/project.hpp>
#include <loam/sim/replay.hpp>

namespace descent {
namespace {

using loam::test::Outcome;
using loam::test::TemporaryFolder;
using loam::test::Words;
using testing::HasSubstr;

/// From a folder that has no projects in or above it.
Outcome run_headless(Words flags) {
    const TemporaryFolder elsewhere;
    flags.insert(flags.begin(), {DESCENT_PROGRAM, "--headless"});
    return loam::test::run_program(flags, {.folder = elsewhere.path()});
}

TEST(Program, TheBotGetsThroughBothProjects) {
    for (const auto& [project, floors] : {std::pair("descent", 6U), std::pair("hollow", 4U)}) {
        const Outcome outcome =
            run_headless({"--project", project, "--descend", std::to_string(floors)});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.output;
        EXPECT_EQ(outcome.errors, "");
        EXPECT_EQ(loam::split_lines(outcome.output).size(), floors);
    }
}

TEST(Program, PrintsAFloorsLineAsThatFloorEnds) {
    const BareProject project("danger 0 0 0\n");
    loam::test::Program game({DESCENT_PROGRAM, "--headless", "--project", project.path(),
                              "--descend", "10000", "--save", project.path() + "/save"});
    game.wait_for_output("floor 1: through");
    EXPECT_THAT(game.stop().last_line(), testing::EndsWith("the run was ended early"));
}

TEST(Program, NamesARoomThatNoFloorWillHave) {
    const BareProject project;
    project.write("rooms/tomb.room", "name tomb\ngrid\n#+###\n#.#.#\n#####");
    const Outcome outcome = run_headless({"--project", project.path(), "--ticks", "1"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("tomb.room:4: room 'tomb' has a sealed chamber"));
}

TEST(Program, SaysThatTheBotDied) {
    const BareProject project("", "behaviour bomber\nhealth 9999\ndamage 999\nrange 9\nwindup 0.1");
    const Outcome outcome = run_headless({"--project", project.path(), "--descend", "3"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.output, testing::StartsWith("floor 1: died"));
}

TEST(Program, ABareProjectIsPlayedToItsLastFloorAndItsGapsAreNamed) {
    const BareProject project("lastdepth 2\n");
    const Outcome outcome = run_headless({"--project", project.path(), "--descend", "2"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.output << outcome.errors;
    EXPECT_THAT(outcome.errors, HasSubstr("entities.txt:1: cannot bring 'blob' to life"));
    EXPECT_THAT(outcome.errors, HasSubstr("entities.txt:4: 'blob' is drawn as a block"));
    EXPECT_THAT(outcome.errors, HasSubstr("three stand in"));

    const Outcome beyond = run_headless({"--project", project.path(), "--depth", "3"});
    EXPECT_EQ(beyond.exit_code, 2);
    EXPECT_THAT(beyond.errors, HasSubstr("Bare ends at depth 2"));
}

TEST(Program, ListsEveryRoom) {
    const Outcome outcome = run_headless({"--project", "hollow", "--rooms"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(loam::split_lines(outcome.output).size(),
              loam::load_project(DESCENT_PROJECTS "/hollow")->rooms.size());
}

TEST(Program, ThreadsReplaysAndSavesEndInTheSameState) {
    const TemporaryFolder files;
    const auto hash_of = [](Words flags, bool from_start = true) {
        if (from_start) flags.insert(flags.end(), {"--depth", "5", "--seed", "3", "--bot"});
        flags.emplace_back("--hash");
        const Outcome outcome = run_headless(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return outcome.last_line();
    };
    const std::string whole =
        hash_of({"--ticks", "6000", "--threads", "1", "--record", files / "r"});
    EXPECT_EQ(hash_of({"--ticks", "6000", "--threads", "3"}), whole);
    EXPECT_EQ(hash_of({"--replay", files / "r"}, false), whole);
    EXPECT_NE(hash_of({"--ticks", "1000", "--save", files / "s"}), whole);
    EXPECT_EQ(hash_of({"--load", files / "s", "--ticks", "5000", "--bot"}, false), whole);
}

TEST(Program, AReplayFromOtherRulesIsNoFailureOfTheBot) {
    const loam::test::TemporaryFolder files;
    EXPECT_EQ(run_headless({"--descend=1", "--ticks=9", "--record", files / "r"}).exit_code, 1);
    EXPECT_EQ(run_headless({"--replay", files / "r"}).exit_code, 1);

    loam::Replay replay = loam::test::must(loam::Replay::load(files / "r", "Descent"));
    --replay.header.rules.game;
    loam::test::must(replay.save(files / "r"));
    const Outcome outcome = run_headless({"--replay", files / "r"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("other rules"));
}

TEST(Program, GoesOnFromASaveWhoseCatalogIsEmptyNow) {
    const BareProject project;
    const std::string save = project / "game.save";
    run_headless({"--project", project.path(), "--depth", "1", "--ticks", "9", "--save", save});
    project.write("catalog/entities.txt", "");
    const Outcome outcome = run_headless({"--load", save, "--bot", "--ticks", "600"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("no longer has 'blob'"));
}

}  // namespace
}  // namespace descent
