#include "studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/projection.hpp>
#include <loam/core/random.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

constexpr auto effect = Handle<ParticleEffect>::of("effect.particles");

struct Sky {
    explicit Sky(ParticleEffect made) {
        made.dot = ParticleEffect::Dot::square;
        studio.assets.add(effect, std::move(made));
        studio.world.insert_resource(Time{});
    }

    void step(int steps) {
        studio.renderer.remember(studio.world);
        studio.world.resource<Time>().step += steps;
    }
    void burst(Burst cue = {}) {
        cue.effect = effect;
        studio.render([&](const Draw& draw) { draw.burst(cue); });
    }
    std::vector<DrawnQuad> shown(float alpha = 1) {
        studio.render(alpha);
        return studio.renderer.drawn_quads();
    }
    Vec2 only_place() { return shown().at(0).area.center(); }

    Studio studio{{8, 8}};
    Entity camera = studio.world.spawn(Camera{.size = {1000, 1000}});
};

TEST(Particles, AFlightAgreesWithSmallSteps) {
    Random random(3);
    Sky sky({});
    for (int round = 0; round < 12; ++round) {
        const float speed = random.real(0, 100);
        const float height = random.real(5, 50);
        const ParticleEffect made{.burst = 1,
                                  .lifetime = {9, 9},
                                  .speed = {speed, speed},
                                  .direction = random.real(0, tau),
                                  .spread = 0,
                                  .gravity = random.direction() * 60.0F,
                                  .drag = round % 3 == 0 ? 0 : random.real(0.1F, 5),
                                  .height = {height, height},
                                  .rise = {20, 20},
                                  .weight = 300,
                                  .bounce = round % 4 == 0 ? 0 : random.real(0.2F, 0.8F)};
        sky.studio.assets.add(effect, made);
        sky.studio.renderer.reset();
        sky.burst();

        Vec2 place{};
        Vec2 velocity = direction(made.direction) * speed;
        float above = height;
        float rise = 20;
        for (int check = 0; check < 5; ++check) {
            constexpr float dt = 1.0F / 6000;
            for (int step = 0; step < 2000; ++step) {
                velocity += (made.gravity - velocity * made.drag) * dt;
                place += velocity * dt;
                rise -= made.weight * dt;
                above += rise * dt;
                if (above < 0 && rise < 0) rise *= -made.bounce;
            }
            sky.step(20);
            ASSERT_LT(distance(sky.only_place(), place - Vec2{0, above}), 0.4F) << round;
        }
    }
}

TEST(Particles, AMovingEmitterLooksTheSameAtAnyFrameRate) {
    const auto after_a_second = [](int steps_a_frame, int frames_a_step) {
        Sky sky(
            {.rate = 97, .lifetime = {0.3F, 0.8F}, .area = {9, 9}, .speed = {5, 50}, .drag = 1});
        const Entity source = sky.studio.world.spawn(Transform{}, Emitter{effect});
        sky.studio.render();
        for (int step = 0; step < 60; step += steps_a_frame) {
            sky.step(steps_a_frame);
            sky.studio.world.get<Transform>(source).position.x +=
                static_cast<float>(2 * steps_a_frame);
            for (int frame = 1; frame <= frames_a_step; ++frame)
                sky.studio.render(static_cast<float>(frame) / static_cast<float>(frames_a_step));
        }
        return sky.shown();
    };
    const std::vector<DrawnQuad> slow = after_a_second(12, 1);
    const std::vector<DrawnQuad> fast = after_a_second(2, 3);
    EXPECT_NEAR(static_cast<double>(slow.size()), 97 * 0.55, 8);
    ASSERT_EQ(slow.size(), fast.size());
    for (std::size_t i = 0; i < slow.size(); ++i)
        EXPECT_LT(distance(slow[i].area.position, fast[i].area.position), 1e-3F);
}

TEST(Particles, APauseFreezesThemAndAResetLeavesOnlyWhatEmittersKeepUp) {
    Sky sky({.rate = 10, .burst = 30, .speed = {50, 50}});
    const Entity source = sky.studio.world.spawn(Emitter{effect});
    EXPECT_THAT(sky.shown(), SizeIs(10));
    sky.burst();
    sky.step(6);
    const std::vector<DrawnQuad> before = sky.shown();
    EXPECT_THAT(before, SizeIs(40));
    sky.step(0);
    EXPECT_EQ(sky.shown(0.25F), before);

    sky.studio.renderer.reset();
    EXPECT_THAT(sky.shown(), SizeIs(10));
    sky.studio.world.destroy(source);
    sky.step(30);
    EXPECT_THAT(sky.shown(), SizeIs(5));
}

TEST(Particles, ColourSizeAndFrameFollowTheirLife) {
    Sky sky({});
    const auto sheet = sky.studio.add_texture({image_of({"rrgg"})});
    sky.studio.assets.add(effect, {.burst = 1,
                                   .frames = {{sheet, {{0, 0}, {2, 1}}}, {sheet, {{2, 0}, {2, 1}}}},
                                   .scale_over_life = {1, 5},
                                   .color_over_life = {red, green, blue}});
    sky.burst({.tint = rgb(0xff80ff)});
    EXPECT_EQ(sky.shown().at(0), (DrawnQuad{{{-1, -0.5}, {2, 1}}, sheet, {{0, 0}, {2, 1}}, red}));
    sky.step(30);
    const DrawnQuad middle = sky.shown().at(0);
    EXPECT_NEAR(middle.area.size.x, 6, 0.05);
    EXPECT_THAT(middle.tint, about(rgb(0x007f00)));
    EXPECT_EQ(middle.region.position.x, 2);
    sky.step(30);
    sky.studio.render();
    EXPECT_EQ(sky.studio.renderer.stats().quads, 0);
}

