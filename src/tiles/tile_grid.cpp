#include <loam/core/assert.hpp>
#include <loam/core/binary.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <array>

namespace loam {
namespace {

constexpr std::array<ChunkStore::Plane, 3> planes{};
constexpr int chunk_side = ChunkStore::chunk_side;

template <class Visit>
void each_cell(IRect area, const Visit& visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

}  // namespace

TileGrid::TileGrid(IVec2 size, Tile fill) : size_(size) {
    require(ChunkStore::fits(size), "a TileGrid cannot be {}x{}; check ChunkStore::fits first",
            size.x, size.y);
    pages_.resize(static_cast<std::size_t>(page_counts().x) * page_counts().y);
    if (fill.id != 0) this->fill(bounds(), fill);
}

std::size_t TileGrid::bytes_of_a_page(IVec2 size) {
    // Whole chunks with a margin around them, and a stamp and a hash for each.
    const IVec2 page = glm::min(size, page_side);
    const int across = (page.x + chunk_side - 1) / chunk_side + 2;
    return planes.size() * across * chunk_side * (page.y + 2 * ChunkStore::margin) + 1024;
}

IRect TileGrid::area_of(std::size_t page) const {
    const auto index = static_cast<int>(page);
    const IVec2 place{index % page_counts().x, index / page_counts().x};
    return bounds().intersection({place * page_side, IVec2(page_side)});
}

void TileGrid::set(IVec2 cell, Tile tile) {
    require(contains(cell), "cell ({}, {}) is outside a {}x{} TileGrid; check contains() first",
            cell.x, cell.y, size_.x, size_.y);
    fill_chunk({cell, {1, 1}}, tile);
}

void TileGrid::fill(IRect area, Tile tile) {
    area = area.intersection(bounds());
    if (area.empty()) return;
    each_cell(IRect::from_corners(area.position / chunk_side, (area.end() - 1) / chunk_side + 1),
              [&](IVec2 chunk) {
                  fill_chunk(area.intersection({chunk * chunk_side, IVec2(chunk_side)}), tile);
              });
}

void TileGrid::fill_chunk(IRect area, Tile tile) {
    // There is only one empty tile, so that grids which look the same hash the same.
    if (tile.id == 0) tile = {};
    const std::size_t index = index_of(area.position / page_side);
    Page& page = pages_[index];
    if (page.count == 0 && tile.id == 0) return;
    if (page.cells.size().x == 0) page.cells = ChunkStore(area_of(index).size, planes);

    area.position %= page_side;
    const std::ptrdiff_t step = page.cells.plane_step();
    bool changed = false;
    each_cell(area, [&](IVec2 cell) {
        const Tile old = page.at(cell);
        if (old == tile) return;
        changed = true;
        if (old.id == 0) ++page.count;
        if (tile.id == 0) --page.count;
        std::uint8_t* const low = page.cells.address(cell);
        low[0] = static_cast<std::uint8_t>(tile.id);
        low[step] = static_cast<std::uint8_t>(tile.id >> 8);
        low[2 * step] = tile.turn;
    });
    if (changed) page.cells.touch(area.position / chunk_side);
}

std::size_t TileGrid::count() const {
    std::size_t total = 0;
    for (const Page& page : pages_) total += page.count;
    return total;
}

std::size_t TileGrid::size_bytes() const {
    std::size_t total = std::span(pages_).size_bytes();
    for (const Page& page : pages_) total += page.cells.size_bytes();
    return total;
}

bool operator==(const TileGrid& a, const TileGrid& b) {
    bool same = a.size_ == b.size_;
    for (std::size_t page = 0; same && page < a.pages_.size(); ++page) {
        if (a.pages_[page].count + b.pages_[page].count == 0) continue;
        each_cell(a.area_of(page), [&](IVec2 cell) { same = same && a.at(cell) == b.at(cell); });
    }
    return same;
}

void TileGrid::write(BinaryWriter& writer) const {
    writer.write(size_);
    for (const Page& page : pages_) {
        writer.write(page.count > 0);
        if (page.count > 0) page.cells.write(writer);
    }
}

void TileGrid::read(BinaryReader& reader) {
    const auto size = reader.read<IVec2>();
    if (!ChunkStore::fits(size))
        reader.reject(format_text("a tile grid cannot be {}x{}", size.x, size.y));
    if (!reader.ok()) return;

    TileGrid grid(size);
    for (std::size_t index = 0; index < grid.pages_.size(); ++index) {
        if (!reader.read<bool>()) continue;
        Page& page = grid.pages_[index];
        page.cells = ChunkStore::read(reader, planes);
        if (page.cells.size() != grid.area_of(index).size)
            reader.reject("a page of tiles does not fit its grid");
        if (!reader.ok()) return;
        each_cell({{}, page.cells.size()},
                  [&](IVec2 cell) { page.count += page.at(cell).id != 0 ? 1 : 0; });
    }
    if (reader.ok()) *this = std::move(grid);
}

std::uint64_t TileGrid::hash() const {
    std::uint64_t total = hash_bytes(std::as_bytes(std::span(&size_, 1)));
    for (const Page& page : pages_) {
        const std::uint64_t hash = page.count > 0 ? page.cells.hash() : 0;
        total = hash_bytes(std::as_bytes(std::span(&hash, 1)), total);
    }
    return total;
}

void TileGrid::each_chunk(ChunkVisitor visit) const {
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        const IVec2 corner = area_of(page).position;
        if (pages_[page].count > 0)
            pages_[page].cells.each_chunk(
                [&](int x, int y, std::uint64_t hash) { visit(corner.x + x, corner.y + y, hash); });
    }
}

void describe(Describer& describer, TileGrid& /*grid*/) {
    describer.as_packed(
        {.write = [](const void* grid,
                     BinaryWriter& writer) { static_cast<const TileGrid*>(grid)->write(writer); },
         .read = [](void* grid,
                    BinaryReader& reader) { static_cast<TileGrid*>(grid)->read(reader); },
         .hash = [](const void* grid) { return static_cast<const TileGrid*>(grid)->hash(); },
         .size_bytes =
             [](const void* grid) { return static_cast<const TileGrid*>(grid)->size_bytes(); },
         .each_chunk =
             [](const void* grid, ChunkVisitor visit) {
                 static_cast<const TileGrid*>(grid)->each_chunk(visit);
             },
         .each_store =
             [](void* grid, StoreVisitor visit) {
                 for (TileGrid::Page& page : static_cast<TileGrid*>(grid)->pages_)
                     visit(page.cells);
             }});
}

}  // namespace loam
