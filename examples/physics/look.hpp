#pragma once

// How things look. A body is drawn from its own Collider, so what is seen is what collides.

#include <loam/loam.hpp>

namespace playground {

using namespace loam;

namespace palette {
inline constexpr Color ink = rgb(0x1d1b33);
inline constexpr Color cream = rgb(0xfff4e0);
inline constexpr Color coral = rgb(0xff6b6b);
inline constexpr Color orange = rgb(0xffa04d);
inline constexpr Color yellow = rgb(0xffd95e);
inline constexpr Color green = rgb(0x86dc7e);
inline constexpr Color teal = rgb(0x45d0c4);
inline constexpr Color blue = rgb(0x62a8ff);
inline constexpr Color violet = rgb(0xb592ff);
inline constexpr Color wood = rgb(0xe0a565);
inline constexpr Color steel = rgb(0xb9bfe0);
inline constexpr Color iron = rgb(0x858bb8);
inline constexpr Color rubber = rgb(0x3b3d5c);
inline constexpr std::array rainbow{coral, orange, yellow, green, teal, blue, violet};
}  // namespace palette

/// From back to front. Bodies lie around 0.
namespace depths {
inline constexpr float sky = -20;
inline constexpr float props = -10;
inline constexpr float cannon = 5;
inline constexpr float water = 10;
inline constexpr float ground = 11;
inline constexpr float marks = 20;
}  // namespace depths

/// What is painted on a shape, which shows how it turns.
enum class Pattern : std::uint8_t { plain, tile, crate, ball, wheel, face };

/// Makes the Collider beside it visible.
struct Look {
    Color color{};
    Pattern pattern = Pattern::plain;
    float depth = 0;
};

}  // namespace playground
