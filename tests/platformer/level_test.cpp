// The bodies of the example's own map and prefabs, under a fox that only walks.

#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/collide/mover.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/physics/physics.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/map_scene.hpp>

namespace loam::test {
namespace {

struct Hero {};
struct Ferry {
    Entity route{};
    float seconds = 0;
};

void hills(Scene& scene) {
    register_type<Hero>();
    register_type<Ferry>();
    register_type<Sprite>();
    scene.use(Physics{.gravity = {0, 900}, .meter = 16});
    spawn_map(scene, Handle<MapAsset>::of("hills.tmx"), {.pivot = Vec2{0.5F, 1}});
}

class Level : public testing::Test {
protected:
    void SetUp() override {
        game.provide(std::as_const(assets));
        must(game.start());
        walk(0, 300);
    }

    Entity named(std::string_view name) { return *game.world().named(name).begin(); }
    Transform& place_of(std::string_view name) { return game.world().get<Transform>(named(name)); }

    /// Returns for how many of those ticks the fox was in the air.
    int walk(float speed, int ticks) {
        int airborne = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            auto& mover = game.world().get<Mover>(named("Fox"));
            mover.velocity.x += std::clamp(speed - mover.velocity.x, -14.0F, 14.0F);
            mover.velocity.y += 900 * Time::dt;
            must(game.tick());
            airborne += game.world().get<Mover>(named("Fox")).on_ground ? 0 : 1;
        }
        return airborne;
    }

    Assets assets{ASSETS};
    Simulation game{{.scenes = {{"hills", hills}}}};
};

TEST_F(Level, ComesToRest) {
    int bodies = 0;
    for (const RigidBody& body : game.world().query<const RigidBody>()) {
        if (body.kind != BodyKind::dynamic) continue;
        ++bodies;
        EXPECT_TRUE(body.asleep);
    }
    EXPECT_GT(bodies, 15);
}

TEST_F(Level, TheFoxPushesACrate) {
    const Vec2 start = place_of("First crate").position;
    place_of("Fox").teleport(start - Vec2{16, 0});
    walk(100, 45);
    EXPECT_GT(place_of("First crate").position.x, start.x + 30);
    EXPECT_NEAR(place_of("First crate").rotation, 0, 0.05F);
}

TEST_F(Level, TheSeesawTipsUnderTheFox) {
    const Vec2 foot = place_of("Seesaw").position;
    EXPECT_LT(place_of("Board").rotation, -0.2F);
    place_of("Fox").teleport(foot - Vec2{44, 0});
    walk(100, 40);
    walk(0, 60);
    EXPECT_EQ(game.world().get<Mover>(named("Fox")).ground, named("Board"));
    EXPECT_GT(place_of("Board").rotation, 0.2F);
}

TEST_F(Level, TheBridgeCarriesTheFoxBothWaysWithoutAJump) {
    const Vec2 end = place_of("Bridge's end").position;
    place_of("Fox").teleport({end.x - 124, 192});
    EXPECT_LT(walk(100, 85), 10);
    EXPECT_GT(place_of("Fox").position.x, end.x + 5);
    EXPECT_LT(walk(-100, 100), 10);
    EXPECT_LT(place_of("Fox").position.x, end.x - 117);
    EXPECT_NEAR(place_of("Fox").position.y, 192, 0.5F);
}

TEST_F(Level, ACrateFloatsInTheRiver) {
    place_of("First crate").teleport({640, 150});
    walk(0, 300);
    EXPECT_NEAR(place_of("First crate").position.y, 262, 16);
}

}  // namespace
}  // namespace loam::test
