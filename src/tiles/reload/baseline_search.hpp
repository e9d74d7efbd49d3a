#pragma once

// A save without baselines holds each layer as the game left it, and the hash of the layer as the
// map had it. Each cell where the save and today's map differ was changed by the game or by the
// author, and the hash proves a guess at which are whose.

#include "tile_numbers.hpp"

namespace loam::detail {

struct LostBaseline {
    const Tilemap& saved;
    std::uint64_t fingerprint = 0;
    const Tilemap& fresh;  ///< As the map has it today.
    IVec2 offset{};        ///< From a cell of the saved grid to the same cell of the fresh one.
};

/// The layer as the map had it, if a search of bounded length finds that. `back` is a guess at the
/// ids that today's tiles had then.
[[nodiscard]] std::optional<Tilemap> search_baseline(const LostBaseline& lost,
                                                     const Renumbering& back);

}  // namespace loam::detail
