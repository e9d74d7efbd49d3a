#include "imgui_events.hpp"

#include <loam/core/text.hpp>

#include <array>

namespace loam::detail {
namespace {

// In the order of Key, from `enter` on.
// clang-format off
constexpr std::array keys_from_enter{
    ImGuiKey_Enter, ImGuiKey_Escape, ImGuiKey_Backspace, ImGuiKey_Tab, ImGuiKey_Space,
    ImGuiKey_Minus, ImGuiKey_Equal, ImGuiKey_LeftBracket, ImGuiKey_RightBracket, ImGuiKey_Backslash,
    ImGuiKey_Semicolon, ImGuiKey_Apostrophe, ImGuiKey_GraveAccent, ImGuiKey_Comma, ImGuiKey_Period,
    ImGuiKey_Slash, ImGuiKey_CapsLock,
    ImGuiKey_F1, ImGuiKey_F2, ImGuiKey_F3, ImGuiKey_F4, ImGuiKey_F5, ImGuiKey_F6,
    ImGuiKey_F7, ImGuiKey_F8, ImGuiKey_F9, ImGuiKey_F10, ImGuiKey_F11, ImGuiKey_F12,
    ImGuiKey_PrintScreen, ImGuiKey_ScrollLock, ImGuiKey_Pause, ImGuiKey_Insert, ImGuiKey_Home,
    ImGuiKey_PageUp, ImGuiKey_Delete, ImGuiKey_End, ImGuiKey_PageDown,
    ImGuiKey_RightArrow, ImGuiKey_LeftArrow, ImGuiKey_DownArrow, ImGuiKey_UpArrow,
    ImGuiKey_NumLock, ImGuiKey_KeypadDivide, ImGuiKey_KeypadMultiply, ImGuiKey_KeypadSubtract,
    ImGuiKey_KeypadAdd, ImGuiKey_KeypadEnter,
    ImGuiKey_Keypad1, ImGuiKey_Keypad2, ImGuiKey_Keypad3, ImGuiKey_Keypad4, ImGuiKey_Keypad5,
    ImGuiKey_Keypad6, ImGuiKey_Keypad7, ImGuiKey_Keypad8, ImGuiKey_Keypad9, ImGuiKey_Keypad0,
    ImGuiKey_KeypadDecimal, ImGuiKey_Oem102, ImGuiKey_Menu,
    ImGuiKey_LeftCtrl, ImGuiKey_LeftShift, ImGuiKey_LeftAlt, ImGuiKey_LeftSuper,
    ImGuiKey_RightCtrl, ImGuiKey_RightShift, ImGuiKey_RightAlt, ImGuiKey_RightSuper,
};
// clang-format on
static_assert(static_cast<int>(Key::enter) + keys_from_enter.size() == key_count);

ImGuiKey key_of(const KeyChanged& event) {
    // By what is printed on it, so that Ctrl+Z is where the player's layout has it.
    if (event.letter != 0) return static_cast<ImGuiKey>(ImGuiKey_A + (event.letter - 'a'));
    const auto past = [&](Key first) {
        return static_cast<int>(event.key) - static_cast<int>(first);
    };
    if (event.key <= Key::z) return static_cast<ImGuiKey>(ImGuiKey_A + past(Key::a));
    if (event.key <= Key::digit0)
        return static_cast<ImGuiKey>(ImGuiKey_0 + (past(Key::digit1) + 1) % 10);
    return keys_from_enter[past(Key::enter)];
}

bool feed(ImGuiIO& io, const KeyChanged& key) {
    io.AddKeyEvent(ImGuiMod_Shift, key.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Ctrl, key.modifiers.control);
    io.AddKeyEvent(ImGuiMod_Alt, key.modifiers.alt);
    io.AddKeyEvent(key_of(key), key.down);
    return io.WantCaptureKeyboard;
}

bool feed(ImGuiIO& io, const TextTyped& typed) {
    for (std::string_view left = typed.text; !left.empty();)
        io.AddInputCharacter(pop_code_point(left));
    return io.WantTextInput;
}

bool feed(ImGuiIO& io, const TextComposed& /*composed*/) {
    return io.WantTextInput;
}

bool feed(ImGuiIO& io, const PointerMoved& pointer) {
    io.AddMouseSourceEvent(pointer.touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(pointer.position.x, pointer.position.y);
    return io.WantCaptureMouse;
}

bool feed(ImGuiIO& io, const MouseButtonChanged& mouse) {
    constexpr std::array<int, mouse_button_count> buttons{
        ImGuiMouseButton_Left, ImGuiMouseButton_Middle, ImGuiMouseButton_Right, 3, 4};
    feed(io, PointerMoved{mouse.position, mouse.touch});
    io.AddMouseButtonEvent(buttons[static_cast<std::size_t>(mouse.button)], mouse.down);
    return io.WantCaptureMouse;
}

bool feed(ImGuiIO& io, const WheelTurned& wheel) {
    io.AddMouseWheelEvent(-wheel.notches.x, wheel.notches.y);
    return io.WantCaptureMouse;
}

bool feed(ImGuiIO& io, const FocusChanged& focus) {
    io.AddFocusEvent(focus.focused);
    return false;
}

/// Gamepads stay with the game, so that it can be played while it is inspected.
bool feed(ImGuiIO& /*io*/, const auto& /*other*/) {
    return false;
}

}  // namespace

bool feed_imgui(ImGuiIO& io, const DeviceEvent& event) {
    return std::visit([&](const auto& each) { return feed(io, each); }, event);
}

}  // namespace loam::detail
