// Turns a Board into entities, and lists the systems that bring them to life.

#include "game/animation.hpp"
#include "game/scenes.hpp"
#include "game/systems.hpp"
#include "view/look.hpp"

namespace sokoban {

using namespace loam;

namespace {

void spawn_tile(Scene& scene, const Board& board, IVec2 cell) {
    const Tile tile = board.tiles[cell];
    const Transform transform{foot_of(cell)};
    if (tile == Tile::wall) {
        scene.spawn(Wall{}, Immovable{}, Cell{cell}, transform, wall_sprite(board, cell));
        scene.spawn(transform, wall_shadow_sprite());
        if (const auto ivy = ivy_sprite(board, cell)) scene.spawn(transform, *ivy);
    }
    if (tile == Tile::floor || tile == Tile::goal)
        scene.spawn(Floor{}, Cell{cell}, transform, floor_sprite(cell));
    if (tile == Tile::goal) scene.spawn(Goal{}, Cell{cell}, transform, goal_sprite());
}

void spawn_board(Scene& scene, const Board& board) {
    for (int y = 0; y < board.tiles.size().y; ++y)
        for (int x = 0; x < board.tiles.size().x; ++x) spawn_tile(scene, board, {x, y});

    for (const IVec2 cell : board.boxes)
        scene.spawn(Box{.on_goal = board.tiles[cell] == Tile::goal}, Movable{}, Cell{cell},
                    Transform{foot_of(cell)}, box_sprite(), Slide{cell}, Bloom{});
    scene.spawn(Player{}, Cell{board.player}, Transform{foot_of(board.player)}, player_sprite(),
                Slide{board.player});
}

}  // namespace

void add_garden(Scene& scene, const Board& board, GameState game) {
    game.board_size = board.tiles.size();
    scene.insert_resource(std::move(game));
    scene.insert_resource(board);
    add_layer(scene, ground);
    add_layer(scene, standing);
    add_layer(scene, sky);

    if (!board.boxes.empty()) {
        spawn_board(scene, board);
        add_rules(scene);
        add_animation(scene);
    }
    add_meadow(scene);
    add_effects(scene);
}

}  // namespace sokoban
