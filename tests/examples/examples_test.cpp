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

TEST(RollbackExample, BothPeersAgreeAfterTenThousandTicksOnABadLink) {
    const test::Outcome outcome =
        test::run_program({PROGRAMS "rollback", "--headless", "--ticks=10000", "--loss=0.3"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output,
                testing::ContainsRegex("peer 2: tick 10000, [0-9]{4,} ticks run again.*are equal"));
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::Values(EXAMPLES),
                         [](const auto& example) { return std::string(example.param); });

}  // namespace
}  // namespace loam
