#include "batcher.hpp"

namespace loam::detail {

Batcher::Batcher(const DrawList& list) : list_(list) {
    batches_.reserve(256);
}

void Batcher::clear() {
    used_ = 0;
    batches_.clear();
}

void Batcher::add(const Pass& pass, Handle<Texture> target, const Submission& submission,
                  std::span<const SortKey> keys) {
    if (order_.size() < submission.capacity()) order_.resize(submission.capacity());
    slots_.resize(list_.materials.size(), no_slot);

    const Brush* const brushes = submission.brushes().data();
    const std::uint8_t* const slots = slots_.data();
    QuadRef* const order = order_.data();
    std::size_t place = used_;
    Rank rank = LayerTable::unknown;
    std::uint16_t clip = 0;
    for (const SortKey key : keys) {
        const auto quad = static_cast<QuadRef>(index_of(key));
        const Brush brush = brushes[quad];
        if (slots[brush.material] == no_slot || brush.clip != clip || rank_of(key) != rank)
            [[unlikely]] {
            if (target && list_.materials[brush.material].texture == target) continue;
            rank = rank_of(key);
            clip = brush.clip;
            assign_slot(pass, rank, brush, place);
        }
        order[place++] = quad | QuadRef{slots[brush.material]} << slot_shift;
    }
    close_batch(place);
    used_ = place;
}

void Batcher::add_unsorted(std::size_t quad) {
    if (order_.size() == used_) order_.emplace_back();
    order_[used_++] = static_cast<QuadRef>(quad);
}

void Batcher::assign_slot(const Pass& pass, Rank rank, Brush brush, std::size_t place) {
    const LayerTable::Row& layer = list_.layers[rank];
    const QuadBatch::State state{list_.materials[brush.material].shader, brush.clip, layer.space,
                                 layer.over_effects, layer.under_composite};
    std::uint8_t& slot = slots_[brush.material];
    if (!open_ || batches_.back().state != state ||
        (slot == no_slot && batches_.back().slots == texture_slots)) {
        close_batch(place);
        batches_.push_back({state, &pass, place});
        open_ = true;
    }
    if (slot != no_slot) return;
    QuadBatch& batch = batches_.back();
    slot = batch.slots++;
    batch.materials[slot] = brush.material;
}

void Batcher::close_batch(std::size_t end) {
    if (!std::exchange(open_, false)) return;
    QuadBatch& batch = batches_.back();
    batch.count = end - batch.first;
    for (std::size_t slot = 0; slot < batch.slots; ++slot) slots_[batch.materials[slot]] = no_slot;
}

}  // namespace loam::detail
