#include "fixtures.hpp"

namespace loam::test {
namespace {

using Changes = Systems;

void note_changed(Query<const Health, Changed<Health>> changed, Diary& diary) {
    for (const Health& health : changed) diary.add("{}", health.points);
}

TEST_F(Changes, AreSeenOnceByEverySystemAndNeverByTheirAuthor) {
    world.spawn(Health{1}, Flying{});
    world.spawn(Health{100});
    schedule.add_system<note_changed>().named("before").order(-1);
    schedule.add_system("author", [](Query<Health, With<Flying>, Changed<Health>> changed) {
        for (Health& health : changed) ++health.points;
    });
    schedule.add_system<note_changed>().named("after").disabled();
    must(schedule.start());
    EXPECT_THAT(step(), testing::AnyOf("1 100", "100 1"));
    EXPECT_EQ(step(), "2");
    EXPECT_EQ(step(), "");
    schedule.find("after").enable();
    EXPECT_THAT(step(2), testing::AnyOf("2 100", "100 2"));
}

TEST_F(Changes, OnlyWritesCountAndMovingBetweenTablesIsNone) {
    std::vector<Entity> entities;
    entities.reserve(2000);
    for (int i = 0; i < 2000; ++i) entities.push_back(world.spawn(Health{i}));
    schedule
        .add_system("careful",
                    [](Query<Entity, Untracked<Health>> all) {
                        for (auto [entity, health] : all) {
                            if (health.points != -5) continue;
                            health.points = -6;
                            all.mark_changed<Health>(entity);
                        }
                    })
        .in(Stage::post_update);
    schedule.add_system<note_changed>();
    must(schedule.start());
    step();

    world.add(entities[3], Flying{});
    EXPECT_EQ(world.get<const Health>(entities[4]).points, 4);
    world.get<Health>(entities[1998]).points = -5;
    world.destroy(entities[0]);  // Moves the changed row into a chunk that had not changed.
    world.mark_changed<Health>(entities[700]);
    EXPECT_EQ(step(), "-5 700");
    EXPECT_EQ(step(2), "-6");
}

TEST_F(Changes, AddedSeesNewComponentsAndMarkersOnly) {
    const Entity entity = world.spawn(Health{1});
    schedule.add_system("new", [](Query<Entity, Added<Health, Flying>> added, Diary& out) {
        out.add("{}", added.count());
    });
    must(schedule.start());
    EXPECT_EQ(step(2), "1 0");
    world.add(entity, Health{2});
    EXPECT_EQ(step(), "0");
    world.add(entity, Flying{});
    EXPECT_EQ(step(2), "1 0");
}

TEST_F(Changes, ASystemsCheckpointCanBeReadAndSet) {
    world.spawn(Health{1});
    schedule.add_system("hesitant", [](Query<Entity, Changed<Health>> changed,
                                       Checkpoint& checkpoint, Diary& out, const Hit* busy) {
        out.add("{}", changed.count());
        if (busy != nullptr) checkpoint.next = checkpoint.since;
    });
    must(schedule.start());
    world.insert_resource(Hit{});
    EXPECT_EQ(step(2), "1 1");
    world.remove_resource<Hit>();
    EXPECT_EQ(step(2), "1 0");
    EXPECT_GT(schedule.find("hesitant").checkpoint(), 0U);
    schedule.find("hesitant").set_checkpoint(0);
    EXPECT_EQ(step(2), "1 0");
}

TEST_F(Changes, DrawingSeesThemOnceHoweverOftenItRuns) {
    world.spawn(Health{1});
    schedule.add_system("grow", [](Each<Health> health) { ++health->points; });
    schedule.add_system<note_changed>().in(Stage::draw);
    must(schedule.start());
    for (int tick = 0; tick < 2; ++tick) {
        must(schedule.step());
        for (int frame = 0; frame < 3; ++frame) must(schedule.run(Stage::draw));
    }
    EXPECT_EQ(diary.take(), "2 3");
}

TEST(ChangeCounter, AWriteIsSeenExactlyOnceAcrossThePointWhere32BitsWouldWrap) {
    for (Epoch before_wrap = 1; before_wrap < 30; ++before_wrap) {
        World world((Epoch{1} << 32) - before_wrap);
        const Entity entity = world.spawn(Health{});
        Diary diary;
        Services services;
        services.provide(diary);
        Schedule schedule(world, {.services = &services});
        schedule.add_system<note_changed>();
        must(schedule.start());
        for (int tick = 0; tick < 15; ++tick) {
            if (tick == 3) world.get<Health>(entity).points = 1;
            must(schedule.step());
        }
        ASSERT_GT(world.checkpoint(), Epoch{1} << 32);
        EXPECT_EQ(diary.take(), "0 1");
    }
}

TEST(ChangeCounter, AComponentThatNobodyWatchesHasNoStamps) {
    World world;
    world.spawn_many<Health, Hit>(100, [](std::size_t, Health&, Hit&) {});
    WorldSnapshot snapshot;
    world.snapshot(snapshot);
    const std::size_t unwatched = snapshot.size_bytes();
    world.watch<Hit>();
    world.snapshot(snapshot);
    EXPECT_EQ(snapshot.size_bytes(), unwatched + sizeof(Epoch) * 2 * 100);
}

}  // namespace
}  // namespace loam::test
