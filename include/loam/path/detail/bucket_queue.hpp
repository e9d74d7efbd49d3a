#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/path/detail/steps.hpp>

#include <cstddef>
#include <vector>

namespace loam::detail {

/// The cells that a search has yet to visit, in a ring of stacks that each cover a range of
/// priorities. Pushing and popping take constant time, since priorities only rise, and by little.
class BucketQueue {
public:
    struct Visit {
        IVec2 cell;
        std::uint32_t effort;  ///< The low bits, enough to tell that a better way has been found.
    };

    /// Empties it. No priority is below `first`, nor more than `rise` above the last one popped.
    /// Buckets are at most `grain` wide, if the ring then holds such a rise.
    void restart(std::size_t cells, Effort first, Effort rise, Effort grain);

    /// It has room for one visit a cell. Any more are outdated, and are dropped when it is full.
    template <class Outdated>
    void push(Effort priority, Visit visit, const Outdated& outdated) {
        if (free_ == none) [[unlikely]]
            make_room(outdated);
        const auto bucket = static_cast<std::size_t>((priority >> shift_) % ring_size);
        const Link link = free_;
        free_ = nodes_[link].next;
        nodes_[link] = {visit, tops_[bucket]};
        tops_[bucket] = link;
        used_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
    }

    /// From the lowest bucket. False if none is left that holds priorities below `limit`.
    bool pop(Effort limit, Visit& visit) {
        if (tops_[current_ % ring_size] == none && !advance(limit)) return false;
        Link& top = tops_[current_ % ring_size];
        const Link link = top;
        visit = nodes_[link].visit;
        top = nodes_[link].next;
        nodes_[link].next = free_;
        free_ = link;
        return true;
    }

private:
    using Link = std::uint32_t;
    struct Node {
        Visit visit;
        Link next;
    };
    static constexpr Link none = ~Link{0};
    static constexpr std::size_t ring_size = 4096;

    bool advance(Effort limit);
    void make_room(FunctionRef<bool(const Visit&)> outdated);
    void drop(FunctionRef<bool(const Visit&)> outdated);

    std::vector<Node> nodes_;
    std::vector<Link> tops_;
    std::array<std::uint64_t, ring_size / 64> used_{};  ///< A bucket without its bit is empty.
    Link free_ = none;
    Effort current_ = 0;  ///< The lowest bucket, counted without wrapping.
    std::size_t shift_ = 0;
};

}  // namespace loam::detail
