#pragma once

// Lines that show what a module sees, such as shapes and joints. Modules offer them without
// linking anything that draws, and the developer tools draw them.

#include <loam/core/color.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/math.hpp>

#include <functional>
#include <span>
#include <string>

namespace loam {

class Scene;
class World;

/// Gets a line in the world's coordinates. One of no length is a dot.
using LineVisitor = FunctionRef<void(Vec2 from, Vec2 to, Color color)>;

/// One kind of such lines, which the developer tools switch on and off by its name.
struct Overlay {
    std::string name;
    /// Gives at least the lines that touch `view`.
    std::function<void(const World& world, Rect view, LineVisitor line)> draw;
};

/// Call it when the scene is set up.
void add_overlay(Scene& scene, Overlay overlay);

/// In the order in which they were added.
[[nodiscard]] std::span<const Overlay> overlays_of(const World& world);

}  // namespace loam
