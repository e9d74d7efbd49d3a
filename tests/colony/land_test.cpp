// The generator of islands.

#include "land/generator.hpp"

#include <loam/path/path_grid.hpp>

#include <gtest/gtest.h>

#include <map>

namespace colony {
namespace {

using namespace loam;

template <class Visit>
void each_cell(IRect area, const Visit& visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

TEST(ColonyLand, EveryVillageCanWalkToAllThatItNeeds) {
    for (const auto& [side, seed] : {std::pair{128, 1}, {128, 2}, {192, 3}, {256, 4}, {512, 5}}) {
        Random random(seed);
        const std::vector<IVec2> sites = choose_sites(side, random);
        Land land = grow_island(side, sites, seed);
        found_villages(land, sites, 20, random);
        const PathGrid ways(land.plots.size(), [&](IVec2 cell) { return land.at(cell).toil(); });

        for (const IVec2 site : sites) {
            std::map<Cover, int> found;
            each_cell(IRect::from_center(site, {128, 128}), [&](IVec2 cell) {
                const Plot plot = land.at(cell);
                if (ways.connected(site - 1, cell + IVec2{0, plot.is_building() ? 1 : 0}))
                    ++found[plot.cover];
            });
            for (const Cover cover : {Cover::tree, Cover::bush, Cover::store, Cover::hut})
                EXPECT_GE(found[cover], 8)
                    << "seed " << seed << ", cover " << static_cast<int>(cover);
        }
    }
}

TEST(ColonyLand, GroundRisesFromTheSeaOneKindAtATime) {
    Random random(7);
    const Land land = grow_island(192, choose_sites(192, random), 7);
    int steepest = 0;
    each_cell(IRect{{}, land.plots.size()}.grown(1), [&](IVec2 cell) {
        for (const IVec2 step : {IVec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}})
            steepest = std::max(steepest, std::abs(static_cast<int>(land.at(cell).ground) -
                                                   static_cast<int>(land.at(cell + step).ground)));
    });
    EXPECT_EQ(steepest, 1);
}

}  // namespace
}  // namespace colony
