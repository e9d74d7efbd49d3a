#pragma once

// A list that modules add to in set-up. It is no state, and a restore leaves it as it is. Its
// holder is a transient resource with the field `std::shared_ptr<std::vector<Item>> list`.

#include <loam/sim/scene.hpp>

#include <memory>

namespace loam::detail {

/// `keeper` names the system that gives the holder its list back, which runs in `when`.
template <class Holder, class Item, class When>
void add_to_scene_list(Scene& scene, Item item, std::string_view keeper, When when) {
    if (scene.world().find_resource<Holder>() == nullptr) {
        const auto list = std::make_shared<std::vector<Item>>();
        scene.insert_resource(Holder{list});
        scene.add_system(keeper, [list](Holder& kept) { kept.list = list; }).in(when);
    }
    scene.world().resource<Holder>().list->push_back(std::move(item));
}

template <class Holder, class Item>
[[nodiscard]] std::span<const Item> scene_list(const World& world) {
    const auto* const holder = world.find_resource<Holder>();
    if (holder == nullptr || holder->list == nullptr) return {};
    return *holder->list;
}

}  // namespace loam::detail
