// Hulls, rays and the spatial hash, against brute force.

#include <loam/collide/spatial_hash.hpp>
#include <loam/core/random.hpp>
#include <loam/core/solid_grid.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

using Id = SpatialHash::Id;
constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

Vec2 anywhere(Random& random, float reach) {
    const float x = random.real(-reach, reach);
    return {x, random.real(-reach, reach)};
}

Hull any_hull(Random& random, Vec2 center, float size) {
    const Vec2 half = glm::abs(anywhere(random, size));
    const float radius = random.real(0, size);
    const int kind = random.integer(0, 2);
    return {center, kind == 0 ? Vec2{} : half, kind == 1 ? 0 : radius};
}

/// Hulls of very mixed sizes, in a unit and a place that depend on the seed.
struct Crowd {
    struct Member {
        Hull hull;
        std::uint32_t layer;
        std::uint32_t mask;
    };

    Random random;
    float unit;
    Vec2 middle;
    std::vector<Member> members;
    SpatialHash hash;

    explicit Crowd(int seed)
        : random(seed), unit(std::array{1.0F, 16.0F, 0.001F}[seed % 3]),
          middle(Vec2{-1, 1} * unit * std::array{0.0F, 1000.0F, -3e6F, 1e12F}[seed % 4]),
          hash(seed % 5 == 0 ? 4 * unit : 0) {
        const int count = random.integer(0, 260);
        for (int index = 0; index < count; ++index) {
            const float size = std::array{1.0F, 1.0F, 1.0F, 1.0F, 0.0F, 0.05F, 6.0F}[index % 7];
            Hull hull = any_hull(random, spot(), unit * (index % 97 == 50 ? 5000 : size));
            if (index % 61 == 7) hull.center[index % 2] = no_number;
            if (index % 67 == 9) hull.center = {3e30F, -3e30F};
            const auto layer = 1U << random.integer(0, 2);
            members.push_back({hull, layer, static_cast<std::uint32_t>(random.integer(3, 7))});
            hash.add(hull, layer, members.back().mask);
        }
        hash.build();
    }

    Vec2 spot() { return middle + anywhere(random, 20 * unit); }

    [[nodiscard]] std::vector<Id> on(std::uint32_t mask) const {
        std::vector<Id> ids;
        for (Id id = 0; id < members.size(); ++id)
            if ((members[id].layer & mask) != 0) ids.push_back(id);
        return ids;
    }
};

TEST(Hull, GivesNormalAndDepthForEachPairOfKinds) {
    const Hull box = Hull::box({{0, 0}, {10, 10}});
    const auto expect = [](Separation found, Vec2 normal, float gap) {
        EXPECT_NEAR(distance(found.normal, normal), 0, 1e-6);
        EXPECT_NEAR(found.distance, gap, 1e-6);
    };
    expect(separation(Hull::circle({}, 3), Hull::circle({3, 4}, 3)), {0.6F, 0.8F}, -1);
    expect(separation(box, Hull::box({{2, -3}, {4, 4}})), {0, -1}, -1);
    expect(separation(box, Hull::circle({13, 14}, 2)), {0.6F, 0.8F}, 3);
    expect(separation(box, Hull::circle({1, 5}, 2)), {-1, 0}, -3);
    expect(separation(Hull::circle({}, 1), Hull::circle({}, 1)), {1, 0}, -2);
    EXPECT_FALSE(overlap(box, box.moved({10, 0})));
}

