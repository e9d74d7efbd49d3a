#include "game/tactics.hpp"

#include <loam/core/trig.hpp>

namespace descent {

using namespace loam;

Vec2 Target::lead(Vec2 from, const Blueprint& weapon) const {
    if (weapon.behaviour == Behaviour::blade) return position;
    return position + velocity * (distance(from, position) / weapon.velocity);
}

std::optional<Target> find_target(Foes foes, Vec2 from, float within, const Floor& floor,
                                  const Sight& sight) {
    std::optional<Target> nearest;
    for (const auto [transform, body, monster] : foes) {
        const Vec2 place = transform.position;
        const float gap = distance(from, place);
        if (gap >= within || sight.at(place) != Seen::now || !can_shoot(floor, from, place))
            continue;
        within = gap;
        nearest = {place, body.stride, monster.phase != Phase::asleep};
    }
    return nearest;
}

Vec2 keep_distance(Vec2 from, const Target& target, const Blueprint& weapon, const Floor& floor) {
    const float gap = distance(from, target.position) / weapon.range;
    const Vec2 toward = normalized(target.position - from);
    if (gap > 0.75F) return can_walk(floor, from, target.position) ? toward : Vec2{};
    return gap < 0.4F ? open_direction(from, -toward, floor) : Vec2{};
}

Vec2 escape(const Hazard& hazard, Vec2 from) {
    constexpr float margin = 0.45F;
    if (!hazard.timer.running()) return {};
    const Vec2 away = from - hazard.nearest_to(from);
    if (length(away) > hazard.radius + margin) return {};
    if (length(away) > 0.01F) return normalized(away);
    const Vec2 line = normalized(hazard.to - hazard.from);
    return line == Vec2{} ? Vec2{1, 0} : Vec2{-line.y, line.x};
}

Vec2 open_direction(Vec2 from, Vec2 wish, const Floor& floor) {
    if (wish == Vec2{}) return {};
    for (const float degrees : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F, 100.0F, -100.0F}) {
        const Vec2 tried = rotated(normalized(wish), radians(degrees));
        if (can_walk(floor, from, from + tried * 0.8F)) return tried;
    }
    return {};
}

}  // namespace descent
