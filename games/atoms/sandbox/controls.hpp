#pragma once

// All that reaches the sandbox from outside: actions from keys and the mouse, and commands from
// widgets and files. Both are in the input frame, so a recording has them.

#include "game/layout.hpp"

#include <loam/ecs/events.hpp>
#include <loam/input/actions.hpp>
#include <loam/sand/sand.hpp>

namespace atoms::sandbox {

namespace controls {
using loam::Axis;
using loam::Axis2;
using loam::Button;
using loam::Key;
using loam::MouseButton;
using loam::Opposites;

inline constexpr Button switch_mode{"sandbox", Key::b, loam::PadButton::back};
inline constexpr Button pause{"sandbox pause", Key::space};
inline constexpr Button step{"sandbox step", Key::period};
inline constexpr Button heat{"heat view", Key::h};

inline constexpr Button paint{"paint", MouseButton::left};
inline constexpr Button erase{"erase", MouseButton::right};
inline constexpr Button smaller{"smaller brush", Key::left_bracket};
inline constexpr Button larger{"larger brush", Key::right_bracket};

inline constexpr Button grab{"drag the view", MouseButton::middle};
inline constexpr Axis2 pan{"pan", loam::keys::wasd, loam::keys::arrows, loam::pad::left_stick};
inline constexpr Axis wheel{"zoom at the pointer", loam::wheel::vertical};
inline constexpr Axis zoom{"zoom", Opposites{Key::q, Key::e}, Opposites{Key::minus, Key::equals}};
inline constexpr Button fit{"show all", Key::f};

/// With it `paint` drags the view, `wheel` sizes the brush, and a digit counts ten more.
inline constexpr Button shift{"sandbox shift", Key::left_shift, Key::right_shift};
/// A material's key is its id, as level files hold it.
inline constexpr std::array digits{
    Button{"material 0", Key::digit0}, Button{"material 1", Key::digit1},
    Button{"material 2", Key::digit2}, Button{"material 3", Key::digit3},
    Button{"material 4", Key::digit4}, Button{"material 5", Key::digit5},
    Button{"material 6", Key::digit6}, Button{"material 7", Key::digit7},
    Button{"material 8", Key::digit8}, Button{"material 9", Key::digit9}};

[[nodiscard]] inline std::vector<loam::Action> all() {
    std::vector<loam::Action> actions{switch_mode, pause, step, heat,  paint, erase, smaller,
                                      larger,      grab,  pan,  wheel, zoom,  fit,   shift};
    actions.insert(actions.end(), digits.begin(), digits.end());
    return actions;
}
}  // namespace controls

struct SwitchMode {};
struct TogglePause {};
struct StepOnce {};
struct ToggleHeat {};
struct ToggleOnlyAir {};
struct ShowAll {};

struct ChooseMaterial {
    loam::MaterialId material{};
};

struct SizeBrush {
    int radius = 0;
};

/// It holds the cells and not a path, so a replay does not need the file.
struct OpenLevel {
    loam::Sand sand{};
    Layout layout{};
};

struct LevelSaved {};

/// Two clicks can fall into one tick.
template <class Command>
[[nodiscard]] bool is_toggled(const loam::EventReader<Command>& commands, bool by_key = false) {
    return (commands.size() % 2 == 1) != by_key;
}

}  // namespace atoms::sandbox
