#include <loam/core/assert.hpp>
#include <loam/gfx/layer.hpp>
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

}  // namespace loam
