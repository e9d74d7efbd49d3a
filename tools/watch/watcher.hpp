#pragma once

#include "banner.hpp"
#include "stage.hpp"

#include <loam/platform/detail/signals.hpp>

namespace loam::watch {

/// Keeps one run of a game going through its builds and its crashes, one process at a time:
///
/// - A new build asks the running process for its state, and starts from that.
/// - When a process fails, the last build that did run starts again from the last whole state, and
///   waits there. If even that fails, the window keeps the last picture until the next build.
class Watcher {
public:
    /// `words` are the program's name and the game's flags.
    Watcher(Builder builder, std::vector<std::string> words)
        : builder_(std::move(builder)), words_(std::move(words)) {}

    /// Until the game ends. It returns the game's exit code.
    [[nodiscard]] int run();

private:
    /// What the present process is for.
    enum class Errand { new_code, recovery, handing_over };
    /// The user's wish to end, which the game must hear in order to write what its flags ask for.
    struct Closing {
        live::ToGame request;
        double since = 0;
        bool sent = false;
    };

    void follow_builder();
    void follow_user();
    /// Returns whether the game has drawn a picture.
    bool follow_game();
    void hear(const live::ToWatcher& message);
    void start(std::shared_ptr<const Program> program, Errand errand);
    void after_running(std::uint64_t tick);
    void after_end();
    void give_up(const Error& error);
    [[nodiscard]] std::optional<Trouble> trouble() const;
    void show();

    Builder builder_;
    std::vector<std::string> words_;
    detail::InterruptWatch interrupts_;
    std::unique_ptr<Stage> stage_;

    std::optional<GameProcess> game_;
    Errand errand_ = Errand::new_code;
    bool game_has_window_ = false;
    std::shared_ptr<const Program> proven_;  ///< The last that came through its first frame.
    std::shared_ptr<const Program> next_;    ///< Built, and not started yet.
    std::optional<live::RunState> state_;    ///< The last that a process sent.

    std::string build_errors_;  ///< Empty unless the last build failed.
    std::optional<Trouble> game_trouble_;
    std::string notice_;
    double noticed_at_ = 0;
    double shown_at_ = 0;
    std::optional<Closing> closing_;
    std::optional<int> exit_code_;
};

}  // namespace loam::watch
