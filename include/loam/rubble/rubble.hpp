#pragma once

// Sand that collapses. Fixed cells that lose their support fall as a rigid body, and every rigid
// body pushes liquids and powders aside. This header brings all of the module.
//
//     scene.use(SandWorld{.size = {512, 256}});
//     scene.use(Rubble{});

#include <loam/physics/physics.hpp>
#include <loam/rubble/piece.hpp>
#include <loam/sand/sand_world.hpp>

namespace loam {

/// The module, and a resource that a game may change while it runs. It brings Physics along.
struct Rubble {
    static constexpr std::string_view provided_by = "scene.use(Rubble{})";
    /// The set of the system that moves the pieces' cells, in SystemPhase::physics and after
    /// Physics::stepping.
    static constexpr std::string_view moving = "moving_rubble";
    /// Whatever is wider or taller than this counts as ground.
    static constexpr int widest_piece = 512;

    int smallest_piece = 12;     ///< Fewer cells than this, or than 4, fall as crumbs.
    int largest_piece = 60'000;  ///< More than this count as ground.
    float settle_time = 2;  ///< The seconds that a piece lies still before it is terrain again.

    /// Adds its systems. The scene must use SandWorld first.
    void install(Scene& scene) const;
};

/// An event: there is a new piece, which the game has not spawned itself.
struct PieceFormed {
    Entity piece{};
    Entity from{};  ///< The piece that it was a part of, or none for the terrain.
};

/// An event: a blow has broken a piece. The largest part keeps its entity, unless all are crumbs.
struct PieceShattered {
    Entity piece{};
    Vec2 point{};
    int cells = 0;  ///< How many it had.
};

/// An event: a rigid body has hurt a SandWalker.
struct WalkerStruck {
    Entity walker{};
    Entity body{};
    float harm = 0;  ///< The health that it has lost.
};

}  // namespace loam
