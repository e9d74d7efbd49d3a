// Rigid bodies and joints as the objects of a map.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/physics/physics.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/map_scene.hpp>
#include <loam/tiles/tilemap.hpp>

namespace loam::test {
namespace {

MATCHER_P(is_about, point, "") {
    *result_listener << "at " << arg.x << ", " << arg.y;
    return distance(arg, point) < 0.5F;
}

/// A game whose map has those objects, over a floor from (0, 160) to (256, 160).
struct Depot {
    explicit Depot(std::string_view objects, const MapOptions& options = {},
                   std::optional<Projection> projection = {})
        : game({.scenes = {{"depot", [=](Scene& scene) {
                                if (projection) scene.insert_resource(*projection);
                                scene.use(Physics{});
                                spawn_map(scene, Handle<MapAsset>::of("m.tmx"), options);
                            }}}}) {
        register_type<Sprite>();
        prefab("crate", R"("RigidBody": {}, "Collider": {}, "Sprite": {})");
        prefab("beam", R"("RigidBody": {"kind": "fixed"}, "Collider": {})");
        prefab("ball", R"("RigidBody": {}, "Collider": {"radius": 4}, "Sprite": {})");
        prefab("spot", R"("Collider": {})");
        prefab("hinge", R"("Joint": {}, "RevoluteJoint": {})");
        write_map(objects);
        game.provide(std::as_const(assets));
        must(game.start());
    }
    Depot(const Depot&) = delete;
    Depot& operator=(const Depot&) = delete;
    ~Depot() { EXPECT_EQ(log, ""); }

    void prefab(std::string_view name, std::string_view components) const {
        folder.write(format_text("prefabs/{}.prefab", name),
                     format_text(R"({{"entities": [{{{}}}]}})", components));
    }
    void write_map(std::string_view objects) {
        // Each time it is longer, so that no change hides within the grain of the file's time.
        folder.write("m.tmx", format_text(R"(<map orientation="orthogonal" width="16" height="1"
            tilewidth="16" tileheight="16"><tileset firstgid="1" name="s" tilewidth="16"
            tileheight="16"><image source="s.png" width="16" height="16"/><tile id="0"><properties>
            <property name="solid" type="bool" value="true"/></properties></tile></tileset>
            <layer id="1" name="floor" offsety="160"><data encoding="csv">
            1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>{}</objectgroup></map>{})",
                                          objects, std::string(++writes * 997, ' ')));
    }
    void edit(std::string_view objects) {
        write_map(objects);
        for (int look = 0; look < 2; ++look) static_cast<void>(assets.reload_changed());
        run(1);
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
    }

    Entity named(std::string_view name) { return *game.world().named(name).begin(); }
    template <class Component>
    const Component& get(std::string_view name) {
        return game.world().get<const Component>(named(name));
    }
    /// Where that point of a body is.
    Vec2 point_of(std::string_view name, Vec2 local = {}) {
        const auto& transform = get<Transform>(name);
        return transform.position + rotated(local, transform.rotation);
    }
    Vec2 center_of(std::string_view name) {
        return game.world().resource<Bodies>().mass_of(named(name)).center;
    }

    std::string log;
    LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::warning) log += line;
    }};
    std::size_t writes = 0;
    TemporaryFolder folder;
    Assets assets{folder.path()};
    Simulation game;
};

std::string thing(int id, std::string_view name, std::string_view type, Rect box,
                  std::string_view attributes = "", std::string_view contents = "") {
    return format_text(
        R"(<object id="{}" name="{}" type="{}" x="{}" y="{}" width="{}" height="{}" {}>{}</object>)",
        id, name, type, box.position.x, box.position.y, box.size.x, box.size.y, attributes,
        contents);
}

std::string hinge(Vec2 place, int a, int b) {
    return thing(9, "hinge", "Hinge", {place, {}}, "",
                 format_text(R"(<point/><properties>
        <property name="a" type="object" value="{}"/><property name="b" type="object" value="{}"/>
        </properties>)",
                             a, b));
}

