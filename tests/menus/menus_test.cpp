#include "support/archives.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/loam.hpp>
#include <loam/menus/menus.hpp>

namespace loam {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Button jump{"jump", Key::space, MouseButton::left, PadButton::south};
constexpr Button duck{"duck", Key::c};
constexpr Button paint{"paint", Key::space};
constexpr Axis2 walk{"walk", pad::left_stick};

struct Purse {
    int coins = 0;
    int jumps = 0;
    bool jumping = false;
    Vec2 lean{};
};
struct Earn {
    int coins = 0;
};

void play(Purse& purse, const Input& input, EventReader<Earn> earnings) {
    for (const Earn& earned : earnings) purse.coins += earned.coins;
    if (input[jump].pressed) ++purse.jumps;
    purse.jumping = input[jump].held;
    purse.lean = input[walk];
}

void build(Ui& ui, const Purse& purse, const SettingsPage& settings) {
    const Widget bar = ui.root().row({.anchor = anchors::top_left});
    bar.label(ShortText("{}", purse.coins), {.name = "coins at the start"});
    bar.button("Earn", {.name = "earn"}).sends(Earn{5});
    bar.button("Settings", {.name = "open"}).on_click([settings] { settings.open(); });
}

void keep_jumping(BotInput& input) {
    input.hold(jump);
}

void shop(Scene& scene) {
    scene.insert_resource(Purse{});
    scene.add_system<play>();
    scene.set_bot<keep_jumping>();
    add_ui<build>(scene);
}

class Shop {
public:
    explicit Shop(const test::TemporaryFolder& home, const test::Words& flags = {})
        : app({.title = "Shop",
               .scenes = {{"shop", shop}},
               .actions = {jump, duck, paint, walk},
               .window = {.size = {800, 800}, .offscreen = true},
               .plugins = {menus()},
               .user_folder = home.path()},
              flags) {
        frame();
    }

    void frame() { app.frame(1.001 / ticks_per_second); }
    Ui& ui() { return *app.simulation().services().find<Ui>(); }
    const Purse& purse() { return app.simulation().world().resource<Purse>(); }

    void send(std::initializer_list<DeviceEvent> events) {
        for (const DeviceEvent& event : events) {
            app.handle(event);
            frame();
        }
    }
    void click(Vec2 at) {
        send({MouseButtonChanged{MouseButton::left, true, at},
              MouseButtonChanged{MouseButton::left, false, at}});
    }
    void click(std::string_view name) { click(ui().find(name).area().center()); }
    void tap(Key key) { send({KeyChanged{key, true}, KeyChanged{key, false}}); }

