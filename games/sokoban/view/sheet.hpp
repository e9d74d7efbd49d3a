#pragma once

// The frames of each picture in assets/sprites.atlas. The generator paints by this and the game
// reads by it, so the two cannot disagree.

#include "assets.hpp"

#include <loam/core/math.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace sokoban::sheet {

/// The side of a board cell, in pixels.
inline constexpr int tile = 16;

struct Frame {
    loam::Handle<loam::Texture> picture;
    loam::IRect region;
};

/// A picture that holds rows of frames. Each has a gutter that repeats its outermost pixels, so
/// that scaling shows nothing of its neighbours.
struct Strip {
    static constexpr int columns = 24;

    loam::Handle<loam::Texture> picture;
    loam::IVec2 frame_size{};
    int frames = 1;

    [[nodiscard]] constexpr Frame operator[](int frame) const {
        const loam::IVec2 cell{frame % columns, frame / columns};
        return {picture, {cell * (frame_size + 2) + 1, frame_size}};
    }
    [[nodiscard]] constexpr loam::IVec2 size() const {
        return loam::IVec2{std::min(frames, columns), (frames - 1) / columns + 1} *
               (frame_size + 2);
    }
};

// ---- Walls ----

/// A wall's shape is a mask of the neighbours that are walls too: bit N stands for `around[N]`.
inline constexpr std::array<loam::IVec2, 8> around{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A corner shows only between two sides, which leaves 47 of the 256 masks.
[[nodiscard]] constexpr int without_hidden_corners(int mask) {
    const int between_sides = (mask << 1) & (mask >> 1 | mask << 7);
    return mask & (0b01010101 | between_sides);
}

inline constexpr int wall_shapes = 47;
inline constexpr int wall_variants = 3;

[[nodiscard]] constexpr int wall_frame(int mask, int variant) {
    int shape = 0;
    for (int earlier = 0; earlier < without_hidden_corners(mask); ++earlier)
        if (without_hidden_corners(earlier) == earlier) ++shape;
    return variant * wall_shapes + shape;
}

// ---- The gardener ----

enum class View : std::uint8_t { front, back, side };  ///< The side view faces right.
enum class Pose : std::uint8_t { stand, blink, walk_a, walk_b, push_a, push_b, cheer };
inline constexpr int poses = 7;

[[nodiscard]] constexpr int gardener_frame(View view, Pose pose) {
    return static_cast<int>(view) * poses + static_cast<int>(pose);
}

// ---- The strips. What stands on a cell has the cell as its bottom 16 rows. ----

inline constexpr Strip walls{assets::sprites::walls, {tile, 20}, wall_shapes* wall_variants};
inline constexpr Strip gardener{assets::sprites::gardener, {tile, 24}, 3 * poses};
/// From a seedling to full bloom. The last two frames sway.
inline constexpr Strip crate{assets::sprites::crate, {tile, 24}, 5};

inline constexpr Strip ivy{assets::sprites::ivy, {tile, 20}, 4};
inline constexpr Strip floor{assets::sprites::floor, {tile, tile}, 12};
/// Two frames that twinkle.
inline constexpr Strip goal{assets::sprites::goal, {tile, tile}, 2};
inline constexpr Strip wall_shadow{assets::sprites::wall_shadow, {tile, tile}, 1};
/// The letters of the title.
inline constexpr Strip name{assets::sprites::name, {24, 34}, 7};

/// Pairs of frames that sway: grass, then flowers.
inline constexpr Strip plants{assets::sprites::plants, {tile, tile}, 12};
inline constexpr Strip pebbles{assets::sprites::pebbles, {tile, tile}, 3};
/// Pairs of frames that flap.
inline constexpr Strip butterflies{assets::sprites::butterflies, {7, 6}, 6};
inline constexpr Strip petals{assets::sprites::petals, {3, 3}, 5};
inline constexpr Strip dust{assets::sprites::dust, {5, 5}, 3};
inline constexpr Strip sparkle{assets::sprites::sparkle, {7, 7}, 3};

inline constexpr Strip trees{assets::sprites::trees, {44, 54}, 3};
inline constexpr Strip bushes{assets::sprites::bushes, {24, 20}, 3};
inline constexpr Strip meadow{assets::sprites::meadow, {64, 40}, 4};

}  // namespace sokoban::sheet
