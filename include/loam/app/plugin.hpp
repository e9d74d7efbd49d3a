#pragma once

// What lies over a game and outlives its scenes, as the console does:
//
//     run({.title = "Hello", .scenes = ..., .plugins = {menus(), console(), devtools()}}, ...)

#include <loam/platform/events.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace loam {

class App;
class Draw;
struct Launch;

/// What plugins keep while `./dev watch` restarts the game, each under names of its own.
using PluginNotes = std::map<std::string, std::string>;

/// It may read the state, but changes it only by commands to `App::next_input`.
class Plugin {
public:
    Plugin() = default;
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    /// On `layers::overlay`, where a transition has 0. The plugin in front sees events first.
    [[nodiscard]] virtual float depth() const { return 1; }

    /// True keeps the event from all that is behind, the game included. Whatever it returns,
    /// everybody hears of a release, so that nothing stays held.
    virtual bool handle(const DeviceEvent& /*event*/) { return false; }
    /// While it takes text: where the caret is, in window points.
    [[nodiscard]] virtual std::optional<Rect> caret() const { return {}; }

    /// The player is closing a desktop's window. False keeps it open, to ask a question first.
    [[nodiscard]] virtual bool may_close() { return true; }

    /// Once a frame, also while the game is halted. Unlike `draw`, it may seek, load and loop.
    virtual void before_ticks() {}
    /// With peers, that tick may be a guess; see App::confirmed_ticks.
    virtual void after_tick() {}
    /// A save has replaced the state: from a slot, by `--load`, as a replay plays, or with new
    /// code.
    virtual void after_load() {}
    /// A rewind, or any other App::seek, has brought the state of another tick.
    virtual void after_seek() {}

    /// Before and after the draw systems, in each frame that is seen. `seconds` is real time.
    virtual void before_draw() {}
    virtual void draw(const Draw& /*pen*/, float /*seconds*/) {}

    /// As the old code's process ends, and in the new one's once the state is back.
    virtual void leave_notes(PluginNotes& /*notes*/) const {}
    virtual void read_notes(const PluginNotes& /*notes*/) {}
};

/// App calls it when the window, if any, is open and the first scene has not started. It may return
/// null.
using PluginMaker = std::function<std::unique_ptr<Plugin>(App&, Launch&)>;

}  // namespace loam
