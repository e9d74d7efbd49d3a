// A server that links only loam::scene2d, beside the same scene under App.

#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

#include <gmock/gmock.h>

namespace loam::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void write_walk(const TemporaryFolder& assets, int milliseconds) {
    assets.write("walk.json", format_text(R"({{"texture": "hero.png", "cell": [4, 4], "count": 3,
        "milliseconds": [{}], "events": [{{"frame": 1, "text": "step"}}]}})",
                                          milliseconds));
}

std::string hash_of_run(const Words& command, const TemporaryFolder& assets) {
    // Mesa leaks, and is unloaded before a suppression can name it.
    const Outcome outcome = run_program(
        command, {.environment = {"LSAN_OPTIONS=detect_leaks=0"}, .folder = assets.path()});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
    EXPECT_THAT(outcome.errors, Not(testing::AnyOf(HasSubstr("warning"), HasSubstr("error"))));
    EXPECT_THAT(outcome.last_line(), testing::StartsWith("hash "));
    return outcome.last_line();
}

TEST(Server, ReachesTheHashOfTheGameThatDraws) {
    const TemporaryFolder assets;
    must(write_png(assets / "hero.png", Image({12, 4}, colors::white)));
    assets.write("dust.particles", R"({"version": 1, "speed": [5, 20]})");
    write_walk(assets, 50);
    const std::string hash = hash_of_run({SERVER}, assets);

    Words game{GAME, "--headless", "--seed=7", "--ticks=100", "--hash"};
    EXPECT_EQ(hash_of_run(game, assets), hash);
    game.insert(game.end(), {"--size=64x36", "--screenshot=picture.png"});
    EXPECT_EQ(hash_of_run(game, assets), hash);

    write_walk(assets, 70);
    EXPECT_NE(hash_of_run({SERVER}, assets), hash) << "the server must play the clip's file";
}

#ifndef _WIN32  // There, every library is part of the program.
/// With this variable, the dynamic loader lists what a program needs in place of running it.
std::string libraries_of(const std::string& program) {
    return run_program({program}, {.environment = {"LD_TRACE_LOADED_OBJECTS=1"}}).output;
}

TEST(Server, LoadsNeitherSdlNorOpenGl) {
    const std::string libraries = libraries_of(SERVER);
    EXPECT_THAT(libraries, HasSubstr("libc.so"));
    EXPECT_THAT(libraries, Not(testing::ContainsRegex("lib(SDL|GL|EGL|OpenGL)")));
    EXPECT_THAT(libraries_of(GAME), HasSubstr("libSDL"));
}
#endif

}  // namespace
}  // namespace loam::test
