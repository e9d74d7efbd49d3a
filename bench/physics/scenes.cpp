#include "scenes.hpp"

#include <loam/core/trig.hpp>

namespace loam::bench::bodies {
namespace {

void add_ground(ScenePlan& plan, float top, float width) {
    plan.bodies.push_back({{0, top + 0.5F}, {{{}, {width / 2, 0.5F}}}, BodyKind::fixed});
}

void add_pyramid(ScenePlan& plan, Vec2 foot, int base) {
    for (int row = 0; row < base; ++row)
        for (int box = 0; box < base - row; ++box)
            plan.bodies.push_back(
                {foot + Vec2{box - (base - row - 1) / 2.0, -0.5 - row}, {{{}, Vec2(0.5F)}}});
}

}  // namespace

ScenePlan large_pyramid() {
    ScenePlan plan{.steps = 500};
    add_ground(plan, 0, 200);
    add_pyramid(plan, {}, 100);
    return plan;
}

ScenePlan many_pyramids(int columns, int rows) {
    constexpr float spacing = 12;
    ScenePlan plan{.steps = 200};
    for (int row = 0; row < rows; ++row) {
        const float top = -spacing * static_cast<float>(row);
        add_ground(plan, top, spacing * static_cast<float>(columns));
        for (int column = 0; column < columns; ++column)
            add_pyramid(plan, {spacing * (column - (columns - 1) / 2.0), top}, 10);
    }
    return plan;
}

ScenePlan tumbler() {
    constexpr int side = 45;
    // Avalanches swing the heap by some ten degrees, and come at other times in each engine.
    ScenePlan plan{.sleep = true, .steps = 750, .leeway = 0.2F};
    plan.bodies.push_back({.hulls = {{{10, 0}, {0.5F, 10}},
                                     {{-10, 0}, {0.5F, 10}},
                                     {{0, 10}, {10, 0.5F}},
                                     {{0, -10}, {10, 0.5F}}},
                           .kind = BodyKind::kinematic,
                           .angular_velocity = radians(25)});
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            plan.bodies.push_back({(Vec2{column, row} - side / 2) * 0.4F, {{{}, Vec2(0.125F)}}});
    return plan;
}

ScenePlan joint_grid() {
    constexpr int side = 100;
    ScenePlan plan{.steps = 500};
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            const Vec2 position{column, row};
            const bool hangs = row == 0 && std::abs(column - side / 2) <= 3;
            const std::size_t body = plan.bodies.size();
            plan.bodies.push_back({.position = position,
                                   .hulls = {Hull::circle({}, 0.4F)},
                                   .kind = hangs ? BodyKind::fixed : BodyKind::dynamic,
                                   .collides = false});
            if (row > 0) plan.hinges.push_back({body - 1, body, position - Vec2{0, 0.5F}});
            if (column > 0) plan.hinges.push_back({body - side, body, position - Vec2{0.5F, 0}});
        }
    }
    return plan;
}

}  // namespace loam::bench::bodies
