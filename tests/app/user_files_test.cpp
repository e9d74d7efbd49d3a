// What a run knows to be unsaved, and two windows that share the user's folder.

#include "garden.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <gmock/gmock.h>

namespace garden {

class UserFiles : public testing::Test {
protected:
    [[nodiscard]] Game game() const {
        return {.title = "Garden",
                .scenes = {{"garden", set_up}},
                .actions = {sow, undo},
                .window = {.size = {32, 32}, .offscreen = true},
                .user_folder = folder.path()};
    }

    static void sow_once(App& app) {
        for (const bool down : {true, false}) {
            app.handle(KeyChanged{Key::space, down});
            app.step(2);
        }
    }

    const test::TemporaryFolder folder;
};

TEST_F(UserFiles, ASlotThatIsNamedLikeADeviceHasOneFileNameOnEverySystem) {
    const SaveSlots slots(folder.path() + '/');
    for (const char* slot : {"con", "com1", "cone"}) test::must(slots.write(slot, {}));
    EXPECT_THAT(list_files(folder / "saves"),
                testing::UnorderedElementsAre("%63om1.save", "%63on.save", "cone.save"));

    // As the release stored them.
    for (const char* file : {"saves/aux.save", "saves/con.save"})
        test::must(write_text(folder / file, "old"));
    EXPECT_THAT(slots.names(), testing::ElementsAre("aux", "com1", "con", "cone"));
    EXPECT_EQ(test::must(slots.read("aux")).size(), 3U);
    EXPECT_EQ(test::must(slots.read("con")).size(), 0U);
    test::must(slots.remove("aux"));
    EXPECT_THAT(slots.names(), testing::ElementsAre("com1", "con", "cone"));
}

TEST_F(UserFiles, PlayIsUnsavedUntilASlotIsSavedOrLoaded) {
    App app(game());
    app.step(5);
    EXPECT_FALSE(app.has_unsaved_work());
    sow_once(app);
    EXPECT_TRUE(app.has_unsaved_work());

    app.next_input().send(SaveGame{""});
    app.step(3);
    EXPECT_TRUE(app.has_unsaved_work());
    app.next_input().send(SaveGame{"mine"});
    app.step(3);
    EXPECT_FALSE(app.has_unsaved_work());

    sow_once(app);
    test::must(app.load_slot("mine"));
    EXPECT_FALSE(app.has_unsaved_work());
}

TEST_F(UserFiles, AGameSaysWhichStatesHoldWork) {
    Game choosy = game();
    choosy.holds_work = [](const World& world) { return world.resource<Diary>().sown > 1; };
    App app(choosy);
    sow_once(app);
    EXPECT_FALSE(app.has_unsaved_work());
    sow_once(app);
    EXPECT_TRUE(app.has_unsaved_work());
}

TEST_F(UserFiles, ABotLeavesNothingUnsaved) {
    App app(game(), {"--bot"});
    app.step(80);
    EXPECT_FALSE(app.has_unsaved_work());
}

TEST_F(UserFiles, TwoWindowsKeepEachOthersSettingsAndBindings) {
    App first(game(), {"--headless"});
    App second(game(), {"--headless"});
    first.set_settings({.music = 0.25F});
    first.input().bindings().controls(sow) = {Key::a};
    second.set_settings({.effects = 0.5F});
    second.input().bindings().controls(undo) = {Key::b};
    for (App* app : {&first, &second}) {
        test::must(app->save_bindings());
        ASSERT_EQ(app->close(), 0);
    }

    App next(game(), {"--headless"});
    EXPECT_EQ(next.settings(), (Settings{.music = 0.25F, .effects = 0.5F}));
    EXPECT_EQ(next.input().bindings().controls(sow), std::vector<Control>{Key::a});
    EXPECT_EQ(next.input().bindings().controls(undo), std::vector<Control>{Key::b});
}

}  // namespace garden
