// Order, access, injection and threads.

#include "fixtures.hpp"

#include <loam/core/jobs.hpp>

#include <atomic>
#include <thread>

namespace game {

using namespace loam;
using namespace loam::test;

void steer(Diary& diary) {
    diary.add("steer");
}
void heal(Query<Health> /*wounded*/) {}
void inspect(Query<const Health> /*all*/) {}
void preach(Query<Motto> /*all*/) {}
void rule(World& /*world*/) {}
void crave(const Motto& /*motto*/) {}

struct Counter {
    int count = 0;
    void process(Diary& diary) { diary.add("count{}", ++count); }
};

class Tutor {
public:
    Tutor() = default;
    Tutor(const Motto& motto, EventWriter<Hit> hits) : motto_(&motto), hits_(hits) {}

    void process(Diary& diary, const Counter& counter, const Health* health) {
        diary.add("{}:{}:{}:{}", motto_->text, ++lessons_, counter.count, health != nullptr);
        hits_->send({1});
    }
    friend void describe(Describer& describer, Tutor& tutor) {
        describer.field("lessons", tutor.lessons_);
    }

private:
    const Motto* motto_ = nullptr;
    std::optional<EventWriter<Hit>> hits_;
    int lessons_ = 0;
};

}  // namespace game

namespace loam::test {
namespace {

using Order = Systems;
using Injection = Systems;

TEST_F(Order, IsByStageThenRelationThenNumberThenAdding) {
    add_named("cleanup").in(Stage::cleanup);
    add_named("c");
    add_named("d").order(-9).after("physics");
    add_named("p1").in_set("physics").order(5).after<game::steer>();
    add_named("p2").in_set("physics").before("c");
    schedule.add_system<game::steer>().order(7);
    add_named("a").order(-1);
    add_named("post").in(Stage::post_update).after("steer");
    add_named("pre").in(Stage::pre_update);
    add_named("once").in(Stage::startup);
    add_named("draw").in(Stage::draw);
    must(schedule.start());
    EXPECT_EQ(diary.take(), "once");
    EXPECT_EQ(step(), "pre a p2 c steer p1 d post cleanup");
    must(schedule.run(Stage::draw));
    EXPECT_EQ(diary.take(), "draw");
}

TEST_F(Order, ACycleIsPrinted) {
    add_named("X").after("A");
    add_named("A").before("B");
    add_named("B").before("C");
    add_named("C").before("A");
    EXPECT_THAT(error_of(schedule.start()), testing::EndsWith(": A -> B -> C -> A"));
}

TEST_F(Order, AnUnknownNameGetsASuggestion) {
    schedule.add_system<game::steer>();
    add_named("A").after("stere");
    EXPECT_EQ(error_of(schedule.start()),
              "system 'A' is to run after 'stere', but no system or set has "
              "that name; did you mean 'steer'?");
}

TEST_F(Order, ARelationAgainstTheStagesIsAnError) {
    add_named("A").in(Stage::cleanup).before("B");
    add_named("B");
    EXPECT_THAT(error_of(schedule.start()),
                HasSubstr("'A' in Stage::cleanup cannot run before 'B'"));
}

TEST_F(Order, SwitchesOrderAndFieldsAreState) {
    schedule.add_system(game::Counter{10});
    schedule.add_system<game::steer>();
    add_named("late").disabled();
    must(schedule.start());
    ScheduleSnapshot snapshot;
    schedule.snapshot(snapshot);
    const std::uint64_t hash = schedule.hash();

    schedule.find("late").enable();
    EXPECT_NE(schedule.hash(), hash);
    schedule.find<game::Counter>().set_order(1);
    EXPECT_EQ(step(), "steer late count11");
    schedule.find<game::steer>().remove();
    schedule.find("Counter").fields<game::Counter>()->count = 50;
    EXPECT_EQ(step(), "late count51");
    EXPECT_FALSE(schedule.find("game::steer"));

    must(schedule.restore(snapshot));
    EXPECT_EQ(schedule.hash(), hash);
    EXPECT_EQ(step(), "count11 steer");
}

TEST_F(Order, ASystemCanSwitchAndRunAnother) {
    schedule.add_system("boss", [](Schedule& systems) {
        systems.find("idle").disable();
        must(systems.find("spare").run());
    });
    add_named("idle");
    add_named("spare").disabled();
    must(schedule.start());
    EXPECT_EQ(step(), "spare");
    must(run_system<game::steer>(world, {.services = &services}));
    EXPECT_EQ(diary.take(), "steer");
}

TEST_F(Order, PrintsWhichSystemsMayRunTogether) {
    schedule.add_system<game::heal>();
    schedule.add_system<game::preach>().every(0.5);
    schedule.add_system<game::inspect>().after<game::heal>();
    schedule.add_system<game::inspect>().named("say \"ah\"");
    schedule.add_system<game::rule>();
    must(schedule.start());
    EXPECT_EQ(schedule.to_text(), "update\n"
                                  "   1 game::heal\n"
                                  "   1 game::preach (every 0.5 s)\n"
                                  "   2 game::inspect\n"
                                  "   2 say \"ah\"\n"
                                  "   3 game::rule (alone)\n");
    EXPECT_THAT(schedule.to_graphviz(),
                testing::AllOf(HasSubstr(R"("game::heal" -> "game::inspect";)"),
                               HasSubstr(R"("say \"ah\"")")));
}

TEST_F(Injection, ReachesFunctionsAndConstructors) {
    world.insert_resource(Motto{"read"});
    schedule.add_system<game::Counter>();
    schedule.add_system<game::Tutor(const Motto&, EventWriter<Hit>)>();
    schedule.add_system(
        "pupil", [](const EventReader<Hit>& hits, Diary& out) { out.add("hits{}", hits.size()); });
    must(schedule.start());
    EXPECT_EQ(step(), "count1 read:1:1:false hits1");
    world.insert_resource(Health{});
    EXPECT_EQ(step(), "count2 read:2:2:true hits1");
}

TEST_F(Injection, WhatIsMissingIsReportedAtTheStart) {
    schedule.add_system<game::crave>().disabled();
    EXPECT_THAT(error_of(schedule.start()),
                HasSubstr("system 'game::crave' needs loam::test::Motto"));
}

TEST_F(Injection, AStartupSystemMayInsertWhatOthersNeed) {
    schedule.add_system<game::crave>();
    schedule.add_system("give", [](World& target) { target.insert_resource(Motto{}); })
        .in(Stage::startup);
    must(schedule.start());
    world.remove_resource<Motto>();
    EXPECT_THAT(error_of(schedule.step()), HasSubstr("needs loam::test::Motto"));
}

template <class Lambda>
std::string refusal(Stage stage, Lambda system, bool parallel = false) {
    World world;
    world.insert_resource(Hit{});
    Schedule schedule(world);
    const SystemOptions options = schedule.add_system("s", system).in(stage);
    if (parallel) options.parallel();
    return error_of(schedule.start().and_then([&] { return schedule.run(Stage::draw); }));
}

TEST(Access, DrawingCannotWriteTheState) {
    EXPECT_THAT(refusal(Stage::draw, [](Query<Health>) {}),
                HasSubstr("ask for const loam::test::Health"));
    EXPECT_THAT(refusal(Stage::draw, [](Hit&) {}), HasSubstr("take a const loam::test::Hit&"));
    EXPECT_THAT(refusal(Stage::draw, [](World&) {}), HasSubstr("take a const World&"));
    EXPECT_THAT(refusal(Stage::draw, [](Commands&) {}), HasSubstr("no Commands"));
    EXPECT_EQ(refusal(Stage::draw, [](Query<const Health>, const Hit&, const World&) {}),
              "(no error)");
}

TEST(Access, AParallelSystemCannotShareWhatItWrites) {
    EXPECT_THAT(
        refusal(Stage::update, [](Query<Health>) {}, true), HasSubstr("needs an Each or a Chunk"));
    EXPECT_THAT(refusal(
                    Stage::update, [](Each<Health>, Hit&) {}, true),
                HasSubstr("cannot share loam::test::Hit"));
    EXPECT_THAT(refusal(
                    Stage::update, [](Each<Health>, Query<const Health>) {}, true),
                HasSubstr("not read it elsewhere"));
}

TEST_F(Injection, AParallelSystemCannotWriteItsFields) {
    struct Summer {
        int sum = 0;
        void process(Each<const Health> health) { sum += health->points; }
    };
    schedule.add_system(Summer{}).parallel();
    EXPECT_THAT(error_of(schedule.start()), HasSubstr("make `process` const"));
}

TEST(ScheduleThreads, SystemsThatDoNotConflictRunAtTheSameTime) {
    JobPool jobs(2);
    World world;
    Schedule schedule(world, {.jobs = &jobs});
    std::atomic<int> arrived{0};
    const auto meet = [&] {
        ++arrived;
        while (arrived < 2) std::this_thread::yield();
    };
    schedule.add_system("a", [&](Query<Health>, Commands&) { meet(); });
    schedule.add_system("b", [&](Query<Motto>, Commands&) { meet(); });
    must(schedule.start());
    must(schedule.step());
    EXPECT_EQ(arrived, 2);
}

std::uint64_t hash_of_busy_world(int threads) {
    JobPool jobs(threads);
    World world;
    world.spawn_many<Health, Transform>(3000, [](std::size_t, Health&, Transform&) {});
    Schedule schedule(world, {.jobs = &jobs});
    schedule
        .add_system("breed",
                    [](Each<Health> each, Random& random, Commands& commands) {
                        each->points += random.integer(0, 9);
                        if (each->points % 97 == 1)
                            commands.spawn(Health{each->points + 1}, Burning{});
                        if (each->points % 89 == 2) commands.destroy(each.entity());
                    })
        .parallel();
    schedule
        .add_system("burn",
                    [](Each<Burning, Health> each) {
                        auto [fire, health] = *each;
                        health.points += ++fire.heat;
                    })
        .parallel();
    schedule.add_system("drift", [](Query<Transform> all, Random& random, Commands& commands) {
        for (Transform& transform : all) transform.position += random.direction();
        commands.spawn(Transform{});
    });
    schedule.add_system("tally",
                        [](Query<const Health, Changed<Health>> changed, Commands& commands) {
                            int sum = 0;
                            for (const Health& health : changed) sum += health.points;
                            commands.spawn(Hit{sum});
                        });
    must(schedule.start());
    for (int i = 0; i < 20; ++i) must(schedule.step());
    return world.hash();
}

TEST(ScheduleThreads, IdsAndResultsDoNotDependOnTheNumberOfThreads) {
    const std::uint64_t serial = hash_of_busy_world(1);
    EXPECT_EQ(hash_of_busy_world(2), serial);
    EXPECT_EQ(hash_of_busy_world(5), serial);
}

}  // namespace
}  // namespace loam::test
