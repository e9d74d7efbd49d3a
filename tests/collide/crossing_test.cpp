// Triggers that are crossed between two steps.

#include "course.hpp"
#include "support/allocations.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/hierarchy.hpp>

namespace loam::test {
namespace {

/// `+` for each entry and `-` for each exit, and `|` after each step.
struct EventLog {
    std::string text;
};

void log_events(EventReader<ContactExited> exited, EventReader<ContactEntered> entered,
                EventLog& log) {
    for ([[maybe_unused]] const Contact contact : exited) log.text += '-';
    for ([[maybe_unused]] const Contact contact : entered) log.text += '+';
    log.text += '|';
}

struct Track {
    Track() { must(game.start()); }

    static void set_up(Scene& scene) {
        scene.use(Collisions{});
        scene.insert_resource(EventLog{});
        scene.add_system<log_events>().in(Stage::post_update).after(Collisions::finding);
    }

    World& world() { return game.world(); }
    Transform& place(Entity entity) { return world().get<Transform>(entity); }
    Entity wire(Vec2 at, Vec2 size = {0.1F, 20}) {
        return world().spawn(Transform{at}, Collider{.size = size, .trigger = true});
    }
    std::string run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
        return std::exchange(world().resource<EventLog>().text, "");
    }

    Simulation game{{.scenes = {{"track", set_up}}}};
};

TEST(Crossings, AnAttachedColliderJumpsWhenItTeleportsOrGetsAnotherParent) {
    Track track;
    World& world = track.world();
    track.wire({200, 0});
    const Entity near = world.spawn(Transform{});
    const Entity far = world.spawn(Transform{{400, 0}});
    const Entity child =
        world.spawn(Transform{}, Parent{near}, LocalTransform{}, Collider{.radius = 1});
    track.run();

    world.add(child, Parent{far});
    EXPECT_EQ(track.run(2), "||");
    world.get<LocalTransform>(child).position.x = -400;
    track.place(child).teleport({});
    EXPECT_EQ(track.run(2), "||");
    world.get<LocalTransform>(child).position.x = 0;
    EXPECT_EQ(track.run(2), "+|-|") << "without either, it goes all the way";
}

TEST(Crossings, BeginInTheirStepAndEndInTheNext) {
    Track track;
    const Entity wire = track.wire({50, 0});
    const Entity bullet =
        track.world().spawn(Transform{}, Collider{.radius = 1}, Mover{.velocity = {6000, 0}});
    EXPECT_EQ(track.run(), "+|");
    EXPECT_THAT(track.world().resource<Colliders>().contacts(),
                testing::ElementsAre(Contact{wire, bullet, {-1, 0}, 0}));
    track.world().get<Mover>(bullet).velocity.x = -6000;
    EXPECT_EQ(track.run(3), "-+|-||");
}

TEST(Crossings, AreNotRepeatedByABodyThatLeavesATrigger) {
    Track track;
    track.wire({100, 0});
    track.world().spawn(Transform{}, Collider{.radius = 1}, Mover{.velocity = {6000, 0}});
    EXPECT_EQ(track.run(3), "+|-||");
}

TEST(Crossings, FollowAMoverAndItsChildAlongAWall) {
    for (const float radius : {0.0F, 1.0F})
        for (const bool on_its_way : {false, true}) {
            // It goes down to a floor at (50, 50) and along that. The chord passes (100, 25).
            Track track;
            World& world = track.world();
            world.spawn(Transform{{0, 61}}, Collider{.size = {1000, 20}, .layer = 2, .mask = 1});
            const Entity wire = track.wire(on_its_way ? Vec2{100, 48} : Vec2{100, 25}, {0.1F, 6});
            const Entity hero =
                world.spawn(Transform{}, Collider{.size = {2, 2}, .radius = radius}, Mover{});
            world.spawn(Transform{}, Parent{hero}, LocalTransform{{0, -3}}, Collider{.radius = 1});
            EXPECT_EQ(track.run(), "|");
            world.get<Mover>(hero).velocity = {12000, 12000};
            EXPECT_EQ(track.run(), on_its_way ? "++|" : "|") << radius;
            for (const Contact& contact : world.resource<Colliders>().contacts())
                EXPECT_EQ(contact.a, wire);
        }
}

TEST(Crossings, DoNotHappenBehindAWallOrInsideAFloor) {
    Track track;
    World& world = track.world();
    world.spawn(Transform{{40, 0}}, Collider{.size = {2, 20}, .mask = 2});
    world.spawn(Transform{{0, 6}}, Collider{.size = {99, 10}, .mask = 2});
    track.wire({50, 0});
    track.wire({20, 2}, {1, 2});
    world.spawn(Transform{}, Collider{.radius = 1, .layer = 2}, Mover{.velocity = {6000, 60}});
    EXPECT_EQ(track.run(2), "||");
}

TEST(Crossings, DoNotHappenInATeleportAlsoAcrossALoadOrARestore) {
    for (const bool teleports : {false, true}) {
        Track track;
        track.wire({50, 0});
        const Entity ball = track.world().spawn(Transform{}, Collider{.radius = 1});
        const Entity hero = track.world().spawn(Transform{{0, 5}}, Collider{.radius = 1}, Mover{});
        track.run();
        track.place(ball).position = {100, 0};
        if (teleports) track.place(ball).teleport({100, 0});
        track.place(hero).position = {100, 5};

        Snapshot snapshot;
        track.game.snapshot(snapshot);
        const Bytes save = test::must(track.game.save());
        const std::string expected = teleports ? "||" : "+|-|";
        EXPECT_EQ(track.run(2), expected);
        must(track.game.restore(snapshot));
        EXPECT_EQ(track.run(2), expected);
        Track loaded;
        must(loaded.game.load(save, "save"));
        EXPECT_EQ(loaded.run(2), expected);
    }
}

Collider any_collider(int index, Random& random) {
    return {.size = random.point_in({{}, {6, 6}}),
            .radius = index % 2 == 0 ? random.real(0, 3) : 0,
            .layer = index % 5 == 0 ? 2U : 1U,
            .mask = index % 7 == 0 ? 1U : 3U,
            .trigger = index % 3 != 0};
}

/// By 500 small steps. Nothing if they overlap at either end, or it is too close to call.
std::optional<bool> meet_on_the_way(Hull a, Vec2 a_motion, Hull b, Vec2 b_motion) {
    const auto gap = [&](float time) {
        return separation(a.moved(a_motion * time), b.moved(b_motion * time)).distance;
    };
    float nearest = any_distance;
    for (int step = 0; step <= 500; ++step)
        nearest = std::min(nearest, gap(static_cast<float>(step) / 500));
    if (gap(0) < 0 || gap(1) < 0 || (nearest > -0.05F && nearest < 0.4F)) return {};
    return nearest < 0;
}

TEST(Crossings, AreThoseThatManySmallStepsFind) {
    Random random(3);
    Track track;
    const Rect field{{0, 0}, {120, 120}};
    std::vector<Entity> all(40);
    for (int index = 0; Entity& entity : all) {
        const Collider collider = any_collider(index++, random);
        entity = track.world().spawn(Transform{random.point_in(field)}, collider);
    }
    track.run();

    int crossings = 0;
    for (int round = 0; round < 10; ++round) {
        std::vector<Hull> hulls;
        std::vector<Vec2> motions;
        for (const Entity entity : all) {
            Vec2& position = track.place(entity).position;
            hulls.push_back(track.world().get<Collider>(entity).at(position));
            motions.push_back(random.chance(0.5F) ? random.point_in(field) - position : Vec2{});
            position += motions.back();
        }
        track.run();
        const std::span<const Contact> contacts = track.world().resource<Colliders>().contacts();
        for (std::size_t b = 0; b < all.size(); ++b)
            for (std::size_t a = 0; a < b; ++a) {
                const std::optional<bool> met =
                    meet_on_the_way(hulls[a], motions[a], hulls[b], motions[b]);
                if (!met) continue;
                const auto& first = track.world().get<Collider>(all[a]);
                const auto& second = track.world().get<Collider>(all[b]);
                const bool crossed =
                    *met && first.meets(second) && (first.trigger || second.trigger);
                crossings += static_cast<int>(crossed);
                ASSERT_EQ(std::ranges::count_if(contacts,
                                                [&](const Contact& contact) {
                                                    return contact.a == all[a] &&
                                                           contact.b == all[b];
                                                }),
                          crossed ? 1 : 0);
            }
    }
    EXPECT_GT(crossings, 100);
}

TEST(Crossings, AllocateNothingOnceWarm) {
    Course course({"#      #", "########"});
    const Entity hero = course.hero({30, 16});
    course.world().spawn(Transform{{64, 10}}, Collider{.size = {0.1F, 8}, .trigger = true});
    const auto dash = [&] {
        for (const float speed : {200.0F, -200.0F}) {
            course.walk(hero, speed);
            EXPECT_EQ(course.world().resource<Colliders>().contacts().size(), 1);
        }
    };
    for (int warm = 0; warm < 3; ++warm) dash();
    EXPECT_EQ(count_allocations(dash), 0U);
}

}  // namespace
}  // namespace loam::test
