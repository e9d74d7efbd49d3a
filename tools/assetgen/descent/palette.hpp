#pragma once

// The colours of both projects. A ramp runs from a cool shadow to a warm light.

#include <loam/core/color.hpp>

#include <array>

namespace assetgen::descent {

using Ramp = std::array<loam::Color, 4>;

constexpr Ramp ramp_of(std::uint32_t shadow, std::uint32_t shade, std::uint32_t body,
                       std::uint32_t light) {
    return {loam::rgb(shadow), loam::rgb(shade), loam::rgb(body), loam::rgb(light)};
}

inline constexpr loam::Color ink = loam::rgb(0x14101f);
inline constexpr loam::Color glint = loam::rgb(0xfffbee);

inline constexpr Ramp steel = ramp_of(0x343856, 0x586283, 0x8e9ab2, 0xcdd6e2);
inline constexpr Ramp timber = ramp_of(0x422832, 0x6e4432, 0x9e6a40, 0xcc9a60);
inline constexpr Ramp bone = ramp_of(0x5c4f58, 0x9c8a7a, 0xd2c3a3, 0xf4ecd0);
inline constexpr Ramp skin = ramp_of(0x7a4040, 0xb86f50, 0xe8a576, 0xfbd3a5);
inline constexpr Ramp gold = ramp_of(0x7a4a22, 0xc08327, 0xf0bd3f, 0xfff0a0);
inline constexpr Ramp granite = ramp_of(0x423e52, 0x6b6577, 0x98919b, 0xc6bfbc);

inline constexpr Ramp blue = ramp_of(0x22347a, 0x2f5cb8, 0x4890e8, 0x96d0fa);
inline constexpr Ramp orange = ramp_of(0x762c26, 0xbe5024, 0xf08630, 0xffc474);
inline constexpr Ramp green = ramp_of(0x194a40, 0x2a7e4c, 0x52b650, 0xace472);
inline constexpr Ramp red = ramp_of(0x521734, 0x92243a, 0xd43e44, 0xf78876);
inline constexpr Ramp violet = ramp_of(0x33205a, 0x5a3790, 0x8e5ac6, 0xcb9aee);
inline constexpr Ramp flesh = ramp_of(0x552848, 0x904866, 0xc87682, 0xf0b4a8);
inline constexpr Ramp rot = ramp_of(0x32423f, 0x566e5a, 0x869e76, 0xbccb9c);
inline constexpr Ramp fur = ramp_of(0x3a2e42, 0x64505e, 0x927a80, 0xc2aca6);

// What shines.
inline constexpr Ramp cyan = ramp_of(0x14526c, 0x1f94a6, 0x44dcd4, 0xc4fff2);
inline constexpr Ramp fire = ramp_of(0xa82a20, 0xf06a1e, 0xffb833, 0xfff3b0);
inline constexpr Ramp acid = ramp_of(0x3e6022, 0x78a624, 0xbce038, 0xf2ffa0);
inline constexpr Ramp rose = ramp_of(0x74206e, 0xc0389a, 0xff6cc0, 0xffd0ee);

}  // namespace assetgen::descent
