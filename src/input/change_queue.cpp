#include "change_queue.hpp"

#include <algorithm>

namespace loam::detail {

ChangeQueue::ChangeQueue() {
    changes_.reserve(256);
}

bool ChangeQueue::holds(std::size_t binding) const {
    return std::ranges::find(changes_, binding, &Change::binding) != changes_.end();
}

bool ChangeQueue::changes_again(std::size_t index) const {
    return std::any_of(
        changes_.begin() + static_cast<std::ptrdiff_t>(index) + 1, changes_.end(),
        [&](const Change& later) { return later.binding == changes_[index].binding; });
}

/// Whether a frame that held both would hide one of them, or the order of the two.
bool ChangeQueue::must_wait(std::size_t taken, std::size_t candidate) const {
    const Change& first = changes_[taken];
    const Change& second = changes_[candidate];
    if (!first.binding || !second.binding) return first.down || second.down;
    if (first.binding == second.binding) return true;
    // Two presses that are both still held are a chord, and delaying one would be felt.
    return first.down && second.down && (changes_again(taken) || changes_again(candidate));
}

void ChangeQueue::pop_tick(FunctionRef<void(const Change&)> apply) {
    std::size_t taken = 0;
    for (std::size_t next = 0; next < changes_.size(); ++next) {
        bool waits = false;
        for (std::size_t earlier = 0; earlier < taken && !waits; ++earlier)
            waits = must_wait(earlier, next);
        if (waits) break;
        if (next + 1 == changes_.size() || changes_[next + 1].event != changes_[next].event)
            taken = next + 1;
    }
    for (std::size_t index = 0; index < taken; ++index) apply(changes_[index]);
    changes_.erase(changes_.begin(), changes_.begin() + static_cast<std::ptrdiff_t>(taken));
}

}  // namespace loam::detail
