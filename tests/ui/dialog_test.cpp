// Questions, and clicks that come too quickly for a dialog.

#include "desk.hpp"

namespace loam {
namespace {

class Asking : public test::Desk {
public:
    void ask() {
        ui.confirm({"Give up?", "The run will be lost."}, [this] { ++agreed; });
        frame();
    }

    int agreed = 0;
};

TEST_F(Asking, OnlyADeliberateYesAgrees) {
    for (const Key key : {Key::enter, Key::escape}) {
        ask();
        tap(key);
        EXPECT_FALSE(ui.find("question"));
    }
    EXPECT_EQ(agreed, 0);
    ask();
    tap(PadButton::dpad_right);
    tap(PadButton::south);
    EXPECT_EQ(agreed, 1);
    EXPECT_FALSE(ui.find("question"));
}

TEST_F(Asking, TheSecondClickOfADoubleClickDoesNotAnswerWhatTheFirstAsked) {
    ask();
    const Vec2 yes = area(ui.find("yes")).center();
    tap(Key::escape);
    root.button("Give up").on_click([this] { ask(); });
    frame();

    click(yes);
    EXPECT_TRUE(click(yes));
    EXPECT_EQ(agreed, 0);
    frame(1);
    click(yes);
    EXPECT_EQ(agreed, 1);
    EXPECT_TRUE(click(yes)) << "nor does it reach what was behind the dialog";
    EXPECT_FALSE(ui.find("question"));
}

TEST_F(Asking, ALongTextScrollsAndLeavesTheAnswersInTheWindow) {
    std::string text;
    for (int line = 0; line < 100; ++line) text += "Another thing will be lost.\n";
    ui.confirm({"Give up?", text}, [this] { ++agreed; });
    const Rect before = area(ui.find("question text"));
    EXPECT_LE(area(ui.find("yes")).end().y, 600);
    EXPECT_TRUE(ui.find("no").focused());
    tap(Key::page_down);
    EXPECT_LT(area(ui.find("question text")).position.y, before.position.y);
    click(ui.find("yes"));
    EXPECT_EQ(agreed, 1);
}

TEST_F(Asking, AMessageHasOnlyTheButtonThatClosesIt) {
    ui.confirm({"Not saved", "The disk is full.", {}, "Close"}, {});
    frame();
    EXPECT_FALSE(ui.find("yes"));
    tap(Key::enter);
    EXPECT_FALSE(ui.find("question"));
}

}  // namespace
}  // namespace loam
