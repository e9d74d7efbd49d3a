// In a window of a phone's shape.

#include "desk.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace loam {
namespace {

class UiOnAPhone : public test::Desk {
public:
    static constexpr Surface upright{{1170, 2532}, 3};
    static constexpr Surface on_its_side{{2532, 1170}, 3};

    /// All of them can be seen whole, and none covers another.
    void expect_in_reach(const std::vector<Widget>& widgets) {
        const Rect screen{{}, Vec2(window.pixels) / window.scale};
        for (std::size_t index = 0; index < widgets.size(); ++index) {
            const Rect place = area(widgets[index]).grown(-0.1F);
            EXPECT_TRUE(screen.contains(place.position) && screen.contains(place.end())) << index;
            for (std::size_t other = 0; other < index; ++other)
                EXPECT_FALSE(place.overlaps(widgets[other].area())) << index << " and " << other;
        }
    }

    static std::vector<Widget> add_buttons(const Widget& parent, int count) {
        std::vector<Widget> buttons;
        buttons.reserve(count);
        for (int index = 0; index < count; ++index) buttons.push_back(parent.button("Continue"));
        return buttons;
    }
};

TEST_F(UiOnAPhone, TextKeepsItsSizeAndEveryControlFitsAFinger) {
    const Widget column = root.column({.anchor = anchors::center, .gap = 2});
    const Label label = column.label("Some words", {.anchor = anchors::left});
    const std::vector<Widget> controls{
        column.button("x", {.width = 20, .height = 20}), column.toggle("Sound", true),
        column.slider(0.5F), column.text_field("Ann"), column.drop_down({"One", "Two"}, 0)};
    const float width = area(label).size.x;
    const float button_height = area(controls[0]).size.y;

    for (const Surface phone : {upright, on_its_side, Surface{{320, 568}}}) {
        window = phone;
        EXPECT_NEAR(area(label).size.x, width, 1);
        for (const Widget& control : controls)
            EXPECT_GE(std::min(area(control).size.x, area(control).size.y), 44);
        expect_in_reach(controls);
    }
    window = {{800, 600}};
    EXPECT_EQ(area(controls[0]).size.y, button_height);
}

TEST_F(UiOnAPhone, SoDoTheItemsOfAList) {
    window = upright;
    const auto fill = [](const Widget& item, std::size_t index) {
        item.label("Item", {.name = std::to_string(index)});
    };
    root.list({20, fill, 20});
    frame();
    EXPECT_EQ(area(ui.find("1")).position.y - area(ui.find("0")).position.y, 44);
}

TEST_F(UiOnAPhone, AScrollBarTakesNoRoomFromThem) {
    window = on_its_side;
    const Widget grid = root.scroll({.anchor = anchors::left}).grid(3);
    for (int index = 0; index < 40; ++index) grid.button({}, {.name = "swatch"});
    EXPECT_EQ(area(ui.find("swatch")).size, Vec2(44));
}

TEST_F(UiOnAPhone, ARowThatIsTooLongWrapsIntoEvenLines) {
    const std::vector<Widget> buttons = add_buttons(root.row({.anchor = anchors::bottom}), 4);
    const float width = area(buttons[0]).size.x;
    window = upright;
    expect_in_reach(buttons);
    for (const Widget& button : buttons) EXPECT_NEAR(button.area().size.x, width, 1);
    EXPECT_EQ(buttons[0].area().position.y, buttons[1].area().position.y);
    EXPECT_LT(buttons[1].area().position.y, buttons[2].area().position.y);

    window = on_its_side;
    EXPECT_EQ(area(buttons[0]).position.y, area(buttons[3]).position.y);
}

TEST_F(UiOnAPhone, ADialogThatIsTooTallShrinksToFitAndTheRestDoesNot) {
    window = on_its_side;
    const Widget behind = root.button("Menu", {.anchor = anchors::top_left});
    const std::vector<Widget> buttons = add_buttons(ui.dialog(), 7);
    expect_in_reach(buttons);
    EXPECT_GT(buttons[0].area().size.y, 33);
    EXPECT_EQ(area(behind).size.y, 44);
    window = upright;
    EXPECT_EQ(area(buttons[0]).size.y, 44);
}

TEST_F(UiOnAPhone, AHudForAWideWindowShrinksUntilItsCornersPartAndADialogDoesNot) {
    window = upright;
    for (const float width : {220.0F, 315.0F}) {
        ui.clear();
        std::vector<Widget> corners;
        for (const Vec2 corner : {anchors::top_left, anchors::top_right})
            corners.push_back(ui.root().panel({.width = width, .anchor = corner}));
        expect_in_reach(corners);
        EXPECT_GT(corners[0].area().size.x, 170);
        EXPECT_EQ(area(ui.dialog().button("Close")).size.y, 44);
    }
}

}  // namespace
}  // namespace loam
