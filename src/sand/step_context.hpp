#pragma once

#include "cell_view.hpp"
#include "dice.hpp"

namespace loam::detail {

/// What every pass of a step works with.
struct StepContext {
    ChunkStore& store;
    Activity& activity;
    OffGrid& off_grid;
    const MaterialBook& book;
    Dice dice;
    std::uint64_t tick;
    IRect live;  ///< The cells that may change: those in the world and in focus.
    /// Where waves move a liquid. Pressure does not, or it would level each of them at once.
    std::span<const IRect> sloshing{};

    [[nodiscard]] const RuleTables& tables() const { return book.tables; }
    [[nodiscard]] MaterialId material(IVec2 cell) const { return MaterialId{*store.address(cell)}; }
    [[nodiscard]] CellView cells() const { return {store, book}; }
    /// For a pass that runs on one thread.
    void put(IVec2 cell, SandCell value) const {
        write_cell(store, cell, value);
        activity.stir(cell);
    }
    /// Gases rise only in these ticks.
    [[nodiscard]] bool is_even() const { return tick % 2 == 0; }
    [[nodiscard]] bool sinks(std::uint8_t cell, std::uint8_t into) const {
        return tables().weight[cell] > tables().yield[into];
    }
};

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

}  // namespace loam::detail
