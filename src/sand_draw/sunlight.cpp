#include "sunlight.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

constexpr std::uint8_t full = 255;

std::uint8_t dimmed(std::uint8_t level, std::uint8_t loss) {
    return static_cast<std::uint8_t>(level - std::min(level, loss));
}

bool is_dark(std::span<const std::uint8_t> rays) {
    return std::ranges::all_of(rays, [](std::uint8_t level) { return level == 0; });
}

}  // namespace

void pass_sun(std::span<std::uint8_t> rays, std::span<const std::uint8_t> loss, int row) {
    const auto absorb = [&] { std::ranges::transform(rays, loss, rays.begin(), dimmed); };
    absorb();
    if (row % 2 == 0) return;
    // It crosses the spot beside it too, or it would slip through a diagonal wall.
    std::shift_right(rays.begin(), rays.end(), 1);
    absorb();
}

void Sunlight::refresh(const ChunkStore& cells, const OpticsTable& table, IVec2 chunk) {
    Shade& shade = shades_[chunk];
    if (std::exchange(shade.stamp, cells.stamp(chunk)) == cells.stamp(chunk)) return;
    ChunkOptics optics;
    table.measure(cells, chunk, optics);

    // A clear column to the left feeds the rays that come in from the side, but at the world's
    // edge.
    const std::size_t feed = chunk.x > 0 ? 1 : 0;
    std::array<std::uint8_t, 1 + chunk_spots + drift> rays{};
    std::array<std::uint8_t, rays.size()> loss{};
    rays.fill(full);
    for (int row = 0; row < chunk_spots; ++row) {
        std::ranges::copy(optics.loss[row], &loss[feed]);
        pass_sun(rays, loss, row);
    }
    for (std::size_t ray = 0; ray < shade.loss.size(); ++ray)
        shade.loss[ray] = full - rays[feed + ray];
}

void Sunlight::update(const ChunkStore& cells, const OpticsTable& table, IRect chunks) {
    if (shades_.size() != cells.chunks()) shades_ = Grid<Shade>(cells.chunks());
    for (int x = 0; x < chunks.end().x; ++x) shades_[{x, 0}].entering.fill(full);

    for (int y = 0; y + 1 < chunks.end().y; ++y) {
        // What leaves a chunk entered it or its left neighbour, so the cone widens upward.
        const int first = std::max(0, chunks.position.x - (chunks.end().y - 2 - y));
        for (int x = first; x < chunks.end().x; ++x) {
            const IVec2 left{std::max(x - 1, 0), y};
            const Shade& own = shades_[{x, y}];
            const Shade& beside = shades_[left];
            SunRow& rays = shades_[{x, y + 1}].entering;
            std::copy_n(own.entering.begin(), chunk_spots - drift, &rays[drift]);
            if (x > 0)
                std::copy_n(&beside.entering[chunk_spots - drift], drift, rays.begin());
            else
                std::fill_n(rays.begin(), drift, own.entering.front());
            if (is_dark(rays)) continue;

            refresh(cells, table, {x, y});
            std::ranges::transform(rays, own.loss, rays.begin(), dimmed);
            if (x == 0) continue;
            refresh(cells, table, left);
            std::ranges::transform(rays, std::span(beside.loss).last<drift>(), rays.begin(),
                                   dimmed);
        }
    }
}

}  // namespace loam::detail
