// Every example, as a program.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

namespace loam {
namespace {

class Example : public testing::TestWithParam<const char*> {
public:
    /// The last line of a headless run, which is its hash.
    std::string run(test::Words flags) const {
        flags.insert(flags.begin(), {std::string(PROGRAMS) + GetParam(), "--headless", "--hash"});
        if (GetParam() == std::string_view("walk")) flags.emplace_back("--project=hollow");
        const test::Outcome outcome = test::run_program(flags, {.folder = folder.path()});
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_EQ(outcome.errors, "");
        EXPECT_THAT(outcome.last_line(), testing::MatchesRegex("hash [0-9a-f]{16}"));
        return outcome.last_line();
    }

    const test::TemporaryFolder folder;
};

TEST_P(Example, EndsTheSameThroughAReplayASaveAndMoreThreads) {
    const std::string straight = run({"--seed=3", "--ticks=200", "--threads=1", "--record=run"});
    EXPECT_EQ(run({"--replay=run", "--threads=4"}), straight);
    const std::string halfway = run({"--seed=3", "--ticks=130", "--save=half"});
    EXPECT_EQ(run({"--load=half", "--ticks=0"}), halfway);
    EXPECT_EQ(run({"--load=half", "--ticks=70"}), straight);
}

TEST_P(Example, DrawsSomethingWithoutChangingItsState) {
    EXPECT_EQ(run({"--ticks=30", "--size=320x180", "--screenshot=shot.png"}), run({"--ticks=30"}));
    const Image shot = test::must(read_png(folder / "shot.png"));
    EXPECT_NE(shot, Image(shot.size(), shot[{0, 0}]));
}

TEST(RollbackExample, BothMachinesAgreeWhoeverPlaysAndHoweverBadTheLink) {
    const auto play = [](const std::string& player, const std::string& loss) {
        const test::Outcome outcome =
            test::run_program({std::string(PROGRAMS) + "rollback", "--headless", "--bot",
                               "--ticks=5000", "--hash", player, loss});
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_THAT(outcome.output, testing::HasSubstr("both machines agree at tick 5000"));
        return outcome.last_line();
    };
    EXPECT_EQ(play("--player=0", "--loss=0.3"), play("--player=1", "--loss=0"));
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::Values(EXAMPLES),
                         [](const auto& example) { return std::string(example.param); });

}  // namespace
}  // namespace loam
