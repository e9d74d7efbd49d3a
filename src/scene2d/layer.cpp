#include "layer_table.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/log.hpp>
#include <loam/gfx/light.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace {

void insert(Layers& layers, const Layer& layer) {
    std::erase_if(layers.entries, [&](const Layers::Entry& old) { return old.name == layer.name; });
    require(layers.entries.size() < Layers::limit, "layer '{}' is one more than the limit of {}",
            layer.name, Layers::limit);
    for (const Layers::Entry& other : layers.entries)
        require(LayerId::of(other.name) != LayerId::of(layer.name),
                "layers '{}' and '{}' happen to have the same id; rename one of them", other.name,
                layer.name);

    const auto place = [](const auto& each) {
        return std::pair(each.space == Space::window, each.order);
    };
    layers.entries.insert(
        std::ranges::upper_bound(layers.entries, place(layer), {}, place),
        {std::string(layer.name), layer.order, layer.space, layer.sort, layer.by_texture});
}

const Layers& built_in_layers() {
    static const Layers built_in = [] {
        Layers all;
        for (const Layer& layer : {layers::world, layers::hud, layers::overlay}) insert(all, layer);
        return all;
    }();
    return built_in;
}

}  // namespace

const Layers& layers_of(const World& world) {
    const auto* own = world.find_resource<Layers>();
    return own != nullptr && !own->entries.empty() ? *own : built_in_layers();
}

void add_layer(World& world, const Layer& layer) {
    if (world.find_resource<Layers>() == nullptr) world.insert_resource(built_in_layers());
    insert(world.resource<Layers>(), layer);
}

void add_layer(Scene& scene, const Layer& layer) {
    add_layer(scene.world(), layer);
}

namespace detail {

LayerTable::LayerTable() : ranks_(UINT16_MAX + 1, unknown) {
    assign(built_in_layers());
}

void LayerTable::update(const World& world) {
    const Layers& layers = layers_of(world);
    assign(layers);
    const auto* const lighting = world.find_resource<Lighting>();
    if (lighting == nullptr) return;
    for (std::size_t index = 0; index < rows_.size(); ++index)
        rows_[index].lit =
            !rows_[index].over_effects && layers.entries[index].order < lighting->order;
}

void LayerTable::assign(const Layers& layers) {
    for (const Row& row : rows_) ranks_[row.id.value] = unknown;
    for (const LayerId id : reported_) ranks_[id.value] = unknown;
    rows_.clear();
    for (const Layers::Entry& entry : layers.entries) {
        if (rows_.size() == Layers::limit) break;
        rows_.push_back({LayerId::of(entry.name), entry.space, entry.sort, entry.by_texture});
        ranks_[rows_.back().id.value] = static_cast<Rank>(rows_.size());
    }
    for (auto row = rows_.rbegin(); row != rows_.rend() && row->space != Space::world; ++row)
        row->over_effects = true;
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

}  // namespace detail
}  // namespace loam