    App app;
};

class Menus : public testing::Test {
public:
    test::TemporaryFolder home;
};

TEST_F(Menus, AClickOnAWidgetIsACommandAndNoActionAndItsReplayIsExact) {
    std::uint64_t hash = 0;
    {
        Shop shop(home, {"--record", home / "run"});
        shop.click("earn");
        shop.click({700, 700});
        EXPECT_EQ(shop.purse().coins, 5);
        EXPECT_EQ(shop.purse().jumps, 1);
        hash = shop.app.simulation().hash();
        ASSERT_EQ(shop.app.close(), 0);
    }
    Shop again(home, {"--replay", home / "run", "--headless"});
    while (again.app.running()) again.frame();
    EXPECT_EQ(again.app.simulation().hash(), hash);
}

TEST_F(Menus, TheSettingsPageNamesButtonsAfterThePadThatWasUsedLast) {
    const auto page_after_a_change_of_pads = [&](PadType first, PadType second) {
        Shop shop(home);
        shop.send({PadPlugged{0, true, first}, PadPlugged{1, true, second}});
        shop.click("open");
        // The page uses this press up, to move its focus.
        shop.send({PadButtonChanged{1, PadButton::dpad_down, true}});
        EXPECT_TRUE(shop.app.input().pad_used_last());
        return test::must(shop.app.take_picture());
    };
    const Image page = page_after_a_change_of_pads(PadType::nintendo, PadType::playstation5);
    EXPECT_TRUE(page == page_after_a_change_of_pads(PadType::standard, PadType::playstation5));
    EXPECT_FALSE(page == page_after_a_change_of_pads(PadType::nintendo, PadType::nintendo));
}

TEST_F(Menus, OnlyWhatThePlayerChangesGivesFeedback) {
    Shop shop(home);
    const auto feedback_of = [&](Key key) {
        shop.app.handle(KeyChanged{key, true});
        return shop.ui().take_feedback();
    };
    shop.click("open");
    EXPECT_EQ(feedback_of(Key::right), UiFeedback::none) << "the slider is at its end";
    EXPECT_EQ(feedback_of(Key::up), UiFeedback::none) << "and at the top";
    EXPECT_EQ(feedback_of(Key::left), UiFeedback::moved);
    EXPECT_EQ(feedback_of(Key::tab), UiFeedback::moved);
    shop.ui().find("Full screen").focus();
    shop.ui().find<Slider>("Music").set_value(0);
    EXPECT_EQ(shop.ui().take_feedback(), UiFeedback::none);
    EXPECT_EQ(feedback_of(Key::enter), UiFeedback::pressed);
}

TEST_F(Menus, WidgetsTakeNoInputWhileABotPlays) {
    Shop shop(home, {"--bot"});
    shop.click("earn");
    EXPECT_EQ(shop.purse().coins, 0);
    EXPECT_EQ(shop.purse().jumps, 1);
}

TEST_F(Menus, WhatWasHeldAsADialogOpenedIsLetGo) {
    Shop shop(home);
    shop.send({KeyChanged{Key::space, true}, PadAxisMoved{0, PadAxis::left_x, 1}});
    ASSERT_TRUE(shop.purse().jumping);
    ASSERT_EQ(shop.purse().lean.x, 1);
    shop.click("open");
    shop.send({KeyChanged{Key::space, false}, PadAxisMoved{0, PadAxis::left_x, 0.9F}});
    EXPECT_FALSE(shop.purse().jumping);
    EXPECT_EQ(shop.purse().lean.x, 0);
}

TEST_F(Menus, ARestoreBuildsTheWidgetsAnewFromTheState) {
    Shop shop(home);
    shop.click("earn");
    const auto before = shop.ui().find<Label>("coins at the start");
    EXPECT_EQ(before.text(), "0");
    Snapshot snapshot;
    shop.app.simulation().snapshot(snapshot);
    test::must(shop.app.simulation().restore(snapshot));
    shop.frame();
    EXPECT_FALSE(before);
    EXPECT_EQ(shop.ui().find<Label>("coins at the start").text(), "5");
}

TEST_F(Menus, SettingsAndControlsAreThereAtTheNextStart) {
    {
        Shop shop(home);
        shop.click("open");
        shop.click("Music");
        shop.click("Full screen");
        shop.click("duck keys");
        shop.tap(Key::escape);
        shop.click("duck keys");
        shop.tap(Key::x);
        shop.click("duck pad");
        shop.send({KeyChanged{Key::k, true}, PadButtonChanged{0, PadButton::east, true}});
        shop.click("done");
        EXPECT_FALSE(shop.ui().find("settings"));
        EXPECT_EQ(shop.purse().jumps, 0);
        ASSERT_EQ(shop.app.close(), 0);
    }
    Shop shop(home);
    EXPECT_EQ(shop.app.settings(), (Settings{.music = 0.5F, .fullscreen = true}));
    const Bindings& bindings = shop.app.input().bindings();
    EXPECT_THAT(bindings.controls(duck), ElementsAre(PadButton::east, Key::x));

    shop.click("open");
    shop.click("jump keys");
    shop.tap(Key::x);
    EXPECT_THAT(bindings.controls(jump), ElementsAre(Key::x, PadButton::south));
    EXPECT_THAT(bindings.controls(duck), ElementsAre(PadButton::east, Key::space)) << "they swap";
    shop.click("reset controls");
    EXPECT_THAT(bindings.controls(duck), testing::Contains(Key::space)) << "it asks first";
    shop.click("yes");
    EXPECT_THAT(bindings.controls(duck), ElementsAre(Key::c));
}

TEST_F(Menus, ADoubleClickOnABindingDoesNotBindTheMouseButALaterClickDoes) {
    Shop shop(home);
    const Bindings& bindings = shop.app.input().bindings();
    shop.click("open");
    shop.click("duck keys");
    shop.click("duck keys");
    EXPECT_THAT(bindings.controls(duck), ElementsAre(Key::c));
    for (int frame = 0; frame < 6; ++frame) shop.app.frame(0.1);
    shop.click("duck keys");
    EXPECT_THAT(bindings.controls(duck), ElementsAre(MouseButton::left));
}

TEST_F(Menus, ActionsThatShareAKeyByDefaultDoNotTakeItFromEachOther) {
    Shop shop(home);
    shop.click("open");
    for (const char* const slot : {"jump keys", "paint keys"}) {
        shop.click(slot);
        shop.tap(Key::x);
    }
    const Bindings& bindings = shop.app.input().bindings();
    EXPECT_THAT(bindings.controls(jump), ElementsAre(Key::x, PadButton::south));
    EXPECT_THAT(bindings.controls(paint), ElementsAre(Key::x));
}

TEST_F(Menus, SettingsThatDoNotLoadAreReportedAndNotLost) {
    const std::string future = R"({"version": 2, "hologram": true})";
    home.write("settings.json", future);
    std::string warning;
    const LogSink sink([&](LogLevel level, std::string_view line) {
        if (level == LogLevel::warning) warning = line;
    });
    Shop shop(home);
    EXPECT_THAT(warning, HasSubstr("settings.json:1: found version 2"));
    shop.app.set_settings({.volume = 7});
    EXPECT_EQ(shop.app.settings().volume, 1);
    EXPECT_EQ(test::must(read_text(home / "settings.json.old")), future);
}

TEST_F(Menus, EachDamagedFileIsKeptOnce) {
    for (const std::string name : {"settings.json", "bindings.json"}) {
        for (const char* damaged : {"{first", "{first", "{second", "{first"}) {
            home.write(name, damaged);
            const Shop shop(home);
        }
        EXPECT_EQ(test::must(read_text(home / (name + ".old"))), "{first");
        EXPECT_EQ(test::must(read_text(home / (name + ".old2"))), "{second");
        EXPECT_FALSE(file_exists(home / (name + ".old3")));
    }
}

#ifdef UI_EXAMPLE
TEST_F(Menus, InARealWindowTypingAndTheClipboardReachTheState) {
    const auto display = test::Display::start();
    if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    test::Program example({UI_EXAMPLE, "--size=640x400", "--save", home / "save"},
                          display->options());
    display->focus("Widgets");
    display->xdotool({"sleep", "1", "key", "--delay", "100", "Up", "ctrl+a", "sleep", "0.5", "type",
                      "--delay", "50", "Io 2"});
    display->xdotool(
        {"key", "--delay", "100", "shift+Home", "ctrl+c", "End", "ctrl+v", "sleep", "1"});
    ASSERT_EQ(example.stop().exit_code, 0);

    const Bytes save = test::payload_of(test::must(read_bytes(home / "save")));
    EXPECT_THAT(std::string(reinterpret_cast<const char*>(save.data()), save.size()),
                HasSubstr("Io 2Io 2"));
}
#endif

}  // namespace
}  // namespace loam
