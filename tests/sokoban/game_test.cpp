// The real scene in a Simulation, played through input frames.

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/bot.hpp"
#include "game/scenes.hpp"
#include "model.hpp"
#include "support/files.hpp"
#include "support/results.hpp"
#include "view/look.hpp"

#include <loam/core/text.hpp>
#include <loam/input/input_mapper.hpp>
#include <loam/sim/simulation.hpp>

namespace sokoban {
namespace {

using namespace loam;
using test::must;

constexpr std::string_view corridor = "32#|#@27-$.#|32#";

class Play {
public:
    explicit Play(Collection collection, int level = 0) : library_(std::move(collection)) {
        simulation.provide(library_);
        simulation.provide(orders_);
        must(simulation.start("level", LevelChoice{level}));
    }
    explicit Play(const Board& board, Rules rules = Rules::classic)
        : Play(Collection{.levels = {{.board = board, .rules = rules}}}) {}

    void hold(std::initializer_list<ButtonId> buttons, int ticks = 1, Vec2 stick = {}) {
        frame_.clear();
        for (const ButtonId button : buttons) frame_.hold(button);
        frame_.set(actions::stick, stick);
        for (int tick = 0; tick < ticks; ++tick) must(simulation.tick(frame_));
    }
    void wait(int ticks) { hold({}, ticks); }
    void tap(ButtonId button) {
        hold({button});
        wait(1);
    }
    void walk(std::string_view moves) {
        for (const Direction move : must(read_moves(moves))) tap(actions::walk(move));
    }

    [[nodiscard]] const GameState& game() const { return simulation.world().resource<GameState>(); }
    /// As the entities have it.
    [[nodiscard]] Board board() const {
        const World& world = simulation.world();
        Board board{.tiles = Grid<Tile>(game().board_size)};
        for (const Cell& cell : world.query<const Cell, With<Wall>>())
            board.tiles[cell.at] = Tile::wall;
        for (const Cell& cell : world.query<const Cell, With<Goal>>())
            board.tiles[cell.at] = Tile::goal;
        for (const Cell& cell : world.query<const Cell, With<Box>>())
            board.boxes.push_back(cell.at);
        for (const Cell& cell : world.query<const Cell, With<Player>>()) board.player = cell.at;
        return board;
    }

