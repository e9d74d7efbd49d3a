#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/gfx/animation.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/sim/simulation.hpp>

#include <cmath>

namespace loam {
namespace {

using test::must;
using testing::HasSubstr;

constexpr auto picture = Handle<Texture>::of("hero.png");
constexpr auto walk = Handle<Clip>::of("walk");

struct Heard {
    int steps = 0;
    int clips_finished = 0;
    int tweens_finished = 0;
};

void listen(EventReader<ClipEvent> events, EventReader<ClipFinished> clips,
            EventReader<TweenFinished> tweens, Heard& heard) {
    for (const ClipEvent event : events) heard.steps += event.is("step") ? 1 : 0;
    heard.clips_finished += static_cast<int>(clips.size());
    heard.tweens_finished += static_cast<int>(tweens.size());
}

void set_up(Scene& scene) {
    scene.use(Animation{});
    scene.insert_resource(Heard{});
    scene.add_system<listen>().in(Stage::cleanup);
}

/// A game without a window. Its clip `walk` has three frames of three ticks, each one texel wide.
class Animations : public testing::Test {
protected:
    Animations() {
        add_graphics_loaders(assets);
        add_walk({50});
        game.provide(std::as_const(assets));
        must(game.start());
    }

    void add_walk(std::vector<int> milliseconds) {
        assets.add(walk, must(clip_of({.texture = picture,
                                       .cell = {1, 1},
                                       .count = 3,
                                       .milliseconds = std::move(milliseconds),
                                       .events = {{1, "step"}}})));
    }

    template <class Component>
    Entity spawn(Component component) {
        return game.world().spawn(Transform{}, Sprite{}, component);
    }
    template <class Component>
    Component& get(Entity entity) {
        return game.world().get<Component>(entity);
    }
    const Heard& heard() { return game.world().resource<Heard>(); }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
    }

    /// The frame that the sprite shows after each tick.
    std::string film(Entity entity, int ticks) {
        std::string frames;
        for (int tick = 0; tick < ticks; ++tick) {
            run(1);
            frames += std::to_string(get<const Sprite>(entity).region.position.x);
        }
        return frames;
    }

