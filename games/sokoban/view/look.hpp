#pragma once

// How the board maps to the screen. World units are pixels of the art.

#include "puzzle/level.hpp"
#include "view/sheet.hpp"

#include <loam/core/random.hpp>
#include <loam/gfx/draw.hpp>

#include <optional>

namespace sokoban {

inline constexpr loam::Layer ground{.name = "ground", .order = 1};
inline constexpr loam::Layer standing{.name = "standing", .order = 2, .sort = loam::Sort::y};
inline constexpr loam::Layer sky{.name = "sky", .order = 3};

/// The middle of a cell's lower edge, on which its sprites stand.
[[nodiscard]] inline loam::Vec2 foot_of(loam::IVec2 cell) {
    return (loam::Vec2(cell) + loam::Vec2{0.5F, 1}) * float{sheet::tile};
}

/// A frame that stands on its position.
[[nodiscard]] loam::Sprite sprite_of(sheet::Frame frame, loam::LayerId layer, float depth = 0);

/// The same numbers whenever a cell is asked, so that its decoration never changes.
[[nodiscard]] loam::Random random_at(loam::IVec2 cell, std::uint64_t seed = 0);

/// A count of ticks as seconds that run on smoothly between two ticks.
[[nodiscard]] float seconds_of(std::uint64_t ticks, const loam::Draw& draw);

/// 0 or 1, in waves that cross the garden.
[[nodiscard]] int breeze(std::uint64_t tick, loam::IVec2 cell);

/// Fits a board of any size into any window, clear of the HUD.
[[nodiscard]] loam::Camera camera_for(loam::IVec2 board_size, bool has_hint);

[[nodiscard]] loam::Sprite floor_sprite(loam::IVec2 cell);
[[nodiscard]] loam::Sprite goal_sprite();
[[nodiscard]] loam::Sprite box_sprite();
[[nodiscard]] loam::Sprite player_sprite();
[[nodiscard]] loam::Sprite wall_sprite(const Board& board, loam::IVec2 cell);
[[nodiscard]] loam::Sprite wall_shadow_sprite();
/// Only a few walls have any.
[[nodiscard]] std::optional<loam::Sprite> ivy_sprite(const Board& board, loam::IVec2 cell);

}  // namespace sokoban
