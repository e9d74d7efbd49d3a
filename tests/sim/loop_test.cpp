// A Session that repeats a stretch, and one that hands its run to the next.

#include "support/results.hpp"

#include <loam/sim/edits.hpp>
#include <loam/sim/session.hpp>

#include <rapidcheck/gtest.h>

namespace trampoline {

using namespace loam;
using test::must;
using testing::HasSubstr;

constexpr ButtonId leap{"leap"};

struct Athlete {
    int strength = 3;
    int height = 0;
    std::uint64_t story = 0;  ///< Depends on all input, and on its order.
    int answers = 0;
};
struct Shout {
    bool quits = false;
};
struct Boing {};

/// What stands for another build of the game. It is no part of the state.
struct Code {
    int bonus = 0;
    std::uint64_t fails_at = 0;
};

void exercise(Athlete& athlete, const Input& input, EventReader<Shout> shouts,
              EventReader<SlotUsed> answers, const Code& code, Cues& cues) {
    athlete.story = athlete.story * 31 + (input[leap].held ? 2 : 1) + shouts.size();
    athlete.answers += static_cast<int>(answers.size());
    for (const Shout& shout : shouts) shout.quits ? cues.emit(Quit{}) : cues.emit(SaveGame{"mat"});
    if (!input[leap].held) return;
    athlete.height += athlete.strength + code.bonus;
    cues.emit(Boing{});
}

void stumble(const Time& time, const Code& code, Scenes& scenes) {
    if (time.tick + 1 == code.fails_at) scenes.go("nowhere");
}

struct Coach {
    int turns = 0;
    void play(BotInput& input) {
        if (++turns % 3 == 0) input.hold(leap);
    }
};

void gym(Scene& scene) {
    scene.insert_resource(Athlete{});
    scene.add_system<exercise>();
    scene.add_system<stumble>();
    scene.set_bot(Coach{});
}

struct Workout {
    Code code;
    Session session{{.game = "Gym", .scenes = {{"gym", gym}}}};

    explicit Workout(SessionOptions options = {}, Code build = {}) : code(build) {
        session.simulation().provide(std::as_const(code));
        options.history = {};
        if (options.recording == Recording::none) options.recording = Recording::recent;
        must(session.start(std::move(options)));
    }