    test::TemporaryFolder folder;
    Assets assets{folder.path()};
    Simulation game{{.scenes = {{"stage", set_up}}}};
};

TEST_F(Animations, EachPlaybackShowsItsFramesInOrder) {
    const auto frames = [&](Playback playback) {
        return film(spawn(Animator{.clip = walk, .playback = playback, .speed = 3}), 8);
    };
    EXPECT_EQ(frames(playback::loop), "01201201");
    EXPECT_EQ(frames(playback::reverse), "21021021");
    EXPECT_EQ(frames(playback::ping_pong), "01210121");
    EXPECT_EQ(heard().clips_finished, 0);
    EXPECT_EQ(frames(playback::once), "01222222");
    EXPECT_EQ(frames(playback::reverse_once), "21000000");
    EXPECT_EQ(frames({Sheet::Direction::pingpong_reverse, 2}), "21012222");
    EXPECT_EQ(heard().clips_finished, 3);
}

TEST_F(Animations, FramesAndEventsFollowTheTimeWithoutDrift) {
    Random random(4);
    for (int round = 0; round < 20; ++round) {
        const auto duration = [&] { return random.integer(1, 90); };
        const std::vector milliseconds{duration(), duration(), duration()};
        const int quarters = duration() / 3;
        add_walk(milliseconds);
        const Entity hero =
            spawn(Animator{.clip = walk, .speed = static_cast<float>(quarters) / 4});
        const int earlier_steps = heard().steps;
        const int loop = milliseconds[0] + milliseconds[1] + milliseconds[2];
        for (int tick = 0; tick < 200; ++tick) {
            const int now = tick * quarters * 1000 / (4 * ticks_per_second);
            const int frame =
                int{now % loop >= milliseconds[0]} + int{now % loop >= loop - milliseconds[2]};
            ASSERT_EQ(film(hero, 1), std::to_string(frame)) << round << " " << tick;
            ASSERT_EQ(heard().steps - earlier_steps, now / loop + int{frame > 0});
        }
        game.world().destroy(hero);
    }
}

TEST_F(Animations, OnlyADifferentClipOrARestartStartsAgain) {
    const auto other =
        assets.add(Handle<Clip>::of("other"), must(clip_of({.cell = {1, 1}, .first = 7})));
    const Entity hero = spawn(Animator{walk, playback::once});
    EXPECT_EQ(film(hero, 4), "0001");
    get<Animator>(hero).clip = walk;
    EXPECT_EQ(film(hero, 6), "112222");
    EXPECT_TRUE(get<Animator>(hero).finished());
    get<Animator>(hero).restart();
    EXPECT_EQ(film(hero, 4), "0001");
    get<Animator>(hero).clip = other;
    EXPECT_EQ(film(hero, 1), "7");
}

TEST_F(Animations, AClipMayLoseFramesWhileItPlays) {
    const Entity hero = spawn(Animator{walk, playback::ping_pong});
    EXPECT_EQ(film(hero, 7), "0001112");
    assets.edit(walk).frames.resize(1);
    EXPECT_EQ(film(hero, 7), "0000000");
    assets.edit(walk).frames.clear();
    EXPECT_EQ(film(hero, 2), "00");
}

TEST_F(Animations, APauseHoldsAllButTheUnscaled) {
    game.world().resource<Time>().paused = true;
    const Entity held = spawn(Animator{walk, playback::reverse});
    const Entity still = spawn(Tween{}.move_by({6, 0}, 0.1F));
    Tween slide = get<Tween>(still);
    slide.unscaled = true;
    const Entity menu = spawn(slide);
    EXPECT_EQ(film(held, 6), "222222");
    EXPECT_EQ(film(spawn(Animator{.clip = walk, .unscaled = true}), 4), "0001");
    EXPECT_EQ(get<Transform>(still).position.x, 0);
    EXPECT_EQ(get<Transform>(menu).position.x, 6);
}

TEST_F(Animations, ASheetsTagsAreClipsWhoseTrimmedFramesStayInPlace) {
    folder.write("art/hero.json", R"({"frames": [
        {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50},
        {"frame": {"x": 8, "y": 0, "w": 2, "h": 4}, "duration": 50,
         "spriteSourceSize": {"x": 5, "y": 4}, "sourceSize": {"w": 8, "h": 8}}],
      "meta": {"frameTags": [{"name": "duck", "from": 1, "to": 1, "repeat": "1"}],
        "layers": [{"cels": [{"frame": 1, "data": "step"}]}],
        "slices": [{"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 1}},
                                             {"frame": 1, "bounds": {"x": 2, "y": 3, "w": 1, "h": 1}}]}]}})");
    const auto duck = Handle<Clip>::of("art/hero/duck");
    const Entity hero = game.world().spawn(Sprite{.origin = {0.5F, 1}}, Animator{duck});
    const auto corner = [&] { return -get<Sprite>(hero).origin * Vec2(2, 4); };
    EXPECT_EQ(film(hero, 1), "8");
    EXPECT_EQ(get<Sprite>(hero).texture, Handle<Texture>::of("art/hero.png"));
    EXPECT_EQ(corner(), Vec2(1, -4));
    get<Sprite>(hero).flip_x = true;
    run(9);
    EXPECT_EQ(corner(), Vec2(-3, -4));
    EXPECT_THAT(heard(), testing::FieldsAre(1, 1, 0));
    get<Animator>(hero) = Animator{duck};
    run(1);
    EXPECT_EQ(corner(), Vec2(-3, -4));
    get<Sprite>(hero).origin = {};
    run(2);
    EXPECT_EQ(corner(), Vec2(1, 4));
    must(game.load(must(game.save()), "save"));
    get<Animator>(hero) = Animator{walk};
    run(1);
    EXPECT_EQ(get<Sprite>(hero).origin, Vec2{});
    EXPECT_EQ(assets.get(duck).slice("hand", 0)->bounds.position, IVec2(2, 3));
    EXPECT_EQ(assets.get(duck).slice("foot", 0), nullptr);
    EXPECT_EQ(film(spawn(Animator{Handle<Clip>::of("art/hero/all")}), 7), "0008880");
}

