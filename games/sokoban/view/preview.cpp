#include "view/preview.hpp"

#include "view/look.hpp"
#include "view/palette.hpp"

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

/// Cells of a whole number of pixels, so that all are alike and none is blurred.
struct Miniature {
    Draw pen;
    Vec2 corner{};
    float side = 0;

    Miniature(const Draw& draw, Rect area, IVec2 cells, float pixels)
        : pen(draw), side(pixels / pen.pixels_per_unit()) {
        corner = glm::round((area.center() - Vec2(cells) * side / 2.0F) * pen.pixels_per_unit()) /
                 pen.pixels_per_unit();
    }

    void stand(const Sprite& sprite, IVec2 cell) const {
        const Vec2 size = Vec2(sprite.region.size) * side / float{sheet::tile};
        pen.image(sprite.texture, {corner + Vec2(cell + 1) * side - size, size}, sprite.region);
    }
    void fill(IRect cells, Color color) const {
        pen.rect({corner + Vec2(cells.position) * side, Vec2(cells.size) * side}, color);
    }
};

void draw_sprites(const Miniature& miniature, const Board& board, bool solved) {
    for (int y = 0; y < board.tiles.size().y; ++y)
        for (int x = 0; x < board.tiles.size().x; ++x) {
            const IVec2 cell{x, y};
            const Tile tile = board.tiles[cell];
            if (tile == Tile::wall) miniature.stand(wall_sprite(board, cell), cell);
            if (tile >= Tile::floor) miniature.stand(floor_sprite(cell), cell);
            if (tile == Tile::goal) miniature.stand(goal_sprite(), cell);

            const bool has_box =
                solved ? tile == Tile::goal : std::ranges::count(board.boxes, cell) > 0;
            if (has_box)
                miniature.stand(sprite_of(sheet::crate[tile == Tile::goal ? 3 : 0], {}), cell);
            if (cell == board.player && !has_box) miniature.stand(player_sprite(), cell);
        }
}

/// Looks at every `stride`th cell, and draws a run of equal ones at once.
void draw_plan(const Miniature& miniature, const Board& board, bool solved, int stride) {
    const std::array colors{colors::transparent, palette::stone[0], palette::sand[2],
                            solved ? palette::rose[1] : palette::soil[1]};
    const IVec2 size = (board.tiles.size() + stride - 1) / stride;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0, start = 0; x < size.x; ++x) {
            const Tile tile = board.tiles[IVec2{x, y} * stride];
            if (x + 1 < size.x && board.tiles[IVec2{x + 1, y} * stride] == tile) continue;
            miniature.fill({{start, y}, {x + 1 - start, 1}}, colors.at(static_cast<int>(tile)));
            start = x + 1;
        }
    for (const IVec2 box : board.boxes)
        if (!solved && box % stride == IVec2{})
            miniature.fill({box / stride, {1, 1}}, palette::wood[1]);
    miniature.fill({board.player / stride, {1, 1}}, palette::denim[1]);
}

}  // namespace

void draw_preview(const Draw& pen, Rect area, const Board& board, bool solved) {
    // With fewer pixels to a cell, sprites turn to mush.
    constexpr float least_for_sprites = 8;
    const IVec2 cells = board.tiles.size();
    const Vec2 room = glm::max(area.size * pen.pixels_per_unit(), 1.0F) / (Vec2(cells) + 0.5F);
    const float pixels = std::min(room.x, room.y);
    if (pixels >= least_for_sprites)
        return draw_sprites({pen, area, cells, glm::floor(pixels)}, board, solved);

    const int stride = static_cast<int>(glm::ceil(1 / pixels));
    draw_plan({pen, area, (cells + stride - 1) / stride, std::max(glm::floor(pixels), 1.0F)}, board,
              solved, stride);
}

}  // namespace sokoban
