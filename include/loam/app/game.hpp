#pragma once

// All that App needs to know about a game. Only `title` and `scenes` are required.

#include <loam/app/options.hpp>
#include <loam/app/plugin.hpp>
#include <loam/commands/console_command.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/input/actions.hpp>
#include <loam/platform/window.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/peers.hpp>
#include <loam/sim/quit.hpp>
#include <loam/sim/simulation.hpp>

#include <functional>

namespace loam {

/// What `Game::prepare` may read and change. No window is open yet, and no scene has started.
struct Launch {
    Flags& flags;  ///< Except for `seed`, `threads` and `replay`, which have been used already.
    Assets& assets;
    Simulation& simulation;   ///< For `provide`.
    InputFrame& first_frame;  ///< For `send`. A replay and a loaded save ignore it.
    /// Where this player's settings and progress are kept, ending in a slash. A headless or
    /// offscreen run has none, and leaves no trace.
    const std::string& user_folder;

    /// Set it to end the program here, as after printing a list.
    std::optional<int> exit_code{};
    std::string first_scene{};  ///< Empty means the first of `Game::scenes`.
    Any first_argument{};
    /// The save that the run starts from, by `--load` or in a replay. It is empty in a new game.
    std::span<const std::byte> save{};
    /// Set it for a game that is played on several machines.
    std::optional<Peers> peers{};

    template <class Argument>
    void start_with(std::string_view scene, Argument argument) {
        first_scene = scene;
        first_argument = Any::of(std::move(argument));
    }

    /// Like `fail`, but with the exit code of a mistake on the command line.
    template <class... Args>
    [[nodiscard]] Result<> bad_flag(fmt::format_string<Args...> pattern, Args&&... args) {
        exit_code = 2;
        return fail(pattern, std::forward<Args>(args)...);
    }
};

/// One frame of a transition.
struct Cover {
    Rect area;  ///< The window, in points.
    Color color;
    float coverage = 0;    ///< Above 0; at 1 nothing may show through.
    bool swapped = false;  ///< Whether the new scene is behind it already.
};

/// Draws the transitions whose `Transition::style` is `name`.
struct TransitionStyle {
    std::string name;
    std::function<void(const Draw&, const Cover&)> draw;
};

/// What Game::take_over is shown. Both folders end in a slash.
struct EarlierFiles {
    std::string folder;
    std::string user_folder;
    /// Whether its slots, or else the address that it was stored from, show it to be this game's.
    bool known = false;
};

struct Game {
    /// Also names the game in its replays, and its folder among the user's data.
    std::string title;
    std::string description{};  ///< For `--help`.
    std::vector<SceneDefinition> scenes{};
    std::vector<Action> actions{};
    int players = 1;
    /// Raise it when the same input comes to lead to other states. A replay from before then plays
    /// to its end and says so, where it would otherwise fail as a divergence.
    int rules = 1;
    WindowOptions window{};                      ///< Its title is the game's.
    RendererOptions graphics{};                  ///< Its job pool is the App's.
    std::vector<TransitionStyle> transitions{};  ///< Besides "fade" and "wipe".
    std::vector<PluginMaker> plugins{};
    std::vector<ConsoleCommand> commands{};  ///< For the console and `--exec`.

    /// Without this, a run has the default history if it has a window or `--exec`, and else none.
    std::optional<HistoryOptions> history{};
    /// One of `actions`. While it is held, time runs backwards at twice the speed.
    std::optional<ButtonId> rewind{};

    std::string assets_folder{};  ///< Empty means the one beside the program.
    /// On a desktop, Launch::user_folder is this unless it is empty.
    std::string user_folder{};

    std::vector<Option> options{};
    /// Runs once the options have their values. An error is printed, and the exit code is 1.
    std::function<Result<>(Launch&)> prepare{};
    /// Sees the final state of a run that had no error, and returns the exit code.
    std::function<int(const Simulation&)> finish{};

    /// A browser asks before it leaves a game that was played since it was last saved or loaded.
    /// With this, it asks only while the state holds something to lose, as a title screen does not.
    std::function<bool(const World&)> holds_work{};
    /// Names what a browser stores for the game, among all games of one site. Empty means the
    /// title. It must stay the same from one upload to the next.
    std::string id{};
    /// A browser shows it each folder that a page of Loam 0.1 stored on this site. It returns
    /// whether to take the folder over, and may first merge its files into the user's folder.
    std::function<bool(const EarlierFiles&)> take_over{};
    /// Gives a slot its caption and its time played, for the page of slots.
    std::function<SaveMetadata(const World&)> save_metadata{};

    /// Saves carry it, so that `migrate` and Scene::on_load can adapt older ones. A later one is
    /// refused.
    int version = 1;
    /// So that the handles in older saves find their files.
    std::vector<RenamedAsset> renamed_assets{};
    /// Adapts a save before its scene's function sees it. An error refuses the save. A whole save
    /// has several copies of the persistent resources, and this is called for each.
    std::function<Result<>(const SavedProgress&)> migrate{};
};

}  // namespace loam
