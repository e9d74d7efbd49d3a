#pragma once

// Each `add_` function is one file's systems. floor_scene.cpp calls them in the order of a tick.

#include "game/state.hpp"

#include <loam/loam.hpp>

namespace descent {

inline constexpr std::string_view title_scene_name = "title";
inline constexpr std::string_view floor_scene_name = "floor";

/// `plan` is what `set_out` needs.
void title_scene(loam::Scene& scene, const Expedition& plan);
/// Without a squad, as the console's `scene floor` starts it, a new expedition sets out.
loam::Result<> floor_scene(loam::Scene& scene, const Arrival& arrival);

/// Lets the scene's saves load after the project has changed.
void follow_project_changes(loam::Scene& scene);
/// Spawns the tile maps of the world's Floor.
void lay_tiles(loam::World& world, const Content& content);

/// Leaves for the first floor of a new expedition.
void begin_expedition(const Expedition& plan, const Content& content, loam::Scenes& scenes);

/// Spawns the squad, and all that the generator has put on the floor.
void populate(loam::Scene& scene, const Arrival& arrival, const Content& content);
/// Spawns what the kind's behaviour calls for.
Entity bring_to_life(loam::World& world, Kind kind, Vec2 position, const Content& content);

void add_sight(loam::Scene& scene);
void add_routes(loam::Scene& scene);
void add_squad(loam::Scene& scene);
void add_monsters(loam::Scene& scene);
void add_weapons(loam::Scene& scene);
void add_harm(loam::Scene& scene);
void add_loot(loam::Scene& scene);
void add_motion(loam::Scene& scene);
void add_evacuation(loam::Scene& scene);
void add_session(loam::Scene& scene);
void add_bot(loam::Scene& scene);

void add_scenery(loam::Scene& scene);
void add_tiles(loam::Scene& scene);
void add_figures(loam::Scene& scene);
void add_effects(loam::Scene& scene);
void add_hud(loam::Scene& scene);
void add_minimap(loam::Scene& scene);
void add_dialogs(loam::Scene& scene);

[[nodiscard]] inline bool is_playing(const Session& session) {
    return session.fate == Fate::open;
}

/// Whether a healing item would be picked up for this hero.
[[nodiscard]] inline bool needs_healing(const Body& hero) {
    return hero.health_left() < 0.75F;
}

inline void announce(loam::Commands& commands, const Notice& notice) {
    commands.spawn(notice, Timer{steps_in(3.5F)});
}

/// How far above the ground weapons are held and shots fly, in the picture.
inline constexpr Vec2 hand_height{0, -9};

/// Where the walk action leads on the ground. Two keys at once go along an isometric corridor.
[[nodiscard]] inline Vec2 walk_to_ground(Vec2 walk, const loam::Projection& view) {
    return loam::normalized(view.to_ground(walk * view.tile)) * loam::length(walk);
}

}  // namespace descent
