#pragma once

// The soft step for discs over a floor at y = 0, one contact at a time and in doubles.

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace loam::test {

/// In meters, under a gravity of 10.
class DiscModel {
public:
    struct Disc {
        glm::dvec2 position{};
        glm::dvec2 velocity{};
        double spin = 0;
        double radius = 0;
        double mass = 0;
    };

    /// The first is the floor, which has no mass.
    std::vector<Disc> discs{{}};

    void step();

private:
    struct Touch {
        std::size_t a = 0;
        std::size_t b = 0;
        glm::dvec2 normal{};
        glm::dvec2 point{};
        double separation = 0;
        double push = 0;
        double friction = 0;
        std::array<glm::dvec2, 2> starts{};
        int color = 0;
    };

    [[nodiscard]] std::vector<Touch> find_touches() const;
    [[nodiscard]] double speed_along(const Touch& touch, glm::dvec2 way) const;
    [[nodiscard]] double mass_along(const Touch& touch, glm::dvec2 way) const;
    void apply(const Touch& touch, glm::dvec2 impulse);
    void solve(Touch& touch, bool biased);

    std::vector<Touch> earlier_;
};

}  // namespace loam::test
