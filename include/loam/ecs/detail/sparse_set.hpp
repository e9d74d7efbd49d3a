#pragma once

#include <loam/ecs/detail/column.hpp>

namespace loam::detail {

/// A component that is kept outside the tables, so that adding or removing it moves nothing else.
struct SparseSet {
    static constexpr std::uint32_t absent = ~0U;

    /// The generation stays when the component goes, and is cleared when the entity dies. So adding
    /// and removing touch this one place in memory that depends on the entity, and not its record
    /// too.
    struct Slot {
        std::uint32_t generation = 0;
        std::uint32_t row = absent;
    };

    Column column;
    bool observed = false;
    std::vector<Entity> entities{};
    std::vector<Slot> slots{};  ///< By entity index.

    /// Null unless the entity is alive and has had the component.
    [[nodiscard]] const Slot* slot_of(Entity entity) const {
        const bool known =
            entity.index < slots.size() && slots[entity.index].generation == entity.generation;
        return known && entity ? &slots[entity.index] : nullptr;
    }

    [[nodiscard]] std::uint32_t row_of(Entity entity) const {
        const Slot* const slot = slot_of(entity);
        return slot != nullptr ? slot->row : absent;
    }

    // These two are inlined by force, so that a loop of them waits for many cache misses at once.

    /// Adds the entity. Its value goes into the column next.
    [[gnu::always_inline]] void link(Entity entity) {
        if (entity.index >= slots.size()) [[unlikely]]
            slots.resize(entity.index + std::size_t{1});
        slots[entity.index] = {entity.generation, static_cast<std::uint32_t>(entities.size())};
        entities.push_back(entity);
    }

    [[gnu::always_inline]] void erase(Entity entity, std::uint32_t row) {
        const Entity last = entities.back();
        entities[row] = last;
        entities.pop_back();
        slots[last.index].row = row;
        slots[entity.index].row = absent;
        column.swap_remove(row);
    }

    void forget(Entity dying) {
        const Slot* const slot = slot_of(dying);
        if (slot == nullptr) return;
        if (slot->row != absent) erase(dying, slot->row);
        slots[dying.index] = {};
    }

    void clear() {
        column.clear();
        entities.clear();
        slots.clear();
    }
};

}  // namespace loam::detail
