#include "light_field.hpp"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace loam::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// What a spot's distance costs. The sun's light is spread only to soften its shadows.
constexpr std::uint8_t glow_step = 5;
constexpr std::uint8_t sun_step = 14;
constexpr Color soak_cost{22, 22, 22, 12};
constexpr Color barrier{opaque, opaque, opaque, opaque};

constexpr int reach_spots = LightField::reach * chunk_spots;
constexpr int lamp_spots = static_cast<int>(SandLamp::max_radius) / spot_side;
static_assert(255 / glow_step < reach_spots);
static_assert(255 / std::min(sun_step, soak_cost.a) + chunk_spots / 2 < reach_spots);
static_assert(lamp_spots + 255 / soak_cost.r < reach_spots);

template <class Tag>
auto load(Tag tag, const Color* spots) {
    return hn::LoadU(tag, &spots->r);
}

/// Lights a row from the one that lies `before` spots away: straight on, and from both diagonals.
void spread_across_rows(Color* row, const Color* costs, int width, std::ptrdiff_t before) {
    const hn::Full128<std::uint8_t> four_spots;
    for (int x = 0; x < width; x += 4) {
        const auto cost = load(four_spots, costs + x);
        const auto slanting_cost = hn::SaturatedAdd(cost, hn::ShiftRight<1>(cost));
        const auto from_side = [&](int side) {
            // It passes one of the two spots between, so a diagonal wall is tight.
            const auto gap =
                hn::Min(load(four_spots, costs + x + before), load(four_spots, costs + x + side));
            return hn::SaturatedSub(load(four_spots, row + x + before + side),
                                    hn::Max(slanting_cost, gap));
        };
        const auto straight = hn::SaturatedSub(load(four_spots, row + x + before), cost);
        hn::StoreU(hn::Max(hn::Max(load(four_spots, row + x), straight),
                           hn::Max(from_side(-1), from_side(1))),
                   four_spots, &row[x].r);
    }
}

void spread_along_row(Color* row, const Color* costs, int width, bool rightward) {
    const hn::Full32<std::uint8_t> spot;
    const int step = rightward ? 1 : -1;
    auto carried = hn::Zero(spot);
    for (int left = width, x = rightward ? 0 : width - 1; left > 0; --left, x += step) {
        carried = hn::Max(load(spot, row + x), hn::SaturatedSub(carried, load(spot, costs + x)));
        hn::StoreU(carried, spot, &row[x].r);
    }
}

Color open_cost(std::uint8_t loss) {
    if (loss == opaque) return barrier;
    const auto glow = static_cast<std::uint32_t>(glow_step + loss);
    return std::bit_cast<Color>(glow * 0x01010101U +
                                std::bit_cast<std::uint32_t>(Color{0, 0, 0, sun_step - glow_step}));
}

/// Adds a share of another glow. Levels are the roots of brightness, so their squares add up.
Color joined(Color levels, Color other, float share = 1) {
    const auto join = [share](float own, float added) {
        return static_cast<std::uint8_t>(std::min(length(Vec2{own, added * share}), 255.0F));
    };
    return {join(levels.r, other.r), join(levels.g, other.g), join(levels.b, other.b), levels.a};
}

}  // namespace

LightField::LightField(IVec2 most) {
    const IVec2 bordered = most * chunk_spots + 2;
    const std::size_t spots = static_cast<std::size_t>(bordered.x) * bordered.y;
    for (auto* plane : {&levels_, &echo_, &costs_}) plane->reserve(spots);
    for (auto* plane : {&loss_, &reflected_}) plane->reserve(spots);
    sun_.reserve(static_cast<std::size_t>(bordered.x) * most.y);
}

void LightField::begin(IRect chunks) {
    chunks_ = chunks;
    size_ = chunks.size * chunk_spots;
    stride_ = size_.x + 2;
    const std::size_t spots = stride_ * (size_.y + 2);
    levels_.assign(spots, colors::transparent);
    costs_.resize(spots);
    loss_.assign(spots, opaque);
    reflected_.assign(spots, 0);
    sun_.resize(static_cast<std::size_t>(size_.x) * chunks.size.y);
}

void LightField::set(IVec2 chunk, const ChunkOptics& optics, const SunRow& sun) {
    const IVec2 corner = corner_of(chunk);
    for (int y = 0; y < chunk_spots; ++y) {
        const std::size_t row = index_of(corner + IVec2{0, y});
        std::ranges::copy(optics.emitted[y], &levels_[row]);
        std::ranges::copy(optics.loss[y], &loss_[row]);
        std::ranges::copy(optics.reflected[y], &reflected_[row]);
    }
    std::ranges::copy(sun, &sun_[corner.y / chunk_spots * size_.x + corner.x]);
}

void LightField::read(IVec2 chunk, std::span<Color> into) const {
    auto out = into.begin();
    for (int y = 0; y < chunk_spots; ++y)
        out = std::copy_n(&levels_[index_of(corner_of(chunk) + IVec2{0, y})], chunk_spots, out);
}

