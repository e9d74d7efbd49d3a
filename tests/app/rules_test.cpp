// Replays that were recorded under other rules.

#include "captured.hpp"
#include "support/results.hpp"

#include <loam/app/play_replay.hpp>
#include <loam/loam.hpp>
#include <loam/sim/replay.hpp>

#include <limits>

namespace loam::kite {

using test::must;
using test::Outcome;
using test::play_and_capture;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Height {
    int metres = 0;
};

/// A module that can be given other results from some tick on.
struct Wind {
    int rules = 1;
    std::uint64_t gusts_from = 1000;
    std::uint64_t quits_at = 1000;

    void install(Scene& scene) const {
        if (rules != 1) scene.follow_rules("wind", rules);
        scene.insert_resource(Height{});
        scene.add_system("blow", [wind = *this](Height& height, const Time& time, Cues& cues) {
            height.metres += time.tick >= wind.gusts_from ? 2 : 1;
            if (time.tick + 1 == wind.quits_at) cues.emit(Quit{});
        });
    }
};

Game game_with(int rules, Wind wind) {
    return {.title = "Kite",
            .scenes = {{"sky", [wind](Scene& scene) { scene.use(wind); }}},
            .rules = rules,
            .finish = [](const Simulation& last) {
                fmt::println("{} ticks", last.ticks());
                return 0;
            }};
}

class RulesNumbers : public testing::Test {
protected:
    void record(int rules, Wind wind) const {
        ASSERT_EQ(
            play_and_capture(game_with(rules, wind), {"--ticks=100", "--record", path}).errors, "");
    }
    [[nodiscard]] Outcome replay(int rules, Wind wind) const {
        return play_and_capture(game_with(rules, wind), {"--replay", path});
    }

    const test::TemporaryFolder folder;
    const std::string path = folder / "flight.replay";
};

TEST_F(RulesNumbers, AReplayFromOtherRulesPlaysToItsEndAndSaysSo) {
    record(1, {});
    for (const auto& [outcome, whose] :
         {std::pair(replay(2, {.gusts_from = 70}), "rules (the game has gone from 1 to 2)"),
          std::pair(replay(1, {.rules = 3, .gusts_from = 70}), "(wind has gone from 1 to 3)")}) {
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_EQ(outcome.output, "100 ticks\n");
        EXPECT_THAT(outcome.errors, AllOf(HasSubstr(whose), HasSubstr("all of its 100 ticks"),
                                          HasSubstr("up to tick 60 and then differed"),
                                          Not(HasSubstr("diverged"))));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
    }
    EXPECT_THAT(replay(2, {}).errors, testing::EndsWith("matched up to tick 100\n"));
}

TEST_F(RulesNumbers, UnderTheSameRulesAnotherStateOrAnEarlyEndIsADivergence) {
    record(2, {.rules = 3});
    EXPECT_EQ(replay(2, {.rules = 3}).errors, "");
    for (const Wind wind : {Wind{.rules = 3, .gusts_from = 70}, Wind{.rules = 3, .quits_at = 95}}) {
        const Outcome outcome = replay(2, wind);
        EXPECT_EQ(outcome.exit_code, 1);
        EXPECT_THAT(outcome.errors, AllOf(HasSubstr("diverged"), Not(HasSubstr("other rules"))));
    }
}

TEST_F(RulesNumbers, AChangedGameThatQuitsEarlySaysSo) {
    record(1, {});
    const Outcome outcome = replay(2, {.quits_at = 40});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("the game quit after 40 of its 100 ticks"),
                                      Not(HasSubstr("diverged"))));
}

TEST_F(RulesNumbers, AReplayFromBeforeNaNsHashedAlikeIsNotHeldToAStateWithOne) {
    struct Ratio {
        float value = 0;
    };
    Simulation game({.scenes = {{"sky", [](Scene& scene) { scene.insert_resource(Ratio{}); }}}});
    must(game.start());
    const auto changes_since = [&](int version) {
        const std::string file = format_text("{}garden.{}.replay", FIXTURES, version);
        const auto summary = must(Replay::summary_of(must(read_bytes(file)), file));
        return must(Replay::load(file, summary.header.game)).changed_rules(game);
    };
    EXPECT_EQ(changes_since(1), "");
    game.world().resource<Ratio>().value = -std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(changes_since(1), HasSubstr("NaN"));
    EXPECT_EQ(changes_since(2), "");
}

TEST_F(RulesNumbers, ANumberCanComeIntoForceInTheMiddleOfARun) {
    const auto follow_late = [](App& app) {
        app.step(70);
        app.simulation().follow_rules("rain", 2);
    };
    record(1, {});
    const Outcome outcome =
        play_and_capture(game_with(1, {.gusts_from = 40}), {"--replay", path}, follow_late);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("rain has gone"), HasSubstr("up to tick 30")));

    play_and_capture(game_with(1, {}), {"--ticks=100", "--record", path}, follow_late);
    EXPECT_EQ(play_and_capture(game_with(1, {}), {"--replay", path}, follow_late).errors, "");
}

TEST_F(RulesNumbers, PlayReplaySucceedsAndSaysSo) {
    record(1, {});
    int metres = 0;
    testing::internal::CaptureStderr();
    const Result<> played = play_replay(
        game_with(2, {.gusts_from = 0}), path,
        {.at_end = [&](const World& world) { metres = world.resource<Height>().metres; }});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("other rules"));
    must(played);
    EXPECT_EQ(metres, 200);
}

TEST_F(RulesNumbers, LoamInspectShowsThem) {
    record(2, {.rules = 3});
    EXPECT_THAT(test::run_program({INSPECTOR, "inspect", path}).output,
                HasSubstr("rules: 2\nmodules: 1\n  name wind, rules 3\n"));
    EXPECT_THAT(test::run_program({INSPECTOR, "inspect", FIXTURES "garden.1.replay"}).output,
                HasSubstr("rules: 1\nmodules: 0\n"));
}

}  // namespace loam::kite