TEST_F(Animations, AGridComesFromAFile) {
    folder.write("run.json", R"({"texture": "hero.png", "cell": [8, 6], "first": 2, "count": 2,
                                 "columns": 3, "margin": [1, 1], "spacing": [2, 2]})");
    const Clip& clip = assets.get(must(assets.find<Clip>("run.json")));
    ASSERT_EQ(clip.frames.size(), 2U);
    EXPECT_EQ(clip.frames[0].texture, picture);
    EXPECT_EQ(clip.frames[0].region, (IRect{{21, 1}, {8, 6}}));
    EXPECT_EQ(clip.frames[1].region, (IRect{{1, 9}, {8, 6}}));

    folder.write("bad.json", R"({"cell": [8, 6], "count": 2000000000})");
    EXPECT_THAT(test::error_of(assets.find<Clip>("bad.json")), HasSubstr("bad.json: 'count'"));
}

TEST_F(Animations, AMissingClipShowsTheCheckerboard) {
    int errors = 0;
    const LogSink sink([&](LogLevel /*level*/, std::string_view /*line*/) { ++errors; });
    const Entity hero = spawn(Animator{Handle<Clip>::of("gone/run")});
    run(20);
    EXPECT_EQ(assets.get(get<Sprite>(hero).texture).image.pixels()[0], rgb(0xff00ff));
    EXPECT_EQ(errors, 1);
}

TEST_F(Animations, ATweenRunsItsStepsInTurnAndTogether) {
    const Entity coin = spawn(Tween{}
                                  .move_to({8, 0}, 4 * Time::dt, Ease::in_quad)
                                  .wait(2 * Time::dt)
                                  .move_by({0, 0.1F}, 4 * Time::dt, Ease::out_elastic)
                                  .together()
                                  .wait(2 * Time::dt)
                                  .fade_to(0, 4 * Time::dt)
                                  .then_destroy());
    run(2);
    EXPECT_EQ(get<Transform>(coin).position, Vec2(2, 0));
    run(4);
    EXPECT_EQ(get<Transform>(coin).position, Vec2(8, 0));
    run(4);
    EXPECT_EQ(get<Transform>(coin).position, Vec2(8, 0.1F));
    EXPECT_EQ(get<Sprite>(coin).tint.a, 128);
    run(1);
    EXPECT_EQ(heard().tweens_finished, 0);
    run(1);
    EXPECT_EQ(heard().tweens_finished, 1);
    EXPECT_FALSE(game.world().alive(coin));
}

TEST_F(Animations, RelativeStepsAddUpWithEachOtherAndWithTheGamesOwnMoves) {
    Random random(5);
    for (int round = 0; round < 30; ++round) {
        struct Move {
            Vec2 distance;
            int start, ticks;
            Ease ease;
        };
        std::vector<Move> moves;
        Tween tween;
        for (int start = 0; std::ssize(moves) <= round % 8;) {
            const int delay = random.integer(0, 5);
            const Move& move = moves.emplace_back(Move{
                random.point_in({{-50, -50}, {100, 100}}), start += delay, random.integer(1, 20),
                static_cast<Ease>(random.integer(0, static_cast<int>(Ease::in_out_bounce)))});
            tween =
                tween.together()
                    .wait(static_cast<float>(delay) * Time::dt)
                    .move_by(move.distance, static_cast<float>(move.ticks) * Time::dt, move.ease);
        }
        const Entity ball = spawn(tween);
        for (int tick = 1; tick <= 60; ++tick) {
            get<Transform>(ball).position.x += 1;
            run(1);
            Vec2 expected(tick, 0);
            for (const Move& move : moves)
                expected += move.distance * eased(move.ease, static_cast<float>(tick - move.start) /
                                                                 static_cast<float>(move.ticks));
            ASSERT_LT(distance(get<Transform>(ball).position, expected), 0.01F) << round;
        }
        EXPECT_TRUE(get<Tween>(ball).finished());
    }
}

