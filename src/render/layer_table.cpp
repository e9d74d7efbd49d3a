#include "layer_table.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/world.hpp>

#include <algorithm>

namespace loam::detail {

LayerTable::LayerTable() : ranks_(UINT16_MAX + 1, unknown) {
    update(World{});  // A pen may be used before the first frame.
}

void LayerTable::update(const World& world) {
    for (const Row& row : rows_) ranks_[row.id.value] = unknown;
    for (const LayerId id : reported_) ranks_[id.value] = unknown;
    rows_.clear();
    for (const Layers::Entry& entry : layers_of(world).entries) {
        if (rows_.size() == Layers::limit) break;
        rows_.push_back(
            {LayerId::of(entry.name), entry.order, entry.space, entry.sort, entry.by_texture});
        ranks_[rows_.back().id.value] = static_cast<Rank>(rows_.size());
    }
    for (auto row = rows_.rbegin(); row != rows_.rend() && row->space != Space::world; ++row)
        row->over_effects = true;
}

void LayerTable::set_composite_order(int order) {
    for (Row& row : rows_) row.under_composite = !row.over_effects && row.order < order;
}

Rank LayerTable::obtain(LayerId id) {
    if (find(id) != unknown) return find(id);
    if (std::ranges::find(reported_, id) == reported_.end()) {
        reported_.push_back(id);
        log_warning("something is drawn on a layer that this scene does not have (id {}); "
                    "pass the layer to add_layer",
                    id.value);
    }
    return ranks_[id.value] = std::max(find(layers::world), Rank{1});
}

}  // namespace loam::detail
