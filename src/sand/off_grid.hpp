#pragma once

// The part of a Sand's state that is not in its grid. It is hashed and saved as plain bytes, so no
// struct here may have padding.

#include <loam/sand/sand.hpp>

#include <vector>

namespace loam::detail {

/// A cell of a piece, whose place in the grid another solid cell has.
struct CoveredCell {
    std::uint32_t owner = 0;  ///< The index of the piece's entity.
    std::uint32_t index = 0;  ///< Among the piece's cells.
    IVec2 place{};
    SandCell cell{};
};

/// One column of a pool that sloshes. A pool's columns follow each other from the left.
struct WaveColumn {
    IVec2 top{};      ///< Its highest cell.
    float speed = 0;  ///< Toward the next column, in cells a tick.
    float owed = 0;   ///< The part of a cell that it is to gain.
    std::uint16_t age = 0;
    MaterialId liquid{};
    std::uint8_t starts_pool = 0;
};

/// A blast that has yet to push bodies.
struct BlastNotice {
    IVec2 center{};
    int radius = 0;
    float strength = 0;
};

struct OffGrid {
    std::vector<FlyingCell> flying;
    std::vector<WaveColumn> waves;

    /// Rubble has taken the world on. Only then are there marks on cells, and any of the rest.
    bool crumbles = false;
    std::uint64_t adoption = 0;  ///< Tells that from the other times that it has taken one on.
    std::vector<CoveredCell> covered;  ///< By owner and index.
    std::vector<IRect> disturbed;      ///< Where fixed cells may have lost their support, in order.
    std::vector<BlastNotice> blasts;

    void disturb(IRect area);

    /// With nothing in it, this gives `seed` back.
    [[nodiscard]] std::uint64_t hash(std::uint64_t seed) const;
    [[nodiscard]] std::size_t size_bytes() const;
    void write(BinaryWriter& writer) const;
    /// A fault shows in the reader's status.
    void read(BinaryReader& reader, IRect bounds);

    template <class Visit>
    void each_material(const Visit& visit) {
        for (FlyingCell& each : flying) visit(each.cell.material);
        for (WaveColumn& each : waves) visit(each.liquid);
        for (CoveredCell& each : covered) visit(each.cell.material);
    }
};

/// No cell flies faster along either axis.
inline constexpr float top_flying_speed = 900;

}  // namespace loam::detail
