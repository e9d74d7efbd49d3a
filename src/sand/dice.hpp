#pragma once

#include <loam/core/math.hpp>

#include <cstdint>

namespace loam::detail {

/// The randomness of one tick: a hash of the seed, the tick and a place. It keeps no state, so the
/// order in which cells are visited, and whether they are, changes nothing.
class Dice {
public:
    /// Tells apart the rolls for one place. A neighbour's number may be added to `spread`.
    enum Purpose : std::uint8_t {
        row,
        order,
        source,
        lifetime,
        reaction,
        tongue,
        spark,
        smoke,
        spread
    };

    Dice(std::uint64_t seed, std::uint64_t tick) : key_(mix(mix(seed) + tick)) {}

    [[nodiscard]] std::uint32_t roll(IVec2 cell, int purpose) const {
        const std::uint64_t place =
            static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.y)) << 32 |
            static_cast<std::uint32_t>(cell.x) << 5 | static_cast<std::uint32_t>(purpose);
        return static_cast<std::uint32_t>(mix(key_ ^ place) >> 32);
    }

    /// Uses the roll's upper 24 bits, which leaves the rest for other choices.
    [[nodiscard]] static bool within(std::uint32_t roll, float chance) {
        return static_cast<float>(roll >> 8) < chance * 0x1p24F;
    }

private:
    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 29)) * 0x94d049bb133111eb;
        return (bits ^ (bits >> 32)) * 0xbf58476d1ce4e5b9;
    }

    std::uint64_t key_;
};

}  // namespace loam::detail