TEST(Hull, RaysStopWhereSmallStepsFirstGetInside) {
    Random random(1);
    int hits = 0;
    for (int round = 0; round < 400; ++round) {
        const Hull hull = any_hull(random, {}, 2);
        const Vec2 origin = anywhere(random, 5);
        const Vec2 heading = normalized(anywhere(random, 2) - origin);
        const auto gap_at = [&](float along) {
            return separation(hull, Hull::point(origin + heading * along)).distance;
        };
        const auto hit = cast_ray(hull, {origin, heading * 7.0F, 6});
        if (gap_at(0) < 0) {
            EXPECT_FALSE(hit);
            continue;
        }
        const float clear = hit ? hit->distance : 6;
        for (int step = 0; step < 60; ++step)
            ASSERT_GT(gap_at(clear * static_cast<float>(step) / 60), -1e-4) << round;
        if (!hit) continue;
        ++hits;
        EXPECT_NEAR(gap_at(hit->distance), 0, 1e-4);
        const Vec2 outside = hit->point + hit->normal;
        EXPECT_NEAR(separation(hull, Hull::point(outside)).distance, 1, 1e-3);
    }
    EXPECT_GT(hits, 100);
}

TEST(Hull, RaysMeetTheNearestCellOfAGrid) {
    Random random(2);
    const GridFrame frame{{12, 9}, {-30, 7}, {4, 6}};
    const auto solid = [](IVec2 cell) { return (cell.x * 7 + cell.y * cell.y * 3) % 5 == 0; };
    const SolidsFrom grid(frame,
                          [&](IVec2 at) { return solid(at) ? SolidCell::wall() : SolidCell{}; });
    for (int round = 0; round < 300; ++round) {
        const Vec2 origin = anywhere(random, 80);
        const Ray ray = Ray::between(origin, Vec2{-6, 30} + anywhere(random, 30));
        float nearest = any_distance;
        for (int index = 0; index < 12 * 9; ++index) {
            const IVec2 cell{index % 12, index / 12};
            if (!solid(cell)) continue;
            if (frame.area_of(cell).contains(origin)) nearest = 0;
            if (const auto hit = cast_ray(Hull::box(frame.area_of(cell)), ray))
                nearest = std::min(nearest, hit->distance);
        }
        const auto hit = cast_ray(grid, ray);
        ASSERT_EQ(hit.has_value(), nearest != any_distance) << round;
        if (hit) {
            EXPECT_NEAR(hit->distance, nearest, 1e-3);
        }
    }
}

TEST(Hull, RaysKnowSlopesOneWayCellsAndTheWallsAroundAGrid) {
    const auto read = [](IVec2 cell) {
        if (cell == IVec2{1, 1}) return SolidCell{.box = {{0, 0}, {1, 1}}, .dip_left = 1};
        return cell == IVec2{3, 1} ? SolidCell{.box = {{0, 0}, {1, 1}}, .one_way = true}
                                   : SolidCell{};
    };
    const SolidsFrom open({.size = {5, 3}}, read);
    const RayHit slope = cast_ray(open, {{1.25F, -50}, {0, 1}}).value();
    EXPECT_NEAR(slope.point.y, 1.75, 1e-4);
    EXPECT_NEAR(distance(slope.normal, normalized({-1, -1})), 0, 1e-6);
    EXPECT_EQ(cast_ray(open, {{3.5F, 0}, {0, 1}}).value().distance, 1);
    EXPECT_FALSE(cast_ray(open, {{3.5F, 2.5F}, {0, -1}}));
    EXPECT_FALSE(cast_ray(open, {{2.5F, 1.5F}, {1, 0}}));
    EXPECT_FALSE(cast_ray(open, {{no_number, 0}, {1, 0}}));
    EXPECT_FALSE(cast_ray(open, {{1.9F, 1.9F}, {0, 0}}));

    const SolidsFrom walled({.size = {5, 3}}, read, true);
    EXPECT_EQ(cast_ray(walled, {{2.5F, 1.5F}, {1, 0}}).value().distance, 2.5F);
    EXPECT_EQ(cast_ray(walled, {{-90, 0}, {-1, 0}}).value().distance, 0);
}

