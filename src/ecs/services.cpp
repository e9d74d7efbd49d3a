#include <loam/ecs/services.hpp>

#include <algorithm>

namespace loam {

void Services::add(const Entry& entry) {
    std::erase_if(entries_, [&](const Entry& old) { return old.key == entry.key; });
    entries_.push_back(entry);
}

void* Services::find(const TypeKey& key, bool for_writing) const {
    const auto found = std::ranges::find(entries_, &key, &Entry::key);
    return found == entries_.end() || (found->read_only && for_writing) ? nullptr : found->object;
}

bool Services::is_for_drawing(const TypeKey& key) const {
    const auto found = std::ranges::find(entries_, &key, &Entry::key);
    return found != entries_.end() && found->for_drawing;
}

}  // namespace loam
