// The kinds of system, their hooks, commands and events.

#include "fixtures.hpp"

namespace loam::test {
namespace {

using Kinds = Systems;
using Hooks = Systems;
using Queued = Systems;
using Events = Systems;

TEST_F(Kinds, PerEntityPerChunkAndOnce) {
    for (int i = 1; i <= 3; ++i) world.spawn(Health{i});
    schedule.add_system("each",
                        [](Diary& out, Each<Health> health) { out.add("e{}", health->points++); });
    schedule.add_system("chunk", [](Chunk<const Health> chunk, Diary& out) {
        out.add("c{}:{}", chunk.size(), (*chunk)[0].points);
    });
    add_named("once");
    must(schedule.start());
    EXPECT_EQ(step(), "e1 e2 e3 c3:2 once");

    const SystemStats& stats = schedule.find("each").stats();
    EXPECT_EQ(stats.entities, 3U);
    step(4);
    EXPECT_EQ(stats.runs, 5U);
    EXPECT_TRUE(stats.max_ms >= stats.mean_ms() && stats.max_ms >= stats.last_ms &&
                stats.max_ms > 0);
    schedule.reset_stats();
    EXPECT_EQ(stats.runs, 0U);
}

TEST_F(Kinds, ASingleSkipsItsSystemWithNoneAndIsAnErrorWithSeveral) {
    schedule.add_system("hero",
                        [](Single<const Health> hero, Diary& out) { out.add("{}", hero->points); });
    must(schedule.start());
    EXPECT_EQ(step(), "");
    world.spawn(Health{4});
    EXPECT_EQ(step(), "4");
    world.spawn(Health{5}, Flying{});
    EXPECT_THAT(error_of(schedule.step()),
                HasSubstr("'hero' takes a Single, but 2 entities match"));
}

TEST_F(Kinds, ASinglesReferencesOutliveChangesThatItsSystemMakes) {
    const Entity hero = world.spawn(Health{1}, Flying{});
    schedule.add_system("grow", [](Single<Health, With<Flying>> single, World& target) {
        target.add(single.entity(), Motto{});
        single->points = 2;
    });
    must(schedule.start());
    step();
    EXPECT_TRUE(world.has<Motto>(hero));
    EXPECT_EQ(world.get<Health>(hero).points, 2);
}

TEST_F(Kinds, AnIntervalDoesNotDrift) {
    int odd = 0;
    int tenths = 0;
    int rapid = 0;
    schedule.add_system("odd", [&] { ++odd; }).every(0.07);
    schedule.add_system("tenths", [&] { ++tenths; }).every(0.1F);
    schedule.add_system("rapid", [&] { ++rapid; }).every(0.005);
    must(schedule.start());
    step(4);
    EXPECT_EQ(odd, 0);
    step(70 * ticks_per_second - 4);
    EXPECT_EQ(odd, 1000);
    EXPECT_EQ(tenths, 700);
    EXPECT_EQ(rapid, 14'000);
}

TEST_F(Kinds, AnIntervalThatIsAFloatComesOnTime) {
    add_named("due").every(0.3F);
    must(schedule.start());
    EXPECT_EQ(step(17), "");
    EXPECT_EQ(step(), "due");
}

struct Verbose {
    int id = 0;
    void init(Diary& diary) const { diary.add("init{}", id); }
    bool should_run(const Hit& hit) const { return hit.damage != id; }
    void begin(Diary& diary) const { diary.add("begin{}", id); }
    void process(Diary& diary) const { diary.add("process{}", id); }
    void late_process(Diary& diary) const { diary.add("late{}", id); }
    void end(Diary& diary) const { diary.add("end{}", id); }
    void destroy(Diary& diary) const { diary.add("destroy{}", id); }
};

struct Memo {
    static constexpr bool transient = true;
    std::unique_ptr<int> cached;
    void process(Diary& diary) {
        diary.add("{}", std::exchange(cached, std::make_unique<int>()) ? "hit" : "miss");
    }
};

bool unharmed(const Hit& hit) {
    return hit.damage == 0;
}

TEST_F(Hooks, RunInTheirOrder) {
    world.insert_resource(Hit{});
    schedule.add_system(Verbose{1}).named("one");
    schedule.add_system(Verbose{2}).named("two");
    add_named("guarded").run_if<unharmed>();
    must(schedule.start());
    EXPECT_EQ(diary.take(), "init1 init2");
    EXPECT_EQ(step(), "begin1 process1 begin2 process2 guarded late1 end1 late2 end2");
    world.resource<Hit>().damage = 1;
    EXPECT_EQ(step(), "begin2 process2 late2 end2");
    must(schedule.stop());
    EXPECT_EQ(diary.take(), "destroy2 destroy1");
    EXPECT_EQ(step(), "");
}

TEST_F(Hooks, ASystemThatRemovesItselfHasItsCommandsAppliedOnce) {
    struct Mayfly {
        static void process(Commands& commands, Schedule& systems) {
            commands.spawn(Health{});
            commands.run([self = systems.find<Mayfly>()](World&) { self.remove(); });
        }
        static void destroy(Commands& commands) { commands.spawn(Flying{}); }
    };
    schedule.add_system<Mayfly>();
    must(schedule.start());
    step(2);
    EXPECT_EQ(world.query<With<Health>>().count(), 1U);
    EXPECT_EQ(world.query<With<Flying>>().count(), 1U);
}

TEST_F(Hooks, AConditionHoldsAPassiveSystemBack) {
    world.insert_resource(Hit{1});
    schedule
        .add_system("greet",
                    [](OnAdded<const Health> health, Diary& out) { out.add("{}", health->points); })
        .run_if<unharmed>();
    must(schedule.start());
    world.spawn(Health{1});
    world.resource<Hit>().damage = 0;
    world.spawn(Health{2});
    EXPECT_EQ(step(), "2");
}

TEST_F(Hooks, ARestoreEmptiesATransientSystem) {
    schedule.add_system<Memo>();
    must(schedule.start());
    ScheduleSnapshot snapshot;
    schedule.snapshot(snapshot);
    EXPECT_EQ(step(2), "miss hit");
    must(schedule.restore(snapshot));
    EXPECT_EQ(step(), "miss");
}

struct Doorman {
    void on_added(OnAdded<const Health> health, Diary& diary) const {
        diary.add("+{}", health->points);
    }
    void on_removed(OnRemoved<const Health> health, Diary& diary) const {
        diary.add("-{}", health->points);
    }
};

TEST_F(Hooks, SeeValuesWhenTheChangeIsAppliedAndNeverOnARestore) {
    const Entity early = world.spawn(Health{1});
    schedule.add_system(Doorman{});
    must(schedule.start());
    EXPECT_EQ(diary.take(), "+1");
    WorldSnapshot snapshot;
    world.snapshot(snapshot);

    world.add(world.spawn(), Health{2});
    world.set_active(early, false);
    world.set_active(early, true);
    EXPECT_EQ(diary.take(), "+2 -1 +1");
    for (const auto [entity, health] : world.query<Entity, const Health>()) {
        world.remove<Health>(entity);
        diary.add("saw{}", health.points);
    }
    EXPECT_EQ(diary.take(), "saw2 saw1 -2 -1");
    world.restore(snapshot);
    EXPECT_EQ(step(), "");
}

TEST_F(Hooks, MayChangeTheWorldThemselves) {
    schedule.add_system("split",
                        [](OnRemoved<const Health> dying, World& target, Commands& commands) {
                            if (dying->points == 0) return;
                            target.spawn(Health{dying->points - 1});
                            commands.spawn(Health{dying->points - 1});
                            target.destroy(dying.entity());
                        });
    schedule.add_system("reap", [](OnAdded<const Health> born, World& target) {
        if (born->points > 0) target.destroy(born.entity());
    });
    must(schedule.start());
    world.spawn(Health{5});
    EXPECT_EQ(world.entity_count(), 32U);
}

TEST_F(Queued, CommandsAreAppliedInOrderAtTheEndOfTheirStage) {
    const Entity entity = world.spawn();
    const auto look = [=](const World& seen, Diary& out) {
        out.add("{}", seen.has<Health>(entity) ? seen.get<Health>(entity).points : 0);
    };
    schedule.add_system("second", [=](Commands& commands) { commands.add(entity, Health{3}); })
        .order(1);
    schedule.add_system("first", [=](Commands& commands) {
        commands.add(entity, Health{1});
        commands.remove<Health>(entity);
    });
    schedule.add_system("same stage", look).order(2);
    schedule.add_system("next stage", look).in(Stage::post_update);
    must(schedule.start());
    EXPECT_EQ(step(), "0 3");
}

TEST_F(Queued, DeadTargetsAndFailuresDoNotStopTheRest) {
    const Entity doomed = world.spawn();
    const LogSink sink([&](LogLevel, std::string_view line) { diary.add("[{}]", line); });
    Commands commands;
    commands.destroy(doomed);
    commands.add(doomed, Motto{std::string(50, 'x')});
    commands.set_active(doomed, false);
    commands.run([](World&) -> Result<> { return fail("no"); });
    commands.run([](World&) { throw std::runtime_error("never"); });
    Entity parent;
    commands.spawn(Flying{})
        .add(Health{1})
        .then([&](World&, Entity made) { parent = made; })
        .spawn_child(Health{2});
    commands.apply(world);
    EXPECT_EQ(diary.take(), "[a command failed: no] [a command failed: never]");
    EXPECT_EQ(world.entity_count(), 2U);
    EXPECT_EQ(world.get<Health>(parent).points, 1);
    EXPECT_EQ(world.get<Health>(world.children(parent)[0]).points, 2);
}

void note_hits(EventReader<Hit> hits, Diary& diary) {
    for (const Hit hit : hits) diary.add("{}", hit.damage);
}

struct Striker {
    int next = 0;
    void process(EventWriter<Hit> hits) { hits.send({++next}); }
};

TEST_F(Events, EveryReaderSeesEachExactlyOnce) {
    schedule.add_system<note_hits>().named("before");
    schedule.add_system(Striker{});
    schedule.add_system<note_hits>().named("after");
    schedule.add_system<note_hits>().named("seldom").every(3.0 / ticks_per_second);
    schedule.add_system<note_hits>().named("off").disabled();
    must(schedule.start());
    EXPECT_EQ(step(), "1");
    EXPECT_EQ(step(), "1 2");
    EXPECT_EQ(step(), "2 3 1 2 3");
    schedule.find("off").enable();
    EXPECT_EQ(step(), "3 4 4");
}

TEST_F(Events, ThoseThatWaitSurviveARestoreAndThoseThatAreReadTakeNoRoom) {
    schedule.add_system(Striker{});
    schedule.add_system<note_hits>().every(3.0 / ticks_per_second);
    must(schedule.start());
    step(2);
    WorldSnapshot entities;
    ScheduleSnapshot systems;
    world.snapshot(entities);
    schedule.snapshot(systems);
    step(31);
    world.restore(entities);
    must(schedule.restore(systems));
    EXPECT_EQ(step(), "1 2 3");
    world.snapshot(entities);
    EXPECT_EQ(entities.size_bytes(), 0U);
}

TEST_F(Events, AReaderMaySendWhatItReads) {
    schedule.add_system("echo", [](EventReader<Motto> heard, EventWriter<Motto> echo, Diary& out) {
        for (const Motto& motto : heard) {
            for (int i = 0; i < 2; ++i) echo.send({motto.text + "!"});
            out.add("{}", motto.text);
        }
    });
    must(schedule.start());
    world.send(Motto{"hey"});
    EXPECT_EQ(step(2), "hey hey! hey!");
}

TEST_F(Events, AListenerLeavesTheSendersReferencesAloneAndItsWritesAreSeen) {
    const Entity victim = world.spawn(Health{}, Motto{});
    schedule.add_system("strike", [=](Query<Motto> mottos, Query<Changed<Health>> hurt,
                                      EventWriter<Hit> hits, Diary& out) {
        out.add("{}", hurt.contains(victim));
        Motto& motto = mottos.get(victim);
        hits.send({1});
        motto.text += "!";
    });
    schedule.add_system("bleed", [=](OnEvent<Hit> hit, Query<Health> healths, Commands& commands) {
        healths.get(victim).points -= hit->damage;
        for (int i = 0; i < 100; ++i) commands.spawn(Health{}, Motto{});
    });
    must(schedule.start());
    EXPECT_EQ(step(3), "true true true");
    EXPECT_EQ(world.get<Motto>(victim).text, "!!!");
}

TEST_F(Events, AListenerIsCalledAtOnceUntilItsSystemIsRemoved) {
    schedule.add_system("strike", [](EventWriter<Hit> hits, Diary& out) {
        hits.send({7});
        out.add("sent");
    });
    schedule.add_system("flinch",
                        [](OnEvent<Hit> hit, Diary& out) { out.add("ouch{}", hit->damage); });
    must(schedule.start());
    EXPECT_EQ(step(), "ouch7 sent");
    EXPECT_THAT(schedule.to_text(), HasSubstr("strike (alone)"));
    schedule.find("flinch").remove();
    EXPECT_EQ(step(), "sent");
}

}  // namespace
}  // namespace loam::test
