#include "convex.hpp"

#include "manifold.hpp"

#include <loam/core/assert.hpp>

namespace loam {

Convex Convex::of(const Hull& hull, float rotation) {
    const physics::Isometry pose{hull.center, direction(rotation)};
    const Vec2 half = hull.half;
    Convex shape{.radius = hull.radius};
    if (half.x > 0 && half.y > 0) {
        shape.corners = {-half, Vec2{half.x, -half.y}, half, Vec2{-half.x, half.y}};
        shape.normals = {Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}};
        shape.count = 4;
    } else if (half.x > 0 || half.y > 0) {
        const Vec2 side = half.x > 0 ? Vec2{0, -1} : Vec2{1, 0};
        shape.corners = {-half, half};
        shape.normals = {side, -side};
        shape.count = 2;
    }
    return physics::transformed(shape, pose);
}

Convex Convex::of(std::span<const Vec2> corners, float radius) {
    require(!corners.empty() && corners.size() <= most_corners,
            "a Convex has 1 to {} corners, and cannot have {}", most_corners, corners.size());
    Convex shape{.count = static_cast<int>(corners.size()), .radius = radius};
    std::ranges::copy(corners, shape.corners.begin());
    if (physics::moments_of(corners).area < 0)
        std::reverse(shape.corners.begin(), shape.corners.begin() + shape.count);
    for (int corner = 0; corner < shape.count; ++corner) {
        const Vec2 next = shape.corners[physics::corner_after(shape, corner)];
        shape.normals[corner] = physics::perpendicular(normalized(shape.corners[corner] - next));
    }
    return shape;
}

std::optional<RayHit> cast_ray(const Convex& shape, const Ray& ray) {
    if (separation(shape, Convex::of(Hull::point(ray.origin))).distance < 0) return {};
    const Vec2 heading = normalized(ray.direction);
    std::optional<RayHit> best;
    Ray rest = ray;
    const auto offer = [&](const std::optional<RayHit>& hit) {
        if (!hit) return;
        best = hit;
        rest.length = hit->distance;
    };
    for (int side = 0; side < shape.count; ++side) {
        const Vec2 normal = shape.normals[side];
        const Vec2 from = shape.corners[side] + normal * shape.radius - ray.origin;
        const Vec2 to =
            shape.corners[physics::corner_after(shape, side)] + normal * shape.radius - ray.origin;
        const float approach = dot(heading, normal);
        // Neighbours test their shared corner by the same sum, so no ray slips between them.
        if (approach < 0 && physics::cross(heading, from) >= 0 &&
            physics::cross(heading, to) <= 0) {
            const float distance = dot(from, normal) / approach;
            if (distance >= 0 && distance <= rest.length)
                offer(RayHit{distance, ray.origin + heading * distance, normal});
        }
        if (shape.radius > 0)
            offer(cast_ray(Hull::circle(shape.corners[side], shape.radius), rest));
    }
    return best;
}

