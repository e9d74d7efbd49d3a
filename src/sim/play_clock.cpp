#include "play_clock.hpp"

#include <loam/core/detail/heap_size.hpp>

#include <algorithm>

namespace loam::detail {

void PlayClock::note_paused(std::uint64_t tick) {
    if (pauses_.empty() || pauses_.back().end != tick) pauses_.push_back({tick, tick});
    ++pauses_.back().end;
}

void PlayClock::keep_only(std::uint64_t first, std::uint64_t end) {
    std::erase_if(pauses_, [&](Pause pause) { return pause.end <= first || pause.first >= end; });
    if (!pauses_.empty()) pauses_.back().end = std::min(pauses_.back().end, end);
}

std::uint64_t PlayClock::played(std::uint64_t first, std::uint64_t end) const {
    if (end <= first) return 0;
    std::uint64_t ticks = end - first;
    for (auto pause = std::ranges::upper_bound(pauses_, first, {}, &Pause::end);
         pause != pauses_.end() && pause->first < end; ++pause)
        ticks -= std::min(pause->end, end) - std::max(pause->first, first);
    return ticks;
}

std::uint64_t PlayClock::first_of_last(std::uint64_t count, std::uint64_t first,
                                       std::uint64_t end) const {
    count = std::min(count, played(first, end));
    // A binary search for the latest tick that has so many from itself on.
    for (std::uint64_t last = end; first < last;) {
        const std::uint64_t middle = last - (last - first) / 2;
        if (played(middle, end) >= count) {
            first = middle;
        } else {
            last = middle - 1;
        }
    }
    return first;
}

std::size_t PlayClock::heap_bytes() const {
    return heap_size(pauses_);
}

}  // namespace loam::detail
