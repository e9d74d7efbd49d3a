#pragma once

// Every colour in the game: an island in a picture book. Ramps run from dark to light.

#include <loam/core/color.hpp>

#include <array>

namespace colony::palette {

using loam::rgb;

inline constexpr loam::Color ink = rgb(0x3a2a35);
inline constexpr loam::Color shadow{0x1c, 0x30, 0x40, 76};
inline constexpr loam::Color cream = rgb(0xfff6dc);
inline constexpr loam::Color foam = rgb(0xe4f7ef);

inline constexpr std::array sea{rgb(0x2a6297), rgb(0x2f6ea3), rgb(0x4387b8)};
inline constexpr std::array shallows{rgb(0x3b8cb4), rgb(0x49a3c0), rgb(0x7ccbd3)};
inline constexpr std::array sand{rgb(0xcdb07a), rgb(0xe8d29b), rgb(0xf3e3b5)};
inline constexpr std::array meadow{rgb(0x7fae4e), rgb(0x94c05a), rgb(0xb0d46e)};
inline constexpr std::array grass{rgb(0x649e4a), rgb(0x79b152), rgb(0x94c55f)};
inline constexpr std::array moss{rgb(0x477f47), rgb(0x59954b), rgb(0x6fa850)};
inline constexpr std::array earth{rgb(0x9b7c52), rgb(0xbb9a66), rgb(0xcfb07c), rgb(0xe0c697)};

inline constexpr std::array leaf{rgb(0x23483f), rgb(0x2f6b45), rgb(0x468c47), rgb(0x6cb04e),
                                 rgb(0xa2d362)};
inline constexpr std::array needle{rgb(0x1b3a3e), rgb(0x22534b), rgb(0x2e6e55), rgb(0x468d5f),
                                   rgb(0x72b073)};
inline constexpr std::array birch{rgb(0x39593c), rgb(0x5e8c42), rgb(0x88b149), rgb(0xb4d05a),
                                  rgb(0xe0ea86)};
inline constexpr std::array maple{rgb(0x5e3236), rgb(0xa34a35), rgb(0xd4733a), rgb(0xeda047),
                                  rgb(0xfbd06b)};
inline constexpr std::array blossom{rgb(0x6b3c58), rgb(0xb5678a), rgb(0xe192ab), rgb(0xf5bcc8),
                                    rgb(0xffe6e6)};

inline constexpr std::array wood{rgb(0x553530), rgb(0x7f5138), rgb(0xab7444), rgb(0xd9a866)};
inline constexpr std::array stone{rgb(0x55536a), rgb(0x7a7a8c), rgb(0xa0a1ab), rgb(0xcac9c6)};
inline constexpr std::array plaster{rgb(0xc4a98c), rgb(0xe9d7b4), rgb(0xf8edd0)};
inline constexpr std::array thatch{rgb(0x94632f), rgb(0xc18e3d), rgb(0xe0b352), rgb(0xf5d77c)};
inline constexpr std::array clay{rgb(0x7c3538), rgb(0xad4a3c), rgb(0xd06a47), rgb(0xea9462)};
inline constexpr std::array slate{rgb(0x343f63), rgb(0x465d8a), rgb(0x5f82ab), rgb(0x8db0cc)};
inline constexpr std::array berry{rgb(0x9c2745), rgb(0xe8414f), rgb(0xff9d94)};
inline constexpr std::array flame{rgb(0xe2542f), rgb(0xff9c3a), rgb(0xffd866), rgb(0xfff6c4)};
inline constexpr std::array violet{rgb(0x6f5cc4), rgb(0xa99af0)};

/// A shade and a light.
using Dye = std::array<loam::Color, 2>;

/// What each village wears.
inline constexpr std::array dyes{
    Dye{rgb(0x2f56ad), rgb(0x4f8cf0)}, Dye{rgb(0xb23340), rgb(0xf0584f)},
    Dye{rgb(0xd18a24), rgb(0xffd042)}, Dye{rgb(0x7640a8), rgb(0xb070e6)},
    Dye{rgb(0xb4b9cf), rgb(0xffffff)}, Dye{rgb(0xc9582a), rgb(0xff9440)},
    Dye{rgb(0x1d8a92), rgb(0x45dcd0)}, Dye{rgb(0xc24a86), rgb(0xff8dc0)}};
inline constexpr std::array hairs{rgb(0x8a5430), rgb(0xf2c65c), rgb(0x4a3540)};
inline constexpr std::array skins{rgb(0xf7c69c), rgb(0xfdd9b5), rgb(0xc98b5e)};

}  // namespace colony::palette
