#pragma once

// An actor is drawn once, facing right. Its twelve frames come from moving the parts of that
// drawing.

#include "descent/brush.hpp"

namespace assetgen::descent {

enum class Gait : std::uint8_t {
    strides,   ///< Upright, and dies on its back.
    scuttles,  ///< On many legs, and dies with them in the air.
    swells,    ///< Waddles, puffs up to attack, and leaves a heap.
    floats,    ///< Trails a hem in place of legs, and leaves a heap.
    flaps,     ///< Its limb is a pair of wings, behind it.
    rooted,    ///< Recoils when it attacks, and leaves a heap.
};

/// An arm with what it holds, or wings.
struct Limb {
    std::string_view picture;
    IVec2 joint{};     ///< In the limb's picture.
    IVec2 shoulder{};  ///< In the figure's.
    int swing = 0;     ///< Quarter turns clockwise, as it strikes.
};

struct Figure {
    Dyes dyes;
    Gait gait{};
    int head = 0;  ///< The rows at the top, which nod and lean.
    int legs = 0;  ///< The rows at the bottom. Each separate piece of them is a leg.
    std::string_view picture;
    Limb limb;
    int frame = 32;
};

/// Four frames of standing, four of walking, then wind-up, strike, hurt and corpse.
[[nodiscard]] Image animated(const Figure& figure);

}  // namespace assetgen::descent
