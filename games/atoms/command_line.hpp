#pragma once

#include "game/contract.hpp"

#include <loam/app/game.hpp>

namespace atoms {

/// Also names the game in its replays.
inline constexpr const char* game_title = "Atoms";

/// Atoms' own flags. It owns the level that they name, so it must outlive the run.
class CommandLine {
public:
    [[nodiscard]] std::vector<loam::Option> options();
    /// Opens the files, and decides how the game starts.
    [[nodiscard]] loam::Result<> prepare(loam::Launch& launch);
    /// Saves the level, and returns the exit code.
    [[nodiscard]] int finish(const loam::Simulation& simulation) const;

private:
    [[nodiscard]] bool names_a_world() const { return level_ || painting_; }
    [[nodiscard]] loam::Result<> check_flags(loam::Launch& launch) const;
    [[nodiscard]] loam::Result<loam::Materials> read_materials(loam::Launch& launch) const;
    [[nodiscard]] loam::Result<> load_world(loam::Launch& launch, const loam::Materials& materials);
    /// Takes the world of the save in place of a level that cannot be read, and returns its
    /// materials.
    [[nodiscard]] loam::Result<loam::Materials> adopt_saved_world(loam::Launch& launch,
                                                                  const loam::Error& unreadable);
    void choose_start(loam::Launch& launch) const;

    std::optional<std::string> level_;
    std::optional<std::string> painting_;
    std::optional<std::string> materials_;
    std::optional<std::string> save_level_;
    std::optional<std::string> palette_;
    bool sandbox_ = false;

    LoadedLevel loaded_;
};

}  // namespace atoms
