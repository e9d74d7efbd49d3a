#include "state_parts.hpp"

#include <loam/sim/determinism.hpp>

#include <algorithm>

namespace loam {
namespace {

using Turns = std::vector<std::pair<std::string, std::uint64_t>>;

std::string blame(const Turns& first, const Turns& second) {
    const auto [one, other] = std::ranges::mismatch(first, second);
    if (one == first.end() && other == second.end())
        return "every system did the same, so look at the scene's function";
    // A system whose condition held in only one run is missing from the other.
    const bool only_in_first =
        other == second.end() ||
        (one != first.end() && (one->first == other->first || first.size() > second.size()));
    return format_text("the system '{}' keeps state outside the world",
                       (only_in_first ? one : other)->first);
}

}  // namespace

Result<> DeterminismCheck::tick(Simulation& simulation, const InputFrame& frame) {
    const auto run = [&](Turns& turns, Result<> (Simulation::*tick)(const InputFrame&)) {
        simulation.watcher_ = [&](std::string_view system, std::uint64_t hash) {
            turns.emplace_back(system, hash + simulation.hash_of_switch());
        };
        Result<> outcome = (simulation.*tick)(frame);
        simulation.watcher_ = nullptr;
        return outcome;
    };
    Turns first;
    Turns second;
    simulation.snapshot(before_);
    if (Result<> ran = run(first, &Simulation::tick_without_cues); !ran) return ran;
    const std::uint64_t first_hash = simulation.hash();
    simulation.snapshot(after_);
    Result<> ran =
        simulation.roll_back(before_).and_then([&] { return run(second, &Simulation::tick); });
    if (!ran || simulation.hash() == first_hash) return ran;

    const detail::PartHashes second_parts = detail::parts_of(simulation);
    return simulation.roll_back(after_).and_then([&]() -> Result<> {
        return fail("tick {} came out differently when it was run again: {}; the runs differ in {}",
                    simulation.ticks(), blame(first, second),
                    detail::list_differences(detail::parts_of(simulation), second_parts));
    });
}

}  // namespace loam
