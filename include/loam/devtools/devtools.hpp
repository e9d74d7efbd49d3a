#pragma once

// An inspector, an editor and a profiler over any game, on F1:
//
//     run({.title = "Hello", .scenes = ..., .plugins = {devtools()}}, argc, argv);
//
// Only a file that draws windows of its own needs <imgui.h>.

#include <loam/app/plugin.hpp>
#include <loam/core/any.hpp>
#include <loam/sim/edits.hpp>

namespace loam {

/// What a game's own windows, its commands and its tests can ask of the tools.
class Devtools {
public:
    [[nodiscard]] virtual bool is_open() const = 0;
    virtual void set_open(bool open) = 0;

    /// The last of the selection, which the inspector shows, or none.
    [[nodiscard]] virtual Entity selected() const = 0;
    /// Selects that entity alone.
    virtual void select(Entity entity) = 0;
    /// Without those that are dead, and empty once their scene has ended.
    [[nodiscard]] virtual std::vector<Entity> selection() const = 0;
    /// Selects all of them, and nothing else.
    virtual void set_selection(std::vector<Entity> entities) = 0;

    /// Sends a command, such as those of edits.hpp, to the next tick. If the game is halted, that
    /// is one in which it stands still. During a replay it does nothing. The user can undo
    /// the commands of edits.hpp, but for SwitchScene.
    template <class Command>
    void edit(const Command& command) {
        send(AnyRef::to(command));
    }

    /// Ends any earlier trace. The file is written by `stop_trace`, or when the App ends.
    [[nodiscard]] virtual Result<> start_trace(std::string_view path) = 0;
    [[nodiscard]] virtual Result<> stop_trace() = 0;
    [[nodiscard]] virtual bool tracing() const = 0;

protected:
    ~Devtools() = default;
    virtual void send(AnyRef command) = 0;
};

struct DevtoolsOptions {
    /// Calls Dear ImGui, in each frame while the tools are open.
    std::function<void(App&, Devtools&)> windows{};
    bool open = false;  ///< From the start.
};

[[nodiscard]] PluginMaker devtools(DevtoolsOptions options = {});

/// Null in a game without them.
[[nodiscard]] Devtools* find_devtools(App& app);

}  // namespace loam
