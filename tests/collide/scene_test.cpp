// Contacts, their events and queries as a game meets them, through restores, loads and threads.

#include "course.hpp"
#include "support/allocations.hpp"

#include <loam/core/jobs.hpp>
#include <loam/sand/sand_solids.hpp>
#include <loam/sand/sand_world.hpp>

#include <set>

namespace loam::test {
namespace {

using Pair = std::pair<Entity, Entity>;

struct Heard {
    std::vector<Pair> entered;
    std::vector<Pair> exited;
};

void listen(EventReader<ContactEntered> entered, EventReader<ContactExited> exited, Heard& heard) {
    heard.entered.clear();
    heard.exited.clear();
    for (const Contact contact : entered) heard.entered.emplace_back(contact.a, contact.b);
    for (const Contact contact : exited) heard.exited.emplace_back(contact.a, contact.b);
}

void listening(Scene& scene) {
    scene.use(Collisions{});
    scene.insert_resource(Heard{});
    scene.add_system<listen>().in(Stage::post_update).after(Collisions::finding);
}

struct Drifter {
    Entity neighbour{};
};
struct Marked {};

void drift(Each<Transform, Drifter> each, const Colliders& colliders, Random& random) {
    auto [transform, drifter] = *each;
    drifter.neighbour = colliders.nearest(transform.position, 3, all_layers,
                                          [&](Entity other) { return other != each.entity(); });
    transform.position += random.direction() * 0.3F;
}

void steer(Each<Mover> mover, Random& random) {
    mover->velocity = random.direction() * 30.0F;
}

/// After contacts are found, so that a hash rebuilt from the world would not be the one in use.
void churn(Query<Entity, Transform, With<Drifter>> all, Commands& commands, Random& random) {
    for (auto [entity, transform] : all) {
        transform.position.x += 0.1F;
        if (random.chance(0.02F)) commands.add(entity, Marked{});
        if (!random.chance(0.02F)) continue;
        commands.destroy(entity);
        commands.spawn(transform, Collider{.radius = 0.5F}, Drifter{});
    }
}

void crowd(Scene& scene) {
    listening(scene);
    for (int index = 0; index < 300; ++index) {
        const Transform place{scene.random().point_in({{-15, -15}, {30, 30}})};
        if (index % 20 == 0)
            scene.spawn(place, Collider{.size = {1, 2}}, Mover{});
        else
            scene.spawn(place, Collider{.radius = 0.5F, .trigger = index % 3 == 0}, Drifter{});
    }
    scene.spawn(Transform{}, Collider{.size = {8, 1}}, MovingPlatform{{1, 1}});
    scene.add_system<drift>().parallel();
    scene.add_system<steer>();
    scene.add_system<churn>().in(Stage::cleanup);
}

void run(Simulation& simulation, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) must(simulation.tick());
}

TEST(Contacts, BeginOnceAndEndByPartingDyingOrSleeping) {
    Simulation game({.scenes = {{"empty", listening}}});
    must(game.start());
    World& world = game.world();
    const Heard& heard = world.resource<Heard>();
    const Entity zone = world.spawn(Transform{}, Collider{.size = {10, 10}, .trigger = true});
    const auto visitor = [&](Vec2 at) { return world.spawn(Transform{at}, Collider{.radius = 1}); };
    const Entity leaves = visitor({5.5F, 0});
    const Entity dies = visitor({-3, 0});
    const Entity sleeps = visitor({0, 3});
    const std::vector<Pair> all{{zone, leaves}, {zone, dies}, {zone, sleeps}};
    run(game, 1);
    EXPECT_EQ(heard.entered, all);
    const Contact first = world.resource<Colliders>().contacts()[0];
    EXPECT_EQ(first, (Contact{zone, leaves, {1, 0}, 0.5F}));
    EXPECT_EQ(first.other(leaves), zone);
    EXPECT_FALSE(first.other(dies));
    run(game, 1);
    EXPECT_TRUE(heard.entered.empty() && heard.exited.empty());

    world.get<Transform>(leaves).position.x = 6;
    world.destroy(dies);
    const Entity heir = visitor({-3, 0});
    ASSERT_EQ(heir.index, dies.index);
    world.set_active(sleeps, false);
    run(game, 1);
    EXPECT_EQ(heard.exited, all);
    EXPECT_EQ(heard.entered, (std::vector<Pair>{{zone, heir}}));
}

TEST(Contacts, EventsAddUpToTheContactsOfACrowd) {
    Simulation game({.scenes = {{"crowd", crowd}}});
    must(game.start());
    std::set<Pair> open;
    for (int tick = 0; tick < 20; ++tick) {
        run(game, 1);
        const Heard& heard = game.world().resource<Heard>();
        for (const Pair& pair : heard.exited) ASSERT_EQ(open.erase(pair), 1U);
        for (const Pair& pair : heard.entered) ASSERT_TRUE(open.insert(pair).second);
        ASSERT_TRUE(std::ranges::equal(open, game.world().resource<Colliders>().contacts(), {}, {},
                                       [](const Contact& each) { return Pair(each.a, each.b); }));
    }
    EXPECT_GT(open.size(), 50U);
}

TEST(Contacts, GoOnTheSameAfterARestoreOrALoadAndOnAnyThreads) {
    Simulation game({.scenes = {{"crowd", crowd}}});
    must(game.start());
    run(game, 5);
    Snapshot snapshot;
    game.snapshot(snapshot);
    const Bytes save = test::must(game.save());
    run(game, 5);
    const std::uint64_t expected = game.hash();

    must(game.restore(snapshot));
    run(game, 5);
    EXPECT_EQ(game.hash(), expected);

    JobPool pool(3);
    Simulation loaded({.scenes = {{"crowd", crowd}}, .jobs = &pool});
    must(loaded.load(save, "save"));
    run(loaded, 5);
    EXPECT_EQ(loaded.hash(), expected);
}

TEST(Contacts, AllocateNothingOnceWarm) {
    Course course({"#    #", "######"});
    const Entity hero = course.hero({30, 16});
    course.ball({60, 12}, 4);
    course.world().spawn(Transform{{40, 10}}, Collider{.radius = 2, .trigger = true});
    course.world().spawn(Transform{{0, -40}}, Collider{.radius = 2}, MovingPlatform{{1, 0}});
    const auto there_and_back = [&] {
        course.walk(hero, 2, 20);
        EXPECT_TRUE(cast_ray(course.world(), {{20, 0}, {1, 1}}));
        course.walk(hero, -2, 20);
    };
    there_and_back();
    there_and_back();
    EXPECT_EQ(count_allocations(there_and_back), 0U);
}

TEST(Colliders, AnswerFromTheFirstTickAndFollowChildren) {
    Entity parent;
    Entity child;
    const auto family = [&](Scene& scene) {
        scene.use(Collisions{.cell_size = 4});
        parent = scene.spawn(Transform{}, Collider{.radius = 1}, Mover{.velocity = {600, 0}});
        child = scene.spawn(Transform{}, Parent{parent}, LocalTransform{{0, 5}},
                            Collider{.radius = 1, .layer = 2, .trigger = true});
    };
    Simulation game({.scenes = {{"family", family}}});
    must(game.start());
    const Colliders& colliders = game.world().resource<Colliders>();
    EXPECT_EQ(colliders.nearest({50, 50}, any_distance, 1), parent);
    run(game, 1);
    std::vector<Entity> picked;
    colliders.each_in(Hull::point({10, 5}), [&](Entity entity) { picked.push_back(entity); });
    EXPECT_EQ(picked, std::vector{child});
}

TEST(Colliders, RaysMeetTheNearerOfColliderAndCell) {
    Course course({"    #"});
    World& world = course.world();
    course.hero({0, 14});
    world.spawn(Transform{{10, 8}}, Collider{.radius = 2, .trigger = true});
    world.spawn(Transform{{20, 8}}, Collider{.size = {4, 4}, .one_way = true});
    const Entity glass = world.spawn(Transform{{30, 8}}, Collider{.radius = 2, .layer = 2});
    world.spawn(Transform{{90, 8}}, Collider{.radius = 2});
    course.run();

    const EntityHit hit = cast_ray(world, {{0, 8}, {1, 0}}).value();
    EXPECT_EQ(hit.entity, glass);
    EXPECT_EQ(hit.point, Vec2(28, 8));
    EXPECT_EQ(hit.normal, Vec2(-1, 0));
    EXPECT_FALSE(cast_ray(world, Ray::between({0, 8}, {27, 8})));
    EXPECT_EQ(cast_ray(world, {.origin = {0, 8}, .mask = 1}).value().distance, 64);
    EXPECT_EQ(cast_ray(world, {{20, 0}, {0, 1}}).value().distance, 6);
    world.destroy(glass);
    EXPECT_EQ(cast_ray(world, {{0, 8}}).value().distance, 64);
}

TEST(Colliders, AskForTheirModule) {
    Simulation game({.scenes = {{"bare", [](Scene& scene) { scene.spawn(Collider{}); }}}});
    EXPECT_THAT(error_of(game.start()), testing::HasSubstr("scene.use(Collisions{})"));
}

TEST(SolidSources, SurviveARestoreAndALoadInTheirOrder) {
    const auto two_grids = [](Scene& scene) {
        for (const int width : {7, 3})
            add_solid_source(scene, [width](const World&, SolidVisitor visit) {
                visit(SolidsFrom({.size = {width, 1}}, [](IVec2) { return SolidCell{}; }), {});
            });
    };
    const SimulationOptions options{.scenes = {{"grids", two_grids}, {"other", listening}}};
    const auto widths = [](const Simulation& simulation) {
        std::vector<int> found;
        each_solid_grid(simulation.world(), [&](const SolidGrid& grid, Entity) {
            found.push_back(grid.frame().size.x);
        });
        return found;
    };
    Simulation game(options);
    must(game.start());
    Snapshot snapshot;
    game.snapshot(snapshot);
    must(game.restore(snapshot));
    EXPECT_EQ(widths(game), (std::vector{7, 3}));

    Simulation other(options);
    must(other.start("other"));
    EXPECT_TRUE(widths(other).empty());
    must(other.restore(snapshot));
    EXPECT_EQ(widths(other), (std::vector{7, 3}));

    Simulation loaded(options);
    must(loaded.load(test::must(game.save()), "save"));
    EXPECT_EQ(widths(loaded), (std::vector{7, 3}));
}

TEST(SandSolids, LetAMoverWadeAndWalkOverAHeapToTheWorldsEdge) {
    const auto beach = [](Scene& scene) {
        scene.use(SandWorld{.size = {128, 64}});
        scene.use(Collisions{});
    };
    Simulation game({.scenes = {{"beach", beach}}});
    must(game.start());
    Sand& sand = game.world().resource<Sand>();
    sand.fill({{58, 30}, {12, 24}}, materials::sand);
    sand.fill({{0, 58}, {10, 6}}, materials::water);
    sand.paint({120, 0}, materials::glass);
    run(game, 3);
    EXPECT_EQ(sand.material_at({60, 53}), materials::sand);
    EXPECT_FALSE(SandSolids(sand).at({60, 53}).blocks()) << "it is falling";
    const SolidCell glass = SandSolids(sand).at({120, 0});
    EXPECT_TRUE(glass.blocks() && !glass.opaque);
    sand.paint({120, 0}, materials::air);
    run(game, 100);

    const Entity hero = game.world().spawn(Transform{{6, 58}}, Collider{.size = {6, 12}},
                                           Mover{.step_height = 3, .whole_pixels = true});
    float highest = 58;
    for (int tick = 0; tick < 125; ++tick) {
        game.world().get<Mover>(hero).velocity +=
            Vec2{60 - game.world().get<Mover>(hero).velocity.x, 15};
        run(game, 1);
        ASSERT_TRUE(game.world().get<Mover>(hero).on_ground) << tick;
        highest = std::min(highest, game.world().get<Transform>(hero).position.y);
    }
    EXPECT_LT(highest, 50);
    EXPECT_EQ(game.world().get<Transform>(hero).position, Vec2(125, 58));
}

}  // namespace
}  // namespace loam::test
