#pragma once

// Finds room for the cells that a body has pushed aside. None is ever lost: what finds no room
// takes flight, and goes on looking.

#include "tick.hpp"

namespace loam::rubble {

/// It holds nothing but memory from one body to the next.
class Displacement {
public:
    void add(const std::uint8_t* place, SandCell cell) { evicted_.push_back({place, cell}); }
    /// `area` is where the body is now, and `vacated` gives the places that the body has had
    /// before.
    void resettle(const RubbleTick& tick, const BodyMotion& motion, IRect area,
                  FunctionRef<std::span<std::uint8_t* const>()> vacated);

private:
    struct Evicted {
        const std::uint8_t* place = nullptr;
        SandCell cell{};
        IVec2 way{};   ///< In which the body goes there.
        IVec2 exit{};  ///< The first cell past the body, that way.
    };

    void push_all(const RubbleTick& tick, const BodyMotion& motion);
    void place_others(const RubbleTick& tick);
    [[nodiscard]] bool push_ahead(const RubbleTick& tick, Evicted& evicted,
                                  const BodyMotion& motion);
    void fill_wake(const RubbleTick& tick);
    [[nodiscard]] bool raise_level(const RubbleTick& tick, const Evicted& evicted,
                                   const BodyMotion& motion);
    void draw_in(const RubbleTick& tick, IVec2 place, int side);
    void put(const RubbleTick& tick, IVec2 place, SandCell cell);

    std::vector<Evicted> evicted_;
    std::vector<Evicted> liquids_;
    std::vector<Evicted> others_;
    std::vector<std::uint8_t*> wake_;  // The air that the body has left.
    IVec2 low_{};                      // The corners of what has been put.
    IVec2 high_{};
};

}  // namespace loam::rubble