    Simulation simulation{{.scenes = {{"level", level_scene}, {"title", title_scene}}}};

private:
    Library library_;
    BotOrders orders_;
    InputFrame frame_;
};

TEST(Rules, MatchTheModelThroughRandomMovesUndosAndRestarts) {
    struct Moment {
        Board board;
        int pushes = 0;
    };
    Random random(3);
    int wins = 0;
    for (int round = 0; round < 60; ++round) {
        const Rules rules = round % 2 == 0 ? Rules::classic : Rules::chain;
        std::vector<Moment> past{{model::random_board(random)}};
        Play play(past.back().board, rules);
        play.wait(1);
        for (int turn = 0; turn < 200; ++turn) {
            if (random.chance(0.01F)) {
                play.tap(actions::restart);
                past.resize(1);
            } else if (random.chance(0.15F)) {
                play.tap(actions::undo);
                if (past.size() > 1) past.pop_back();
            } else {
                const Direction direction = random.pick(directions);
                play.tap(actions::walk(direction));
                Moment next = past.back();
                const model::Step step = model::step(next.board, rules, direction);
                next.pushes += step == model::Step::pushed ? 1 : 0;
                if (step != model::Step::blocked && !model::is_solved(past.back().board))
                    past.push_back(next);
            }
            ASSERT_EQ(model::picture_of(play.board()), model::picture_of(past.back().board));
            ASSERT_EQ(play.game().moves(), std::ssize(past) - 1);
            ASSERT_EQ(play.game().pushes, past.back().pushes);
            ASSERT_EQ(play.game().solved, model::is_solved(past.back().board));
            wins += play.game().solved ? 1 : 0;
        }
    }
    EXPECT_GT(wins, 0);
}

TEST(Rules, ABoxInTheOuterWallCannotLeaveTheBoard) {
    Play play(model::board_from("#####|*@$.#|#####"));
    play.walk("l");
    EXPECT_EQ(play.game().moves(), 0);
}

TEST(Rules, UndoIsStateSoItWorksAfterALoad) {
    Play first(model::board_from(corridor));
    first.walk("28r");
    ASSERT_TRUE(first.game().solved);

    Play second(model::board_from(corridor));
    must(second.simulation.load(must(first.simulation.save()), "save"));
    second.hold({actions::undo}, 200);
    EXPECT_EQ(model::picture_of(second.board()), model::picture_of(model::board_from(corridor)));
}

TEST(Rules, EveryPublishedSolutionSolvesItsLevelOnItsLastMove) {
    const auto folder = test::external_data("sokoban");
    if (!folder) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    for (const auto& [levels, solutions] : {std::pair{"Microban.txt", "Microban"},
                                            {"microban.slc", "microban.slc"},
                                            {"Sasquatch.txt", "Sasquatch"},
                                            {"Grigr_2001.sok", "Grigr_2001"}}) {
        const Collection collection = must(load_collection(*folder + "/" + levels));
        const std::string table = must(read_text(*folder + "/" + solutions + ".solutions.tsv"));
        const std::vector<std::string_view> rows = split_lines(table);
        ASSERT_GT(rows.size(), 1U);
        for (const std::string_view row : std::span(rows).subspan(1)) {
            const int number = std::stoi(std::string(row));
            Play play(must(collection.levels.at(number - 1).board));
            play.walk(row.substr(row.rfind('\t') + 1));
            EXPECT_TRUE(play.game().solved) << levels << " " << number;
            EXPECT_EQ(format_text("{}\t{}\t{}", number, play.game().moves(), play.game().pushes),
                      row.substr(0, row.rfind('\t')))
                << levels;
        }
    }
}

TEST(Controls, AnOrdinaryTapIsOneStepAndAHeldKeyKeepsWalking) {
    Play play(model::board_from(corridor));
    play.hold({actions::right}, 12);
    EXPECT_EQ(play.game().moves(), 1);
    play.hold({actions::right}, 10 * slide_ticks);
    EXPECT_EQ(play.game().moves(), 11);
    play.wait(60);
    EXPECT_EQ(play.game().moves(), 11);
}

TEST(Controls, TheLatestKeyWinsAndTheEarlierOneResumes) {
    Play play(model::board_from(corridor));
    play.hold({actions::right}, 100);
    const int far = play.board().player.x;
    play.hold({actions::right, actions::left}, 15);
    EXPECT_EQ(play.board().player.x, far - 2);
    play.hold({actions::right}, 15);
    EXPECT_EQ(play.board().player.x, far - 1);
}

TEST(Controls, AStickThatWobblesAboutADiagonalTakesOneStep) {
    Play play(model::board_from("6#|#@3-#|#4-#|#-$.-#|6#"));
    play.hold({}, 30, {0.4F, 0.1F});
    EXPECT_EQ(play.game().moves(), 0);
    for (int wobble = 0; wobble < 5; ++wobble) {
        play.hold({}, 1, {0.75F, 0.65F});
        play.hold({}, 1, {0.65F, 0.75F});
    }
    EXPECT_EQ(play.board().player, IVec2(2, 1));
    play.hold({}, 1, {0, 1});
    EXPECT_EQ(play.board().player, IVec2(2, 2));
}

TEST(Controls, AGamepadWalksUndoesRestartsAndChangesLevel) {
    Play play(built_in_levels());
    InputMapper mapper{Bindings(actions::all())};
    const auto send = [&](std::initializer_list<DeviceEvent> events) {
        for (const DeviceEvent& event : events) mapper.handle(event);
        for (int tick = 0; tick < 40; ++tick) {
            InputFrame frame;
            mapper.next_tick(frame);
            must(play.simulation.tick(frame));
        }
    };
    const auto tap = [&](PadButton button) {
        send({PadButtonChanged{0, button, true}, PadButtonChanged{0, button, false}});
    };
    send({PadPlugged{0, true}, PadAxisMoved{0, PadAxis::left_x, 1}});
    send({PadAxisMoved{0, PadAxis::left_x, 0}});
    EXPECT_EQ(play.game().moves(), 4);
    tap(PadButton::east);
    tap(PadButton::dpad_up);
    EXPECT_EQ(play.board().player, IVec2(5, 1));
    tap(PadButton::north);
    EXPECT_EQ(play.game().moves(), 0);
    tap(PadButton::right_shoulder);
    EXPECT_EQ(play.game().level, 1);
}

TEST(Controls, LevelChangesAddUpAndWrapAround) {
    Play play(built_in_levels());
    play.tap(actions::confirm);
    play.wait(60);
    EXPECT_EQ(play.game().level, 0) << "confirm is for a solved level";

    for (int press = 0; press < 3; ++press) play.tap(actions::previous);
    play.wait(60);
    EXPECT_EQ(play.game().level, 12);
    EXPECT_EQ(play.game().rules, Rules::chain);
}

TEST(Controls, ConfirmLeavesASolvedLevelOnceAndNextLeavesABrokenOne) {
    Play play(must(read_collection("5#|#@$.#|5#\n\n5#|#@$-#|5#\n\n5#|#.$@#|5#", "f")));
    play.walk("r");
    play.tap(actions::confirm);
    play.tap(actions::confirm);
    play.wait(60);
    EXPECT_EQ(play.game().level, 1);
    EXPECT_FALSE(play.game().solved);
    play.tap(actions::next);
    play.wait(60);
    play.walk("l");
    EXPECT_TRUE(play.game().solved);
}

TEST(Animation, SpritesSlideAndCatchUpWithTheFastestTaps) {
    Play play(model::board_from(corridor));
    const auto drawn_at = [&] {
        return (*play.simulation.world().query<const Transform, With<Player>>().begin()).position;
    };
    play.walk("r");
    EXPECT_GT(drawn_at().x, foot_of({1, 1}).x);
    EXPECT_LT(drawn_at().x, foot_of({2, 1}).x);
    play.walk("9r");
    play.wait(slide_ticks);
    EXPECT_EQ(drawn_at(), foot_of({11, 1}));
}

TEST(Animation, ABoxBloomsOnlyOnceItRestsOnAGoal) {
    Play play(model::board_from("9#|#@$3.2-#|#-$$4-#|9#"));
    const auto flowers = [&] {
        int ticks = 0;
        for (const Bloom& bloom : play.simulation.world().query<const Bloom>())
            ticks += bloom.ticks;
        return ticks;
    };
    for (int push = 0; push < 3; ++push) {
        play.hold({actions::right});
        play.wait(slide_ticks - 1);
    }
    EXPECT_EQ(flowers(), 0);
    play.wait(2);
    EXPECT_GT(flowers(), 0);
}

TEST(Title, TheGardenerPlantsEveryCrateAndStartsOver) {
    Play play(built_in_levels());
    InputFrame frame;
    frame.send(ShowTitle{});
    must(play.simulation.tick(frame));
    int wins = 0;
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        play.wait(1);
        wins += play.game().ticks_solved == 1 ? 1 : 0;
    }
    EXPECT_EQ(wins, 2);
    EXPECT_TRUE(play.simulation.world().resource<Scores>().best.empty());
}

TEST(Camera, ShowsAnyBoardWholeInAnyWindow) {
    for (const IVec2 board : {IVec2{5, 3}, {47, 42}, {256, 3}, {3, 256}, {256, 256}})
        for (const IVec2 window : {IVec2{1280, 720}, {320, 240}, {600, 1000}, {3440, 1440}}) {
            const Rect view = CameraView(camera_for(board, false), {window}).visible();
            EXPECT_TRUE(view.contains({0, 0}) && view.contains(board * sheet::tile))
                << board.x << "x" << board.y << " in " << window.x << "x" << window.y;
        }
}

}  // namespace
}  // namespace sokoban
