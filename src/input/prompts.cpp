#include <loam/input/prompts.hpp>
#include <loam/platform/window.hpp>

#include <algorithm>
#include <array>

namespace loam {
namespace {

/// In the order of PadButton up to the D-pad, and then the two triggers.
using PadLabels = std::array<const char*, 13>;
constexpr std::size_t labelled_buttons = static_cast<std::size_t>(PadButton::dpad_up);

// In the order of PadType. They are words, because a game's font may lack PlayStation's shapes.
// clang-format off
constexpr std::array<PadLabels, static_cast<std::size_t>(PadType::gamecube) + 1> pad_labels{{
    {"A", "B", "X", "Y", "Back", "Guide", "Start", "L stick", "R stick", "LB", "RB", "LT", "RT"},
    {"A", "B", "X", "Y", "View", "Xbox", "Menu", "L stick", "R stick", "LB", "RB", "LT", "RT"},
    {"Cross", "Circle", "Square", "Triangle", "Select", "PS", "Start", "L3", "R3", "L1", "R1", "L2", "R2"},
    {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1", "L2", "R2"},
    {"Cross", "Circle", "Square", "Triangle", "Create", "PS", "Options", "L3", "R3", "L1", "R1", "L2", "R2"},
    {"B", "A", "Y", "X", "Minus", "Home", "Plus", "L stick", "R stick", "L", "R", "ZL", "ZR"},
    {"A", "X", "B", "Y", "Back", "Home", "Start", "L stick", "R stick", "ZL", "Z", "L", "R"},
}};
// clang-format on

}  // namespace

// Every label is short enough to live inside a std::string, so a HUD can ask in each frame.
std::string label_of(Control control, const Window& window, PadType pad) {
    constexpr std::array<const char*, mouse_button_count> mouse{
        "Left click", "Middle click", "Right click", "Mouse back", "Mouse forward"};
    constexpr std::array wheel{"Wheel left", "Wheel right", "Wheel up", "Wheel down"};
    constexpr std::array dpad{"D-pad up", "D-pad down", "D-pad left", "D-pad right"};
    constexpr std::array sticks{"L stick left", "L stick right", "L stick up", "L stick down",
                                "R stick left", "R stick right", "R stick up", "R stick down"};
    const PadLabels& printed = pad_labels.at(static_cast<std::size_t>(pad));

    switch (control.kind) {
    case Control::Kind::key: return window.key_label(Key{control.code});
    case Control::Kind::mouse_button: return mouse.at(control.code);
    case Control::Kind::wheel: return wheel.at(control.code);
    case Control::Kind::pad_button:
        return control.code < labelled_buttons ? printed[control.code]
                                               : dpad.at(control.code - labelled_buttons);
    case Control::Kind::pad_push:
        return control.code < sticks.size()
                   ? sticks[control.code]
                   : printed.at(labelled_buttons + control.code - sticks.size());
    }
    return {};
}

std::string Prompts::label(const Action& action, Part part, int player) const {
    const std::vector<Control>& controls = input_->bindings().controls(action, part, player);
    if (controls.empty()) return {};
    const auto fitting = std::ranges::find(controls, pad_used_last(player), &Control::on_pad);
    return label_of(fitting != controls.end() ? *fitting : controls.front(), *window_,
                    input_->pad_type(player));
}

}  // namespace loam
