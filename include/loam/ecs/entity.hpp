#pragma once

#include <compare>
#include <cstdint>

namespace loam {

/// Names an entity of one world. A handle to a destroyed entity stays dead for ever, so it is safe
/// to keep in a component. The default one names nothing.
struct Entity {
    std::uint32_t index = 0;  ///< Constant while the entity lives, and reused after that.
    std::uint32_t generation = 0;

    constexpr explicit operator bool() const { return generation != 0; }
    friend auto operator<=>(Entity, Entity) = default;
};

/// A moment in a world's history, for change detection. With 64 bits it never wraps.
using Epoch = std::uint64_t;

}  // namespace loam