TEST(SpatialHash, FindsThePairsOfBruteForceInItsOrder) {
    std::size_t total = 0;
    for (int seed = 0; seed < 24; ++seed) {
        Crowd crowd(seed);
        std::vector<HullPair> expected;
        for (Id a = 0; a < crowd.members.size(); ++a)
            for (const Id b : crowd.on(crowd.members[a].mask)) {
                if (b <= a || (crowd.members[b].mask & crowd.members[a].layer) == 0) continue;
                const Separation apart = separation(crowd.members[a].hull, crowd.members[b].hull);
                if (apart.distance < 0) expected.push_back({a, b, apart.normal, -apart.distance});
            }
        ASSERT_TRUE(std::ranges::equal(crowd.hash.find_pairs(), expected)) << seed;
        total += expected.size();
    }
    EXPECT_GT(total, 5000U);
}

TEST(SpatialHash, FindsEachInAnAreaOnce) {
    for (int seed = 0; seed < 24; ++seed) {
        Crowd crowd(seed);
        for (const float size : {0.0F, 1.0F, 1.0F, 3.0F, 8.0F, 1e9F}) {
            const Hull area = any_hull(crowd.random, crowd.spot(), size * crowd.unit);
            std::vector<Id> expected = crowd.on(5);
            std::erase_if(expected, [&](Id id) { return !overlap(area, crowd.members[id].hull); });
            std::vector<Id> found;
            crowd.hash.each_in(area, [&](Id id) { found.push_back(id); }, 5);
            std::ranges::sort(found);
            ASSERT_EQ(found, expected) << seed;
        }
    }
}

TEST(SpatialHash, FindsTheNearestAndTheFirstOnARay) {
    const auto accept = [](Id id) { return id % 97 != 50 && id % 7 != 6; };
    for (int seed = 0; seed < 24; ++seed) {
        Crowd crowd(seed);
        for (const float limit : {0.0F, 1.0F, 5.0F, 30.0F, any_distance, any_distance}) {
            const Vec2 origin = crowd.spot();
            const Ray ray{origin, anywhere(crowd.random, 1), limit * crowd.unit, 3};
            std::vector<std::pair<float, Id>> near;
            std::vector<std::pair<float, Id>> hit;
            for (const Id id : crowd.on(3)) {
                if (!accept(id)) continue;
                const Hull& hull = crowd.members[id].hull;
                const float gap = separation(Hull::point(origin), hull).distance;
                if (gap <= ray.length) near.emplace_back(gap, id);
                if (const auto found = cast_ray(hull, ray)) hit.emplace_back(found->distance, id);
            }
            const auto best = [](const auto& all) {
                return all.empty() ? std::nullopt : std::optional(std::ranges::min(all).second);
            };
            ASSERT_EQ(crowd.hash.nearest(origin, ray.length, 3, accept), best(near)) << seed;
            const auto first = crowd.hash.cast_ray(ray, accept);
            ASSERT_EQ(first ? std::optional(first->id) : std::nullopt, best(hit)) << seed;
        }
    }
}

TEST(SpatialHash, AnswersNonsenseWithNothing) {
    Crowd crowd(1);
    crowd.hash.each_in(Hull::circle({no_number, 0}, 1e9F), [](Id) { FAIL(); });
    crowd.hash.each_in(Hull::circle(crowd.middle, no_number), [](Id) { FAIL(); });
    EXPECT_FALSE(crowd.hash.nearest({0, no_number}));
    EXPECT_FALSE(crowd.hash.cast_ray({{any_distance, 0}, {-1, 0}}));
    EXPECT_FALSE(crowd.hash.cast_ray({crowd.middle, {0, 0}}));
    EXPECT_FALSE(SpatialHash().nearest({}));
    EXPECT_TRUE(SpatialHash().find_pairs().empty());
}

TEST(SpatialHashDeathTest, SaysToBuildBeforeASearch) {
    SpatialHash hash;
    hash.add(Hull::circle({}, 1));
    EXPECT_DEATH(hash.find_pairs(), "call build");
}

}  // namespace
}  // namespace loam
