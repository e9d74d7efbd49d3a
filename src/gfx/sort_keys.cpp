#include "sort_keys.hpp"

namespace loam::detail {

std::span<SortKey> sort_keys(std::span<SortKey> keys, std::span<SortKey> spare) {
    SortKey varying = 0;
    for (const SortKey key : keys) varying |= key ^ keys.front();
    varying &= ~SortKey{index_limit - 1};

    // Each digit starts at the lowest bit that still varies, so constant bits cost no pass.
    constexpr SortKey digit_mask = digit_values - 1;
    while (varying != 0) {
        const int shift = std::countr_zero(varying);
        sort_by_digit(keys, spare, [shift](SortKey key) {
            return static_cast<std::size_t>((key >> shift) & digit_mask);
        });
        varying &= ~(digit_mask << shift);
    }
    return keys;
}

}  // namespace loam::detail
