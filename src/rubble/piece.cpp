#include "sand/cell_geometry.hpp"
#include "sand/level_pixels.hpp"

#include <loam/rubble/piece.hpp>

namespace loam {

Piece Piece::box(IVec2 size, MaterialId material) {
    return {Grid<MaterialId>(size, material)};
}

Piece Piece::disc(int diameter, MaterialId material) {
    Piece piece = box(IVec2(diameter), materials::air);
    const float radius = static_cast<float>(diameter) / 2;
    detail::each_cell({{}, IVec2(diameter)}, [&](IVec2 cell) {
        if (length(Vec2(cell) + 0.5F - radius) <= radius) piece.picture[cell] = material;
    });
    return piece;
}

Piece Piece::painted(const Image& painting, const Materials& materials) {
    const std::vector<Color> palette = painting_colors(materials);
    Piece piece = box(painting.size(), materials::air);
    detail::each_cell(painting.bounds(), [&](IVec2 cell) {
        piece.picture[cell] = detail::nearest_material(painting[cell], palette);
    });
    return piece;
}

}  // namespace loam
