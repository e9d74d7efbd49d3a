#pragma once

#include "common/canvas.hpp"

#include <array>

namespace assetgen::platformer {

using namespace loam;

// Each ramp goes from dark to light. The sun is at the upper left.
using Ramp = std::array<Color, 4>;
inline constexpr Color ink = rgb(0x3a2439);
inline constexpr Ramp grass{rgb(0x2c6152), rgb(0x43915a), rgb(0x78c157), rgb(0xc3e577)};
inline constexpr Ramp earth{rgb(0x55323f), rgb(0x734348), rgb(0x8e5850), rgb(0xb07a5f)};
inline constexpr Ramp wood{rgb(0x6b3f3f), rgb(0xa0643f), rgb(0xd0955a), rgb(0xf0c887)};
inline constexpr Ramp water{rgb(0x3470a8), rgb(0x4396c4), rgb(0x7fd3e0), rgb(0xeefcf5)};
inline constexpr Ramp gold{rgb(0xb5622c), rgb(0xeda132), rgb(0xffd54f), rgb(0xfff7c2)};
inline constexpr Ramp fur{rgb(0x9e3b3b), rgb(0xcf5636), rgb(0xf5823c), rgb(0xffb562)};
inline constexpr Ramp cream{rgb(0xb08f92), rgb(0xdcbfae), rgb(0xf7e3c8), rgb(0xfffaee)};
inline constexpr Ramp blossom{rgb(0x9c5280), rgb(0xd6779a), rgb(0xf5a7b8), rgb(0xffdad9)};

/// The letters of pictures that are written as text.
inline constexpr std::array<Shades, 9> key{{{"k", {&ink, 1}},
                                            {"FGgh", grass},
                                            {"DEef", earth},
                                            {"UVvu", wood},
                                            {"ABba", water},
                                            {"XYyz", gold},
                                            {"ROop", fur},
                                            {"CWwx", cream},
                                            {"MNnm", blossom}}};

inline constexpr int tile = 16;
inline constexpr int columns = 16;

/// Where tiles.tsx has the tile of that id.
inline IVec2 corner_of(int id) {
    return IVec2{id % columns, id / columns} * tile;
}

void paint_terrain(Image& sheet);
void paint_figures(Image& sheet);
void paint_props(Image& sheet);
void paint_bodies(Image& sheet);

}  // namespace assetgen::platformer
