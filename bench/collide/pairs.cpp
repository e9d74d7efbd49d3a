#include "compare.hpp"
#include "rtree_pairs.hpp"

#include <loam/core/format.hpp>
#include <loam/core/random.hpp>

#include <algorithm>
#include <cmath>

namespace loam::bench::collisions {
namespace {

constexpr int count = 100'000;
constexpr int rounds = 21;

/// Circles that drift about a square, one to four square units.
struct Circles {
    float side = std::sqrt(4.0F * count);
    std::vector<Hull> hulls;
    std::vector<Vec2> steps;

    /// With `mixed`, one in a hundred is ten times as large, and one covers a fifth of the square.
    explicit Circles(bool mixed) {
        Random random(1);
        for (int index = 0; index < count; ++index) {
            const Vec2 center = random.point_in({{}, Vec2(side)});
            const float scale = mixed && index % 100 == 0 ? 10 : 1;
            hulls.push_back(Hull::circle(center, random.real(0.25F, 0.5F) * scale));
            steps.push_back(random.direction() * 0.1F);
        }
        if (mixed) hulls[count / 2] = Hull::circle(Vec2(side / 2), side / 4);
    }

    void move() {
        for (int index = 0; index < count; ++index) hulls[index].center += steps[index];
    }
};

Result<Times> measure_pairs(bool mixed) {
    Circles circles(mixed);
    SpatialHash hash;
    std::vector<HullPair> theirs;
    bool same = true;
    Times times = interleave(
        rounds,
        [&] {
            circles.move();
            return milliseconds_of([&] { find_pairs_by_rtree(circles.hulls, theirs); });
        },
        [&] {
            std::span<const HullPair> ours;
            const double time = milliseconds_of([&] {
                hash.clear();
                for (const Hull& hull : circles.hulls) hash.add(hull);
                hash.build();
                ours = hash.find_pairs();
            });
            std::ranges::sort(theirs, {},
                              [](const HullPair& pair) { return std::pair(pair.a, pair.b); });
            same = same && std::ranges::equal(ours, theirs);
            return time;
        });
    if (!same) return fail("the two sides found different pairs");
    times.note = format_text("{} pairs", theirs.size());
    return times;
}

constexpr const char* rtree = "a packed Boost.Geometry R-tree";
const Comparison pairs("collide.pairs", rtree, [] { return measure_pairs(false); });
const Comparison mixed("collide.mixed_sizes", rtree, [] { return measure_pairs(true); });

}  // namespace
}  // namespace loam::bench::collisions
