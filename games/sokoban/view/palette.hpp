#pragma once

// Every colour in the game: a garden late in the afternoon. Ramps run from dark to light.

#include <loam/core/color.hpp>

#include <array>

namespace sokoban::palette {

using loam::rgb;

inline constexpr loam::Color ink = rgb(0x35232b);
inline constexpr loam::Color shadow{0x4a, 0x26, 0x3c, 72};
inline constexpr loam::Color cream = rgb(0xfff4d8);

inline constexpr std::array soil{rgb(0x4b2f2a), rgb(0x66412f), rgb(0x83573a)};
inline constexpr std::array wood{rgb(0x8c4a2b), rgb(0xbb6d35), rgb(0xe09a48), rgb(0xf7c873)};
inline constexpr std::array sand{rgb(0xd3b283), rgb(0xe0c494), rgb(0xe8d0a2), rgb(0xf1dfb6)};
inline constexpr std::array stone{rgb(0x6e5855), rgb(0x8f776c), rgb(0xa38c7a), rgb(0xc4ae94)};
inline constexpr std::array brick{rgb(0x5c3034), rgb(0x8a4239), rgb(0xa5543f), rgb(0xbf6f4d)};
inline constexpr std::array leaf{rgb(0x27443a), rgb(0x38613f), rgb(0x4f8043), rgb(0x74a24a),
                                 rgb(0xa9c95e)};
inline constexpr std::array grass{rgb(0x5a8444), rgb(0x668f47), rgb(0x749c4c)};
inline constexpr std::array denim{rgb(0x2f4f7a), rgb(0x4479a8), rgb(0x86bcd4)};
inline constexpr std::array straw{rgb(0xc08a3e), rgb(0xefbf55), rgb(0xffe48c)};
inline constexpr std::array rose{rgb(0xa8323f), rgb(0xe0524f), rgb(0xf79a98)};
inline constexpr std::array skin{rgb(0xdd9468), rgb(0xf9c79b)};

}  // namespace sokoban::palette
