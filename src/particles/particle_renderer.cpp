// Where particles join the renderer: emitters and bursts fill a pool for each effect.

#include "particle_pool.hpp"
#include "render/draw_list.hpp"

#include <loam/core/assert.hpp>
#include <loam/ecs/world.hpp>
#include <loam/particles/extension.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace loam {
namespace {

using namespace detail;

/// Every particle of a view, and what it remembers of the emitters.
class ParticleRenderer final : public RenderExtension {
public:
    /// The emitters' particles return at once, as if those had always stood where they are.
    void reset() override;
    void add(const Burst& burst, double time, DrawList& list);
    /// Adds what emitters have emitted since the last call, and lists all that is in view.
    void prepare(const World& world, DrawList& list) override;

private:
    struct Pool {
        ParticlePool particles;
        std::uint64_t refreshed = 0;  ///< In which frame.
    };

    /// An emitter as the frame before saw it.
    struct PreviousEmitter {
        Transform transform;  ///< In the picture.
        std::uint32_t generation = 0;
        std::uint64_t frame = 0;
    };

    [[nodiscard]] ParticlePool& pool_of(Handle<ParticleEffect> effect, DrawList& list);
    void emit(Entity entity, const Emitter& emitter, Transform transform, DrawList& list);

    std::vector<std::unique_ptr<Pool>> pools_;
    std::vector<PreviousEmitter> previous_;  ///< By entity index.
    std::uint64_t frame_ = 2;
    std::optional<double> last_time_;
    Random bursts_;
};

void ParticleRenderer::reset() {
    for (const auto& pool : pools_) pool->particles.clear();
    frame_ += 2;
    last_time_.reset();
    bursts_ = {};
}

ParticlePool& ParticleRenderer::pool_of(Handle<ParticleEffect> effect, DrawList& list) {
    // In the order of their handles, so that which effect is in front never depends on the past.
    auto found = std::ranges::lower_bound(
        pools_, effect, {}, [](const auto& pool) { return pool->particles.handle(); });
    if (found == pools_.end() || (*found)->particles.handle() != effect)
        found = pools_.insert(found, std::make_unique<Pool>(Pool{ParticlePool(effect)}));
    Pool& pool = **found;
    if (std::exchange(pool.refreshed, frame_) != frame_) pool.particles.refresh(list);
    return pool.particles;
}

void ParticleRenderer::add(const Burst& burst, double time, DrawList& list) {
    if (!burst.effect) return;
    ParticlePool& pool = pool_of(burst.effect, list);
    const auto count =
        static_cast<std::size_t>(burst.count > 0 ? burst.count : pool.effect().burst);
    if (pool.free_slots() < count) pool.remove_dead(time);
    Random random(bursts_.bits());
    const ParticleSpawn spawn{time, pool.ground().to_picture(burst.position), burst.rotation,
                              burst.tint, burst.speed};
    for (std::size_t left = std::min(count, pool.free_slots()); left > 0; --left)
        pool.add(spawn, random);
}

// Particle n of an emitter is born at a time, and with random numbers, that follow from n alone.
void ParticleRenderer::emit(Entity entity, const Emitter& emitter, Transform transform,
                            DrawList& list) {
    ParticlePool& pool = pool_of(emitter.effect, list);
    transform.position = pool.ground().to_picture(transform.position);
    const PreviousEmitter previous =
        std::exchange(previous_[entity.index], {transform, entity.generation, frame_});
    const bool has_previous =
        previous.frame == frame_ - 1 && previous.generation == entity.generation;
    const double rate = static_cast<double>(pool.effect().rate) * emitter.rate;
    // Past this, the numbers of its particles would not be exact.
    if (std::isnan(rate) || rate <= 0 || rate >= 1e9) return;

    const double now = list.seconds;
    const double oldest = now - pool.effect().lifetime.second;
    const double since = last_time_.value_or(oldest);
    const std::uint64_t seed = Random(std::uint64_t{entity.generation} << 32 | entity.index).bits();
    const double phase = Random(seed).unit();
    const auto born_by = [&](double time) {
        return static_cast<std::int64_t>(std::floor(time * rate - phase));
    };
    const std::int64_t last = born_by(now);
    const std::int64_t count = last - born_by(std::max(since, oldest));
    if (count <= 0) return;
    if (std::cmp_less(pool.free_slots(), count) && pool.free_slots() > 0) pool.remove_dead(now);

    const auto born = std::min(count, static_cast<std::int64_t>(pool.free_slots()));
    for (std::int64_t number = last - born + 1; number <= last; ++number) {
        const double time = (static_cast<double>(number) + phase) / rate;
        const auto lag = static_cast<float>((now - time) / (now - since));
        const Transform then =
            has_previous ? lerp_back(transform, previous.transform, lag) : transform;
        Random random(seed + static_cast<std::uint64_t>(number));
        pool.add({time, then.position, then.rotation, emitter.tint}, random);
    }
}

void ParticleRenderer::prepare(const World& world, DrawList& list) {
    for (const auto [entity, emitter, transform] :
         world.query<Entity, const Emitter, Optional<const Transform>>()) {
        if (!emitter.effect) continue;
        if (previous_.size() <= entity.index) previous_.resize(world.entity_capacity());
        emit(entity, emitter,
             transform ? list.previous_tick.at(entity, *transform, list.alpha) : Transform{}, list);
    }
    for (const auto& pool : pools_)
        if (pool->particles.size() > 0) pool_of(pool->particles.handle(), list).draw(list);
    last_time_ = std::max(list.seconds, last_time_.value_or(list.seconds));
    ++frame_;
}

ParticleRenderer& particles_of(const DrawList& list) {
    auto* const particles = list.find_extension<ParticleRenderer>();
    require(particles != nullptr,
            "this renderer draws no particles; give particle_extension to Renderer::create_with");
    return *particles;
}

}  // namespace

std::unique_ptr<RenderExtension> particle_extension() {
    return std::make_unique<ParticleRenderer>();
}

void Draw::burst(const Burst& burst) const {
    particles_of(*list_).add(burst, list_->seconds, *list_);
}

void Renderer::burst(const World& world, const Burst& burst) {
    list().sync_with(world);
    // When that tick began, which is where the next frame's blend starts.
    const auto* const time = world.find_resource<Time>();
    particles_of(list()).add(burst, time != nullptr ? time->seconds() - Time::dt : 0, list());
}

}  // namespace loam
