#include "replay_check.hpp"

#include <loam/core/log.hpp>

#include <utility>

namespace loam::detail {

void ReplayCheck::compare(std::uint64_t ticks, bool quit) {
    ticks_ = ticks;
    quit_early_ = quit && ticks < replay_.ticks();
    // A module with other rules may be met only after the first difference.
    if (divergence_ && rules_differ()) divergence_.reset();
    if (differs_) return;

    const Result<> same =
        quit_early_ ? fail("diverged at tick {}, where the game quit with {} ticks still to play",
                           simulation_.ticks(), replay_.ticks() - ticks)
                    : replay_.compare(ticks, simulation_);
    if (same) {
        if (replay_.has_checkpoint(ticks)) last_match_ = simulation_.ticks();
        return;
    }
    differs_ = true;
    if (rules_differ()) return;
    divergence_ = {format_text("{}: {}; the game or its files have changed, or a tick reads "
                               "something outside the state, which --check-determinism finds",
                               path_, same.error().message)};
    log_info("{}", divergence_->message);
}

bool ReplayCheck::rules_differ() {
    if (std::string now = replay_.changed_rules(simulation_); !now.empty())
        changes_ = std::move(now);
    return !changes_.empty();
}

std::string ReplayCheck::describe_states() const {
    if (last_match_)
        return format_text("the states matched up to tick {}{}", *last_match_,
                           differs_ ? " and then differed" : "");
    return differs_ ? "the states differed from the start" : "it has no states to compare";
}

void ReplayCheck::report() {
    if (!rules_differ() || std::exchange(reported_, true)) return;
    const std::string input = ticks_ == replay_.ticks()
                                  ? format_text("all of its {} ticks were played", ticks_)
                                  : format_text("{} after {} of its {} ticks, before its end",
                                                quit_early_ ? "the game quit" : "the run stopped",
                                                ticks_, replay_.ticks());
    log_warning("{} was recorded under other rules ({}): {}; {}", path_, changes_, input,
                describe_states());
}

}  // namespace loam::detail
