#pragma once

#include <loam/assets/assets.hpp>
#include <loam/platform/detail/signals.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::detail {

/// Keeps a run's input: for `--record`, and without that for the replay that a crash leaves behind.
class Recorder {
public:
    struct Files {
        std::string recording;  ///< Empty without `--record`.
        std::string crash;
    };

    /// The simulation has just started, as the header says.
    Recorder(const Simulation& simulation, const Assets& assets, Replay::Header header,
             Files files);

    void before_tick(const InputFrame& frame);
    void after_tick();
    /// The state has moved by that many ticks. What lies beyond it is dropped when play goes on.
    void after_seek(std::int64_t ticks) { position_ += ticks; }
    void after_load(Bytes save);
    /// A tick has failed. It leaves a replay as a crash does, and adds its name to the error.
    [[nodiscard]] Error after_failure(Error error);

    /// Writes the file of `--record`, if any, with all up to the present state.
    [[nodiscard]] Result<> finish();
    /// The same, because a file that ticks have read is no longer what it was. Only a crash's
    /// replay goes on, from here. If the writing fails, so will `finish`.
    void interrupt(std::string_view changed_file);

private:
    void drop_future();
    void begin_from(Result<Bytes> save);
    [[nodiscard]] Result<> write_to(std::string_view path);
    void write_after_crash();

    const Simulation& simulation_;
    const Assets& assets_;
    Files files_;
    Replay replay_;
    Result<> interrupted_;       ///< How the writing of a recording went that has ended early.
    std::int64_t position_ = 0;  ///< Of the present state, among the replay's ticks.
    CrashWatch crash_watch_{[this] { write_after_crash(); }};
};

}  // namespace loam::detail
