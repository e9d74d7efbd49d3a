#pragma once

#include "activity.hpp"
#include "dice.hpp"
#include "material_book.hpp"

#include <bit>

namespace loam::detail {

/// What every pass of a step works with.
struct StepContext {
    ChunkStore& store;
    Activity& activity;
    const MaterialBook& book;
    Dice dice;
    std::uint64_t tick;
    IRect live;  ///< The cells that may change: those in the world and in focus.

    [[nodiscard]] const RuleTables& tables() const { return book.tables; }
    [[nodiscard]] MaterialId material(IVec2 cell) const { return MaterialId{*store.address(cell)}; }
    /// Gases rise only in these ticks.
    [[nodiscard]] bool is_even() const { return tick % 2 == 0; }
    [[nodiscard]] bool sinks(std::uint8_t cell, std::uint8_t into) const {
        return tables().weight[cell] > tables().yield[into];
    }
};

[[nodiscard]] inline SandCell read_cell(const ChunkStore& store, IVec2 cell) {
    const std::uint8_t* const first = store.address(cell);
    const std::ptrdiff_t step = store.plane_step();
    return {MaterialId{*first}, first[step], first[2 * step], first[3 * step]};
}

inline void write_cell(ChunkStore& store, IVec2 cell, SandCell value) {
    std::uint8_t* const first = store.address(cell);
    const std::ptrdiff_t step = store.plane_step();
    *first = byte_of(value.material);
    first[step] = value.health;
    first[2 * step] = value.temperature;
    first[3 * step] = value.flags;
}

[[nodiscard]] inline std::uint8_t between(std::array<std::uint8_t, 2> range, std::uint32_t roll) {
    return static_cast<std::uint8_t>(range[0] + roll % (range[1] - range[0] + 1U));
}

[[nodiscard]] inline SandCell fresh_cell(const MaterialBook& book, MaterialId material,
                                         const Dice& dice, IVec2 cell) {
    const MaterialInfo& info = book.infos[byte_of(material)];
    SandCell fresh{.material = material, .temperature = info.temperature};
    if (info.lifetime) fresh.health = between(*info.lifetime, dice.roll(cell, Dice::lifetime));
    return fresh;
}

/// Calls `visit` with the number of each bit that is set, from the lowest.
template <class Visit>
void each_bit(Bits bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace loam::detail
