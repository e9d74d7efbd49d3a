#pragma once

#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::detail {

/// Compares a run with the replay that it plays, and tells a divergence from a change of rules.
class ReplayCheck {
public:
    /// The replay and the simulation must outlive it.
    ReplayCheck(const Replay& replay, const Simulation& simulation, std::string path)
        : replay_(replay), simulation_(simulation), path_(std::move(path)) {}

    /// After that many of the replay's ticks, of which the last may have quit the game.
    void compare(std::uint64_t ticks, bool quit);
    /// Says, once, what other rules have made of the replay, if it was recorded under others.
    void report();

    /// The first difference, unless a rules number explains it.
    [[nodiscard]] const std::optional<Error>& divergence() const { return divergence_; }

private:
    /// Now, or at an earlier look.
    [[nodiscard]] bool rules_differ();
    [[nodiscard]] std::string describe_states() const;

    const Replay& replay_;
    const Simulation& simulation_;
    std::string path_;
    std::string changes_;
    std::uint64_t ticks_ = 0;
    std::optional<std::uint64_t> last_match_;  ///< In the game's own count of ticks.
    bool differs_ = false;
    bool quit_early_ = false;
    bool reported_ = false;
    std::optional<Error> divergence_;
};

}  // namespace loam::detail
