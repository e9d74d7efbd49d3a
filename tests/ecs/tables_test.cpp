// Tables that have become empty are freed, and nothing but the heap can tell.

#include "fixtures.hpp"
#include "support/allocations.hpp"

#include <loam/core/archive.hpp>

#include <bit>

namespace loam::test {
namespace {

/// Entities that wander through the combinations of 16 tags.
struct Wanderers {
    explicit Wanderers(int count) {
        for (int i = 0; i < count; ++i) entities.push_back(world.spawn(Health{i}));
    }

    void toggle(Entity entity, int bit) {
        const std::string tag = format_text("t{}", bit);
        world.has_tag(entity, tag) ? world.untag(entity, tag) : world.tag(entity, tag);
    }

    void wander(int toggles) {
        for (; toggles > 0; --toggles) {
            const Entity entity = random.pick(entities);
            toggle(entity, random.integer(0, 15));
        }
    }

    World world;
    Random random{7};
    std::vector<Entity> entities;
};

TEST(Tables, DoNotPileUp) {
    Wanderers crowd(100);
    EXPECT_EQ(matching<With<Health>>(crowd.world).size(), 100U);
    const std::size_t before = heap_in_use();
    crowd.wander(20'000);
    // Nearly every toggle makes a table, which takes over a kilobyte.
    EXPECT_LT(heap_in_use() - before, 3'000'000U);
    EXPECT_EQ(matching<With<Health>>(crowd.world).size(), 100U);
}

TEST(Tables, ACrowdThatMovesOnLeavesLittleRoomBehind) {
    Wanderers crowd(5000);
    const std::size_t before = heap_in_use();
    // Each move is to a new table, which takes about 100 kB.
    for (unsigned move = 1; move < 128; ++move) {
        const TypeInfo& tag = tag_type(format_text("t{}", std::countr_zero(move)));
        const bool has_it = crowd.world.component(crowd.entities[0], tag).type != nullptr;
        for (const Entity entity : crowd.entities)
            has_it ? crowd.world.remove(entity, tag) : crowd.world.add(entity, AnyRef{&tag});
    }
    EXPECT_LT(heap_in_use() - before, 5'000'000U);
}

TEST(Tables, OneThatIsRefilledOftenIsKeptWhileOthersAreFreed) {
    Wanderers crowd(100);
    World& world = crowd.world;
    const Entity bird = world.spawn(Hit{});
    const auto hop = [&] {
        world.add(bird, Flying{});
        world.remove<Flying>(bird);
    };
    hop();
    for (int round = 0; round < 100; ++round) {
        crowd.wander(40);
        ASSERT_EQ(count_allocations(hop), 0U) << round;
    }
}

TEST(Tables, ASpawnFindsItsTableAfterAnyTime) {
    Wanderers crowd(100);
    crowd.world.destroy(crowd.world.spawn(Hit{1}, Motto{"first"}));
    crowd.wander(4000);
    const Entity late = crowd.world.spawn(Hit{2}, Motto{"second"});
    EXPECT_THAT((matching<With<Hit, Motto>>(crowd.world)), ElementsAre(late));
    EXPECT_EQ(crowd.world.get<Motto>(late).text, "second");
}

TEST(Tables, ATypeIsStillListedWhenItsTablesAreGone) {
    Wanderers crowd(100);
    crowd.world.add(crowd.entities[0], Flying{});
    crowd.world.remove<Flying>(crowd.entities[0]);
    crowd.wander(4000);
    EXPECT_THAT(crowd.world.component_types(), testing::Contains(&type_of<Flying>()));
}

// A world that is loaded has had none of the tables that came and went in the other.
TEST(Tables, AWorldThatHasFreedThemEqualsOneThatNeverHadThem) {
    Wanderers crowd(60);
    World& world = crowd.world;
    world.watch<Health>();
    const auto observe = [&](const World& seen, Epoch since) {
        std::vector<std::vector<Entity>> lists{
            matching<>(seen), matching<With<Tag<"t3">>, Without<Tag<"t9">>>(seen), {}};
        for (const Entity entity : seen.query<Entity, Changed<Health>>().since(since))
            lists.back().push_back(entity);
        for (const Entity entity : crowd.entities) {
            EXPECT_EQ(seen.get<Health>(entity).points, entity.index);
            EXPECT_EQ(seen.has_tag(entity, "t3"), seen.has<Tag<"t3">>(entity));
            EXPECT_FALSE(seen.has<Flying>(entity));
        }
        return std::pair(seen.hash(), lists);
    };

    WorldSnapshot kept;
    for (int round = 0; round < 6; ++round) {
        const Epoch since = world.checkpoint();
        world.mark_changed<Health>(crowd.entities[round]);
        world.add(crowd.entities[round], Flying{});
        world.remove<Flying>(crowd.entities[round]);
        crowd.wander(900);
        const auto expected = observe(world, since);
        EXPECT_THAT(expected.second.back(), ElementsAre(crowd.entities[round]));

        ArchiveWriter writer;
        world.write(writer);
        const Bytes bytes = writer.finish({"test"});
        ArchiveReader reader = must(ArchiveReader::open(bytes, {"test"}, "save"));
        reader.prefer({world.types().begin(), world.types().end()});
        WorldSnapshot loaded;
        loaded.read(reader);
        must(reader.status("save"));
        World fresh;
        fresh.restore(loaded);
        EXPECT_EQ(observe(fresh, since), expected);

        world.snapshot(kept);
        crowd.wander(1500);
        world.restore(kept);
        EXPECT_EQ(observe(world, since), expected);
    }
}

TEST(Tables, ASnapshotHoldsNothingOfEmptyOnes) {
    Wanderers crowd(100);
    crowd.wander(3000);
    const std::size_t before = heap_in_use();
    WorldSnapshot snapshot;
    crowd.world.snapshot(snapshot);
    EXPECT_LT(heap_in_use() - before, 40'000U);
    EXPECT_GE(snapshot.heap_bytes(), heap_in_use() - before);
}

}  // namespace
}  // namespace loam::test
