// The hills, and the rock under them with its caves, pockets and veins.

#include "world/draft.hpp"

#include <loam/core/trig.hpp>

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

/// Each is positive where there is such a thing.
struct Geology {
    float cave = 0;
    float earth = 0;
    float deposit = 0;  ///< Sand, or ice in the frost.
    float iron = 0;
};

Geology blend(const Geology& from, const Geology& to, float amount) {
    return {lerp(from.cave, to.cave, amount), lerp(from.earth, to.earth, amount),
            lerp(from.deposit, to.deposit, amount), lerp(from.iron, to.iron, amount)};
}

/// Noise is dear, so it is sampled at every fourth cell of every fourth row.
class GeologySampler {
public:
    static constexpr int step = 4;

    explicit GeologySampler(Draft& draft)
        : draft_(&draft), halls_(ValueNoise::from(draft.random)),
          passages_(ValueNoise::from(draft.random)), pockets_(ValueNoise::from(draft.random)) {}

    [[nodiscard]] std::vector<Geology> row(int y) const {
        std::vector<Geology> samples;
        for (int x = 0; x < draft_->size.x + step; x += step) samples.push_back(at({x, y}));
        return samples;
    }

private:
    [[nodiscard]] Geology at(IVec2 cell) const {
        const Vec2 point = cell;
        const float depth = static_cast<float>(cell.y - draft_->ground_at(cell.x));
        const float passage = passages_.fractal(point / Vec2{420, 260}, 2);
        const float crag = 0.022F * halls_.at(point / 13.0F);
        const float cave = std::max(halls_.fractal(point / Vec2{230, 130}, 3) - 0.2F,
                                    1.4F * (0.035F - std::abs(passage)));
        const float pocket = pockets_.fractal(point / Vec2{150, 70}, 3) + crag;
        return {.cave = cave + crag - std::max(1 - depth / 170, 0.0F),
                .earth = pocket - 0.24F + 1.1F * std::max(1 - depth / 110, 0.0F),
                .deposit = -pocket - 0.36F,
                .iron = 0.03F - std::abs(pocket + 0.1F) - 0.1F * std::abs(passage - 0.4F)};
    }

    const Draft* draft_;
    ValueNoise halls_;
    ValueNoise passages_;
    ValueNoise pockets_;
};

MaterialId material_of(const Geology& geology, Zone zone) {
    if (geology.cave > 0) return materials::air;
    // Lava would melt sand and iron, so the depths have neither.
    if (geology.deposit > 0 && zone == Zone::frost) return materials::ice;
    if (geology.cave > -0.06F) return materials::stone;
    if (geology.earth > 0) return materials::earth;
    if (zone == Zone::depths) return materials::stone;
    if (geology.deposit > 0) return materials::sand;
    return geology.iron > 0 ? materials::iron : materials::stone;
}

void lay_row(Draft& draft, int y, std::span<const Geology> above, std::span<const Geology> below,
             std::span<const Zone> zones) {
    constexpr int step = GeologySampler::step;
    const float down = static_cast<float>(y % step) / step;
    const std::span<MaterialId> row = draft.row(y);
    for (int sample = 0; sample * step < draft.size.x; ++sample) {
        const Geology left = blend(above[sample], below[sample], down);
        const Geology right = blend(above[sample + 1], below[sample + 1], down);
        for (int x = sample * step; x < std::min((sample + 1) * step, draft.size.x); ++x)
            if (y >= draft.ground[x])
                row[x] = material_of(blend(left, right, static_cast<float>(x % step) / step),
                                     zones[sample]);
    }
}

void line_floor(Draft& draft, IVec2 top) {
    const Zone zone = draft.zone_of(top);
    const float patch = draft.wobble.at(Vec2(top) / 90.0F);
    const int thickness = static_cast<int>(14 * std::abs(patch)) + (zone == Zone::frost ? 2 : -1);
    if (zone == Zone::depths) return;
    for (int depth = 0; depth < thickness; ++depth) {
        const MaterialId soil = depth < 2 ? draft.own.grass : materials::earth;
        const MaterialId loose = patch > 0 ? soil : materials::sand;
        draft.replace(top + IVec2{0, depth}, materials::stone,
                      zone == Zone::frost ? materials::ice : loose);
    }
}

