// The land before anybody came: its shores, rivers and plants.

#include "land/generator.hpp"
#include "view/sheet.hpp"

#include <loam/core/noise.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

/// Nothing that can be gathered grows this near to a hearth, give or take.
constexpr float clearing_radius = 31;

/// Rolling hills from -1 to 1, about `width` cells from top to top.
class HeightNoise {
public:
    HeightNoise(int side, int width, Random& random)
        : posts_(IVec2(side / width + 2)), width_(static_cast<float>(width)) {
        for (float& height : posts_.cells()) height = random.real(-1, 1);
    }

    float operator()(IVec2 cell) const {
        return value_noise(Vec2(cell) / width_, [this](IVec2 post) { return posts_[post]; });
    }

private:
    Grid<float> posts_;
    float width_;
};

struct TerrainGenerator {
    std::span<const IVec2> sites;
    int side;
    Random& random;
    HeightNoise broad{side, 58, random};
    HeightNoise hills{side, 23, random};
    HeightNoise bumps{side, 7, random};
    HeightNoise rivers{side, 97, random};
    HeightNoise damp{side, 31, random};
    HeightNoise groves{side, 13, random};
    HeightNoise thickets{side, 9, random};

    /// How far the cell lies outside the nearest clearing; negative within one.
    [[nodiscard]] float wildness(IVec2 cell) const {
        float nearest = 1e9F;
        for (const IVec2 site : sites)
            nearest = std::min(nearest, dot(Vec2(cell - site), Vec2(cell - site)));
        return std::sqrt(nearest) - clearing_radius + 5 * groves(cell);
    }

    [[nodiscard]] Ground ground_at(IVec2 cell) const {
        const float wild = wildness(cell);
        const Vec2 out = Vec2(cell) * (2 / static_cast<float>(side)) - 1.0F;
        const float squared = dot(out, out);
        const float rim = std::max(0.0F, std::max(std::abs(out.x), std::abs(out.y)) - 0.86F);
        const float height = 0.27F + 0.5F * broad(cell) + 0.2F * hills(cell) + 0.06F * bumps(cell) +
                             std::max(0.0F, 0.55F - wild / 36) -
                             0.95F * squared * squared * squared - 9 * rim;
        const float from_river =
            std::abs(rivers(cell) + 0.16F * hills(cell) + 0.03F * bumps(cell)) +
            std::max(0.0F, -wild / 60);
        if (height < -0.14F) return Ground::sea;
        if (height < 0 || from_river < 0.028F) return Ground::shallows;
        if (height < 0.06F) return Ground::sand;

        const float moisture = 0.6F * damp(cell) + 0.35F * groves(cell) + 0.14F * bumps(cell);
        if (moisture + std::min(wild / 14, 0.12F) > 0.1F && wild > 0) return Ground::moss;
        return moisture + 0.25F * thickets(cell) > -0.16F ? Ground::grass : Ground::meadow;
    }

    [[nodiscard]] sheet::Species species_at(IVec2 cell) const {
        using enum sheet::Species;
        // Kinds keep together, and mingle where they meet.
        static constexpr std::array by_soil{maple,   birch,      birch, oak, old_oak, oak,
                                            old_oak, young_pine, pine,  fir, pine,    fir};
        const float soil =
            0.5F + 0.35F * broad(cell) - 0.3F * hills(cell) + random.real(-0.16F, 0.16F);
        return by_soil.at(static_cast<std::size_t>(std::clamp(soil, 0.0F, 0.99F) *
                                                   static_cast<float>(by_soil.size())));
    }

    [[nodiscard]] Plot planted(IVec2 cell, Ground ground) const {
        const float dice = random.unit();
        const auto look = [&](int first, int last) {
            return static_cast<std::uint8_t>(random.integer(first, last));
        };
        if (ground == Ground::sea) return {ground};
        if (ground == Ground::shallows)
            return dice < 0.1F && thickets(cell) > 0.4F ? Plot{ground, Cover::trinket, look(14, 15)}
                                                        : Plot{ground};
        if (dice > 0.998F || (dice > 0.8F && bumps(cell) < -0.9F && hills(cell) > 0.2F))
            return {ground, Cover::rock, look(0, 2)};
        if (ground == Ground::sand)
            return dice < 0.03F ? Plot{ground, Cover::trinket, look(12, 13)} : Plot{ground};
        if (ground == Ground::moss) {
            if (dice < 0.46F)
                return {ground, Cover::tree, static_cast<std::uint8_t>(species_at(cell)),
                        loads_in_tree};
            return dice < 0.56F ? Plot{ground, Cover::trinket, look(8, 11)} : Plot{ground};
        }
        return planted_in_the_open(cell, ground, dice);
    }

    [[nodiscard]] Plot planted_in_the_open(IVec2 cell, Ground ground, float dice) const {
        const bool is_wild = wildness(cell) > 0;
        if (is_wild && thickets(cell) > 0.5F && dice < 0.5F)
            return {ground, Cover::bush, static_cast<std::uint8_t>(random.integer(0, 1)),
                    loads_in_bush};
        if (dice < (bumps(cell) > 0.65F ? 0.1F : 0.006F)) {
            using enum sheet::Species;
            const sheet::Species species = is_wild ? maple : (random.chance(0.6F) ? cherry : birch);
            return {ground, Cover::shade_tree, static_cast<std::uint8_t>(species)};
        }
        if (dice > (thickets(cell) < -0.4F ? 0.5F : 0.96F)) {
            const int kind = std::clamp(static_cast<int>(2 + 3 * groves(cell)), 0, 3);
            return {ground, Cover::trinket,
                    static_cast<std::uint8_t>(2 * kind + random.integer(0, 1))};
        }
        return {ground};
    }
};

/// Lowers ground until none is more than one above a neighbour: one sweep down, and one up.
void terrace(Land& land) {
    const int side = land.plots.size().x;
    for (const int way : {1, -1})
        for (int index = 0; index < side * side; ++index) {
            const IVec2 ahead{index % side, index / side};
            const IVec2 cell = way > 0 ? ahead : side - 1 - ahead;
            Ground& ground = land.plots[cell].ground;
            for (const IVec2 behind : {IVec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}}) {
                const int limit = static_cast<int>(land.at(cell - way * behind).ground) + 1;
                ground = static_cast<Ground>(std::min(static_cast<int>(ground), limit));
            }
        }
}

}  // namespace

std::vector<IVec2> choose_sites(int side, Random& random) {
    constexpr int cells_of_village = 160 * 160;
    constexpr float golden_angle = 2.39996F;
    const int count = std::clamp(side * side / cells_of_village, 1, most_villages);
    // Like the seeds of a sunflower, which are evenly spread and form no rows.
    std::vector<IVec2> sites;
    float angle = random.real(0, tau);
    for (int site = 0; site < count; ++site, angle += golden_angle) {
        const float out = std::sqrt((static_cast<float>(site) + 0.35F) / static_cast<float>(count));
        const float radius = out * 0.98F * static_cast<float>(side - least_land_side) / 2;
        sites.emplace_back(side / 2 + IVec2(direction(angle) * radius));
    }
    return sites;
}

Land grow_island(int side, std::span<const IVec2> sites, std::uint64_t seed) {
    Land land{Grid<Plot>({side, side}), seed};
    Random random(seed);
    const TerrainGenerator terrain{sites, side, random};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) land.plots[{x, y}].ground = terrain.ground_at({x, y});
    terrace(land);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            land.plots[{x, y}] = terrain.planted({x, y}, land.plots[{x, y}].ground);
    return land;
}

}  // namespace colony
