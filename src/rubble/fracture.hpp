#pragma once

// What becomes of a piece that has lost cells or has been struck: pieces and crumbs.

#include "clump.hpp"
#include "piece_shaper.hpp"

namespace loam::rubble {

/// A hit that a piece does not withstand.
struct Blow {
    Entity piece{};
    Vec2 point{};
    float speed = 0;
};

/// It holds nothing but memory from one piece to the next.
class Fracture {
public:
    /// Gets a piece whose cells are not in the grid, and those.
    using Keep = FunctionRef<void(Entity piece, std::span<const SandCell> cells)>;

    /// For a piece that is lifted; see Imprinter::lift. The blow may be null. If nothing is left of
    /// the piece, this destroys it.
    void divide(const RubbleTick& tick, Entity piece, std::span<const SandCell> cells,
                const Blow* blow, Keep keep);

    std::vector<PieceFormed> formed;  ///< Whoever reads these clears them.
    std::vector<JointBroke> breaks;

private:
    /// One end of a joint that holds the piece.
    struct Hold {
        Entity joint{};
        bool is_a = false;
        Vec2 anchor{};
        std::size_t part = 0;  ///< The nearest one that is no crumb.
    };

    std::span<Clump> shatter(const RubbleTick& tick, std::span<const CellRun> runs,
                             std::span<const SandCell> cells, Vec2 point);
    void find_holds(const RubbleTick& tick, Entity piece, std::span<const Clump> parts);
    void hand_over(World& world, std::size_t part, Entity heir, Vec2 origin) const;

    Splitter splitter_;
    PieceShaper shaper_;
    std::vector<Hold> holds_;
};

}  // namespace loam::rubble
