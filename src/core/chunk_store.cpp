#include <loam/core/assert.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/chunk_store.hpp>
#include <loam/core/compress.hpp>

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

/// Files hold a row of chunks at a time.
IRect band_of(IVec2 size, int row) {
    const int top = row * ChunkStore::chunk_side;
    return {{0, top}, {size.x, std::min(ChunkStore::chunk_side, size.y - top)}};
}

}  // namespace

template <class Visit>
void ChunkStore::each_row(IRect area, const Visit& visit) const {
    for (int plane = 0; plane < std::ssize(planes_); ++plane)
        for (int y = area.position.y; y < area.end().y; ++y)
            visit(offset({area.position.x, y}, plane), static_cast<std::size_t>(area.size.x));
}

bool ChunkStore::fits(IVec2 size) {
    const auto whole = [](std::int64_t side) {
        return (side + chunk_side - 1) / chunk_side * chunk_side;
    };
    return size.x >= 0 && size.y >= 0 &&
           static_cast<std::uint64_t>(whole(size.x) * whole(size.y)) <= limits::grid_cells;
}

ChunkStore::ChunkStore(IVec2 size, std::span<const Plane> planes)
    : size_(size), planes_(planes.begin(), planes.end()) {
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
    if (size_ != other.size_ || planes_ != other.planes_) return *this = ChunkStore(other);

    const std::uint8_t* const source = other.address({}) - offset({}, 0);
    for (IVec2 chunk{}; chunk.y < chunks().y; ++chunk.y) {
        for (chunk.x = 0; chunk.x < chunks().x; ++chunk.x) {
            if (stamp(chunk) == other.stamp(chunk)) continue;
            each_row(area_of(chunk), [&](std::ptrdiff_t start, std::size_t /*length*/) {
                std::memcpy(bytes() + start, source + start, chunk_side);
            });
            versions_[index_of(chunk)] = other.versions_[index_of(chunk)];
        }
    }
    return *this;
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

std::uint64_t ChunkStore::hash() const {
    thread_local Bytes cells;
    std::uint64_t total = hash_bytes(std::as_bytes(std::span(&size_, 1)));
    for (IVec2 chunk{}; chunk.y < chunks().y; ++chunk.y) {
        for (chunk.x = 0; chunk.x < chunks().x; ++chunk.x) {
            const Version& version = versions_[index_of(chunk)];
            if (std::exchange(version.hashed_stamp, version.stamp) != version.stamp) {
                gather(area_of(chunk), cells);
                version.hash = hash_bytes(cells);
            }
            total = hash_bytes(std::as_bytes(std::span(&version.hash, 1)), total);
        }
    }
    return total;
}

std::size_t ChunkStore::size_bytes() const {
    return std::span(lines_).size_bytes() + std::span(versions_).size_bytes();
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
