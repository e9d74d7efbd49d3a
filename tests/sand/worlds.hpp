#pragma once

#include <loam/core/random.hpp>
#include <loam/sand/sand.hpp>

#include <gmock/gmock.h>

namespace loam::test {

inline constexpr int second = 60;

inline void run(Sand& world, int ticks) {
    while (ticks-- > 0) world.step();
}

/// How many ticks it took, or `most` if it never held.
template <class Condition>
int run_until(Sand& world, int most, const Condition& done) {
    int ticks = 0;
    for (; ticks < most && !done(); ++ticks) world.step();
    return ticks;
}

inline bool falls_asleep(Sand& world, int most_ticks) {
    run_until(world, most_ticks, [&] { return world.awake_chunks() == 0; });
    return world.awake_chunks() == 0;
}

/// The y of the highest such cell in those columns, or the world's height.
inline int top_of(const Sand& world, MaterialId material, int x, int width = 1) {
    int y = 0;
    while (y < world.bounds().size.y && world.count(material, {{x, y}, {width, 1}}) == 0) ++y;
    return y;
}

inline void scatter(Sand& world, Random& random, IRect area, std::span<const MaterialId> kinds) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x)
            world.paint({x, y}, random.pick(kinds));
}

inline auto roughly(double value) {
    return testing::AllOf(testing::Ge(value * 0.85), testing::Le(value * 1.15));
}

}  // namespace loam::test
