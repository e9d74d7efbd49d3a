// A box moves along one axis at a time. It stands on the highest point beneath it, so on a slope
// on its uphill corner.

#include "trip.hpp"

#include <array>

namespace loam::collide {
namespace {

struct Heading {
    Axis axis;
    float sign;

    [[nodiscard]] Vec2 times(float distance) const {
        return axis == across ? Vec2{sign * distance, 0} : Vec2{0, sign * distance};
    }
};

constexpr Heading leftward{across, -1};
constexpr Heading rightward{across, 1};
constexpr Heading upward{down, -1};
constexpr Heading downward{down, 1};

/// How far it can go, and what stops it there.
struct Reach {
    float distance = 0;
    std::optional<Obstacle> blocker{};
};

Interval sides_of(const Hull& box, int axis, float inset) {
    return {box.center[axis] - box.half[axis] + inset, box.center[axis] + box.half[axis] - inset};
}

float feet_of(const Trip& trip) {
    return trip.hull.center.y + trip.hull.half.y;
}

/// From the box's front to the obstacle. It is below 0 for what the front has entered or passed.
std::optional<float> gap_to(const Obstacle& obstacle, const Trip& trip, Heading heading) {
    const auto covered =
        obstacle.extent(heading.axis, sides_of(trip.hull, 1 - heading.axis, trip.skin));
    if (!covered) return {};
    const Interval box = sides_of(trip.hull, heading.axis, 0);
    return heading.sign > 0 ? covered->first - box.last : box.first - covered->last;
}

bool faces_uphill(const Obstacle& obstacle, Heading heading) {
    return heading.axis == across && obstacle.outline.gradient() * heading.sign < 0;
}

bool lets_through(const Obstacle& obstacle, const Trip& trip, Heading heading) {
    if (!obstacle.one_way) return false;
    const bool onto_its_top =
        heading.axis == down ? heading.sign > 0 : faces_uphill(obstacle, heading);
    return !onto_its_top || !obstacle.lies_below(trip.hull, trip.skin);
}

Reach reach(Trip& trip, Heading heading, float distance) {
    Reach best{distance};
    for (const Obstacle& obstacle : trip.obstacles(heading.times(distance))) {
        std::optional<float> gap = gap_to(obstacle, trip, heading);
        if (!gap || *gap < -skins_deep * trip.skin) continue;
        if (trip.mover.whole_pixels) gap = std::max(std::floor(*gap + trip.skin), 0.0F);
        if (*gap < best.distance && !lets_through(obstacle, trip, heading)) best = {*gap, obstacle};
    }
    // Level ground puts it back, so that it stands exactly on top. A slope that did so would jack
    // it into a ceiling, a skin at a time.
    const bool lands = heading.axis == down && heading.sign > 0 && best.blocker &&
                       !best.blocker->outline.sloped() && best.blocker->radius == 0;
    if (!lands) best.distance = std::max(best.distance, 0.0F);
    return best;
}

Reach advance(Trip& trip, Heading heading, float distance) {
    const Reach found = reach(trip, heading, distance);
    trip.hull.center += heading.times(found.distance);
    return found;
}

/// Whether the box meets the obstacle's sloping top, rather than its side.
bool meets_slope(const Obstacle& obstacle, const Trip& trip, Heading heading) {
    const float foot = std::max(obstacle.outline.top_left, obstacle.outline.top_right);
    return faces_uphill(obstacle, heading) && feet_of(trip) <= foot + skins_deep * trip.skin;
}

/// How far it may rise to get on past the obstacle, with `left` still to go.
float rise_for(const Obstacle& obstacle, const Trip& trip, Heading heading, float left,
               bool grounded) {
    const Mover& mover = trip.mover;
    if (!meets_slope(obstacle, trip, heading)) {
        if (!grounded) return 0;
        return mover.whole_pixels ? std::floor(mover.step_height) : mover.step_height;
    }
    const float steepness = std::abs(obstacle.outline.gradient());
    if (steepness > mover.max_slope * 1.001F) return 0;
    const float rise = std::min(left * steepness, feet_of(trip) - obstacle.outline.low.y);
    return mover.whole_pixels ? std::ceil(rise - trip.skin) : rise + 2 * trip.skin;
}

/// Goes across, over slopes and steps. Gives the wall that stopped it, if any.
std::optional<Obstacle> climb(Trip& trip, Heading heading, float left, bool grounded) {
    constexpr int most_steps = 1024;
    for (int step = 0; step < most_steps && left > 0; ++step) {
        const Reach ahead = advance(trip, heading, left);
        if (!ahead.blocker) break;
        left -= ahead.distance;
        const float rise = rise_for(*ahead.blocker, trip, heading, left, grounded);
        if (rise <= 0) return ahead.blocker;

        const Vec2 before = trip.hull.center;
        const float risen = advance(trip, upward, rise).distance;
        const Reach beyond = advance(trip, heading, left);
        if (beyond.blocker && beyond.distance <= trip.skin / 2) {
            trip.hull.center = before;
            return ahead.blocker;
        }
        advance(trip, downward, risen);
        left -= beyond.distance;
    }
    return {};
}

/// Keeps it on ground that falls away, where it would otherwise go down in hops.
void follow_ground(Trip& trip, const Obstacle& ground, float walked) {
    const float deepest = trip.mover.step_height + walked * trip.mover.max_slope + trip.touching();
    const Reach below = reach(trip, downward, deepest);
    if (!below.blocker) return;
    if (trip.mover.step_height > 0 || ground.outline.sloped() || below.blocker->outline.sloped())
        trip.hull.center.y += below.distance;
}

std::optional<Obstacle> walk(Trip& trip, float distance, bool rising) {
    std::optional<Obstacle> ground;
    if (!rising) ground = reach(trip, downward, trip.touching()).blocker;
    const float start = trip.hull.center.x;
    const auto wall =
        climb(trip, distance < 0 ? leftward : rightward, std::abs(distance), ground.has_value());
    if (ground) follow_ground(trip, *ground, std::abs(trip.hull.center.x - start));
    return wall;
}

bool wall_beside(Trip& trip, Heading heading, bool grounded) {
    if (!reach(trip, heading, trip.touching()).blocker) return false;
    const Vec2 before = trip.hull.center;
    const bool wall = climb(trip, heading, trip.touching(), grounded).has_value();
    trip.hull.center = before;
    return wall;
}

bool is_inside(const Obstacle& obstacle, const Trip& trip) {
    const float inset = 2 * trip.skin;
    const auto covered = obstacle.extent(down, sides_of(trip.hull, across, inset));
    const Interval box = sides_of(trip.hull, down, inset);
    return !obstacle.one_way && covered && covered->first < box.last && covered->last > box.first;
}

}  // namespace

/// By the shortest free way that is no longer than the box. If there is none, it stays.
void free_box(Trip& trip) {
    constexpr std::array headings{upward, leftward, rightward, downward};
    std::array<float, headings.size()> needs{};
    for (const Obstacle& obstacle : trip.obstacles({})) {
        if (!is_inside(obstacle, trip)) continue;
        for (std::size_t way = 0; way < headings.size(); ++way) {
            const Heading back{headings[way].axis, -headings[way].sign};
            needs[way] = std::max(needs[way], -gap_to(obstacle, trip, back).value_or(0));
        }
    }
    Vec2 escape{};
    float shortest = any_distance;
    for (std::size_t way = 0; way < headings.size(); ++way) {
        const float need = trip.mover.whole_pixels ? std::ceil(needs[way] - trip.skin) : needs[way];
        if (need <= 0 || need >= shortest || need > 2 * trip.hull.half[headings[way].axis])
            continue;
        if (reach(trip, headings[way], need).distance < need - trip.skin) continue;
        shortest = need;
        escape = headings[way].times(need);
    }
    trip.hull.center += escape;
}

void move_box(Trip& trip, Vec2 motion) {
    const bool rising = trip.pushed ? motion.y < 0 : trip.mover.velocity.y < 0;
    const auto stop = [&](Axis axis, const Obstacle& obstacle) {
        motion[axis] = 0;
        if (trip.pushed) return;
        trip.mover.velocity[axis] = 0;
        trip.mover.remainder[axis] = 0;
        trip.mover.bumped = obstacle.entity;
    };
    while (motion != Vec2{}) {
        const Vec2 piece = trip.next_piece(motion);
        const Vec2 start = trip.hull.center;
        if (piece.x != 0)
            if (const auto wall = walk(trip, piece.x, rising)) stop(across, *wall);
        const Vec2 corner = trip.hull.center;
        if (piece.y != 0) {
            const Reach fall = advance(trip, piece.y < 0 ? upward : downward, std::abs(piece.y));
            if (fall.blocker) stop(down, *fall.blocker);
        }
        // Where nothing was in the way, going by the axes was only a means of going straight.
        if (trip.hull.center != start + piece)
            for (const Vec2 center : {start, corner, trip.hull.center}) trip.bend(center);
    }
}

void sense_box(Trip& trip) {
    Mover& mover = trip.mover;
    const std::optional<Obstacle> ground = reach(trip, downward, trip.touching()).blocker;
    mover.on_ground = ground && mover.velocity.y >= 0;
    mover.ground = mover.on_ground ? ground->entity : Entity{};
    mover.on_ceiling = reach(trip, upward, trip.touching()).blocker.has_value();
    mover.wall_on_left = wall_beside(trip, leftward, mover.on_ground);
    mover.wall_on_right = wall_beside(trip, rightward, mover.on_ground);
    // In whole pixels, gravity would otherwise build up for some steps before it met the ground.
    if (mover.on_ground && mover.whole_pixels) mover.velocity.y = mover.remainder.y = 0;
}

}  // namespace loam::collide
