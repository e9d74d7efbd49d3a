#pragma once

// Plays Atoms without a window, through its ordinary actions.

#include "atoms.hpp"
#include "game/actions.hpp"
#include "game/creatures.hpp"
#include "game/state.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/app/app.hpp>
#include <loam/core/file.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/ui/ui.hpp>

#include <gtest/gtest.h>

namespace atoms {

using namespace loam;
using test::must;

inline constexpr IVec2 start_cell{60, 134};

/// A stone floor, with a player on it.
inline Sand room() {
    const std::string text = must(read_text(ATOMS_ASSETS "/atoms.materials"));
    Sand sand({.size = {320, 200}, .materials = must(Materials::parse(text, "atoms.materials"))});
    sand.fill({{0, 140}, {320, 60}}, materials::stone);
    paint_circle(sand, start_cell, {.material = materials::player, .radius = player_radius});
    return sand;
}

inline InputFrame holding(ButtonId button, Vec2 move = {}) {
    InputFrame frame;
    frame.hold(button);
    frame.set(actions::move, move);
    return frame;
}

inline InputFrame walking(float way) {
    InputFrame frame;
    frame.set(actions::move, {way, 0});
    return frame;
}

/// The game in a level, or else in a small generated world.
class Play {
public:
    explicit Play(Sand level, const test::Words& flags = {"--headless"})
        : level_{std::move(level)}, app(game(true), flags) {}
    Play(Sand level, Layout layout)
        : level_{.sand = std::move(level), .layout = std::move(layout)},
          app(game(true), {"--headless"}) {}
    explicit Play(test::Words flags, IVec2 size = {1024, 1300})
        : size_(size), app(game(false), headless(std::move(flags))) {}

    void tick(int count = 1, const InputFrame& frame = {}) {
        for (; count > 0; --count) must(app.simulation().tick(frame));
    }
    /// Whether it came true within that many ticks.
    bool tick_until(int most, const auto& is_true, const InputFrame& frame = {}) {
        for (; most > 0 && !is_true(); --most) tick(1, frame);
        return is_true();
    }
    void send(const auto& command) {
        InputFrame frame;
        frame.send(command);
        tick(1, frame);
    }
    void throw_at(Item item, Vec2 target) {
        while (hero<Player>().chosen != item) {
            tick(1, holding(actions::next_item));
            tick();
        }
        InputFrame frame = holding(actions::throw_at_pointer);
        frame.pointer = target;
        tick(1, frame);
        while (!world().query<AnyOf<Thrown, Boomerang>>().empty()) tick();
    }
    /// Draws only the last of these ticks.
    void show(int ticks = 1) {
        app.pacer().step(ticks - 1);
        app.frame(1.0001 / ticks_per_second);
    }
    void tap(Key key) {
        for (const bool down : {true, false}) {
            app.handle(KeyChanged{key, down});
            show();
        }
    }
    std::uint64_t hash_at_the_end() {
        while (app.frame()) {
        }
        const std::uint64_t hash = app.simulation().hash();
        EXPECT_EQ(app.close(), 0);
        return hash;
    }

    World& world() { return app.simulation().world(); }
    Ui& ui() { return *app.simulation().services().find<Ui>(); }
    Sand& sand() { return world().resource<Sand>(); }
    const Run& run() { return world().resource<Run>(); }
    std::size_t count(std::string_view material) {
        return sand().count(must(sand().materials().find(material)));
    }
    template <class Component>
    std::size_t count() {
        return world().query<With<Component>>().count();
    }
    /// Of the first creature.
    template <class Component>
    Component& foe() {
        for (const Entity entity : world().query<Entity, With<Creature>>())
            return world().get<Component>(entity);
        throw std::runtime_error("there is no creature");
    }
    template <class Component>
    Component& hero() {
        for (const Entity entity : world().query<Entity, With<Player>>())
            return world().get<Component>(entity);
        throw std::runtime_error("there is no player");
    }

private:
    static test::Words headless(test::Words flags) {
        flags.emplace_back("--headless");
        return flags;
    }

    Game game(bool from_level) {
        Game game = describe_game(command_line_);
        game.window = {.size = {320, 200}, .offscreen = true};
        game.assets_folder = ATOMS_ASSETS;
        game.prepare = [this, from_level](Launch& launch) -> Result<> {
            launch.simulation.provide(std::as_const(level_));
            launch.start_with(scene_name, Start{.from_level = from_level, .size = size_});
            return {};
        };
        return game;
    }

    CommandLine command_line_;
    LoadedLevel level_;
    IVec2 size_{};

public:
    App app;
};

}  // namespace atoms
