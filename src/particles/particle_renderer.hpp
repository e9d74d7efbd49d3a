#pragma once

#include "particle_pool.hpp"

#include <loam/ecs/entity.hpp>

#include <memory>

namespace loam {
class World;
}

namespace loam::detail {

/// Every particle of a view, and what it remembers of the emitters.
class ParticleField {
public:
    /// The emitters' particles return at once, as if those had always stood where they are.
    void reset();
    void add(const Burst& burst, double time, DrawList& list);
    /// Adds what emitters have emitted since the last call, and lists all that is in view.
    void draw(const World& world, DrawList& list);

private:
    struct Pool {
        ParticlePool particles;
        std::uint64_t refreshed = 0;  ///< In which frame.
    };

    /// An emitter as the frame before saw it.
    struct Trace {
        Transform transform;  ///< In the picture.
        std::uint32_t generation = 0;
        std::uint64_t frame = 0;
    };

    [[nodiscard]] ParticlePool& pool_of(Handle<ParticleEffect> effect, DrawList& list);
    void emit(Entity entity, const Emitter& emitter, Transform transform, DrawList& list);

    std::vector<std::unique_ptr<Pool>> pools_;
    std::vector<Trace> traces_;  ///< By entity index.
    std::uint64_t frame_ = 2;
    std::optional<double> last_time_;
    Random bursts_;
};

}  // namespace loam::detail
