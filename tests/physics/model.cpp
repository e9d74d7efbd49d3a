#include "model.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>
#include <set>

namespace loam::test {
namespace {

using glm::dvec2;

constexpr int model_substeps = 4;
constexpr double h = 1.0 / 60 / model_substeps;

double wedge(dvec2 a, dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

double inverse_mass(const DiscModel::Disc& disc) {
    return disc.mass > 0 ? 1 / disc.mass : 0;
}

double inverse_inertia(const DiscModel::Disc& disc) {
    return disc.mass > 0 ? 2 / (disc.mass * disc.radius * disc.radius) : 0;
}

}  // namespace

std::vector<DiscModel::Touch> DiscModel::find_touches() const {
    std::vector<Touch> touches;
    std::vector<std::set<int>> colors(discs.size());
    for (std::size_t a = 0; a < discs.size(); ++a) {
        for (std::size_t b = a + 1; b < discs.size(); ++b) {
            const dvec2 from = a > 0 ? discs[a].position : dvec2{discs[b].position.x, 0};
            const dvec2 normal = glm::normalize(discs[b].position - from);
            const double gap =
                glm::distance(from, discs[b].position) - discs[a].radius - discs[b].radius;
            if (gap > 0.02) continue;
            Touch touch{a, b, normal, from + normal * (discs[a].radius + gap / 2), gap};
            touch.starts = {discs[a].position, discs[b].position};
            for (const Touch& old : earlier_)
                if (old.a == a && old.b == b)
                    std::tie(touch.push, touch.friction) = std::pair(old.push, old.friction);
            // The first color that both have free, and for the floor a late one.
            touch.color = a == 0 ? 100 : 0;
            while (a > 0 && (colors[a].contains(touch.color) || colors[b].contains(touch.color)))
                ++touch.color;
            for (const std::size_t disc : {a, b}) colors[disc].insert(touch.color);
            touches.push_back(touch);
        }
    }
    std::ranges::stable_sort(touches, {}, &Touch::color);
    return touches;
}

double DiscModel::speed_along(const Touch& touch, dvec2 way) const {
    const Disc& a = discs[touch.a];
    const Disc& b = discs[touch.b];
    return glm::dot(b.velocity - a.velocity, way) +
           b.spin * wedge(touch.point - touch.starts[1], way) -
           a.spin * wedge(touch.point - touch.starts[0], way);
}

double DiscModel::mass_along(const Touch& touch, dvec2 way) const {
    const double arm_a = wedge(touch.point - touch.starts[0], way);
    const double arm_b = wedge(touch.point - touch.starts[1], way);
    return 1 / (inverse_mass(discs[touch.a]) + inverse_inertia(discs[touch.a]) * arm_a * arm_a +
                inverse_mass(discs[touch.b]) + inverse_inertia(discs[touch.b]) * arm_b * arm_b);
}

void DiscModel::apply(const Touch& touch, dvec2 impulse) {
    Disc& a = discs[touch.a];
    Disc& b = discs[touch.b];
    a.velocity -= impulse * inverse_mass(a);
    a.spin -= wedge(touch.point - touch.starts[0], impulse) * inverse_inertia(a);
    b.velocity += impulse * inverse_mass(b);
    b.spin += wedge(touch.point - touch.starts[1], impulse) * inverse_inertia(b);
}

void DiscModel::solve(Touch& touch, bool biased) {
    const dvec2 parted =
        (discs[touch.b].position - touch.starts[1]) - (discs[touch.a].position - touch.starts[0]);
    const double gap = touch.separation + glm::dot(parted, touch.normal);
    double bias = std::max(gap, 0.0) / h;
    double give = 0;
    if (biased && gap <= 0) {
        const double omega = 2 * std::numbers::pi * (touch.a == 0 ? 60 : 30);
        const double damper = 2 * 10 + h * omega;
        bias = std::max(gap * omega / damper, -3.0);
        give = 1 / (1 + h * omega * damper);
    }
    const double hard = mass_along(touch, touch.normal) * (speed_along(touch, touch.normal) + bias);
    const double push = std::max((touch.push - hard) * (1 - give), 0.0);
    apply(touch, touch.normal * (push - touch.push));
    touch.push = push;

    const dvec2 tangent{-touch.normal.y, touch.normal.x};
    const double friction =
        std::clamp(touch.friction - mass_along(touch, tangent) * speed_along(touch, tangent),
                   -0.6 * push, 0.6 * push);
    apply(touch, tangent * (friction - touch.friction));
    touch.friction = friction;
}

void DiscModel::step() {
    std::vector<Touch> touches = find_touches();
    for (int substep = 0; substep < model_substeps; ++substep) {
        for (Disc& disc : discs) disc.velocity.y += disc.mass > 0 ? 10 * h : 0;
        for (const Touch& touch : touches)
            apply(touch, touch.normal * touch.push +
                             dvec2{-touch.normal.y, touch.normal.x} * touch.friction);
        for (Touch& touch : touches) solve(touch, true);
        for (Disc& disc : discs) disc.position += disc.velocity * h;
        for (Touch& touch : touches) solve(touch, false);
    }
    earlier_ = touches;
}

}  // namespace loam::test
