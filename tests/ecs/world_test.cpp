#include "fixtures.hpp"
#include "support/allocations.hpp"
#include "support/archives.hpp"

#include <loam/core/archive.hpp>
#include <loam/core/trig.hpp>

namespace elsewhere {
struct Impostor {
    static constexpr std::string_view saved_name = "loam::test::Health";
};
}  // namespace elsewhere

namespace loam::test {
namespace {

TEST(World, AnOldHandleNeverComesBackToLife) {
    World world;
    const Entity first = world.spawn(Health{1});
    world.destroy(first);
    for (int reuse = 0; reuse < 70'000; ++reuse) {
        const Entity next = world.spawn(Health{2}, Burning{});
        ASSERT_EQ(next.index, first.index);
        ASSERT_FALSE(world.alive(first) || world.has<Health>(first) || world.has<Burning>(first));
        world.destroy(next);
    }
    EXPECT_FALSE(world.alive(Entity{}));
}

TEST(World, MarkersTakeNoMemory) {
    const auto bytes_of = [](auto... components) {
        World world;
        for (int i = 0; i < 100; ++i) world.spawn(components...);
        WorldSnapshot snapshot;
        world.snapshot(snapshot);
        return snapshot.size_bytes();
    };
    EXPECT_EQ(bytes_of(Health{}, Flying{}, Tag<"bird">{}), bytes_of(Health{}));
    EXPECT_EQ(bytes_of(Health{}), bytes_of() + 100 * sizeof(Health));
}

TEST(World, ChunksAreContiguousColumns) {
    World world;
    world.spawn_many<Health>(
        1000, [](std::size_t index, Health& health) { health.points = static_cast<int>(index); });
    world.spawn(Health{5}, Motto{"hi"});
    std::vector<std::pair<std::size_t, std::size_t>> sizes;
    for (auto [entities, healths, mottos] :
         world.query<Entity, Health, Optional<const Motto>>().chunks()) {
        sizes.emplace_back(healths.size(), mottos.size());
        EXPECT_EQ(&healths.back(), &world.get<Health>(entities.back()));
        EXPECT_EQ(healths.back().points, healths.size() == 1 ? 5 : 999);
    }
    EXPECT_THAT(sizes, UnorderedElementsAre(std::pair(1000U, 0U), std::pair(1U, 1U)));
}

TEST(World, QueriesGiveOneEntityOrCountThem) {
    World world;
    const Entity bird = world.spawn(Health{1}, Flying{});
    const Entity dog = world.spawn(Health{2});
    const auto birds = world.query<Health, With<Flying>>();
    birds.get(bird).points += 10;
    birds.each([](Health& health) { health.points += 100; });
    EXPECT_EQ(birds.find(bird)->points, 111);
    EXPECT_FALSE(birds.find(dog));
    EXPECT_EQ(birds.count(), 1U);
    EXPECT_EQ(world.query<>().count(), 2U);
    EXPECT_TRUE((world.query<Entity, Nothing>().empty()));
}

TEST(World, NamesAndTagsFindEntities) {
    World world;
    const Entity boss = world.spawn(Name{"boss"}, Tag<"enemy">{});
    const Entity imp = world.spawn(Name{"imp"});
    world.tag(imp, "enemy");
    EXPECT_THAT(matching<With<Tag<"enemy">>>(world), UnorderedElementsAre(boss, imp));
    EXPECT_THAT((matching<Named<"imp">, With<Tag<"enemy">>>(world)), ElementsAre(imp));

    world.add(imp, Name{"boss"});
    world.untag(boss, "enemy");
    EXPECT_THAT(listed(world.named("boss")), ElementsAre(boss, imp));
    EXPECT_THAT(listed(world.named("imp")), IsEmpty());
    EXPECT_FALSE(world.has_tag(boss, "enemy"));
    EXPECT_EQ(*world.tagged("enemy").begin(), imp);
}

TEST(World, ChangesInsideLoopsWaitForTheOutermostToEnd) {
    World world;
    for (int i = 0; i < 3; ++i) world.spawn(Health{i}, Motto{std::string(40, 'x')});
    int visits = 0;
    for (auto [entity, motto] : world.query<Entity, Motto>()) {
        for (const Entity inner : world.query<Entity>()) world.destroy(inner);
        for (int i = 0; i < 100; ++i) world.add(world.spawn(Health{9}, Motto{}), Flying{});
        EXPECT_TRUE(world.alive(entity));
        EXPECT_EQ(motto.text, std::string(40, 'x'));
        if (++visits == 2) break;
    }
    EXPECT_EQ(world.entity_count(), 200U);
    EXPECT_EQ(world.query<With<Flying>>().count(), 200U);
}

TEST(World, LoopsOverChildrenAndNamesAreSafeToo) {
    World world;
    const Entity parent = world.spawn();
    for (int i = 0; i < 6; ++i) world.spawn(Parent{parent});
    for (int i = 0; i < 6; ++i) world.spawn(Name{"imp"});
    for (const Entity child : world.children(parent)) world.destroy(child);
    for (const Entity imp : world.named("imp")) world.destroy(imp);
    EXPECT_EQ(world.entity_count(), 1U);
    EXPECT_FALSE(world.named("imp")[0]);
}

TEST(World, AReusedSnapshotBringsNothingOfAnotherWorld) {
    World first;
    World second;
    first.spawn(Health{}, Motto{});
    second.spawn(elsewhere::Impostor{});
    WorldSnapshot snapshot;
    first.snapshot(snapshot);
    second.snapshot(snapshot);
    second.restore(snapshot);
    EXPECT_THAT(second.types(), ElementsAre(&type_of<elsewhere::Impostor>()));
}

TEST(World, ResourcesKeepTheirAddressThroughARestore) {
    World world;
    const Motto* const motto = &world.insert_resource(Motto{"before"});
    WorldSnapshot snapshot;
    world.snapshot(snapshot);
    world.insert_resource(Motto{"after"});
    world.insert_resource(Health{});
    world.restore(snapshot);
    EXPECT_EQ(&world.resource<Motto>(), motto);
    EXPECT_EQ(motto->text, "before");
    EXPECT_EQ(world.find_resource<Health>(), nullptr);
}

TEST(World, OrderAndHashDoNotDependOnTablesThatWereMadeAndEmptied) {
    World straight;
    World wandering;
    WorldSnapshot empty;
    wandering.snapshot(empty);
    wandering.spawn(Health{}, Motto{}, Burning{});
    wandering.spawn(Health{}, Flying{});
    wandering.restore(empty);
    for (World* world : {&straight, &wandering}) {
        world->spawn(Health{}, Flying{});
        world->spawn(Health{}, Motto{});
    }
    EXPECT_EQ(matching<>(straight), matching<>(wandering));
    EXPECT_EQ(straight.hash(), wandering.hash());
    wandering.get<Health>(matching<>(wandering)[0]).points = 1;
    EXPECT_NE(straight.hash(), wandering.hash());
}

TEST(World, SurvivesDamagedSavesWhoseChecksumIsRight) {
    World world;
    world.watch<Health>();
    const Entity root = world.spawn(Health{}, Name{"root"}, Burning{});
    world.spawn(Parent{world.spawn(Parent{root}, Motto{"m"})}, Transform{}, LocalTransform{});
    world.destroy(world.spawn());
    world.insert_resource(Hit{});
    world.send(Flying{});
    ArchiveWriter writer;
    world.write(writer);
    const Bytes good = payload_of(writer.finish({"test"}));

    Random random(1);
    int loaded = 0;
    for (int round = 0; round < 3000; ++round) {
        Bytes bytes = good;
        bytes[bytes.size() - 1 - random.index(writer.bytes().size())] =
            static_cast<std::byte>(random.index(6));
        ArchiveReader reader = must(ArchiveReader::open(archive_of("test", bytes), {"test"}, "f"));
        reader.prefer({world.types().begin(), world.types().end()});
        WorldSnapshot snapshot;
        snapshot.read(reader);
        loaded += reader.ok() ? 1 : 0;

        World target;
        target.restore(snapshot);
        propagate_transforms(target);
        target.spawn(Health{});
        for (const Entity entity : target.query<Entity, IncludeInactive>()) target.destroy(entity);
        ASSERT_EQ(target.entity_count(), 0U);
    }
    EXPECT_THAT(loaded, testing::AllOf(testing::Gt(100), testing::Lt(2900)));
}

TEST(World, WarmChangesAllocateNothing) {
    World world;
    const auto churn = [&] {
        for (int i = 0; i < 100; ++i) world.add(world.spawn(Health{}, Burning{}), Flying{});
        for (const Entity entity : world.query<Entity, With<Flying>>()) world.destroy(entity);
    };
    churn();
    EXPECT_EQ(count_allocations(churn), 0U);
}

TEST(Hierarchy, ChildrenFollowTheirParents) {
    World world;
    const Entity ship =
        world.spawn(Transform{.position = {10, 0}, .rotation = pi / 2, .scale = {2, 2}});
    const Entity pivot = world.spawn(Parent{ship}, LocalTransform{{1, 0}});
    const Entity gun = world.spawn(Parent{pivot}, LocalTransform{{0, 1}, 0.5F}, Transform{});
    propagate_transforms(world);
    EXPECT_LT(distance(world.get<Transform>(gun).position, Vec2(8, 2)), 1e-5);
    EXPECT_FLOAT_EQ(world.get<Transform>(gun).rotation, pi / 2 + 0.5F);

    world.watch<Transform>();
    const Epoch settled = world.checkpoint();
    propagate_transforms(world);
    EXPECT_FALSE(world.changed_since<Transform>(gun, settled));
    world.get<Transform>(ship).teleport({0, 0});
    propagate_transforms(world);
    EXPECT_TRUE(world.changed_since<Transform>(gun, settled));
    EXPECT_EQ(world.get<Transform>(gun).teleports, 1U);
}

TEST(Hierarchy, DescendantsShareTheirAncestorsFateAtAnyDepth) {
    World world;
    const Entity root = world.spawn(Transform{});
    Entity link = root;
    for (int i = 0; i < 20'000; ++i)
        link = world.spawn(Parent{link}, LocalTransform{{1, 0}}, Transform{});
    const Entity freed = world.spawn(Parent{root});
    world.remove<Parent>(freed);
    propagate_transforms(world);
    EXPECT_EQ(world.get<Transform>(link).position.x, 20'000);

    world.set_active(root, false);
    EXPECT_THAT(matching<>(world), ElementsAre(freed));
    world.destroy(root);
    world.spawn(Parent{root});
    EXPECT_EQ(world.entity_count(), 1U);
}

TEST(Hierarchy, ACycleIsRefusedWithAMessage) {
    World world;
    const Entity parent = world.spawn();
    const Entity child = world.spawn(Parent{parent});
    std::string message;
    const LogSink sink([&](LogLevel, std::string_view line) { message = line; });
    world.add(parent, Parent{child});
    EXPECT_THAT(message, HasSubstr("itself or its descendant"));
    EXPECT_THAT(listed(world.children(child)), IsEmpty());
    EXPECT_THAT(listed(world.children(parent)), ElementsAre(child));
}

TEST(WorldDeathTest, MistakesSayWhatToDoInstead) {
    World world;
    const Entity entity = world.spawn(Health{});
    EXPECT_DEATH(static_cast<void>(world.get<Motto>(entity)), "has no loam::test::Motto; use find");
    EXPECT_DEATH(world.add(Entity{}, Motto{}), "is dead; check alive");
    EXPECT_DEATH(static_cast<void>(world.resource<Motto>()), "call insert_resource first");
    EXPECT_DEATH(static_cast<void>(world.changed_since<Health>(entity, 0)), "call watch<");
    EXPECT_DEATH(world.spawn(Motto{}, Motto{}), "only one loam::test::Motto");
    EXPECT_DEATH(world.spawn(elsewhere::Impostor{}), "two different types are called");
}

}  // namespace
}  // namespace loam::test
