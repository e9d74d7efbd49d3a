#include "desk.hpp"

#include <loam/core/random.hpp>

namespace loam {
namespace {

using UiInput = test::Desk;
using testing::ElementsAre;

struct Buy {
    int item = 0;
};

TEST_F(UiInput, AClickSendsItsCommandAndOnlyWidgetsTakeThePointer) {
    const Widget panel = root.panel({.anchor = anchors::center});
    const PushButton button = panel.button("Buy").sends(Buy{7});
    const Label loose = root.label("Score", {.anchor = anchors::top_left});

    EXPECT_FALSE(click(loose));
    EXPECT_TRUE(click(area(panel).position + 2.0F));
    EXPECT_TRUE(next_input.commands.empty());
    EXPECT_TRUE(click(button));
    ASSERT_EQ(next_input.commands.size(), 1);
    EXPECT_EQ((*next_input.commands.begin()).find<Buy>()->item, 7);
    EXPECT_FALSE(tap(Key::down)) << "a click on a HUD leaves the keys to the game";
}

TEST_F(UiInput, APressThatLeavesOrIsDisabledIsNoClickAndTheGamesDragStaysItsOwn) {
    int clicks = 0;
    const PushButton button =
        root.button("Go", {.anchor = anchors::center}).on_click([&] { ++clicks; });
    const Vec2 on = area(button).center();
    press(on);
    EXPECT_TRUE(point({5, 5}));
    release({5, 5});

    press({5, 5});
    EXPECT_FALSE(point(on));
    release(on);

    button.set_enabled(false);
    EXPECT_TRUE(click(button));
    EXPECT_EQ(clicks, 0);
}

TEST_F(UiInput, KeysAndPadMoveTheFocusByPlaceAndSkipWhatIsDisabled) {
    const Widget grid = root.grid(3, {.anchor = anchors::center});
    std::vector<PushButton> keys;
    std::vector<int> pressed;
    keys.reserve(9);
    for (int key = 0; key < 9; ++key)
        keys.push_back(grid.button("key").on_click([&, key] { pressed.push_back(key); }));
    keys[4].set_enabled(false);
    EXPECT_FALSE(tap(Key::enter));

    grid.focus();
    for (const Key key : {Key::down, Key::down, Key::right}) {
        EXPECT_TRUE(tap(key));
        tap(Key::enter);
    }
    tap(PadButton::dpad_right);
    tap(PadButton::south);
    tap(Key::tab);
    tap(Key::space);
    tap(Key::tab, {.shift = true});
    EXPECT_TRUE(keys[8].focused());
    EXPECT_THAT(pressed, ElementsAre(3, 6, 7, 8, 0));
    keys[3].focus();
    tap(Key::tab);
    EXPECT_TRUE(keys[5].focused());
    EXPECT_FALSE(tap(Key::w));

    grid.set_visible(false);
    EXPECT_FALSE(tap(Key::down)) << "a menu that is gone gives the keys back";
}

TEST_F(UiInput, AHeldStickRepeatsAndATremblingOneDoesNot) {
    const Slider slider = root.slider(0, {0, 100, 1});
    slider.focus();
    for (const float lean : {0.7F, 0.55F, 0.9F, 0.5F, 0.8F})
        EXPECT_TRUE(ui.handle(PadAxisMoved{0, PadAxis::left_x, lean}));
    frame(0.3F);
    EXPECT_EQ(slider.value(), 1);
    frame(0.2F);
    frame(0.1F);
    EXPECT_EQ(slider.value(), 3);
    ui.handle(PadAxisMoved{0, PadAxis::left_x, 0});
    frame(1);
    EXPECT_EQ(slider.value(), 3);
}

TEST_F(UiInput, SlidersAndTogglesReportOnlyWhatThePlayerChanges) {
    std::vector<float> heard;
    const Widget column = root.column({.width = 400, .anchor = anchors::center});
    const Slider slider =
        column.slider(0, {0, 10, 2}).on_change([&](float value) { heard.push_back(value); });
    const Toggle toggle =
        column.toggle("On", false).on_change([&](bool on) { heard.push_back(on ? -1 : -2); });
    slider.set_value(99);
    EXPECT_EQ(slider.value(), 10);

    press(area(slider).center() + Vec2{20, 0});
    slider.set_value(0);
    point(slider.area().center() + Vec2{25, 0});
    point({0, 0});
    release({0, 0});
    click(toggle);
    toggle.set_on(false);
    click(toggle);
    EXPECT_THAT(heard, ElementsAre(6, 0, -1, -1));
}

TEST_F(UiInput, ADialogTakesEverythingUntilItClosesAndThenGivesTheFocusBack) {
    int clicks = 0;
    int cancels = 0;
    const PushButton behind =
        root.button("Behind", {.anchor = anchors::top}).on_click([&] { ++clicks; });
    behind.focus();
    const Dialog dialog = ui.dialog().on_cancel([&] { ++cancels; });
    const PushButton inside = dialog.button("Inside");

    EXPECT_TRUE(click(behind));
    EXPECT_TRUE(tap(Key::w));
    tap(Key::up);
    EXPECT_TRUE(inside.focused());
    EXPECT_TRUE(tap(PadButton::east));
    EXPECT_FALSE(dialog);
    EXPECT_EQ(cancels, 1);

    tap(Key::enter);
    EXPECT_EQ(clicks, 1);
    EXPECT_FALSE(tap(Key::escape));
    ui.on_cancel([&] { ++cancels; });
    EXPECT_TRUE(tap(Key::escape));
    EXPECT_EQ(cancels, 2);
}

TEST_F(UiInput, ADropDownOpensWhereThereIsRoomAndAClickElsewhereClosesIt) {
    std::vector<std::size_t> heard;
    const DropDown menu = root.drop_down({"One", "Two", "Three"}, 0, {.anchor = anchors::bottom})
                              .on_change([&](std::size_t index) { heard.push_back(index); });
    const Rect closed = area(menu);
    click(menu);
    EXPECT_TRUE(click({closed.center().x, closed.position.y - 20}));
    EXPECT_EQ(area(menu), closed);

    click(menu);
    EXPECT_TRUE(click({5, 5}));
    frame(1);  // or it would be a double click
    EXPECT_FALSE(click({5, 5}));

    menu.focus();
    for (const Key key : {Key::enter, Key::up, Key::enter, Key::enter, Key::up, Key::escape})
        tap(key);
    EXPECT_THAT(heard, ElementsAre(2, 1));
    EXPECT_TRUE(menu.focused());
}

TEST_F(UiInput, AScrollFollowsTheWheelAFingerAndTheFocus) {
    int clicks = 0;
    const Widget page = root.scroll({.width = 200, .height = 200, .anchor = anchors::top_left});
    std::vector<PushButton> buttons;
    buttons.reserve(20);
    for (int count = 0; count < 20; ++count)
        buttons.push_back(page.button("x").on_click([&] { ++clicks; }));
    EXPECT_FALSE(click(buttons[8])) << "it is out of view";

    point({50, 50});
    EXPECT_TRUE(ui.handle(WheelTurned{{0, -1}}));
    EXPECT_EQ(area(buttons[0]).position.y, -60);

    press({50, 150}, true);
    point({50, 130}, true);
    point({50, 100}, true);
    release({50, 100}, true);
    EXPECT_EQ(area(buttons[0]).position.y, -110);
    EXPECT_EQ(clicks, 0);
    press(area(buttons[3]).center(), true);
    release(buttons[3].area().center(), true);
    EXPECT_EQ(clicks, 1);

    buttons[19].focus();
    EXPECT_EQ(area(buttons[19]).end().y, 200);
}

TEST_F(UiInput, CallbacksMayRemoveAnythingUnderRandomInput) {
    Random random(1);
    int calls = 0;
    std::function<void()> meddle;
    const auto build = [&](const Widget& parent) {
        const Widget page = parent.scroll();
        page.button("Go", {.tooltip = "tip"}).on_click(meddle).focus();
        page.slider(0).on_change([&](float) { meddle(); });
        page.drop_down({"a", "b"}, 0).on_change([&](std::size_t) { meddle(); });
        page.text_field("é").on_change([&](const std::string&) { meddle(); });
        page.list({50, [](const Widget& row, std::size_t) { row.button("In"); }})
            .on_pick([&](std::size_t) { meddle(); });
    };
    meddle = [&] {
        if (++calls % 3 == 0) ui.clear();
        build(calls % 3 == 0 ? ui.root() : ui.dialog());
    };
    build(root);

    const std::array keys{Key::tab, Key::enter, Key::escape, Key::down, Key::left, Key::backspace};
    for (int step = 0; step < 3000; ++step) {
        const Vec2 at{random.real(300, 500), random.real(0, 600)};
        switch (random.integer(0, 6)) {
        case 0: press(at, random.chance(0.3F)); break;
        case 1: release(at); break;
        case 2: point(at); break;
        case 3: click(at); break;
        case 4: type("ß"); break;
        case 5: tap(keys.at(random.integer(0, 5))); break;
        default: frame(0.3F);
        }
    }
    EXPECT_GT(calls, 100);
}

}  // namespace
}  // namespace loam
