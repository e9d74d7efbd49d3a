// A box moves along one axis at a time. It stands on the highest point beneath it, so on a slope
// on its uphill corner.

#include "sweep.hpp"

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

float feet_of(const Sweep& sweep) {
    return sweep.hull.center.y + sweep.hull.half.y;
}

/// From the box's front to the obstacle. It is below 0 for what the front has entered or passed.
std::optional<float> gap_to(const Obstacle& obstacle, const Sweep& sweep, Heading heading) {
    const auto covered =
        obstacle.extent(heading.axis, sides_of(sweep.hull, 1 - heading.axis, sweep.skin));
    if (!covered) return {};
    const Interval box = sides_of(sweep.hull, heading.axis, 0);
    return heading.sign > 0 ? covered->first - box.last : box.first - covered->last;
}

bool faces_uphill(const Obstacle& obstacle, Heading heading) {
    return heading.axis == across && obstacle.outline.gradient() * heading.sign < 0;
}

bool lets_through(const Obstacle& obstacle, const Sweep& sweep, Heading heading) {
    if (!obstacle.one_way) return false;
    const bool onto_its_top =
        heading.axis == down ? heading.sign > 0 : faces_uphill(obstacle, heading);
    return !onto_its_top || !obstacle.lies_below(sweep.hull, sweep.skin);
}

Reach reach(Sweep& sweep, Heading heading, float distance) {
    Reach best{distance};
    for (const Obstacle& obstacle : sweep.obstacles(heading.times(distance))) {
        std::optional<float> gap = gap_to(obstacle, sweep, heading);
        if (!gap || *gap < -skins_deep * sweep.skin) continue;
        if (sweep.mover.whole_pixels) gap = std::max(std::floor(*gap + sweep.skin), 0.0F);
        if (*gap < best.distance && !lets_through(obstacle, sweep, heading))
            best = {*gap, obstacle};
    }
    // Level ground puts it back, so that it stands exactly on top. A slope that did so would jack
    // it into a ceiling, a skin at a time.
    const bool lands = heading.axis == down && heading.sign > 0 && best.blocker &&
                       !best.blocker->outline.sloped() && best.blocker->radius == 0;
    if (!lands) best.distance = std::max(best.distance, 0.0F);
    return best;
}

Reach advance(Sweep& sweep, Heading heading, float distance) {
    const Reach found = reach(sweep, heading, distance);
    sweep.hull.center += heading.times(found.distance);
    return found;
}

/// Whether the box meets the obstacle's sloping top, rather than its side.
bool meets_slope(const Obstacle& obstacle, const Sweep& sweep, Heading heading) {
    const float foot = std::max(obstacle.outline.top_left, obstacle.outline.top_right);
    return faces_uphill(obstacle, heading) && feet_of(sweep) <= foot + skins_deep * sweep.skin;
}

/// How far it may rise to get on past the obstacle, with `left` still to go.
float rise_for(const Obstacle& obstacle, const Sweep& sweep, Heading heading, float left,
               bool grounded) {
    const Mover& mover = sweep.mover;
    if (!meets_slope(obstacle, sweep, heading)) {
        if (!grounded) return 0;
        return mover.whole_pixels ? std::floor(mover.step_height) : mover.step_height;
    }
    const float steepness = std::abs(obstacle.outline.gradient());
    if (steepness > mover.max_slope * 1.001F) return 0;
    const float rise = std::min(left * steepness, feet_of(sweep) - obstacle.outline.low.y);
    return mover.whole_pixels ? std::ceil(rise - sweep.skin) : rise + 2 * sweep.skin;
}

/// Goes across, over slopes and steps. Gives the wall that stopped it, if any.
std::optional<Obstacle> climb(Sweep& sweep, Heading heading, float left, bool grounded) {
    constexpr int most_steps = 1024;
    for (int step = 0; step < most_steps && left > 0; ++step) {
        const Reach ahead = advance(sweep, heading, left);
        if (!ahead.blocker) break;
        left -= ahead.distance;
        const float rise = rise_for(*ahead.blocker, sweep, heading, left, grounded);
        if (rise <= 0) return ahead.blocker;

        const Vec2 before = sweep.hull.center;
        const float risen = advance(sweep, upward, rise).distance;
        const Reach beyond = advance(sweep, heading, left);
        if (beyond.blocker && beyond.distance <= sweep.skin / 2) {
            sweep.hull.center = before;
            return ahead.blocker;
        }
        advance(sweep, downward, risen);
        left -= beyond.distance;
    }
    return {};
}

/// Keeps it on ground that falls away, where it would otherwise go down in hops.
void follow_ground(Sweep& sweep, const Obstacle& ground, float walked) {
    const float deepest =
        sweep.mover.step_height + walked * sweep.mover.max_slope + sweep.touching();
    const Reach below = reach(sweep, downward, deepest);
    if (!below.blocker) return;
    if (sweep.mover.step_height > 0 || ground.outline.sloped() || below.blocker->outline.sloped())
        sweep.hull.center.y += below.distance;
}

std::optional<Obstacle> walk(Sweep& sweep, float distance, bool rising) {
    std::optional<Obstacle> ground;
    if (!rising) ground = reach(sweep, downward, sweep.touching()).blocker;
    const float start = sweep.hull.center.x;
    const auto wall =
        climb(sweep, distance < 0 ? leftward : rightward, std::abs(distance), ground.has_value());
    if (ground) follow_ground(sweep, *ground, std::abs(sweep.hull.center.x - start));
    return wall;
}

