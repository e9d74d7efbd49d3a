#pragma once

#include <loam/sand/sand.hpp>

namespace loam::test {

/// The rules of the sand in plain words: one cell at a time, with no chunks, sleep, SIMD or
/// threads. It has no waves, so none of its liquids may slosh.
class SandModel {
public:
    struct Reaction {
        std::string first, second, first_into, second_into;
        float chance = 1;
    };

    /// A copy of a world that has not been stepped. Materials does not tell its reactions.
    SandModel(const Sand& world, std::uint64_t seed, std::vector<Reaction> more_reactions = {});

    void step();
    [[nodiscard]] SandCell at(IVec2 cell) const;
    void set(IVec2 cell, SandCell value);

    IRect live;

private:
    struct Edit {
        IVec2 cell;
        MaterialId was;
        SandCell becomes;
    };
    struct Swap {
        IVec2 from, to;
        MaterialId mover, displaced;
        int push = 0;
    };

    [[nodiscard]] const MaterialInfo& info(IVec2 cell) const {
        return materials_[at(cell).material];
    }
    [[nodiscard]] MaterialId id(const std::string& name) const {
        return materials_.find(name).value();
    }
    [[nodiscard]] bool is(IVec2 cell, MaterialId material) const {
        return at(cell).material == material;
    }
    [[nodiscard]] std::uint32_t roll(IVec2 cell, int purpose) const;
    [[nodiscard]] int noise(IVec2 cell) const;

    void do_chemistry();
    [[nodiscard]] Edit turn(IVec2 cell, MaterialId into) const;
    [[nodiscard]] Edit weaken(IVec2 cell, int loss, MaterialId remains) const;
    bool change_phase(IVec2 cell);
    bool react(IVec2 cell);
    void burn(IVec2 cell);
    void throw_off(IVec2 cell, MaterialId material, int purpose, float chance);
    void corrode(IVec2 cell);

    void move_sideways();
    [[nodiscard]] std::uint8_t next_temperature(IVec2 cell) const;
    [[nodiscard]] bool sinks(IVec2 cell, IVec2 into) const;
    [[nodiscard]] bool rests(IVec2 cell) const;
    [[nodiscard]] bool steps_down(IVec2 cell, int way) const;
    [[nodiscard]] int way_down(IVec2 cell) const;
    /// Returns the way it goes, or 0.
    int flow(IVec2 cell, std::uint8_t& flags) const;
    int wander(IVec2 cell, std::uint8_t& flags) const;
    void press(IVec2 end, int way, int length, std::vector<Swap>& swaps) const;
    [[nodiscard]] std::vector<Swap> plan_row(int y, std::vector<SandCell>& next) const;

    void fall(int x);

    struct Surface {
        int head;
        IVec2 cell, opening;
    };
    [[nodiscard]] std::vector<IVec2> body_around(IVec2 seed, std::vector<bool>& seen) const;
    [[nodiscard]] std::optional<Surface> surface_of(IVec2 cell) const;
    void level_vessels();

    IVec2 size_;
    Materials materials_;
    std::vector<Reaction> reactions_;
    std::uint64_t seed_;
    std::uint64_t tick_ = 0;
    std::vector<SandCell> cells_;
    std::vector<std::vector<Edit>> proposals_;
};

}  // namespace loam::test
