#include "cell_texture.hpp"

#include <loam/assets/assets.hpp>
#include <loam/sand/sand.hpp>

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

void CellTexture::update(const ChunkStore& cells, IRect visible, IVec2 room, const Draw& draw) {
    if (stamps_.grow_to(room))
        draw.assets().add(handle,
                          {.image = Image(stamps_.size() * side), .repeat = true, .data = true});

    ChunkPixels pixels;
    each_point(visible, [&](IVec2 chunk) {
        if (std::exchange(stamps_[chunk], cells.stamp(chunk)) == cells.stamp(chunk)) return;
        interleave(cells, cells.area_of(chunk), pixels);
        draw.update_texture(handle, {stamps_.place_of(chunk) * side, IVec2(side)}, pixels);
    });
}

}  // namespace loam::detail
