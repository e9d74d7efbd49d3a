#include "busy_world.hpp"

#include <algorithm>

namespace loam::bench {

Sand copy_of(const usual::World& original) {
    std::vector<SandCell> cells(usual::cells);
    for (int cell = 0; cell < usual::cells; ++cell)
        cells[cell] = {MaterialId{original.material(cell)}, 100, original.heat(cell)};
    Sand world({.size = IVec2(usual::side)});
    world.set(world.bounds(), cells);
    return world;
}

long grains_in(const Sand& world) {
    return static_cast<long>(world.count(materials::sand) + world.count(materials::water));
}

Times time_ticks(FunctionRef<void()> baseline, FunctionRef<void()> loam) {
    constexpr int warm_up = 10;
    constexpr int timed = 100;
    constexpr int ticks_a_turn = 10;
    Times times;
    for (int tick = 0; tick < warm_up + timed; tick += ticks_a_turn) {
        for (const auto& [step, total] :
             {std::pair{baseline, &times.baseline}, {loam, &times.loam}})
            for (int count = 0; count < ticks_a_turn; ++count)
                *total += milliseconds_of(step) / timed;
        if (tick < warm_up) times = {};
    }
    return times;
}

Result<Times> median_run(Result<Times> (*measure)()) {
    constexpr int runs = 7;
    std::vector<Times> all;
    for (int run = 0; run < runs; ++run) {
        Result<Times> times = measure();
        if (!times) return times;
        all.push_back(*times);
    }
    std::ranges::sort(all, {}, [](const Times& times) { return times.baseline / times.loam; });
    return all[runs / 2];
}

}  // namespace loam::bench
