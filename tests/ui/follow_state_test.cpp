// Dialogs and panels that are there exactly while some state says so.

#include "desk.hpp"
#include "support/allocations.hpp"

#include <loam/core/random.hpp>
#include <loam/input/bindings.hpp>

namespace loam {
namespace {

constexpr Button open_menu{"menu", Key::m, Key::enter, MouseButton::right, PadButton::start};

class Following : public test::Desk {
public:
    /// What a draw system would do.
    void follow() {
        ui.dialog_while(paused, "the menu of a paused game", {}, [&](const Dialog& menu) {
            ++builds;
            menu.button("Help").on_click([this] { ++clicks; });
            menu.text_field("", {.name = "note"});
            menu.cancel_with(bindings, open_menu).on_cancel([this] { ++cancels; });
        });
        ui.root().panel_while(won, "card", {}, [](const Widget& card) { card.label("Won"); });
        frame();
    }
    [[nodiscard]] bool is_open() const {
        return static_cast<bool>(ui.find("the menu of a paused game"));
    }

    Bindings bindings{std::array<Action, 1>{open_menu}};
    bool paused = false;
    bool won = false;
    int builds = 0;
    int clicks = 0;
    int cancels = 0;
};

TEST_F(Following, BothAreThereExactlyWhileTheStateSaysSo) {
    Random random(1);
    int openings = 0;
    for (int step = 0; step < 300; ++step) {
        if (random.chance(0.2F)) ui.clear();  // As after a load or a rewind.
        const bool was_open = is_open();
        if (random.chance(0.3F)) tap(Key::escape);
        ASSERT_EQ(is_open(), was_open) << "it must wait for the tick";
        paused = random.chance(0.6F);
        won = random.chance(0.6F);
        follow();
        openings += paused && !was_open ? 1 : 0;
        ASSERT_EQ(is_open(), paused);
        ASSERT_EQ(static_cast<bool>(ui.find("card")), won);
        ASSERT_EQ(builds, openings);
    }
}

TEST_F(Following, TheActionCancelsUnlessTheDialogUsesThatControl) {
    paused = true;
    follow();
    tap(Key::escape);
    tap(PadButton::east);
    tap(Key::m);
    tap(PadButton::start);
    ui.handle(MouseButtonChanged{.button = MouseButton::right, .down = true});
    EXPECT_EQ(std::exchange(cancels, 0), 5);

    tap(Key::enter);
    EXPECT_EQ(clicks, 1);
    bindings.controls(open_menu) = {Key::p};
    tap(Key::m);
    EXPECT_EQ(cancels, 0);
    tap(Key::p);
    EXPECT_EQ(cancels, 1);
    ui.find("note").focus();
    tap(Key::p);
    EXPECT_EQ(cancels, 1) << "the player is typing";
}

TEST_F(Following, AnOrdinaryDialogClosesOnItsAction) {
    const Dialog map = ui.dialog().cancel_with(bindings, open_menu);
    EXPECT_TRUE(tap(Key::m));
    EXPECT_FALSE(map);
}

TEST_F(Following, OtherWidgetsOfTheSameNameAreLeftAlone) {
    const Widget bar = root.row();
    const Widget button = bar.button("Menu", {.name = "the menu of a paused game"});
    const Widget label = bar.label("Card", {.name = "card"});
    follow();
    EXPECT_TRUE(button && label);
    paused = true;
    follow();
    EXPECT_EQ(builds, 1);
}

TEST_F(Following, AFrameWithoutAChangeAllocatesNothing) {
    for (const bool shown : {false, true}) {
        paused = won = shown;
        follow();
        follow();
        EXPECT_EQ(test::count_allocations([&] { follow(); }), 0U);
    }
}

}  // namespace
}  // namespace loam
