#pragma once

#include <loam/sim/replay.hpp>

namespace loam {

/// A run as one Session leaves it for another, which may belong to a later build of the game.
struct Handover {
    /// Where to start, and the ticks that lead from there to the state. It is empty for a run that
    /// plays a replay, since the next one plays that again up to the same tick.
    Replay run{};
    std::uint64_t played = 0;  ///< How many of SessionOptions::ticks are used up by then.
    /// The stretch that is being repeated, if any, and the tick at which it begins.
    std::optional<Replay> loop{};
    std::uint64_t loop_first = 0;
};

}  // namespace loam
