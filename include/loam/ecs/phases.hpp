#pragma once

#include <cstdint>

namespace loam {

/// The places at which the engine's systems run, in their order. A system joins one with `in`, or
/// keeps to one side of it with `before` and `after`. docs/ecs.md has each one's order number.
enum class SystemPhase : std::uint8_t {
    // In Stage::post_update, before a game's own systems:
    terrain,  ///< Sand steps, with its bodies and walkers.
    physics,  ///< Movers and moving platforms move.
    // In Stage::post_update, after a game's own systems:
    animation,   ///< Tweens and clips play.
    transforms,  ///< Children are placed.
    contacts,    ///< Contacts are found, and sent as events.
    camera,      ///< Cameras follow their targets.
    // In Stage::draw, before a game's own systems:
    menus,  ///< A scene's widgets are built.
    // In Stage::restore, before a game's own systems:
    solid_grids,  ///< The solid cells of tiles and sand can be found again.
    broad_phase,  ///< Colliders can be queried again.
};

}  // namespace loam
