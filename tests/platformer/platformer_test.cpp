#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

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

TEST(Platformer, ItsPicturesAreWhatTheGeneratorPaints) {
    const TemporaryFolder folder;
    ASSERT_EQ(run_program({GENERATOR, folder.path()}).exit_code, 0);
    for (const std::string name :
         {"sheet.png", "sky.png", "clouds.png", "mountains.png", "far_woods.png", "near_woods.png"})
        EXPECT_TRUE(must(read_png(folder / name)) == must(read_png(ASSETS + name))) << name;
}

}  // namespace
}  // namespace loam::test
