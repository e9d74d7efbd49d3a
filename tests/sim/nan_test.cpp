// The determinism check says where the first NaN came from.

#include "support/results.hpp"

#include <loam/sim/determinism.hpp>

#include <limits>
#include <map>

namespace soured {

using namespace loam;
using testing::HasSubstr;
using testing::StartsWith;

constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

struct Velocity {
    Vec2 value{};
};
struct Daze {
    static constexpr bool sparse = true;
    double strength = 0;
};
struct Leg {
    std::array<float, 3> lengths{};
};
struct Route {
    std::vector<std::variant<int, Leg>> parts{1, Leg{}};
    std::optional<Vec2> goal = Vec2{};
    std::map<int, float> costs{{4, 1.0F}};
};
struct Cache {
    static constexpr bool transient = true;
    float value = no_number;
};

void move(Query<Transform, const Velocity> movers) {
    for (auto [transform, velocity] : movers) transform.position += velocity.value;
}

void listen_seldom(EventReader<Daze> /*dazes*/) {}

void arrive(Scene& scene, const Velocity& /*argument*/) {
    scene.spawn(Daze{no_number});
}

std::string complaint_about(const std::function<void(Scene&)>& add_culprit,
                            const InputFrame& frame = {}) {
    const auto set_up = [&](Scene& scene) {
        for (int i = 0; i < 3; ++i) scene.spawn(Transform{}, Velocity{}, Daze{});
        scene.insert_resource(Route{});
        scene.insert_resource(Cache{});
        add_culprit(scene);
        scene.add_system<move>();
        scene.add_system<listen_seldom>().every(9);
    };
    Simulation game({.scenes = {{"main", set_up}, {"next", arrive}}});
    test::must(game.start());
    DeterminismCheck check;
    Result<> outcome;
    while (outcome && game.ticks() < 9) outcome = check.tick(game, frame);
    return test::error_of(outcome);
}

/// A system does `spoil` in the fifth tick.
std::string complaint_after(void (*spoil)(World&)) {
    return complaint_about([spoil](Scene& scene) {
        scene.add_system("spoil", [spoil](World& world) {
            if (world.resource<Time>().tick == 4) spoil(world);
        });
    });
}

TEST(NaN, TheCheckNamesTheTickTheSystemAndTheFieldThatFirstHoldsOne) {
    const std::string lead = "tick 5: the system 'spoil' wrote a NaN into the ";
    EXPECT_THAT(complaint_after([](World& world) {
                    world.get<Velocity>(world.entity_at(2)).value.y = no_number;
                }),
                StartsWith(lead + "component soured::Velocity.value.y of entity 2;"));
    EXPECT_THAT(complaint_after(
                    [](World& world) { world.get<Daze>(world.entity_at(1)).strength = no_number; }),
                StartsWith(lead + "component soured::Daze.strength of entity 1;"));
    EXPECT_THAT(complaint_after([](World& world) {
                    std::get<Leg>(world.resource<Route>().parts[1]).lengths[2] = no_number;
                }),
                StartsWith(lead + "resource soured::Route.parts.1.Leg.lengths.2;"));
    EXPECT_THAT(complaint_after([](World& world) { world.resource<Route>().goal->x = no_number; }),
                StartsWith(lead + "resource soured::Route.goal.0.x;"));
    EXPECT_THAT(complaint_after([](World& world) { world.resource<Route>().costs[7] = no_number; }),
                StartsWith(lead + "resource soured::Route.costs.1.second;"));
    EXPECT_THAT(complaint_after([](World& world) { world.send(Daze{no_number}); }),
                StartsWith(lead + "event soured::Daze.strength;"));
}

struct Averager {
    float mean = 0;
    void process(const Time& time) { mean = time.tick == 1 ? no_number : 0; }
};

TEST(NaN, ItIsFoundInASystemsFieldsAndInCommands) {
    EXPECT_THAT(complaint_about([](Scene& scene) { scene.add_system<Averager>(); }),
                StartsWith("tick 2: the system 'soured::Averager' wrote a NaN into the system's "
                           "field soured::Averager.mean;"));
    EXPECT_THAT(complaint_about([](Scene& scene) {
                    scene.add_system("fire", [](Commands& commands) {
                        commands.spawn(Velocity{{no_number, 0}});
                    });
                }),
                StartsWith("tick 1: the system 'fire' wrote a NaN into the component "
                           "soured::Velocity.value.x of entity 3;"));
}

TEST(NaN, NoSystemIsBlamedForOneFromASetUpOrFromTheInput) {
    EXPECT_THAT(complaint_about([](Scene& scene) { arrive(scene, {}); }),
                StartsWith("before tick 1, the component soured::Daze.strength of entity 3 "));
    EXPECT_THAT(complaint_about([](Scene& scene) {
                    scene.add_system("leave", [](Scenes& scenes) { scenes.go("next"); });
                }),
                StartsWith("tick 1: a scene began with a NaN in the component soured::Daze."));
    EXPECT_THAT(
        complaint_about([](Scene& scene) {
            scene.add_system("leave", [](Scenes& scenes) {
                scenes.go("next", Velocity{{0, no_number}}, Transition::fade());
            });
        }),
        HasSubstr("'leave' wrote a NaN into the scene's argument soured::Velocity.value.y"));
    InputFrame frame;
    frame.pointer.x = no_number;
    EXPECT_THAT(complaint_about([](Scene&) {}, frame), StartsWith("tick 1: its input holds a NaN"));
}

TEST(NaN, InfinitiesCachesAndOneThatIsMendedWithinTheTickPass) {
    EXPECT_EQ(complaint_after([](World& world) {
                  world.resource<Route>().goal->x = std::numeric_limits<float>::infinity();
              }),
              "(no error)");
    EXPECT_EQ(complaint_about([](Scene& scene) {
                  scene.add_system("spoil", [](Route& route) { route.goal->x = no_number; });
                  scene.add_system("mend", [](Route& route) { route.goal->x = 0; });
              }),
              "(no error)");
}

}  // namespace soured
