#pragma once

#include <loam/core/color.hpp>
#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/gfx/easing.hpp>

#include <array>
#include <string_view>

namespace loam {

/// A component that changes its entity over time. Each call gives a copy with one more step, which
/// follows those before it:
///
///     Tween{}.move_by({0, -12}, 0.3F, Ease::out_back).wait(0.1F)
///            .fade_to(0, 0.2F).together().scale_to({2, 2}, 0.2F).then_destroy()
///
/// A step starts from whatever value it finds, and ends exactly on its goal. Times are in seconds,
/// rounded to whole ticks.
struct Tween {
    static constexpr std::string_view needs = "Animation";
    /// The steps lie in the component itself, so that starting a tween allocates nothing.
    static constexpr std::size_t max_steps = 8;

    // These change the LocalTransform if there is one, and else the Transform.
    [[nodiscard]] Tween move_to(Vec2 position, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween move_by(Vec2 distance, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween turn_to(float rotation, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween turn_by(float angle, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween scale_to(Vec2 scale, float seconds, Ease ease = Ease::linear) const;

    // These change the Sprite. `tint_to` leaves the tint's alpha to `fade_to`.
    [[nodiscard]] Tween tint_to(Color color, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween fade_to(float opacity, float seconds, Ease ease = Ease::linear) const;
    [[nodiscard]] Tween flash_to(float flash, float seconds, Ease ease = Ease::linear) const;

    /// Changes `value`, for whatever else a game wants to ease.
    [[nodiscard]] Tween value_to(float goal, float seconds, Ease ease = Ease::linear) const;

    [[nodiscard]] Tween wait(float seconds) const;
    /// The next step starts when the last one does, or with a `wait` that much later.
    [[nodiscard]] Tween together() const;
    /// Plays the whole sequence that many times, or with 0 for ever.
    [[nodiscard]] Tween repeated(int times = 0) const;
    [[nodiscard]] Tween then_destroy() const;

    [[nodiscard]] bool finished() const { return progress.finished; }

    enum class Property : std::uint8_t { value, position, rotation, scale, tint, opacity, flash };
    using Value = std::array<float, 3>;

    struct Step {
        Property property = Property::value;
        Ease ease = Ease::linear;
        bool relative = false;
        int start = 0;
        int ticks = 0;  ///< 0 marks an unused step.
        Value goal{};
        Value from{};  ///< What it found when it started.
    };

    struct Progress {
        int tick = 0;
        int rounds = 0;
        bool finished = false;
    };

    float value = 0;
    bool unscaled = false;  ///< It goes on during pause and slow motion, as a menu should.
    bool destroys = false;
    int repeat = 1;
    int length = 0;      ///< Of one round, in ticks.
    int next_start = 0;  ///< Where the next step will be put.
    std::array<Step, max_steps> steps{};
    Progress progress{};
};

/// An event. The finished Tween stays on its entity until another replaces it.
struct TweenFinished {
    Entity entity{};
};

}  // namespace loam
