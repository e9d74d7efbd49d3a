#include "particle_pool.hpp"

#include "render/draw_list.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

using Dot = ParticleEffect::Dot;

constexpr float dot_size = 4;

Handle<Texture> texture_of(Dot dot, Assets& assets) {
    if (dot == Dot::square) return {};
    const auto handle = Handle<Texture>::of(dot == Dot::soft ? "loam/soft dot" : "loam/round dot");
    if (assets.is_loaded(handle)) return handle;
    constexpr int side = 32;
    Image image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float reach = length((Vec2(x, y) + 0.5F) * (2.0F / side) - 1.0F);
            const float core = dot == Dot::soft ? 0 : 0.8F;
            image[{x, y}] = colors::white.faded(1 - glm::smoothstep(core, 1.0F, reach));
        }
    }
    return assets.add(handle, {std::move(image), Filter::linear});
}

template <class Value>
Value sample_curve(const std::vector<Value>& keys, float part) {
    const float place = part * static_cast<float>(keys.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return lerp(keys[before], keys[std::min(before + 1, keys.size() - 1)],
                place - static_cast<float>(before));
}

/// Infinite for what never comes down.
float time_to_land(float height, float rise, float weight) {
    if (weight > 0) return (rise + std::sqrt(rise * rise + 2 * weight * height)) / weight;
    return rise < 0 ? height / -rise : std::numeric_limits<float>::infinity();
}

struct Altitude {
    float height;
    float rise;
};

inline Altitude altitude_at(float age, Altitude start, float weight, float bounce) {
    // By then the hops are too small to see, unless it is nearly perfect rubber.
    constexpr int most_hops = 16;
    for (int hop = 0; hop < most_hops; ++hop) {
        const float height = start.height + (start.rise - weight * age / 2) * age;
        if (height >= 0) return {height, start.rise - weight * age};
        if (bounce == 0) break;
        const float flight = time_to_land(start.height, start.rise, weight);
        start = {0, (weight * flight - start.rise) * bounce};
        age -= flight;
    }
    return {0, 0};
}

}  // namespace

void ParticlePool::refresh(DrawList& list) {
    const std::uint32_t revision = list.assets.revision(handle_);
    if (std::exchange(revision_, revision) != revision) {
        effect_ = list.assets.get(handle_);
        require(effect_.flaw().empty(), "{}: {}", list.assets.name_of(handle_), effect_.flaw());
        bake();
    }
    const bool in_world = list.layers[list.layers.obtain(layer_)].space == Space::world;
    ground_ = in_world ? list.ground : Ground{};
    gravity_ = rotated(effect_.gravity, ground_.turn()) * ground_.unit();
}

void ParticlePool::bake() {
    layer_ = LayerId::of(effect_.layer);
    particles_.reserve(effect_.limit);
    for (std::size_t index = 0; index < life_.size(); ++index) {
        const float part = static_cast<float>(index) / static_cast<float>(life_.size() - 1);
        life_[index] = {sample_curve(effect_.color_over_life, part),
                        sample_curve(effect_.scale_over_life, part)};
    }
}

void ParticlePool::resolve_frames(DrawList& list) {
    frames_.clear();
    const auto add_frame = [&](Handle<Texture> texture, IRect region, bool is_dot) {
        const Material material = list.materials.obtain(texture, {});
        Quad quad = image_quad({}, region, {});
        material.move_to_page(quad);
        quad.style = blend_style(effect_.blend);
        const Vec2 own =
            is_dot ? Vec2(dot_size) : Vec2(region.empty() ? material.size : region.size);
        frames_.push_back({material, quad, effect_.size.x > 0 ? effect_.size : own});
    };
    for (const auto& [texture, region] : effect_.frames) add_frame(texture, region, false);
    if (effect_.texture) add_frame(effect_.texture, {}, false);
    if (frames_.empty()) add_frame(texture_of(effect_.dot, list.assets), {}, true);
}

void ParticlePool::remove_dead(double now) {
    std::erase_if(particles_, [now](const Particle& each) {
        return static_cast<float>(now - each.born) >= each.lifetime;
    });
}

Vec2 ParticlePool::point_in_shape(Random& random) const {
    if (effect_.shape == ParticleEffect::Shape::box)
        return random.point_in(Rect::from_center({}, effect_.area));
    const Vec2 rim = random.direction() * effect_.area / 2.0F;
    return effect_.shape == ParticleEffect::Shape::ring ? rim : rim * std::sqrt(random.unit());
}

