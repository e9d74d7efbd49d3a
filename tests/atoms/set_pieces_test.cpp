// In a generated world, each sign's advice works.

#include "game/tips.hpp"
#include "play.hpp"

#include <loam/rubble/rubble.hpp>

#include <set>

namespace atoms {
namespace {

class AtomsSetPieces : public testing::Test {
protected:
    std::vector<PlacedSign> signs() {
        std::vector<PlacedSign> found;
        for (const auto [sign, transform] : play.world().query<const Sign, const Transform>())
            found.push_back({cell_at(transform.position), sign});
        return found;
    }
    /// The player stands there, with every tool and health to spare.
    void visit(IVec2 floor) {
        play.hero<Transform>().teleport(center_of(floor - IVec2{0, player_radius + 2}));
        play.hero<Player>().items.fill(5);
        play.hero<Player>().tools.fill(1);
        play.hero<SandWalker>().health = 1000;
        play.tick(10);
    }
    /// Returns the way in which the route leads on from the first such sign.
    float visit(Tip tip) {
        const std::vector<PlacedSign> all = signs();
        const auto found = std::ranges::find(all, tip, [](auto each) { return each.sign.tip; });
        if (found == all.end()) throw std::runtime_error("there is no such sign");
        visit(found->cell);
        const std::vector<IVec2>& route = play.world().resource<Route>().points;
        const auto nearest = std::ranges::min_element(
            route, {}, [&](IVec2 point) { return distance(Vec2(point), Vec2(found->cell)); });
        return nearest[1].x > nearest[0].x ? 1 : -1;
    }

    Play play{{"--seed=1"}, {4096, 3072}};
};

TEST_F(AtomsSetPieces, EveryCreatureFallsToWhatItsSignAdvises) {
    std::set<Tip> tried;
    for (const auto& [cell, sign] : signs()) {
        if (!sign.aim) continue;
        SCOPED_TRACE(format_text("tip {} at {}, {}", static_cast<int>(sign.tip), cell.x, cell.y));
        const std::size_t before = play.count<Creature>();
        const std::size_t posts = play.count<Sign>();
        visit(cell);
        ASSERT_EQ(play.count<Creature>(), before);
        const Item item = *advice_of(sign.tip).item;
        const Vec2 lob{0, item == Item::fire ? 34 : 0};
        // A hopping cinder can be in the way of a flask, so its hall has two.
        for (int left = item == Item::fire ? 2 : 1; left > 0 && play.count<Sign>() == posts;
             --left) {
            play.throw_at(item, Vec2(cell + *sign.aim) - lob);
            play.tick_until(900, [&] { return play.count<Sign>() < posts; });
        }
        EXPECT_LT(play.count<Sign>(), posts);
        EXPECT_LT(play.count<Creature>(), before);
        tried.insert(sign.tip);
    }
    EXPECT_EQ(tried,
              (std::set{Tip::tree, Tip::silo, Tip::boulder, Tip::cistern, Tip::bridge, Tip::ford}));
    EXPECT_EQ(play.count<Creature>(), 0U);
    EXPECT_EQ(play.count("seal"), 0U);
}

TEST_F(AtomsSetPieces, APushedCartRollsDownItsRailsAndBlowsUp) {
    const float way = visit(Tip::cart);
    ASSERT_EQ(play.count<PowderCart>(), 1U);
    const float start = play.hero<Transform>().position.x;
    float rolled = 0;
    const auto has_gone = [&] {
        for (const Transform& cart : play.world().query<const Transform, With<PowderCart>>())
            rolled = (cart.position.x - start) * way;
        return play.count<PowderCart>() == 0;
    };
    play.tick(100, walking(way));
    EXPECT_TRUE(play.tick_until(400, has_gone));
    EXPECT_GT(rolled, 200);
    EXPECT_EQ(play.count<Joint>(), 0U);
}

TEST_F(AtomsSetPieces, IciclesHangUntilSomeoneRunsBelowAndThenHurt) {
    const float way = visit(Tip::icicles);
    play.tick(60);
    EXPECT_EQ(play.count<Piece>(), 0U);
    play.tick(170, walking(way));
    EXPECT_GT(play.count<Piece>(), 0U);
    EXPECT_LT(play.hero<SandWalker>().health, 1000);
}

TEST_F(AtomsSetPieces, TheRoofOfTheHouseComesDownWhenItsDoorIsBombed) {
    visit(Tip::house);
    const Vec2 here = play.hero<Transform>().position;
    const MaterialId thatch = must(play.sand().materials().find("thatch"));
    const IRect roof{cell_at(here) - IVec2{160, 100}, {130, 40}};
    const std::size_t before = play.sand().count(thatch, roof);
    ASSERT_GT(before, 200U);
    play.throw_at(Item::bomb, here + Vec2{-100, -12});
    play.tick(150);
    EXPECT_LT(play.sand().count(thatch, roof), before / 2);
}

}  // namespace
}  // namespace atoms
