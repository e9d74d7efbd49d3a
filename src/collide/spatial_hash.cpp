// Building a SpatialHash, and its searches. hash_pairs.cpp finds the pairs.

#include "finite.hpp"
#include "hash_search.hpp"

#include <loam/core/assert.hpp>

#include <array>
#include <bit>

namespace loam {
namespace {

/// Sizes are classed by their float's exponent. The last is for all that cannot be placed.
constexpr std::uint32_t octaves = 256;
/// So few need no grid of their own, and join the next larger class.
constexpr std::uint32_t handful = 8;
/// Enough that a cell's eight neighbours all have different buckets.
constexpr std::uint32_t fewest_buckets = 32;

/// Infinite unless the hull is sound: 0 times what is not finite is no number.
float size_of(const Hull& hull, float least) {
    const Vec2 reach = hull.reach();
    const bool sound = hull.center.x * 0 + hull.center.y * 0 + reach.x + reach.y < 1e37F &&
                       std::min(reach.x, reach.y) >= 0;
    return sound ? std::max(least, 2 * std::max(reach.x, reach.y)) : any_distance;
}

std::uint32_t octave_of(float size) {
    return (std::bit_cast<std::uint32_t>(size) >> 23) % octaves;
}

}  // namespace

SpatialHash::SpatialHash(float cell_size) : cell_size_(cell_size) {
    require(cell_size >= 0 && std::isfinite(cell_size),
            "a cell size cannot be {}; use 0 to have it chosen", cell_size);
}

void SpatialHash::clear() {
    items_.clear();
    levels_.clear();
    built_ = 0;
}

void SpatialHash::require_built() const {
    require(built_ == items_.size(), "call build() on a SpatialHash after adding to it");
}

/// Leaves each item's octave in `buckets_`.
void SpatialHash::choose_levels(std::span<std::uint8_t> level_of_octave) {
    std::array<std::uint32_t, octaves> counts{};
    std::array<float, octaves> largest{};
    for (std::size_t id = 0; id < items_.size(); ++id) {
        const float size = size_of(items_[id].hull, cell_size_);
        const std::uint32_t octave = buckets_[id] = octave_of(size);
        ++counts[octave];
        if (size > largest[octave]) largest[octave] = size;
    }

    levels_.clear();
    std::uint32_t first_octave = 0;
    for (std::uint32_t octave = 0; octave < octaves - 1; ++octave) {
        if (counts[octave] == 0) continue;
        if (levels_.empty()) levels_.emplace_back();
        // Points have no size by which to choose a cell, so they too join the next class.
        if (levels_.back().count <= handful || levels_.back().largest == 0) {
            first_octave = octave;
        } else if (octave > first_octave + 1) {
            first_octave = octave;
            levels_.emplace_back();
        }
        levels_.back().count += counts[octave];
        levels_.back().largest = largest[octave];
        level_of_octave[octave] = static_cast<std::uint8_t>(levels_.size() - 1);
    }
}

void SpatialHash::build() {
    built_ = items_.size();
    buckets_.resize(built_);
    std::array<std::uint8_t, octaves> level_of_octave{};
    choose_levels(level_of_octave);

    std::uint32_t buckets = 0;
    for (Level& level : levels_) {
        if (level.largest == 0) level.largest = 1;
        level.cells_per_unit = 1 / (double{level.largest} * collide::bounds_slack);
        level.first_bucket = buckets;
        level.buckets = std::bit_ceil(std::max(2 * level.count, fewest_buckets));
        level.row_step = static_cast<std::uint32_t>(level.buckets * 0.3819660112501051) | 1;
        buckets += level.buckets;
    }
    // What cannot be placed goes into one more bucket, which no level has.
    for (std::size_t id = 0; id < built_; ++id) {
        std::uint32_t& bucket = buckets_[id];
        if (bucket == octaves - 1) {
            bucket = buckets;
            continue;
        }
        const Level& level = levels_[level_of_octave[bucket]];
        const Vec2 center = items_[id].hull.center;
        bucket =
            level.first_bucket + level.bucket_of(level.cell_of(center.x), level.cell_of(center.y));
    }
    sort_into_buckets(buckets + 1);
}

/// A counting sort. Each of its loops jumps about in one array only, which then stays in the cache.
void SpatialHash::sort_into_buckets(std::uint32_t buckets) {
    starts_.assign(buckets + 1, 0);
    places_.assign(built_ + collide::lookahead, 0);
    for (std::size_t id = 0; id < built_; ++id) places_[id] = starts_[buckets_[id] + 1]++;
    std::uint32_t sum = 0;
    for (std::uint32_t& start : starts_) start = sum += start;
    for (std::size_t id = 0; id < built_; ++id) places_[id] += starts_[buckets_[id]];

    entries_.resize(built_);
    for (Id id = 0; id < built_; ++id) {
        collide::prefetch(&entries_[places_[id + collide::lookahead]]);
        const Hull& hull = items_[id].hull;
        entries_[places_[id]] = {hull.center, hull.reach() * collide::bounds_slack, id,
                                 buckets_[id]};
    }
}

void SpatialHash::each_in(const Hull& area, FunctionRef<void(Id)> visit, std::uint32_t mask) const {
    require_built();
    const bool sound = is_finite(area.center) && area.reach().x >= 0 && area.reach().y >= 0;
    if (!sound) return;
    for (const Level& level : levels_)
        search(level, area.center, area.reach(), [&](Id id) {
            if ((items_[id].layer & mask) != 0 && overlap(area, items_[id].hull)) visit(id);
        });
}

void SpatialHash::each_near(Vec2 point, const float& limit, FunctionRef<void(Id)> visit) const {
    require_built();
    if (!is_finite(point)) return;
    for (const Level& level : levels_) {
        // In ever larger squares, until one holds all that could be nearer than the best.
        for (float ring = level.largest;; ring *= 2) {
            const float reach = std::clamp(limit, 0.0F, ring);
            if (search(level, point, Vec2(reach), visit) && limit > reach) {
                for (const Entry& entry : entries_of(level)) visit(entry.id);
                break;
            }
            if (!(limit > reach)) break;
        }
    }
}

void SpatialHash::each_along(const Ray& ray, const float& limit,
                             FunctionRef<void(Id)> visit) const {
    require_built();
    const Vec2 heading = normalized(ray.direction);
    if (!is_finite(ray.origin) || !is_finite(heading)) return;
    const auto consider = [&](Id id) {
        if ((items_[id].layer & ray.mask) != 0) visit(id);
    };
    for (const Level& level : levels_) {
        // Piece by piece, until that has cost as much as trying the whole level would.
        const float piece = 3 * level.largest;
        for (std::uint32_t pieces = 0; piece * static_cast<float>(pieces) <= limit; ++pieces) {
            const float from = piece * static_cast<float>(pieces);
            if (pieces >= level.count / 8) {
                for (const Entry& entry : entries_of(level)) consider(entry.id);
                break;
            }
            const Vec2 middle = ray.origin + heading * (from + piece / 2);
            const Vec2 rounding = (glm::abs(middle) + from) * 1e-6F;
            search(level, middle, glm::abs(heading) * (piece / 2) + rounding, consider);
        }
    }
}

std::optional<SpatialHash::Id> SpatialHash::nearest(Vec2 point, float within, std::uint32_t mask,
                                                    Accept accept) const {
    if (!(within >= 0)) return {};
    std::optional<Id> best;
    each_near(point, within, [&](Id id) {
        if ((items_[id].layer & mask) == 0) return;
        const float gap = separation(Hull::point(point), items_[id].hull).distance;
        if ((gap < within || (gap == within && (!best || id < *best))) && accept(id)) {
            within = gap;
            best = id;
        }
    });
    return best;
}

std::optional<SpatialHash::Hit> SpatialHash::cast_ray(const Ray& ray, Accept accept) const {
    std::optional<Hit> best;
    float length = ray.length;
    each_along(ray, length, [&](Id id) {
        const std::optional<RayHit> hit = loam::cast_ray(items_[id].hull, ray);
        if (!hit || hit->distance > length) return;
        if ((!best || hit->distance < length || id < best->id) && accept(id)) {
            length = hit->distance;
            best = Hit{*hit, id};
        }
    });
    return best;
}

}  // namespace loam
