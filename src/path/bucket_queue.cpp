#include <loam/path/detail/bucket_queue.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace loam::detail {

namespace {
/// Nodes are put to use a few at a time, so that a search touches only the memory that it needs.
constexpr std::size_t batch = 64;
}  // namespace

void BucketQueue::restart(std::size_t cells, Effort first, Effort rise, Effort grain) {
    tops_.resize(ring_size, none);
    for (std::size_t word = 0; word < used_.size(); ++word)
        for (std::uint64_t& bits = used_[word]; bits != 0; bits &= bits - 1)
            tops_[word * 64 + std::countr_zero(bits)] = none;
    nodes_.clear();
    nodes_.reserve(cells + 2 * batch);
    free_ = none;

    // Half the ring holds the rise, which leaves room for rounding.
    shift_ = std::max(std::bit_width(grain) - 1, std::bit_width(rise / (ring_size / 2)));
    current_ = first >> shift_;
}

bool BucketQueue::advance(Effort limit) {
    for (const Effort end = current_ + ring_size; current_ < end;) {
        const auto bucket = static_cast<std::size_t>(current_ % ring_size);
        if (tops_[bucket] != none) return current_ << shift_ < limit;
        std::uint64_t& bits = used_[bucket / 64];
        bits &= ~(std::uint64_t{1} << bucket % 64);
        const std::uint64_t ahead = bits >> bucket % 64;
        current_ +=
            ahead != 0 ? static_cast<std::size_t>(std::countr_zero(ahead)) : 64 - bucket % 64;
    }
    return false;
}

void BucketQueue::make_room(FunctionRef<bool(const Visit&)> outdated) {
    if (nodes_.size() + batch > nodes_.capacity()) {
        drop(outdated);
        return;
    }
    for (std::size_t count = 0; count < batch; ++count) {
        nodes_.push_back({.next = free_});
        free_ = static_cast<Link>(nodes_.size() - 1);
    }
}

void BucketQueue::drop(FunctionRef<bool(const Visit&)> outdated) {
    for (Link& top : tops_)
        for (Link* link = &top; *link != none;) {
            Node& node = nodes_[*link];
            if (!outdated(node.visit)) {
                link = &node.next;
                continue;
            }
            const Link dropped = std::exchange(*link, node.next);
            node.next = std::exchange(free_, dropped);
        }
}

}  // namespace loam::detail
