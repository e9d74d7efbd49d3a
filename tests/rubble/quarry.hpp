#pragma once

#include "support/results.hpp"

#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sim/simulation.hpp>

#include <gmock/gmock.h>

namespace loam::test {

/// All events so far.
struct QuarryLog {
    std::vector<PieceFormed> formed;
    std::vector<PieceShattered> shattered;
    std::vector<JointBroke> breaks;
    std::vector<WalkerStruck> strikes;
};

inline void keep_log(EventReader<PieceFormed> formed, EventReader<PieceShattered> shattered,
                     EventReader<JointBroke> breaks, EventReader<WalkerStruck> strikes,
                     QuarryLog& log) {
    for (const PieceFormed event : formed) log.formed.push_back(event);
    for (const PieceShattered event : shattered) log.shattered.push_back(event);
    for (const JointBroke event : breaks) log.breaks.push_back(event);
    for (const WalkerStruck event : strikes) log.strikes.push_back(event);
}

/// A running scene with Rubble. What is there before its first tick is the level.
struct Quarry {
    static constexpr int floor = 120;  ///< The top of the iron that it stands on.

    explicit Quarry(Rubble rubble = {}, IVec2 size = {200, 128})
        : game({.scenes = {{"quarry", [=](Scene& scene) {
                                scene.use(SandWorld{.size = size});
                                scene.use(rubble);
                                scene.insert_resource(QuarryLog{});
                                scene.add_system<keep_log>().in(Stage::cleanup);
                            }}}}) {
        must(game.start());
        cells().fill({{0, size.y - 8}, {size.x, 8}}, materials::iron);
    }

    World& world() { return game.world(); }
    Sand& cells() { return world().resource<Sand>(); }
    QuarryLog& log() { return world().resource<QuarryLog>(); }
    std::size_t pieces() { return world().query<With<Piece>>().count(); }
    Vec2 position(Entity entity) { return world().get<const Transform>(entity).position; }
    void use_materials(std::string_view text) {
        must(cells().set_materials(must(Materials::parse(text, "test.materials"))));
    }

    /// It never settles, so that its entity lasts.
    template <class... More>
    Entity block(Vec2 center, IVec2 size, MaterialId material, More... more) {
        return world().spawn(Transform{center}, Piece{Grid<MaterialId>(size, material), false},
                             more...);
    }
    /// The y of the highest such cell, or the world's height.
    int top_of(MaterialId material, int x = 0, int width = 4096) {
        int y = 0;
        while (y < cells().bounds().size.y && cells().count(material, {{x, y}, {width, 1}}) == 0)
            ++y;
        return y;
    }

    void run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
    }

    Simulation game;
};

}  // namespace loam::test
