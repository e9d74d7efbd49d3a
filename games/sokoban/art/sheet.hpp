#pragma once

// Where each picture lies in assets/sprites.png. The generator paints by this and the game reads by
// it, so the two cannot disagree.

#include <loam/core/math.hpp>

#include <array>
#include <cstdint>

namespace sokoban::sheet {

inline constexpr loam::IVec2 size{512, 256};
/// The side of a board cell, in pixels.
inline constexpr int tile = 16;

/// Frames of one size, in rows that wrap at the edge of the sheet. Each has a gutter that repeats
/// its outermost pixels, so that scaling shows nothing of its neighbours.
struct Strip {
    int top = 0;
    loam::IVec2 frame_size{};
    int frames = 1;
    int left = 0;

    [[nodiscard]] constexpr loam::IRect operator[](int frame) const {
        const int column = frame % columns();
        const int row = frame / columns();
        return {{left + column * (frame_size.x + 2) + 1, top + row * (frame_size.y + 2) + 1},
                frame_size};
    }
    [[nodiscard]] constexpr int columns() const { return (size.x - left) / (frame_size.x + 2); }

    [[nodiscard]] constexpr Strip then_below(loam::IVec2 next_size, int next_frames) const {
        return {(*this)[frames - 1].position.y + frame_size.y + 1, next_size, next_frames};
    }
    [[nodiscard]] constexpr Strip then_beside(loam::IVec2 next_size, int next_frames) const {
        return {top, next_size, next_frames, left + frames * (frame_size.x + 2)};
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

inline constexpr Strip walls{0, {tile, 20}, wall_shapes* wall_variants};
inline constexpr Strip gardener = walls.then_below({tile, 24}, 3 * poses);
/// From a seedling to full bloom. The last two frames sway.
inline constexpr Strip crate = gardener.then_beside({tile, 24}, 5);

inline constexpr Strip ivy = gardener.then_below({tile, 20}, 4);
inline constexpr Strip floor = ivy.then_beside({tile, tile}, 12);
/// Two frames that twinkle.
inline constexpr Strip goal = floor.then_beside({tile, tile}, 2);
inline constexpr Strip wall_shadow = goal.then_beside({tile, tile}, 1);
inline constexpr Strip panel = wall_shadow.then_beside({12, 12}, 1);
inline constexpr Strip key_cap = panel.then_beside({12, 12}, 1);

/// Pairs of frames that sway: grass, then flowers.
inline constexpr Strip plants = ivy.then_below({tile, tile}, 12);
inline constexpr Strip pebbles = plants.then_beside({tile, tile}, 3);
/// Pairs of frames that flap.
inline constexpr Strip butterflies = pebbles.then_beside({7, 6}, 6);
inline constexpr Strip petals = butterflies.then_beside({3, 3}, 5);
inline constexpr Strip dust = petals.then_beside({5, 5}, 3);
inline constexpr Strip sparkle = dust.then_beside({7, 7}, 3);

inline constexpr Strip trees = plants.then_below({44, 54}, 3);
inline constexpr Strip bushes = trees.then_beside({24, 20}, 3);
inline constexpr Strip meadow = bushes.then_beside({64, 40}, 4);

static_assert(trees[0].position.y + trees.frame_size.y < size.y, "the sheet is full");

}  // namespace sokoban::sheet
