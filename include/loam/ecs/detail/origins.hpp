#pragma once

// Which prefab each entity was spawned from. It is saved and rewound, but not hashed.

#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace loam::detail {

class Store;
struct PrefabRecord;

/// The types that a spawn gave in place of the prefab's. Any further ones are not remembered.
using Overrides = std::array<const TypeInfo*, 8>;

/// What the entities of many spawns have in common.
struct PrefabUse {
    std::shared_ptr<const PrefabRecord> prefab{};  ///< As it was when they were spawned.
    Overrides overrides{};
};

class Origins {
public:
    struct Slot {
        std::uint32_t generation = 0;
        std::uint32_t use = 0;       ///< An index into `uses`.
        std::uint32_t item = 0;      ///< Its place in the prefab's list.
        std::uint32_t instance = 0;  ///< The same for all entities of one spawn.
    };

    /// Null if the entity, which is alive, is from no prefab.
    [[nodiscard]] const Slot* find(Entity entity) const {
        const bool known =
            entity.index < slots.size() && slots[entity.index].generation == entity.generation;
        return known ? &slots[entity.index] : nullptr;
    }
    /// `store` is the one that it belongs to.
    void set(const Store& store, Entity entity, const PrefabUse& use, std::uint32_t item,
             std::uint32_t instance);
    void forget(Entity entity) {
        if (find(entity) != nullptr) slots[entity.index] = {};
    }

    std::vector<PrefabUse> uses;  ///< One without a prefab is free.
    std::vector<Slot> slots;      ///< By entity index. Empty until a prefab is spawned.
    std::uint32_t next_instance = 0;

private:
    std::uint32_t number_of(const Store& store, const PrefabUse& use);
};

}  // namespace loam::detail
