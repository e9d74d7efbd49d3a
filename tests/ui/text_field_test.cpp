#include "desk.hpp"

#include <loam/core/random.hpp>
#include <loam/core/text.hpp>

namespace loam {
namespace {

constexpr Modifiers shift{.shift = true};
constexpr Modifiers control{.control = true};

class UiTextField : public test::Desk {
public:
    UiTextField() { click(field); }

    const TextField field = root.text_field("", {.width = 300, .anchor = anchors::center});
};

TEST_F(UiTextField, WhileItHasTheFocusTypingDoesNotReachTheGame) {
    std::vector<std::string> submitted;
    field.on_submit([&](const std::string& text) { submitted.push_back(text); });
    EXPECT_TRUE(ui.caret());
    EXPECT_TRUE(tap(Key::w) && type("w") && tap(Key::space) && type(" ") && tap(Key::enter));
    EXPECT_THAT(submitted, testing::ElementsAre("w "));
    EXPECT_FALSE(tap(Key::f1));

    EXPECT_TRUE(tap(Key::escape));
    EXPECT_FALSE(tap(Key::w) || type("w") || ui.caret());
}

TEST_F(UiTextField, EditingEqualsAListOfCharacters) {
    const std::array<std::string, 6> alphabet{"a", "f", "ß", "漢", "e\u0301", "👩\u200d🚀"};
    std::vector<std::string> model;
    std::ptrdiff_t caret = 0;
    std::ptrdiff_t anchor = 0;
    const auto erase_selection = [&] {
        model.erase(model.begin() + std::min(caret, anchor),
                    model.begin() + std::max(caret, anchor));
        caret = anchor = std::min(caret, anchor);
    };

    Random random(5);
    for (int step = 0; step < 2000; ++step) {
        const bool forward = random.chance(0.5F);
        const auto next =
            std::clamp<std::ptrdiff_t>(caret + (forward ? 1 : -1), 0, std::ssize(model));
        const int action = random.integer(0, 4);
        if (action <= 1) {
            const std::string& letter = alphabet.at(random.integer(0, 5));
            type(letter);
            erase_selection();
            model.insert(model.begin() + caret, letter);
            anchor = ++caret;
        } else if (action == 2) {
            tap(forward ? Key::del : Key::backspace);
            if (caret == anchor) caret = next;
            erase_selection();
        } else if (action == 3) {
            tap(forward ? Key::right : Key::left, shift);
            caret = next;
        } else {
            tap(forward ? Key::right : Key::left);
            const auto end = forward ? std::max(caret, anchor) : std::min(caret, anchor);
            caret = anchor = caret == anchor ? next : end;
        }
        std::string expected;
        for (const std::string& letter : model) expected += letter;
        ASSERT_EQ(field.text(), expected) << step;
        ASSERT_TRUE(field.area().contains(ui.caret()->center())) << step;
    }
}

TEST_F(UiTextField, TheClipboardWordsAndUndo) {
    type("one two");
    tap(Key::left, {.shift = true, .control = true});
    tap(Key::x, control);
    tap(Key::home);
    tap(Key::v, control);
    EXPECT_EQ(field.text(), "twoone ");
    tap(Key::z, control);
    tap(Key::z, control);
    EXPECT_EQ(field.text(), "one two");
    tap(Key::y, control);
    EXPECT_EQ(field.text(), "one ");

    // On a French keyboard, A is where a US one has Q.
    ui.handle(KeyChanged{Key::q, true, false, control, 'a'});
    type("!");
    EXPECT_EQ(field.text(), "!");
}

TEST_F(UiTextField, TextBecomesOneValidLineWithinItsLimit) {
    field.limited_to(6);
    type("ä\r\nb\xff\tcdef");
    EXPECT_EQ(field.text(), "ä b\ufffd c");
}

TEST_F(UiTextField, TheMouseSelectsByDraggingAndByDoubleClicking) {
    type("alpha ");
    const Vec2 between = ui.caret()->center();
    type("beta");
    frame(1);
    press(between);
    point({799, 0});
    release({799, 0});
    type("gamma");
    EXPECT_EQ(field.text(), "alpha gamma");

    frame(1);
    click(between - Vec2{25, 0});
    click(between - Vec2{25, 0});
    tap(Key::del);
    EXPECT_EQ(field.text(), " gamma");
}

TEST_F(UiTextField, ACompositionIsShownButIsNoTextUntilItIsCommitted) {
    std::vector<std::string> heard;
    field.on_change([&](const std::string& text) { heard.push_back(text); });
    type("a");
    const float before = ui.caret()->position.x;
    EXPECT_TRUE(ui.handle(TextComposed{"ni", 2}));
    EXPECT_GT(ui.caret()->position.x, before + 10);
    EXPECT_TRUE(tap(Key::backspace) && tap(Key::escape));
    type("你");
    ui.handle(TextComposed{"h", 1});
    ui.handle(TextComposed{});
    EXPECT_THAT(heard, testing::ElementsAre("a", "a你"));
}

TEST_F(UiTextField, TheCaretMovesLeftThroughHebrew) {
    type("שלום");
    const float end = ui.caret()->position.x;
    tap(Key::home);
    EXPECT_GT(ui.caret()->position.x, end + 20);
}

}  // namespace
}  // namespace loam
