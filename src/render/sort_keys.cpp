#include "sort_keys.hpp"

namespace loam::detail {
namespace {

constexpr SortKey digit_mask = digit_values - 1;
constexpr std::size_t most_digits = 4;

using Shifts = std::array<int, most_digits>;

/// Counts all digits in one reading of the keys, and then moves the keys once for each.
template <std::size_t Digits>
std::span<SortKey> sort_by_digits(std::span<SortKey> keys, std::span<SortKey> spare,
                                  Shifts shifts) {
    std::array<DigitCounts, Digits> counts{};
    for (const SortKey key : keys)
        for (std::size_t digit = 0; digit < Digits; ++digit)
            ++counts[digit][(key >> shifts[digit]) & digit_mask];
    for (std::size_t digit = 0; digit < Digits; ++digit)
        radix_pass(keys, spare, counts[digit],
                   [shift = shifts[digit]](SortKey key) { return (key >> shift) & digit_mask; });
    return keys;
}

}  // namespace

std::span<SortKey> sort_keys(std::span<SortKey> keys, std::span<SortKey> spare) {
    SortKey varying = 0;
    for (const SortKey key : keys) varying |= key ^ keys.front();
    varying &= ~SortKey{index_limit - 1};

    // Each digit starts at the lowest bit that still varies, so constant bits cost no pass.
    Shifts shifts{};
    std::size_t digits = 0;
    for (; varying != 0; ++digits) {
        shifts[digits] = std::countr_zero(varying);
        varying &= ~(digit_mask << shifts[digits]);
    }
    switch (digits) {
    case 0: return keys;
    case 1: return sort_by_digits<1>(keys, spare, shifts);
    case 2: return sort_by_digits<2>(keys, spare, shifts);
    case 3: return sort_by_digits<3>(keys, spare, shifts);
    default: return sort_by_digits<most_digits>(keys, spare, shifts);
    }
}

}  // namespace loam::detail
