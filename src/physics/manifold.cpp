// The separating axis test picks a reference side, and the other shape's incident side is clipped
// to that. Where the two are nearest at their ends, those corners give one point instead.

#include "manifold.hpp"

namespace loam {
namespace physics {
namespace {

struct Axis {
    int side = 0;
    float separation = -any_distance;  // Of the cores, without the radii.
};

/// The side of `shape` that the other lies furthest beyond.
Axis best_axis(const Convex& shape, const Convex& other) {
    Axis best;
    for (int side = 0; side < shape.count && shape.count > 1; ++side) {
        float nearest = any_distance;
        for (const Vec2 corner : corners_of(other))
            nearest = std::min(nearest, dot(corner - shape.corners[side], shape.normals[side]));
        if (nearest > best.separation) best = {side, nearest};
    }
    return best;
}

/// A reference side and its incident side. Its coordinates go along the first and out of it.
class SidePair {
public:
    SidePair(const Convex& reference, int side, const Convex& incident)
        : origin_(reference.corners[side]),
          normal_(reference.count > 1 ? reference.normals[side] : Vec2{0, -1}),
          reference_radius_(reference.radius), incident_radius_(incident.radius) {
        width_ = local(reference.corners[corner_after(reference, side)]).x;
        int facing = 0;
        for (int other = 0; other < incident.count; ++other) {
            if (dot(incident.normals[other], normal_) < dot(incident.normals[facing], normal_))
                facing = other;
            const float along = local(incident.corners[other]).x;
            shadow_ = {std::min(shadow_.x, along), std::max(shadow_.y, along)};
        }
        // Sides that face each other run in opposite ways.
        ends_ = {local(incident.corners[corner_after(incident, facing)]),
                 local(incident.corners[facing])};
    }

    /// Whether the two shapes lie side by side, with hardly more than their corners in line.
    [[nodiscard]] bool grazes(float slop) const {
        const float shared = std::min(shadow_.y, width_) - std::max(shadow_.x, 0.0F);
        return shared < std::min(slop, std::min(width_, shadow_.y - shadow_.x) / 4);
    }

    [[nodiscard]] Manifold clipped() const {
        Manifold manifold{normal_};
        const auto [first, last] = ends_;
        if (last.x < 0 || first.x > width_) return manifold;
        const float gradient = last.x > first.x ? (last.y - first.y) / (last.x - first.x) : 0;
        for (const Vec2 end : ends_) {
            const float along = std::clamp(end.x, 0.0F, std::max(width_, 0.0F));
            const float height = end.y + (along - end.x) * gradient;
            const float middle = (height + reference_radius_ - incident_radius_) / 2;
            manifold.points[manifold.count] = {global({along, middle}),
                                               height - reference_radius_ - incident_radius_,
                                               manifold.count};
            ++manifold.count;
        }
        if (first == last) manifold.count = 1;
        return manifold;
    }

    /// From the reference side to the nearer end of the incident one.
    [[nodiscard]] Manifold between_corners() const {
        const auto foot = [&](Vec2 end) { return Vec2{std::clamp(end.x, 0.0F, width_), 0}; };
        const auto gap_of = [&](Vec2 end) { return distance(end, foot(end)); };
        const int nearer = gap_of(ends_[1]) < gap_of(ends_[0]) ? 1 : 0;
        const Vec2 end = ends_[nearer];
        const float gap = gap_of(end);
        const Vec2 way = gap > 0 ? (end - foot(end)) / gap : Vec2{0, 1};
        const Vec2 middle = foot(end) + way * ((gap + reference_radius_ - incident_radius_) / 2);
        return {perpendicular(normal_) * way.x + normal_ * way.y,
                {{{global(middle), gap - reference_radius_ - incident_radius_, nearer}}},
                1};
    }

private:
    [[nodiscard]] Vec2 local(Vec2 point) const {
        return {cross(normal_, point - origin_), dot(normal_, point - origin_)};
    }
    [[nodiscard]] Vec2 global(Vec2 point) const {
        return origin_ + perpendicular(normal_) * point.x + normal_ * point.y;
    }

    Vec2 origin_;
    Vec2 normal_;
    float reference_radius_;
    float incident_radius_;
    float width_ = 0;
    Vec2 shadow_{any_distance, -any_distance};  // The incident shape's extent along the side.
    std::array<Vec2, 2> ends_{};
};

Manifold within(Manifold manifold, float margin) {
    if (manifold.count == 2 && manifold.points[1].separation > margin) manifold.count = 1;
    if (manifold.count > 0 && manifold.points[0].separation > margin) {
        manifold.points[0] = manifold.points[1];
        --manifold.count;
    }
    return manifold;
}

}  // namespace

Manifold collide(const Convex& first, const Convex& second, float margin, float slop) {
    const float radii = first.radius + second.radius;
    const Axis own = best_axis(first, second);
    if (own.separation - radii > margin) return {};
    const Axis other = best_axis(second, first);
    if (other.separation - radii > margin) return {};

    // The first wins a near tie, so that resting shapes keep their features from step to step.
    const float tie = slop / 10;
    const bool flips = other.separation > own.separation + tie;
    const SidePair sides =
        flips ? SidePair(second, other.side, first) : SidePair(first, own.side, second);
    const float core_gap = flips ? other.separation : own.separation;
    if (radii == 0 && slop > 0 && core_gap > -slop && sides.grazes(slop)) return {};

    Manifold manifold = sides.clipped();
    const bool are_points = first.count == 1 && second.count == 1;
    if (manifold.count == 0 || are_points) {
        manifold = sides.between_corners();
    } else if (core_gap > 0) {
        const Manifold corners = sides.between_corners();
        if (corners.deepest().separation < manifold.deepest().separation - tie) manifold = corners;
    }
    return within(flips ? manifold.flipped() : manifold, margin);
}

Manifold collide(const ChainSegment& segment, const Convex& shape, Vec2 center, float margin,
                 float slop) {
    if (!segment.faces(center)) return {};
    const Convex line = segment.shape();
    const Manifold found = collide(line, shape, margin, slop);
    const Vec2 face = line.normals[0];
    if (found.count == 0 || found.normal == face) return found;

    // The normal leans toward one end. Seen in a mirror, that is always the far one.
    const float mirror = cross(face, found.normal) > 0 ? 1.0F : -1.0F;
    const Vec2 joint = mirror > 0 ? segment.to : segment.from;
    const Vec2 onward = normalized((mirror > 0 ? segment.after : segment.before) - joint);
    if (onward == Vec2{}) return found;
    constexpr float leeway = 0.01F;  // A sine.
    if (dot(onward, face) < -leeway)
        // Past a ridge, the neighbour's own side is nearer.
        return dot(found.normal, onward) <= leeway ? found : Manifold{};

    // A flat or hollow join has no corner to catch on.
    if (cross(onward, center - joint) * mirror > 0) return {};
    const Manifold flush = within(SidePair(line, 0, shape).clipped(), margin);
    // Deep in a hollow, the shape's incident side may lie wholly past the join.
    const bool is_wedged = flush.count == 0 && found.deepest().separation < -slop;
    return is_wedged ? Manifold{face, {found.deepest()}, 1} : flush;
}

}  // namespace physics

Separation separation(const Convex& first, const Convex& second) {
    const physics::Manifold manifold = physics::closest(first, second);
    return {manifold.normal, manifold.deepest().separation};
}

}  // namespace loam
