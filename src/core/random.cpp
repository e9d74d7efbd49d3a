#include <loam/core/assert.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <cmath>

namespace loam {
namespace {

std::uint64_t below(Random& random, std::uint64_t bound) {
    // The lowest 2^64 mod bound values would make small results a little likelier than large ones.
    const std::uint64_t skipped = (0 - bound) % bound;
    std::uint64_t value = random.bits();
    while (value < skipped) value = random.bits();
    return value % bound;
}

}  // namespace

Random::Random(std::uint64_t seed, std::string_view stream)
    : state_(hash_bytes(std::as_bytes(std::span(stream)), seed)) {}

int Random::integer(int low, int high) {
    require(low <= high, "Random::integer({}, {}): put the smaller bound first", low, high);
    const auto values = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
    return static_cast<int>(low + static_cast<std::int64_t>(below(*this, values)));
}

std::size_t Random::index(std::size_t count) {
    require(count > 0, "Random cannot choose among no items; check for empty() first");
    return static_cast<std::size_t>(below(*this, count));
}

float Random::normal(float mean, float deviation) {
    // Box and Muller's transform.
    const float radius = std::sqrt(-2 * std::log(1 - unit()));
    return mean + deviation * radius * direction().x;
}

Vec2 Random::direction() {
    return loam::direction(unit() * tau);
}

}  // namespace loam
