#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/loam.hpp>
#include <loam/media/png.hpp>

namespace loam {
namespace {

using test::must;
using test::Outcome;
using test::Words;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;

constexpr Button roll{"roll", Key::space};

struct Dice {
    int goal = 0;
    int sum = 0;
};

void throw_dice(Dice& dice, const Input& input, Random& random, Cues& cues) {
    if (input[roll].held) dice.sum += random.integer(1, 6);
    if (dice.sum >= dice.goal) cues.emit(Quit{});
}

void gamble(BotInput& input, const Time& time) {
    if (time.tick % 3 == 0) input.hold(roll);
}

void table(Scene& scene, const Dice& dice) {
    scene.spawn(Camera{.background = rgb(0x204060)});
    scene.insert_resource(dice);
    scene.add_system<throw_dice>();
    scene.set_bot<gamble>();
}

struct Torch {
    static constexpr std::string_view needs = "Lighting";
    float reach = 1;
};

/// Runs a dice game in this process, as its `main` would.
Outcome run_with(Words words, const std::function<void(Game&)>& change = {}) {
    std::optional<std::string> name;
    std::string style = "fair";
    int goal = 50;
    float odds = 0;
    bool list = false;
    Game game{.title = "Dice",
              .description = "Throws dice.",
              .scenes = {{"table", table}},
              .actions = {roll},
              .window = {.size = {64, 48}, .offscreen = true},
              .options = {{"NAME", &name, "who plays"},
                          {"--goal", &goal, "the sum to reach", {}, 1, 1000},
                          {"--odds", &odds},
                          {"--style", &style, "of the dice", {"fair", "loaded"}},
                          {"--list", &list}},
              .prepare = [&](Launch& launch) -> Result<> {
                  if (name == "nobody") return fail("nobody cannot play");
                  if (goal == 13) return launch.bad_flag("--goal {} is unlucky", goal);
                  if (list) {
                      fmt::println("{}|{}|{}|{}", name.value_or("-"), goal, odds, style);
                      launch.exit_code = 0;
                  }
                  launch.start_with("table", Dice{.goal = goal});
                  return {};
              },
              .finish =
                  [&](const Simulation& final) {
                      const Dice& dice = final.world().resource<Dice>();
                      fmt::println("{} threw {} in {} ticks", name.value_or("-"), dice.sum,
                                   final.ticks());
                      return dice.sum >= dice.goal ? 0 : 7;
                  }};
    if (change) change(game);

    std::vector<const char*> argv{"/games/dice"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int exit_code = run(game, static_cast<int>(argv.size()), argv.data());
    return {exit_code, testing::internal::GetCapturedStdout(),
            testing::internal::GetCapturedStderr()};
}

TEST(Flags, HelpListsTheGamesOptionsAndTheCommonOnes) {
    const Outcome outcome = run_with({"--help"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("Throws dice."), HasSubstr("who plays"),
                                      HasSubstr("--style fair|loaded"), HasSubstr("--size WxH")));
}

TEST(Flags, AGameCanAnswerWithoutStarting) {
    EXPECT_EQ(run_with({"--list"}).output, "-|50|0|fair\n");
    EXPECT_EQ(
        run_with({"--list", "Карты/a=b, c", "--goal=010", "--odds", "-0.5", "--style", "loaded"})
            .output,
        "Карты/a=b, c|10|-0.5|loaded\n");
    EXPECT_EQ(run_with({"--list", "--goal=1", "--goal=2", "--", "--odd"}).output,
              "--odd|2|0|fair\n");
    EXPECT_EQ(run_with({"--list", "[a,b]"}).output, "[a,b]|50|0|fair\n");
    EXPECT_EQ(run_with({"--list", ""}).output, "|50|0|fair\n");
}

TEST(Flags, AMistakeIsOneLineAndExitCodeTwo) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--hedless"}, "did you mean '--headless'?"},
        {{"a", "b"}, "'b' is one argument too many"},
        {{"--ticks"}, "--ticks"},
        {{"--ticks", "-1"}, "--ticks: found '-1'; expected a whole number, 0 or more"},
        {{"--seed", "99999999999999999999"}, "--seed: found"},
        {{"--threads", "0"}, "from 1 to 256"},
        {{"--size", "640"}, "expected a size such as 1280x720"},
        {{"--size", "640x99999"}, "from 1 to 16384"},
        {{"--goal", "2.5"}, "a whole number from 1 to 1000"},
        {{"--odds", "nan"}, "expected a number"},
        {{"--style", "fiar"}, "did you mean 'fair'?"},
        {{"--load=a", "--replay=b"}, "--load does not go with --replay"},
        {{"--record", "--hash"}, "--record: found '--hash'; expected a file's name"},
        {{"--load", ""}, "--load: found ''; expected a file's name"},
        {{"--save=a", "--record=a"}, "--record and --save both name 'a'"},
        {{"--load=a", "--screenshot=b/../a"}, "--load and --screenshot both name 'a'"},
        {{"--goal", "13"}, "--goal 13 is unlucky"},
    };
    for (const auto& [words, message] : cases) {
        const Outcome outcome = run_with(words);
        EXPECT_EQ(outcome.exit_code, 2) << message;
        EXPECT_THAT(outcome.errors, AllOf(MatchesRegex("dice: [^\n]*\n"), HasSubstr(message)));
        EXPECT_EQ(outcome.output, "");
    }
}

TEST(Flags, AFailureIsOneLineAndExitCodeOne) {
    const test::TemporaryFolder folder;
    const std::string text = folder.write("text", "not a replay");
    const auto expect_failure = [](const Outcome& outcome, const std::string& message) {
        EXPECT_EQ(outcome.exit_code, 1) << message;
        EXPECT_THAT(outcome.errors, AllOf(MatchesRegex("dice: [^\n]*\n"), HasSubstr(message)));
        EXPECT_EQ(outcome.output, "");
    };
    expect_failure(run_with({"nobody"}), "nobody cannot play");
    expect_failure(run_with({"--replay", text}), text);
    // Before the game starts: `prepare` would print the list.
    expect_failure(run_with({"--list", "--record", text + "/r"}), text + "/r");
    expect_failure(run_with({"--list", "--screenshot", text + "/s.png"}), text + "/s.png");
    expect_failure(run_with({"--list", "--save", folder.path()}), "it is a folder");

    const auto only = [](void (*scene)(Scene&)) {
        return [scene](Game& game) { game = {.title = "Dice", .scenes = {{"only", scene}}}; };
    };
    expect_failure(run_with({"--headless", "--bot"}, only([](Scene&) {})),
                   "scene 'only' has no bot");
    expect_failure(run_with({"--headless"}, only([](Scene& scene) { scene.spawn(Torch{}); })),
                   "Torch does nothing without its module; add scene.use(Lighting{})");
}

TEST(Flags, TheFinalStateChoosesTheOutputAndTheExitCode) {
    const Outcome idle = run_with({"--headless", "--ticks", "10", "--hash"});
    EXPECT_EQ(idle.exit_code, 7);
    EXPECT_THAT(idle.output, MatchesRegex("- threw 0 in 10 ticks\nhash [0-9a-f]{16}\n"));
    EXPECT_EQ(run_with({"--headless", "--ticks", "0"}).output, "- threw 0 in 0 ticks\n");

    const Outcome won = run_with({"--headless", "--bot", "--goal", "1"});
    EXPECT_EQ(won.exit_code, 0);
    EXPECT_THAT(won.output, HasSubstr("in 1 ticks"));
}

TEST(Flags, QuitAlsoWorksAsACommand) {
    const Outcome outcome = run_with({"--headless"}, [](Game& game) {
        game.prepare = [](Launch& launch) -> Result<> {
            launch.start_with("table", Dice{.goal = 9});
            launch.first_frame.send(Quit{});
            return {};
        };
    });
    EXPECT_EQ(outcome.output, "- threw 0 in 1 ticks\n");
}

TEST(Flags, HeadlessRunsAreSeededWithOne) {
    const std::string usual = run_with({"--headless", "--bot", "--hash"}).output;
    EXPECT_EQ(run_with({"--headless", "--bot", "--hash", "--seed=1"}).output, usual);
    EXPECT_NE(run_with({"--headless", "--bot", "--hash", "--seed=2"}).output, usual);
}

TEST(Flags, AReplayBringsBackSeedAndOptionsAtAnyThreadCount) {
    const test::TemporaryFolder folder;
    const std::string file = folder / "игра 1.replay";
    const Outcome recorded = run_with(
        {"a=b", "--goal=77", "--seed=9", "--bot", "--headless", "--hash", "--record", file});
    ASSERT_THAT(recorded.output, HasSubstr("a=b threw"));
    for (const std::string threads : {"1", "4"}) {
        const Outcome replayed =
            run_with({"--replay", file, "--headless", "--hash", "--threads", threads});
        EXPECT_EQ(replayed.output, recorded.output);
        EXPECT_EQ(replayed.errors, "");
    }
    EXPECT_THAT(run_with({"--replay", file, "--ticks=2"}).output, HasSubstr("in 2 ticks"));
    EXPECT_THAT(run_with({"--replay", file, "--seed=3"}).errors, HasSubstr("recorded with seed 9"));

    const Outcome diverged = run_with({"--replay", file, "--headless", "--goal=900"});
    EXPECT_EQ(diverged.exit_code, 1);
    EXPECT_THAT(diverged.errors,
                AllOf(HasSubstr("not recorded with --goal=900"),
                      HasSubstr("diverged by tick 0, in the resource loam::Dice")));
}

TEST(Flags, ASaveGoesOnAsIfNeverStoppedAndCanStartAReplay) {
    const test::TemporaryFolder folder;
    const std::string straight =
        run_with({"Ann", "--headless", "--bot", "--seed=4", "--ticks=20", "--hash"}).output;
    run_with({"Ann", "--headless", "--bot", "--seed=4", "--ticks=11", "--save", folder / "half"});
    EXPECT_EQ(run_with({"--headless", "--bot", "--ticks=9", "--hash", "--load", folder / "half",
                        "--record", folder / "rest"})
                  .output,
              straight);
    folder.write("half", "spoilt");
    EXPECT_EQ(run_with({"--headless", "--hash", "--replay", folder / "rest"}).output, straight);
    EXPECT_THAT(run_with({"--load", folder / "half"}).errors, HasSubstr(folder / "half"));
}

TEST(Flags, AHeadlessScreenshotIsDrawnOnceAndCounted) {
    const test::TemporaryFolder folder;
    const Outcome outcome = run_with(
        {"--headless", "--ticks=5", "--size=90x40", "--stats", "--screenshot", folder / "s.png"});
    EXPECT_EQ(must(read_png(folder / "s.png")), Image({90, 40}, rgb(0x204060)));
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("ticks\t5\n"), HasSubstr("frames\t1\n"),
                                      ContainsRegex("throw_dice\t[0-9.]+ ms\n"),
                                      ContainsRegex("render sort\t[0-9.]+ ms\n")));
}

}  // namespace
}  // namespace loam
