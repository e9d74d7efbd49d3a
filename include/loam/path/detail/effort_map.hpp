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
    void restart(IVec2 size) {
        // With rows a power of two long, a whole column would compete for one set of the cache.
        stride_ = size.x % 64 == 0 ? size.x + 4 : size.x;
        const std::size_t cells = index({0, size.y + size.y % 2});
        if (stamp_ == 0) {
            words_.clear();
            stamp_ = ~Word{0} << stamp_shift;
        }
        if (words_.size() < cells) words_.resize(cells, ~Word{0});
        stamp_ -= Word{1} << stamp_shift;
    }

    /// Whether the effort is a new best. Of equal efforts the lower step is kept, so the order of
    /// offers does not matter.
    bool offer(IVec2 cell, Effort effort, unsigned step) {
        const Word offered = stamp_ | effort << step_bits | step;
        Word& word = words_[index(cell)];
        const Word known = word;
        word = std::min(offered, known);
        return (offered | step_mask) < known;
    }

    /// `unreached` or more if no offer was made.
    [[nodiscard]] Effort effort(IVec2 cell) const {
        return (words_[index(cell)] - stamp_) >> step_bits;
    }
    [[nodiscard]] unsigned step(IVec2 cell) const { return words_[index(cell)] & step_mask; }

    static constexpr Effort unreached = Effort{1} << 47;

private:
    using Word = std::uint64_t;
    static constexpr int step_bits = 3;
    static constexpr int stamp_shift = 50;
    static constexpr unsigned step_mask = 7;

    /// Rows are interleaved in pairs, so that a step up or down often stays in one cache line.
    [[nodiscard]] std::uint32_t index(IVec2 cell) const {
        return static_cast<std::uint32_t>((cell.y & ~1) * stride_ + 2 * cell.x + (cell.y & 1));
    }

    std::vector<Word> words_;
    Word stamp_ = 0;
    int stride_ = 0;
};

}  // namespace loam::detail
