#include <loam/core/assert.hpp>
#include <loam/core/detail/freezer.hpp>
#include <loam/core/detail/heap_size.hpp>

#include <boost/scope/defer.hpp>

#include <utility>

namespace loam::detail {

void FrozenStores::take(Freezer& freezer, EachStore each_store, FunctionRef<void()> copy_rest) {
    std::size_t count = 0;
    std::size_t place = 0;
    each_store([&](ChunkStore& store) {
        if (store.has_cells()) {
            if (count == entries_.size()) entries_.emplace_back();
            Entry& entry = entries_[count++];
            entry.place = place;
            entry.home = &store;
            store.freeze(entry.cells, freezer);
        }
        ++place;
    });
    entries_.resize(count);

    const auto swap_stores = [&] {
        for (Entry& entry : entries_) std::swap(*entry.home, entry.set_aside);
    };
    swap_stores();
    const boost::scope::defer_guard put_back(swap_stores);
    copy_rest();
}

void FrozenStores::restore(EachStore each_store, FunctionRef<void()> restore_rest) const {
    if (entries_.empty()) return restore_rest();

    // Stores may have come and gone since, but mostly each belongs to the entry after the last.
    std::size_t next = 0;
    each_store([&](ChunkStore& store) {
        for (std::size_t step = 0; store.has_cells() && step < entries_.size(); ++step) {
            const std::size_t index = (next + step) % entries_.size();
            const Entry& entry = entries_[index];
            if (entry.cells.origin != store.origin_ || entry.set_aside.has_cells()) continue;
            std::swap(store, entry.set_aside);
            next = index + 1;
        }
    });
    restore_rest();

    auto entry = entries_.begin();
    std::size_t place = 0;
    each_store([&](ChunkStore& store) {
        if (entry == entries_.end() || entry->place != place++) return;
        store = std::exchange(entry->set_aside, {});
        store.thaw(entry->cells);
        ++entry;
    });
    require(entry == entries_.end(),
            "a copy of the state has lost a grid; a type's copy must hold all that it describes");
}

std::size_t FrozenStores::heap_bytes() const {
    std::size_t bytes = heap_size(entries_);
    for (const Entry& entry : entries_)
        bytes += heap_size(entry.cells.planes) + heap_size(entry.cells.chunks);
    return bytes;
}

}  // namespace loam::detail
