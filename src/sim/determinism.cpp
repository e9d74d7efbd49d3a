#include "find_nan.hpp"
#include "state_parts.hpp"

#include <loam/sim/determinism.hpp>

#include <algorithm>
#include <optional>

namespace loam {
namespace {

using Turns = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::string_view nan_advice = "the usual causes are 0 / 0, normalizing a vector of "
                                        "length 0, and the root of a negative number";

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

Error DeterminismCheck::trace_nan(Simulation& simulation, const InputFrame& frame,
                                  const std::string& left_in) {
    std::optional<std::string> origin;
    simulation.watcher_ = [&](std::string_view system, std::uint64_t /*hash*/) {
        const std::optional<std::string> field = detail::find_nan(simulation);
        // One that a later system mends is not the one that lasts.
        if (!field) origin.reset();
        if (field && !origin)
            origin = format_text("the system '{}' wrote a NaN into {}", system, *field);
    };
    const Result<> ran =
        simulation.roll_back(before_).and_then([&] { return simulation.tick_without_cues(frame); });
    simulation.watcher_ = nullptr;
    if (!ran) return ran.error();
    return {format_text("tick {}: {}; {}", simulation.ticks(),
                        origin.value_or("a scene began with a NaN in " + left_in), nan_advice)};
}

Result<> DeterminismCheck::tick(Simulation& simulation, const InputFrame& frame) {
    if (const std::optional<std::string> field = detail::find_nan(simulation))
        return fail("before tick {}, {} already holds a NaN; {}", simulation.ticks() + 1, *field,
                    nan_advice);
    if (detail::holds_nan(frame))
        return fail("tick {}: its input holds a NaN; {}", simulation.ticks() + 1, nan_advice);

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
    if (const std::optional<std::string> field = detail::find_nan(simulation))
        return fail(trace_nan(simulation, frame, *field));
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
