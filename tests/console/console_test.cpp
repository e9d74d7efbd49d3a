#include "shaping_count.hpp"
#include "support/allocations.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/console/console.hpp>
#include <loam/loam.hpp>

namespace loam {
namespace {

using testing::HasSubstr;

constexpr Button jump{"jump", Key::space, MouseButton::left, PadButton::south};

enum class Metal { tin, gold };

struct Give {
    int count = 0;
};
struct Leave {};

struct Purse {
    int coins = 0;
    int jumps = 0;
};

void play(Purse& purse, const Input& input, EventReader<Give> gifts, EventReader<Leave> leaves,
          Scenes& scenes) {
    for (const Give& gift : gifts) purse.coins += gift.count;
    if (input[jump].pressed) ++purse.jumps;
    for ([[maybe_unused]] const Leave& leave : leaves) scenes.go("street");
}

void shop(Scene& scene) {
    scene.spawn(Camera{.background = rgb(0x4a7a52)});
    scene.insert_resource(Purse{});
    scene.add_system<play>();
}

class Shop {
public:
    explicit Shop(const test::Words& flags = {}, float scale = 1)
        : app({.title = "Shop",
               .scenes = {{"shop", shop}, {"street", shop}},
               .actions = {jump},
               .window = {.size = {400, 300}, .offscreen = true, .offscreen_scale = scale},
               .plugins = {console()},
               .commands = {{"give count", "fills the purse",
                             [](int count, std::optional<Metal> metal) {
                                 return Give{count * (metal == Metal::gold ? 10 : 1)};
                             }},
                            {"leave", "goes outside", [] { return Leave{}; }}}},
              flags) {
        frame();
    }

    void frame() { app.frame(1.001 / ticks_per_second); }
    const Purse& purse() { return app.simulation().world().resource<Purse>(); }

    void send(std::initializer_list<DeviceEvent> events) {
        for (const DeviceEvent& event : events) app.handle(event);
        frame();
    }
    void tap(Key key) { send({KeyChanged{key, true}, KeyChanged{key, false}}); }
    void click(Vec2 at) {
        send({MouseButtonChanged{MouseButton::left, true, at},
              MouseButtonChanged{MouseButton::left, false, at}});
    }
    void enter(std::string_view text) {
        app.handle(TextTyped{text});
        tap(Key::enter);
    }

    int quads() { return app.renderer()->stats().quads; }
    /// The top of the window, which has rows of the log and no blinking caret.
    std::vector<Color> log_pixels() {
        const Image picture = test::must(app.take_picture());
        const std::span top = picture.pixels().first(picture.pixels().size() / 4);
        return {top.begin(), top.end()};
    }

