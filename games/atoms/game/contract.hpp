#pragma once

// What the platformer (game/, view/, menus/) and the sandbox (sandbox/) know of each other. They
// share one scene, one Sand resource and one entity with the Camera. A cell is one world unit.

#include "game/layout.hpp"

#include <loam/app/game.hpp>
#include <loam/sand/sand.hpp>

namespace atoms {

inline constexpr std::string_view scene_name = "world";

/// The scene's argument.
struct Start {
    /// Take the service LoadedLevel in place of a generated world.
    bool from_level = false;
    bool in_sandbox = false;
    /// Each tick is one step of the whole world: there is no focus, and no system of the platformer
    /// or of the sandbox. A player stands by, and falls.
    bool rules_only = false;
    /// Of a generated world. Without a seed, it follows from the game's.
    std::optional<std::uint64_t> seed{};
    loam::IVec2 size{4096, 3072};
};

/// A const service, needed only with Start::from_level.
struct LoadedLevel {
    loam::Sand sand;
    /// They stay, where otherwise the world follows the game's own file.
    bool has_own_materials = false;
    Layout layout{};
};

/// A resource, which only the sandbox changes, in a tick.
///
/// While `sandbox` is set the player ignores the controls, cannot be hurt and picks nothing up, the
/// HUD is hidden, and the camera's entity is the sandbox's to move and to zoom. Afterwards the
/// platformer takes the camera back by itself. `Time::paused` is the sandbox's too, except
/// while the pause menu is open, as it can be in both modes.
struct Mode {
    bool sandbox = false;
};

// The platformer supplies these.

void world_scene(loam::Scene& scene, const Start& start);

/// An event, to be sent in the tick in which the Sand was replaced. By the end of the next tick,
/// paused or not, the old player, items and exit are gone. In their place are those of `layout`,
/// and a new player if the Sand has player cells.
struct WorldReplaced {
    Layout layout{};
    /// The Sand has only gained player cells, so all else stays.
    bool only_player = false;
};

// The sandbox supplies these, and command_line.hpp the class CommandLine, with `options`,
// `prepare` and `finish`.

/// Its systems and UI. Called last, unless Start::rules_only.
void add_sandbox(loam::Scene& scene);
[[nodiscard]] std::vector<loam::Action> sandbox_actions();
[[nodiscard]] loam::PluginMaker sandbox_plugin();

}  // namespace atoms
