#pragma once

#include <loam/sim/session.hpp>

namespace loam::detail {

/// What a Session repeats: a save of the first state, and the input that followed it.
struct LoopedStretch {
    Loop range;
    Replay input;
    /// A file has changed, so the history's copy of the first state is not what the save gives now.
    bool stale = false;

    /// Makes the edits among the commands a part of the first tick. False if there are none.
    bool take_edits(const AnyList& commands);
    /// A frame with the edits of the first tick, in which no system runs.
    [[nodiscard]] InputFrame edits_alone() const;
};

}  // namespace loam::detail
