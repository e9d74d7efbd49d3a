#include "play.hpp"

#include <loam/rubble/piece.hpp>

namespace atoms {
namespace {

constexpr std::array all_species{Species::tusker, Species::toad, Species::cinder};

Layout with_creature(Species species, int x) {
    return {.creatures = {{{x, 132}, species}}};
}

/// The creature is behind a wall, in a pen of its own.
Sand room_with_pen() {
    Sand sand = room();
    sand.fill({{170, 0}, {10, 140}}, materials::stone);
    sand.fill({{220, 0}, {10, 140}}, materials::stone);
    return sand;
}

TEST(AtomsCreatures, EachWarnsBeforeItHurtsAPlayerWhoStandsStill) {
    for (const Species species : all_species) {
        SCOPED_TRACE(static_cast<int>(species));
        Play play(room(), with_creature(species, 135));
        ASSERT_TRUE(
            play.tick_until(200, [&] { return play.foe<Creature>().mood == Mood::warning; }));
        play.tick(35);
        EXPECT_EQ(play.foe<Creature>().mood, Mood::warning);
        EXPECT_EQ(play.hero<SandWalker>().health, full_health);
        EXPECT_TRUE(play.tick_until(120, [&] { return play.hero<SandWalker>().health < 95; }));
    }
}

TEST(AtomsCreatures, NoneAttacksThroughAWall) {
    for (const Species species : all_species) {
        Sand sand = room();
        sand.fill({{90, 0}, {10, 140}}, materials::stone);
        Play play(sand, with_creature(species, 135));
        EXPECT_FALSE(play.tick_until(200, [&] { return play.foe<Creature>().mood != Mood::calm; }));
    }
}

TEST(AtomsCreatures, AFloodBeatsOnlyTheCinder) {
    for (const Species species : all_species) {
        Play play(room_with_pen(), with_creature(species, 200));
        play.sand().fill({{180, 70}, {40, 40}}, materials::water);
        play.tick(360);
        EXPECT_EQ(play.count<Creature>() == 0, species == Species::cinder);
    }
}

TEST(AtomsCreatures, SandSmothersTheToadFirst) {
    for (const Species species : {Species::toad, Species::tusker}) {
        Play play(room_with_pen(), with_creature(species, 200));
        play.sand().fill({{180, 90}, {40, 25}}, materials::sand);
        play.tick(300);
        EXPECT_EQ(play.count<Creature>() == 0, species == Species::toad);
    }
}

TEST(AtomsCreatures, AFallingRockBeatsTheTuskerAndItLeavesAHeart) {
    Play play(room_with_pen(), with_creature(Species::tusker, 200));
    play.hero<SandWalker>().health = 10;
    play.world().spawn(Transform{{200, 60}}, Piece::box({34, 20}, materials::stone));
    EXPECT_TRUE(play.tick_until(120, [&] { return play.count<Creature>() == 0; }));
    play.tick(120);
    EXPECT_EQ(play.count("tusker"), 0U);
    EXPECT_EQ(play.hero<SandWalker>().health, 45);
}

TEST(AtomsCreatures, ThePickOnlyChipsOne) {
    Play play(room(), with_creature(Species::toad, 79));
    play.tick(2);
    const std::size_t cells = play.count("toad");
    play.tick(120, holding(actions::dig));
    EXPECT_LT(play.foe<SandWalker>().health, 100);
    EXPECT_GT(play.foe<SandWalker>().health, 70);
    EXPECT_EQ(play.count("toad"), cells);
}

TEST(AtomsCreatures, TheSealAndTheExitOpenOnlyWhenTheCreatureIsBeaten) {
    Sand sand = room_with_pen();
    sand.fill({{90, 0}, {5, 140}}, must(sand.materials().find("seal")));
    Layout layout = with_creature(Species::toad, 200);
    layout.exit = {80, 132};
    Play play(sand, layout);
    play.tick(90, holding(actions::dig, {1, 0}));
    play.send(Detonation{{104, 60}});
    play.tick(2);
    EXPECT_EQ(play.count("seal"), 700U);
    EXPECT_EQ(play.run().outcome, Outcome::playing);

    play.foe<SandWalker>().health = 0;
    play.tick(3);
    EXPECT_EQ(play.count("seal"), 0U);
    EXPECT_EQ(play.run().outcome, Outcome::escaped);
}

TEST(AtomsCreatures, OneThatIsFarAwayHasNoCellsAndKeepsItsWounds) {
    Sand sand({.size = {1400, 200}, .materials = room().materials()});
    sand.fill({{0, 140}, {1400, 60}}, materials::stone);
    Layout layout = with_creature(Species::toad, 1300);
    layout.start = start_cell;
    Play play(sand, layout);
    play.foe<SandWalker>().health = 40;
    for (const float x : {60.0F, 1100.0F, 60.0F, 1100.0F}) {
        play.hero<Transform>().teleport({x, 134});
        play.tick(10);
        EXPECT_EQ(play.count("toad") > 0, x > 1000);
        EXPECT_EQ(play.foe<SandWalker>().health, 40);
    }
}

}  // namespace
}  // namespace atoms
