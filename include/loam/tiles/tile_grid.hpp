#pragma once

#include <loam/core/chunk_store.hpp>
#include <loam/tiles/tile_set.hpp>

namespace loam {

class Describer;

/// What a cell holds.
struct Tile {
    // The bits of `turn`. The diagonal flip, which swaps x and y, comes before the other two.
    static constexpr std::uint8_t flip_x = 1;
    static constexpr std::uint8_t flip_y = 2;
    static constexpr std::uint8_t flip_diagonal = 4;
    static constexpr std::uint8_t turn_right = flip_diagonal | flip_x;
    static constexpr std::uint8_t turn_left = flip_diagonal | flip_y;
    // A hexagon has no diagonal flip. It turns clockwise, after it is flipped.
    static constexpr std::uint8_t turn_60 = flip_diagonal;
    static constexpr std::uint8_t turn_120 = 8;

    TileId id = 0;
    std::uint8_t turn = 0;

    friend bool operator==(Tile, Tile) = default;
};

/// A rectangle of tiles. Only those of its pages of 256x256 cells that have held a tile take
/// memory, and snapshots and hashes touch only the chunks that have changed.
class TileGrid {
public:
    TileGrid() = default;
    /// ChunkStore::fits tells whether a size is within the limits.
    explicit TileGrid(IVec2 size, Tile fill = {});

    /// The cells along a side of a page.
    static constexpr int page_side = 4 * ChunkStore::chunk_side;
    /// About how much memory each page that holds a tile takes, in a grid of this size.
    [[nodiscard]] static std::size_t bytes_of_a_page(IVec2 size);

    [[nodiscard]] IVec2 size() const { return size_; }
    [[nodiscard]] IRect bounds() const { return {{}, size_}; }
    [[nodiscard]] bool contains(IVec2 cell) const { return bounds().contains(cell); }

    /// All that lies outside is empty.
    [[nodiscard]] Tile at(IVec2 cell) const {
        if (!contains(cell)) return {};
        const Page& page = pages_[index_of(cell / page_side)];
        return page.count > 0 ? page.at(cell % page_side) : Tile{};
    }
    /// A cell outside is a mistake that panics.
    void set(IVec2 cell, Tile tile);
    /// Leaves out what lies outside.
    void fill(IRect area, Tile tile);

    /// How many cells are not empty.
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t size_bytes() const;

    friend bool operator==(const TileGrid& a, const TileGrid& b);
    friend void describe(Describer& describer, TileGrid& grid);

private:
    struct Page {
        ChunkStore cells;  ///< The id's low byte, its high byte and the turn.
        std::uint32_t count = 0;

        [[nodiscard]] Tile at(IVec2 cell) const {
            const std::uint8_t* const low = cells.address(cell);
            const std::ptrdiff_t step = cells.plane_step();
            return {static_cast<TileId>(low[0] | low[step] << 8), low[2 * step]};
        }
    };

    [[nodiscard]] IVec2 page_counts() const { return (size_ + page_side - 1) / page_side; }
    [[nodiscard]] std::size_t index_of(IVec2 page) const {
        return static_cast<std::size_t>(page.y) * page_counts().x + page.x;
    }
    [[nodiscard]] IRect area_of(std::size_t page) const;
    void fill_chunk(IRect area, Tile tile);

    void write(BinaryWriter& writer) const;
    void read(BinaryReader& reader);
    [[nodiscard]] std::uint64_t hash() const;
    void each_chunk(ChunkVisitor visit) const;

    IVec2 size_{};
    std::vector<Page> pages_;
};

}  // namespace loam
