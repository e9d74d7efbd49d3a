#pragma once

// How a snapshot that is kept for long holds sand and tiles. The chunks of each ChunkStore are
// frozen, which packs them and shares them with every other such snapshot in which they are the
// same. The rest of the state is copied as usual, while the stores are set aside.

#include <loam/core/chunk_store.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/type_info.hpp>

#include <atomic>
#include <memory>
#include <vector>

namespace loam::detail {

/// Counts the memory of the chunks that a series of snapshots shares.
class Freezer {
public:
    /// Of the chunks that it has frozen, and that something still holds.
    [[nodiscard]] std::size_t size_bytes() const { return *bytes_; }

private:
    friend ChunkStore;

    std::shared_ptr<std::atomic<std::size_t>> bytes_ = std::make_shared<std::atomic<std::size_t>>();
};

/// The cells of all ChunkStores in some state, to go with a copy of it whose own stores are empty.
class FrozenStores {
public:
    /// Visits the stores of the state, in the same order whenever the state is the same.
    using EachStore = FunctionRef<void(StoreVisitor)>;

    /// Freezes the stores, and then calls `copy_rest`, for the time of which they are empty.
    void take(Freezer& freezer, EachStore each_store, FunctionRef<void()> copy_rest);
    /// Calls `restore_rest`, and then fills the empty stores that it leaves. A store that the state
    /// had before keeps its memory, and only its chunks that differ are written.
    void restore(EachStore each_store, FunctionRef<void()> restore_rest) const;
    /// For a copy that holds its own cells.
    void clear() { entries_.clear(); }

    /// Without the chunks, which the Freezer counts.
    [[nodiscard]] std::size_t heap_bytes() const;

private:
    struct Entry {
        std::size_t place = 0;  ///< How many stores are visited before it.
        ChunkStore::Frozen cells{};
        // These two are in use only within `take` and `restore`.
        ChunkStore* home = nullptr;
        mutable ChunkStore set_aside{};
    };

    std::vector<Entry> entries_;
};

}  // namespace loam::detail
