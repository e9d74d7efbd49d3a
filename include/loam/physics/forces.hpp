#pragma once

// What acts on many bodies at once. An area is an entity with a trigger and one of these:
//
//     scene.spawn(Transform{pond}, Collider{.size = {90, 40}, .trigger = true}, Buoyancy{});

#include <loam/collide/hull.hpp>

#include <string_view>

namespace loam {

/// Fills a trigger with a liquid, which lifts and slows the part of each body that is in it.
struct Buoyancy {
    static constexpr std::string_view needs = "Physics";

    float density = 2;  ///< As PhysicsMaterial::density, so a plain body floats half under.
    float drag = 2;     ///< How quickly a body of that density takes on the flow, in 1/s.
    Vec2 flow{};        ///< The liquid's velocity.

    /// What is wrong with it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// Fills a trigger with moving air.
struct Wind {
    static constexpr std::string_view needs = "Physics";

    Vec2 velocity{};
    float drag = 1;  ///< How quickly a body of density 1 takes on that velocity, in 1/s.

    /// What is wrong with it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// An event that a game sends: the next step throws dynamic bodies away from a point. The blow
/// goes by the width that each shows to it, so light ones fly further.
struct Explosion {
    Vec2 position{};
    float radius = 0;  ///< The blow fades to nothing at this distance.
    /// What it gives a square of one meter and density 1 that it touches. Below 0 it pulls.
    float speed = 0;
    std::uint32_t mask = all_layers;  ///< The layers that it reaches.
    bool shielded = false;            ///< Solid tiles and sand keep it from what lies behind them.
};

}  // namespace loam
