// A part of kernels.cpp: the manifolds of boxes, circles and capsules, which are all boxes with
// round corners. manifold.cpp has the same method for one pair of any shapes, and is easier to
// read.

struct WideHull {
    WideVec2 center;
    WideVec2 heading;
    WideVec2 half;
    Wide radius;
};

HWY_INLINE WideHull gather_hull(const Fixture* fixtures, const std::uint32_t* ids) {
    const WideFloat4 frame = Scattered(fixtures, ids, offsetof(Fixture, frame)).gather();
    const WideFloat4 size = Scattered(fixtures, ids, offsetof(Fixture, size)).gather();
    return {frame.xy, {frame.z, frame.w}, size.xy, size.z};
}

/// The side of a box that another lies furthest beyond.
struct WideAxis {
    WideVec2 normal;
    Wide depth;       ///< From the center to that side.
    Wide half_width;  ///< Of that side.
    Wide separation;
};

/// `lean` has the magnitudes of the cosine and the sine of the angle between the two.
HWY_INLINE WideAxis best_axis(const WideHull& hull, const WideHull& other, WideVec2 lean) {
    const WideVec2 between = other.center - hull.center;
    const WideVec2 local{dot(hull.heading, between), cross(hull.heading, between)};
    // A side of no width is none.
    const Wide across =
        pick(hull.half.y > zero(), hn::Abs(local.x) - hull.half.x - dot(lean, other.half),
             all(-no_point));
    const Wide down =
        pick(hull.half.x > zero(),
             hn::Abs(local.y) - hull.half.y - dot({lean.y, lean.x}, other.half), all(-no_point));
    const Mask is_down = down > across;
    return {pick(is_down, perpendicular(hull.heading), hull.heading) *
                sign_of(pick(is_down, local.y, local.x)),
            pick(is_down, hull.half.y, hull.half.x), pick(is_down, hull.half.x, hull.half.y),
            pick(is_down, down, across)};
}

/// In the coordinates of the reference side: x goes along it from its middle, and y out of it.
struct WideIncident {
    WideVec2 first;
    WideVec2 last;
    Wide gradient;
    Wide shared;  ///< How much of the side's width the box lies over.
    Wide reach;   ///< Half of the box's extent along the side.
};

HWY_INLINE WideIncident incident_side(const WideAxis& axis, WideVec2 between, WideVec2 heading,
                                      WideVec2 half) {
    const WideVec2 center{cross(axis.normal, between), dot(axis.normal, between) - axis.depth};
    const WideVec2 own{cross(axis.normal, heading), dot(axis.normal, heading)};
    const Mask is_across = hn::And(
        half.y > zero(), hn::Or(hn::Le(half.x, zero()), hn::Ge(hn::Abs(own.y), hn::Abs(own.x))));
    WideVec2 out = pick(is_across, own, perpendicular(own));
    out = out * sign_of(out.y);
    const Wide depth = pick(is_across, half.x, half.y);
    const Wide half_width = pick(is_across, half.y, half.x);
    const WideVec2 middle = center - out * depth;
    const WideVec2 along = WideVec2{out.y, hn::Neg(out.x)} * half_width;
    const Wide reach = hn::Abs(out.x) * depth + along.x;
    return {middle - along, middle + along, only(out.y > all(1e-5F), hn::Neg(out.x) / out.y),
            axis.half_width + reach - hn::Abs(center.x), reach};
}

struct WideManifold {
    WideFloat4 manifold;
    WideFloat4 points;
};

