#pragma once

#include "fracture.hpp"
#include "imprinter.hpp"
#include "support.hpp"
#include "walkers.hpp"

namespace loam::rubble {

/// All of the module that is not state. Nothing in it changes a result.
class RubbleCache {
public:
    /// Before the bodies' step: takes in new pieces.
    void prepare(const RubbleTick& tick);
    /// After it: moves the bodies' cells, and lets fall what has lost its support.
    void move(const RubbleTick& tick, EventReader<ContactHit> hits);

private:
    /// A body whose cells are not in the grid, but among `cells_`.
    struct Lifted {
        Entity body{};
        std::size_t first = 0;
        std::size_t count = 0;
        int lost = 0;
        Transform pose{};
        BodyMotion motion{};
    };

    void visit(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint);
    void lift(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint,
              const Transform& pose);
    [[nodiscard]] bool has_changed_cells(const RubbleTick& tick, Entity entity,
                                         const Imprint& imprint);
    void rest(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint);
    Lifted& add_lifted(Entity body, std::size_t count);
    [[nodiscard]] std::span<SandCell> cells_of(const Lifted& lifted) {
        return std::span(cells_).subspan(lifted.first, lifted.count);
    }
    void divide(const RubbleTick& tick);
    void stamp_all(const RubbleTick& tick);
    void settle(const RubbleTick& tick);
    void break_off(const RubbleTick& tick, IVec2 origin, std::span<const CellRun> runs);
    void send_events(const RubbleTick& tick);

    Imprinter imprinter_;
    Fracture fracture_;
    PieceShaper shaper_;
    SupportSearch support_;
    std::vector<std::pair<Entity, Transform>> crowded_;
    std::vector<Lifted> lifted_;
    std::vector<SandCell> cells_;  // It never shrinks.
    std::size_t cells_used_ = 0;
    std::vector<SandCell> spare_cells_;
    std::vector<Entity> entities_;
    std::vector<Overlap> overlaps_;
    std::vector<Blow> blows_;
    std::vector<SupportSearch::Knock> knocks_;
    std::vector<WalkerStruck> struck_;
    std::vector<PieceShattered> shattered_;
    std::vector<std::uint64_t> checked_;  // By entity, a hash of its chunks when it was last whole.
};

}  // namespace loam::rubble
