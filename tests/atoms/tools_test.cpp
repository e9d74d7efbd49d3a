#include "play.hpp"

namespace atoms {
namespace {

TEST(AtomsTools, AToolIsOnOfferOnlyOnceItIsFound) {
    Play play(room(), Layout{.pickups = {{{120, 131}, {Item::boomerang}}}});
    for (int turn = 0; turn < 8; ++turn) {
        play.tick(1, holding(actions::next_item));
        play.tick();
        EXPECT_FALSE(is_tool(play.hero<Player>().chosen));
    }
    play.tick(60, walking(1));
    EXPECT_EQ(play.hero<Player>().chosen, Item::boomerang);
}

TEST(AtomsTools, TheBoomerangCutsDownWhatHangsByWoodButNotByIron) {
    for (const MaterialId tie : {materials::wood, materials::iron}) {
        Sand sand = room();
        sand.fill({{149, 0}, {3, 80}}, tie);
        sand.fill({{140, 80}, {20, 10}}, materials::stone);
        Play play(sand);
        play.hero<Player>().stock(Item::boomerang) = 1;
        play.throw_at(Item::boomerang, {150, 50});
        play.tick(30);
        EXPECT_EQ(play.sand().material_at({142, 85}) == materials::air, tie == materials::wood);
        EXPECT_EQ(play.hero<Player>().stock(Item::boomerang), 1);
    }
}

TEST(AtomsTools, ThePropellerCarriesAJumpOverAGapAndThenRunsOut) {
    for (const int propellers : {0, 1}) {
        Play play(room());
        play.hero<Player>().stock(Item::propeller) = propellers;
        play.tick(5);
        const InputFrame leap = holding(actions::jump, {1, 0});
        play.tick(5, leap);
        ASSERT_TRUE(
            play.tick_until(170, [&] { return play.hero<SandBody>().contact.ground; }, leap));
        EXPECT_EQ(play.hero<Transform>().position.x > start_cell.x + 130, propellers == 1);
    }
}

TEST(AtomsTools, TheFrostOrbHardensLavaAndWaterAndIsNotUsedUp) {
    for (const auto [liquid, solid] : {std::pair{materials::lava, materials::stone},
                                       std::pair{materials::water, materials::ice}}) {
        Sand sand = room();
        sand.fill({{80, 140}, {200, 8}}, liquid);
        Play play(sand);
        play.hero<Player>().stock(Item::frost) = 1;
        play.throw_at(Item::frost, {110, 136});
        play.tick(2);
        EXPECT_GT(play.sand().count(solid, {{80, 140}, {200, 8}}), 250U);
        EXPECT_EQ(play.hero<Player>().stock(Item::frost), 1);
    }
}

}  // namespace
}  // namespace atoms