bool wall_beside(Sweep& sweep, Heading heading, bool grounded) {
    if (!reach(sweep, heading, sweep.touching()).blocker) return false;
    const Vec2 before = sweep.hull.center;
    const bool wall = climb(sweep, heading, sweep.touching(), grounded).has_value();
    sweep.hull.center = before;
    return wall;
}

/// The way down what the box cannot stand on, unless something holds it there.
std::optional<Heading> slide_of(const Obstacle& ground, Sweep& sweep) {
    if (!ground.slippery) return {};
    const float gradient = ground.outline.gradient();
    const Heading downhill = gradient > 0 ? rightward : leftward;
    if (std::abs(gradient) <= sweep.mover.max_slope * 1.001F ||
        reach(sweep, downhill, sweep.touching()).blocker)
        return {};
    return downhill;
}

/// Goes up or down. Gives what stopped it, if anything did.
std::optional<Obstacle> fall(Sweep& sweep, float distance) {
    const Reach first = advance(sweep, distance < 0 ? upward : downward, std::abs(distance));
    const auto slide =
        first.blocker && distance > 0 ? slide_of(*first.blocker, sweep) : std::nullopt;
    if (!slide) return first.blocker;
    const float left = distance - first.distance;
    const float aside = left / std::abs(first.blocker->outline.gradient()) + 2 * sweep.skin;
    advance(sweep, *slide, sweep.mover.whole_pixels ? std::ceil(aside) : aside);
    const std::optional<Obstacle> ground = advance(sweep, downward, left).blocker;
    return ground && slide_of(*ground, sweep) ? std::nullopt : ground;
}

bool is_inside(const Obstacle& obstacle, const Sweep& sweep) {
    const float inset = 2 * sweep.skin;
    const auto covered = obstacle.extent(down, sides_of(sweep.hull, across, inset));
    const Interval box = sides_of(sweep.hull, down, inset);
    return !obstacle.one_way && covered && covered->first < box.last && covered->last > box.first;
}

}  // namespace

/// By the shortest free way that is no longer than the box. If there is none, it stays.
void free_box(Sweep& sweep) {
    constexpr std::array headings{upward, leftward, rightward, downward};
    std::array<float, headings.size()> needs{};
    for (const Obstacle& obstacle : sweep.obstacles({})) {
        if (!is_inside(obstacle, sweep)) continue;
        for (std::size_t way = 0; way < headings.size(); ++way) {
            const Heading back{headings[way].axis, -headings[way].sign};
            needs[way] = std::max(needs[way], -gap_to(obstacle, sweep, back).value_or(0));
        }
    }
    Vec2 escape{};
    float shortest = any_distance;
    for (std::size_t way = 0; way < headings.size(); ++way) {
        const float need =
            sweep.mover.whole_pixels ? std::ceil(needs[way] - sweep.skin) : needs[way];
        if (need <= 0 || need >= shortest || need > 2 * sweep.hull.half[headings[way].axis])
            continue;
        if (reach(sweep, headings[way], need).distance < need - sweep.skin) continue;
        shortest = need;
        escape = headings[way].times(need);
    }
    sweep.hull.center += escape;
}

void move_box(Sweep& sweep, Vec2 motion) {
    const bool rising = sweep.pushed ? motion.y < 0 : sweep.mover.velocity.y < 0;
    const auto stop = [&](Axis axis, const Obstacle& obstacle) {
        motion[axis] = 0;
        if (sweep.pushed) return;
        float& speed = sweep.mover.velocity[axis];
        const float yielding = obstacle.velocity[axis];
        speed = yielding * speed > 0 ? std::clamp(yielding, -std::abs(speed), std::abs(speed)) : 0;
        sweep.mover.remainder[axis] = 0;
        sweep.mover.bumped = obstacle.entity;
    };
    while (motion != Vec2{}) {
        const Vec2 piece = sweep.next_piece(motion);
        const Vec2 start = sweep.hull.center;
        if (piece.x != 0)
            if (const auto wall = walk(sweep, piece.x, rising)) stop(across, *wall);
        const Vec2 corner = sweep.hull.center;
        if (piece.y != 0)
            if (const auto blocker = fall(sweep, piece.y)) stop(down, *blocker);
        // Where nothing was in the way, going by the axes was only a means of going straight.
        if (sweep.hull.center != start + piece)
            for (const Vec2 center : {start, corner, sweep.hull.center}) sweep.bend(center);
    }
}

void sense_box(Sweep& sweep) {
    Mover& mover = sweep.mover;
    const std::optional<Obstacle> ground = reach(sweep, downward, sweep.touching()).blocker;
    mover.on_ground = ground && mover.velocity.y >= 0 && !slide_of(*ground, sweep);
    mover.ground = mover.on_ground ? ground->entity : Entity{};
    mover.on_ceiling = reach(sweep, upward, sweep.touching()).blocker.has_value();
    mover.wall_on_left = wall_beside(sweep, leftward, mover.on_ground);
    mover.wall_on_right = wall_beside(sweep, rightward, mover.on_ground);
    // In whole pixels, gravity would otherwise build up for some steps before it met the ground.
    if (mover.on_ground && mover.whole_pixels) mover.velocity.y = mover.remainder.y = 0;
}

}  // namespace loam::collide
