#pragma once

#include <loam/core/math.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace loam {

class Describer;

/// A stream of random numbers (SplitMix64) that is the same on every machine, distributions
/// included.
class Random {
public:
    Random() = default;
    /// Streams with the same seed and different names are unrelated.
    explicit Random(std::uint64_t seed, std::string_view stream = {});

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// In [0, 1).
    float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
    /// In [low, high].
    float real(float low, float high) { return lerp(low, high, unit()); }
    /// In [low, high], each value equally likely.
    int integer(int low, int high);
    /// In [0, count).
    std::size_t index(std::size_t count);
    /// From a bell curve, in place of std::normal_distribution.
    float normal(float mean, float deviation);
    bool chance(float probability) { return unit() < probability; }
    Vec2 point_in(const Rect& area) { return area.position + area.size * Vec2{unit(), unit()}; }
    /// A vector of length 1.
    Vec2 direction();

    template <class Items>
    decltype(auto) pick(Items& items) {
        return items[index(std::size(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        using std::swap;
        for (std::size_t left = std::size(items); left > 1; --left)
            swap(items[left - 1], items[index(left)]);
    }

    friend bool operator==(const Random&, const Random&) = default;
    friend void describe(Describer& describer, Random& random);

private:
    std::uint64_t state_ = 0;
};

}  // namespace loam
