#pragma once

#include "game/expedition.hpp"

#include <loam/app/game.hpp>

namespace descent {

/// Also names the game in its replays.
inline constexpr const char* game_title = "Descent";

/// With --descend, it prints a line as each floor ends.
[[nodiscard]] loam::PluginMaker floor_lines();

/// The game's own flags, the project that they name, and what is printed at the end.
class CommandLine {
public:
    [[nodiscard]] std::vector<loam::Option> options();
    [[nodiscard]] loam::Result<> prepare(loam::Launch& launch);
    [[nodiscard]] int finish(const loam::Simulation& simulation) const;

    [[nodiscard]] const Content& content() const { return content_; }

private:
    [[nodiscard]] loam::Result<> load_content(loam::Launch& launch);
    [[nodiscard]] loam::Result<> check_depths(loam::Launch& launch, int first) const;
    [[nodiscard]] loam::Result<> start_tour(loam::Launch& launch, Expedition plan) const;

    std::string project_ = "descent";
    std::optional<int> depth_;
    std::optional<int> floors_;
    std::optional<std::string> room_;
    bool tours_ = false;
    std::string replay_;  ///< The file of --replay.
    Content content_;
};

}  // namespace descent
