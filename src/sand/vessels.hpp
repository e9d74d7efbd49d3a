#pragma once

// Levels a liquid through a U or a pipe. A body of liquid that has a roof anywhere gives its
// highest surface cells to its lowest, a row in every eighth tick. That depends only on the cells,
// so it can skip each body whose chunks are as they were.

#include "bit_flood.hpp"
#include "kernels.hpp"

namespace loam::detail {

/// It holds no state, only what saves it work.
class Vessels {
public:
    /// Returns whether it has stirred any cell.
    bool step(const StepContext& step, const SandKernels& kernels);

private:
    struct Watch {
        std::uint64_t stamp = 0;  ///< 0 for a frozen chunk.
        bool changed = false;
        IRect reach{};  ///< The chunks of the bodies that have a roof in this one.
    };
    /// The top of a column of the body, on which lighter liquids may lie.
    struct Surface {
        int head = 0;  ///< Greater where it presses harder.
        IVec2 cell{};
        IVec2 opening{};  ///< The cell above them all.
    };
    struct Transfer {
        MaterialId liquid{};
        IVec2 from{};
        Surface to{};
    };

    [[nodiscard]] Watch& watch_of(IVec2 chunk) { return watches_[chunk.y * chunks_.x + chunk.x]; }
    [[nodiscard]] bool is_stale(IVec2 chunk);
    void survey(const StepContext& step, const SandKernels& kernels, IVec2 chunk);
    void level(const StepContext& step, const SandKernels& kernels, IVec2 seed);
    void add_surface(const StepContext& step, IVec2 cell, IRect& bounds);
    void carry_out(const StepContext& step);

    IVec2 chunks_{};
    std::vector<Watch> watches_;
    CellSet seen_;
    BitFlood flood_;
    std::vector<IVec2> roofed_;  // Of the chunks that were surveyed in this step.
    std::vector<IRect> bodies_;  // In chunks.
    std::vector<Surface> surfaces_;
    std::vector<Surface> openings_;  // Those of them that can rise.
    std::vector<Transfer> transfers_;
};

}  // namespace loam::detail
