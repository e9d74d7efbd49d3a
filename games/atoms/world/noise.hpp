#pragma once

#include <loam/core/random.hpp>

namespace atoms {

/// Smooth value noise from -1 to 1, with features about one unit wide.
class Noise {
public:
    explicit Noise(loam::Random& random) : seed_(static_cast<std::uint32_t>(random.bits())) {}

    [[nodiscard]] float at(loam::Vec2 point) const;
    /// With finer and fainter copies of itself on top.
    [[nodiscard]] float rough(loam::Vec2 point, int octaves) const;
    /// Along a line, with features `width` cells wide.
    [[nodiscard]] float along(int x, float width) const {
        return at({static_cast<float>(x) / width, 0});
    }

private:
    [[nodiscard]] float corner(int x, int y) const;

    std::uint32_t seed_;
};

}  // namespace atoms
