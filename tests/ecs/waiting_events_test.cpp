// Events do not pile up for a reader that never comes.

#include "fixtures.hpp"

namespace loam::test {
namespace {

struct Pelter {
    int next = 0;
    int each_step = 1;

    void process(EventWriter<Hit> hits) {
        for (int i = 0; i < each_step; ++i) hits.send({++next});
    }
};

void note_range(EventReader<Hit> hits, Diary& out) {
    if (hits.empty()) return out.add("none");
    const int first = (*hits.begin()).damage;
    out.add("{}-{}", first, first + static_cast<int>(hits.size()) - 1);
}

void note_for_hero(EventReader<Hit> hits, Single<const Health> /*hero*/, Diary& out) {
    note_range(hits, out);
}

bool hero_lives(Single<const Health> hero) {
    return hero->points > 0;
}

struct WaitingEvents : Systems {
    std::size_t waiting() const {
        WorldSnapshot snapshot;
        world.snapshot(snapshot);
        return snapshot.size_bytes() / sizeof(Hit);
    }
};

TEST_F(WaitingEvents, AreDroppedForASystemThatLacksItsSingleAsForADisabledOne) {
    schedule.add_system<note_for_hero>().named("before");
    schedule.add_system<note_range>().named("off").disabled();
    schedule.add_system(Pelter{});
    schedule.add_system<note_for_hero>().named("after");
    must(schedule.start());
    EXPECT_EQ(step(500), "");
    EXPECT_EQ(waiting(), 0U);
    EXPECT_TRUE(schedule.has_dropped_events());
    world.spawn(Health{});
    schedule.find("off").enable();
    EXPECT_EQ(step(), "none none 501-501");
    EXPECT_EQ(step(), "501-501 501-501 502-502");
}

TEST_F(WaitingEvents, AreDroppedWhenAConditionLacksItsSingleButNotWhenItIsFalse) {
    schedule.add_system(Pelter{});
    schedule.add_system<note_range>().run_if<hero_lives>();
    must(schedule.start());
    step(10);
    const Entity hero = world.spawn(Health{0});
    step(5);
    world.get<Health>(hero).points = 1;
    EXPECT_EQ(step(), "11-16");
}

TEST_F(WaitingEvents, ThatComeWithTheEntityReachIt) {
    schedule.add_system<note_for_hero>();
    schedule.add_system("arrive", [](Query<With<Health>> heroes, Commands& commands) {
        if (!heroes.empty()) return;
        commands.spawn(Health{});
        commands.send(Hit{7});
    });
    must(schedule.start());
    EXPECT_EQ(step(2), "7-7");
    EXPECT_FALSE(schedule.has_dropped_events());
}

TEST_F(WaitingEvents, AreDroppedOnlyForTheHookThatLacksItsSingle) {
    struct Both {
        void process(EventReader<Hit> hits, Single<const Health> hero, Diary& out) const {
            note_for_hero(hits, hero, out);
        }
        void on_added(OnAdded<const Health> /*hero*/, EventReader<Hit> hits, Diary& out) const {
            note_range(hits, out);
        }
    };
    schedule.add_system(Pelter{});
    schedule.add_system(Both{});
    must(schedule.start());
    step(4);
    world.spawn(Health{});
    EXPECT_EQ(step(), "1-4 5-5");
}

TEST_F(WaitingEvents, ASkipWithNoneWaitingDropsNothing) {
    schedule.add_system<note_for_hero>();
    schedule.add_system<note_for_hero>().named("off").disabled();
    must(schedule.start());
    step(3);
    world.spawn(Health{});
    world.send(Hit{1});
    EXPECT_EQ(step(), "1-1");
    EXPECT_FALSE(schedule.has_dropped_events());
}

TEST_F(WaitingEvents, AreLimitedForAReaderThatIsHeldBackPausedOrNeverSetOff) {
    const Entity hero = world.spawn(Health{0});
    schedule.add_system(Pelter{.each_step = 50'000}).unscaled();
    schedule.add_system<note_range>().named("held").unscaled().run_if<hero_lives>();
    schedule.add_system<note_range>().named("paused");
    schedule.add_system("idle", [](OnAdded<const Motto> /*motto*/, EventReader<Hit> /*hits*/) {});
    must(schedule.start());
    for (int tick = 1; tick <= 20; ++tick) {
        must(schedule.step(Clocks::unscaled_only));
        EXPECT_EQ(schedule.has_dropped_events(), tick > 4);
        EXPECT_LE(waiting(), 200'100U);
    }
    world.get<Health>(hero).points = 1;
    EXPECT_EQ(step(), "900001-1050000 900001-1050000");
}

TEST_F(WaitingEvents, AreNotLimitedForAReaderThatTakesItsTurns) {
    schedule.add_system<note_range>().every(2.0 / ticks_per_second);
    schedule.add_system(Pelter{.each_step = 250'000});
    must(schedule.start());
    EXPECT_EQ(step(4), "1-250000 250001-750000");
}

}  // namespace
}  // namespace loam::test
