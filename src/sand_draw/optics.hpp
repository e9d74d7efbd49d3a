#pragma once

// Light is worked out on a grid of spots, each two cells square, whatever the zoom. A spot's level
// falls in a straight line with distance, and the shader squares it.

#include <loam/core/chunk_store.hpp>
#include <loam/sand/materials.hpp>

namespace loam::detail {

inline constexpr int spot_side = 2;
inline constexpr int chunk_spots = ChunkStore::chunk_side / spot_side;  ///< Along one side.
inline constexpr std::uint8_t opaque = 255;

template <class T>
using SpotRows = std::array<std::array<T, chunk_spots>, chunk_spots>;

/// What the spots of a chunk do to light.
struct ChunkOptics {
    SpotRows<Color> emitted{};
    SpotRows<std::uint8_t> loss{};  ///< The levels that crossing it takes, beyond the distance's.
    SpotRows<std::uint8_t> reflected{};

    friend bool operator==(const ChunkOptics&, const ChunkOptics&) = default;
};

/// What each material does to light.
class OpticsTable {
public:
    OpticsTable() = default;
    explicit OpticsTable(const Materials& materials);

    void measure(const ChunkStore& cells, IVec2 chunk, ChunkOptics& into) const;

private:
    struct Entry {
        Color emitted = colors::transparent;
        std::uint8_t loss = opaque;
        std::uint8_t reflected = 0;
        bool shines = false;
    };

    [[nodiscard]] Entry mixture_of(std::array<std::uint8_t, 4> materials) const;

    std::array<Entry, 256> entries_{};
};

}  // namespace loam::detail
