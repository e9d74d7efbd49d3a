#pragma once

#include <loam/sand/material_set.hpp>

namespace atoms {

/// The ids of the game's own materials. A level with other materials gets plainer stand-ins.
struct Substances {
    explicit Substances(const loam::Materials& all);

    /// What neither the pick nor a blast wears away: the player, the creatures and the seals.
    [[nodiscard]] loam::MaterialSet unbreakable() const;

    loam::MaterialId grass, leaves, amber, thatch, rope, snow, keg;
    /// The rules look for these two, so their stand-in is `materials::wall`, which no cell is.
    loam::MaterialId icicle, seal;
    /// By Species.
    std::array<loam::MaterialId, 3> hides;
};

}  // namespace atoms
