// Behind the title menu, the gardener works a small bed by the game's own rules.

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/scenes.hpp"
#include "game/systems.hpp"
#include "puzzle/collection.hpp"
#include "view/look.hpp"
#include "view/palette.hpp"

#include <loam/core/trig.hpp>

namespace sokoban {

using namespace loam;

namespace {

constexpr std::string_view bed = R"(
     #########
    ##. . . .##
    # $ $ $ $ #
    ##@      ##
     #########)";

/// Plants the crates, admires them, and takes it all back.
struct Gardening {
    std::vector<Direction> moves = read_moves("U3(drrU)").value();
    bool tidying = false;

    void process(const GameState& game, const Time& time, EventWriter<Step> steps,
                 EventWriter<Undo> undos) {
        constexpr int ticks_to_admire = 12 * ticks_per_second;
        tidying = game.moves() > 0 && (tidying || game.ticks_solved > ticks_to_admire);
        if (tidying && time.step % slide_ticks == 0) undos.send({});
        if (!tidying && !game.solved && (time.step + 1) % (std::uint64_t{3} * slide_ticks) == 0)
            steps.send({moves.at(game.history.size())});
    }
};

void draw_name(const Draw& draw, const GameState& game, const Time& time) {
    constexpr int advance = 23;
    const float seconds = seconds_of(time.tick, draw);
    const int first = (game.board_size.x * sheet::tile - (sheet::name.frames - 1) * advance) / 2;
    for (int letter = 0; letter < sheet::name.frames; ++letter) {
        const float bob = 1.2F * sin(2 * seconds - 0.8F * static_cast<float>(letter));
        draw.sprite(sprite_of(sheet::name[letter], sky, -1),
                    {Vec2{first + letter * advance, -8} + Vec2{0, bob}});
    }
}

void start_playing(BotInput& input) {
    input.send(Continue{});
}

}  // namespace

void title_scene(Scene& scene, const ShowTitle& title) {
    const Board board = read_collection(bed, "title").value().levels.front().board.value();
    scene.insert_resource(title);
    scene.spawn(Camera{.size = {192, 180},
                       .position = {board.tiles.size().x * sheet::tile / 2, 40},
                       .scaling = Scaling::expand,
                       .background = palette::grass[1]});

    add_journey(scene);
    scene.add_system<Gardening>();
    add_garden(scene, board, {});
    add_music(scene);
    scene.set_bot<start_playing>();

    scene.add_system<draw_name>().in(Stage::draw);
    add_title_menu(scene);
}

}  // namespace sokoban
