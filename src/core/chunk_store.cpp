#include <loam/core/assert.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/chunk_store.hpp>
#include <loam/core/compress.hpp>
#include <loam/core/detail/freezer.hpp>
#include <loam/core/detail/heap_size.hpp>

#include <algorithm>
#include <atomic>
#include <cstring>

namespace loam {
namespace {

// One count for the process, so that a stamp from an abandoned future is never met again.
std::uint64_t new_stamp() {
    static std::atomic<std::uint64_t> last{0};
    return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

template <class Visit>
void each_place(IVec2 chunks, const Visit& visit) {
    for (IVec2 chunk{}; chunk.y < chunks.y; ++chunk.y)
        for (chunk.x = 0; chunk.x < chunks.x; ++chunk.x) visit(chunk);
}

/// Files hold a row of chunks at a time.
IRect band_of(IVec2 size, int row) {
    const int top = row * ChunkStore::chunk_side;
    return {{0, top}, {size.x, std::min(ChunkStore::chunk_side, size.y - top)}};
}

}  // namespace

struct ChunkStore::FrozenChunk {
    FrozenChunk(Version chunk_version, std::span<const std::uint8_t> packed,
                const detail::Freezer& freezer)
        : version(chunk_version), rows(packed.begin(), packed.end()), ledger(freezer.bytes_) {
        *ledger += size_bytes();
    }
    FrozenChunk(const FrozenChunk&) = delete;
    ~FrozenChunk() { *ledger -= size_bytes(); }

    [[nodiscard]] std::size_t size_bytes() const {
        // It shares its block with the counts of its shared_ptr.
        return detail::heap_block(sizeof *this + 16) + detail::heap_size(rows);
    }

