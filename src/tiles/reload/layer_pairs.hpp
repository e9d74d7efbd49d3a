#pragma once

// Which of a level's layers each layer entity stands for, after the map has changed.

#include "../map_objects.hpp"
#include "baselines.hpp"
#include "grid_match.hpp"

namespace loam::detail {

struct LayerPair {
    Entity entity{};
    bool has_tiles = false;  ///< Or else it is a Backdrop.
    std::uint64_t fingerprint = 0;
    /// If there is no baseline, this has the entity's own name and component.
    LayerBaseline base{};
    bool has_baseline = false;

    const MapLayer* layer = nullptr;  ///< Null if the map has it no more.
    IVec2 offset{};                   ///< From a cell of the entity's grid to that of the layer.

    [[nodiscard]] GridPair grids() const {
        return {&base.tilemap.grid, &layer->grid, offset, layer->projection.tile};
    }
};

/// For each layer entity under `root`. Names, the editor's ids and tiles all count, since any of
/// them may have changed.
[[nodiscard]] std::vector<LayerPair> pair_layers(const LevelPlan& plan, const World& world,
                                                 Entity root);

}  // namespace loam::detail
