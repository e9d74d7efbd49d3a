#include <loam/ecs/detail/column.hpp>

#include <algorithm>
#include <atomic>

namespace loam::detail {

void Column::replace(std::uint32_t row, void* source, Epoch now) {
    type().destroy(at(row));
    type().move(at(row), source);
    mark_changed(row, 1, now);
}

void Column::clear() {
    values_.clear();
    stamps_.clear();
    chunk_changed_.clear();
}

void Column::watch(Epoch now) {
    watched_ = true;
    while (stamps_.size() < values_.size()) push_stamp({now, now});
}

void Column::set_stamp(std::uint32_t row, Stamp stamp) {
    stamps_[row] = stamp;
    Epoch& chunk = chunk_changed_[row / chunk_rows];
    chunk = std::max(chunk, stamp.changed);
}

Epoch Column::chunk_changed(std::uint32_t row) const {
    return std::atomic_ref(chunk_changed_[row / chunk_rows]).load(std::memory_order_relaxed);
}

void Column::push_stamp(Stamp stamp) {
    const auto row = static_cast<std::uint32_t>(stamps_.size());
    stamps_.emplace_back();
    chunk_changed_.resize(row / chunk_rows + 1);
    set_stamp(row, stamp);
}

void Column::swap_remove_stamp(std::uint32_t row) {
    set_stamp(row, stamps_.back());
    stamps_.pop_back();
}

void Column::write_stamps(std::uint32_t first, std::uint32_t count, Epoch now) {
    for (Stamp& stamp : std::span(stamps_).subspan(first, count)) stamp.changed = now;
    for (std::uint32_t chunk = first / chunk_rows; chunk * chunk_rows < first + count; ++chunk)
        std::atomic_ref(chunk_changed_[chunk]).store(now, std::memory_order_relaxed);
}

}  // namespace loam::detail
