// Cuts an outline into triangles by clipping ears, and then joins neighbours while they stay
// convex (Hertel and Mehlhorn).

#include "decompose.hpp"

#include "collide/finite.hpp"
#include "convex.hpp"

#include <map>
#include <numeric>

namespace loam {
namespace physics {
namespace {

/// Checking an outline takes time by the square of this.
constexpr std::size_t most_outline_points = 2000;

/// Above 0 if the way through the three bends clockwise. Doubles hold these products exactly.
double bend(Vec2 a, Vec2 b, Vec2 c) {
    return (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
}

/// Clockwise, and without points that lie straight between their neighbours.
std::vector<Vec2> tidied(std::span<const Vec2> outline) {
    std::vector<Vec2> points = without_repeats(outline, /*loop=*/true);
    for (std::size_t at = 0, kept = 0; kept < points.size() && points.size() >= 3;) {
        const std::size_t count = points.size();
        at %= count;
        if (bend(points[(at + count - 1) % count], points[at], points[(at + 1) % count]) == 0) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(at));
            kept = 0;
        } else {
            ++at;
            ++kept;
        }
    }
    if (moments_of(points).area < 0) std::ranges::reverse(points);
    return points;
}

bool touches_itself(std::span<const Vec2> points) {
    const std::size_t count = points.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 a = points[i];
        const Vec2 b = points[(i + 1) % count];
        for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
            const Vec2 c = points[j];
            const Vec2 d = points[(j + 1) % count];
            const Aabb first{glm::min(a, b), glm::max(a, b)};
            if (first.touches({glm::min(c, d), glm::max(c, d)}) &&
                bend(a, b, c) * bend(a, b, d) <= 0 && bend(c, d, a) * bend(c, d, b) <= 0)
                return true;
        }
    }
    return false;
}

/// Numbers of the outline's points.
using Ring = std::vector<std::size_t>;

std::vector<Ring> triangles_of(std::span<const Vec2> points) {
    Ring left(points.size());
    std::iota(left.begin(), left.end(), std::size_t{0});
    std::vector<Ring> triangles;
    for (std::size_t at = 0, tried = 0; left.size() >= 3 && tried < left.size();) {
        at %= left.size();
        const Ring ear{left[(at + left.size() - 1) % left.size()], left[at],
                       left[(at + 1) % left.size()]};
        const Vec2 a = points[ear[0]];
        const Vec2 b = points[ear[1]];
        const Vec2 c = points[ear[2]];
        const auto intrudes = [&](std::size_t other) {
            const Vec2 point = points[other];
            return bend(a, b, point) >= 0 && bend(b, c, point) >= 0 && bend(c, a, point) >= 0 &&
                   std::ranges::count(ear, other) == 0;
        };
        if (bend(a, b, c) > 0 && std::ranges::none_of(left, intrudes)) {
            triangles.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
            tried = 0;
        } else {
            ++tried;
        }
        // Going on, not trying the neighbour, avoids a fan of slivers.
        ++at;
    }
    return triangles;
}

bool is_small_and_convex(const Ring& ring, std::span<const Vec2> points) {
    const std::size_t count = ring.size();
    for (std::size_t at = 0; at < count; ++at)
        if (bend(points[ring[at]], points[ring[(at + 1) % count]],
                 points[ring[(at + 2) % count]]) <= 0)
            return false;
    return count <= Convex::most_corners;
}

/// A ring that has joined another is left empty.
void join_neighbours(std::vector<Ring>& rings, std::span<const Vec2> points) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> owner_of_side;
    const auto claim_sides = [&](std::size_t owner) {
        const Ring& ring = rings[owner];
        for (std::size_t at = 0; at < ring.size(); ++at)
            owner_of_side[{ring[at], ring[(at + 1) % ring.size()]}] = owner;
    };
    for (std::size_t owner = 0; owner < rings.size(); ++owner) claim_sides(owner);

    for (const auto& [side, owner] : owner_of_side) {
        const auto back = owner_of_side.find({side.second, side.first});
        if (side.first > side.second || back == owner_of_side.end()) continue;
        const std::size_t keeper = owner;
        Ring joined = rings[keeper];
        Ring other = rings[back->second];
        std::ranges::rotate(joined, std::ranges::find(joined, side.second));
        std::ranges::rotate(other, std::ranges::find(other, side.first));
        joined.insert(joined.end(), other.begin() + 1, other.end() - 1);
        if (!is_small_and_convex(joined, points)) continue;
        rings[back->second].clear();
        rings[keeper] = joined;
        claim_sides(keeper);
    }
}

}  // namespace

std::vector<Vec2> without_repeats(std::span<const Vec2> points, bool loop) {
    std::vector<Vec2> kept(points.begin(), points.end());
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    if (loop && kept.size() > 1 && kept.front() == kept.back()) kept.pop_back();
    return kept;
}

void each_convex_piece(const PolygonShape& outline, float radius,
                       FunctionRef<void(const Convex&)> visit) {
    const std::vector<Vec2> points = tidied(outline.points);
    std::vector<Ring> rings = triangles_of(points);
    join_neighbours(rings, points);
    for (const Ring& ring : rings) {
        std::array<Vec2, Convex::most_corners> corners{};
        std::ranges::transform(ring, corners.begin(), [&](std::size_t at) { return points[at]; });
        if (!ring.empty()) visit(Convex::of(std::span(corners).first(ring.size()), radius));
    }
}

}  // namespace physics

std::string_view PolygonShape::flaw() const {
    if (!std::ranges::all_of(points, is_finite)) return "each of its points must be finite";
    if (points.size() > physics::most_outline_points)
        return "it has more than 2,000 points; use a ChainShape for terrain";
    const std::vector<Vec2> outline = physics::tidied(points);
    if (outline.size() < 3) return "it needs three points that do not lie on one line";
    return physics::touches_itself(outline) ? "its outline must not cross or touch itself" : "";
}

std::string_view CompoundShape::flaw() const {
    if (!std::ranges::all_of(points, [](Vec2 point) { return is_finite(point); }))
        return "its points must be finite";
    std::span<const Vec2> rest = points;
    for (const int count : counts) {
        if (count < 1 || count > Convex::most_corners || count > std::ssize(rest))
            return "each count must be from 1 to 8, and have that many points";
        const Convex polygon = Convex::of(rest.first(count));
        for (int side = 0; side < count && count > 1; ++side) {
            const Vec2 from = polygon.corners[side];
            const Vec2 to = polygon.corners[physics::corner_after(polygon, side)];
            const auto is_outside = [&](Vec2 corner) {
                return physics::bend(from, to, corner) < 0;
            };
            if (from == to || std::ranges::any_of(rest.first(count), is_outside))
                return "each of its polygons must be convex, and repeat no corner";
        }
        rest = rest.subspan(count);
    }
    return rest.empty() ? "" : "it has more points than its counts add up to";
}

std::string_view ChainShape::flaw() const {
    if (!std::ranges::all_of(points, is_finite)) return "each of its points must be finite";
    const std::size_t count = physics::without_repeats(points, loop).size();
    if (loop && count < 3) return "a loop needs three different points";
    return count < 2 ? "it needs two different points" : "";
}

}  // namespace loam
