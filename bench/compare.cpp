#include "compare.hpp"

#include <algorithm>

namespace loam::bench {
namespace {

std::vector<const Comparison*>& registry() {
    static std::vector<const Comparison*> comparisons;
    return comparisons;
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

}  // namespace

Comparison::Comparison(std::string name, std::string baseline,
                       std::function<Result<Times>()> measure)
    : name(std::move(name)), baseline(std::move(baseline)), measure(std::move(measure)) {
    registry().insert(std::ranges::upper_bound(registry(), this->name, {}, &Comparison::name),
                      this);
}

const std::vector<const Comparison*>& all_comparisons() {
    return registry();
}

Times interleave(int rounds, FunctionRef<double()> baseline, FunctionRef<double()> loam) {
    constexpr int warm_up_rounds = 3;
    std::vector<double> baseline_samples;
    std::vector<double> loam_samples;
    for (int round = -warm_up_rounds; round < rounds; ++round) {
        const double baseline_time = baseline();
        const double loam_time = loam();
        if (round < 0) continue;
        baseline_samples.push_back(baseline_time);
        loam_samples.push_back(loam_time);
    }
    return {median(baseline_samples), median(loam_samples)};
}

}  // namespace loam::bench
