#pragma once

#include "support/results.hpp"

#include <loam/collide/mover.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/sim/solids.hpp>

namespace loam::test {

/// A running scene with a grid drawn in letters: `#` is a wall and `-` a one-way ledge. `/` and `\`
/// are slopes, `ab` rises over two cells and `cd` falls, and `>` is a one-way slope.
struct Course {
    std::vector<std::string> rows;
    GridFrame frame;
    Simulation simulation;

    explicit Course(std::vector<std::string> map = {""}, float cell = 16, Vec2 origin = {})
        : rows(std::move(map)),
          frame{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                origin,
                Vec2(cell)},
          simulation({.scenes = {{"course", [this](Scene& scene) { set_up(scene); }}}}) {
        must(simulation.start());
    }

    void set_up(Scene& scene) const {
        scene.use(Collisions{});
        add_solid_source(scene, [this](const World&, SolidVisitor visit) {
            visit(SolidsFrom(frame, [this](IVec2 cell) { return read(cell); }), {});
        });
    }

    [[nodiscard]] SolidCell read(IVec2 cell) const {
        const Rect whole{{0, 0}, {1, 1}};
        switch (rows[cell.y][cell.x]) {
        case '#': return SolidCell::wall();
        case '-': return {.box = {{0, 0}, {1, 0.25F}}, .one_way = true};
        case '/': return {whole, 1, 0};
        case '\\': return {whole, 0, 1};
        case '>': return {whole, 1, 0, true};
        case 'a': return {whole, 1, 0.5F};
        case 'b': return {whole, 0.5F, 0};
        case 'c': return {whole, 0, 0.5F};
        case 'd': return {whole, 0.5F, 1};
        default: return {};
        }
    }

    World& world() { return simulation.world(); }
    Vec2& position(Entity entity) { return world().get<Transform>(entity).position; }
    Mover& mover(Entity entity) { return world().get<Mover>(entity); }

    /// 8 wide and 12 high, with its feet at that point.
    Entity hero(Vec2 feet, Mover mover = {}) {
        return world().spawn(Transform{feet}, Collider{.size = {8, 12}, .offset = {0, -6}}, mover);
    }
    Entity ball(Vec2 center, float radius) {
        return world().spawn(Transform{center}, Collider{.radius = radius}, Mover{});
    }

    void run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(simulation.tick());
    }
    /// At so many units a step, under gravity.
    void walk(Entity entity, float speed, int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            mover(entity).velocity = {speed * 60, mover(entity).velocity.y + 15};
            run();
        }
    }
    /// At so many units a step, as seen from above.
    void glide(Entity entity, Vec2 speed, int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            mover(entity).velocity = speed * 60.0F;
            run();
        }
    }
};

}  // namespace loam::test
