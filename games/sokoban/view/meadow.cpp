// The surroundings. They follow from the cell and the time alone and are no part of the state, so
// they can fill a window of any shape and cost a headless run nothing.

#include "game/state.hpp"
#include "game/systems.hpp"
#include "view/look.hpp"

#include <loam/core/trig.hpp>
#include <loam/gfx/draw.hpp>

namespace sokoban {

using namespace loam;

namespace {

/// Whether the cells of an area are all off the board.
bool is_clear(const Board& board, IRect area) {
    const IRect shared = area.intersection({{}, board.tiles.size()});
    for (int y = shared.position.y; y < shared.end().y; ++y)
        for (int x = shared.position.x; x < shared.end().x; ++x)
            if (board.tiles[{x, y}] != Tile::outside) return false;
    return true;
}

void draw_cell(const Draw& draw, const Board& board, IVec2 cell, Random random, int sway) {
    const Transform spot{foot_of(cell) + Vec2(IVec2{random.integer(-3, 3), random.integer(-3, 1)})};
    const auto any_of = [&](const sheet::Strip& strip) {
        return random.integer(0, strip.frames - 1);
    };

    if (random.chance(0.05F)) {
        // Depth by frame, so that light and dark patches do not cut each other up.
        const int patch = any_of(sheet::meadow);
        draw.sprite(sprite_of(sheet::meadow[patch], ground, patch % 2 == 0 ? -3 : -2), spot);
    }
    if (!is_clear(board, {cell, {1, 1}})) return;

    const bool tree_spot = cell.y % 2 == 0 && (cell.x + cell.y / 2) % 3 == 0;
    if (tree_spot && random.chance(0.3F) && is_clear(board, {cell - IVec2{2, 4}, {5, 6}})) {
        draw.sprite(sprite_of(sheet::trees[any_of(sheet::trees)], standing), spot);
    } else if (random.chance(0.05F) && is_clear(board, {cell - IVec2{1, 1}, {3, 2}})) {
        draw.sprite(sprite_of(sheet::bushes[any_of(sheet::bushes)], standing), spot);
    } else if (random.chance(0.04F)) {
        draw.sprite(sprite_of(sheet::pebbles[any_of(sheet::pebbles)], ground, -1), spot);
    } else if (random.chance(0.5F)) {
        draw.sprite(sprite_of(sheet::plants[any_of(sheet::plants) / 2 * 2 + sway], ground, -1),
                    spot);
    }
}

void draw_meadow(const Draw& draw, const GameState& game, const Board& board, const Time& time) {
    // A tree outside the view can reach into it. Far out, the meadow would be mere noise.
    constexpr int reach = 4;
    constexpr int farthest = 100;
    const Rect view = draw.view().visible();
    const IRect cells =
        IRect::from_corners(IVec2(view.position) / sheet::tile, IVec2(view.end()) / sheet::tile)
            .grown(reach)
            .intersection(IRect{{}, game.board_size}.grown(farthest));

    for (int y = cells.position.y; y < cells.end().y; ++y)
        for (int x = cells.position.x; x < cells.end().x; ++x)
            draw_cell(draw, board, {x, y}, random_at({x, y}, game.level + 2),
                      breeze(time.tick, {x, y}));
}

void draw_butterflies(const Draw& draw, const GameState& game, const Time& time) {
    const Vec2 half_board = Vec2(game.board_size * sheet::tile) / 2.0F;
    const float seconds = seconds_of(time.tick, draw);
    Random random(game.level, "butterflies");
    for (int index = 0; index < 6; ++index) {
        // Beside the board, where they distract nobody.
        const float side = index % 2 == 0 ? -1 : 1;
        const Vec2 home = half_board + Vec2{side * (half_board.x + random.real(28, 70)),
                                            half_board.y * random.real(-1, 1)};
        const float age = seconds * random.real(0.7F, 1.2F) + 20 * static_cast<float>(index);
        const Vec2 drift{22 * sin(0.5F * age) + 5 * sin(1.7F * age),
                         18 * sin(0.37F * age + 1) + 2 * sin(6 * age)};
        const int flap = static_cast<int>(age * 8) % 2;
        draw.sprite(sprite_of(sheet::butterflies[index % 3 * 2 + flap], sky), {home + drift});
    }
}

}  // namespace

void add_meadow(Scene& scene) {
    scene.add_system<draw_meadow>().in(Stage::draw);
    scene.add_system<draw_butterflies>().in(Stage::draw);
}

}  // namespace sokoban
