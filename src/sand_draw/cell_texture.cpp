#include "cell_texture.hpp"

#include <loam/assets/assets.hpp>

#include <bit>

namespace loam::detail {
namespace {

constexpr int side = ChunkStore::chunk_side;
using ChunkPixels = std::array<Color, std::size_t{side} * side>;

void interleave(const ChunkStore& cells, IRect area, ChunkPixels& pixels) {
    const std::ptrdiff_t plane = cells.plane_step();
    Color* out = pixels.data();
    for (int y = area.position.y; y < area.end().y; ++y) {
        const std::uint8_t* const row = cells.address({area.position.x, y});
        for (int x = 0; x < side; ++x)
            *out++ = {row[x + plane * Sand::material_plane], row[x + plane * Sand::health_plane],
                      row[x + plane * Sand::temperature_plane], row[x + plane * Sand::flags_plane]};
    }
}

}  // namespace

void CellTexture::update(const Sand& sand, IRect visible, IVec2 room, const Draw& draw) {
    const ChunkStore& cells = sand.cells();
    if (stamps_.grow_to(room))
        draw.assets().add(handle,
                          {.image = Image(stamps_.size() * side), .repeat = true, .data = true});

    // No chunk has either stamp, so one with cells in flight is sent now and in the next frame.
    constexpr std::uint64_t has_fliers = ~std::uint64_t{0};
    for (const FlyingCell& flier : sand.flying())
        if (const IVec2 chunk = IVec2(flier.position) / side; visible.contains(chunk))
            stamps_[chunk] = has_fliers;

    ChunkPixels pixels;
    each_point(visible, [&](IVec2 chunk) {
        const std::uint64_t sent = std::exchange(stamps_[chunk], cells.stamp(chunk));
        if (sent == cells.stamp(chunk)) return;
        interleave(cells, cells.area_of(chunk), pixels);
        if (sent == has_fliers) {
            stamps_[chunk] = 0;
            for (const FlyingCell& flier : sand.flying())
                if (const IVec2 at = IVec2(flier.position) - chunk * side;
                    IRect{{}, IVec2(side)}.contains(at))
                    pixels[at.y * side + at.x] = std::bit_cast<Color>(flier.cell);
        }
        draw.update_texture(handle, {stamps_.place_of(chunk) * side, IVec2(side)}, pixels);
    });
}

}  // namespace loam::detail
