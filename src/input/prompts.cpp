#include <loam/input/prompts.hpp>
#include <loam/platform/window.hpp>

#include <algorithm>

namespace loam {

// Every label is short enough to live inside a std::string, so a HUD can ask in each frame.
std::string label_of(Control control, const Window& window) {
    constexpr std::array<const char*, mouse_button_count> mouse{
        "Left click", "Middle click", "Right click", "Mouse back", "Mouse forward"};
    constexpr std::array wheel{"Wheel left", "Wheel right", "Wheel up", "Wheel down"};
    constexpr std::array<const char*, pad_button_count> buttons{
        "A",       "B",  "X",  "Y",        "Back",       "Guide",      "Start",      "L stick",
        "R stick", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
    constexpr std::array pushes{
        "L stick left",  "L stick right", "L stick up",   "L stick down", "R stick left",
        "R stick right", "R stick up",    "R stick down", "LT",           "RT"};

    switch (control.kind) {
    case Control::Kind::key: return window.key_label(Key{control.code});
    case Control::Kind::mouse_button: return mouse.at(control.code);
    case Control::Kind::wheel: return wheel.at(control.code);
    case Control::Kind::pad_button: return buttons.at(control.code);
    case Control::Kind::pad_push: return pushes.at(control.code);
    }
    return {};
}

std::string Prompts::label(const Action& action, Part part, int player) const {
    const std::vector<Control>& controls = input_->bindings().controls(action, part, player);
    if (controls.empty()) return {};
    const auto fitting = std::ranges::find(controls, pad_used_last(player), &Control::on_pad);
    return label_of(fitting != controls.end() ? *fitting : controls.front(), *window_);
}

}  // namespace loam