void grow_crystals(Draft& draft, Vec2 root, float way) {
    for (const float lean : {-0.6F, 0.0F, 0.6F}) {
        const float angle = way * pi / 2 + lean + draft.random.real(-0.2F, 0.2F);
        const float length = draft.random.real(5, lean == 0 ? 15 : 10);
        draft.add_stroke(root, root + direction(angle) * length, 4, 1, draft.own.amber);
    }
}

void hang_from_ceiling(Draft& draft, IVec2 cell) {
    const float luck = draft.random.unit();
    if (luck > 0.06F) return;
    const Zone zone = draft.zone_of(cell);
    const Vec2 root = cell;
    const Vec2 tip = root + Vec2{0, draft.random.real(6, 24)};
    if (luck < 0.003F) {
        grow_crystals(draft, root, 1);
    } else if (zone == Zone::frost) {
        draft.add_stroke(root, tip, 5, 0.5F, materials::ice);
    } else if (luck < 0.02F) {
        draft.add_stroke(root, tip, 8, 0.5F, materials::stone);
    } else if (zone == Zone::mines && draft.wobble.at(root / 140.0F) > 0.2F) {
        draft.add_stroke(root, tip, 2, 1, draft.own.leaves);
    }
}

}  // namespace

void raise_hills(Draft& draft) {
    const ValueNoise hills = ValueNoise::from(draft.random);
    draft.mine_mouth = 710;
    for (int x = 0; x < draft.size.x; ++x) {
        // A gentle meadow to start on, and a hill for the mine to run into.
        const float wildness =
            glm::smoothstep(360.0F, 800.0F, std::abs(static_cast<float>(x - 400)));
        const float hill =
            glm::smoothstep(-20.0F, 170.0F, static_cast<float>(x - draft.mine_mouth));
        const float height = wildness * 60 * hills.along(x, 420) + 6 * hills.along(x, 130) +
                             1.5F * hills.along(x, 35) + 55 * hill;
        draft.ground.push_back(draft.sea_level - static_cast<int>(height));
    }
}

void lay_rock(Draft& draft) {
    const GeologySampler sampler(draft);
    const int first_row =
        std::ranges::min(draft.ground) / GeologySampler::step * GeologySampler::step;
    std::vector<Geology> below = sampler.row(first_row);
    std::vector<Zone> zones(below.size());
    for (int top = first_row; top < draft.size.y; top += GeologySampler::step) {
        const std::vector<Geology> above =
            std::exchange(below, sampler.row(top + GeologySampler::step));
        for (int sample = 0; sample < std::ssize(zones); ++sample)
            zones[sample] = draft.zone_of({sample * GeologySampler::step, top});
        for (int y = top; y < std::min(top + GeologySampler::step, draft.size.y); ++y)
            lay_row(draft, y, above, below, zones);
    }
}

void line_caves(Draft& draft) {
    std::vector<IVec2> floors;
    std::vector<IVec2> ceilings;
    for (int y = draft.sea_level; y + 1 < draft.size.y; ++y) {
        const std::span<const MaterialId> row = draft.row(y);
        const std::span<const MaterialId> below = draft.row(y + 1);
        for (int x = 0; x < draft.size.x; ++x) {
            if (row[x] == below[x]) continue;
            if (below[x] == materials::stone && draft.is_open({x, y}))
                floors.emplace_back(x, y + 1);
            if (row[x] == materials::stone && below[x] == materials::air)
                ceilings.emplace_back(x, y);
        }
    }
    for (const IVec2 cell : ceilings) hang_from_ceiling(draft, cell);
    for (const IVec2 cell : floors) {
        line_floor(draft, cell);
        if (draft.random.chance(0.003F) && draft.at(cell - IVec2{0, 1}) == materials::air)
            grow_crystals(draft, cell, -1);
    }
}

}  // namespace atoms