TEST_F(Animations, ATweenThatGoesThereAndBackNeverDrifts) {
    const Entity coin = spawn(Tween{}
                                  .move_by({0, -4}, 0.1F, Ease::in_out_sine)
                                  .move_by({0, 4}, 0.1F, Ease::out_elastic)
                                  .repeated());
    get<Transform>(coin).position = {0.1F, 100.3F};
    run(12 * 200);
    EXPECT_EQ(get<Transform>(coin).position, Vec2(0.1F, 100.3F));
}

TEST_F(Animations, ATweenReachesEveryPropertyAndAChildsOwnPlace) {
    const Entity parent = game.world().spawn(Transform{{100, 0}});
    const Entity child = game.world().spawn(Transform{}, LocalTransform{}, Parent{parent}, Sprite{},
                                            Tween{}
                                                .move_by({1, 0}, 0)
                                                .turn_by(1, 0)
                                                .scale_to({2, 3}, 0)
                                                .tint_to(rgb(0x102030), 0.1F, Ease::out_back)
                                                .flash_to(1, 0)
                                                .value_to(7, 0)
                                                .repeated(3));
    run(60);
    EXPECT_EQ(get<Transform>(child), (Transform{{103, 0}, 3, {2, 3}}));
    EXPECT_EQ(get<Sprite>(child).tint, rgb(0x102030));
    EXPECT_EQ(get<Sprite>(child).flash, 1);
    EXPECT_EQ(get<Tween>(child).value, 7);
    EXPECT_EQ(heard().tweens_finished, 1);
}

TEST_F(Animations, AreStateAndAllocateNothing) {
    const Entity hero = spawn(Animator{walk, playback::ping_pong, 1.3F});
    game.world().add(hero, Tween{}.turn_by(1, 0.3F, Ease::in_out_expo).repeated());
    run(40);
    const Bytes save = must(game.save());
    EXPECT_EQ(test::count_allocations([&] { run(100); }), 0U);
    const std::uint64_t later = game.hash();
    must(game.load(save, "save"));
    EXPECT_NE(game.hash(), later);
    run(100);
    EXPECT_EQ(game.hash(), later);
}

TEST(Animation, IsAskedForByItsComponents) {
    Simulation game({.scenes = {{"bare", [](Scene& scene) { scene.spawn(Animator{}); }}}});
    EXPECT_THAT(test::error_of(game.start()), HasSubstr("scene.use(Animation{})"));
}

TEST(Easing, RunsFromZeroToOneWithoutAJump) {
    for (int number = 0; number <= static_cast<int>(Ease::in_out_bounce); ++number) {
        const auto ease = static_cast<Ease>(number);
        EXPECT_EQ(eased(ease, NAN), 0);
        EXPECT_EQ(eased(ease, 1), 1);
        for (int step = 0; step < 10'000; ++step) {
            const float time = static_cast<float>(step) / 10'000;
            ASSERT_NEAR(eased(ease, time), eased(ease, time + 1e-4F), 0.015)
                << number << " " << time;
        }
    }
}

TEST(Easing, MatchesItsFormulas) {
    for (const float time : {0.13F, 0.3F, 0.77F}) {
        EXPECT_NEAR(eased(Ease::out_cubic, time), 1 - std::pow(1 - time, 3), 1e-6);
        EXPECT_NEAR(eased(Ease::in_out_sine, time), (1 - std::cos(std::numbers::pi * time)) / 2,
                    1e-6);
        EXPECT_NEAR(eased(Ease::in_expo, time), (std::exp2(10.0 * time) - 1) / 1023, 1e-6);
    }
    EXPECT_NEAR(eased(Ease::out_back, 0.58F), 1.1, 1e-3);
    EXPECT_NEAR(eased(Ease::out_bounce, 1 / 2.75F), 1, 1e-5);
    EXPECT_NEAR(eased(Ease::out_bounce, 1.5F / 2.75F), 0.75, 1e-5);
}

}  // namespace
}  // namespace loam
