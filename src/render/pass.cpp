#include "pass.hpp"

#include "previous_tick.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>
#include <tuple>

namespace loam::detail {
namespace {

void choose_layers(Pass& pass, bool is_main, LayerTable& layers) {
    for (const LayerId id : pass.camera->layers) pass.shown.set(layers.obtain(id));
    for (std::size_t rank = 1; rank <= layers.last_rank(); ++rank) {
        const Space space = layers[rank].space;
        if (space == Space::window)
            pass.shown[rank] = is_main;
        else if (pass.camera->layers.empty())
            pass.shown[rank] = is_main || space == Space::world;
    }
}

Surface surface_of(const Texture& target) {
    require(!target.view, "a camera's target is a whole texture, not a region of an atlas");
    return {target.image.size()};
}

bool on_window(const Pass& pass) {
    return !pass.camera->target;
}

}  // namespace

void Passes::update(const World& world, const PreviousTick& previous_tick, float alpha,
                    Surface window, LocalPlayers players, const Assets& assets,
                    LayerTable& layers) {
    passes_.clear();
    for (const auto [entity, camera] : world.query<Entity, const Camera>()) {
        if (!is_seen_by(players, world, entity)) continue;
        const Surface surface = camera.target ? surface_of(assets.get(camera.target)) : window;
        passes_.push_back(
            {&camera, entity, {camera, surface, previous_tick.at(entity, camera, alpha)}});
    }
    if (std::ranges::none_of(passes_, on_window))
        passes_.push_back({&default_camera_, {}, {default_camera_, window}});

    std::ranges::sort(passes_, {}, [](const Pass& pass) {
        return std::tuple(on_window(pass), pass.camera->order, pass.entity.index);
    });
    main_ = std::ranges::find_if(passes_, on_window) - passes_.begin();
    for (Pass& pass : passes_) choose_layers(pass, &pass == &main(), layers);
}

}  // namespace loam::detail
