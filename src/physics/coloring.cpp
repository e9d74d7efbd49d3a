#include "coloring.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace loam::physics {
namespace {

constexpr std::uint32_t unused = 0xffffffff;
constexpr int overflow = 64;
constexpr int skipped = overflow + 1;
constexpr std::uint32_t bins_in_group = skipped + 1;
/// The later colors are for constraints with a wall. Having the last word, those give way least.
constexpr std::uint64_t colors_between_bodies = (std::uint64_t{1} << 40) - 1;

}  // namespace

void Coloring::assign(std::span<const SlotPair> pairs, std::uint32_t dynamic,
                      std::uint32_t separable) {
    if (dynamic == dynamic_ && separable == separable_ && pairs.size() == pairs_.size() &&
        (pairs.empty() || std::memcmp(pairs.data(), pairs_.data(), pairs.size_bytes()) == 0))
        return;
    pairs_.assign(pairs.begin(), pairs.end());
    dynamic_ = dynamic;
    separable_ = separable;
    groups_.assign(1, {});
    ranges_.clear();
    items_.clear();
    if (pairs.empty()) return;
    find_groups();
    choose_colors();
    lay_out();
}

void Coloring::find_groups() {
    constexpr std::uint32_t smallest = 300;  // In bodies.
    constexpr std::uint32_t largest = 1200;
    // At first it holds the highest slot that each is joined to.
    group_of_.assign(dynamic_ + 1, 0);
    for (const auto [a, b] : std::span(pairs_).first(separable_ >= smallest ? pairs_.size() : 0))
        if (const std::uint32_t lower = std::min(a, b); is_dynamic(lower))
            group_of_[lower] = std::max({group_of_[lower], a, b});
    std::uint32_t furthest = 0;
    for (std::uint32_t slot = 1; slot <= dynamic_; ++slot) {
        const auto group = static_cast<std::uint32_t>(groups_.size() - 1);
        furthest = std::max(furthest, std::exchange(group_of_[slot], group));
        const std::uint32_t size = slot + 1 - groups_.back().first_slot;
        if (furthest <= slot && slot <= separable_ && size >= smallest && size <= largest)
            groups_.push_back({slot + 1});
    }
}

void Coloring::choose_colors() {
    taken_.assign(dynamic_ + 1, 0);
    counts_.assign(groups_.size() * bins_in_group, 0);
    bins_.resize(pairs_.size());
    // Copies, which the compiler knows that no store overwrites.
    const std::span<const SlotPair> pairs = pairs_;
    const std::uint32_t dynamic = dynamic_;
    std::uint64_t* const taken = taken_.data();
    for (std::size_t item = 0; item < pairs.size(); ++item) {
        const auto [a, b] = pairs[item];
        const std::uint32_t body = a - 1 < dynamic ? a : b;
        std::uint32_t bin = skipped;
        if (body - 1 < dynamic) {
            const bool are_both = a - 1 < dynamic && b - 1 < dynamic;
            const std::uint32_t other = are_both ? b : body;
            const std::uint64_t allowed = are_both ? colors_between_bodies : ~colors_between_bodies;
            const std::uint64_t free = allowed & ~(taken[body] | taken[other]);
            taken[body] |= free & -free;
            taken[other] |= free & -free;
            bin = group_of_[body] * bins_in_group + std::countr_zero(free);
        }
        bins_[item] = bin;
        ++counts_[bin];
    }
}

// It turns each bin's count into the place of its next item.
void Coloring::lay_out() {
    std::uint32_t batches = 0;
    std::uint32_t* counts = counts_.data();
    for (Group& group : groups_) {
        group.first_batch = batches;
        group.first_color = static_cast<std::uint32_t>(ranges_.size());
        for (int color = 0; color <= overflow; ++color) {
            const bool in_order = color == overflow;
            const std::uint32_t items = std::exchange(counts[color], batches * batch_size);
            const std::uint32_t count = in_order ? items : (items + batch_size - 1) / batch_size;
            if (count > 0) ranges_.push_back({batches, count, in_order});
            batches += count;
        }
        group.colors = static_cast<std::uint32_t>(ranges_.size()) - group.first_color;
        counts += bins_in_group;
    }
    items_.assign(std::size_t{batches} * batch_size, unused);
    for (std::uint32_t item = 0; item < bins_.size(); ++item) {
        const std::uint32_t bin = bins_[item];
        if (bin == skipped) continue;
        items_[counts_[bin]] = item;
        counts_[bin] += bin % bins_in_group == overflow ? batch_size : 1;
    }
}

void Coloring::fill(std::uint32_t batch, BatchBodies& bodies) const {
    const std::uint32_t* const items = &items_[std::size_t{batch} * batch_size];
    std::uint32_t count = 0;
    std::uint32_t dynamic_a = 0;
    std::uint32_t dynamic_b = 0;
    for (std::uint32_t lane = 0; lane < batch_size; ++lane) {
        const bool used = items[lane] != unused;
        const SlotPair pair = used ? pairs_[items[lane]] : SlotPair{};
        bodies.items[lane] = items[used ? lane : 0];
        bodies.a[lane] = pair.a;
        bodies.b[lane] = pair.b;
        count += used ? 1 : 0;
        dynamic_a |= (is_dynamic(pair.a) ? 1U : 0U) << lane;
        dynamic_b |= (is_dynamic(pair.b) ? 1U : 0U) << lane;
    }
    bodies.count = count;
    bodies.dynamic_a = dynamic_a;
    bodies.dynamic_b = dynamic_b;
}

}  // namespace loam::physics