    App app;
};

TEST(Console, TheToggleKeyTypesNothingOnAnyLayout) {
    Shop shop;
    const KeyChanged down{Key::backtick, true};
    const KeyChanged up{Key::backtick, false};
    shop.send({down, TextTyped{"`"}, KeyChanged{Key::backtick, true, true}, TextTyped{"`"}, up});
    EXPECT_TRUE(shop.app.window()->text_input());
    shop.send({TextTyped{"give "}, down, TextTyped{"ё"}, up});
    EXPECT_FALSE(shop.app.window()->text_input());
    shop.send({down, up, TextTyped{"`"}});
    shop.enter("3");
    EXPECT_EQ(shop.purse().coins, 3);

    shop.send({KeyChanged{Key::backtick, true, false, {.shift = true}}});
    EXPECT_TRUE(shop.app.window()->text_input()) << "that is a tilde";
    shop.tap(Key::escape);
    EXPECT_FALSE(shop.app.window()->text_input());
}

TEST(Console, KeepsTheKeyboardAndItsOwnAreaFromTheGame) {
    Shop shop;
    shop.tap(Key::backtick);
    shop.tap(Key::space);
    shop.click({200, 20});
    EXPECT_EQ(shop.purse().jumps, 0);
    shop.click({200, 280});
    shop.send({PadButtonChanged{0, PadButton::south, true}});
    shop.send({PadButtonChanged{0, PadButton::south, false}});
    EXPECT_EQ(shop.purse().jumps, 2);
    shop.enter("close");
    shop.tap(Key::space);
    EXPECT_EQ(shop.purse().jumps, 3);
}

TEST(Console, CompletesAndRecallsAcrossScenesWithNoWindow) {
    Shop shop({"--headless"});
    shop.tap(Key::backtick);
    shop.send({TextTyped{"gi"}, KeyChanged{Key::tab, true}, TextTyped{"2 g"}});
    shop.tap(Key::tab);
    shop.tap(Key::enter);
    EXPECT_EQ(shop.purse().coins, 20);

    shop.enter("leave");
    shop.frame();
    ASSERT_EQ(shop.app.simulation().scenes().current(), "street");
    for (const Key key : {Key::up, Key::up, Key::down, Key::up, Key::enter}) shop.tap(key);
    EXPECT_EQ(shop.purse().coins, 20);
}

TEST(Console, WhatWasTypedReplaysExactly) {
    const test::TemporaryFolder folder;
    Shop shop({"--record", folder / "replay"});
    shop.tap(Key::backtick);
    shop.enter("timescale 3; give 4; step 5; give 1 gold; pause off");
    ASSERT_EQ(shop.purse().coins, 14);
    const std::uint64_t hash = shop.app.simulation().hash();
    ASSERT_EQ(shop.app.close(), 0);

    Shop again({"--headless", "--replay", folder / "replay"});
    while (again.app.frame()) {
    }
    EXPECT_EQ(again.app.simulation().hash(), hash);
}

TEST(Console, ShowsTheLogFromTheStartUntilItIsCleared) {
    const auto first_rows = [](const char* seed, std::string_view line) {
        Shop shop({"--seed", seed});
        shop.tap(Key::backtick);
        shop.enter(line);
        shop.send({WheelTurned{{0, 100}}});
        return shop.log_pixels();
    };
    EXPECT_TRUE(first_rows("1", "") != first_rows("2", "")) << "the seed is the first line";
    EXPECT_TRUE(first_rows("1", "clear; help") == first_rows("2", "clear; help"));
}

TEST(Console, ScrollsByKeysAndTheWheel) {
    Shop shop;
    for (int i = 0; i < 100; ++i) log_info("line {}", i);
    shop.tap(Key::backtick);
    const std::vector<Color> newest = shop.log_pixels();
    shop.tap(Key::page_up);
    const std::vector<Color> older = shop.log_pixels();
    EXPECT_TRUE(older != newest);
    shop.tap(Key::page_down);
    EXPECT_TRUE(shop.log_pixels() == newest);

    for (int i = 0; i < 8; ++i) shop.send({WheelTurned{{0, 0.125F}}});
    EXPECT_TRUE(shop.log_pixels() != newest) << "a touchpad's fractions add up";
    shop.tap(Key::end);
    EXPECT_TRUE(shop.log_pixels() == newest);

    shop.tap(Key::page_up);
    log_info("news");
    EXPECT_TRUE(shop.log_pixels() == older);
}

TEST(Console, ALongLineWrapsInsideTheWindow) {
    Shop shop;
    shop.tap(Key::backtick);
    shop.enter("clear");
    const int without = shop.quads();
    log_info("{}", std::string(150, 'x'));
    shop.frame();
    EXPECT_EQ(shop.quads(), without + 150) << "a glyph outside the window would be culled";
}

TEST(Console, ClosedItCostsNothing) {
    Shop shop;
    EXPECT_EQ(shop.quads(), 0);
    shop.tap(Key::backtick);
    EXPECT_GT(shop.quads(), 50);
    shop.tap(Key::backtick);

    for (int i = 0; i < 5; ++i) shop.tap(Key::space);
    for (int i = 0; i < 2048; ++i) log_debug("a line that is too long for a short string");
    const int shaped_before = test::texts_shaped();
    EXPECT_EQ(test::count_allocations([&] {
                  for (int i = 0; i < 30; ++i) {
                      log_debug("frame {} of a game that logs in each", i);
                      shop.tap(Key::space);
                  }
              }),
              0U);
    EXPECT_EQ(shop.quads(), 0);
    EXPECT_EQ(test::texts_shaped(), shaped_before);
}

TEST(Console, OpenItShapesTextOnlyOnAChange) {
    Shop shop;
    shop.tap(Key::backtick);
    shop.enter("help");
    shop.send({TextTyped{"give 1"}, KeyChanged{Key::page_up, true}});
    shop.frame();

    const int shaped_before = test::texts_shaped();
    EXPECT_EQ(test::count_allocations([&] {
                  for (int i = 0; i < 70; ++i) shop.frame();
              }),
              0U);
    EXPECT_EQ(test::texts_shaped(), shaped_before);

    for (int i = 0; i < 2000; ++i) log_debug("line {}", i);
    shop.tap(Key::end);
    EXPECT_GT(test::texts_shaped(), shaped_before);
    EXPECT_LT(test::texts_shaped(), shaped_before + 40) << "only what is in view";
}

TEST(Console, ItsOwnCommandsAreHarmlessWhenHeadless) {
    const test::Outcome outcome =
        test::run_program({CONSOLE_GAME, "--headless", "--exec", "clear; close; echo fine"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.last_line(), "fine");
}

TEST(Console, InARealWindowItOpensCompletesRecallsAndQuits) {
    const auto display = test::Display::start();
    if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    test::Program game({CONSOLE_GAME, "--size=400x300"}, display->options());
    display->focus("Console game");
    game.wait_for_output("started at tick 0");
    display->xdotool({"key", "grave", "sleep", "1", "type", "ec\t'a;  ~b'"});
    display->xdotool({"key", "Return"});
    game.wait_for_output("[a;  ~b]");
    display->xdotool({"key", "grave", "grave", "Up", "sleep", "1", "type", " c; quit"});
    display->xdotool({"key", "Return"});

    const test::Outcome outcome = game.wait();
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output, HasSubstr("[a;  ~b c]"));
    EXPECT_THAT(outcome.output, HasSubstr("[audio device opened"));
}

}  // namespace
}  // namespace loam
