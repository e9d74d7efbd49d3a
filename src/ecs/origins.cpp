#include "prefab_record.hpp"

#include <loam/ecs/detail/origins.hpp>
#include <loam/ecs/detail/store.hpp>

#include <algorithm>
#include <bit>

namespace loam::detail {

void Origins::set(const Store& store, Entity entity, const PrefabUse& use, std::uint32_t item,
                  std::uint32_t instance) {
    const std::uint32_t number = number_of(store, use);
    if (entity.index >= slots.size()) {
        // So that it takes memory only when the records have.
        slots.reserve(store.records.capacity());
        slots.resize(entity.index + std::size_t{1});
    }
    slots[entity.index] = {entity.generation, number, item, instance};
}

std::uint32_t Origins::number_of(const Store& store, const PrefabUse& use) {
    auto found = std::ranges::find_if(uses, [&](const PrefabUse& each) {
        return each.prefab != nullptr && each.prefab->is_same(*use.prefab) &&
               each.overrides == use.overrides;
    });
    if (found != uses.end()) return static_cast<std::uint32_t>(found - uses.begin());

    const auto is_free = [](const PrefabUse& each) { return each.prefab == nullptr; };
    // A game that parses a new prefab for each spawn must not keep them all.
    if (uses.size() >= 256 && std::has_single_bit(uses.size()) &&
        std::ranges::none_of(uses, is_free)) {
        std::vector<PrefabUse> kept(uses.size());
        for (std::size_t index = 0; index < slots.size(); ++index)
            if (const Slot& slot = slots[index];
                slot.generation != 0 && slot.generation == store.records[index].generation)
                kept[slot.use] = uses[slot.use];
        uses = std::move(kept);
    }
    found = std::ranges::find_if(uses, is_free);
    if (found == uses.end()) found = uses.emplace(found);
    *found = use;
    return static_cast<std::uint32_t>(found - uses.begin());
}

}  // namespace loam::detail
