#pragma once

#include "render/ground.hpp"
#include "render/materials.hpp"

#include <loam/core/random.hpp>
#include <loam/gfx/particles.hpp>

namespace loam::detail {

struct DrawList;

/// Where and how one particle comes into the world.
struct ParticleSpawn {
    double time = 0;
    Vec2 position{};  ///< In the picture.
    float rotation = 0;
    Color tint{};
    float speed = 1;
};

/// All living particles of one effect, oldest first.
///
/// A particle holds only what it was born with. Where it is follows from its age by a formula, so
/// no frame rate can change its path, and a frame only reads it.
class ParticlePool {
public:
    explicit ParticlePool(Handle<ParticleEffect> handle) : handle_(handle) {}

    /// Catches up with the asset, and with the list's layers and projection.
    void refresh(DrawList& list);
    void clear() { particles_.clear(); }
    /// Drops the dead, as `draw` does now and then.
    void remove_dead(double now);
    void add(const ParticleSpawn& spawn, Random& random);
    void draw(DrawList& list);

    [[nodiscard]] Handle<ParticleEffect> handle() const { return handle_; }
    [[nodiscard]] const ParticleEffect& effect() const { return effect_; }
    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] std::size_t size() const { return particles_.size(); }
    [[nodiscard]] std::size_t free_slots() const {
        return std::max(static_cast<std::size_t>(effect_.limit), size()) - size();
    }

private:
    struct Particle {
        double born;
        Vec2 start;  ///< In the picture. For weather, in fractions of the view.
        Vec2 velocity;
        float lifetime;
        float height;
        float rise;
        float scale;
        float rotation;
        float spin;
        Color tint;
        float pick;  ///< From 0 to 1: which frame it keeps.
    };

    /// Its place at one age, in the picture.
    struct Motion {
        Vec2 way;  ///< Along the ground, from its start.
        Vec2 velocity;
        float height;
    };

    /// Colour and scale at one moment of life.
    struct LifeSample {
        Color color;
        float scale;
    };

    struct Frame {
        Material material;
        Quad quad;  ///< With its region, on the page.
        Vec2 size;
    };

    void bake();
    void resolve_frames(DrawList& list);
    [[nodiscard]] Vec2 point_in_shape(Random& random) const;
    [[nodiscard]] Motion motion_at(const Particle& particle, float age) const;
    /// The area in which weather wraps round. It notes how far that has moved.
    [[nodiscard]] Rect scroll_with(Rect view);

    Handle<ParticleEffect> handle_;
    std::optional<std::uint32_t> revision_;
    ParticleEffect effect_;
    LayerId layer_;
    Ground ground_;
    Vec2 gravity_{};  ///< In the picture.
    std::array<LifeSample, 256> life_{};
    std::vector<Frame> frames_;
    std::vector<Particle> particles_;
    Vec2 view_center_{};
    Vec2 scroll_{};  ///< In fractions of the view, so that a zoom makes nothing jump.
};

}  // namespace loam::detail
