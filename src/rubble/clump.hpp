#pragma once

#include "imprint.hpp"

#include <loam/core/function_ref.hpp>

namespace loam::rubble {

[[nodiscard]] int count_of(std::span<const CellRun> runs);
[[nodiscard]] IRect bounds_of(std::span<const CellRun> runs);
/// From the point to the nearest of the cells.
[[nodiscard]] float distance_to(std::span<const CellRun> runs, Vec2 point);
/// Adds a cell that comes after all others.
void append(std::vector<CellRun>& runs, IVec2 cell);

template <class Visit>
void each_cell_of(std::span<const CellRun> runs, const Visit& visit) {
    for (const CellRun& run : runs)
        for (int x = run.x; x < run.end(); ++x) visit(IVec2{x, run.y});
}

/// Some cells and their places.
struct Clump {
    std::vector<CellRun> runs;
    std::vector<SandCell> cells;

    /// Moves it so that its middle is at the origin, and returns where that was.
    IVec2 center();
};

/// Finds the parts of a piece. It holds nothing but memory from one call to the next.
class Splitter {
public:
    /// Cells stay together if they share a side or a corner, and have the same label. Air is left
    /// out. The largest part comes first, and they last until the next call.
    std::span<Clump> split(std::span<const CellRun> runs, std::span<const SandCell> cells,
                           FunctionRef<int(IVec2)> label_of);

private:
    struct Strand {
        CellRun run{};
        int label = 0;
        std::size_t first_cell = 0;
        std::size_t parent = 0;  ///< For union-find. A root comes before the rest of its part.
        std::size_t part = 0;
    };

    [[nodiscard]] std::size_t root_of(std::size_t strand);
    void link_rows();

    std::vector<Strand> strands_;
    std::vector<Clump> parts_;  // It never shrinks.
};

}  // namespace loam::rubble
