#include "desk.hpp"

namespace loam {
namespace {

using testing::ElementsAre;

class UiList : public test::Desk {
public:
    ListView add_list(std::size_t count, float item_width = 0) {
        const auto fill = [this](const Widget& row, std::size_t index) {
            ++fills;
            row.label("item", {.name = std::to_string(index), .grow = 1});
        };
        return root
            .list({count, fill, 20, item_width},
                  {.width = 320, .height = 200, .anchor = anchors::top_left, .padding = 0})
            .on_pick([this](std::size_t index) { picks.push_back(index); });
    }

    int fills = 0;
    std::vector<std::size_t> picks;
};

TEST_F(UiList, OnlyItemsThatComeIntoViewAreMade) {
    const ListView list = add_list(100'000);
    frame();
    EXPECT_EQ(fills, 10);

    point({50, 50});
    ui.handle(WheelTurned{{0, -1}});
    frame();
    EXPECT_EQ(fills, 13);
    EXPECT_FALSE(ui.find("2"));
    click({50, 10});
    EXPECT_THAT(picks, ElementsAre(3));

    list.select(99'999);
    frame();
    EXPECT_EQ(fills, 23);
    EXPECT_EQ(ui.find("99999").area().end().y, 200);
}

TEST_F(UiList, TheLastOfTenMillionItemsIsStillOnItsPixel) {
    add_list(10'000'001).focus();
    tap(Key::end);
    frame();
    EXPECT_EQ(ui.find("9999999").area().position.y, 160);
}

TEST_F(UiList, KeysMoveTheSelectionAndLeaveAtTheEnds) {
    const ListView list = add_list(100);
    const PushButton below = root.button("Below", {.anchor = anchors::bottom_left});
    list.focus();
    for (const Key key : {Key::down, Key::down, Key::page_down, Key::enter, Key::end, Key::enter})
        tap(key);
    EXPECT_THAT(picks, ElementsAre(11, 99));
    tap(Key::down);
    EXPECT_TRUE(below.focused());
}

TEST_F(UiList, ShouldersTurnItsPagesAndAreTheGamesWhileItHasNoFocus) {
    const ListView list = add_list(100);
    EXPECT_FALSE(tap(PadButton::right_shoulder));
    list.focus();
    for (int page = 0; page < 3; ++page) tap(PadButton::right_shoulder);
    tap(PadButton::left_shoulder);
    EXPECT_EQ(list.selected(), 20U);
}

TEST_F(UiList, ItemsWithAWidthStandSideBySide) {
    const ListView list = add_list(8, 100);
    list.select(0);
    list.focus();
    for (const PadButton button :
         {PadButton::dpad_right, PadButton::dpad_right, PadButton::dpad_down, PadButton::south,
          PadButton::dpad_down, PadButton::south})
        tap(button);
    EXPECT_THAT(picks, ElementsAre(5, 7));
}

TEST_F(UiList, AFlickCoastsUntilAFingerCatchesItWithoutPickingAnything) {
    add_list(1000);
    const auto flick = [&](int frames_at_rest) {
        press({50, 190}, true);
        for (const float y : {150.0F, 110.0F, 70.0F, 30.0F}) {
            point({50, y}, true);
            frame();
        }
        for (int count = 0; count < frames_at_rest; ++count) frame();
        release({50, 30}, true);
        for (int count = 0; count < 10; ++count) frame();
    };
    frame();
    flick(20);
    EXPECT_EQ(ui.find("8").area().position.y, 0) << "a finger that had stopped gives no push";
    flick(0);
    EXPECT_FALSE(ui.find("25"));

    press({50, 100}, true);
    release({50, 100}, true);
    const int fills_when_caught = fills;
    frame(0.1F);
    EXPECT_EQ(fills, fills_when_caught);
    EXPECT_THAT(picks, ElementsAre());
}

TEST_F(UiList, AFingerDragsTheThumbAndAKeyEndsTheTouch) {
    add_list(1000);
    frame();
    press({317, 5}, true);
    point({317, 900}, true);
    release({317, 900}, true);
    frame();
    EXPECT_TRUE(ui.find("999"));
    EXPECT_TRUE(ui.touched_last());
    tap(Key::a);
    EXPECT_FALSE(ui.touched_last());
}

TEST_F(UiList, AnOffsetMovesItsItemsAlong) {
    const ListView list = add_list(3);
    frame();
    list.set_offset({5, 7});
    frame();
    EXPECT_EQ(ui.find("1").area().position, Vec2(5 + 8, 7 + 20));
}

TEST_F(UiList, ItsBarCanBeDraggedAndItCanShrinkToNothing) {
    const ListView list = add_list(1000);
    frame();
    press({317, 5});
    point({317, 900});
    release({317, 900});
    frame();
    EXPECT_TRUE(ui.find("999"));

    list.select(999);
    list.set_count(3);
    frame();
    EXPECT_EQ(ui.find("0").area().position.y, 0);
    EXPECT_EQ(list.selected(), std::nullopt);
    list.set_count(0);
    list.focus();
    for (const Key key : {Key::down, Key::end, Key::enter}) tap(key);
    EXPECT_THAT(picks, ElementsAre());
}

}  // namespace
}  // namespace loam