namespace physics {
namespace {

/// The angle through which the outline turns at that corner.
float turn_at(const Convex& shape, int corner) {
    if (shape.count <= 2) return tau / static_cast<float>(shape.count);
    const Vec2 before = shape.normals[(corner + shape.count - 1) % shape.count];
    return atan2(std::abs(cross(before, shape.normals[corner])),
                 dot(before, shape.normals[corner]));
}

Vec2 normal_of(const Convex& shape, int side) {
    return shape.count > 1 ? shape.normals[side] : Vec2{1, 0};
}

}  // namespace

Convex transformed(const Convex& shape, const Isometry& pose) {
    Convex moved = shape;
    for (int corner = 0; corner < shape.count; ++corner) {
        moved.corners[corner] = pose.apply(shape.corners[corner]);
        moved.normals[corner] = pose.turn(shape.normals[corner]);
    }
    return moved;
}

Aabb bounds_of(const Convex& shape) {
    Aabb bounds{shape.corners[0], shape.corners[0]};
    for (const Vec2 corner : corners_of(shape)) bounds = bounds.joined({corner, corner});
    return bounds.grown(shape.radius);
}

float inner_radius(const Convex& shape, Vec2 center) {
    float nearest = shape.count > 2 ? any_distance : 0;
    for (int side = 0; side < shape.count; ++side)
        nearest = std::min(nearest, dot(shape.corners[side] - center, shape.normals[side]));
    return std::max(nearest, 0.0F) + shape.radius;
}

void AreaMoments::add(const AreaMoments& other) {
    if (other.area == 0) return;
    const float sum = area + other.area;
    const Vec2 apart = other.centroid - centroid;
    polar += other.polar + dot(apart, apart) * (area * other.area / sum);
    centroid = area == 0 ? other.centroid : centroid + apart * (other.area / sum);
    area = sum;
}

AreaMoments moments_of(std::span<const Vec2> corners) {
    if (corners.empty()) return {};
    // A fan of triangles, measured from its own corner so that a far place costs no precision.
    float area = 0;
    Vec2 first{};
    float second = 0;
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        const Vec2 u = corners[corner - 1] - corners[0];
        const Vec2 v = corners[corner] - corners[0];
        const float part = cross(u, v) / 2;
        area += part;
        first += (u + v) * part;
        second += (dot(u, u) + dot(u, v) + dot(v, v)) * part;
    }
    if (area == 0) return {0, (corners.front() + corners.back()) / 2.0F};
    const Vec2 center = first / (3 * area);
    return {area, corners[0] + center, second / 6 - area * dot(center, center)};
}

AreaMoments moments_of(const Convex& shape) {
    AreaMoments sum = moments_of(corners_of(shape));
    const float radius = shape.radius;
    if (radius == 0) return sum;
    // The rounding adds a strip along each side, and a sector at each corner.
    for (int side = 0; side < shape.count; ++side) {
        const Vec2 from = shape.corners[side];
        const Vec2 to = shape.corners[corner_after(shape, side)];
        const float span = distance(from, to);
        sum.add({span * radius, (from + to + shape.normals[side] * radius) / 2.0F,
                 span * radius * (span * span + radius * radius) / 12});

        const float angle = turn_at(shape, side);
        if (angle == 0) continue;
        const float area = angle * radius * radius / 2;
        const float out = shape.count > 1 ? 4 * radius * sin(angle / 2) / (3 * angle) : 0;
        sum.add({area, from + rotated(normal_of(shape, side), -angle / 2) * out,
                 area * (radius * radius / 2 - out * out)});
    }
    return sum;
}

Contour::Contour(const Convex& shape) {
    constexpr float most_turn = tau / 16;
    for (int corner = 0; corner < shape.count; ++corner) {
        const float angle = shape.radius > 0 ? turn_at(shape, corner) : 0;
        const int pieces = static_cast<int>(std::ceil(std::min(angle, tau) / most_turn - 0.01F));
        const float piece = pieces > 0 ? angle / static_cast<float>(pieces) : 0;
        // A circle's first point would repeat its last.
        for (int left = pieces - (shape.count == 1 && pieces > 0 ? 1 : 0); left >= 0 && count < 40;
             --left)
            corners[count++] =
                shape.corners[corner] +
                rotated(normal_of(shape, corner), -piece * static_cast<float>(left)) * shape.radius;
    }
}

void Contour::clip(const Contour& other) {
    for (int side = 0; side < other.count && count > 0; ++side) {
        const Vec2 origin = other.corners[side];
        const Vec2 along = other.corners[(side + 1) % other.count] - origin;
        const Contour before = *this;
        count = 0;
        Vec2 from = before.points().back();
        for (const Vec2 to : before.points()) {
            const float was_in = cross(along, from - origin);
            const float is_in = cross(along, to - origin);
            if (count + 2 > std::ssize(corners)) break;
            if ((was_in < 0) != (is_in < 0))
                corners[count++] = lerp(from, to, was_in / (was_in - is_in));
            if (is_in >= 0) corners[count++] = to;
            from = to;
        }
    }
}

}  // namespace physics
}  // namespace loam
