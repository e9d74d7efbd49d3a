#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

#include <gmock/gmock.h>

namespace loam::test {
namespace {

Outcome run_swarm(Words flags) {
    flags.insert(flags.begin(), {SWARM, "--headless"});
    Outcome outcome = run_program(flags);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
    EXPECT_EQ(outcome.errors, "");
    return outcome;
}

TEST(Swarm, AReplayGivesTheSameHashAndPictureOnOneThreadOrFour) {
    const TemporaryFolder folder;
    const auto play = [&](Words flags) {
        flags.insert(flags.end(),
                     {"--hash", "--size", "320x180", "--screenshot", folder / "last.png"});
        const std::string hash = run_swarm(flags).last_line();
        return std::pair(hash, must(read_png(folder / "last.png")));
    };
    const auto recorded =
        play({"--count", "20000", "--bot", "--ticks", "40", "--record", folder / "run"});
    EXPECT_THAT(recorded.first, testing::StartsWith("hash "));
    for (const char* threads : {"1", "4"})
        EXPECT_TRUE(play({"--replay", folder / "run", "--threads", threads}) == recorded)
            << threads;
    EXPECT_NE(run_swarm({"--count", "20000", "--ticks", "40", "--hash"}).last_line(),
              recorded.first);
}

TEST(Swarm, ShowsAbout61000Of100000Moths) {
    const TemporaryFolder folder;
    const std::string stats =
        run_swarm({"--ticks", "1", "--stats", "--screenshot", folder / "last.png"}).output;
    EXPECT_THAT(stats, testing::ContainsRegex("quads\t6[01][0-9][0-9][0-9]\n"));
}

TEST(Swarm, AHeadlessScreenshotHasTheHud) {
    const TemporaryFolder folder;
    run_swarm({"--count=0", "--ticks=1", "--size=320x200", "--screenshot", folder / "last.png"});
    constexpr Color bar = rgb(0xffcd75);
    const Image bars = must(read_png(folder / "last.png")).cropped({{90, 78}, {2, 100}});
    EXPECT_THAT(bars.pixels(), testing::Contains(bar));
}

}  // namespace
}  // namespace loam::test
