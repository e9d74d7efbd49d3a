#pragma once

#include "command_line.hpp"
#include "recorder.hpp"
#include "replay_check.hpp"
#include "spent_buttons.hpp"

#include <loam/app/game.hpp>
#include <loam/core/jobs.hpp>
#include <loam/sim/determinism.hpp>

namespace loam::detail {

/// A simulation as the flags set it up: its seed, where its input comes from, what is kept of its
/// past, and when it ends. It knows of no window and no clock.
class Playthrough {
public:
    /// What `--load` or `--replay` brings.
    struct Past {
        Bytes save{};
        std::optional<Replay> replay{};
    };

    /// With either of those, this restores the game's options. The game and the command line must
    /// outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Playthrough>>
    create(const Game& game, CommandLine& line, Assets& assets);

    Playthrough(const Game& game, const CommandLine& line, Assets& assets, Past past);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] JobPool& jobs() { return jobs_; }

    /// What `start` goes on from. It is empty for a new game, and after `start`.
    [[nodiscard]] std::span<const std::byte> first_save() const { return first_save_; }
    /// Starts as the launch says, unless there is a save to go on from.
    [[nodiscard]] Result<> start(Launch& launch);
    /// A bot or a replay plays alone, so that its result is the same with and without a window.
    [[nodiscard]] bool listens_to_devices() const { return !replay_ && !flags_.bot; }
    [[nodiscard]] bool is_replay() const { return replay_.has_value(); }
    /// A bot adds to the frame, and a replay replaces it.
    [[nodiscard]] Result<> tick(InputFrame& frame);
    [[nodiscard]] bool over() const;

    [[nodiscard]] const History* history() const { return history_ ? &*history_ : nullptr; }
    [[nodiscard]] Result<> seek(std::uint64_t tick);

    [[nodiscard]] Result<Bytes> save() const { return simulation_.save(line_.game_arguments); }
    [[nodiscard]] Result<> load(const Bytes& save, std::string_view source);
    /// Ticks that have read the file can no longer be run again.
    void forget_past(std::string_view changed_file);

    [[nodiscard]] Result<> write_recording() {
        return recorder_ ? recorder_->finish() : Result<>{};
    }
    [[nodiscard]] Result<> write_save() const;
    /// The first difference between the replay that is playing and its recording.
    [[nodiscard]] const std::optional<Error>& divergence() const;
    /// For a replay that was stopped; one that plays to its end does this itself.
    void report_changed_rules() {
        if (replay_check_) replay_check_->report();
    }

private:
    void warn_of_changed_files() const;
    [[nodiscard]] Result<> run_tick(const InputFrame& frame);
    [[nodiscard]] Result<> take_over(const Bytes& save, std::string_view source);
    /// Loads what the replay loaded at this point, and compares the states.
    [[nodiscard]] Result<> keep_up_with_replay();

    const Game& game_;
    const CommandLine& line_;
    const Flags& flags_;
    Assets& assets_;
    Bytes first_save_;
    std::optional<Replay> replay_;
    JobPool jobs_;
    Simulation simulation_;
    DeterminismCheck determinism_;
    std::optional<History> history_;
    std::optional<Recorder> recorder_;
    std::optional<ReplayCheck> replay_check_;
    SpentButtons spent_buttons_;
    std::uint64_t ticks_played_ = 0;  ///< Less those that were rewound.
    bool opening_ = false;  ///< The first frame brings commands, which no rewind may undo.
    bool quit_ = false;
};

}  // namespace loam::detail
