#pragma once

#include "imprint.hpp"

namespace loam::rubble {

/// Finds what a piece encloses on all sides. It holds nothing but memory.
class HollowFinder {
public:
    /// It leaves out those that are rooms rather than vessels, which would cost too much to move.
    void find(std::span<const CellRun> runs, std::vector<CellRun>& hollows);

private:
    enum class Spot : std::uint8_t { unseen, taken, hollow };

    [[nodiscard]] Spot& spot_at(IVec2 cell) {
        return spots_[(cell.y - area_.position.y) * area_.size.x + cell.x - area_.position.x];
    }
    /// Takes all that is open around the cell. Returns whether that is a vessel.
    bool fill(IVec2 seed);

    IRect area_;
    std::vector<Spot> spots_;
    std::vector<IVec2> filled_;
};

}  // namespace loam::rubble
