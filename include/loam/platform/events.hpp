#pragma once

// What devices and the desktop report, before any binding gives it a meaning. Positions are in
// window points from the top left. The text in an event lasts until the next Window::poll.

#include <loam/core/math.hpp>
#include <loam/platform/controls.hpp>

#include <string_view>
#include <variant>

namespace loam {

struct KeyChanged {
    Key key{};
    bool down = false;
    bool repeat = false;  ///< The system's auto-repeat of a key that is still down.
};

struct MouseButtonChanged {
    MouseButton button{};
    bool down = false;
    Vec2 position{};
};

struct PointerMoved {
    Vec2 position{};
};

struct WheelTurned {
    Vec2 notches{};  ///< Positive to the right and away from the player. Touchpads give fractions.
};

/// Sent only while Window::set_text_input is on.
struct TextTyped {
    std::string_view text;
};

struct PadPlugged {
    int slot = 0;
    bool connected = false;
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

using DeviceEvent = std::variant<KeyChanged, MouseButtonChanged, PointerMoved, WheelTurned,
                                 TextTyped, PadPlugged, PadButtonChanged, PadAxisMoved,
                                 FocusChanged, FileDropped, ContextReplaced, CloseRequested>;

}  // namespace loam
