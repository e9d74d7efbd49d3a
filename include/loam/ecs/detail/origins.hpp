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

    /// Copies only the chunks of slots that differ, so that a snapshot costs next to nothing.
    void copy(const Origins& other);

    /// Null if the entity, which is alive, is from no prefab.
    [[nodiscard]] const Slot* find(Entity entity) const {
        const bool known =
            entity.index < slots_.size() && slots_[entity.index].generation == entity.generation;
        return known ? &slots_[entity.index] : nullptr;
    }
    /// `store` is the one that it belongs to.
    void set(const Store& store, Entity entity, const PrefabUse& use, std::uint32_t item,
             std::uint32_t instance);
    void set(std::uint32_t index, const Slot& slot);
    void forget(Entity entity) {
        if (find(entity) != nullptr) set(entity.index, {});
    }

    /// By entity index. There are none until a prefab is spawned.
    [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }

    std::vector<PrefabUse> uses;  ///< One without a prefab is free.
    std::uint32_t next_instance = 0;

private:
    std::uint32_t number_of(const Store& store, const PrefabUse& use);

    std::vector<Slot> slots_;
    std::vector<std::uint64_t> stamps_;  // Chunks with equal stamps are equal, in any two worlds.
};

}  // namespace loam::detail
