#include "view/look.hpp"

#include "view/palette.hpp"

#include <loam/ecs/schedule.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

bool is_wall(const Board& board, IVec2 cell) {
    return board.tiles.contains(cell) && board.tiles[cell] == Tile::wall;
}

}  // namespace

Sprite sprite_of(sheet::Frame frame, LayerId layer, float depth) {
    return {.texture = frame.picture,
            .region = frame.region,
            .origin = {0.5F, 1},
            .layer = layer,
            .depth = depth};
}

Random random_at(IVec2 cell, std::uint64_t seed) {
    return Random(seed << 40 ^ static_cast<std::uint64_t>(cell.y * 4099 + cell.x));
}

float seconds_of(std::uint64_t ticks, const Draw& draw) {
    return (static_cast<float>(ticks) + draw.alpha()) / ticks_per_second;
}

int breeze(std::uint64_t tick, IVec2 cell) {
    return static_cast<int>((tick + 4096 - (5 * cell.x + 2 * cell.y)) / 40 % 2);
}

Camera camera_for(IVec2 board_size, bool has_hint) {
    // As fractions of the height.
    const float above = 0.12F;
    const float below = has_hint ? 0.15F : 0.105F;
    constexpr Vec2 smallest_view{200, 180};
    constexpr float wall_rise = sheet::walls.frame_size.y - sheet::tile;

    const Rect board = Rect::from_corners({0, -wall_rise}, board_size * sheet::tile);
    const Vec2 size = glm::max(Vec2{board.size.x + sheet::tile, board.size.y / (1 - above - below)},
                               smallest_view);
    return {.size = size,
            .position = board.center() + Vec2{0, size.y * (below - above) / 2},
            .scaling = Scaling::expand,
            .background = palette::grass[1]};
}

Sprite floor_sprite(IVec2 cell) {
    // Half of the flagstones are plain.
    const int wear = std::max(random_at(cell).integer(-3, sheet::floor.frames / 2 - 1), 0);
    return sprite_of(sheet::floor[2 * wear + (cell.x + cell.y) % 2], ground);
}

Sprite goal_sprite() {
    return sprite_of(sheet::goal[0], ground, 1);
}

Sprite box_sprite() {
    return sprite_of(sheet::crate[0], standing, -2);
}

Sprite player_sprite() {
    return sprite_of(sheet::gardener[0], standing, -1);
}

Sprite wall_sprite(const Board& board, IVec2 cell) {
    int mask = 0;
    for (std::size_t bit = 0; bit < sheet::around.size(); ++bit)
        if (is_wall(board, cell + sheet::around.at(bit))) mask |= 1 << bit;
    constexpr std::array variants{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2};
    return sprite_of(sheet::walls[sheet::wall_frame(mask, random_at(cell).pick(variants))],
                     standing, -3);
}

Sprite wall_shadow_sprite() {
    Sprite shadow = sprite_of(sheet::wall_shadow[0], ground, 2);
    shadow.origin -= 3.0F / sheet::tile;
    return shadow;
}

std::optional<Sprite> ivy_sprite(const Board& board, IVec2 cell) {
    Random random = random_at(cell, 1);
    if (is_wall(board, cell + IVec2{0, 1}) || !random.chance(0.3F)) return std::nullopt;
    return sprite_of(sheet::ivy[random.integer(0, sheet::ivy.frames - 1)], standing, -2.5F);
}

}  // namespace sokoban
