#include "cell_outline.hpp"

#include <loam/collide/hull.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

using collide::CellOutline;

float side_of(float value) {
    return std::copysign(1.0F, value);
}

/// The stretch of a ray that lies inside a convex shape, cut down by one side after another.
struct RayInterval {
    Vec2 direction;
    float enter = -any_distance;
    float leave = any_distance;
    Vec2 normal{};  // Of the side by which it enters.

    /// The ray's origin lies `outside` beyond the side.
    void cut(Vec2 outward, float outside) {
        const float approach = -dot(direction, outward);
        if (approach == 0) {
            if (outside > 0) leave = -any_distance;
        } else if (approach < 0) {
            leave = std::min(leave, outside / approach);
        } else if (outside / approach > enter) {
            enter = outside / approach;
            normal = outward;
        }
    }
    void cut(Vec2 origin, Vec2 low, Vec2 high) {
        cut({-1, 0}, low.x - origin.x);
        cut({1, 0}, origin.x - high.x);
        cut({0, -1}, low.y - origin.y);
        cut({0, 1}, origin.y - high.y);
    }
    [[nodiscard]] bool lies_ahead(float length) const {
        return enter <= leave && leave > 0 && enter <= length;
    }
};

/// Zero for a ray that can hit nothing.
Vec2 heading_of(const Ray& ray) {
    const Vec2 heading = normalized(ray.direction);
    return std::isfinite(heading.x + heading.y + ray.origin.x + ray.origin.y) && ray.length >= 0
               ? heading
               : Vec2{};
}

std::optional<RayHit> cast_at_circle(Vec2 center, float radius, const Ray& ray, Vec2 heading) {
    // By the nearest approach, which unlike the quadratic formula stays exact for a far origin.
    const Vec2 to_center = center - ray.origin;
    const float along = dot(to_center, heading);
    const Vec2 aside = to_center - heading * along;
    const float slack = radius * radius - dot(aside, aside);
    if (slack < 0 || along <= 0) return {};
    const float half_chord = std::sqrt(slack);
    const float distance = std::max(along - half_chord, 0.0F);
    if (distance > ray.length) return {};
    return RayHit{distance, ray.origin + heading * distance,
                  normalized(-aside - heading * half_chord)};
}

std::optional<RayHit> cast_at_cell(const CellOutline& cell, bool one_way, const Ray& ray,
                                   Vec2 heading) {
    RayInterval inside{heading};
    const Vec2 up = cell.top_normal();
    inside.cut(up, dot(ray.origin - Vec2{cell.low.x, cell.top_left}, up));
    inside.cut(ray.origin, cell.low, cell.high);
    if (!inside.lies_ahead(ray.length)) return {};
    if (one_way && (inside.enter < 0 || inside.normal.y >= 0)) return {};
    if (inside.enter < 0) return RayHit{0, ray.origin, -heading};
    return RayHit{inside.enter, ray.origin + heading * inside.enter, inside.normal};
}

}  // namespace

Separation separation(const Hull& first, const Hull& second) {
    const Vec2 between = second.center - first.center;
    const Vec2 sides{side_of(between.x), side_of(between.y)};
    const Vec2 gap = between * sides - (first.half + second.half);
    const float radius = first.radius + second.radius;
    if (gap.x > 0 && gap.y > 0) {
        const float corners = length(gap);
        if (corners > 0) return {gap * sides / corners, corners - radius};
    }
    // Where the center is no number, neither is the distance, and so nothing overlaps it.
    if (gap.x >= gap.y || std::isnan(gap.x)) return {{sides.x, 0}, gap.x - radius};
    return {{0, sides.y}, gap.y - radius};
}

std::optional<RayHit> cast_ray(const Hull& hull, const Ray& ray) {
    const Vec2 heading = heading_of(ray);
    if (heading == Vec2{} || !(separation(hull, Hull::point(ray.origin)).distance >= 0)) return {};

    const Vec2 origin = ray.origin - hull.center;
    RayInterval inside{heading};
    inside.cut(origin, -hull.reach(), hull.reach());
    if (!inside.lies_ahead(ray.length)) return {};

    const float distance = std::max(inside.enter, 0.0F);
    const Vec2 entry = origin + heading * distance;
    if (hull.radius > 0 && std::abs(entry.x) >= hull.half.x && std::abs(entry.y) >= hull.half.y) {
        const Vec2 corner = hull.half * Vec2{side_of(entry.x), side_of(entry.y)};
        return cast_at_circle(hull.center + corner, hull.radius, ray, heading);
    }
    return RayHit{distance, ray.origin + heading * distance, inside.normal};
}

std::optional<RayHit> cast_ray(const SolidGrid& grid, const Ray& ray) {
    const Vec2 heading = heading_of(ray);
    if (heading == Vec2{}) return {};
    const GridFrame& frame = grid.frame();
    const IRect cells = IRect{{}, frame.size}.grown(1);
    if (grid.walled() && !cells.contains(frame.cell_at(ray.origin)))
        return RayHit{0, ray.origin, -heading};

    RayInterval inside{heading};
    inside.cut(ray.origin, frame.area_of(cells.position).position,
               frame.area_of(cells.end()).position);
    if (!inside.lies_ahead(ray.length)) return {};

    IVec2 cell = glm::clamp(frame.cell_at(ray.origin + heading * std::max(inside.enter, 0.0F)),
                            cells.position, cells.end() - 1);
    const IVec2 ahead{heading.x > 0, heading.y > 0};
    while (cells.contains(cell)) {
        if (const SolidCell solid = grid.at(cell); solid.blocks())
            if (const auto hit = cast_at_cell({frame, cell, solid}, solid.one_way, ray, heading))
                return hit;
        // Measured from the origin each time, so that no error adds up along the way.
        const Vec2 corner = frame.area_of(cell + ahead).position - ray.origin;
        const Vec2 exit{heading.x != 0 ? corner.x / heading.x : any_distance,
                        heading.y != 0 ? corner.y / heading.y : any_distance};
        const int axis = exit.x < exit.y ? 0 : 1;
        if (exit[axis] > ray.length) break;
        cell[axis] += ahead[axis] * 2 - 1;
    }
    return {};
}

}  // namespace loam
