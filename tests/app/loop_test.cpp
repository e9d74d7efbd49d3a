#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/gfx/particles.hpp>
#include <loam/loam.hpp>
#include <loam/media/png.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace loam {
namespace {

using testing::HasSubstr;

constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);
constexpr Button jump{"jump", Key::space};

struct Tally {
    int jumps = 0;
};
struct Leave {
    Transition transition;
};
struct Warp {};

void run_about(Single<Transform> runner, Tally& tally, const Input& input,
               EventReader<Warp> warps) {
    runner->position.x += 12;
    if (input[jump].pressed) ++tally.jumps;
    for ([[maybe_unused]] const Warp& warp : warps) runner->teleport({-100, 0});
}

void leave(EventReader<Leave> requests, Scenes& scenes) {
    for (const Leave& request : requests) scenes.go("track", blue, request.transition);
}

void draw_tally(const Tally& tally, const Time& time, const Prompts& prompts, const Draw& draw) {
    draw.on(layers::hud)
        .text(ShortText("{} {} {:03}", prompts.label(jump), tally.jumps, time.tick), {4, 4});
}

void track(Scene& scene, const Color& background) {
    scene.spawn(Camera{.size = {320, 180}, .background = background});
    scene.spawn(Transform{}, Sprite{.size = {2, 2}, .origin = {}, .tint = colors::black});
    scene.insert_resource(Tally{});
    scene.add_system<run_about>();
    scene.add_system<leave>().unscaled();
    scene.add_system<draw_tally>().in(Stage::draw);
}

Game track_game(IVec2 size = {320, 180}, float scale = 1) {
    return {.title = "Track",
            .scenes = {{"track", track}},
            .actions = {jump},
            .window = {.size = size, .offscreen = true, .offscreen_scale = scale},
            .prepare = [](Launch& launch) -> Result<> {
                launch.start_with("track", red);
                return {};
            }};
}

Image picture_after(App& app, double seconds) {
    EXPECT_TRUE(app.next_frame(seconds));
    app.run_ticks();
    app.draw();
    app.renderer()->finish();
    return app.renderer()->read_pixels();
}

int runner_after(App& app, double seconds) {
    const Image row = picture_after(app, seconds).cropped({{0, 90}, {320, 1}});
    return static_cast<int>(std::ranges::find(row.pixels(), colors::black) - row.pixels().begin()) -
           160;
}

void tap(App& app, Key key) {
    app.handle(KeyChanged{key, true});
    app.handle(KeyChanged{key, false});
}

TEST(Bursts, OneStartsInItsOwnTickAndIsGoneAfterARestore) {
    static constexpr auto puff = Handle<ParticleEffect>::of("puff");
    const auto stage = [](Scene& scene) {
        scene.add_system("puff", [](const Time& time, Cues& cues) {
            if (time.step == 2) cues.emit(Burst{puff});
        });
    };
    const auto add_puff = [](Launch& launch) -> Result<> {
        launch.assets.add(puff, {.burst = 1, .speed = {60, 60}, .spread = 0});
        return {};
    };
    App app({.title = "Puff",
             .scenes = {{"stage", stage}},
             .window = {.size = {32, 32}, .offscreen = true},
             .prepare = add_puff});
    picture_after(app, 5.5 * tick_seconds);
    ASSERT_EQ(app.renderer()->stats().quads, 1);
    EXPECT_NEAR(app.renderer()->drawn_quads()[0].area.center().x, 2.5, 0.01);

    Snapshot now;
    app.simulation().snapshot(now);
    test::must(app.simulation().restore(now));
    picture_after(app, tick_seconds);
    EXPECT_EQ(app.renderer()->stats().quads, 0);
}

TEST(TickPacer, AnyFrameRateGivesSixtyTicksASecond) {
    for (const int rate : {24, 30, 59, 60, 75, 144, 1000}) {
        TickPacer pacer(60);
        int ticks = 0;
        for (int frame = 0; frame < 100 * rate; ++frame) {
            const int due = pacer.advance(1.0 / rate);
            ticks += due;
            ASSERT_TRUE(rate != 60 || due == 1);
            ASSERT_TRUE(pacer.alpha() >= 0 && pacer.alpha() <= 1);
        }
        EXPECT_EQ(ticks, 6000) << rate;
    }
}

