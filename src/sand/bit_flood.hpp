#pragma once

#include "cell_view.hpp"

#include <vector>

namespace loam::detail {

/// The cells that are joined to one of the seeds, where a bit of `joined` links its cell to the one
/// before.
[[nodiscard]] inline Bits flood_in_row(Bits seeds, Bits joined) {
    for (int reach = 1; reach < chunk_side; reach *= 2) {
        seeds |= (seeds << reach & joined) | (seeds & joined) >> reach;
        joined &= joined << reach;
    }
    return seeds;
}

/// Some cells of one row of a chunk.
struct CellWord {
    IVec2 first{};  ///< The cell of its lowest bit.
    Bits cells = 0;

    [[nodiscard]] static CellWord of(IVec2 cell) {
        return {{cell.x - cell.x % chunk_side, cell.y}, Bits{1} << (cell.x % chunk_side)};
    }
    [[nodiscard]] IRect bounds() const {
        const int left = std::countr_zero(cells);
        return {first + IVec2{left, 0}, {static_cast<int>(std::bit_width(cells)) - left, 1}};
    }
};

/// A set of a world's cells, which takes no longer to empty than it took to fill.
class CellSet {
public:
    /// Empties it.
    void reset(IVec2 world_size) {
        for (const CellWord& word : added_) words_[index_of(word.first)] = 0;
        added_.clear();
        across_ = (world_size.x + chunk_side - 1) / chunk_side;
        words_.resize(static_cast<std::size_t>(across_) * world_size.y);
    }
    void add(CellWord word) {
        words_[index_of(word.first)] |= word.cells;
        added_.push_back(word);
    }
    [[nodiscard]] Bits at(IVec2 first) const { return words_[index_of(first)]; }
    [[nodiscard]] bool contains(IVec2 cell) const {
        const CellWord word = CellWord::of(cell);
        return (at(word.first) & word.cells) != 0;
    }
    /// In the order in which they came.
    [[nodiscard]] std::span<const CellWord> added() const { return added_; }

private:
    [[nodiscard]] std::size_t index_of(IVec2 first) const {
        return static_cast<std::size_t>(first.y) * across_ + first.x / chunk_side;
    }

    int across_ = 0;
    std::vector<Bits> words_;
    std::vector<CellWord> added_;
};

/// A flood fill that takes up to 64 cells at a time, and goes down first.
class BitFlood {
public:
    /// Adds to `found` all that is joined to the seed. `members(first)` gives the cells of a word
    /// that can be, and `goes_on(word)` hears of the new ones. Returns false if that has ended it.
    template <class Members, class GoesOn>
    bool fill(CellWord seed, IRect within, bool by_corners, CellSet& found, const Members& members,
              const GoesOn& goes_on) {
        for (stack_.assign(1, seed); !stack_.empty();) {
            const auto [first, seeds] = stack_.back();
            stack_.pop_back();
            if ((seeds & ~found.at(first)) == 0) continue;
            const Bits open = members(first) & ~found.at(first);
            const Bits cells = flood_in_row(seeds & open, open & open << 1);
            if (cells == 0) continue;
            found.add({first, cells});
            if (!goes_on(CellWord{first, cells})) return false;

            const auto offer = [&](IVec2 step, Bits bits) {
                const IVec2 next = first + step * IVec2{chunk_side, 1};
                if (bits != 0 && within.contains(next)) stack_.push_back({next, bits});
            };
            for (const int down : {-1, 0, 1}) {
                if (down == 0 || by_corners) {
                    offer({-1, down}, cells << (chunk_side - 1));
                    offer({1, down}, cells >> (chunk_side - 1));
                }
                if (down != 0)
                    offer({0, down}, by_corners ? cells | cells << 1 | cells >> 1 : cells);
            }
        }
        return true;
    }

private:
    std::vector<CellWord> stack_;
};

}  // namespace loam::detail
