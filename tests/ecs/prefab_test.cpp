#include "fixtures.hpp"
#include "support/allocations.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/prefab.hpp>

#include <array>
#include <map>
#include <set>

namespace loam::test {
namespace {

struct Escort {
    Entity leader;
    std::set<Entity> wing;
};

constexpr std::string_view fleet = R"({
  "version": 1,
  "resources": {"Hit": {"damage": 3}},
  "entities": [
    {
      "id": "ship",
      "Name": "Argo",
      "Burning": {"heat": 9},
      "Motto": {"text": "onward"},
      "tags": ["player"],
      "children": [{"id": "gun", "Flying": {}, "children": [{"Inactive": {}}]}, {}]
    },
    {"Escort": {"leader": "ship", "wing": ["ship", "gun"]}}
  ]
}
)";

TEST(Prefab, SpawnsEntitiesThatPointAtEachOther) {
    const Prefab prefab = must(Prefab::parse(fleet, "fleet.json"));
    World world;
    world.spawn();
    prefab.spawn(world);
    const Entity ship = prefab.spawn(world, Motto{"second"}, Hit{1});

    EXPECT_EQ(world.entity_count(), 11U);
    EXPECT_EQ(world.resource<Hit>().damage, 3);
    EXPECT_EQ(world.get<Motto>(ship).text, "second");
    EXPECT_EQ(world.get<Burning>(ship).heat, 9);
    EXPECT_TRUE(world.has<Hit>(ship) && world.has<Tag<"player">>(ship));
    const Entity gun = world.children(ship)[0];
    const Escort& escort = world.get<Escort>(matching<With<Escort>>(world)[1]);
    EXPECT_EQ(escort.leader, ship);
    EXPECT_THAT(escort.wing, ElementsAre(ship, gun));
}

TEST(Prefab, AWorldSurvivesTheTripThroughText) {
    const Prefab prefab = must(Prefab::parse(fleet, "fleet.json"));
    EXPECT_THAT(prefab.to_json(),
                HasSubstr(R"({"Escort": {"leader": "ship", "wing": ["ship", "gun"]}})"));
    World world;
    prefab.spawn(world);
    World copy;
    must(Prefab::parse(Prefab::of(world).to_json(), "scene.json")).spawn(copy);
    EXPECT_EQ(copy.hash(), world.hash());
}

TEST(Prefab, ALongChainSurvivesItToo) {
    World world;
    Entity link = world.spawn();
    for (int i = 0; i < 200; ++i) link = world.spawn(Parent{link});
    World copy;
    must(Prefab::parse(Prefab::of(world).to_json(), "rope.json")).spawn(copy);
    EXPECT_EQ(copy.hash(), world.hash());
}

TEST(Prefab, OfOneEntityTakesItsDescendantsAndDropsOtherReferences) {
    World world;
    const Entity outsider = world.spawn();
    const Entity root = world.spawn(Parent{outsider}, Escort{outsider});
    world.spawn(Parent{root}, Escort{root});
    const Entity copy = Prefab::of(world, root).spawn(world);
    EXPECT_FALSE(world.has<Parent>(copy) || world.get<Escort>(copy).leader);
    EXPECT_EQ(world.get<Escort>(world.children(copy)[0]).leader, copy);
}

TEST(Prefab, SpawnsThroughCommandsWithoutAllocating) {
    const Prefab bullet = must(Prefab::parse(R"({"entities": [{"Hit": {"damage": 2}}]})", "b"));
    World world;
    Commands commands;
    int damage = 0;
    const auto fire = [&] {
        bullet.spawn(commands, Transform{{1, 2}});
        commands.apply(world);
        for (const auto [entity, hit] : world.query<Entity, const Hit, With<Transform>>()) {
            damage += hit.damage;
            world.destroy(entity);
        }
    };
    fire();
    EXPECT_EQ(count_allocations(fire), 0U);
    EXPECT_EQ(damage, 4);
}

