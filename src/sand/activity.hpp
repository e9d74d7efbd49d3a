#pragma once

#include <loam/core/chunk_store.hpp>

namespace loam::detail {

/// A bit for each cell of a chunk's row, or for each row of a chunk.
using Bits = std::uint64_t;
inline constexpr int chunk_side = ChunkStore::chunk_side;
static_assert(chunk_side == 64);

[[nodiscard]] inline IRect chunks_under(IRect cells) {
    if (cells.empty()) return {};
    return IRect::from_corners(cells.position / chunk_side, (cells.end() - 1) / chunk_side + 1);
}

/// Which rows of which chunks are awake. No rule looks further than `reach` from its cell, so a row
/// that nothing has stirred within that reach, and that has no random rule pending, would not
/// change.
class Activity {
public:
    static constexpr int reach = ChunkStore::margin;

    Activity() = default;
    explicit Activity(IVec2 chunks)
        : chunks_(chunks), states_(static_cast<std::size_t>(chunks.x) * chunks.y) {}

    [[nodiscard]] Bits awake_rows(IVec2 chunk) const { return state(chunk).awake; }
    /// For the next step.
    void wake(IRect cells);

    /// Notes cells of the row that starts at `first`, which changed or may yet. Threads may do so
    /// at once for different chunks.
    void stir(IVec2 first, Bits cells) {
        const Bits row = Bits{1} << (first.y % chunk_side);
        State& chunk = state(first / chunk_side);
        if (cells != 0) chunk.stirred |= row;
        if (cells << (chunk_side - reach) != 0) chunk.stirred_left |= row;
        if (cells >> (chunk_side - reach) != 0) chunk.stirred_right |= row;
    }
    void stir(IVec2 cell) { stir(cell, Bits{1} << (cell.x % chunk_side)); }

    /// Wakes all around what was stirred in those chunks, for the rest of this step and the next.
    void spread(IRect chunks, ChunkStore& store);
    /// Puts the others among those chunks to sleep. Frozen ones stay as they are.
    void end_step(IRect chunks);

    [[nodiscard]] std::size_t size_bytes() const { return std::span(states_).size_bytes(); }

private:
    struct State {
        Bits awake = 0;
        Bits awake_next = 0;
        Bits stirred = 0;
        Bits stirred_left = 0;
        Bits stirred_right = 0;
    };

    [[nodiscard]] State& state(IVec2 chunk) { return states_[chunk.y * chunks_.x + chunk.x]; }
    [[nodiscard]] const State& state(IVec2 chunk) const {
        return states_[chunk.y * chunks_.x + chunk.x];
    }
    void wake_around(IVec2 chunk, Bits rows);

    IVec2 chunks_{};
    std::vector<State> states_;
};

}  // namespace loam::detail
