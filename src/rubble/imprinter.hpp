#pragma once

// Takes bodies' cells out of the grid, and puts them in again. A cell is a body's for as long as it
// has the mark, which whatever burns or digs it away does not pass on.

#include "cell_map.hpp"
#include "displacement.hpp"

namespace loam::rubble {

/// It holds nothing but memory from one tick to the next.
class Imprinter {
public:
    /// For a body that has a placement: whether it has lost a cell, or one has been uncovered.
    [[nodiscard]] bool is_outdated(const RubbleTick& tick, Entity body, const Imprint& imprint);
    /// Leaves air in its place. A cell that it has lost is air among `cells`, and it returns how
    /// many those are.
    int lift(Sand& sand, Entity body, const Imprint& imprint, std::span<SandCell> cells);
    /// Gives it a new placement. Solid cells that are in the way cover its own. It is quickest
    /// right after the same body's `lift`.
    void stamp(const RubbleTick& tick, Entity body, Imprint& imprint,
               std::span<const SandCell> cells, const Transform& pose, const BodyMotion& motion);
    /// Makes terrain of it, unless it rests on none. Returns whether it has.
    bool settle(const RubbleTick& tick, Entity body, const Imprint& imprint);
    /// Call it after any of the last three, before the Sand is used again.
    void finish(detail::OffGrid& off_grid);

private:
    /// As CellMap::map, with the covered cells outside.
    std::span<std::uint8_t*> places_of(Sand& sand, Entity body, const Imprint& imprint);
    [[nodiscard]] bool make_room(const RubbleTick& tick, const std::uint8_t* place);
    void load_cargo(const RubbleTick& tick, const Imprint& imprint);
    void unload_cargo(const RubbleTick& tick, const Imprint& imprint);

    CellMap old_map_;
    CellMap new_map_;
    Entity last_lifted_{};  // The body whose places the old map has, if any.
    std::span<std::uint8_t*> old_places_;
    Displacement displacement_;
    std::vector<SandCell> cargo_;        // What lies in the hollows.
    std::vector<std::uint32_t> lifted_;  // The owners whose covered cells are out of date.
    std::vector<CoveredCell> covered_;
    std::vector<CoveredCell> merged_;
};

}  // namespace loam::rubble
