// Where the focus goes when its control can no longer have it.

#include "desk.hpp"

#include <set>

namespace loam {
namespace {

class LostFocus : public test::Desk {
public:
    LostFocus() {
        root.row({.anchor = anchors::top_left}).button("HUD", {.name = "hud"});
        for (const char* name : {"a", "b", "c", "d"}) menu.button(name, {.name = name});
    }

    std::string focused() {
        frame();
        for (const char* name : {"a", "b", "c", "d", "hud"})
            if (const Widget button = ui.find(name); button && button.focused()) return name;
        return "";
    }

    Widget menu = root.panel({.anchor = anchors::center});
};

class LostFocusBy : public LostFocus,
                    public testing::WithParamInterface<std::tuple<std::string, std::string>> {};

TEST_P(LostFocusBy, ThePadReachesTheOtherThree) {
    const auto [way, name] = GetParam();
    const auto button = ui.find<PushButton>(name);
    button.on_click([button, how = way] {
        if (how == "disable") button.set_enabled(false);
        if (how == "hide") button.set_visible(false);
        if (how == "remove") button.remove();
    });
    button.focus();
    frame();
    tap(PadButton::south);
    EXPECT_EQ(focused(), name == "a" ? "b" : "c");

    std::set<std::string> reached{focused()};
    for (const PadButton step :
         {PadButton::dpad_down, PadButton::dpad_down, PadButton::dpad_up, PadButton::dpad_up}) {
        tap(step);
        reached.insert(focused());
    }
    std::set<std::string> others{"a", "b", "c", "d"};
    others.erase(name);
    EXPECT_EQ(reached, others);
}

INSTANTIATE_TEST_SUITE_P(Each, LostFocusBy,
                         testing::Combine(testing::Values("disable", "hide", "remove"),
                                          testing::Values("a", "b", "d")));

TEST_F(LostFocus, AMenuThatClosesLeavesTheKeysToTheGame) {
    menu.focus();
    ASSERT_EQ(focused(), "a");
    menu.set_visible(false);
    EXPECT_EQ(focused(), "");
    EXPECT_FALSE(tap(Key::down));

    menu.set_visible(true);
    menu.focus();
    ASSERT_EQ(focused(), "a");
    menu.remove();
    EXPECT_EQ(focused(), "");
}

TEST_F(LostFocus, AMenuThatIsDisabledForAWhileGetsItBack) {
    ui.find("c").focus();
    frame();
    menu.set_enabled(false);
    EXPECT_EQ(focused(), "");
    menu.set_enabled(true);
    EXPECT_EQ(focused(), "c");
}

}  // namespace
}  // namespace loam
