// Puts a tween's steps on its timeline. tween_systems.cpp plays them.

#include <loam/core/assert.hpp>
#include <loam/gfx/tween.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

using Property = Tween::Property;

int ticks_in(float seconds) {
    constexpr float day = 24 * 60 * 60;
    require(seconds >= 0 && seconds <= day, "a tween's step takes from 0 to {} seconds, not {}",
            day, seconds);
    return static_cast<int>(std::lround(seconds * ticks_per_second));
}

Tween followed_by(Tween tween, Tween::Step step, float seconds, Ease ease) {
    const auto unused = std::ranges::find(tween.steps, 0, &Tween::Step::ticks);
    require(unused != tween.steps.end(),
            "a Tween holds {} steps; start another when TweenFinished comes", Tween::max_steps);
    step.ease = ease;
    step.start = tween.next_start;
    step.ticks = std::max(ticks_in(seconds), 1);
    *unused = step;
    tween.length = tween.next_start = std::max(tween.length, step.start + step.ticks);
    return tween;
}

Tween::Step to(Property property, Tween::Value goal) {
    return {.property = property, .goal = goal};
}

Tween::Step by(Property property, Tween::Value change) {
    return {.property = property, .relative = true, .goal = change};
}

}  // namespace

Tween Tween::move_to(Vec2 position, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::position, {position.x, position.y}), seconds, ease);
}

Tween Tween::move_by(Vec2 distance, float seconds, Ease ease) const {
    return followed_by(*this, by(Property::position, {distance.x, distance.y}), seconds, ease);
}

Tween Tween::turn_to(float rotation, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::rotation, {rotation}), seconds, ease);
}

Tween Tween::turn_by(float angle, float seconds, Ease ease) const {
    return followed_by(*this, by(Property::rotation, {angle}), seconds, ease);
}

Tween Tween::scale_to(Vec2 scale, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::scale, {scale.x, scale.y}), seconds, ease);
}

Tween Tween::tint_to(Color color, float seconds, Ease ease) const {
    const Value goal{static_cast<float>(color.r), static_cast<float>(color.g),
                     static_cast<float>(color.b)};
    return followed_by(*this, to(Property::tint, goal), seconds, ease);
}

Tween Tween::fade_to(float opacity, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::opacity, {opacity * 255}), seconds, ease);
}

Tween Tween::flash_to(float flash, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::flash, {flash}), seconds, ease);
}

Tween Tween::value_to(float goal, float seconds, Ease ease) const {
    return followed_by(*this, to(Property::value, {goal}), seconds, ease);
}

Tween Tween::wait(float seconds) const {
    Tween tween = *this;
    tween.next_start += ticks_in(seconds);
    tween.length = std::max(length, tween.next_start);
    return tween;
}

Tween Tween::together() const {
    Tween tween = *this;
    for (const Step& step : steps)
        if (step.ticks > 0) tween.next_start = step.start;
    return tween;
}

Tween Tween::repeated(int times) const {
    Tween tween = *this;
    tween.repeat = times;
    return tween;
}

Tween Tween::then_destroy() const {
    Tween tween = *this;
    tween.destroys = true;
    return tween;
}

}  // namespace loam