TEST(MapBodies, FallAndRestOnTheTilesWithTheirObjectsSizeWhateverThePivot) {
    for (const std::optional<Vec2> pivot : {std::optional<Vec2>{}, {{0.5F, 0.5F}}, {{0.5F, 1}}}) {
        Depot depot(thing(1, "box", "Crate", {{10, 20}, {40, 12}}) +
                        thing(2, "tile", "Crate", {{80, 50}, {32, 24}}, R"(gid="1")") +
                        thing(3, "disc", "Crate", {{150, 20}, {20, 20}}, "", "<ellipse/>") +
                        thing(4, "turned", "Crate", {{220, 20}, {40, 30}}, R"(rotation="90")"),
                    {.pivot = pivot});
        depot.run(180);
        EXPECT_THAT(depot.center_of("box"), is_about(Vec2(30, 154)));
        EXPECT_THAT(depot.center_of("tile"), is_about(Vec2(96, 148)));
        EXPECT_THAT(depot.center_of("disc"), is_about(Vec2(160, 150)));
        EXPECT_THAT(depot.center_of("turned"), is_about(Vec2(205, 140)));
        EXPECT_TRUE(depot.get<RigidBody>("box").asleep);
        EXPECT_EQ(depot.get<Collider>("disc").radius, 10);
        EXPECT_EQ(depot.get<Sprite>("box").size, Vec2(40, 12));
        EXPECT_EQ(depot.get<Sprite>("box").origin, pivot.value_or(Vec2{}));
    }
}

