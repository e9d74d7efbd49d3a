#include "animation_systems.hpp"

#include <loam/gfx/sprite.hpp>
#include <loam/gfx/tween.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace {

using Property = Tween::Property;

/// One step in one tick. Each `change` takes a field to where it should now be.
class Stroke {
public:
    Stroke(Tween::Step& step, int ticks_done)
        : step_(step), ticks_done_(ticks_done), amount_(amount_after(ticks_done)) {}

    void change(float& number, std::size_t channel = 0) const {
        float& from = step_.from[channel];
        const float goal = step_.goal[channel];
        if (ticks_done_ == 1) from = number;
        if (!step_.relative) {
            number = amount_ == 1 ? goal : lerp(from, goal, amount_);
        } else if (goal != 0) {
            // What others did since the last tick moves the start, so that changes add up. Alone,
            // this adds exactly zero, and no rounding builds up.
            from += number - (from + goal * amount_after(ticks_done_ - 1));
            number = from + goal * amount_;
        }
    }

    void change(Vec2& vector) const {
        change(vector.x, 0);
        change(vector.y, 1);
    }

    void change(std::uint8_t& byte, std::size_t channel = 0) const {
        float number = byte;
        change(number, channel);
        byte = static_cast<std::uint8_t>(number > 0 ? std::min(number + 0.5F, 255.0F) : 0);
    }

    template <class Place>
    void change_place(Place& place) const {
        if (step_.property == Property::position) change(place.position);
        if (step_.property == Property::rotation) change(place.rotation);
        if (step_.property == Property::scale) change(place.scale);
    }

    void change_look(Sprite& sprite) const {
        if (step_.property == Property::opacity) change(sprite.tint.a);
        if (step_.property == Property::flash) change(sprite.flash);
        if (step_.property != Property::tint) return;
        change(sprite.tint.r, 0);
        change(sprite.tint.g, 1);
        change(sprite.tint.b, 2);
    }

private:
    [[nodiscard]] float amount_after(int ticks) const {
        return eased(step_.ease, static_cast<float>(ticks) / static_cast<float>(step_.ticks));
    }

    Tween::Step& step_;
    int ticks_done_;
    float amount_;
};

/// Looked up step by step, so that only what a tween really changes counts as changed.
struct Targets {
    Query<Transform> transforms;
    Query<LocalTransform> local_transforms;
    Query<Sprite> sprites;
};

void play_steps(Tween& tween, Entity entity, const Targets& targets) {
    for (Tween::Step& step : tween.steps) {
        const int ticks_done = tween.progress.tick - step.start;
        if (ticks_done < 1 || ticks_done > step.ticks) continue;
        const Stroke stroke(step, ticks_done);
        switch (step.property) {
        case Property::value: stroke.change(tween.value); break;
        case Property::position:
        case Property::rotation:
        case Property::scale:
            if (const auto local = targets.local_transforms.find(entity))
                stroke.change_place(*local);
            else if (const auto transform = targets.transforms.find(entity))
                stroke.change_place(*transform);
            break;
        case Property::tint:
        case Property::opacity:
        case Property::flash:
            if (const auto sprite = targets.sprites.find(entity)) stroke.change_look(*sprite);
            break;
        }
    }
}

template <bool Unscaled>
void play_tweens(Query<Entity, Tween> tweens, Query<Transform> transforms,
                 Query<LocalTransform> local_transforms, Query<Sprite> sprites,
                 EventWriter<TweenFinished> finished, Commands& commands) {
    for (auto [entity, tween] : tweens) {
        Tween::Progress& progress = tween.progress;
        if (progress.finished || tween.unscaled != Unscaled) continue;
        ++progress.tick;
        play_steps(tween, entity, {transforms, local_transforms, sprites});
        if (progress.tick < tween.length) continue;

        progress.tick = 0;
        progress.finished = tween.repeat > 0 && ++progress.rounds >= tween.repeat;
        if (!progress.finished) continue;
        if (tween.destroys) commands.destroy(entity);
        finished.send({entity});
    }
}

}  // namespace

void detail::add_tween_systems(Scene& scene) {
    scene.add_system<play_tweens<false>>().named("loam::play_tweens").in(SystemPhase::animation);
    scene.add_system<play_tweens<true>>()
        .named("loam::play_unscaled_tweens")
        .in(SystemPhase::animation)
        .unscaled();
}

}  // namespace loam
