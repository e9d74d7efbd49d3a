#include "particle_field.hpp"

#include "../draw_list.hpp"

#include <loam/ecs/world.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {

void ParticleField::reset() {
    for (const auto& pool : pools_) pool->particles.clear();
    frame_ += 2;
    last_time_.reset();
    bursts_ = {};
}

ParticlePool& ParticleField::pool_of(Handle<ParticleEffect> effect, DrawList& list) {
    // In the order of their handles, so that which effect is in front never depends on the past.
    auto found = std::ranges::lower_bound(
        pools_, effect, {}, [](const auto& pool) { return pool->particles.handle(); });
    if (found == pools_.end() || (*found)->particles.handle() != effect)
        found = pools_.insert(found, std::make_unique<Pool>(Pool{ParticlePool(effect)}));
    Pool& pool = **found;
    if (std::exchange(pool.refreshed, frame_) != frame_) pool.particles.refresh(list);
    return pool.particles;
}

void ParticleField::add(const Burst& burst, double time, DrawList& list) {
    if (!burst.effect) return;
    ParticlePool& pool = pool_of(burst.effect, list);
    const auto count =
        static_cast<std::size_t>(burst.count > 0 ? burst.count : pool.effect().burst);
    if (pool.room() < count) pool.bury(time);
    Random random(bursts_.bits());
    const Birth birth{time, pool.ground().to_picture(burst.position), burst.rotation, burst.tint,
                      burst.speed};
    for (std::size_t left = std::min(count, pool.room()); left > 0; --left) pool.add(birth, random);
}

// Particle n of an emitter is born at a time, and with random numbers, that follow from n alone.
void ParticleField::emit(Entity entity, const Emitter& emitter, Transform transform,
                         DrawList& list) {
    ParticlePool& pool = pool_of(emitter.effect, list);
    transform.position = pool.ground().to_picture(transform.position);
    const Trace trace =
        std::exchange(traces_[entity.index], {transform, entity.generation, frame_});
    const bool traced = trace.frame == frame_ - 1 && trace.generation == entity.generation;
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
    if (std::cmp_less(pool.room(), count) && pool.room() > 0) pool.bury(now);

    const auto born = std::min(count, static_cast<std::int64_t>(pool.room()));
    for (std::int64_t number = last - born + 1; number <= last; ++number) {
        const double time = (static_cast<double>(number) + phase) / rate;
        const auto lag = static_cast<float>((now - time) / (now - since));
        const Transform then = traced ? trail(transform, trace.transform, lag) : transform;
        Random random(seed + static_cast<std::uint64_t>(number));
        pool.add({time, then.position, then.rotation, emitter.tint}, random);
    }
}

void ParticleField::draw(const World& world, DrawList& list) {
    for (const auto [entity, emitter, transform] :
         world.query<Entity, const Emitter, Optional<const Transform>>()) {
        if (!emitter.effect) continue;
        if (traces_.size() <= entity.index) traces_.resize(world.entity_capacity());
        emit(entity, emitter,
             transform ? list.last_tick.at(entity, *transform, list.alpha) : Transform{}, list);
    }
    for (const auto& pool : pools_)
        if (pool->particles.size() > 0) pool_of(pool->particles.handle(), list).draw(list);
    last_time_ = std::max(list.seconds, last_time_.value_or(list.seconds));
    ++frame_;
}

}  // namespace loam::detail
