#pragma once

#include <loam/loam.hpp>

namespace playground {

using namespace loam;

/// A tall stack of boxes.
void pyramid(Scene& scene);
/// Every kind of shape, in a kinematic drum.
void tumbler(Scene& scene);
/// Capsules on limited hinges, with a trampoline and wind.
void ragdolls(Scene& scene);
/// Joints that break, over water.
void bridge(Scene& scene);
/// Wheel joints on a long chain of hills.
void car(Scene& scene);

/// A scene, and how the player gets to it.
struct Exhibit {
    std::string_view name;
    std::string_view title;
    void (*set_up)(Scene&);
    Button button;
};

inline constexpr std::array exhibits{
    Exhibit{"pyramid", "Pyramid", pyramid, Button{"pyramid", Key::digit1}},
    Exhibit{"tumbler", "Tumbler", tumbler, Button{"tumbler", Key::digit2}},
    Exhibit{"ragdolls", "Ragdolls", ragdolls, Button{"ragdolls", Key::digit3}},
    Exhibit{"bridge", "Bridge", bridge, Button{"bridge", Key::digit4}},
    Exhibit{"car", "Car", car, Button{"car", Key::digit5}},
};

}  // namespace playground
