#pragma once

// A quad's place in the drawing order, as one number. From the highest bit: the layer's rank (8),
// the depth (32) and the quad's index (24). No key is zero, because ranks start at 1.

#include "layer_table.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace loam::detail {

using SortKey = std::uint64_t;

inline constexpr int index_bits = 24;
inline constexpr int rank_shift = 56;
inline constexpr std::size_t index_limit = std::size_t{1} << index_bits;
inline constexpr std::size_t digit_values = 2048;

[[nodiscard]] inline SortKey sort_key(Rank rank, Sort sort, float depth, float y) {
    // Adding zero also turns -0 into 0, which would otherwise sort apart.
    const auto bits = std::bit_cast<std::int32_t>(depth + (sort == Sort::y ? y : 0.0F));
    // Floats order like integers once negative ones are inverted and the sign is turned over.
    const auto ordered = static_cast<std::uint32_t>(bits ^ ((bits >> 31) | INT32_MIN));
    return SortKey{rank} << rank_shift | SortKey{ordered} << index_bits;
}

[[nodiscard]] inline Rank rank_of(SortKey key) {
    return static_cast<Rank>(key >> rank_shift);
}

[[nodiscard]] inline std::size_t index_of(SortKey key) {
    return static_cast<std::size_t>(key) & (index_limit - 1);
}

/// How many keys have each value of a digit.
using DigitCounts = std::array<std::uint32_t, digit_values>;

/// One stable pass of a radix sort. It copies into `spare`, swaps the two spans and uses up
/// `counts`.
template <class Digit>
void radix_pass(std::span<SortKey>& keys, std::span<SortKey>& spare, DigitCounts& counts,
                Digit digit) {
    std::uint32_t start = 0;
    for (std::uint32_t& count : counts) start += std::exchange(count, start);
    SortKey* const sorted = spare.data();
    for (const SortKey key : keys) sorted[counts[static_cast<std::size_t>(digit(key))]++] = key;
    std::swap(keys, spare);
}

/// Sorts by rank and then depth, and keeps ties in their order. `spare` is as long as `keys`, and
/// the result is one of the two.
[[nodiscard]] std::span<SortKey> sort_keys(std::span<SortKey> keys, std::span<SortKey> spare);

}  // namespace loam::detail