void LightField::solve(std::span<const PlacedLamp> lamps) {
    shine_sun();
    set_costs([](std::uint8_t loss, std::uint8_t /*reflected*/) { return open_cost(loss); });
    spread(levels_, 2);
    reflect();
    for (const PlacedLamp& lamp : lamps)
        for (const IVec2 quarter : {IVec2{1, 1}, IVec2{-1, 1}, IVec2{1, -1}, IVec2{-1, -1}})
            shine(lamp, quarter);
    // Last, light soaks into what stopped it, and cannot come out again.
    set_costs([](std::uint8_t loss, std::uint8_t /*reflected*/) {
        return loss == opaque ? soak_cost : barrier;
    });
    spread(levels_, 1);
}

void LightField::shine_sun() {
    const auto width = static_cast<std::size_t>(size_.x);
    for (int y = 0; y < size_.y; ++y) {
        const std::span rays(&sun_[y / chunk_spots * width], width);
        const std::size_t row = index_of({0, y});
        Color* const levels = &levels_[row];
        for (std::size_t x = 0; x < width; ++x) levels[x].a = rays[x];
        pass_sun(rays, {&loss_[row], width}, y);
    }
}

template <class Cost>
void LightField::set_costs(const Cost& cost_at) {
    std::ranges::transform(loss_, reflected_, costs_.begin(), cost_at);
}

// A round sweeps down and up. Each further one takes light round another corner.
void LightField::spread(std::vector<Color>& levels, int rounds) const {
    const auto stride = static_cast<std::ptrdiff_t>(stride_);
    for (int sweep = 0; sweep < 2 * rounds; ++sweep) {
        const bool downward = sweep % 2 == 0;
        const bool rightward = downward == (sweep / 2 % 2 == 0);
        for (int done = 0; done < size_.y; ++done) {
            const std::size_t row = index_of({0, downward ? done : size_.y - 1 - done});
            spread_across_rows(&levels[row], &costs_[row], size_.x, downward ? -stride : stride);
            spread_along_row(&levels[row], &costs_[row], size_.x, rightward);
        }
    }
}

// Only light on its way in is reflected, and that is brighter before the mirror than inside it.
std::uint8_t LightField::share_reflected_at(std::size_t at) const {
    const auto glow = [&](std::size_t spot) {
        return levels_[spot].r + levels_[spot].g + levels_[spot].b;
    };
    std::uint8_t share = 0;
    for (const std::size_t mirror : {at - 1, at + 1, at - stride_, at + stride_})
        if (reflected_[mirror] > share && glow(mirror) < glow(at)) share = reflected_[mirror];
    return share;
}

// The spots before a mirror shine with its share of their light, away from it.
void LightField::reflect() {
    bool any = false;
    const std::size_t end = index_of(size_ - IVec2{0, 1});
    for (std::size_t at = index_of({}); at < end; ++at) {
        if (reflected_[at] != 0 || loss_[at] == opaque) continue;
        const std::uint8_t share = share_reflected_at(at);
        if (share == 0) continue;
        const Color lit{levels_[at].r, levels_[at].g, levels_[at].b, 0};
        if (!std::exchange(any, true)) echo_.assign(levels_.size(), colors::transparent);
        echo_[at] = lerp(colors::transparent, lit, std::sqrt(static_cast<float>(share) / 255));
    }
    if (!any) return;

    set_costs([](std::uint8_t loss, std::uint8_t reflected) {
        return open_cost(reflected != 0 ? opaque : loss);
    });
    spread(echo_, 1);
    std::ranges::transform(levels_, echo_, levels_.begin(), [](Color level, Color echo) {
        return echo == colors::transparent ? level : joined(level, echo);
    });
}

// Outward from the lamp, a spot sees it as well as the two spots before it do, weighed by its
// direction. That gives straight shadows whose edges soften with distance.
void LightField::shine(const PlacedLamp& lamp, IVec2 quarter) {
    const Vec2 center = lamp.position / float{spot_side} - Vec2(chunks_.position * chunk_spots);
    if (!Rect{{}, Vec2(size_)}.contains(center) || lamp.radius <= 0) return;
    const float radius = lamp.radius / spot_side;
    const int extent = static_cast<int>(radius);
    const float dimming = static_cast<float>(lamp.color.a) / 255;

    std::array<float, lamp_spots + 1> above{};
    std::array<float, lamp_spots + 1> seen{};
    for (int y = 0; y <= extent; ++y, above = seen) {
        for (int x = 0; x <= extent; ++x) {
            const IVec2 spot = IVec2(center) + quarter * IVec2{x, y};
            if (!IRect{{}, size_}.contains(spot)) break;
            const std::size_t at = index_of(spot);
            const float gap = distance(Vec2(spot) + 0.5F, center);
            const float slant =
                static_cast<float>(std::min(x, y)) / static_cast<float>(std::max({x, y, 1}));
            const float straight = x > y ? seen[x - 1] : above[x];
            const float arriving =
                x + y == 0 ? 1 : lerp(straight, above[std::max(x - 1, 0)], slant);
            const bool shields = gap * spot_side > lamp.clearance;
            seen[x] = arriving * (shields ? 1 - static_cast<float>(loss_[at]) / opaque : 1);

            // The axes belong to two quarters.
            if ((x == 0 && quarter.x < 0) || (y == 0 && quarter.y < 0) || gap >= radius) continue;
            levels_[at] = joined(levels_[at], lamp.color, dimming * arriving * (1 - gap / radius));
        }
    }
}

}  // namespace loam::detail
