#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

#include <gmock/gmock.h>

namespace loam::test {
namespace {

TEST(Platformer, TheBotGetsHomeWithCoins) {
    const Outcome played = run_program({GAME, "--headless", "--bot", "--ticks=1500"});
    EXPECT_EQ(played.exit_code, 0);
    EXPECT_THAT(played.output + played.errors,
                testing::MatchesRegex("Home with [1-9][0-9]* coins\n"));

    const Outcome idle = run_program({GAME, "--headless", "--ticks=1500"});
    EXPECT_EQ(idle.output + idle.errors, "");
}

TEST(Platformer, ASaveFromTheReleaseGainsTheBridgeAndCanBeWon) {
    const Outcome played =
        run_program({GAME, "--headless", "--bot", "--load", RELEASED_SAVE, "--ticks=1500"});
    EXPECT_EQ(played.exit_code, 0);
    EXPECT_THAT(played.output + played.errors,
                testing::MatchesRegex("Home with [1-9][0-9]* coins\n"));
}

TEST(Platformer, TheCameraOfASaveFromTheReleaseReachesTheCottage) {
    const TemporaryFolder folder;
    const auto roof_after = [&](Words flags) {
        flags.insert(flags.begin(), {GAME, "--headless", "--bot", "--ticks=1500", "--size=320x180",
                                     "--screenshot", folder / "end.png"});
        EXPECT_EQ(run_program(flags).exit_code, 0);
        return must(read_png(folder / "end.png")).cropped({{260, 76}, {24, 12}});
    };
    EXPECT_TRUE(roof_after({"--load", RELEASED_SAVE}) == roof_after({}));
}

}  // namespace
}  // namespace loam::test
