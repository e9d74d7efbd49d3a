#pragma once

#include <loam/assets/assets.hpp>
#include <loam/platform/detail/signals.hpp>
#include <loam/sim/session.hpp>

namespace loam::detail {

/// Writes a session's recording: for `--record`, and without that when the run crashes or fails.
class ReplayFiles {
public:
    /// `path` is empty without `--record`.
    ReplayFiles(Session& session, const Assets& assets, std::string path, std::string crash_path);

    /// Writes the file of `--record`, if any, with all up to the present state.
    [[nodiscard]] Result<> finish();
    /// The same, because a file that ticks have read is no longer what it was. If the writing
    /// fails, so will `finish`.
    void interrupt(std::string_view changed_file);
    /// A tick has failed. It leaves a replay as a crash does, and adds its name to the error.
    [[nodiscard]] Error after_failure(Error error);

private:
    [[nodiscard]] Result<> write(Replay& replay, std::string_view path) const;
    /// Returns what to tell the user.
    [[nodiscard]] std::string write_after_crash();

    Session& session_;
    const Assets& assets_;
    std::string path_;
    std::string crash_path_;
    Result<> interrupted_;  ///< How the writing of a recording went that has ended early.
    CrashWatch crash_watch_{[this] { return write_after_crash(); }};
};

}  // namespace loam::detail
