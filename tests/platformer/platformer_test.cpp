#include "support/programs.hpp"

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

}  // namespace
}  // namespace loam::test
