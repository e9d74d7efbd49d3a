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

void Column::prepare_for(std::uint32_t rows) {
    values_.prepare_for(rows);
    stamps_.clear();
    chunk_changed_.clear();
}

void Column::copy_rows(std::uint32_t to, const Column& source, std::uint32_t from,
                       std::uint32_t count) {
    values_.overwrite(to, source.values_.at(from), count);
    if (!source.watched_) return;
    const std::span<const Stamp> stamps = source.stamps().subspan(from, count);
    stamps_.insert(stamps_.end(), stamps.begin(), stamps.end());
    chunk_changed_.resize((stamps_.size() + chunk_rows - 1) / chunk_rows);
    for (std::uint32_t row = to; row < to + count;) {
        Epoch& chunk = chunk_changed_[row / chunk_rows];
        Epoch latest = chunk;
        for (const std::uint32_t end = std::min(to + count, (row / chunk_rows + 1) * chunk_rows);
             row < end; ++row)
            latest = std::max(latest, stamps_[row].changed);
        chunk = latest;
    }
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