TEST(Prefab, ItsEntitiesKnowTheirOriginThroughSnapshotsAndCopiesAndNoHashDoes) {
    World world;
    const Entity plain = world.spawn();
    const Entity ship = Prefab::parse(fleet, "fleet.prefab")->spawn(world);
    const Entity gun = world.children(ship)[0];
    const auto origin_of = [&](Entity entity) {
        const std::optional<PrefabOrigin> origin = world.prefab_of(entity);
        return origin ? format_text("{} {}", origin->source, origin->item) : "none";
    };
    EXPECT_EQ(origin_of(plain), "none");
    EXPECT_EQ(origin_of(ship), "fleet.prefab 0");
    EXPECT_EQ(origin_of(gun), "fleet.prefab 1");

    World twin;
    twin.spawn();
    Prefab::parse(fleet, "another name")->spawn(twin);
    EXPECT_EQ(twin.hash(), world.hash());

    WorldSnapshot before;
    world.snapshot(before);
    world.destroy(ship);
    EXPECT_EQ(origin_of(ship), "none");
    EXPECT_EQ(origin_of(world.spawn()), "none");
    world.restore(before);
    EXPECT_EQ(origin_of(ship), "fleet.prefab 0");
    EXPECT_EQ(origin_of(Prefab::of(world, gun).spawn(world)), "fleet.prefab 1");
}

TEST(Prefab, OriginsComeBackFromSnapshotsThatAreTakenAndRestoredInAnyOrder) {
    const std::array prefabs{must(Prefab::parse(R"({"entities": [{}]})", "a")),
                             must(Prefab::parse(R"({"entities": [{}]})", "b"))};
    using Model = std::map<Entity, std::string>;
    World world;
    Model model;
    std::array<std::pair<WorldSnapshot, Model>, 3> kept;
    Random random(1);
    for (int step = 0; step < 300; ++step) {
        auto& [snapshot, then] = kept[random.integer(0, 2)];
        if (random.chance(0.3F)) {
            world.snapshot(snapshot);
            then = model;
        } else if (random.chance(0.2F)) {
            world.restore(snapshot);
            model = then;
        }
        for (int spawn = random.integer(0, 40); spawn > 0; --spawn) {
            const int kind = random.integer(0, 2);
            model[kind < 2 ? prefabs[kind].spawn(world) : world.spawn()] = {"ab-"[kind]};
            const Entity victim = world.entity_at(random.integer(0, 999));
            world.destroy(victim);
            model.erase(victim);
        }
        for (const auto& [entity, source] : model)
            ASSERT_EQ(world.prefab_of(entity).value_or(PrefabOrigin{"-"}).source, source);
    }
}

TEST(Prefab, AWorldForgetsThePrefabsOfWhichNothingIsLeft) {
    World world;
    const auto spawn = [&](int number) {
        return Prefab::parse(R"({"entities": [{}]})", std::to_string(number))->spawn(world);
    };
    const Entity first = spawn(0);
    for (int number = 1; number < 300; ++number) world.destroy(spawn(number));
    const std::size_t before = heap_in_use();
    for (int number = 300; number < 3000; ++number) world.destroy(spawn(number));
    EXPECT_LT(heap_in_use(), before + 400'000);
    EXPECT_EQ(world.prefab_of(first)->source, "0");
}

TEST(Prefab, ErrorsGiveTheLineAndAWayOut) {
    const auto error = [](const std::string& entity) {
        return error_of(Prefab::parse("{\"entities\": [\n" + entity + "\n]}", "a.json"));
    };
    EXPECT_EQ(error(R"({"Moto": {}})"),
              "a.json:2: this program has no type 'Moto'; did you mean 'Motto'?");
    EXPECT_EQ(error(R"({"Motto": {"txt": ""}})"),
              "a.json:2: Motto has no field 'txt'; did you mean 'text'?");
    EXPECT_EQ(error(R"({"id": "me", "Escort": {"leader": "mee"}})"),
              "a.json:2: 'leader': no entity has the id 'mee'; did you mean 'me'?");
    EXPECT_THAT(error(R"({"id": "a"}, {"id": "a"})"), HasSubstr("two entities have the id 'a'"));
    EXPECT_THAT(error(R"({"Motto": {}, "loam::test::Motto": {}})"), HasSubstr("given twice"));
    EXPECT_THAT(error(R"({"chidren": []})"), HasSubstr("did you mean 'children'?"));
    EXPECT_THAT(error("3"), HasSubstr("a.json:2: expected an object"));
    EXPECT_THAT(error_of(Prefab::parse(R"({"entites": []})", "a")),
                HasSubstr("did you mean 'entities'?"));
    EXPECT_THAT(error_of(Prefab::parse(R"({"version": 2})", "a")), HasSubstr("found version 2"));
}

}  // namespace
}  // namespace loam::test
