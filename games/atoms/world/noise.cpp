#include "world/noise.hpp"

namespace atoms {

using namespace loam;

float Noise::corner(int x, int y) const {
    std::uint32_t bits = seed_ + static_cast<std::uint32_t>(x) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8) * 0x1p-23F - 1;
}

float Noise::at(Vec2 point) const {
    // Truncation is far quicker than floor, and the same once the point is positive.
    const Vec2 positive = point + 64.0F;
    const IVec2 cell = positive;
    const Vec2 within = positive - Vec2(cell);
    const Vec2 eased = within * within * (3.0F - 2.0F * within);
    return lerp(lerp(corner(cell.x, cell.y), corner(cell.x + 1, cell.y), eased.x),
                lerp(corner(cell.x, cell.y + 1), corner(cell.x + 1, cell.y + 1), eased.x), eased.y);
}

float Noise::rough(Vec2 point, int octaves) const {
    float sum = 0;
    float weight = 0.62F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * at(point);
        point = point * 2.3F + 7.7F;
        weight *= 0.42F;
    }
    return sum;
}

}  // namespace atoms
