#pragma once

// The sun shines in at the world's top, and its rays go one spot to the right for every two down.
// What they bring to a chunk depends on everything above it, in view or not.

#include "optics.hpp"

#include <loam/core/grid.hpp>

namespace loam::detail {

/// The sun's level along the top of a chunk.
using SunRow = std::array<std::uint8_t, chunk_spots>;

/// Takes the rays through one row of spots. They stay in their columns for an even row, and leave
/// an odd one a column further right. The first column is fed by itself.
void pass_sun(std::span<std::uint8_t> rays, std::span<const std::uint8_t> loss, int row);

class Sunlight {
public:
    /// Follows the rays that end in `chunks`. It reads only the changed chunks that they reach.
    void update(const ChunkStore& cells, const OpticsTable& table, IRect chunks);
    /// For a chunk of the last `update`.
    [[nodiscard]] const SunRow& above(IVec2 chunk) const { return shades_[chunk].entering; }

private:
    /// How far a ray moves sideways within a row of chunks.
    static constexpr int drift = chunk_spots / 2;

    struct Shade {
        std::uint64_t stamp = 0;
        /// By the column at which a ray leaves this row of chunks, from this chunk's first on.
        std::array<std::uint8_t, chunk_spots + drift> loss{};
        SunRow entering{};
    };

    void refresh(const ChunkStore& cells, const OpticsTable& table, IVec2 chunk);

    Grid<Shade> shades_;
};

}  // namespace loam::detail
