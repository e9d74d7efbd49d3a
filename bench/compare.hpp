#pragma once

#include <loam/core/clock.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/result.hpp>

#include <functional>
#include <string>
#include <vector>

namespace loam::bench {

/// Median milliseconds for one round of the work.
struct Times {
    double baseline = 0;
    double loam = 0;
    std::string note{};  ///< Shown in the table, beside the times.
};

/// Defining one at namespace scope adds it to loam-bench.
struct Comparison {
    std::string name;
    std::string baseline;
    /// Fails if the two sides did not do the same work.
    std::function<Result<Times>()> measure;

    Comparison(std::string name, std::string baseline, std::function<Result<Times>()> measure);
};

/// In the order of their names.
const std::vector<const Comparison*>& all_comparisons();

/// Runs the sides in turns, so that both meet the same machine, after warming both up. Each side
/// returns the milliseconds of the part that counts.
Times interleave(int rounds, FunctionRef<double()> baseline, FunctionRef<double()> loam);

template <class Work>
double milliseconds_of(const Work& work) {
    const Stopwatch stopwatch;
    work();
    return stopwatch.milliseconds();
}

}  // namespace loam::bench