HWY_INLINE WideManifold collide_lanes(const WideHull& a, const WideHull& b, Wide margin,
                                      Wide slop) {
    const WideVec2 lean{hn::Abs(dot(a.heading, b.heading)), hn::Abs(cross(a.heading, b.heading))};
    const WideAxis own = best_axis(a, b, lean);
    const WideAxis other = best_axis(b, a, lean);
    const Wide tie = slop * all(0.1F);
    const Mask flips = other.separation > own.separation + tie;
    const Wide way = pick(flips, all(-1), all(1));
    const WideAxis axis{pick(flips, other.normal, own.normal), pick(flips, other.depth, own.depth),
                        pick(flips, other.half_width, own.half_width),
                        pick(flips, other.separation, own.separation)};
    const WideIncident side =
        incident_side(axis, (b.center - a.center) * way, pick(flips, a.heading, b.heading),
                      pick(flips, a.half, b.half));

    // The two ends, clipped, and how far each lies beyond the reference side's width.
    const Wide low = hn::Neg(axis.half_width);
    WideVec2 first{clamp(side.first.x, low, axis.half_width), side.first.y};
    WideVec2 last{clamp(side.last.x, low, axis.half_width), side.last.y};
    const WideVec2 first_gap{side.first.x - first.x, first.y};
    const WideVec2 last_gap{side.last.x - last.x, last.y};
    first.y = first.y - first_gap.x * side.gradient;
    last.y = last.y - last_gap.x * side.gradient;

    const Wide radii = a.radius + b.radius;
    const Mask round = radii > zero();
    const Mask misses = hn::Or(side.last.x<low, side.first.x> axis.half_width);
    const Mask grazes =
        hn::And(axis.separation > hn::Neg(slop),
                side.shared < hn::Min(slop, hn::Min(axis.half_width, side.reach) * all(0.5F)));
    Mask no_first = hn::AndNot(round, hn::Or(misses, grazes));
    Mask no_last = no_first;
    WideVec2 out{zero(), all(1)};
    if (any(round)) {
        const Mask is_last = dot(last_gap, last_gap) < dot(first_gap, first_gap);
        const WideVec2 gap = pick(is_last, last_gap, first_gap);
        const Wide length = hn::Sqrt(dot(gap, gap));
        const Mask nearer =
            hn::And(axis.separation > zero(), length < hn::Min(first.y, last.y) - tie);
        const Mask corner =
            hn::And(round, hn::Or(hn::Or(misses, nearer), hn::Le(axis.half_width, zero())));
        out = pick(hn::And(corner, length > all(1e-30F)), gap * (all(1) / length), out);
        first.y = pick(corner, length, first.y);
        last.y = pick(corner, length, last.y);
        const Mask is_point = hn::And(side.first.x == side.last.x, side.first.y == side.last.y);
        no_first = hn::Or(no_first, hn::And(corner, is_last));
        no_last = hn::Or(no_last, hn::Or(is_point, hn::AndNot(is_last, corner)));
    }
    no_first = hn::Or(no_first, hn::Not(hn::Le(first.y - radii, margin)));
    no_last = hn::Or(no_last, hn::Not(hn::Le(last.y - radii, margin)));

    const WideVec2 tangent = perpendicular(axis.normal);
    const WideVec2 normal = tangent * out.x + axis.normal * out.y;
    const WideVec2 origin = pick(flips, b.center, a.center) + axis.normal * axis.depth;
    const Wide lift = (a.radius - b.radius) * way;
    const WideVec2 at_first = origin + tangent * first.x + normal * ((first.y + lift) * all(0.5F));
    const WideVec2 at_last = origin + tangent * last.x + normal * ((last.y + lift) * all(0.5F));
    const Wide first_separation = pick(no_first, all(no_point), first.y - radii);
    const Wide last_separation = pick(no_last, all(no_point), last.y - radii);
    const WideVec2 one = pick(no_first, at_last, at_first);
    const WideVec2 two = pick(no_last, at_first, at_last);
    const WideVec2 second = pick(flips, one, two);
    return {{normal * way, pick(flips, last_separation, first_separation),
             pick(flips, first_separation, last_separation)},
            {pick(flips, two, one), second.x, second.y}};
}

HWY_NOINLINE inline void collide_hulls(const HullPairs& work, float margin, float slop) {
    const std::size_t count = work.places.size();
    for (std::size_t first = 0; first < count; first += width) {
        // Spare lanes repeat the last pair.
        std::array<std::uint32_t, width> places;
        std::array<std::uint32_t, width> a;
        std::array<std::uint32_t, width> b;
        for (std::uint32_t lane = 0; lane < width; ++lane) {
            places[lane] = work.places[std::min(first + lane, count - 1)];
            a[lane] = work.pairs[places[lane]].a;
            b[lane] = work.pairs[places[lane]].b;
        }
        const WideManifold found =
            collide_lanes(gather_hull(work.fixtures, a.data()),
                          gather_hull(work.fixtures, b.data()), all(margin), all(slop));
        Scattered(work.rows, places.data(), offsetof(ContactRow, manifold))
            .scatter(found.manifold, ~0U);
        Scattered(work.rows, places.data(), offsetof(ContactRow, points))
            .scatter(found.points, ~0U);
    }
}
