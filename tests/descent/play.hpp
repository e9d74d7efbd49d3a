#pragma once

#include "descent.hpp"
#include "game/actions.hpp"
#include "game/ground.hpp"
#include "game/systems.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

namespace descent {

using namespace loam;
using test::must;
using test::Words;

/// The game, without a window unless the flags leave out --headless.
struct Play {
    explicit Play(Words flags, const std::string& project = DESCENT_PROJECTS "/descent")
        : app(offscreen(), with_project(std::move(flags), project)) {}

    static Words with_project(Words flags, const std::string& project) {
        flags.insert(flags.end(), {"--project", project, "--seed", "1"});
        return flags;
    }
    Game offscreen() {
        Game game = describe_game(line);
        game.assets_folder = DESCENT_ASSETS;
        game.window = {.size = {320, 180}, .offscreen = true};
        return game;
    }

    [[nodiscard]] World& world() { return app.simulation().world(); }
    template <class Resource>
    [[nodiscard]] Resource& the() {
        return world().resource<Resource>();
    }
    template <class Component>
    [[nodiscard]] std::size_t count() {
        return world().query<With<Component>>().count();
    }
    [[nodiscard]] Entity hero(int slot) {
        for (const auto [entity, each] : world().query<Entity, const Hero>())
            if (each.slot == slot) return entity;
        return {};
    }
    [[nodiscard]] Body& body(Entity entity) { return world().get<Body>(entity); }
    [[nodiscard]] Vec2& place(Entity entity) { return world().get<Transform>(entity).position; }

    void hold(const InputFrame& frame, int ticks) {
        for (; ticks > 0; --ticks) must(app.simulation().tick(frame));
    }
    void wait(int ticks) { hold({}, ticks); }
    void tap(ButtonId button) {
        InputFrame frame;
        frame.hold(button);
        hold(frame, 1);
        wait(1);
    }
    void order(const auto& command) {
        InputFrame frame;
        frame.send(command);
        hold(frame, 1);
    }
    /// The ticks that it took, or `most`.
    int wait_until(const std::function<bool()>& done, int most = 600) {
        int ticks = 0;
        for (; ticks < most && !done(); ++ticks) wait(1);
        return ticks;
    }
    void evacuate() {
        for (const Entity each : world().query<Entity, With<Hero>>())
            place(each) = the<Ring>().position;
        wait_until([&] { return the<Session>().menu != Menu::none; });
    }

    CommandLine line;
    App app;
};

/// The first floor, cleared to one empty hall with the squad in its middle.
struct Arena : Play {
    static constexpr Vec2 middle{20.5F, 20.5F};

    explicit Arena(int fighters = 3, const std::string& project = DESCENT_PROJECTS "/descent")
        : Play({"--headless", "--depth", "1"}, project) {
        fill({{0, 0}, {48, 48}}, Terrain::wall);
        fill({{1, 1}, {46, 46}}, Terrain::floor);
        for (const Entity thing : world().query<Entity, With<Kind>, Without<Hero>>())
            world().destroy(thing);
        for (int slot = 0; slot < 3; ++slot) place(hero(slot)) = middle - Vec2(0, slot);
        for (int slot = fighters; slot < 3; ++slot) world().destroy(hero(slot));
        the<Ring>().position = {40.5F, 40.5F};
        wait(60);  // For the camera to arrive.
    }

    void fill(IRect area, Terrain terrain) {
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x)
                the<Floor>().cells[{x, y}] = terrain;
    }
    Entity put(std::string_view id, Vec2 offset) {
        const Content& content = line.content();
        return bring_to_life(world(), kind_of(content.project.catalog, id), middle + offset,
                             content);
    }
    void attack(Vec2 offset, int ticks) {
        InputFrame frame;
        frame.hold(actions::attack);
        frame.pointer = the<Projection>().to_picture(middle + offset) + hand_height;
        hold(frame, ticks);
    }
    void fell(int slot) {
        world().send(Harm{hero(slot), 1e4F});
        wait(20);
    }
};

}  // namespace descent
