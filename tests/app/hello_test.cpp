// examples/hello as a program, from outside.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>
#include <loam/sim/replay.hpp>

#include <filesystem>

namespace loam {
namespace {

using test::must;
using test::Outcome;
using testing::HasSubstr;

TEST(Hello, FindsItsAssetsFromAnyFolderAndNeedsNoDisplay) {
    const test::TemporaryFolder folder;
    const Outcome outcome = test::run_program(
        {HELLO, "--headless", "--ticks=1", "--size=320x180", "--screenshot=shot.png"},
        {.environment = {"DISPLAY"}, .folder = folder.path()});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.errors, "");
    const Color grass = must(read_png(folder / "shot.png"))[{120, 90}];
    EXPECT_TRUE(grass.g > grass.r && grass.g > grass.b);
}

TEST(Hello, ShipsWithAPackInPlaceOfItsFolder) {
    const test::TemporaryFolder folder;
    std::filesystem::copy_file(HELLO, folder / "shipped");
    const auto shoot = [&](const std::string& program) {
        return test::run_program({program, "--headless", "--ticks=1", "--screenshot=shot.png"},
                                 {.folder = folder.path()});
    };
    shoot(HELLO);
    const Image expected = must(read_png(folder / "shot.png"));
    const std::string assets = std::filesystem::path(HELLO).parent_path() / "assets/hello";
    ASSERT_EQ(test::run_program({LOAM_TOOL, "pack", assets, folder / "shipped.pack"}).exit_code, 0);
    const Outcome packed = shoot(folder / "shipped");
    EXPECT_EQ(packed.exit_code, 0);
    EXPECT_EQ(packed.errors, "");
    EXPECT_EQ(must(read_png(folder / "shot.png")), expected);

    folder.write("shipped.pack", "nonsense");
    EXPECT_THAT(shoot(folder / "shipped").errors, HasSubstr("shipped.pack: not a pack"));
}

TEST(Hello, ChimesThroughTheAudioDeviceAndPlaysTheSameWithoutOne) {
    const test::TemporaryFolder folder;
    const auto play = [&](const std::string& driver, const char* flag) {
        return test::run_program(
            {HELLO, "--bot", "--seed=1", "--ticks=90", "--hash", flag},
            {.environment = {"SDL_VIDEO_DRIVER=offscreen", "SDL_AUDIO_DRIVER=" + driver},
             .folder = folder.path()});
    };
    const Outcome headless = play("disk", "--headless");
    EXPECT_FALSE(file_exists(folder / "sdlaudio.raw"));
    const Outcome silent = play("absent", "--size=320x180");
    EXPECT_THAT(silent.errors, HasSubstr("the game is silent: cannot open an audio device"));
    EXPECT_EQ(silent.output, headless.output);

    EXPECT_EQ(play("disk", "--size=320x180").output, headless.output);
    const Bytes played = must(read_bytes(folder / "sdlaudio.raw"));
    EXPECT_GT(std::ssize(played) - std::ranges::count(played, std::byte{0}), 1000);
}

TEST(Hello, AHeadlessRunThatIsToldToStopStillWritesItsRecording) {
    const test::TemporaryFolder folder;
    test::Program game(
        {HELLO, "--headless", "--bot", "--exec=echo ready", "--record", folder / "run", "--hash"});
    game.wait_for_output("ready");
    const std::string hash = game.stop().last_line();
    EXPECT_THAT(hash, testing::StartsWith("hash "));
    EXPECT_EQ(
        test::run_program({HELLO, "--headless", "--replay", folder / "run", "--hash"}).last_line(),
        hash);
}

class HelloInAWindow : public testing::Test {
public:
    void SetUp() override {
        if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    }

    /// Types the keys, which end with Escape, and returns the steps that the recording holds.
    std::vector<Vec2> steps_from(const test::Words& keys) {
        const std::string file = folder / "keys.replay";
        test::Program game({HELLO, "--size=320x180", "--record", file, "--hash"},
                           display->options({"XDG_DATA_HOME=" + folder.path()}));
        display->focus("Hello");
        test::Words command{"key"};
        command.insert(command.end(), keys.begin(), keys.end());
        display->xdotool(command);
        played = game.wait();
        EXPECT_EQ(played.exit_code, 0);
        EXPECT_EQ(test::run_program({HELLO, "--headless", "--replay", file, "--hash"}).output,
                  played.output);

        const Replay replay = must(Replay::load(file, "Hello"));
        std::vector<Vec2> steps;
        InputFrame frame;
        Vec2 previous{};
        for (std::uint64_t tick = 0; tick < replay.ticks(); ++tick) {
            replay.play(tick, frame);
            const auto walk =
                std::ranges::find(frame.actions, Axis2Id("walk").id, &ActionValue::action);
            const Vec2 step = walk != frame.actions.end() ? walk->value : Vec2{};
            if (std::exchange(previous, step) != step && step != Vec2{}) steps.push_back(step);
        }
        return steps;
    }

    const std::unique_ptr<test::Display> display = test::Display::start();
    const test::TemporaryFolder folder;
    Outcome played;
};

TEST_F(HelloInAWindow, RealKeysArriveInOrderAndReplayHeadless) {
    EXPECT_THAT(
        steps_from({"Left", "Left", "w", "d", "Down", "Escape"}),
        testing::ElementsAre(Vec2(-1, 0), Vec2(-1, 0), Vec2(0, -1), Vec2(1, 0), Vec2(0, 1)));
}

TEST_F(HelloInAWindow, StoredBindingsAreUsedAndBrokenOnesAreNot) {
    folder.write("loam/Hello/bindings.json",
                 R"({"version": 1, "players": [{"walk.up": ["key.i"]}]})");
    EXPECT_THAT(steps_from({"w", "a", "i", "Escape"}),
                testing::ElementsAre(Vec2(-1, 0), Vec2(0, -1)));

    folder.write("loam/Hello/bindings.json", "{");
    EXPECT_THAT(steps_from({"w", "i", "Escape"}), testing::ElementsAre(Vec2(0, -1)));
    EXPECT_THAT(played.errors, HasSubstr("bindings.json:1"));
}

TEST_F(HelloInAWindow, TheBotEndsAsItDoesHeadless) {
    const test::Words bot{HELLO, "--bot", "--seed=1", "--ticks=30", "--hash", "--size=320x180"};
    test::Words headless = bot;
    headless.emplace_back("--headless");
    const Outcome shown = test::run_program(bot, display->options());
    EXPECT_THAT(shown.output, HasSubstr("hash "));
    EXPECT_EQ(shown.output, test::run_program(headless).output);
}

}  // namespace
}  // namespace loam