TEST(MapBodies, AShapeFromThePrefabOrAPropertyStaysAndSoDoesAColliderThatIsNoBody) {
    const Rect box{{10, 20}, {40, 12}};
    Depot depot(thing(1, "ball", "Ball", box) + thing(2, "spot", "Spot", box) +
                thing(3, "thin", "Crate", box, "", R"(<properties>
                    <property name="Collider.size.y" type="float" value="2"/></properties>)"));
    EXPECT_EQ(depot.get<Collider>("ball").size, Vec2());
    EXPECT_EQ(depot.get<Sprite>("ball").size, Vec2());
    EXPECT_EQ(depot.get<Collider>("spot").size, Vec2());
    EXPECT_EQ(depot.get<Collider>("thin").size, Vec2(40, 2));
}

TEST(MapBodies, UnderAProjectionTheSizeIsInCells) {
    Depot depot(thing(1, "box", "Crate", {{16, 16}, {32, 8}}), {}, Projection::top_down({16, 16}));
    EXPECT_EQ(depot.get<Collider>("box").size, Vec2(2, 0.5F));
    EXPECT_EQ(depot.get<Sprite>("box").size, Vec2(32, 8));
}

TEST(MapBodies, ATurnedObjectIsARamp) {
    Depot depot(thing(1, "ramp", "Beam", {{20, 40}, {120, 8}}, R"(rotation="30")") +
                thing(2, "ball", "Ball", {{30, 36}, {}}));
    depot.run(40);
    const Vec2 along = rotated(depot.point_of("ball") - Vec2{20, 40}, -tau / 12);
    EXPECT_GT(along.x, 25);
    EXPECT_NEAR(along.y, -4, 0.5F);
}

TEST(MapBodies, FollowAResizeInTheEditor) {
    Depot depot(thing(1, "shelf", "Beam", {{0, 100}, {20, 8}}) +
                thing(2, "box", "Crate", {{100, 140}, {10, 10}}));
    depot.run(60);
    depot.edit(thing(1, "shelf", "Beam", {{0, 90}, {60, 8}}) +
               thing(2, "box", "Crate", {{100, 140}, {30, 10}}) +
               thing(3, "added", "Crate", {{40, 60}, {10, 20}}));
    depot.run(90);
    EXPECT_THAT(depot.center_of("added"), is_about(Vec2(45, 80)));
    EXPECT_THAT(depot.center_of("box"), is_about(Vec2(115, 155)));
}

TEST(MapBodies, KeepTheirSizeWhenALoadMergesAChangedPrefab) {
    const std::string box = thing(1, "box", "Crate", {{10, 20}, {40, 12}});
    Bytes save;
    {
        Depot first(box);
        first.run(10);
        save = must(first.game.save());
    }
    Depot depot(box);
    depot.prefab("crate",
                 R"("RigidBody": {"damping": 0.5}, "Collider": {"layer": 3}, "Sprite": {})");
    depot.edit(box);
    must(depot.game.load(save, "save"));
    depot.run(180);
    EXPECT_EQ(depot.get<Collider>("box").layer, 3);
    EXPECT_THAT(depot.center_of("box"), is_about(Vec2(30, 154)));
}

TEST(MapJoints, HoldTheObjectsThatTheyNameAtTheirOwnPosition) {
    // The joint comes first, so its references point ahead.
    Depot depot(hinge({104, 44}, 1, 2) + thing(1, "post", "Beam", {{90, 30}, {20, 20}}) +
                thing(2, "arm", "Crate", {{100, 40}, {60, 8}}));
    depot.run(30);
    EXPECT_EQ(depot.get<Joint>("hinge").a, depot.named("post"));
    EXPECT_GT(depot.get<Transform>("arm").rotation, 0.5F);
    EXPECT_THAT(depot.point_of("arm", {4, 4}), is_about(Vec2(104, 44)));
}

TEST(MapJoints, FollowAMoveAndAnotherReferenceInTheEditor) {
    const std::string arms = thing(1, "arm", "Crate", {{100, 40}, {60, 8}}) +
                             thing(2, "log", "Crate", {{10, 152}, {60, 8}});
    Depot depot(arms + hinge({130, 44}, 0, 1));
    depot.run(30);
    EXPECT_NEAR(depot.get<Transform>("arm").rotation, 0, 0.01F);

    depot.edit(arms + hinge({104, 44}, 0, 1));
    depot.run(30);
    EXPECT_GT(depot.get<Transform>("arm").rotation, 0.5F);
    EXPECT_THAT(depot.point_of("arm", {4, 4}), is_about(Vec2(104, 44)));

    depot.edit(arms + hinge({104, 44}, 0, 2));
    depot.run(30);
    EXPECT_NEAR(distance(depot.center_of("log"), {104, 44}), distance(Vec2{40, 156}, {104, 44}), 1);
}

TEST(MapJoints, ThatHoldAnewForgetTheirTurns) {
    const std::string arms = thing(1, "arm", "Crate", {{100, 40}, {60, 8}});
    Depot depot(arms + hinge({130, 44}, 0, 1));
    depot.run(1);
    depot.game.world().get<RigidBody>(depot.named("arm")).angular_velocity = 20;
    depot.run(60);
    ASSERT_GT(depot.get<Joint>("hinge").rotation, 15);
    depot.edit(arms + hinge({128, 44}, 0, 1));
    depot.run(1);
    EXPECT_LT(std::abs(depot.get<Joint>("hinge").rotation), 1);
}

TEST(MapJoints, BetweenBodiesInPlayKeepTheirAnchors) {
    const std::string links = thing(1, "left", "Crate", {{40, 40}, {30, 8}}) +
                              thing(2, "right", "Crate", {{70, 40}, {30, 8}});
    Depot depot(links + hinge({70, 44}, 1, 2));
    depot.run(90);
    depot.edit(links + hinge({72, 44}, 1, 2));
    depot.run(1);
    EXPECT_THAT(depot.get<Joint>("hinge").anchor_b.value(), is_about(Vec2(0, 4)));
}

TEST(MapBodies, AMaterialBesideATilemapHoldsForItsTilesAndOutlastsAnEdit) {
    const std::string box = thing(1, "box", "Crate", {{10, 150}, {10, 10}});
    Depot depot(box);
    depot.run(60);
    ASSERT_TRUE(depot.get<RigidBody>("box").asleep);
    depot.game.world().add(depot.named("floor"), PhysicsMaterial{.conveyor_speed = 20});
    depot.run(30);
    EXPECT_THAT(depot.get<RigidBody>("box").velocity, is_about(Vec2(20, 0)));
    depot.edit(box + thing(2, "second", "Crate", {{100, 150}, {10, 10}}));
    depot.run(30);
    EXPECT_THAT(depot.get<RigidBody>("second").velocity, is_about(Vec2(20, 0)));
}

}  // namespace
}  // namespace loam::test
