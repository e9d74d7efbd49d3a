// From the title to the summary.

#include "bare_project.hpp"
#include "play.hpp"
#include "support/allocations.hpp"

#include <loam/media/png.hpp>
#include <loam/ui/ui.hpp>

namespace descent {
namespace {

TEST(Evacuation, TheRingMustBeHeld) {
    Arena arena(1);
    arena.put("sentry", {-15, -15});
    arena.place(arena.hero(0)) = arena.the<Ring>().position;
    arena.wait(200);
    EXPECT_GT(arena.the<Ring>().charge, 0.5F);
    arena.place(arena.hero(0)) = Arena::middle;
    arena.wait(420);
    EXPECT_EQ(arena.the<Ring>().charge, 0);
    EXPECT_EQ(arena.the<Session>().fate, Fate::open);
}

TEST(Evacuation, TheNextFloorIsTheGeneratorsAndTheFallenComeBackWeakened) {
    Arena arena;
    arena.fell(1);
    arena.evacuate();
    const Boon boon = arena.the<Session>().offer[2];
    arena.order(TakeBoon{7});
    arena.order(TakeBoon{2});
    arena.wait(30);
    EXPECT_EQ(arena.the<Floor>(), must(generate_floor(arena.line.content().project, 2, 1)));
    EXPECT_EQ(arena.the<Expedition>().count(boon), 1);
    EXPECT_TRUE(arena.the<Expedition>().squad[1].weakened);
    EXPECT_FLOAT_EQ(arena.body(arena.hero(1)).health_left(), 0.4F);
    EXPECT_EQ(arena.body(arena.hero(0)).health_left(), 1);
}

TEST(Evacuation, TheLastDepthEndsInVictory) {
    const BareProject project("lastdepth 2\ndanger 0 0 0\n", "behaviour chaser");
    Play play({"--headless", "--depth", "2"}, project.path());
    play.evacuate();
    EXPECT_EQ(play.the<Session>().fate, Fate::won);
    EXPECT_EQ(play.the<Session>().menu, Menu::summary);
}

TEST(Tour, GoesRoundTheRooms) {
    Play play({"--headless", "--rooms", "--ticks", "999"});
    const Project& project = play.line.content().project;
    play.tap(actions::previous_room);
    play.wait(20);
    EXPECT_EQ(play.the<Floor>(), must(furnish_room(project, project.rooms.back(), 1)));
    play.tap(actions::next_room);
    play.wait(20);
    EXPECT_EQ(play.the<Floor>().rooms.front().name, project.rooms.front().name);
}

TEST(Bot, StartsFromTheTitleAndAgainAfterADeath) {
    Play play({"--headless", "--bot"});
    play.app.step(90);
    ASSERT_EQ(play.app.simulation().scenes().current(), floor_scene_name);
    for (int slot = 0; slot < 3; ++slot) play.world().send(Harm{play.hero(slot), 1e4F});
    play.app.step(150);
    EXPECT_EQ(play.the<Session>().menu, Menu::summary);
    play.app.step(150);
    EXPECT_EQ(play.the<Session>().fate, Fate::open);
    EXPECT_NE(play.the<Expedition>().seed, 1U);
}

TEST(Bot, IsCalledStuckWhenItIsWalledIn) {
    Play play({"--headless", "--descend", "1"});
    Floor& floor = play.the<Floor>();
    const IRect yard = IRect{floor.start, {1, 1}}.grown(1);
    for (int y = 0; y < floor.cells.size().y; ++y)
        for (int x = 0; x < floor.cells.size().x; ++x)
            if (yard.grown(1).contains({x, y}) && !yard.contains({x, y}))
                floor.cells[{x, y}] = Terrain::wall;
    play.app.step(10'000);
    EXPECT_EQ(play.the<Session>().fate, Fate::stuck);
    testing::internal::CaptureStdout();
    EXPECT_EQ(play.app.close(), 1);
    EXPECT_THAT(testing::internal::GetCapturedStdout(), testing::StartsWith("floor 1: stuck"));
}

TEST(Menus, KeysLeadFromTheTitleThroughAPauseToTheSummary) {
    Play play(Words{});
    const auto frames = [&](int count) {
        for (; count > 0; --count) play.app.frame(1.0001 / ticks_per_second);
    };
    const auto press = [&](Key key) {
        for (const bool down : {true, false}) {
            play.app.handle(KeyChanged{.key = key, .down = down});
            frames(2);
        }
    };
    const auto shows = [&](std::string_view name) {
        return static_cast<bool>(play.app.simulation().services().find<Ui>()->find(name));
    };
    frames(2);
    press(Key::enter);
    play.wait(60);
    ASSERT_EQ(play.app.simulation().scenes().current(), floor_scene_name);

    press(Key::escape);
    EXPECT_TRUE(shows("resume"));
    EXPECT_TRUE(play.the<Time>().paused);
    press(Key::escape);
    EXPECT_FALSE(shows("resume"));
    EXPECT_FALSE(play.the<Time>().paused);

    for (int slot = 0; slot < 3; ++slot) play.world().send(Harm{play.hero(slot), 1e4F});
    play.wait(200);
    frames(2);
    EXPECT_TRUE(shows("again"));
    press(Key::enter);
    play.wait(60);
    EXPECT_EQ(play.count<Fallen>(), 0U);
}

TEST(Frames, StandInsLookLikeDescentsOwnSquad) {
    const BareProject bare;
    Play stand_ins({"--headless", "--depth", "1"}, bare.path());
    Play own({"--headless", "--depth", "1"});
    const Image sheet = must(read_png(DESCENT_ASSETS "/stand_ins.png"));
    const auto expect_alike = [&](Kind stand_in, Kind kind, IVec2 place) {
        const Content& content = own.line.content();
        EXPECT_TRUE(sheet.cropped(stand_ins.line.content().frame_of(stand_in, place).region) ==
                    content.art.sheet.cropped(content.frame_of(kind, place).region));
    };
    for (int slot = 0; slot < 3; ++slot) {
        const Fighter& stand_in = stand_ins.the<Expedition>().squad.at(slot);
        const Fighter& fighter = own.the<Expedition>().squad.at(slot);
        expect_alike(stand_in.kind, fighter.kind, {7, 2});
        expect_alike(stand_in.weapon, fighter.weapon, {1, 0});
    }
}

TEST(Frames, WalkingAndShootingAllocateNothingOnceWarm) {
    Play play({"--depth", "1"});
    for (const Entity monster : play.world().query<Entity, With<Monster>>())
        play.world().destroy(monster);
    play.wait(900);
    play.app.handle(KeyChanged{.key = Key::right, .down = true});
    const auto pace = [&] {
        for (const Key key : {Key::a, Key::d})
            for (const bool down : {true, false}) {
                play.app.handle(KeyChanged{.key = key, .down = down});
                for (int frame = 0; frame < 4; ++frame) play.app.frame(5.0 / ticks_per_second);
            }
    };
    pace();
    pace();
    EXPECT_EQ(test::count_allocations(pace), 0U);
    EXPECT_GT(play.world().get<Hero>(play.hero(0)).attacks_made, 12);
}

}  // namespace
}  // namespace descent
