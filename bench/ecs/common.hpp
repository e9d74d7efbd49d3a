#pragma once

#include "compare.hpp"

#include <loam/ecs/schedule.hpp>

namespace loam::bench {

struct Position {
    Vec2 value{};
};

struct Velocity {
    Vec2 value{};
};

/// Adds a comparison at 100,000 entities, and as `<name>.million` at ten times that.
class AtBothSizes {
public:
    using Measure = Result<Times> (*)(std::size_t entities, int rounds);

    AtBothSizes(const std::string& name, const std::string& baseline, Measure measure)
        : usual_(name, baseline, [=] { return measure(100'000, 101); }),
          large_(name + ".million", baseline, [=] { return measure(1'000'000, 15); }) {}

private:
    Comparison usual_;
    Comparison large_;
};

inline Result<Times> if_same(bool same_work, Times times) {
    if (!same_work) return fail("the two sides did different work");
    return times;
}

}  // namespace loam::bench
