#pragma once

// What `./dev watch` and the game that it runs tell each other. The watcher keeps the window, and
// the game draws offscreen into memory that both see. To take new code, the game hands its run over
// and ends, and a new process goes on from there. So no code ever meets another build's memory.

#include <loam/app/plugin.hpp>
#include <loam/core/file.hpp>
#include <loam/platform/detail/channel.hpp>
#include <loam/platform/window.hpp>

#include <array>
#include <variant>

namespace loam::live {

/// All that one process leaves for the next.
struct RunState {
    Bytes run;   ///< The replays of a Handover, as files.
    Bytes loop;  ///< Empty without one.
    std::uint64_t played = 0;
    std::uint64_t loop_first = 0;
    bool paused = false;
    double speed = 1;
    PluginNotes notes;
};

// To the game

/// The first message.
struct Begin {
    std::optional<RunState> earlier;
    /// The last process has failed. This one waits, paused, where that one was last whole.
    bool recovering = false;
};
/// The answer to OpenWindow, and sent again whenever it changes.
struct WindowState {
    IVec2 pixels{};
    float scale = 1;
    float refresh_rate = 60;
    bool fullscreen = false;

    friend bool operator==(const WindowState&, const WindowState&) = default;
};
/// By the number of each Key.
struct KeyLabels {
    std::vector<std::string> labels;
};
/// A DeviceEvent, with a copy of the text that it only points at.
struct Event {
    std::array<std::byte, sizeof(DeviceEvent)> bits{};
    std::string text;

    [[nodiscard]] static Event of(DeviceEvent event);
    /// It lasts as long as this does.
    [[nodiscard]] DeviceEvent get() const;
};
/// The watcher has taken the picture, so the next may be drawn.
struct PictureTaken {};
/// Goes both ways: as the answer to ReadClipboard, and to set it.
struct Clipboard {
    std::string text;
};
/// Asks for a RunState, after which the game ends.
struct HandOver {};
/// Asks the game to end as after Ctrl+C.
struct Stop {};

using ToGame =
    std::variant<Begin, WindowState, KeyLabels, Event, PictureTaken, Clipboard, HandOver, Stop>;

// To the watcher

struct OpenWindow {
    WindowOptions options;
};
/// It lies in the shared memory as RGBA, with the bottom row first.
struct ShowPicture {
    IVec2 pixels{};
};
struct SetTitle {
    std::string title;
};
struct SetFullscreen {
    bool on = false;
};
struct SetVsync {
    bool on = false;
};
struct SetTextInput {
    bool on = false;
};
struct SetCaret {
    Rect caret;
};
struct ReadClipboard {};
/// The game has come through its first frame, which began at that tick.
struct Running {
    std::uint64_t tick = 0;
};
/// The user has made a recovered game go on.
struct Resumed {};
/// A crash or an error is ending the process. A RunState follows, if it had been running.
struct Failure {
    std::string message;  ///< Empty if a signal is all that is known.
    std::vector<std::uint64_t> call_stack;
};

using ToWatcher =
    std::variant<OpenWindow, ShowPicture, SetTitle, SetFullscreen, SetVsync, SetTextInput, SetCaret,
                 Clipboard, ReadClipboard, Running, Resumed, Failure, RunState>;

void send_to_game(detail::Channel& channel, const ToGame& message);
void send_to_watcher(detail::Channel& channel, const ToWatcher& message);
/// These wait that long at most.
[[nodiscard]] std::optional<ToGame> receive_from_watcher(detail::Channel& channel, double seconds);
[[nodiscard]] std::optional<ToWatcher> receive_from_game(detail::Channel& channel, double seconds);

}  // namespace loam::live