TEST(Particles, AStretchedOnePointsAlongItsWay) {
    Sky sky({.burst = 1, .speed = {6, 6}, .spread = 0, .size = {2, 2}, .stretch = 0.5F * 2 / 3});
    sky.studio.world.get<Camera>(sky.camera) = {.background = colors::black};
    sky.burst({.rotation = pi / 2});
    EXPECT_EQ(sketch_of(sky.studio.shoot().cropped({{2, 1}, {4, 6}})),
              (Sketch{"....", ".ww.", ".ww.", ".ww.", ".ww.", "...."}));
}

TEST(Particles, TheyCrossTheGroundOfAProjectionAndDieWhereTheyLand) {
    Sky sky({.burst = 1,
             .speed = {4, 4},
             .spread = 0,
             .height = {30, 30},
             .rise = {-40, -40},
             .dies_on_landing = true});
    const Projection view = sky.studio.world.insert_resource(Projection::isometric(32));
    sky.burst({.position = {3, 1}});
    sky.step(30);
    EXPECT_LT(distance(sky.only_place(), view.to_picture({5, 1}) - Vec2{0, 10}), 1e-3F);
    sky.step(16);
    sky.studio.render();
    EXPECT_EQ(sky.studio.renderer.stats().quads, 0);
}

TEST(Particles, WeatherStaysInPlaceAndFillsWhateverTheCameraShows) {
    Sky sky({.rate = 400, .shape = ParticleEffect::Shape::view});
    sky.studio.world.spawn(Emitter{effect});
    const auto middle = [&] {
        std::vector<DrawnQuad> quads = sky.shown();
        std::erase_if(quads,
                      [](const DrawnQuad& quad) { return length(quad.area.position) > 200; });
        return quads;
    };
    const std::vector<DrawnQuad> before = middle();
    Camera& camera = sky.studio.world.get<Camera>(sky.camera);
    camera.position = {150, -90};
    const std::vector<DrawnQuad> after = middle();
    ASSERT_THAT(after, SizeIs(testing::AllOf(before.size(), testing::Gt(20U))));
    EXPECT_LT(distance(before[7].area.position, after[7].area.position), 0.01F);

    camera.position = {90'000, 0};
    EXPECT_THAT(sky.shown(), SizeIs(testing::Gt(280U)));
}

TEST(Particles, TheLimitHoldsAndAWarmFrameAllocatesNothing) {
    Sky sky({.rate = 1e8F, .limit = 500, .lifetime = {0.1F, 0.2F}});
    sky.studio.world.spawn(Emitter{effect});
    const auto frame = [&] {
        sky.step(1);
        sky.burst({.count = 2'000'000'000});
    };
    for (int warm = 0; warm < 8; ++warm) frame();
    EXPECT_EQ(count_allocations([&] {
                  for (int more = 0; more < 20; ++more) frame();
              }),
              0U);
    EXPECT_EQ(sky.studio.renderer.stats().quads, 500);
}

TEST(Particles, AnEditedFileChangesThoseThatFly) {
    Studio studio({8, 8});
    const auto write = [&](std::string_view color) {
        must(write_text(studio.folder / "effect.particles",
                        format_text(R"({{"version": 1, "color_over_life": ["{}"]}})", color)));
    };
    write("#ff0000");
    studio.render([](const Draw& draw) { draw.burst({effect}); });
    EXPECT_EQ(studio.renderer.drawn_quads().at(0).tint, red);
    write("#0000ffff");
    for (int look = 0; look < 2; ++look) studio.assets.reload_changed();
    studio.render();
    EXPECT_EQ(studio.renderer.drawn_quads().at(0).tint, blue);
}

TEST(Particles, AMistakeInAFileIsNamed) {
    const auto error = [](std::string_view fields) {
        return error_of(parse_particle_effect(format_text("{{\"version\": 1,\n{}}}", fields), "f"));
    };
    EXPECT_THAT(error(R"("lifetim": [1, 2])"),
                testing::AllOf(HasSubstr("f:2"), HasSubstr("lifetime")));
    EXPECT_THAT(error(R"("lifetime": [0, 2])"), HasSubstr("above zero"));
    EXPECT_THAT(error(R"("speed": [3, 2])"),
                HasSubstr("f:2: 'speed': a range must have the lesser"));
    EXPECT_THAT(error(R"("lifetime": [1, 1e30])"), HasSubstr("'lifetime': numbers must be"));
    EXPECT_THAT(error(R"("drag": "nan")"), HasSubstr("finite"));
    EXPECT_THAT(error(R"("color_over_life": [])"), HasSubstr("at least one"));
    EXPECT_THAT(error(R"("limit": 2000000000)"), HasSubstr("1,000,000"));
}

}  // namespace
}  // namespace loam::test
