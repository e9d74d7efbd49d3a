#pragma once

// The picture. Nothing here changes the state.

#include <loam/app/plugin.hpp>
#include <loam/sim/scene.hpp>

namespace playground {

/// The sky, the ground, water and wind.
void add_scenery_drawing(loam::Scene& scene);
/// Every shape that has a Look, and the joints between them.
void add_body_drawing(loam::Scene& scene);
/// The line to what is held, the cannon and explosions.
void add_tool_drawing(loam::Scene& scene);

/// The legend, and buttons for all that keys do.
[[nodiscard]] loam::PluginMaker toolbar();
/// Tints the window while time runs backwards, and says how much of the past is left.
[[nodiscard]] loam::PluginMaker rewind_sign();

}  // namespace playground
