// The part of a LightPlan that turns a lamp, and the walls in its reach, into triangles.

#include "light_plan.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/world.hpp>
#include <loam/sim/solids.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace loam::detail {
namespace {

/// A lamp is drawn in wedges, so that a pixel tests only the few edges that lie in its own.
constexpr std::size_t wedges = 16;

/// The corners of a polygon around the unit circle.
const std::array<Vec2, wedges>& spokes() {
    static const auto all = [] {
        std::array<Vec2, wedges> made{};
        for (std::size_t index = 0; index < wedges; ++index)
            made[index] = direction(tau * static_cast<float>(index) / wedges) / cos(pi / wedges);
        return made;
    }();
    return all;
}

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float distance_from_origin(Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    return length(a + along * glm::clamp(-dot(a, along) / dot(along, along), 0.0F, 1.0F));
}

/// From 0 to 1, and smooth between random values at whole times.
float noise(double time, std::uint32_t seed) {
    const double whole = std::floor(time);
    const auto at = [&](std::int64_t step) {
        return Random(static_cast<std::uint64_t>(static_cast<std::int64_t>(whole) + step) +
                      (std::uint64_t{seed} << 40))
            .unit();
    };
    return lerp(at(0), at(1), glm::smoothstep(0.0F, 1.0F, static_cast<float>(time - whole)));
}

float dimming(const Lamp& lamp, double seconds) {
    if (lamp.light.flicker <= 0) return 0;
    return std::min(lamp.light.flicker, 1.0F) *
           lerp(noise(seconds * 4.3, lamp.seed), noise(seconds * 11, ~lamp.seed), 0.4F);
}

}  // namespace

float LightPlan::find_near_edges(const World& world, Vec2 center, Vec2 reach) {
    // Only what lies between the lamp and the map can cast a shadow on that.
    const Rect between = Rect::from_corners(glm::min(map_.position, center - reach / 4.0F),
                                            glm::max(map_.end(), center + reach / 4.0F));
    const Rect area = Rect::from_center(center, 2.0F * reach).intersection(between);
    float least_cell = std::numeric_limits<float>::max();
    each_solid_grid(world, [&](const SolidGrid& grid, Entity /*owner*/) {
        edges_.clear();
        scanner_.scan(grid, ground_, area);
        scanner_.add_edges(edges_);
        for (const auto& [from, to] : edges_) {
            const LightRecord ends{(from - center) / reach, (to - center) / reach};
            const float distance = distance_from_origin(ends.a, ends.b);
            if (!(distance < 1)) continue;
            near_.push_back({ends, distance});
            least_cell = std::min({least_cell, grid.frame().cell_size.x, grid.frame().cell_size.y});
        }
    });
    // The shader stops as soon as a pixel is in full shadow.
    std::ranges::sort(near_, {}, &NearEdge::distance);
    return least_cell;
}

void LightPlan::add_edges_between(Vec2 first, Vec2 second, float slack) {
    const Vec2 middle = (first + second) / 2.0F;
    for (const NearEdge& edge : near_) {
        const auto [a, b] = edge.ends;
        if (std::max(cross(first, a), cross(first, b)) >= -slack &&
            std::max(cross(a, second), cross(b, second)) >= -slack &&
            std::max(dot(a, middle), dot(b, middle)) >= -slack)
            records_.push_back(edge.ends);
    }
}

void LightPlan::add_lamp(const World& world, const Lamp& lamp, double seconds) {
    const Light& light = lamp.light;
    const float dimmed = dimming(lamp, seconds);
    const float radius = light.radius * (1 - dimmed / 4);
    const float strength = light.intensity * (1 - dimmed) * static_cast<float>(light.color.a) / 255;
    const Vec2 reach = radius * ground_.unit();
    const bool shines = radius > 0 && strength > 0 && light.cone > 0;
    if (!shines || !Rect::from_center(lamp.position, 2.0F * reach).overlaps(map_)) return;

    near_.clear();
    const float cell = light.shadows ? find_near_edges(world, lamp.position, reach) : 0;
    // A flame that reached into a wall would be half hidden from all sides.
    const float room = near_.empty() ? 1 : near_.front().distance;
    const float source = std::max(std::min({light.source_radius / radius, room, 0.25F}), 1e-3F);

    const float half_cone = light.cone / 2;
    const Vec2 aim = direction(lamp.rotation + ground_.turn());
    const float softness = glm::clamp(light.cone_softness, 0.02F, 1.0F);
    const Vec2 rim = half_cone < pi ? Vec2{cos(half_cone), cos(half_cone * (1 - softness)) + 1e-5F}
                                    : Vec2{-3, -2};
    const auto level = [&](std::uint8_t channel) {
        return strength * static_cast<float>(channel) / 255;
    };
    const auto place = [this] { return static_cast<float>(records_.size()); };
    const float own = place();
    records_.push_back({{level(light.color.r), level(light.color.g)}, {level(light.color.b), 0}});
    records_.push_back({aim, rim});
    records_.push_back({{source, near_.empty() ? 1 : cell / radius}});

    const auto corner = [&](Vec2 point) {
        return LightRecord{map_pixel(lamp.position + point * reach), point};
    };
    if (near_.empty()) {
        const std::array around{corner({-1, -1}), corner({1, -1}), corner({1, 1}), corner({-1, 1})};
        triangles_.push_back({{around[0], around[1], around[2]}, own});
        triangles_.push_back({{around[0], around[2], around[3]}, own});
        return;
    }
    const float least_aim = cos(std::min(half_cone + pi / wedges, pi));
    for (std::size_t index = 0; index < wedges; ++index) {
        const Vec2 first = spokes()[index];
        const Vec2 second = spokes()[(index + 1) % wedges];
        if (dot(aim, normalized(first + second)) < least_aim - 1e-4F) continue;
        const float first_edge = place();
        add_edges_between(first, second, source * length(first));
        triangles_.push_back(
            {{corner({}), corner(first), corner(second)}, own, first_edge, place()});
    }
}

}  // namespace loam::detail
