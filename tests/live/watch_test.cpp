// loam-watch under Xvfb. tests/outside/live does the same with real edits of a game's source.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>

namespace loam {
namespace {

using test::must;
using testing::HasSubstr;
using testing::Not;

class Watch : public testing::Test {
protected:
    void SetUp() override {
        if (!display_) GTEST_SKIP() << "needs Xvfb and xdotool";
    }

    /// `code` is what odometer.cpp reads. One that begins with "error" does not build.
    void save(std::string_view code) { must(write_text(folder_ / "src/game.cpp", code)); }

    void start(std::string_view code, const test::Words& flags = {}) {
        folder_.write("src/game.cpp", code);
        const std::string build = "! grep ^error src/game.cpp && echo @ | cat '" ODOMETER
                                  "' - src/game.cpp >new && chmod +x new && mv new game";
        test::Words command{WATCHER, folder_ / "game", build, folder_ / "src", "--"};
        command.insert(command.end(), flags.begin(), flags.end());
        // A game that hands over does not clean up, and Mesa never does.
        test::ProgramOptions options = display_->options({"LSAN_OPTIONS=detect_leaks=0"});
        options.folder = folder_.path();
        watcher.emplace(command, options);
    }

    /// Starts it, and drives a distance of one.
    void start_and_drive(std::string_view code) {
        start(code);
        await("watching\n");
        window = display_->focus("Odometer");
        xdotool({"key", "space"});
        await("distance 1 ");
    }

    /// Waits for the text in what was printed since the last that it found, and returns its line.
    std::string await(std::string_view text) {
        const std::string output = watcher->wait_for_output(text, seen_);
        const std::size_t found = output.find(text, seen_);
        seen_ = found + text.size();
        return output.substr(found, output.find('\n', found) - found);
    }

    std::string xdotool(test::Words words) { return display_->xdotool(std::move(words)); }
    [[nodiscard]] std::string path_of(std::string_view name) const { return folder_ / name; }

private:
    std::unique_ptr<test::Display> display_ = test::Display::start();
    test::TemporaryFolder folder_;
    std::size_t seen_ = 0;

protected:
    std::optional<test::Program> watcher;
    std::string window;
};

TEST_F(Watch, KeepsTheStateTheWindowAndTheHeldKeys) {
    start_and_drive("1");
    xdotool({"windowsize", window, "300", "280", "keydown", "r"});
    await("held 300x280");
    save("10");
    await("speed 10 distance 1 swerves 0 held 300x280");
    EXPECT_THAT(await("reloaded at tick "), testing::EndsWith(" s"));
    EXPECT_THAT(xdotool({"getwindowfocus"}), testing::StartsWith(window));
    xdotool({"key", "space"});
    await("distance 11 swerves 0 held");
    xdotool({"keyup", "r"});
    await("free");
    EXPECT_EQ(watcher->stop().exit_code, 0);
}

TEST_F(Watch, GoesOnWithTheOldCodeWhenTheBuildFails) {
    start_and_drive("1");
    save("error: expected ';'");
    await("the build failed");
    xdotool({"key", "space"});
    await("speed 1 distance 2 ");
    save("5");
    await("speed 5 distance 2 ");
    EXPECT_THAT(watcher->stop().errors, HasSubstr("error: expected ';'"));
}

class WatchTuning : public Watch, public testing::WithParamInterface<bool> {};

TEST_P(WatchTuning, LastsUntilTheCodeGivesTheFieldAnotherValue) {
    start_and_drive("1");
    if (GetParam()) xdotool({"key", "l"});
    xdotool({"key", "t"});
    await("gear 99;");
    save("1 ");
    await("gear 99;");
    await("reloaded at tick ");
    for (const char* speed : {"2", "3"}) {
        save(speed);
        await(format_text("gear {};", speed));
    }
    EXPECT_EQ(watcher->stop().exit_code, 0);
}

INSTANTIATE_TEST_SUITE_P(InALoop, WatchTuning, testing::Bool());

struct Fault {
    const char* name;
    const char* message;
};

class WatchFault : public Watch, public testing::WithParamInterface<Fault> {};

TEST_P(WatchFault, PausesBeforeTheTickAndTheNextBuildGoesOnFromThere) {
    start_and_drive(format_text("1 {}", GetParam().name));
    xdotool({"key", "x"});
    const std::string tick = await("paused at tick ").substr(15);
    xdotool({"key", "space"});
    save("7");
    await("speed 7 distance 1 swerves 0");
    await("reloaded at tick " + tick + " in");
    xdotool({"key", "space"});
    await("distance 8 ");
    const test::Outcome outcome = watcher->stop();
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, testing::ContainsRegex(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(
    Each, WatchFault,
    testing::Values(Fault{"panic", "panic: hit a tree\nin hit_a_tree"},
                    Fault{"crash", "\nin hit_a_tree"},
                    Fault{"exception", "uncaught exception: a flat tyre\nin hit_a_tree"},
                    Fault{"recursion", "\nin go_in_circles[^\n]*, recursively\n"},
                    Fault{"error", "no scene.*ditch"}));

TEST_F(Watch, BreaksAnEndlessLoopForTheNextBuild) {
    start_and_drive("1 hang");
    xdotool({"key", "x"});
    await("stuck");
    save("7");
    await("speed 7 distance 1 swerves 0");
    EXPECT_THAT(watcher->stop().errors, HasSubstr("stopped responding"));
}

TEST_F(Watch, FallsBackOnTheOldCodeWhenTheNewCannotStart) {
    start_and_drive("1");
    for (const char* code : {"2 set-up", "3 draw"}) {
        save(code);
        await("speed 1 distance 1 ");
        await("paused at tick ");
    }
    save("4");
    await("reloaded at tick ");
    xdotool({"key", "space"});
    await("speed 4 distance 5 ");
}

TEST_F(Watch, KeepsAStateThatTheOnlyBuildCannotDraw) {
    start("1 draw");
    await("watching\n");
    xdotool({"search", "--name", "Odometer", "windowfocus", "--sync", "key", "space"});
    await("stopped until the next build");
    save("2");
    await("speed 2 distance 1 ");
}

TEST_F(Watch, WaitsForAFirstBuildThatWorks) {
    start("error: no");
    await("the build failed");
    save("1 set-up");
    await("stopped until the next build");
    save("1");
    await("watching\n");
}

TEST_F(Watch, EndsWithTheHashAndTheFilesOfAnUnbrokenRun) {
    start("1", {"--bot", "--seed", "5", "--hash", "--save", "end.save", "--exec", "echo once"});
    await("distance 5 ");
    save("1 ");
    await("reloaded at tick ");
    await("distance ");
    const test::Outcome watched = watcher->stop();
    EXPECT_EQ(watched.output.find("once"), watched.output.rfind("once"));

    const test::Outcome loaded = test::run_program(
        {path_of("game"), "--headless", "--load", path_of("end.save"), "--exec", "rewind 0"});
    const std::string ticks = loaded.last_line().substr(std::string_view("tick ").size());
    EXPECT_EQ(watched.last_line(), test::run_program({path_of("game"), "--headless", "--bot",
                                                      "--seed", "5", "--ticks", ticks, "--hash"})
                                       .last_line());
}

TEST_F(Watch, EndsAtOnceAfterABadFlag) {
    start("1", {"--tiks", "5"});
    const test::Outcome outcome = watcher->wait();
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("--tiks"));
    EXPECT_THAT(outcome.output, Not(HasSubstr("watching")));
}

}  // namespace
}  // namespace loam
