#include "course.hpp"

#include <loam/core/random.hpp>

#include <cmath>

namespace loam::test {
namespace {

TEST(Mover, SlidesOverTwoHundredSeamsAtFullSpeed) {
    // Neither the cell nor the origin is a round number, so each edge rounds in its own way.
    const Vec2 origin{-1234.567F, 891.23F};
    Course course({std::string(204, '#')}, 10.1F, origin);
    const Entity box = course.hero(origin + Vec2{5, -1});
    const Entity ball = course.ball(origin + Vec2{20, -5}, 4.3F);
    course.mover(ball).velocity = {0, 100};
    course.walk(box, 0, 10);
    const Vec2 start = course.position(box);
    for (int tick = 0; tick < 550; ++tick) {
        course.mover(ball).velocity = {3.7F * 60, 200};
        course.walk(box, 3.7F);
        for (const Entity entity : {box, ball}) {
            const Mover& mover = course.mover(entity);
            ASSERT_TRUE(mover.on_ground && !mover.wall_on_left && !mover.wall_on_right) << tick;
            ASSERT_EQ(mover.velocity, Vec2(3.7F * 60, 0)) << tick;
        }
    }
    EXPECT_NEAR(course.position(box).x - start.x, 550 * 3.7, 0.1);
    EXPECT_NEAR(course.position(ball).x - start.x, 15 + 550 * 3.7, 0.1);
    EXPECT_NEAR(course.position(box).y, origin.y, 1e-3);
}

TEST(Mover, StopsAtWallsAndSaysWhatItTouched) {
    Course course({"####", "   #", "####"});
    const Entity hero = course.hero({20, 32});
    course.glide(hero, {50, -20});
    EXPECT_NEAR(distance(course.position(hero), Vec2(44, 28)), 0, 1e-4);
    const Mover& mover = course.mover(hero);
    EXPECT_TRUE(mover.wall_on_right && mover.on_ceiling && !mover.on_ground && !mover.wall_on_left);
    EXPECT_EQ(mover.velocity, Vec2(0, 0));
    EXPECT_EQ(mover.impact, Vec2(3000, -1200));

    course.mover(hero).heeds_grids = false;
    course.glide(hero, {50, 0});
    EXPECT_NEAR(course.position(hero).x, 94, 1e-3);
}

TEST(Mover, IsStoppedOnlyBySolidCollidersThatItMeets) {
    Course course;
    const Entity hero = course.hero({0, 6});
    course.world().spawn(Transform{{20, 0}}, Collider{.radius = 3, .trigger = true});
    course.world().spawn(Transform{{40, 0}}, Collider{.radius = 3, .mask = 2});
    const Entity post = course.world().spawn(Transform{{60, 0}}, Collider{.radius = 3});
    course.glide(hero, {100, 0});
    EXPECT_NEAR(course.position(hero).x, 53, 1e-3);
    EXPECT_EQ(course.mover(hero).bumped, post);
    EXPECT_EQ(probe(course.world(), hero, {1, 0}), post);
    EXPECT_FALSE(probe(course.world(), hero, {0, 0}));
    EXPECT_FALSE(probe(course.world(), hero, {-13, 0}));
    EXPECT_FALSE(probe(course.world(), hero, {-33, 0}));
}

/// Its middle row is free.
std::vector<std::string> cluttered_room(Random& random) {
    constexpr std::string_view kinds = "        #/\\abcd-";
    std::vector<std::string> rows(9, "############");
    for (int y = 1; y < 8; ++y)
        for (int x = 1; x < 11; ++x) rows[y][x] = y == 4 ? ' ' : random.pick(kinds);
    return rows;
}

TEST(Mover, NeverEntersOrPassesAnythingAtAnySpeed) {
    constexpr std::array speeds{1.0F, 8.0F, 8.0F, 100.0F, 1e4F, 1e30F};
    // In 53 a slope meets the ceiling, and in 281 a ball is wedged against a box.
    for (const int seed : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 53, 281}) {
        Random random(seed);
        const float cell = seed % 2 == 0 ? 16 : 1;
        Course course(cluttered_room(random), cell, Vec2{-70, 30} * cell);
        const Rect room{course.frame.origin + cell, Vec2{10, 7} * cell};

        std::vector<Entity> movers;
        for (int index = 0; index < 5; ++index) {
            const bool round = index % 2 == 1;
            movers.push_back(course.world().spawn(
                Transform{course.frame.area_of({1 + 2 * index, 4}).center()},
                Collider{.size = index == 1 ? Vec2{} : Vec2{0.5F, 0.75F} * cell,
                         .radius = round ? 0.2F * cell : 0},
                Mover{.step_height = index == 0 ? cell / 4 : 0,
                      .whole_pixels = index == 4 && cell > 1}));
        }
        for (int tick = 0; tick < 80; ++tick) {
            for (const Entity entity : movers) {
                const float speed = random.pick(speeds);
                course.mover(entity).velocity = random.direction() * speed * cell;
            }
            course.run();
            for (const Entity entity : movers) {
                ASSERT_TRUE(room.contains(course.position(entity))) << seed << ' ' << tick;
                ASSERT_FALSE(probe(course.world(), entity, {}))
                    << seed << ' ' << tick << ' ' << entity.index;
            }
            for (const Contact& contact : course.world().resource<Colliders>().contacts())
                ASSERT_LT(contact.depth, cell / 500) << seed << ' ' << tick;
        }
    }
}

TEST(Mover, StaysPutAtAVelocityThatIsNoNumber) {
    Course course;
    const Entity hero = course.hero({3, 4}, {.whole_pixels = true});
    const Entity lost = course.ball({std::nanf(""), 0}, 1);
    course.mover(lost).velocity = {1, 1};
    course.glide(hero, {std::nanf(""), 1});
    course.glide(hero, {1, any_distance});
    course.glide(hero, {1, 0});
    EXPECT_EQ(course.position(hero), Vec2(4, 4));
}

TEST(Mover, KeepsARemainderInWholePixels) {
    Course course({"   #", "####"});
    const Entity hero = course.hero({10, 3}, {.whole_pixels = true});
    for (int tick = 1; tick <= 100; ++tick) {
        course.walk(hero, 0.3F);
        const Vec2 position = course.position(hero);
        ASSERT_EQ(position, glm::round(position));
        ASSERT_NEAR(position.x + course.mover(hero).remainder.x, 10 + 0.3 * tick, 1e-3);
        ASSERT_TRUE(tick < 20 || course.mover(hero).on_ground);
    }
    course.walk(hero, 0.3F, 30);
    EXPECT_EQ(course.position(hero), Vec2(44, 16));
    EXPECT_TRUE(course.mover(hero).wall_on_right);
}

TEST(Mover, JumpsThroughOneWayPlatformsLandsAndDrops) {
    for (int kind = 0; kind < 6; ++kind) {
        Course course({"   ", kind % 2 == 0 ? "---" : "   ", "   ", "###"});
        if (kind % 2 == 1)
            course.world().spawn(Transform{{24, 18}}, Collider{.size = {48, 4}, .one_way = true});
        const Entity hero = course.hero({24, 48}, {.whole_pixels = kind / 2 == 1});
        if (kind / 2 == 2) course.world().get<Collider>(hero).radius = 4;

        course.mover(hero).velocity.y = -300;
        course.walk(hero, 0, 50);
        EXPECT_NEAR(course.position(hero).y, 16, 0.01) << kind;
        EXPECT_TRUE(course.mover(hero).on_ground) << kind;
        EXPECT_TRUE(probe(course.world(), hero, {0, 1})) << kind;

        course.mover(hero).drop_through = true;
        course.walk(hero, 0, 5);
        EXPECT_FALSE(course.mover(hero).drop_through) << kind;
        EXPECT_FALSE(probe(course.world(), hero, {0, 1})) << kind;
        course.walk(hero, 0, 30);
        EXPECT_NEAR(course.position(hero).y, 48, 0.01) << kind;
    }
}

TEST(Mover, WalksOverHillsWithoutHoppingOrSlowing) {
    for (const bool whole : {false, true})
        for (const float speed : {0.7F, 2.0F, 5.0F, 23.0F}) {
            Course course({R"(    /#\   abcd      )",  //
                           R"(   /###\ab####cd/\  )",  //
                           R"(####################)"});
            const Entity hero = course.hero({8, 32}, {.whole_pixels = whole});
            const int ticks = static_cast<int>(300 / speed);
            float highest = 32;
            for (const float way : {speed, -speed})
                for (int tick = 0; tick < ticks; ++tick) {
                    const float before = course.position(hero).x + course.mover(hero).remainder.x;
                    course.walk(hero, way);
                    const Mover& mover = course.mover(hero);
                    const Vec2 now = course.position(hero);
                    ASSERT_NEAR(now.x + mover.remainder.x - before, way, 1e-3) << now.x;
                    ASSERT_TRUE(mover.on_ground) << whole << ' ' << way << ' ' << now.x;
                    ASSERT_FALSE(mover.wall_on_left || mover.wall_on_right) << now.x;
                    highest = std::min(highest, now.y);
                }
            EXPECT_NEAR(highest, 0, 0.01);
            EXPECT_NEAR(course.position(hero).y, 32, 0.01);
        }
}

TEST(Mover, TakesSteepSlopesAndTheirBacksForWalls) {
    Course course({"  /  ", "#####"});
    const Entity careful = course.hero({8, 16}, {.max_slope = 0.5F});
    const Entity behind = course.hero({70, 16});
    course.walk(careful, 2, 30);
    course.walk(behind, -2, 30);
    EXPECT_NEAR(distance(course.position(careful), Vec2(28, 16)), 0, 0.01);
    EXPECT_NEAR(distance(course.position(behind), Vec2(52, 16)), 0, 0.01);
    EXPECT_TRUE(course.mover(careful).wall_on_right && course.mover(behind).wall_on_left);
}

TEST(Mover, StaysOutOfTheCeilingWhereASlopeMeetsIt) {
    Course course({"####", " ab#", "####"});
    const Entity hero = course.hero({8, 32});
    course.walk(hero, 1, 100);
    EXPECT_NEAR(distance(course.position(hero), Vec2(20, 28)), 0, 0.03);
    EXPECT_FALSE(probe(course.world(), hero, {}));
}

TEST(Mover, ClimbsOneWayStairsAndPassesThemFromBehind) {
    Course course({"   >- ", "  >   ", "######"});
    const Entity hero = course.hero({88, 32});
    course.walk(hero, -2, 40);
    EXPECT_NEAR(distance(course.position(hero), Vec2(8, 32)), 0, 0.01);
    course.walk(hero, 2, 32);
    EXPECT_NEAR(distance(course.position(hero), Vec2(72, 0)), 0, 0.01);
}

TEST(Mover, TakesStepsUpToItsStepHeight) {
    for (const bool whole : {false, true}) {
        Course course({"                                #",  //
                       "            ###                 #",  //
                       "           #####                #",  //
                       "           ######               #",  //
                       "#################################"},
                      1);
        const Entity hero = course.hero({4, 4}, {.step_height = 1, .whole_pixels = whole});
        course.walk(hero, 2, 5);
        EXPECT_EQ(course.position(hero), Vec2(7, 4));
        course.mover(hero).step_height = 2;
        for (int tick = 0; tick < 15; ++tick) {
            course.walk(hero, 2);
            ASSERT_TRUE(course.mover(hero).on_ground);
            ASSERT_NEAR(course.position(hero).x, std::min(9 + 2 * tick, 28), 1e-3);
        }
        EXPECT_EQ(course.position(hero).y, 4);
    }
}

TEST(Mover, GetsOutOfWhatItIsInside) {
    Course course({"    ", "####"});
    const Entity sunk = course.hero({16, 19});
    const Entity first = course.ball({50, 0}, 4);
    const Entity second = course.ball({50, 0}, 4);
    course.run(5);
    EXPECT_EQ(course.position(sunk), Vec2(16, 16));
    EXPECT_NEAR(distance(course.position(first), course.position(second)), 8, 0.02);
}

TEST(RoundMover, GlidesAroundACornerIntoADoorOneCellWide) {
    Course course({"#####", "     ", "## ##", "## ##", "#####"}, 1);
    const Entity ball = course.ball({2.1F, 1.5F}, 0.45F);
    course.glide(ball, {0, 0.08F}, 70);
    EXPECT_NEAR(distance(course.position(ball), Vec2(2.45F, 3.55F)), 0, 0.01);
    EXPECT_TRUE(course.mover(ball).wall_on_left && course.mover(ball).on_ground);
}

TEST(RoundMover, RestsInACornerWithoutTrembling) {
    Course course({"  ", "\\/", "##"}, 1);
    const Entity ball = course.ball({0.6F, 0.2F}, 0.5F);
    course.glide(ball, {0.01F, 0.1F}, 60);
    const Vec2 rest{1, 2 - 0.5F * std::sqrt(2.0F)};
    for (int tick = 0; tick < 60; ++tick) {
        course.glide(ball, {0.01F, 0.1F});
        ASSERT_LT(distance(course.position(ball), rest), 0.005F);
    }
}

TEST(RoundMover, TwoThatMeetPassEachOther) {
    Course course;
    const Entity east = course.ball({0, 0.1F}, 0.4F);
    const Entity west = course.ball({4, 0}, 0.4F);
    for (int tick = 0; tick < 70; ++tick) {
        course.mover(west).velocity = {-6, 0};
        course.glide(east, {0.1F, 0});
        ASSERT_GT(distance(course.position(east), course.position(west)), 0.799F);
    }
    EXPECT_GT(course.position(east).x, 5);
    EXPECT_LT(course.position(west).x, -1);
}

/// 40 wide and 8 high, with the middle of its top at that point.
Entity add_platform(Course& course, Vec2 top, Vec2 speed, bool one_way = false) {
    return course.world().spawn(Transform{top},
                                Collider{.size = {40, 8}, .offset = {0, 4}, .one_way = one_way},
                                MovingPlatform{speed * 60.0F});
}

TEST(MovingPlatform, CarriesItsRidersEveryWay) {
    for (int kind = 0; kind < 6; ++kind) {
        Course course;
        const Entity platform = add_platform(course, {0, 0}, {}, kind % 2 == 1);
        const Entity hero = course.hero({3, 0}, {.whole_pixels = kind / 2 == 1});
        if (kind / 2 == 2) course.world().get<Collider>(hero).radius = 4;
        course.walk(hero, 0, 2);
        for (const Vec2 speed : {Vec2{1.3F, 0}, {0, -0.7F}, {-2, 3.1F}, {90, -70}, {0.2F, 55}}) {
            course.world().get<MovingPlatform>(platform).velocity = speed * 60.0F;
            for (int tick = 0; tick < 10; ++tick) {
                course.walk(hero, 0);
                const Vec2 offset = course.position(hero) - course.position(platform);
                ASSERT_LT(distance(offset, Vec2(3, 0)), kind / 2 == 1 ? 1.2 : 0.02) << kind;
                ASSERT_EQ(course.mover(hero).ground, platform) << kind;
                ASSERT_FALSE(course.mover(hero).squashed) << kind;
            }
        }
    }
}

TEST(MovingPlatform, PushesAndThenSquashesAtAnySpeed) {
    for (const float speed : {0.9F, 7.0F, 500.0F})
        for (int kind = 0; kind < 3; ++kind) {
            Course course({"     #"});
            const Entity platform = add_platform(course, {0, 4}, {speed, 0});
            const Entity hero = course.hero({40, 14}, {.whole_pixels = kind == 1});
            if (kind == 2) course.world().get<Collider>(hero).radius = 4;
            while (course.position(platform).x < 52.01F) {
                ASSERT_FALSE(course.mover(hero).squashed) << speed << ' ' << kind;
                ASSERT_GT(course.position(hero).x, course.position(platform).x + 23.99F);
                course.run();
            }
            EXPECT_TRUE(course.mover(hero).squashed) << speed << ' ' << kind;
            EXPECT_LT(course.position(hero).x, 76.01F) << speed << ' ' << kind;
        }
}

TEST(MovingPlatform, SquashesARiderAgainstTheCeilingUnlessItIsOneWay) {
    for (const bool one_way : {false, true}) {
        Course course({"###"});
        add_platform(course, {24, 40}, {0, -1}, one_way);
        const Entity hero = course.hero({24, 36});
        int squashed_at = 0;
        for (int tick = 1; tick <= 20 && squashed_at == 0; ++tick) {
            course.walk(hero, 0);
            if (course.mover(hero).squashed) squashed_at = tick;
        }
        EXPECT_EQ(squashed_at, one_way ? 0 : 13);
        EXPECT_GT(course.position(hero).y, 27.99F);
    }
}

TEST(MovingPlatform, LeavesBehindWhatItDoesNotCarryOrAWallHoldsBack) {
    Course course({"  #"});
    const Entity platform = add_platform(course, {10, 16}, {});
    const Entity hero = course.hero({20, 16});
    course.walk(hero, 0);
    course.world().get<MovingPlatform>(platform) = {.velocity = {60, 0}, .carries = false};
    course.walk(hero, 0, 3);
    EXPECT_EQ(course.position(hero), Vec2(20, 16));
    course.world().get<MovingPlatform>(platform).carries = true;
    course.walk(hero, 0, 15);
    EXPECT_NEAR(course.position(hero).x, 28, 1e-3);
    EXPECT_FALSE(course.mover(hero).squashed);
}

}  // namespace
}  // namespace loam::test
