#pragma once

// Each `add_` function is one file's systems. island_scene.cpp calls them in the order of a tick.

#include "game/state.hpp"

#include <loam/loam.hpp>

namespace colony {

void island_scene(loam::Scene& scene, const Founding& founding);

void add_founding(loam::Scene& scene);
void add_viewpoint(loam::Scene& scene);
void add_building(loam::Scene& scene);
void add_routes(loam::Scene& scene);
void add_walking(loam::Scene& scene);
void add_work(loam::Scene& scene);
void add_sky(loam::Scene& scene);
void add_bot(loam::Scene& scene);

void add_scenery(loam::Scene& scene);
void add_overview(loam::Scene& scene);
void add_figures(loam::Scene& scene);
void add_markers(loam::Scene& scene);
void add_hud(loam::Scene& scene);
void add_dialogs(loam::Scene& scene);

/// Whether the tool could be used on the cell, if there is wood enough.
[[nodiscard]] bool can_use(Tool tool, loam::IVec2 cell, const Land& land, const Villages& villages);
/// The top left cell of what the tool would build at a point.
[[nodiscard]] loam::IVec2 cell_under(Tool tool, loam::Vec2 point);

/// Counts a new settler among the village's people, and returns it.
[[nodiscard]] Settler enrol(Villages& villages, std::size_t village, Chronicle& chronicle);

struct Milestone {
    std::string_view task;
    Deed deed{};
    int count = 0;
    int reward = 0;  ///< In wood.
};

[[nodiscard]] std::span<const Milestone> milestones();

/// Texels of the art to a point of a 1280x720 window. The first shows the whole island.
inline constexpr std::array zoom_levels{0.085F, 0.125F, 0.18F, 0.25F, 0.35F, 0.5F, 0.75F,
                                        1.0F,   1.5F,   2.0F,  3.0F,  4.0F,  6.0F};

/// What the camera is heading for.
struct Viewpoint {
    int level = 9;
    std::optional<loam::Vec2> pivot{};    ///< What stays in place during a zoom, if not the middle.
    std::optional<loam::Vec2> grabbed{};  ///< What a drag holds under the pointer.
    float dragged = 0;                    ///< How far that drag has gone, in points.
    float notches = 0;                    ///< Of a touchpad, too few for a level yet.
};

}  // namespace colony
