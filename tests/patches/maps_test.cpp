// The objects of a map, whether set-up or play has spawned it.

#include "builds.hpp"

#include <loam/tiles/map_scene.hpp>
#include <loam/tiles/tilemap.hpp>

namespace patches {
namespace {

constexpr auto town = Handle<MapAsset>::of("town.tmx");

std::string guard(int id, std::string_view name, int x, std::string_view properties = "") {
    return format_text(R"(<object id="{}" name="{}" type="guard" x="{}" y="0">
        <properties>{}</properties></object>)",
                       id, name, x, properties);
}

std::string number(std::string_view name, int value) {
    return format_text(R"(<property name="{}" type="int" value="{}"/>)", name, value);
}

Files town_of(std::string_view objects, std::string_view prefab) {
    register_type<Health>();
    register_type<Stamina>();
    return {{"prefabs/guard.prefab", format_text(R"({{"entities": [{{{}}}]}})", prefab)},
            {"town.tmx", format_text(R"(<map orientation="orthogonal" width="1" height="1"
                tilewidth="8" tileheight="8"><layer name="floor" width="1" height="1">
                <data encoding="csv">0</data></layer><objectgroup>{}</objectgroup></map>)",
                                     objects)}};
}

constexpr std::string_view weak = R"("Health": {"now": 5, "most": 5})";
constexpr std::string_view strong = R"("Health": {"now": 8, "most": 8}, "Stamina": {})";

/// The parameter says whether set-up spawns the map, or the first tick.
class Maps : public testing::TestWithParam<bool> {
protected:
    static void set_up(Scene& scene) {
        scene.use(Tiles{});
        if (GetParam()) spawn_map(scene, town);
        scene.add_system("enter", [](Commands& commands, const Assets& assets, const Time& time) {
            if (!GetParam() && time.tick == 0) spawn_map(commands, assets, town);
        });
    }

    static std::pair<int, int> health_of(Build& build, std::string_view name) {
        const auto [now, most] = build.world().get<const Health>(build.named(name));
        return {now, most};
    }
};

TEST_P(Maps, ObjectsFollowTheirPrefabExceptWhereAPropertyOrPlayHasSpoken) {
    const std::string objects = guard(1, "plain", 1) + guard(2, "hurt", 2) +
                                guard(3, "fixed", 3, number("most", 5)) + guard(4, "dead", 4);
    Build old(set_up, town_of(objects, weak));
    old.start().tick().world().get<Health>(old.named("hurt")).now = 1;
    old.world().destroy(old.named("dead"));
    Build same(set_up, town_of(objects, weak));
    EXPECT_EQ(same.load(old.save()).game.hash(), old.game.hash());

    Build patched(set_up, town_of(objects, strong));
    patched.load(old.save()).tick();
    EXPECT_EQ(health_of(patched, "plain"), std::pair(8, 8));
    EXPECT_EQ(health_of(patched, "hurt"), std::pair(1, 8));
    EXPECT_EQ(health_of(patched, "fixed"), std::pair(8, 5));
    EXPECT_EQ(patched.count<Stamina>(), 3);
    EXPECT_THAT(patched.warnings, IsEmpty());
}

TEST_P(Maps, TheMapAndThePrefabCanChangeTogetherTwice) {
    Build old(set_up, town_of(guard(1, "hurt", 1, number("now", 4) + number("most", 4)) +
                                  guard(2, "gone", 2) + guard(3, "moved", 3, number("now", 2)),
                              weak));
    old.start().tick().world().get<Health>(old.named("hurt")).now = 1;
    const std::string objects = guard(9, "new", 9) +
                                guard(1, "hurt", 1, number("now", 6) + number("most", 6)) +
                                guard(3, "moved", 7);
    Build second(set_up, town_of(objects, strong));
    second.load(old.save()).tick();
    EXPECT_EQ(second.count<Stamina>(), 3);
    EXPECT_EQ(second.count<Tilemap>(), 1);
    EXPECT_EQ(health_of(second, "hurt"), std::pair(1, 6));
    EXPECT_EQ(health_of(second, "moved"), std::pair(8, 8));
    EXPECT_EQ(second.world().get<Transform>(second.named("moved")).position.x, 7);

    Build third(set_up, town_of(objects, R"("Health": {"now": 9, "most": 9})"));
    third.load(second.save()).tick();
    EXPECT_EQ(third.count<Health>(), 3);
    EXPECT_EQ(third.count<Stamina>(), 0);
    EXPECT_EQ(health_of(third, "new"), std::pair(9, 9));
    EXPECT_THAT(third.warnings, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(From, Maps, testing::Bool(),
                         [](const auto& test) { return test.param ? "SetUp" : "Play"; });

TEST(MapsInSetUp, CodeThatDressesAnObjectIsFollowedWhileTheMapChanges) {
    Build old([](Scene& scene) { spawn_map(scene, town); }, town_of(guard(1, "hero", 1), weak));
    Build patched(
        [](Scene& scene) {
            spawn_map(scene, town);
            const Entity hero = scene.world().named("hero")[0];
            scene.world().add(hero, Hero{});
            scene.spawn(Pet{hero});
        },
        town_of(guard(2, "new", 2) + guard(1, "hero", 1), weak));
    patched.load(old.start().save()).tick();
    EXPECT_EQ(patched.count<Health>(), 2);
    EXPECT_EQ(patched.with<Hero>(), old.named("hero"));
    EXPECT_EQ(patched.world().get<Pet>(patched.with<Pet>()).owner, old.named("hero"));
}

TEST(MapsInSetUp, ARenamedFileIsFollowedWithoutADeclaration) {
    const auto spawning = [](const std::string& path) {
        return [path](Scene& scene) {
            spawn_map(scene, must(scene.service<const Assets>().find<MapAsset>(path)));
        };
    };
    const Files before = town_of(guard(1, "hurt", 1), weak);
    Build old(spawning("town.tmx"), before);
    old.start().world().get<Health>(old.named("hurt")).now = 1;
    const auto map_of = [](Build& build) {
        return build.world().get<const SpawnedMap>(build.with<SpawnedMap>()).map;
    };

    Files files = town_of(guard(1, "hurt", 1) + guard(2, "new", 2), weak);
    files.back().first = "city.tmx";
    Build renamed(spawning("city.tmx"), files);
    EXPECT_THAT(renamed.load(old.save()).tick().warnings, IsEmpty());
    EXPECT_EQ(map_of(renamed), Handle<MapAsset>::of("city.tmx"));
    EXPECT_EQ(renamed.world().get<Health>(renamed.named("hurt")).now, 1);
    EXPECT_EQ(renamed.count<Health>(), 2);
    EXPECT_EQ(renamed.count<Tilemap>(), 1);

    files.push_back(before.back());
    Build both(spawning("city.tmx"), files);
    EXPECT_THAT(both.load(old.save()).warnings, ElementsAre(HasSubstr("spawns another map")));
    EXPECT_EQ(map_of(both), town);
}

}  // namespace
}  // namespace patches
