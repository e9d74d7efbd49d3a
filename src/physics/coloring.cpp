#include "coloring.hpp"

#include <bit>
#include <cstring>

namespace loam::physics {
namespace {

constexpr std::uint32_t unused = 0xffffffff;
constexpr int overflow = 64;
constexpr int skipped = overflow + 1;
/// The later colors are for constraints with a wall. Having the last word, those give way least.
constexpr std::uint64_t colors_between_bodies = (std::uint64_t{1} << 40) - 1;

}  // namespace

void Coloring::assign(std::span<const SlotPair> pairs, std::uint32_t dynamic) {
    if (dynamic == dynamic_ && pairs.size() == pairs_.size() &&
        (pairs.empty() || std::memcmp(pairs.data(), pairs_.data(), pairs.size_bytes()) == 0))
        return;
    pairs_.assign(pairs.begin(), pairs.end());
    dynamic_ = dynamic;
    ranges_.clear();
    items_.clear();
    if (pairs.empty()) return;

    taken_.assign(dynamic + 1, 0);
    colors_.resize(pairs.size());
    std::uint64_t* const taken = taken_.data();
    std::uint8_t* const colors = colors_.data();
    std::array<std::uint32_t, skipped + 1> counts{};
    for (std::size_t item = 0; item < pairs.size(); ++item) {
        const auto [a, b] = pairs[item];
        int color = skipped;
        if (a - 1 < dynamic && b - 1 < dynamic) {
            const std::uint64_t free = colors_between_bodies & ~(taken[a] | taken[b]);
            taken[a] |= free & -free;
            taken[b] |= free & -free;
            color = std::countr_zero(free);
        } else if (const std::uint32_t body = a - 1 < dynamic ? a : b; body - 1 < dynamic) {
            const std::uint64_t free = ~(colors_between_bodies | taken[body]);
            taken[body] |= free & -free;
            color = std::countr_zero(free);
        }
        colors[item] = static_cast<std::uint8_t>(color);
        ++counts[color];
    }

    std::array<std::uint32_t, overflow + 1> next{};
    std::uint32_t batches = 0;
    for (int color = 0; color <= overflow; ++color) {
        const bool in_order = color == overflow;
        const std::uint32_t count =
            in_order ? counts[color] : (counts[color] + batch_size - 1) / batch_size;
        if (count > 0) ranges_.push_back({batches, count, in_order});
        next[color] = batches * batch_size;
        batches += count;
    }
    items_.assign(std::size_t{batches} * batch_size, unused);
    std::uint32_t* const items = items_.data();
    for (std::uint32_t item = 0; item < pairs.size(); ++item) {
        const int color = colors[item];
        if (color == skipped) continue;
        items[next[color]] = item;
        next[color] += color == overflow ? batch_size : 1;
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
