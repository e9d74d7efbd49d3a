#pragma once

#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

namespace loam::physics {

/// A hash that tells whether values have changed. It is quick for a few words, the same on every
/// machine, and never 0.
class Signature {
public:
    template <class... Value>
    Signature& add(const Value&... values) {
        (mix(values), ...);
        return *this;
    }
    [[nodiscard]] std::uint64_t value() const { return hash_ | 1; }

private:
    /// NaNs differ between machines.
    static std::uint64_t bits_of(float value) {
        return value == value ? std::bit_cast<std::uint32_t>(value) : ~0U;  // NOLINT(misc-*)
    }

    void mix(std::uint64_t word) {
        hash_ = (hash_ ^ word) * 0x9e3779b97f4a7c15;
        hash_ ^= hash_ >> 29;
    }
    void mix(std::uint32_t word) { mix(std::uint64_t{word}); }
    void mix(int word) { mix(static_cast<std::uint32_t>(word)); }
    void mix(bool flag) { mix(flag ? 1 : 0); }
    void mix(float value) { mix(bits_of(value)); }
    void mix(Vec2 value) { mix(bits_of(value.x) << 32 | bits_of(value.y)); }
    void mix(Entity entity) { mix(std::uint64_t{entity.index} << 32 | entity.generation); }
    template <class Value>
    void mix(std::span<const Value> values) {
        mix(static_cast<std::uint64_t>(values.size()));
        for (const Value value : values) mix(value);
    }

    std::uint64_t hash_ = 0x243f6a8885a308d3;
};

}  // namespace loam::physics