TEST(TickPacer, AStallIsNotMadeUpFor) {
    TickPacer pacer(60);
    EXPECT_EQ(pacer.advance(3600), 6);
    EXPECT_EQ(pacer.advance(tick_seconds), 1);
    EXPECT_EQ(pacer.advance(-1), 0);
}

TEST(TickPacer, TheDeveloperCanSpeedUpPauseAndStep) {
    TickPacer pacer(60);
    pacer.set_speed(10);
    EXPECT_EQ(pacer.advance(tick_seconds), 10);
    pacer.set_paused(true);
    pacer.step(2);
    EXPECT_EQ(pacer.advance(1), 2);
    EXPECT_EQ(pacer.advance(1), 0);
    EXPECT_EQ(pacer.alpha(), 1);
}

TEST(App, ATapInAFrameWithNoTickIsOnePressInTheNextThree) {
    App app(track_game());
    tap(app, Key::space);
    app.frame(0.001);
    EXPECT_EQ(app.simulation().ticks(), 0);
    app.frame(3 * tick_seconds);
    EXPECT_EQ(app.simulation().ticks(), 3);
    EXPECT_EQ(app.simulation().world().resource<Tally>().jumps, 1);
}

TEST(App, DrawsBetweenTicksButNotAcrossATeleportOrAScene) {
    App app(track_game());
    EXPECT_EQ(runner_after(app, 3.25 * tick_seconds), 24 + 3);
    EXPECT_EQ(runner_after(app, 0.25 * tick_seconds), 24 + 6);
    app.next_input().send(Warp{});
    EXPECT_EQ(runner_after(app, tick_seconds), -100);
    app.next_input().send(Leave{});
    EXPECT_EQ(runner_after(app, tick_seconds), 0);
}

TEST(App, SlowMotionIsSmoothAndAPauseIsStill) {
    App app(track_game());
    app.simulation().world().resource<Time>().scale = 0.25F;
    const int start = runner_after(app, 5 * tick_seconds);
    for (int frame = 1; frame <= 8; ++frame)
        EXPECT_EQ(runner_after(app, 2 * tick_seconds), start + 6 * frame);

    app.simulation().world().resource<Time>().paused = true;
    const int paused = runner_after(app, 1.25 * tick_seconds);
    EXPECT_EQ(runner_after(app, 0.5 * tick_seconds), paused);
}

Vec2 pointer_at(App& app, Vec2 point) {
    app.handle(PointerMoved{point});
    app.frame(tick_seconds);
    return app.simulation().world().resource<Input>().pointer() + Vec2{160, 90};
}

TEST(App, ThePointerCountsHiDpiAndTheLetterboxOnce) {
    {
        App sharp(track_game({800, 450}, 2));
        EXPECT_EQ(pointer_at(sharp, {400, 225}), Vec2(160, 90));
        EXPECT_EQ(pointer_at(sharp, {410, 225}), Vec2(164, 90));
    }
    App boxed(track_game({1280, 1024}));
    EXPECT_EQ(pointer_at(boxed, {0, 152}), Vec2(0, 0));
    EXPECT_LT(pointer_at(boxed, {0, 100}).y, 0);
}

TEST(App, NeitherFrameRateNorWindowChangesTheResult) {
    const auto hash_of = [](const std::vector<std::string>& flags, double frame_seconds) {
        App app(track_game(), flags);
        for (int taps = 0; taps < 3; ++taps) tap(app, Key::space);
        while (app.frame(frame_seconds)) {
        }
        EXPECT_EQ(app.simulation().world().resource<Tally>().jumps, 3);
        return app.simulation().hash();
    };
    const std::uint64_t headless = hash_of({"--ticks=20", "--headless"}, 0);
    EXPECT_EQ(hash_of({"--ticks=20", "--seed=1"}, 0.007), headless);
    EXPECT_EQ(hash_of({"--ticks=20", "--seed=1", "--size=99x201"}, 0.09), headless);
}