    /// It leaps in every fourth tick, by the game's own count.
    void play(int ticks) {
        for (InputFrame input; ticks > 0; --ticks) {
            if (tick() % 4 == 0) input.hold(leap);
            must(session.tick(input));
        }
    }
    void idle(int ticks) {
        for (InputFrame input; ticks > 0; --ticks) must(session.tick(input));
    }
    void send(const auto&... commands) {
        InputFrame input;
        (input.send(commands), ...);
        must(session.tick(input));
    }
    [[nodiscard]] std::uint64_t tick() const { return session.simulation().ticks(); }
    [[nodiscard]] std::uint64_t hash() const { return session.simulation().hash(); }
    [[nodiscard]] const Athlete& athlete() const {
        return session.simulation().world().resource<Athlete>();
    }
};

SetField strength_of(int strength) {
    return {.type = "Athlete", .path = "strength", .json = std::to_string(strength)};
}

/// Its replay must lead to its state, through every checkpoint.
void expect_exact_recording(Workout& run) {
    Workout again({.replay = *run.session.recording()});
    while (!again.session.over()) again.idle(1);
    EXPECT_FALSE(again.session.divergence());
    EXPECT_EQ(again.hash(), run.hash());
}

TEST(Loop, RepeatsTheRecordedInputAndIgnoresThePlayers) {
    Workout run;
    run.play(100);
    const std::uint64_t at_the_end = run.hash();
    must(run.session.start_loop(20, 100));
    EXPECT_EQ(run.tick(), 20U);
    for (int lap = 0; lap < 3; ++lap) {
        run.idle(79);
        run.send(Shout{});
        EXPECT_EQ(run.hash(), at_the_end);
    }
    run.session.stop_loop();
    run.idle(5);
    EXPECT_EQ(run.tick(), 105U);
}

TEST(Loop, EmitsItsCuesInEveryLapAndServesNoRequest) {
    Workout run;
    run.play(1);
    run.send(Shout{});
    EXPECT_EQ(run.session.take_slot_requests().size(), 1U);
    must(run.session.start_loop(0, 2));
    for (int lap = 0; lap < 2; ++lap) {
        run.idle(1);
        EXPECT_EQ(run.session.simulation().cues().size(), 1U);
        run.idle(1);
        EXPECT_TRUE(run.session.take_slot_requests().empty());
    }
}

TEST(Loop, TakesAnEditFromItsStartAndKeepsIt) {
    Workout run({.recording = Recording::whole});
    run.play(40);
    must(run.session.start_loop(0, 40));
    run.idle(20);
    run.send(strength_of(5), StandStill{});
    run.send(strength_of(10), StandStill{});
    EXPECT_EQ(run.tick(), 20U);
    EXPECT_EQ(run.athlete().height, 50);
    EXPECT_EQ(run.session.loop()->revision, 2U);
    run.idle(60);
    EXPECT_EQ(run.athlete().height, 100);
    expect_exact_recording(run);
    EXPECT_EQ(run.session.recording()->inputs().commands().size(), 1U);
}

TEST(Loop, AnEditReplacesOneFromTheMiddleOfTheStretch) {
    Workout run({.recording = Recording::whole});
    run.play(10);
    run.send(strength_of(5));
    run.play(9);
    must(run.session.start_loop(0, 20));
    run.send(strength_of(10), StandStill{});
    must(run.session.seek(20));
    EXPECT_EQ(run.athlete().strength, 10);
    expect_exact_recording(run);
}

TEST(Loop, CopiesItsStartWithTheEditsAndWithoutATrace) {
    Workout run({.recording = Recording::whole});
    run.play(40);
    must(run.session.start_loop(8, 40));
    run.idle(10);
    run.send(strength_of(10), StandStill{});
    const std::uint64_t before = run.hash();
    WorldSnapshot copy;
    must(run.session.copy_start_of_loop(copy));
    World start;
    start.restore(copy);
    EXPECT_EQ(start.resource<Athlete>().strength, 10);
    EXPECT_EQ(start.resource<Athlete>().height, 6);
    EXPECT_EQ(run.hash(), before);
    expect_exact_recording(run);
}

TEST(Loop, ShowsAChangedFileAtOnce) {
    Workout run;
    run.play(40);
    must(run.session.start_loop(0, 40));
    run.idle(19);
    run.code.bonus = 1;
    run.session.forget_past();
    run.idle(1);
    EXPECT_EQ(run.athlete().height, 20);
    run.idle(60);
    EXPECT_EQ(run.athlete().height, 40);
}

TEST(Loop, CanBeSoughtInAndNarrowed) {
    Workout run;
    run.play(100);
    const std::uint64_t at_the_end = run.hash();
    must(run.session.start_loop(20, 100));
    run.idle(5);
    must(run.session.seek(5));
    EXPECT_EQ(run.tick(), 20U);
    must(run.session.seek(500));
    EXPECT_EQ(run.hash(), at_the_end);
    run.idle(30);
    must(run.session.start_loop(50, 100));
    run.idle(50);
    EXPECT_EQ(run.hash(), at_the_end);
}

TEST(Loop, IsPreviewedWithoutATrace) {
    Workout run;
    run.play(40);
    must(run.session.start_loop(8, 40));
    run.idle(10);
    const std::uint64_t before = run.hash();
    std::vector<int> heights;
    must(run.session.preview_loop([&](const Simulation& simulation) {
        heights.push_back(simulation.world().resource<Athlete>().height);
        EXPECT_TRUE(simulation.cues().empty());
        return true;
    }));
    ASSERT_EQ(heights.size(), 33U);
    EXPECT_EQ(heights.front(), 6);
    EXPECT_EQ(heights.back(), 30);
    EXPECT_EQ(run.hash(), before);
}

TEST(Loop, EndsWithALoadAndRefusesWhatTheHistoryLacks) {
    Workout run;
    run.play(10);
    EXPECT_THAT(run.session.start_loop(5, 11).error().message, HasSubstr("between 0 and 10"));
    EXPECT_FALSE(run.session.start_loop(5, 5));
    const Bytes save = must(run.session.save());
    must(run.session.start_loop(2, 8));
    must(run.session.load(save, "a save"));
    EXPECT_EQ(run.session.loop(), nullptr);
}

RC_GTEST_PROP(Loop, LeavesAnExactRecordingWhateverIsDone, ()) {
    Workout run({.recording = Recording::whole});
    run.play(70);
    for (const int choice : *rc::gen::container<std::vector<int>>(12, rc::gen::inRange(0, 600))) {
        const auto number = static_cast<std::uint64_t>(choice / 6);
        switch (choice % 6) {
        case 0: std::ignore = run.session.start_loop(number / 2, run.tick()); break;
        case 1: run.session.stop_loop(); break;
        case 2: must(run.session.seek(number)); break;
        case 3: run.send(strength_of(choice)); break;
        default: run.play(choice / 6);
        }
    }
    expect_exact_recording(run);
}

TEST(Handover, ChangesNothingInARunOfTheSameCode) {
    Workout whole({.bot = true, .ticks = 90});
    whole.idle(90);

    Workout first({.bot = true, .ticks = 90});
    first.idle(40);
    Workout second({.handover = must(first.session.hand_over()), .bot = true, .ticks = 90});
    EXPECT_EQ(second.session.take_jump(), Jump::handover);
    while (!second.session.over()) second.idle(1);
    EXPECT_EQ(second.hash(), whole.hash());
    EXPECT_EQ(second.athlete().answers, 0);
}

TEST(Handover, LeadsToTheTickBeforeAFailure) {
    Workout first({.recording = Recording::whole}, {.fails_at = 50});
    first.play(10);
    first.send(Shout{});
    must(first.session.load(must(first.session.save()), "a save"));
    first.play(38);
    const std::uint64_t before = first.hash();
    InputFrame input;
    ASSERT_FALSE(first.session.tick(input));

    Workout second({.handover = first.session.hand_over_after_failure()});
    EXPECT_EQ(second.tick(), 49U);
    EXPECT_EQ(second.hash(), before);
    EXPECT_TRUE(second.session.take_slot_requests().empty());
    EXPECT_TRUE(second.session.simulation().cues().empty());
}

TEST(Handover, AfterAFailureStartsFromTheShortenedRecording) {
    Workout first;
    first.play(100);
    first.session.shorten_recording();
    first.play(7);
    Handover handover = first.session.hand_over_after_failure();
    EXPECT_EQ(handover.run.ticks(), 7U);
    EXPECT_EQ(Workout({.handover = std::move(handover)}).hash(), first.hash());
}

TEST(Handover, RunsALoopAgainWithTheNewCode) {
    Workout first;
    first.play(48);
    must(first.session.start_loop(8, 48));
    first.idle(20);
    Workout second({.handover = must(first.session.hand_over())}, {.bonus = 7});
    EXPECT_EQ(second.tick(), 28U);
    EXPECT_EQ(second.athlete().height, 6 + 50);
    second.idle(60);
    EXPECT_EQ(second.athlete().height, 6 + 100);
}

TEST(Handover, PlaysAReplayAgainUpToTheSameTick) {
    Workout recorded;
    recorded.play(40);
    const Replay replay = *recorded.session.recording();
    Workout first({.replay = replay});
    first.idle(20);
    Workout second({.replay = replay, .handover = must(first.session.hand_over())}, {.bonus = 7});
    EXPECT_EQ(second.athlete().height, 50);
    while (!second.session.over()) second.idle(1);
    EXPECT_EQ(second.tick(), 40U);
}

}  // namespace trampoline
