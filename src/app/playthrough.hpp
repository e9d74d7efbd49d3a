#pragma once

#include "command_line.hpp"

#include <loam/app/game.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/jobs.hpp>
#include <loam/sim/replay.hpp>

namespace loam::detail {

/// A simulation as the flags set it up: its seed, where its input comes from, whether that is
/// recorded, and when it ends. It knows of no window and no clock.
class Playthrough {
public:
    /// What `--load` or `--replay` brings.
    struct Past {
        Bytes save{};
        std::optional<Replay> replay{};
    };

    /// With either of those, this restores the game's options. The command line must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Playthrough>>
    create(const Game& game, CommandLine& line, Assets& assets);

    Playthrough(const Game& game, const CommandLine& line, Assets& assets, Past past);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] JobPool& jobs() { return jobs_; }

    /// Starts as the launch says, unless there is a save to go on from.
    [[nodiscard]] Result<> start(Launch& launch);
    /// A bot or a replay plays alone, so that its result is the same with and without a window.
    [[nodiscard]] bool listens_to_devices() const { return !replay_ && !flags_.bot; }
    /// A bot adds to the frame, and a replay replaces it.
    [[nodiscard]] Result<> tick(InputFrame& frame);
    [[nodiscard]] bool over() const;

    [[nodiscard]] Result<> write_recording();
    /// Writes the recording so far, because a file that its ticks have read is no longer the same.
    [[nodiscard]] Result<> end_recording(std::string_view changed_file);
    [[nodiscard]] Result<> write_save() const;
    /// Fails if a replay that ran to its end did not arrive where its recording did.
    [[nodiscard]] Result<> check_replay() const;

private:
    [[nodiscard]] bool records() const { return !flags_.record.empty() && !recording_ended_; }
    void warn_of_changed_files() const;

    const Flags& flags_;
    Assets& assets_;
    std::optional<Replay> replay_;
    Replay recording_;
    JobPool jobs_;
    Simulation simulation_;
    std::uint64_t ticks_played_ = 0;
    bool quit_ = false;
    bool recording_ended_ = false;
};

}  // namespace loam::detail
