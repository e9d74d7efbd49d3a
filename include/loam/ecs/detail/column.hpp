#pragma once

#include <loam/core/any.hpp>
#include <loam/ecs/entity.hpp>

#include <vector>

namespace loam::detail {

/// Change detection skips, and parallel systems share out, this many rows at a time.
inline constexpr std::uint32_t chunk_rows = 256;

struct Stamp {
    Epoch added = 0;
    Epoch changed = 0;
};

/// One component's values side by side and, only if somebody watches it, when each was written.
class Column {
public:
    explicit Column(const TypeInfo& type) : values_(type) {}

    [[nodiscard]] const TypeInfo& type() const { return *values_.type(); }
    [[nodiscard]] void* at(std::uint32_t row) { return values_.at(row); }
    [[nodiscard]] const AnyArray& values() const { return values_; }

    void push(void* source, Stamp stamp) {
        values_.push_moved(source);
        if (watched_) push_stamp(stamp);
    }
    /// The same for a caller who knows the type, which is several times quicker.
    template <class T>
    void push_typed(T& source, Epoch now) {
        values_.push_typed(source);
        if (watched_) [[unlikely]]
            push_stamp({now, now});
    }
    void swap_remove(std::uint32_t row) {
        values_.swap_remove(row);
        if (watched_) swap_remove_stamp(row);
    }
    void replace(std::uint32_t row, void* source, Epoch now);
    void reserve(std::size_t rows) { values_.reserve(rows); }
    void clear();

    /// Readies it for `copy_rows` to write that many, in their order.
    void prepare_for(std::uint32_t rows);
    /// Takes their stamps too, if the source has any.
    void copy_rows(std::uint32_t to, const Column& source, std::uint32_t from, std::uint32_t count);

    [[nodiscard]] bool watched() const { return watched_; }
    /// Starts keeping stamps. Rows that have none count as added at `now`.
    void watch(Epoch now);
    void set_stamp(std::uint32_t row, Stamp stamp);
    [[nodiscard]] std::span<const Stamp> stamps() const { return stamps_; }
    [[nodiscard]] Stamp stamp(std::uint32_t row) const { return watched_ ? stamps_[row] : Stamp{}; }
    /// What the stamps take from the heap.
    [[nodiscard]] std::size_t stamp_bytes() const {
        return heap_size(stamps_) + heap_size(chunk_changed_);
    }
    /// No row in the chunk of `row` was changed later than this.
    [[nodiscard]] Epoch chunk_changed(std::uint32_t row) const;

    /// Threads may mark different rows at once, with the same epoch.
    void mark_changed(std::uint32_t first, std::uint32_t count, Epoch now) {
        if (watched_) [[unlikely]]
            write_stamps(first, count, now);
    }

private:
    void push_stamp(Stamp stamp);
    void swap_remove_stamp(std::uint32_t row);
    void write_stamps(std::uint32_t first, std::uint32_t count, Epoch now);

    AnyArray values_;
    bool watched_ = false;
    std::vector<Stamp> stamps_;
    mutable std::vector<Epoch> chunk_changed_;  // Mutable for std::atomic_ref, which needs that.
};

}  // namespace loam::detail
