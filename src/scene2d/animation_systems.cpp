#include "animation_systems.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/animation.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {

namespace detail {

/// What the game gave as Sprite::origin, and what a trimmed frame made of it. It is a component of
/// its own, so that it outlasts an Animator that is replaced.
struct CanvasOrigin {
    static constexpr std::string_view saved_name = "loam::CanvasOrigin";
    static constexpr std::string_view first_saved_name = "loam::detail::CanvasOrigin";

    Vec2 given{};
    Vec2 shown{};
};

}  // namespace detail

namespace {

using detail::CanvasOrigin;
using Direction = Sheet::Direction;

constexpr float clock_in_a_tick = 1000;
constexpr std::int64_t clock_in_a_millisecond = ticks_per_second;

/// Remembers the last clip, because neighbours mostly play the same one.
class ClipFinder {
public:
    explicit ClipFinder(const Assets& assets) : assets_(assets) {}

    /// Null if there is nothing to show.
    const Clip* operator()(Handle<Clip> handle) {
        if (std::exchange(handle_, handle) != handle) {
            clip_ = handle ? &assets_.get(handle) : nullptr;
            if (clip_ != nullptr && clip_->frames.empty()) clip_ = nullptr;
        }
        return clip_;
    }

private:
    const Assets& assets_;
    Handle<Clip> handle_;
    const Clip* clip_ = nullptr;
};

/// The way through a clip's frames.
class Route {
public:
    Route(const Animator& animator, const Clip& clip)
        : playback_(animator.playback.value_or(clip.playback)),
          last_(static_cast<int>(clip.frames.size()) - 1) {}

    [[nodiscard]] int first() const { return starts_backward() ? last_ : 0; }
    /// A clip may have lost frames in a hot reload.
    [[nodiscard]] int nearest(int frame) const { return std::clamp(frame, 0, last_); }

    /// False at the end of the last pass.
    bool step(Animator::Progress& progress) const {
        const bool turned = turns() && progress.pass % 2 == 1;
        const int way = starts_backward() != turned ? -1 : 1;
        if (nearest(progress.frame + way) != progress.frame) {
            progress.frame += way;
            return true;
        }
        if (playback_.passes > 0 && std::cmp_greater_equal(progress.pass + 1, playback_.passes))
            return false;
        ++progress.pass;
        progress.frame = turns() ? nearest(progress.frame - way) : first();
        return true;
    }

private:
    [[nodiscard]] bool starts_backward() const {
        return playback_.direction == Direction::reverse ||
               playback_.direction == Direction::pingpong_reverse;
    }
    [[nodiscard]] bool turns() const {
        return playback_.direction == Direction::pingpong ||
               playback_.direction == Direction::pingpong_reverse;
    }

    Playback playback_;
    int last_;
};

/// One tick. `enter` hears of every frame that comes up.
template <class Enter>
void advance(Animator& animator, const Clip& clip, const Enter& enter) {
    const Route route(animator, clip);
    Animator::Progress& progress = animator.progress;
    if (progress.clip != animator.clip) {
        progress = {.clip = animator.clip, .frame = route.first()};
        enter(clip.frames[progress.frame]);
        return;
    }
    progress.frame = route.nearest(progress.frame);
    if (animator.speed > 0)
        progress.clock +=
            std::lround(std::min(animator.speed, Animator::max_speed) * clock_in_a_tick);
    while (true) {
        const std::int64_t duration =
            std::max(clip.frames[progress.frame].milliseconds, 1) * clock_in_a_millisecond;
        if (progress.clock < duration) return;
        progress.clock -= duration;
        progress.finished = !route.step(progress);
        if (progress.finished) return;
        enter(clip.frames[progress.frame]);
    }
}

template <bool Unscaled>
void play_clips(Query<Entity, Animator> animators, const Assets& assets,
                EventWriter<ClipEvent> events, EventWriter<ClipFinished> finished) {
    ClipFinder find_clip(assets);
    for (const auto row : animators) {
        const Entity entity = std::get<Entity>(row);
        auto& animator = std::get<Animator&>(row);
        if (animator.unscaled != Unscaled || animator.finished()) continue;
        const Clip* clip = find_clip(animator.clip);
        if (clip == nullptr) {
            animator.restart();
            continue;
        }
        const Handle<Clip> playing = animator.clip;  // A listener may choose another.
        advance(animator, *clip, [&](const Clip::Frame& frame) {
            for (const std::string& name : frame.events)
                events.send({entity, playing, hash_name(name)});
        });
        if (animator.progress.finished) finished.send({entity, playing});
    }
}

/// The origin within a trimmed frame that puts it where it lay on the canvas.
Vec2 trimmed_origin(const Clip::Frame& frame, const Sprite& sprite, Vec2 origin) {
    const IVec2 mirrored = frame.canvas - frame.offset - frame.region.size;
    const Vec2 offset(sprite.flip_x ? mirrored.x : frame.offset.x,
                      sprite.flip_y ? mirrored.y : frame.offset.y);
    return (origin * Vec2(frame.canvas) - offset) / Vec2(frame.region.size);
}

using Animated = Query<Entity, const Animator, Sprite, Optional<CanvasOrigin>>;

void show_clips(Animated animated, const Assets& assets, Commands& commands) {
    ClipFinder find_clip(assets);
    for (auto [entity, animator, sprite, kept] : animated) {
        const Clip* clip = find_clip(animator.clip);
        if (clip == nullptr) continue;
        const Route route(animator, *clip);
        const bool started = animator.progress.clip == animator.clip;
        const Clip::Frame& frame =
            clip->frames[started ? route.nearest(animator.progress.frame) : route.first()];
        const bool trimmed = frame.canvas != IVec2{} && !frame.region.empty();
        sprite.texture = frame.texture;
        sprite.region = frame.region;

        const Vec2 given = kept && kept->shown == sprite.origin ? kept->given : sprite.origin;
        sprite.origin = trimmed ? trimmed_origin(frame, sprite, given) : given;
        if (kept)
            *kept = {given, sprite.origin};
        else if (trimmed)
            commands.add(entity, CanvasOrigin{given, sprite.origin});
    }
}

}  // namespace

void Animation::install(Scene& scene) const {
    detail::add_tween_systems(scene);
    scene.add_system<play_clips<false>>().named("loam::play_clips").in(SystemPhase::animation);
    scene.add_system<play_clips<true>>()
        .named("loam::play_unscaled_clips")
        .in(SystemPhase::animation)
        .unscaled();
    // Also in ticks without a step, and before the first, so that no frame shows a bare Sprite.
    scene.add_system<show_clips>().named("loam::show_clips").in(SystemPhase::animation).always();
    scene
        .add_system("loam::show_first_frames",
                    [](Animated animated, const Assets& assets, Commands& commands) {
                        show_clips(animated, assets, commands);
                    })
        .in(SystemPhase::animation)
        .in(Stage::startup);
}

}  // namespace loam
