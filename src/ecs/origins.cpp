#include <loam/ecs/detail/origins.hpp>
#include <loam/ecs/detail/prefab_record.hpp>
#include <loam/ecs/detail/store.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace loam::detail {

namespace {

constexpr std::size_t slots_in_chunk = 64;

}  // namespace

void Origins::copy(const Origins& other) {
    uses = other.uses;
    next_instance = other.next_instance;
    slots_.resize(other.slots_.size());
    stamps_.resize(other.stamps_.size());
    for (std::size_t chunk = 0; chunk < stamps_.size(); ++chunk)
        if (std::exchange(stamps_[chunk], other.stamps_[chunk]) != other.stamps_[chunk])
            std::copy_n(&other.slots_[chunk * slots_in_chunk], slots_in_chunk,
                        &slots_[chunk * slots_in_chunk]);
}

void Origins::set(const Store& store, Entity entity, const PrefabUse& use, std::uint32_t item,
                  std::uint32_t instance) {
    const std::uint32_t number = number_of(store, use);
    // So that it takes memory only when the records have.
    const std::size_t chunks = store.records.capacity() / slots_in_chunk + 1;
    slots_.reserve(chunks * slots_in_chunk);
    stamps_.reserve(chunks);
    set(entity.index, {entity.generation, number, item, instance});
}

void Origins::set(std::uint32_t index, const Slot& slot) {
    static std::atomic<std::uint64_t> last_stamp{0};
    const std::size_t chunk = index / slots_in_chunk;
    if (chunk >= stamps_.size()) {
        stamps_.resize(chunk + 1);
        slots_.resize(stamps_.size() * slots_in_chunk);
    }
    slots_[index] = slot;
    stamps_[chunk] = ++last_stamp;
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
        for (std::size_t index = 0; index < slots_.size(); ++index)
            if (const Slot& slot = slots_[index];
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