TEST(App, EveryTransitionHidesTheSwap) {
    constexpr Color ink = rgb(0x00ff00);
    for (const std::string style : {"fade", "wipe", "blinds"}) {
        Game game = track_game();
        game.transitions = {{"blinds", [](const Draw& draw, const Cover& cover) {
                                 draw.rect({{}, cover.area.size * Vec2{1, cover.coverage}},
                                           cover.color);
                             }}};
        App app(game);
        app.next_input().send(Leave{{style, 0.1F, ink}});
        std::string story;
        for (int frame = 0; frame < 40; ++frame) {
            const Image picture =
                picture_after(app, 0.45 * tick_seconds).cropped({{0, 100}, {320, 80}});
            const auto all = [&](auto test) { return std::ranges::all_of(picture.pixels(), test); };
            const char scene = all([&](Color c) { return c == ink; })   ? '#'
                               : all([](Color c) { return c == red; })  ? 'R'
                               : all([](Color c) { return c == blue; }) ? 'B'
                               : all([](Color c) { return c.b == 0; })  ? 'r'
                                                                        : 'b';
            if (!story.ends_with(scene)) story += scene;
        }
        EXPECT_EQ(story, "Rr#bB") << style;
    }
}

TEST(App, AWipeLeavesToTheRightEvenIfItsFirstHalfWasNeverDrawn) {
    constexpr Color ink = rgb(0x00ff00);
    const test::TemporaryFolder folder;
    App app(track_game(), {"--headless", "--ticks=31", "--screenshot", folder / "s.png"});
    app.next_input().send(Leave{Transition::wipe(20.0F / ticks_per_second, ink)});
    while (app.frame()) {
    }
    ASSERT_EQ(app.close(), 0);
    const Image picture = test::must(read_png(folder / "s.png"));
    EXPECT_EQ((picture[{5, 150}]), blue);
    EXPECT_EQ((picture[{315, 150}]), ink);
}

TEST(App, AnUnknownTransitionIsNamed) {
    App app(track_game());
    app.next_input().send(Leave{{"wype", 0.1F}});
    for (int frame = 0; frame < 3; ++frame) app.frame(tick_seconds);
    ASSERT_TRUE(app.error());
    EXPECT_THAT(app.error()->message, HasSubstr("no style 'wype'; did you mean 'wipe'?"));
}

TEST(App, AProgramsOwnDrawingLiesOverTheTransition) {
    App app(track_game());
    app.next_input().send(Leave{Transition::fade(0.05F)});
    ASSERT_TRUE(app.next_frame(3 * tick_seconds));
    app.run_ticks();
    app.draw()->on(layers::overlay).rect({{300, 160}, {10, 10}}, blue);
    app.renderer()->finish();
    const Image picture = app.renderer()->read_pixels();
    EXPECT_EQ((picture[{305, 165}]), blue);
    EXPECT_NEAR((picture[{295, 165}].r), 255.0 / 3, 1);
}

TEST(App, ALostContextIsNotSeen) {
    App app(track_game());
    const Image before = picture_after(app, tick_seconds);
    ASSERT_TRUE(app.window()->replace_context());
    EXPECT_EQ(picture_after(app, 0), before);
}

TEST(App, AWarmFrameDoesNotAllocateAtAnyThreadCount) {
    for (const std::string threads : {"1", "3"}) {
        App app(track_game(), {"--threads", threads});
        const auto second = [&] {
            for (int frame = 0; frame < 60; ++frame) {
                if (frame % 20 == 0) tap(app, Key::space);
                app.handle(PointerMoved{Vec2(static_cast<float>(frame))});
                app.frame(0.011 * (frame % 4));
            }
        };
        second();
        EXPECT_EQ(test::count_allocations(second), 0);
        EXPECT_EQ(app.simulation().world().resource<Tally>().jumps, 6);
    }
}

}  // namespace
}  // namespace loam
