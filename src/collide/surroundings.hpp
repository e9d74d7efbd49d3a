#pragma once

#include "obstacle.hpp"

#include <loam/collide/mover.hpp>

namespace loam::collide {

/// An entity with a Collider, while movers move.
struct Body {
    Entity entity{};
    Collider collider{};
    Hull hull{};
    Mover* mover = nullptr;
    MovingPlatform* platform = nullptr;
    Vec2 start{};                 ///< The hull's center before the step.
    Hull leeway{};                ///< The box by which the hash knows it.
    bool stray = false;           ///< It has left that box.
    std::uint32_t last_bend = 0;  ///< Counted from 1, among those of all bodies.
};

/// The blocking cells of all grids that touch the area.
void each_cell_in(const World& world, Vec2 low, Vec2 high,
                  FunctionRef<void(const Obstacle&)> visit);

/// All bodies and cells, for one step. Bodies move one after another and each must see where the
/// others are now, so the hash holds the room that each is likely to need.
class Surroundings {
public:
    /// Fill it, and then call `index`.
    std::vector<Body> bodies;

    /// Forgets the step, and keeps the memory.
    void clear();
    void index(const World& world);
    void relocate(Body& body, Vec2 center);

    /// Notes that the body's way has a corner there. Between corners it goes straight.
    void add_bend(Body& body, Vec2 center);
    void each_bend_backwards(const Body& body, FunctionRef<void(Vec2)> visit) const;

    /// Visits once each that may touch the area and whose collider meets that of `body`.
    void each_other_in(const Body& body, Vec2 low, Vec2 high, FunctionRef<void(Body&)> visit);

    /// Chooses whose obstacles `near` gives, and which entity is none of them.
    void focus(const Body& mover, Entity ignored = {});
    /// At least those that touch the area. They last until the next call.
    std::span<const Obstacle> near(Vec2 low, Vec2 high);

private:
    struct Bend {
        Vec2 center;
        std::uint32_t previous;  ///< As `Body::last_bend`.
    };

    const World* world_ = nullptr;
    const detail::BodyIndex* rigid_bodies_ = nullptr;
    SpatialHash hash_;
    std::vector<std::uint32_t> strays_;
    std::vector<Bend> bends_;

    const Body* mover_ = nullptr;
    Entity ignored_;
    Vec2 known_low_{};  // The area whose obstacles are in the list.
    Vec2 known_high_{};
    std::vector<Obstacle> obstacles_;
};

}  // namespace loam::collide
