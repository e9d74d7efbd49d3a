#pragma once

#include <cstdint>

namespace loam {

/// An sRGB colour with straight (not premultiplied) alpha. White by default, the tint that changes
/// nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// The same colour with its alpha multiplied by `opacity`, from 0 to 1.
    [[nodiscard]] constexpr Color faded(float opacity) const;

    friend bool operator==(Color, Color) = default;
};

/// An opaque colour from 0xRRGGBB.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// Blends each channel. An amount outside [0, 1] is clamped.
[[nodiscard]] constexpr Color lerp(Color from, Color to, float amount) {
    const int weight = amount > 0 ? (amount < 1 ? static_cast<int>(amount * 256) : 256) : 0;
    const auto channel = [weight](int first, int second) {
        return static_cast<std::uint8_t>((first * (256 - weight) + second * weight + 128) / 256);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

/// Multiplies each channel, as a sprite's tint does.
[[nodiscard]] constexpr Color tinted(Color color, Color tint) {
    if (tint == Color{}) return color;
    const auto channel = [](int first, int second) {
        return static_cast<std::uint8_t>((first * second + 127) / 255);
    };
    return {channel(color.r, tint.r), channel(color.g, tint.g), channel(color.b, tint.b),
            channel(color.a, tint.a)};
}

constexpr Color Color::faded(float opacity) const {
    return lerp({r, g, b, 0}, *this, opacity);
}

namespace colors {
inline constexpr Color white{};
inline constexpr Color black{0, 0, 0};
inline constexpr Color transparent{0, 0, 0, 0};
}  // namespace colors

}  // namespace loam
