#include "course.hpp"

#include <loam/core/random.hpp>

namespace loam::test {
namespace {

TEST(OneWay, NeverHoldsAMoverThatRisesThroughIt) {
    Random random(7);
    const std::array<Collider, 5> shapes{{{.size = {10, 14}, .radius = 5},
                                          {.size = {10, 14}, .radius = 2},
                                          {.size = {10, 14}},
                                          {.radius = 5},
                                          {.radius = 20}}};
    for (int trial = 0; trial < 300; ++trial) {
        // Each has its top near y = 32 where x is 88.
        const int kind = trial % 5;
        const Collider& shape = shapes[trial / 5 % 5];
        Course course(kind == 0
                          ? std::vector<std::string>{"           ", "           ", "-----------"}
                      : kind == 1 ? std::vector<std::string>{"      >    ", "     >     ",
                                                             "    >      ", "   >       "}
                                  : std::vector<std::string>{""});
        const Collider ledge{.size = {40, 6}, .radius = kind == 3 ? 3.0F : 0, .one_way = true};
        if (kind >= 2) {
            const Entity entity = course.world().spawn(Transform{{88, 35}}, ledge);
            if (kind == 4) course.world().add(entity, MovingPlatform{{20, 0}});
        }

        // Whole speeds from whole places end steps exactly on the top.
        const bool whole = random.chance(0.5F);
        const float rise = whole ? static_cast<float>(1 + random.index(4)) : random.real(0.3F, 9);
        const Vec2 speed{whole ? 0 : rise * random.real(-0.9F, 0.9F), -rise};
        const float x = 68 + static_cast<float>(random.index(41));
        const Entity hero = course.world().spawn(Transform{Vec2{x, 32} - speed / rise * 60.0F},
                                                 shape, Mover{.whole_pixels = trial % 7 == 0});
        while (course.position(hero).y > -25) {
            course.glide(hero, speed);
            const Mover& mover = course.mover(hero);
            ASSERT_FALSE(mover.on_ground || mover.ground || mover.on_ceiling) << trial;
            ASSERT_EQ(mover.impact, Vec2()) << trial;
        }
    }
}

TEST(OneWay, CatchesARoundMoverAfterItsJumpAndCarriesItUphill) {
    Course course({"      >", "     > ", "    >  ", "----   "});
    const Entity hero = course.world().spawn(
        Transform{{20, 60}}, Collider{.size = {10, 14}, .radius = 5}, Mover{.velocity = {0, -300}});
    course.walk(hero, 0, 60);
    ASSERT_TRUE(course.mover(hero).on_ground);
    EXPECT_NEAR(course.position(hero).y, 41, 0.05);
    for (int tick = 0; tick < 200 && course.position(hero).x < 100; ++tick) {
        course.walk(hero, 1);
        ASSERT_TRUE(course.mover(hero).on_ground) << tick;
    }
    EXPECT_LT(course.position(hero).y, 10);
}

}  // namespace
}  // namespace loam::test