void ParticlePool::add(const ParticleSpawn& spawn, Random& random) {
    if (free_slots() == 0) return;
    const auto any = [&](ParticleEffect::Between range) {
        return random.real(range.first, range.second);
    };
    const float turn = spawn.rotation + ground_.turn();
    Vec2 start = spawn.position;
    if (effect_.shape == ParticleEffect::Shape::view)
        start = random.point_in({{}, {1, 1}});
    else if (effect_.area != Vec2{})
        start += rotated(point_in_shape(random), turn) * ground_.unit();
    const Vec2 heading =
        direction(turn + effect_.direction + effect_.spread * (random.unit() - 0.5F));

    Particle particle{.born = spawn.time,
                      .start = start,
                      .velocity = heading * ground_.unit() * (any(effect_.speed) * spawn.speed),
                      .lifetime = any(effect_.lifetime),
                      .height = any(effect_.height),
                      .rise = any(effect_.rise) * spawn.speed,
                      .scale = any(effect_.scale),
                      .rotation = any(effect_.rotation),
                      .spin = any(effect_.spin),
                      .tint = spawn.tint,
                      .pick = random.unit()};
    if (effect_.dies_on_landing)
        particle.lifetime = std::min(particle.lifetime,
                                     time_to_land(particle.height, particle.rise, effect_.weight));
    particles_.push_back(particle);
}

inline ParticlePool::Motion ParticlePool::motion_at(const Particle& particle, float age) const {
    // The speed that is left, and its first and second integral over time.
    float left = 1;
    float coasted = age;
    float fallen = age * age / 2;
    // A float cannot tell a weaker drag from none.
    if (effect_.drag > 0.01F) {
        const float time_constant = 1 / effect_.drag;
        left = std::exp(-effect_.drag * age);
        coasted = (1 - left) * time_constant;
        fallen = (age - coasted) * time_constant;
    }
    const auto [height, rise] =
        altitude_at(age, {particle.height, particle.rise}, effect_.weight, effect_.bounce);
    return {particle.velocity * coasted + gravity_ * fallen,
            particle.velocity * left + gravity_ * coasted - Vec2{0, rise}, height};
}

Rect ParticlePool::scroll_with(Rect view) {
    // With a margin, in which a particle can wrap unseen.
    const Vec2 size = frames_.front().size;
    const Rect area =
        view.grown(view.size.y / 16 + std::max(size.x, size.y) * effect_.scale.second);
    scroll_ = glm::fract(scroll_ + (view.center() - view_center_) / area.size);
    view_center_ = view.center();
    return area;
}

void ParticlePool::draw(DrawList& list) {
    resolve_frames(list);
    const Rank rank = list.layers.obtain(layer_);
    const Sort sort = list.layers[rank].sort;
    const Rect visible = Draw(list).on(layer_).visible();
    const Bounds seen{visible.position, visible.end()};
    const bool is_weather = effect_.shape == ParticleEffect::Shape::view;
    const Rect sky =
        is_weather ? scroll_with(list.passes.main().view.visible(list.layers[rank].space)) : Rect{};
    const auto frame_count = static_cast<float>(frames_.size());
    const double now = list.seconds;

    std::size_t dead = 0;
    for (const Particle& particle : particles_) {
        const auto age = static_cast<float>(now - particle.born);
        dead += age >= particle.lifetime ? 1 : 0;
        if (age < 0 || age >= particle.lifetime) continue;

        const Motion motion = motion_at(particle, age);
        const Vec2 way = motion.way - Vec2{0, motion.height};
        const Vec2 center =
            is_weather
                ? sky.position + sky.size * glm::fract(particle.start + way / sky.size - scroll_)
                : particle.start + way;

        const float part = std::min(age / particle.lifetime, 0.9999F);
        const LifeSample sample = life_[static_cast<int>(part * 256)];
        const Frame& frame = frames_[static_cast<int>(
            std::min(effect_.random_frame ? particle.pick : part, 0.9999F) * frame_count)];
        Vec2 half = frame.size * (particle.scale * sample.scale / 2);
        if (effect_.stretch > 0) half.x += length(motion.velocity) * effect_.stretch / 2;
        const float reach = std::abs(half.x) + std::abs(half.y);
        const Bounds bounds{center - reach, center + reach};
        if (!bounds.overlaps(seen)) continue;

        const float rotation = effect_.stretch > 0 ? atan2(motion.velocity.y, motion.velocity.x)
                                                   : particle.rotation + particle.spin * age;
        DrawItem& item = list.items.emplace_back();
        item.quad.a = center - half;
        item.quad.b = center + half;
        item.quad.c = frame.quad.c;
        item.quad.tint = sample.color;
        if (std::bit_cast<std::uint32_t>(particle.tint) != UINT32_MAX)
            item.quad.tint = tinted(sample.color, particle.tint);
        item.quad.style =
            frame.quad.style |
            static_cast<std::uint16_t>(static_cast<std::int64_t>(rotation * (65536 / tau)));
        item.bounds = bounds;
        item.key = sort_key(rank, sort, effect_.depth, center.y + motion.height);
        item.brush = {frame.material.index, 0};
    }
    // Closing the gaps moves every particle, so it waits until they are many or in the way.
    if (dead > std::min(size() / 4, free_slots())) remove_dead(now);
}

}  // namespace loam::detail
