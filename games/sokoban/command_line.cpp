#include "command_line.hpp"

#include "game/scenes.hpp"
#include "player_files.hpp"
#include "puzzle/collection.hpp"
#include "puzzle/score_file.hpp"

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

/// Stands in for a file that cannot be read. The level that the save holds can be played, and each
/// of the others says why it cannot.
Result<Collection> collection_from_save(std::span<const std::byte> save, const Error& unreadable) {
    World world;
    if (!read_saved_world(save, "the save", world)) return fail(unreadable);
    // A file that was opened during play is in the save, and has replaced the first for good.
    if (const auto* opened = world.find_resource<LevelFile>();
        opened != nullptr && !opened->text.empty())
        return built_in_levels();

    const auto* const game = world.find_resource<GameState>();
    const auto* const board = world.find_resource<Board>();
    constexpr int most_levels = 100'000;  // As in a file.
    // The title has a board too, but of its own.
    if (game == nullptr || board == nullptr || world.find_resource<ShowTitle>() != nullptr ||
        board->boxes.empty() || game->level < 0 || game->level >= game->level_count ||
        game->level_count > most_levels)
        return fail(unreadable);
    log_warning("{}; only the level that was saved can be played", unreadable.message);
    Collection collection{.levels = std::vector(static_cast<std::size_t>(game->level_count),
                                                Level{.board = fail(unreadable)})};
    collection.levels[game->level] = {.board = *board, .rules = game->rules};
    return collection;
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
        {.name = "--level",
         .value = &level_,
         .help = "the level to play, from 1",
         .least = 1,
         .start_only = true},
        {.name = "--moves",
         .value = &moves_,
         .help = "play these moves (l, u, r, d), and say whether they solve the level",
         .stored = false},
        {"--rules",
         &rules_,
         "with chain, a whole row of boxes can be pushed",
         {"classic", "chain"}},
        {.name = "--menu",
         .value = &menu_,
         .help = "start on this page, even when headless",
         .choices = {"title", "levels", "settings", "pause"},
         .stored = false},
    };
}

Result<> CommandLine::prepare(Launch& launch) {
    Result<Collection> loaded = file_ ? load_collection(*file_) : built_in_levels();
    const bool from_save = !loaded && !launch.save.empty();
    if (from_save) loaded = collection_from_save(launch.save, loaded.error());
    if (!loaded) return fail(loaded.error());
    library_ = Library(std::move(*loaded), rules_ == "chain");
    const Collection& collection = library_.levels_of({});
    if (list_) {
        print_list(collection);
        launch.exit_code = 0;
        return {};
    }

    if (!from_save)
        if (Result<> checked = check_levels(launch, collection); !checked) return checked;

    launch.simulation.provide(library_);
    launch.simulation.provide(orders_);
    launch.start_with("level", LevelChoice{level_.value_or(1) - 1});
    return instruct_bot(launch).map([&] { choose_opening(launch); });
}

Result<> CommandLine::check_levels(Launch& launch, const Collection& collection) const {
    const int number = level_.value_or(1);
    if (number > std::ssize(collection.levels))
        return launch.bad_flag("--level {}: the last level of {} is {}", number,
                               file_.value_or("the game"), collection.levels.size());
    const Result<Board>& board = collection.levels[number - 1].board;
    if (!level_ && !moves_)
        warn_of_broken_levels(collection);
    else if (!board)
        return fail("level {} is broken: {}", number, board.error().message);
    return {};
}

// The first scene must be the same in a replay, which may have a window where the recording had
// none. So it is always the level, and what depends on the window or the scores is a command.
void CommandLine::choose_opening(Launch& launch) {
    InputFrame& first = launch.first_frame;
    const bool is_free = !level_ && !launch.flags.headless && !launch.flags.bot;
    if (menu_ == "pause") {
        first.send(Pause{});
    } else if (menu_ == "levels" || menu_ == "settings") {
        first.send(ShowTitle{menu_ == "levels" ? Page::levels : Page::settings});
    } else if (menu_ == "title" || (is_free && !file_)) {
        first.send(ShowTitle{});
    } else if (const std::string path = scores_path(launch); is_free && !path.empty()) {
        const int next =
            next_to_solve(library_.levels_of({}), load_scores(path).value_or(Scores{}));
        if (next > 0) first.send(PlayLevel{next});
    }
}

Result<> CommandLine::instruct_bot(Launch& launch) {
    if (menu_ && (moves_ || launch.flags.bot))
        return launch.bad_flag("--menu is for a player; leave out --moves and --bot");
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
    if (!game.solved && !library_.levels_of({}).level(game.level).board)
        outcome = "unsolved: it is broken";
    fmt::println("level {} {}", game.level + 1, outcome);
    std::fflush(stdout);  // the next level may take seconds
    bot_failed_ = bot_failed_ || !game.solved;
}

int CommandLine::finish(const Simulation& simulation) const {
    if (bot_reports_) return bot_failed_ ? 1 : 0;
    if (simulation.scenes().current() != "level") return moves_ ? 1 : 0;
    const auto& game = simulation.world().resource<GameState>();
    fmt::println("{}", score_of(game));
    return moves_ && !game.solved ? 1 : 0;
}

}  // namespace sokoban
