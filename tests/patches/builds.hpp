#pragma once

// Several builds of one game, which load each other's saves.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/sim/simulation.hpp>

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace patches {

using namespace loam;
using test::must;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Hero {
    float speed = 1;
};
struct Stamina {
    int left = 10;
};
struct Health {
    int now = 0;
    int most = 0;
};
struct Coin {};
struct Pet {
    Entity owner{};
};
struct Tuning {
    float gravity = 0;
    int jumps = 0;
};
struct Picture;
struct Look {
    Handle<Picture> picture{};
};

using SetUpScene = std::function<void(Scene&)>;
using Files = std::vector<std::pair<std::string, std::string>>;

/// Each has its assets in a folder of its own, as on another machine.
struct Build {
    explicit Build(const SetUpScene& set_up, const Files& files = {},
                   SimulationOptions options = {})
        : Build((options.scenes = {{"level", set_up}}, std::move(options)), files) {}
    Build(SimulationOptions options, const Files& files) : game(std::move(options)) {
        for (const auto& [path, text] : files) folder.write(path, text);
        game.provide(std::as_const(assets));
    }

    Build& start() {
        must(game.start());
        return *this;
    }
    Build& tick(int ticks = 1) {
        for (; ticks > 0; --ticks) must(game.tick());
        return *this;
    }
    [[nodiscard]] Bytes save() const { return must(game.save()); }
    Build& load(const Bytes& save) {
        warnings.clear();
        const LogSink sink([&](LogLevel level, std::string_view line) {
            (level >= LogLevel::warning ? warnings : notes).emplace_back(line);
        });
        must(game.load(save, "save"));
        return *this;
    }

    World& world() { return game.world(); }
    template <class Component>
    Entity with() {
        for (const Entity entity : world().query<Entity, With<Component>>()) return entity;
        return {};
    }
    template <class Component>
    std::size_t count() {
        return world().query<With<Component>>().count();
    }
    Entity named(std::string_view name) { return world().named(name)[0]; }

    test::TemporaryFolder folder;
    Assets assets{folder.path()};
    Simulation game;
    std::vector<std::string> warnings;
    std::vector<std::string> notes;
};

inline void nothing(Scene& /*scene*/) {}

inline void steer(Single<Transform, Stamina> hero) {
    auto [transform, stamina] = *hero;
    transform.position.x += 1;
    --stamina.left;
}

}  // namespace patches
