#pragma once

// The parts of the platformer. Systems run in the order in which they are added.

#include <loam/sim/scene.hpp>

namespace atoms {

/// Fills the world, and peoples it, also after WorldReplaced.
void add_arrival(loam::Scene& scene);
/// Walking, aiming and digging.
void add_player(loam::Scene& scene);
/// Picking up, choosing, throwing and bursting.
void add_items(loam::Scene& scene);
/// The boomerang, the propeller and the frost orb.
void add_tools(loam::Scene& scene);
/// Waking, watching and attacking.
void add_creatures(loam::Scene& scene);
/// What harms the creatures, and the seals that go with them.
void add_weaknesses(loam::Scene& scene);
/// Building them near the player, and setting them off.
void add_carts(loam::Scene& scene);
/// Cracking and dropping.
void add_icicles(loam::Scene& scene);
/// Blasts, and the noise and dust of what falls.
void add_impacts(loam::Scene& scene);
/// Death, the exit, restarting and the menu's pause.
void add_fate(loam::Scene& scene);
void add_following_camera(loam::Scene& scene);
void add_bot(loam::Scene& scene);

// These only draw.
void add_figures(loam::Scene& scene);
void add_creature_figures(loam::Scene& scene);
void add_effects(loam::Scene& scene);
void add_hud(loam::Scene& scene);
void add_dialogs(loam::Scene& scene);

}  // namespace atoms
