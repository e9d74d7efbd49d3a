#pragma once

// A game with prefabs and data files, for the tests that edit and save.

#include "desk.hpp"
#include "support/results.hpp"

#include <loam/ecs/hierarchy.hpp>

namespace camp {

using namespace loam;

struct Cart {
    int load = 1;
    float speed = 0;
    Vec2 velocity{};
    Entity lamp{};
    std::vector<int> stops{};
    float reach = 9;
};
struct Scout {
    Entity watches{};
};
struct Flag {};
/// Read from tuning.json in every tick.
struct Tuning {
    float wind = 0;
    int rations = 2;
};
/// A resource that starts as a copy of weather.json.
struct Weather {
    int clouds = 0;
    float blown = 0;
    int hops = 0;
};

inline constexpr std::string_view cart_prefab = R"(// Pulled by hand.
{
  "entities": [
    {
      "Name": "Cart",
      "Cart": {
        "lamp": "lamp",
        "load": 3 // sacks
      },
      "Sprite": {"size": [40.0, 20]},
      "children": [
        {"id": "lamp", "Name": "Lamp", "Transform": {}, "LocalTransform": {"position": [0, -30]}}
      ]
    }
  ]
}
)";
inline constexpr std::string_view tuning_json =
    "{\r\n\t\"rations\": 4, /* a day */\r\n\t\"wind\": 0.50 // from the west\r\n}\r\n";

/// A cart stands at (-300, 0), a scout who watches it at (-100, 100), and a tent at (-100, -100).
Game game(const std::string& assets, std::vector<PluginMaker> plugins);

struct Files {
    Files();
    [[nodiscard]] std::string read(std::string_view name) const;

    test::TemporaryFolder folder;
};

/// That game, being recorded, with the tools open.
struct Site : Files, test::Desk {
    Site();

    [[nodiscard]] const Transform& place(std::string_view name) {
        return world().get<Transform>(named(name));
    }
    /// In window points.
    [[nodiscard]] Vec2 point(Vec2 position);
    void select(std::string_view name);
    /// Ends the run, and plays its recording in a game without the tools.
    void expect_exact_replay();
    /// Whether any text on the screen has that in it.
    [[nodiscard]] static bool shows(std::string_view text);
};

}  // namespace camp
