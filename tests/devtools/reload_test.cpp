// What the tools keep when the game gets new code. A changed prefab stands for that here.

#include "camp.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/edits.hpp>

namespace camp {
namespace {

class Reload : public testing::Test {
protected:
    /// Goes on in a new App, as the watcher does, after the prefab has given the cart that load.
    void reload(int load = 3) {
        const std::string save = files.folder / "state";
        test::must(write_bytes(save, test::must(desk->app.simulation().save())));
        PluginNotes notes;
        dynamic_cast<Plugin&>(desk->tools).leave_notes(notes);
        desk.reset();
        std::string prefab(cart_prefab);
        files.folder.write("cart.prefab",
                           prefab.replace(prefab.find("3 //"), 1, std::to_string(load)));
        start({"--load", save});
        dynamic_cast<Plugin&>(desk->tools).read_notes(notes);
        desk->settle();
    }
    void start(const std::vector<std::string>& flags) {
        desk.emplace(flags, game(files.folder.path(), {devtools({.open = true})}));
    }
    void SetUp() override { start({}); }

    void edit(const auto& command) {
        desk->tools.edit(command);
        desk->settle();
    }
    void set(const char* field, const char* json) {
        edit(SetField{desk->named("Cart"), "Cart", field, json});
    }
    Cart& cart() { return desk->app.simulation().world().get<Cart>(desk->named("Cart")); }

    Files files;
    std::optional<test::Desk> desk;
};

TEST_F(Reload, KeepsUndoAndRedo) {
    const Entity before = desk->named("Cart");
    set("load", "7");
    edit(DestroyEntity{before});
    edit(SetField{{}, "Weather", "clouds", "5"});
    desk->shortcut('z');
    reload();
    reload();

    desk->shortcut('y');
    EXPECT_EQ(desk->world().resource<Weather>().clouds, 5);
    desk->shortcut('z');
    desk->shortcut('z');
    EXPECT_EQ(cart().load, 7);
    EXPECT_EQ(cart().lamp, desk->named("Lamp"));
    reload();
    desk->shortcut('z');
    EXPECT_EQ(cart().load, 3);
}

TEST_F(Reload, KeepsTheRecordOfTheUsersEdits) {
    set("reach", "4");
    desk->tools.select(desk->named("Cart"));
    reload();
    desk->shortcut('s');
    desk->click("Write");
    EXPECT_THAT(files.read("cart.prefab"), testing::HasSubstr("\"reach\": 4"));
}

TEST_F(Reload, GivesATunedFieldItsNewValueAndLeavesTheOthers) {
    set("reach", "4");
    set("load", "7");
    reload(5);
    EXPECT_EQ(cart().load, 5);
    EXPECT_EQ(cart().reach, 4);
    // The overruled step is gone, or this would bring back the old code's value.
    desk->shortcut('z');
    EXPECT_EQ(cart().load, 5);
    EXPECT_EQ(cart().reach, 9);
}

TEST_F(Reload, NamesATunedFieldThatPlayHasChangedSince) {
    set("load", "7");
    cart().load = 6;  // As a system might.
    std::string log;
    const LogSink sink([&](LogLevel /*level*/, std::string_view line) { log += line; });
    reload(5);
    EXPECT_EQ(cart().load, 6);
    EXPECT_THAT(log, testing::HasSubstr("Cart.load stays 6"));
}

}  // namespace
}  // namespace camp
