#pragma once

// Emitters are state and bursts are cues. The particles themselves are only ever seen:
//
//     scene.spawn(Transform{chimney}, Emitter{assets::smoke});
//     cues.emit(Burst{assets::sparks, transform.position});

#include <loam/core/result.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/sprite.hpp>

#include <string>
#include <utility>
#include <vector>

namespace loam {

/// How particles are born, fly and look. It is an asset: a `.particles` file, or one given to
/// `Assets::add`. Times are in seconds and angles in radians.
struct ParticleEffect {
    /// Each particle draws its own value from between the two.
    using Between = std::pair<float, float>;

    enum class Shape : std::uint8_t {
        disc,  ///< The ellipse that fills `area`.
        ring,  ///< Its rim.
        box,
        view,  ///< All that the main camera shows, wherever it goes: weather.
    };
    /// What a particle without a texture looks like.
    enum class Dot : std::uint8_t { square, round, soft };

    struct Frame {
        Handle<Texture> texture{};
        IRect region{};  ///< Empty means the whole texture.
    };

    float rate = 20;    ///< Particles a second from an Emitter.
    int burst = 20;     ///< Particles in a Burst.
    int limit = 10000;  ///< While this many are alive, no more are born.
    Between lifetime{1, 1};

    // Along the ground, in a Transform's units.
    Shape shape = Shape::disc;
    Vec2 area{};  ///< The whole size of the shape.
    Between speed{};
    float direction = 0;  ///< It adds to the rotation of the emitter or burst.
    float spread = tau;   ///< The whole angle about the direction.
    Vec2 gravity{};       ///< An acceleration: weight in a side view, and wind from above.
    float drag = 0;       ///< In 1 / drag seconds the speed falls to 37 %.

    // Above the ground: straight up in the picture, and in its units.
    Between height{};
    Between rise{};    ///< The upward speed at birth.
    float weight = 0;  ///< The downward acceleration.
    float bounce = 0;  ///< The part of its speed that it keeps at the ground, below 1.
    bool dies_on_landing = false;

    // In the picture.
    Dot dot = Dot::soft;
    Handle<Texture> texture{};
    std::vector<Frame> frames{};  ///< In place of the texture. They share the lifetime equally.
    bool random_frame = false;    ///< Each particle keeps one of them instead.
    Vec2 size{};                  ///< Zero means one unit to a texel, or 4 for a dot.
    Between scale{1, 1};
    std::vector<float> scale_over_life{1};        ///< Evenly spaced from birth to death.
    std::vector<Color> color_over_life{Color{}};  ///< Likewise.
    Between rotation{};
    Between spin{};
    /// Above zero it points along its way, and is longer by the way that it goes in this time.
    float stretch = 0;
    Blend blend = Blend::alpha;
    std::string layer = "world";
    float depth = 0;

    [[nodiscard]] std::string_view flaw() const;
};

/// Reads the text of a `.particles` file. `source` names it in messages.
[[nodiscard]] Result<ParticleEffect> parse_particle_effect(std::string_view text,
                                                           std::string_view source);

/// A component: a steady stream from the entity's Transform. Weather needs no Transform.
struct Emitter {
    Handle<ParticleEffect> effect{};
    float rate = 1;  ///< A factor on the effect's. At 0, those that fly live out their time.
    Color tint{};
};

/// A cue: many particles at once.
struct Burst {
    Handle<ParticleEffect> effect{};
    Vec2 position{};
    float rotation = 0;
    Color tint{};
    int count = 0;    ///< 0 means the effect's `burst`.
    float speed = 1;  ///< A factor on the effect's `speed` and `rise`.
};

}  // namespace loam
