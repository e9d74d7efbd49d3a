#pragma once

// What containers take from the heap, for budgets that must bound the real thing.

#include <cstddef>

namespace loam::detail {

/// What an allocation of that many bytes costs, with the allocator's header and rounding.
[[nodiscard]] constexpr std::size_t heap_block(std::size_t bytes) {
    if (bytes == 0) return 0;
    return bytes < 24 ? 32 : (bytes + 23) / 16 * 16;
}

/// A deque has blocks of a fixed size, even while it is empty, and a list of those.
[[nodiscard]] constexpr std::size_t heap_size_of_deque(std::size_t count, std::size_t size) {
#ifdef _LIBCPP_VERSION
    const std::size_t in_block = size < 256 ? 4096 / size : 16;
#else
    const std::size_t in_block = size < 512 ? 512 / size : 1;
#endif
    const std::size_t blocks = count / in_block + 1;
    return blocks * heap_block(in_block * size) + heap_block((blocks + 8) * sizeof(void*));
}

/// Of a standard container's own blocks, without what its elements hold.
template <class Container>
[[nodiscard]] std::size_t heap_size(const Container& values) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): elements may be pointers.
    constexpr std::size_t size = sizeof(typename Container::value_type);
    if constexpr (requires { values.capacity(); }) {
        return heap_block(values.capacity() * size);
    } else if constexpr (requires { values.begin() + 1; }) {
        return heap_size_of_deque(values.size(), size);
    } else {
        // A node of a tree has three links and a colour, and one of a list two links.
        constexpr std::size_t words = requires { typename Container::key_type; } ? 4 : 2;
        return values.size() * heap_block(size + words * sizeof(void*));
    }
}

}  // namespace loam::detail
