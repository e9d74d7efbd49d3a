#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/input/prompts.hpp>
#include <loam/platform/window.hpp>

#include <set>

namespace loam::binding_tests {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Button jump{"jump", Key::space, ForPlayer{1, Key::enter}, PadButton::south};
constexpr Axis2 walk{"walk", keys::wasd};
const std::vector<Action> actions{jump, walk};

TEST(Bindings, TheKeyboardGoesToTheFirstPlayerAndPadsToAll) {
    Bindings bindings(actions, 2);
    EXPECT_THAT(bindings.controls(jump), ElementsAre(Key::space, PadButton::south));
    EXPECT_THAT(bindings.controls(jump, Part::press, 1), ElementsAre(Key::enter, PadButton::south));
    EXPECT_THAT(bindings.controls(walk, Part::up), ElementsAre(Key::w));
    EXPECT_THAT(bindings.controls(walk, Part::up, 1), ElementsAre());
}

TEST(Bindings, EveryControlSurvivesTheFile) {
    Bindings changed(actions, 2);
    std::vector<Control>& all = changed.controls(walk, Part::left, 1);
    const auto add = [&]<class Enum>(Enum last) {
        for (int code = 0; code <= static_cast<int>(last); ++code)
            all.emplace_back(static_cast<Enum>(code));
    };
    add(Key::right_super);
    add(MouseButton::forward);
    add(Wheel::down);
    add(PadButton::dpad_right);
    add(PadPush::right_trigger);
    changed.controls(jump).clear();
    changed.set_dead_zone(0.35F);

    const test::TemporaryFolder folder;
    must(changed.save(folder / "bindings.json"));
    Bindings loaded(actions, 2);
    must(loaded.load(folder / "bindings.json"));
    EXPECT_EQ(loaded, changed);

    loaded.reset();
    EXPECT_EQ(loaded, Bindings(actions, 2));
}

TEST(Bindings, AFileFromNotepadChangesOnlyWhatItMentions) {
    const test::TemporaryFolder folder;
    Bindings bindings(actions);
    bindings.controls(jump).clear();
    must(bindings.load(folder.write(
        "b.json", "\xef\xbb\xbf{\"version\": 1,\r\n\"players\": [{\"walk.up\": [\" Key.I\"]}]}")));
    EXPECT_THAT(bindings.controls(walk, Part::up), ElementsAre(Key::i));
    EXPECT_THAT(bindings.controls(jump), ElementsAre(Key::space, PadButton::south));
}

TEST(Bindings, ABadFileIsExplainedAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("version": 2, "future": 1)", "found version 2; this program reads version 1"},
        {R"("version": 1, "deadzone": 0.1)", "did you mean 'dead_zone'?"},
        {R"("version": 1, "dead_zone": 1)", "expected 0 to 0.9"},
        {R"("version": 1, "players": [{}, {}])", "found 2 players; the game has 1"},
        {R"("version": 1, "players": [{"jump": [], "walk.upp": []}])", "did you mean 'walk.up'?"},
        {R"("version": 1, "players": [{"jump": ["key.spaec"]}])", "did you mean 'key.space'?"},
        {R"("version": 1, "players": [{"jump": "key.a"}])", "expected a list"},
    };
    const test::TemporaryFolder folder;
    Bindings bindings(actions);
    for (const auto& [fields, cause] : cases) {
        const std::string error =
            error_of(bindings.load(folder.write("b.json", "{\n" + fields + "}")));
        EXPECT_THAT(error, testing::AllOf(HasSubstr("b.json:2: "), HasSubstr(cause)));
        EXPECT_EQ(bindings, Bindings(actions));
    }
    EXPECT_THAT(error_of(bindings.load(folder.write("b.json", "[]"))),
                HasSubstr("found no version"));
}

TEST(Bindings, ASettingsPageCanAskForAControl) {
    EXPECT_EQ(pushed_control(KeyChanged{Key::q, true}), Control(Key::q));
    EXPECT_EQ(pushed_control(KeyChanged{Key::q, false}), std::nullopt);
    EXPECT_EQ(pushed_control(WheelTurned{{0, -1}}), wheel::down);
    EXPECT_EQ(pushed_control(PadAxisMoved{0, PadAxis::right_y, -0.9F}), pad::right_stick.up);
    EXPECT_EQ(pushed_control(PadAxisMoved{0, PadAxis::right_trigger, 1}), pad::right_trigger);
    EXPECT_EQ(pushed_control(PadAxisMoved{0, PadAxis::right_y, 0.3F}), std::nullopt);
}

TEST(Prompts, FollowTheDeviceInThePlayersHands) {
    const Window window = must(Window::open({.gamepads = false, .offscreen = true}));
    InputMapper input{Bindings(actions)};
    const Prompts prompts(input, window);
    EXPECT_EQ(prompts.label(jump), "Space");
    input.handle(PadButtonChanged{3, PadButton::north, true});
    EXPECT_EQ(prompts.label(jump), "A");
    EXPECT_EQ(prompts.label(walk, Part::up), "W") << "it has nothing on the pad";
    input.handle(KeyChanged{Key::q, true});
    EXPECT_EQ(prompts.label(jump), "Space");
}

TEST(Prompts, NameAButtonAsEachPlayersPadDoes) {
    const Window window = must(Window::open({.gamepads = false, .offscreen = true}));
    InputMapper input{Bindings(actions, 2)};
    const Prompts prompts(input, window);
    input.handle(PadPlugged{0, true, PadType::playstation5});
    input.handle(PadPlugged{1, true, PadType::nintendo});
    input.handle(PadPlugged{2, true, PadType::xbox_one});
    EXPECT_EQ(input.pad_type(), PadType::playstation5) << "the first, until one is used";
    for (const auto& [slot, label] : {std::pair{0, "Cross"}, {2, "A"}, {1, "A"}}) {
        input.handle(PadButtonChanged{slot, PadButton::north, true});
        EXPECT_EQ(prompts.label(jump), label) << slot;
    }
    EXPECT_EQ(prompts.label(jump, Part::press, 1), "B");
    input.handle(PadPlugged{2, false});
    EXPECT_EQ(prompts.label(jump), "Cross");
    EXPECT_EQ(input.bindings(), Bindings(actions, 2));
}

TEST(Prompts, NoTwoControlsOfAPadShareALabel) {
    const Window window = must(Window::open({.gamepads = false, .offscreen = true}));
    for (int type = 0; type <= static_cast<int>(PadType::gamecube); ++type) {
        std::set<std::string> labels;
        const auto add = [&](Control control) {
            const std::string label = label_of(control, window, static_cast<PadType>(type));
            EXPECT_TRUE(labels.insert(label).second) << label;
        };
        for (int code = 0; code < pad_button_count; ++code) add(static_cast<PadButton>(code));
        for (int code = 0; code <= static_cast<int>(PadPush::right_trigger); ++code)
            add(static_cast<PadPush>(code));
    }
    EXPECT_EQ(label_of(pad::right_trigger, window, PadType::nintendo), "ZR");
    EXPECT_EQ(label_of(PadButton::left_shoulder, window, PadType::playstation4), "L1");
    EXPECT_EQ(label_of(PadButton::dpad_right, window, PadType::gamecube), "D-pad right");
}

TEST(BindingsDeathTest, MistakesSayWhatToDo) {
    EXPECT_DEATH(Bindings(std::vector<Action>{jump, jump}), "two actions are called 'jump'");
    EXPECT_DEATH(Bindings(actions).controls(walk).clear(), "name a part");
}

}  // namespace
}  // namespace loam::binding_tests
