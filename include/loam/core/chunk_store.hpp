#pragma once

// The memory of a large grid, which knows what has changed in it. Assigning one store to another,
// hashing it and uploading it touch only the chunks that differ.

#include <loam/core/math.hpp>
#include <loam/core/type_info.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace loam {

namespace detail {
class Freezer;
class FrozenStores;
}  // namespace detail

/// Planes of one byte a cell. Rows run through all chunks, so a neighbour is always one step away,
/// and around the grid lies a margin that may be read: `margin` rows, and a chunk's width of cells.
class ChunkStore {
public:
    static constexpr int chunk_side = 64;
    static constexpr int margin = 4;

    /// What one plane starts with.
    struct Plane {
        std::uint8_t inside = 0;
        std::uint8_t outside = 0;

        friend bool operator==(Plane, Plane) = default;
    };

    ChunkStore() = default;
    ChunkStore(IVec2 size, std::span<const Plane> planes);
    ChunkStore(const ChunkStore& other) { *this = other; }
    ChunkStore(ChunkStore&& other) noexcept = default;
    /// Copies only the chunks that differ.
    ChunkStore& operator=(const ChunkStore& other);
    ChunkStore& operator=(ChunkStore&& other) noexcept = default;
    ~ChunkStore() = default;

    /// Whether a store of this size is within the limits, counted in whole chunks.
    [[nodiscard]] static bool fits(IVec2 size);

    [[nodiscard]] IVec2 size() const { return size_; }
    /// How many there are across and down.
    [[nodiscard]] IVec2 chunks() const { return (size_ + chunk_side - 1) / chunk_side; }
    /// The cells of a chunk, which are fewer at the far edges.
    [[nodiscard]] IRect area_of(IVec2 chunk) const;

    /// From a cell to the one below it, and to itself in the next plane.
    [[nodiscard]] std::ptrdiff_t row_step() const { return plane_step_ * std::ssize(planes_); }
    [[nodiscard]] std::ptrdiff_t plane_step() const { return plane_step_; }
    /// Unchecked. Whoever writes through it must `touch` the chunk.
    [[nodiscard]] std::uint8_t* address(IVec2 cell, int plane = 0) {
        return bytes() + offset(cell, plane);
    }
    [[nodiscard]] const std::uint8_t* address(IVec2 cell, int plane = 0) const {
        return const_cast<ChunkStore*>(this)->address(cell, plane);
    }

    void touch(IVec2 chunk);
    /// Chunks with equal stamps have equal cells, even in different stores. It is never 0, and it
    /// differs between runs.
    [[nodiscard]] std::uint64_t stamp(IVec2 chunk) const {
        return versions_[index_of(chunk)].stamp;
    }

    /// The same on every machine. It keeps the chunks' hashes, so call it from one thread at a
    /// time.
    [[nodiscard]] std::uint64_t hash() const;
    /// Gives each chunk's own hash.
    void each_chunk(ChunkVisitor visit) const;
    [[nodiscard]] std::size_t size_bytes() const;

    /// Its size and its cells, compressed.
    void write(BinaryWriter& writer) const;
    /// A fault shows in the reader's status.
    [[nodiscard]] static ChunkStore read(BinaryReader& reader, std::span<const Plane> planes);

private:
    friend detail::FrozenStores;

    struct alignas(chunk_side) Line {
        std::uint8_t bytes[chunk_side];
    };
    struct Version {
        std::uint64_t stamp = 0;
        mutable std::uint64_t hashed_stamp = 0;
        mutable std::uint64_t hash = 0;
    };
    struct FrozenChunk;
    /// A store as it once was, in packed chunks that are shared for as long as they do not change.
    struct Frozen {
        std::uint64_t origin = 0;
        IVec2 size{};
        std::vector<Plane> planes{};
        std::vector<std::shared_ptr<const FrozenChunk>> chunks{};
    };

    [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(lines_.data()); }
    [[nodiscard]] const std::uint8_t* bytes() const {
        return const_cast<ChunkStore*>(this)->bytes();
    }
    [[nodiscard]] std::ptrdiff_t offset(IVec2 cell, int plane) const {
        return (cell.y + margin) * row_step() + plane * plane_step_ + chunk_side + cell.x;
    }
    [[nodiscard]] std::size_t index_of(IVec2 chunk) const {
        return static_cast<std::size_t>(chunk.y) * chunks().x + chunk.x;
    }
    /// Calls `visit(offset, length)` for each row of the area, plane by plane.
    template <class Visit>
    void each_row(IRect area, const Visit& visit) const;
    void gather(IRect area, std::vector<std::byte>& into) const;
    [[nodiscard]] bool has_cells() const { return !versions_.empty(); }
    void freeze(Frozen& into, detail::Freezer& freezer);
    void thaw(const Frozen& frozen);

    /// Its copies have it too, so that thawing can find the store that differs least.
    std::uint64_t origin_ = 0;
    IVec2 size_{};
    std::vector<Plane> planes_;
    std::ptrdiff_t plane_step_ = 0;
    std::vector<Line> lines_;
    std::vector<Version> versions_;
    /// Its chunks as they were last frozen or thawed. A copy starts without them.
    std::vector<std::shared_ptr<const FrozenChunk>> frozen_;
};

}  // namespace loam
