#pragma once

#include "draw_list.hpp"

#include <array>
#include <span>

namespace loam::detail {

/// Neighbouring rows of one archetype.
struct SpriteRows {
    const Entity* entities = nullptr;
    const Transform* transforms = nullptr;
    const Sprite* sprites = nullptr;
    std::size_t count = 0;

    /// At most `length` rows, from `first` on.
    [[nodiscard]] SpriteRows part(std::size_t first, std::size_t length) const {
        return {entities + first, transforms + first, sprites + first,
                std::min(length, count - first)};
    }
};

/// How one camera sees a layer.
struct LayerView {
    Bounds visible;
    Sort sort;
};

/// A few sprites between the cull and their packing, while they are in the nearest cache.
struct CulledBlock {
    static constexpr std::size_t length = 64;

    struct Entry {
        Placement placement;
        float y;
    };

    std::array<Entry, length> entries;
    std::uint64_t seen;  ///< A bit for each row that is in view.
};

/// Interpolates and culls a block's worth of rows. `layers` is indexed by rank. It only reads the
/// list, and gives up with false on a layer or texture that the list has not met yet.
[[nodiscard]] bool cull(const SpriteRows& rows, const DrawList& list,
                        std::span<const LayerView> layers, CulledBlock& block);

}  // namespace loam::detail
