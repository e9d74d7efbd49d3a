// The rules of a fight, through a player's input.

#include "play.hpp"

namespace descent {
namespace {

TEST(Monsters, EachKindWindsUpBeforeItHurts) {
    for (const char* id :
         {"skitter", "husk", "spitter", "ram", "bloater", "wraith", "sentry", "matron"}) {
        Arena arena(1);
        const Entity monster = arena.put(id, {5, 0});
        int warned = 0;
        const int ticks = arena.wait_until([&] {
            const Monster* const mind = arena.world().find<Monster>(monster);
            if (mind != nullptr && mind->phase == Phase::winding) ++warned;
            return arena.the<Session>().wounds > 0;
        });
        EXPECT_LT(ticks, 600) << id;
        EXPECT_GE(warned, 18) << id;
    }
}

TEST(Monsters, OnlyThoseThatThrowHurtAcrossAPit) {
    for (const auto& [id, hurts] : {std::pair("husk", false), std::pair("ram", false),
                                    std::pair("wraith", false), std::pair("spitter", true)}) {
        Arena arena(1);
        arena.fill({{22, 1}, {2, 46}}, Terrain::pit);
        arena.put(id, {5, 0});
        arena.wait(400);
        EXPECT_EQ(arena.the<Session>().wounds > 0, hurts) << id;
    }
}

TEST(Monsters, NoneThrowsFromOutsideTheFrame) {
    // Hollow shows 10 cells to each side, but less than 6 up and down.
    for (const auto& [offset, throws] :
         {std::pair(Vec2{7, 0}, true), std::pair(Vec2{0, -7}, false)}) {
        Arena arena(1, DESCENT_PROJECTS "/hollow");
        const Entity bush = arena.put("thornbush", offset);
        arena.wait(300);
        EXPECT_EQ(arena.world().get<Monster>(bush).attacks_made > 0, throws);
    }
    Arena arena(1, DESCENT_PROJECTS "/hollow");
    const Entity cultist = arena.put("cultist", {0, -6.5F});
    const auto winds_up = [&] {
        return arena.world().get<Monster>(cultist).phase == Phase::winding;
    };
    EXPECT_LT(arena.wait_until(winds_up), 600);
    EXPECT_GT(arena.place(cultist).y, Arena::middle.y - 6);
}

TEST(Monsters, ASummonersBroodIsLimitedAndGivesNoExperience) {
    Arena arena(1);
    arena.body(arena.hero(0)).health = 1e6F;
    const Entity matron = arena.put("matron", {5, 0});
    arena.wait_until([&] { return arena.world().get<Monster>(matron).attacks_made == 14; }, 20'000);
    EXPECT_EQ(arena.count<Monster>(), 16U);
    for (const Entity monster : arena.world().query<Entity, With<Monster>>())
        if (monster != matron) arena.world().send(Harm{monster, 1e3F});
    arena.wait(20);
    EXPECT_EQ(arena.the<Session>().slain, 15);
    EXPECT_EQ(arena.the<Expedition>().experience, 0);
}

TEST(Squad, ADashPassesThroughAShot) {
    for (const bool dashes : {false, true}) {
        Arena arena(1);
        arena.world().spawn(Transform{Arena::middle + Vec2{1.5F, 0}},
                            Shot{.velocity = {-8, 0}, .range = 9, .damage = 5, .hostile = true});
        InputFrame frame;
        frame.set(actions::walk, normalized({1, 1}));
        if (dashes) frame.hold(actions::dash);
        arena.hold(frame, 20);
        EXPECT_EQ(arena.the<Session>().wounds, dashes ? 0 : 5);
        EXPECT_NEAR(arena.place(arena.hero(0)).y, Arena::middle.y, 1e-3F);
    }
}

TEST(Squad, ABladeCutsWhatIsBeforeItAndSendsShotsBack) {
    Arena arena;
    arena.place(arena.hero(2)) = Arena::middle;
    arena.tap(actions::previous_fighter);
    for (const int slot : {0, 1}) arena.world().destroy(arena.hero(slot));
    const Entity before = arena.put("sentry", {1.2F, 1});
    const Entity behind = arena.put("sentry", {-1.5F, 0});
    const Entity afar = arena.put("sentry", {5, 0});
    arena.world().spawn(Transform{Arena::middle + Vec2{1.5F, 0}},
                        Shot{.velocity = {-8, 0}, .range = 9, .damage = 5, .hostile = true});
    arena.attack({5, 0}, 1);
    arena.wait(25);
    EXPECT_LT(arena.body(before).health_left(), 1);
    EXPECT_EQ(arena.body(behind).health_left(), 1);
    EXPECT_LT(arena.body(afar).health_left(), 1);
}

TEST(Squad, AKillLeavesACorpseBloodAndExperience) {
    Arena arena(1);
    arena.put("husk", {6, 0});
    arena.attack({6, 0}, 150);
    arena.wait(600);
    EXPECT_EQ(arena.count<Monster>(), 0U);
    EXPECT_EQ(arena.count<Corpse>(), 1U);
    EXPECT_GE(arena.count<Stain>(), 2U);
    EXPECT_EQ(arena.the<Expedition>().experience, 6);
}

TEST(Squad, TheRightStickAimsAndAttacks) {
    Arena arena(1);
    const Entity sentry = arena.put("sentry", {4, -4.6F});
    InputFrame frame;
    frame.set(actions::aim, {1, 0});
    arena.hold(frame, 30);
    EXPECT_LT(arena.body(sentry).health_left(), 1);
}

TEST(Squad, ACrateGivesCoverAndABarrelBlowsUpItsNeighbours) {
    Arena arena(1);
    arena.fill({{25, 20}, {1, 1}}, Terrain::cluttered);
    const Entity sentry = arena.put("sentry", {7, 0});
    arena.attack({7, 0}, 100);
    EXPECT_EQ(arena.body(sentry).health_left(), 1);

    arena.put("barrel", {5, 0});
    arena.put("barrel", {6, 1});
    arena.attack({5, 0}, 5);
    arena.wait(120);
    EXPECT_EQ(arena.count<Explosive>(), 0U);
    EXPECT_FALSE(arena.world().alive(sentry));
    EXPECT_EQ(terrain_at(arena.the<Floor>(), Arena::middle + Vec2{5, 0}), Terrain::floor);
}

TEST(Squad, FollowersFightAndFindTheirWayAroundAWall) {
    Arena arena;
    arena.put("husk", {4, -1});
    EXPECT_LT(arena.wait_until([&] { return arena.count<Monster>() == 0; }), 600);

    arena.fill({{28, 5}, {1, 30}}, Terrain::wall);
    arena.place(arena.hero(0)) = {31.5F, 20.5F};
    arena.wait(600);
    for (const int slot : {1, 2})
        EXPECT_LT(distance(arena.place(arena.hero(slot)), {31.5F, 20.5F}), 3);
}

TEST(Squad, TheLeadGoesRoundAndPassesOverTheFallen) {
    Arena arena;
    arena.tap(actions::previous_fighter);
    EXPECT_EQ(arena.the<Expedition>().led, 2);
    arena.fell(0);
    arena.tap(actions::next_fighter);
    EXPECT_EQ(arena.the<Expedition>().led, 1);
    arena.fell(1);
    EXPECT_TRUE(arena.world().has<Led>(arena.hero(2)));
}

TEST(Loot, GearGoesToWhomItSuitsAndHealingWaitsForAWound) {
    Arena arena;
    arena.put("sabre", {});
    arena.put("medkit", {});
    arena.wait(2);
    EXPECT_EQ(arena.line.content()[arena.the<Expedition>().squad[2].weapon].name, "Sabre");
    EXPECT_EQ(arena.count<Item>(), 1U);
    arena.body(arena.hero(1)).health = 10;
    arena.wait(2);
    EXPECT_EQ(arena.body(arena.hero(1)).health, 50);
    EXPECT_EQ(arena.count<Item>(), 0U);
}

TEST(Sight, StopsAtWallsIsRememberedAndShrinksWithDepth) {
    Arena arena(1);
    const auto seen = [&](Vec2 point) { return arena.the<Sight>().at(point); };
    std::ranges::fill(arena.the<Sight>().cells.cells(), Seen::never);
    arena.fill({{24, 1}, {1, 46}}, Terrain::wall);
    arena.place(arena.hero(0)).y += 1;
    arena.wait(1);
    EXPECT_EQ(seen({23, 20}), Seen::now);
    EXPECT_EQ(seen({26, 20}), Seen::never);
    arena.place(arena.hero(0)).y += 20;
    arena.wait(1);
    EXPECT_EQ(seen({23, 20}), Seen::before);

    Play deep({"--headless", "--depth", "11"});
    EXPECT_NEAR(deep.the<Sight>().radius / arena.the<Sight>().radius, 0.65F, 1e-4F);
}

}  // namespace
}  // namespace descent
