#include "command_line.hpp"

#include "game/level_scene.hpp"
#include "puzzle/collection.hpp"

#include <loam/core/log.hpp>

#include <cstdio>

namespace sokoban {

using namespace loam;

namespace {

void print_list(const Collection& collection) {
    int number = 0;
    for (const Level& level : collection.levels) {
        fmt::print("{}\t{}\t", ++number, level.title);
        if (const Result<Board>& board = level.board)
            fmt::println("{}x{}\t{} {}", board->tiles.size().x, board->tiles.size().y,
                         board->boxes.size(), board->boxes.size() == 1 ? "box" : "boxes");
        else
            fmt::println("broken\t{}", board.error().message);
    }
}

void warn_of_broken_levels(const Collection& collection) {
    int number = 0;
    for (const Level& level : collection.levels) {
        ++number;
        if (!level.board)
            log_warning("level {} is broken: {}", number, level.board.error().message);
    }
}

std::string score_of(const GameState& game) {
    return format_text("{} moves={} pushes={}", game.solved ? "solved" : "unsolved", game.moves(),
                       game.pushes);
}

}  // namespace

std::vector<Option> CommandLine::options() {
    return {
        {"FILE", &file_, "a collection (.txt, .xsb, .sok or .slc) in place of the built-in levels"},
        {"--list", &list_, "print one line for each level, and exit"},
        {.name = "--level", .value = &level_, .help = "the level to play, from 1", .least = 1},
        {.name = "--moves",
         .value = &moves_,
         .help = "play these moves (l, u, r, d), and say whether they solve the level",
         .stored = false},
        {"--rules",
         &rules_,
         "with chain, a whole row of boxes can be pushed",
         {"classic", "chain"}},
    };
}

Result<> CommandLine::prepare(Launch& launch) {
    Result<Collection> collection = file_ ? load_collection(*file_) : built_in_levels();
    if (!collection) return fail(collection.error());
    collection_ = std::move(*collection);
    if (list_) {
        print_list(collection_);
        launch.exit_code = 0;
        return {};
    }

    if (rules_ == "chain")
        for (Level& level : collection_.levels) level.rules = Rules::chain;

    const int number = level_.value_or(1);
    if (number > std::ssize(collection_.levels))
        return launch.bad_flag("--level {}: the last level of {} is {}", number,
                               file_.value_or("the game"), collection_.levels.size());
    const Result<Board>& board = collection_.levels[number - 1].board;
    if (!level_ && !moves_)
        warn_of_broken_levels(collection_);
    else if (!board)
        return fail("level {} is broken: {}", number, board.error().message);

    launch.simulation.provide(std::as_const(collection_));
    launch.simulation.provide(orders_);
    launch.start_with("level", LevelChoice{number - 1});
    return instruct_bot(launch);
}

Result<> CommandLine::instruct_bot(Launch& launch) {
    orders_.quits = launch.flags.headless;
    if (!moves_) {
        bot_reports_ = launch.flags.bot;
        orders_.plays_on = !level_;
        orders_.report = [this](const GameState& game, Verdict verdict) { report(game, verdict); };
        return {};
    }

    if (launch.flags.bot) return launch.bad_flag("--moves and --bot cannot both play; choose one");
    auto moves = read_moves(*moves_);
    if (!moves) return launch.bad_flag("--moves: {}", moves.error().message);
    orders_.script = Script{std::move(*moves)};
    launch.flags.bot = true;
    return {};
}

void CommandLine::report(const GameState& game, Verdict verdict) {
    std::string outcome = score_of(game);
    if (verdict == Verdict::too_hard) outcome = "unsolved: beyond the bot's search limit";
    if (verdict == Verdict::impossible) outcome = "unsolved: it has no solution";
    if (!collection_.level(game.level).board) outcome = "unsolved: it is broken";
    fmt::println("level {} {}", game.level + 1, outcome);
    std::fflush(stdout);  // the next level may take seconds
    bot_failed_ = bot_failed_ || !game.solved;
}

int CommandLine::finish(const Simulation& simulation) const {
    if (bot_reports_) return bot_failed_ ? 1 : 0;
    const auto& game = simulation.world().resource<GameState>();
    fmt::println("{}", score_of(game));
    return moves_ && !game.solved ? 1 : 0;
}

}  // namespace sokoban
