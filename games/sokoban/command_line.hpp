#pragma once

#include "game/bot.hpp"
#include "puzzle/library.hpp"

#include <loam/app/game.hpp>

namespace sokoban {

/// Sokoban's own flags and output. It owns the game's services, so it must outlive the run.
class CommandLine {
public:
    [[nodiscard]] std::vector<loam::Option> options();
    /// Opens the levels, and decides where the game starts and who plays.
    [[nodiscard]] loam::Result<> prepare(loam::Launch& launch);
    /// Prints the result, and returns the exit code.
    [[nodiscard]] int finish(const loam::Simulation& simulation) const;

private:
    [[nodiscard]] loam::Result<> check_levels(loam::Launch& launch,
                                              const Collection& collection) const;
    [[nodiscard]] loam::Result<> instruct_bot(loam::Launch& launch);
    void choose_opening(loam::Launch& launch);
    void report(const GameState& game, Verdict verdict);

    std::optional<std::string> file_;
    std::optional<int> level_;
    std::optional<std::string> moves_;
    std::optional<std::string> menu_;
    std::string rules_ = "classic";
    bool list_ = false;

    Library library_;
    BotOrders orders_;
    bool bot_reports_ = false;
    bool bot_failed_ = false;
};

}  // namespace sokoban
