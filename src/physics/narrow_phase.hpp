#pragma once

// Turns candidates and cells into rows for the solver, and those into the next step's state.

#include "coloring.hpp"
#include "grid_outline.hpp"
#include "step.hpp"

namespace loam::physics {

/// What a step has to tell.
struct ContactNews {
    std::vector<Contact> ended;
    std::vector<Contact> begun;
    std::vector<ContactHit> hits;
};

/// It holds nothing but memory from one step to the next.
class NarrowPhase {
public:
    /// Returns false if something touches a sleeper. Wake those, and call it again.
    [[nodiscard]] bool find(const PhysicsStep& step, std::span<const FixturePair> pairs);
    /// Adds the contacts with tiles and sand.
    void find_cells(const PhysicsStep& step);

    [[nodiscard]] std::span<ContactRow> rows() { return std::span(rows_).first(slots_.size()); }
    /// Those of a row that is not to be solved are both 0.
    [[nodiscard]] std::span<const SlotPair> slots() const { return slots_; }
    /// The pairs that have a contact, be it solved or not.
    void each_contact(FunctionRef<void(FixturePair)> visit) const;
    /// Where each fixture has one with cells.
    void each_cell_contact(FunctionRef<void(FixtureId, Vec2 point)> visit) const {
        for (const CellContact& cell : cells_)
            visit(cell.fixture, cell.manifold.deepest().position);
    }

    /// After solving: replaces the state's contacts.
    void store(const PhysicsStep& step, ContactNews& news);

private:
    /// What is known of a row besides its numbers.
    struct Notes {
        std::uint32_t previous = 0;  ///< Among the state's contacts, if it `touched`.
        bool exists : 1 = false;
        bool touched : 1 = false;
        bool passing : 1 = false;
        bool lasts : 1 = false;
        bool has_begun : 1 = false;
        bool has_hit : 1 = false;

        [[nodiscard]] static Notes of(const ContactState* old, const PhysicsState& state) {
            if (old == nullptr) return {.exists = true};
            return {static_cast<std::uint32_t>(old - state.contacts.data()), true, old->touches()};
        }
    };
    struct CellContact {
        ContactState head{};
        FixtureId fixture = 0;
        std::uint32_t serial = 0;
        Manifold manifold{};
        bool one_way = false;
    };
    class Previous;

    bool find_block(const PhysicsStep& step, std::uint32_t block);
    void find_cells_of(const PhysicsStep& step, const SolidGrid& grid, Entity owner, FixtureId id);
    void settle_special(const PhysicsStep& step, std::uint32_t place, const Fixture& a,
                        const Fixture& b, const ContactState* old);
    static bool store_row(const ContactRow& row, Notes& notes, Tolerances tolerances,
                          ContactState& contact);
    void gather_news(const PhysicsStep& step, ContactNews& news);

    std::span<const FixturePair> pairs_;
    // By place: first the pairs, and then the contacts with cells.
    std::vector<ContactRow> rows_;
    std::vector<SlotPair> slots_;
    std::vector<Notes> notes_;
    std::vector<std::uint32_t> block_counts_;

    GridOutline outline_;
    std::vector<CellContact> cells_;
    std::vector<ContactState> next_;
    std::vector<std::uint8_t> lasts_;  // For each earlier contact, whether it touches now.
};

}  // namespace loam::physics
