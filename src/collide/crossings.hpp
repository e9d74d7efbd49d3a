#pragma once

// Finds the triggers that colliders have crossed between two steps, by sweeping both along their
// ways.

#include "collision_state.hpp"
#include "surroundings.hpp"

namespace loam::collide {

/// It holds nothing but memory from one step to the next.
class CrossingFinder {
public:
    /// A step that has just ended.
    struct Step {
        const World& world;
        const Surroundings& moved;                  ///< As the movers have left it.
        const SpatialHash& hash;                    ///< Of the colliders where they are now.
        std::span<const detail::Footing> footings;  ///< Those of the step before.
        std::span<const Contact> contacts;          ///< Likewise.
    };

    /// Adds to the contacts, which are those that overlap now and stay sorted.
    void find(const Step& step, detail::CollisionState& state);
    /// After that: appends what the same ways have crossed of the index's colliders.
    void find_with(const detail::BodyIndex& bodies, detail::CollisionState& state);

private:
    struct Waypoint {
        Vec2 center{};
        float time = 0;  ///< From 0 to 1.
    };
    /// One collider's stretch of the waypoints, which has two at least.
    struct Way {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        float length = 0;
        bool fast = false;
    };

    [[nodiscard]] std::span<Waypoint> points_of(const Way& way) {
        return std::span(points_).subspan(way.first, way.count);
    }
    [[nodiscard]] Way trace(const Step& step, const detail::CollisionState& state, std::size_t id);
    [[nodiscard]] Way trace_body(const Surroundings& moved, const Body& body);
    [[nodiscard]] Hull bounds_of(const Way& way, const Hull& hull);
    /// The normal from the first to the second where they first overlap, if they do.
    [[nodiscard]] std::optional<Vec2> sweep(const Hull& first, const Way& first_way,
                                            const Hull& second, const Way& second_way);

    std::vector<Waypoint> points_;
    std::vector<Way> ways_;
    std::vector<SpatialHash::Id> fast_;
    SpatialHash swept_;  ///< The bounds of the fast ones' ways.
};

}  // namespace loam::collide
