#pragma once

#include <loam/path/detail/steps.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace loam::detail {

/// For each cell, the least effort that has reached it in this search, and by which step.
///
/// A word holds a stamp, the effort and the step, from the top down. Stamps count downward, so
/// whatever an earlier search left looks dearer than anything in this one, and nothing is cleared.
class EffortMap {
public:
    /// Forgets the last search.
    void restart(std::size_t cells) {
        if (stamp_ == 0) {
            words_.clear();
            stamp_ = ~Word{0} << stamp_shift;
        }
        if (words_.size() < cells) words_.resize(cells, ~Word{0});
        stamp_ -= Word{1} << stamp_shift;
    }

    /// Whether the effort is a new best. Of equal efforts the lower step is kept, so the order of
    /// offers does not matter.
    bool offer(std::size_t cell, Effort effort, unsigned step) {
        const Word offered = stamp_ | effort << step_bits | step;
        const Word known = words_[cell];
        words_[cell] = std::min(offered, known);
        return (offered | step_mask) < known;
    }

    /// `unreached` or more if no offer was made.
    [[nodiscard]] Effort effort(std::size_t cell) const {
        return (words_[cell] - stamp_) >> step_bits;
    }
    [[nodiscard]] unsigned step(std::size_t cell) const { return words_[cell] & step_mask; }

    static constexpr Effort unreached = Effort{1} << 47;

private:
    using Word = std::uint64_t;
    static constexpr int step_bits = 3;
    static constexpr int stamp_shift = 50;
    static constexpr unsigned step_mask = 7;

    std::vector<Word> words_;
    Word stamp_ = 0;
};

}  // namespace loam::detail
