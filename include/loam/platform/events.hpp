#pragma once

// What devices and the desktop report, before any binding gives it a meaning. Positions are in
// window points from the top left. The text in an event lasts until the next Window::poll.

#include <loam/core/math.hpp>
#include <loam/platform/controls.hpp>

#include <string_view>
#include <variant>

namespace loam {

struct Modifiers {
    bool shift = false;
    bool control = false;  ///< On a Mac, Command too.
    bool alt = false;
};

struct KeyChanged {
    Key key{};
    bool down = false;
    bool repeat = false;  ///< The system's auto-repeat of a key that is still down.
    Modifiers modifiers{};
    /// For shortcuts: the letter from a to z that the layout prints on it, or else the one that a
    /// US layout does; 0 if it is no letter on either.
    char letter = 0;
};

/// The first finger on a touch screen acts as the mouse and its left button.
struct MouseButtonChanged {
    MouseButton button{};
    bool down = false;
    Vec2 position{};
    bool touch = false;
};

struct PointerMoved {
    Vec2 position{};
    bool touch = false;
};

struct WheelTurned {
    Vec2 notches{};  ///< Positive to the right and away from the player. Touchpads give fractions.
};

/// Sent only while Window::set_text_input is on.
struct TextTyped {
    std::string_view text;
};

/// What an input method has so far, to be shown at the caret. It ends with an empty one, or with
/// TextTyped.
struct TextComposed {
    std::string_view text;
    int caret = 0;  ///< In characters from its start.
};

struct PadPlugged {
    int slot = 0;
    bool connected = false;
    PadType type = PadType::standard;  ///< Of one that is connected.
};

struct PadButtonChanged {
    int slot = 0;
    PadButton button{};
    bool down = false;
};

struct PadAxisMoved {
    int slot = 0;
    PadAxis axis{};
    float value = 0;  ///< With no dead zone applied.
};

/// Keys that are let go while another window has the focus are never reported.
struct FocusChanged {
    bool focused = false;
};

struct FileDropped {
    std::string_view path;
};

/// The GL context was lost and an empty one is current in its place.
struct ContextReplaced {};

struct CloseRequested {};

using DeviceEvent =
    std::variant<KeyChanged, MouseButtonChanged, PointerMoved, WheelTurned, TextTyped, TextComposed,
                 PadPlugged, PadButtonChanged, PadAxisMoved, FocusChanged, FileDropped,
                 ContextReplaced, CloseRequested>;

}  // namespace loam
