#pragma once

// Frame animation and tweens. Both are state: they advance in ticks, with or without a window.

#include <loam/gfx/clip.hpp>
#include <loam/gfx/tween.hpp>

namespace loam {

class Scene;

/// The module that plays Animators and Tweens: `scene.use(Animation{})`. It needs the service
/// `const Assets`, which App provides.
struct Animation {
    void install(Scene& scene) const;
};

/// A component that shows a clip, by setting its entity's Sprite's texture and region. An origin
/// that the game gives the Sprite counts on the untrimmed canvas.
struct Animator {
    static constexpr std::string_view needs = "Animation";
    static constexpr float max_speed = 100;

    /// A different clip starts from its beginning, and assigning the same one changes nothing.
    Handle<Clip> clip{};
    std::optional<Playback> playback{};  ///< In place of the clip's own.
    float speed = 1;                     ///< From 0, which holds the frame, to `max_speed`.
    bool unscaled = false;  ///< It goes on during pause and slow motion, as a menu should.

    struct Progress {
        Handle<Clip> clip{};  ///< The one that the rest is about.
        int frame = 0;
        std::uint32_t pass = 0;
        std::int64_t clock = 0;  ///< Thousandths of a tick, so that no rounding adds up.
        bool finished = false;
    };
    Progress progress{};

    void restart() { progress = {}; }
    /// Whether the last frame of the last pass has had its time. That frame stays.
    [[nodiscard]] bool finished() const { return progress.clip == clip && progress.finished; }
};

/// An event: a frame that has this event has come up. A fast clip skips none.
struct ClipEvent {
    Entity entity{};
    Handle<Clip> clip{};
    std::uint64_t name_hash = 0;

    [[nodiscard]] constexpr bool is(std::string_view name) const {
        return name_hash == hash_name(name);
    }
};

/// An event: an Animator has finished.
struct ClipFinished {
    Entity entity{};
    Handle<Clip> clip{};
};

}  // namespace loam