    Version version;
    /// For each row: 1 and the value of all its cells, or 0 and each cell's.
    std::vector<std::uint8_t> rows;
    std::shared_ptr<std::atomic<std::size_t>> ledger;
};

template <class Visit>
void ChunkStore::each_row(IRect area, const Visit& visit) const {
    for (int plane = 0; plane < std::ssize(planes_); ++plane)
        for (int y = area.position.y; y < area.end().y; ++y)
            visit(offset({area.position.x, y}, plane), static_cast<std::size_t>(area.size.x));
}

bool ChunkStore::fits(IVec2 size) {
    // A store without cells still has a margin along its other side.
    const auto whole = [](std::int64_t side) {
        return (std::max<std::int64_t>(side, 1) + chunk_side - 1) / chunk_side * chunk_side;
    };
    return size.x >= 0 && size.y >= 0 &&
           static_cast<std::uint64_t>(whole(size.x) * whole(size.y)) <= limits::grid_cells;
}

ChunkStore::ChunkStore(IVec2 size, std::span<const Plane> planes)
    : origin_(new_stamp()), size_(size), planes_(planes.begin(), planes.end()) {
    require(fits(size), "a grid cannot be {}x{}; check ChunkStore::fits first", size.x, size.y);
    // Both sides have a margin of their own, since each plane has its own value there.
    const std::ptrdiff_t lines_across = chunks().x + 2;
    plane_step_ = lines_across * chunk_side;
    lines_.resize(lines_across * planes_.size() * (size.y + 2 * margin));
    for (int y = -margin; y < size.y + margin; ++y) {
        for (int plane = 0; plane < std::ssize(planes_); ++plane) {
            std::fill_n(address({-chunk_side, y}, plane), plane_step_, planes_[plane].outside);
            if (y >= 0 && y < size.y)
                std::fill_n(address({0, y}, plane), size.x, planes_[plane].inside);
        }
    }
    versions_.resize(static_cast<std::size_t>(chunks().x) * chunks().y);
    for (Version& version : versions_) version.stamp = new_stamp();
}

ChunkStore& ChunkStore::operator=(const ChunkStore& other) {
    if (this == &other) return *this;
    if (size_ != other.size_ || planes_ != other.planes_) {
        *this = ChunkStore();
        origin_ = other.origin_;
        size_ = other.size_;
        planes_ = other.planes_;
        plane_step_ = other.plane_step_;
        lines_ = other.lines_;
        versions_ = other.versions_;
        return *this;
    }
    origin_ = other.origin_;
    each_place(chunks(), [&](IVec2 chunk) {
        if (stamp(chunk) == other.stamp(chunk)) return;
        each_row(area_of(chunk), [&](std::ptrdiff_t start, std::size_t /*length*/) {
            std::memcpy(bytes() + start, other.bytes() + start, chunk_side);
        });
        versions_[index_of(chunk)] = other.versions_[index_of(chunk)];
    });
    return *this;
}

void ChunkStore::freeze(Frozen& into, detail::Freezer& freezer) {
    thread_local std::vector<std::uint8_t> scratch;
    scratch.resize(planes_.size() * chunk_side * (1 + chunk_side));
    frozen_.resize(versions_.size());
    each_place(chunks(), [&](IVec2 chunk) {
        std::shared_ptr<const FrozenChunk>& frozen = frozen_[index_of(chunk)];
        if (frozen != nullptr && frozen->version.stamp == stamp(chunk)) return;
        std::uint8_t* end = scratch.data();
        each_row(area_of(chunk), [&](std::ptrdiff_t start, std::size_t length) {
            const std::uint8_t* const row = bytes() + start;
            const bool even = std::memcmp(row, row + 1, length - 1) == 0;
            *end = even ? 1 : 0;
            std::memcpy(end + 1, row, chunk_side);
            end += 1 + (even ? 1 : length);
        });
        frozen = std::make_shared<FrozenChunk>(versions_[index_of(chunk)],
                                               std::span(scratch.data(), end), freezer);
    });
    into.origin = origin_;
    into.size = size_;
    into.planes = planes_;
    into.chunks = frozen_;
}

void ChunkStore::thaw(const Frozen& frozen) {
    if (size_ != frozen.size || planes_ != frozen.planes)
        *this = ChunkStore(frozen.size, frozen.planes);
    origin_ = frozen.origin;
    frozen_ = frozen.chunks;
    each_place(chunks(), [&](IVec2 chunk) {
        const FrozenChunk& source = *frozen_[index_of(chunk)];
        if (source.version.stamp == stamp(chunk)) return;
        const std::uint8_t* next = source.rows.data();
        each_row(area_of(chunk), [&](std::ptrdiff_t start, std::size_t length) {
            const bool even = *next++ != 0;
            even ? std::memset(bytes() + start, *next, length)
                 : std::memcpy(bytes() + start, next, length);
            next += even ? 1 : length;
        });
        versions_[index_of(chunk)] = source.version;
    });
}

IRect ChunkStore::area_of(IVec2 chunk) const {
    return IRect{chunk * chunk_side, IVec2(chunk_side)}.intersection({{}, size_});
}

void ChunkStore::touch(IVec2 chunk) {
    versions_[index_of(chunk)].stamp = new_stamp();
}

void ChunkStore::gather(IRect area, std::vector<std::byte>& into) const {
    const auto* const all = reinterpret_cast<const std::byte*>(lines_.data());
    into.clear();
    each_row(area, [&](std::ptrdiff_t start, std::size_t length) {
        into.insert(into.end(), all + start, all + start + length);
    });
}

void ChunkStore::each_chunk(ChunkVisitor visit) const {
    thread_local Bytes cells;
    each_place(chunks(), [&](IVec2 chunk) {
        const Version& version = versions_[index_of(chunk)];
        if (std::exchange(version.hashed_stamp, version.stamp) != version.stamp) {
            gather(area_of(chunk), cells);
            version.hash = hash_bytes(cells);
        }
        visit(chunk.x * chunk_side, chunk.y * chunk_side, version.hash);
    });
}

std::uint64_t ChunkStore::hash() const {
    std::uint64_t total = hash_bytes(std::as_bytes(std::span(&size_, 1)));
    each_chunk([&](int /*x*/, int /*y*/, std::uint64_t hash) {
        total = hash_bytes(std::as_bytes(std::span(&hash, 1)), total);
    });
    return total;
}

std::size_t ChunkStore::size_bytes() const {
    return detail::heap_size(lines_) + detail::heap_size(versions_) + detail::heap_size(frozen_) +
           detail::heap_size(planes_);
}

void ChunkStore::write(BinaryWriter& writer) const {
    writer.write(size_);
    Bytes cells;
    for (int row = 0; row < chunks().y; ++row) {
        gather(band_of(size_, row), cells);
        const Bytes stream = compress_bytes(cells, 1);
        writer.write_count(stream.size());
        writer.write_raw(stream.data(), stream.size());
    }
}

ChunkStore ChunkStore::read(BinaryReader& reader, std::span<const Plane> planes) {
    const auto size = reader.read<IVec2>();
    if (!fits(size) || static_cast<std::size_t>(size.x) * size.y / greatest_compression >
                           reader.remaining().size())
        reader.reject(format_text("a grid cannot be {}x{}", size.x, size.y));
    if (!reader.ok()) return {};
    if (const Result<> room = check_memory(format_text("a grid of {}x{}", size.x, size.y),
                                           std::uint64_t{planes.size()} * size.x * size.y);
        !room) {
        reader.reject(room.error().message);
        return {};
    }

    ChunkStore store(size, planes);
    for (int row = 0; row < store.chunks().y && reader.ok(); ++row) {
        const IRect band = band_of(size, row);
        const Result<Bytes> cells = decompress_bytes(reader.read_raw(reader.read_length()),
                                                     planes.size() * band.size.x * band.size.y);
        if (!cells) reader.reject(cells.error().message);
        if (!cells || cells->empty()) continue;
        const std::byte* next = cells->data();
        store.each_row(band, [&](std::ptrdiff_t start, std::size_t length) {
            std::memcpy(store.bytes() + start, std::exchange(next, next + length), length);
        });
    }
    return store;
}

}  // namespace loam
