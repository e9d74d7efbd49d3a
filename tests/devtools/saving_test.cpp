// Writing entities, resources and tuning to their files.

#include "camp.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/pack.hpp>
#include <loam/ecs/prefab.hpp>

#include <filesystem>

namespace camp {
namespace {

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
    return std::string(text).replace(text.find(old), old.size(), with);
}

void tick_row(Site& site, std::string_view label, std::size_t which = 0) {
    std::vector<test::Caption> rows = test::read_captions();
    std::erase_if(rows, [&](const test::Caption& caption) { return caption.text != label; });
    site.click(rows.at(which).area.position + Vec2{-15, 7});
}

/// Long enough for hot reload.
void wait_for_reload(Site& site) {
    for (int frame = 0; frame < 6; ++frame) site.app.frame(0.1);
}

TEST(WriteBack, TheUsersEditsGoInAndWhatPlayMadeDoesNot) {
    Site site;
    site.select("Lamp");
    site.drag(site.point({-300, -30}), site.point({-290, -30}));
    site.select("Cart");
    site.drag(site.point({-290, -30}), site.point({-290, 30}));  // By its lamp.
    ASSERT_EQ(site.place("Cart").position, Vec2(-300, 60));
    site.type(Site::beside("load"), "7");
    site.type(Site::beside("speed"), "0.5");
    site.type(Site::beside("reach"), "1");
    site.shortcut('z');
    site.app.simulation().world().get<Cart>(site.named("Cart")).load = 6;  // As a system might.

    site.click("Save to prefab…");
    EXPECT_THAT(Site::captions(), testing::IsSupersetOf({"Cart.velocity", "Transform.position"}));
    site.click("Write");
    EXPECT_EQ(site.read("cart.prefab"), replaced(replaced(cart_prefab, "3 // sacks\n",
                                                          "7, // sacks\n        \"speed\": 0.5\n"),
                                                 "[0, -30]", "[10, -30]"));
}

TEST(WriteBack, TheUserChoosesTheFields) {
    Site site;
    site.select("Cart");
    site.type(Site::beside("load"), "7");
    site.type(Site::beside("speed"), "0.5");
    site.app.simulation().world().get<Cart>(site.named("Cart")).load = 6;
    site.shortcut('s');
    tick_row(site, "Cart.speed");
    tick_row(site, "Cart.load", 1);
    site.press(Key::enter);
    EXPECT_EQ(site.read("cart.prefab"), replaced(cart_prefab, "3 //", "6 //"));
}

TEST(WriteBack, ComponentsAndListsComeAndGoAndAReferenceToTheOutsideIsLeft) {
    Site site;
    const Entity cart = site.named("Cart");
    site.tools.edit(RemoveComponent{cart, "Sprite"});
    site.tools.edit(AddComponent{cart, "Flag"});
    site.tools.edit(SetField{cart, "Cart", "stops", "[4, 5]"});
    site.tools.edit(SetField{cart, "Cart", "lamp", to_json(site.named("Tent"))});
    site.select("Cart");
    site.shortcut('s');
    site.click("Write");
    std::string expected = replaced(cart_prefab, "      \"Sprite\": {\"size\": [40.0, 20]},\n", "");
    expected = replaced(expected, "3 // sacks\n", "3, // sacks\n        \"stops\": [4, 5]\n");
    EXPECT_EQ(site.read("cart.prefab"),
              replaced(expected, "      ]\n", "      ],\n      \"Flag\": {}\n"));
}

TEST(WriteBack, AFileThatChangedMeanwhileIsNotClobbered) {
    Site site;
    site.select("Cart");
    site.type(Site::beside("load"), "7");
    site.click("Save to prefab…");
    const std::string theirs = replaced(cart_prefab, "by hand", "by a goat");
    site.folder.write("cart.prefab", theirs);
    site.click("Write");
    EXPECT_TRUE(Site::shows("has changed on disk"));
    EXPECT_EQ(site.read("cart.prefab"), theirs);
    site.click("Write");
    EXPECT_EQ(site.read("cart.prefab"), replaced(theirs, "3 //", "7 //"));

    site.folder.write("cart.prefab", replaced(theirs, "[\n", "[{\"Name\": \"Ox\"},\n"));
    site.click("Save to prefab…");
    EXPECT_TRUE(Site::shows("spawn it again"));
}

TEST(WriteBack, AReadOnlyFileAndAPackSaySo) {
    {
        Site site;
        std::filesystem::permissions(site.folder / "cart.prefab",
                                     std::filesystem::perms::owner_read);
        site.select("Cart");
        site.click("Save to prefab…");
        EXPECT_TRUE(Site::shows("cart.prefab: the file is read-only"));
    }
    const Files files;
    std::vector<PackedFile> packed;
    for (const char* name : {"cart.prefab", "tuning.json", "weather.json"})
        packed.push_back({name, test::must(read_bytes(files.folder / name))});
    test::must(write_pack(files.folder / "camp.pack", packed));
    test::Desk desk({}, game(files.folder / "camp.pack", {devtools({.open = true})}));
    desk.tools.edit(SetData{"tuning.json", "wind", "2"});
    desk.settle();
    desk.shortcut('s');
    EXPECT_TRUE(Site::shows("tuning.json: the assets are packed"));
}

TEST(NewPrefab, HoldsTheSelectionAsItWasMadeAroundTheLastSelected) {
    Site site;
    site.tools.edit(SetField{site.named("Cart"), "Cart", "speed", "1"});
    site.settle();
    site.click("Pause");
    site.tools.edit(SetField{site.named("Cart"), "Transform", "position", "[-250, 0]"});
    site.tools.set_selection({site.named("Scout"), site.named("Cart")});
    site.settle();
    const auto write_as = [&](std::string_view name) {
        site.press(Key::a, {.control = true});
        site.app.handle(TextTyped{name});
        site.settle();
        site.press(Key::enter);
    };
    site.click("New prefab…");
    write_as("cart");
    EXPECT_TRUE(Site::shows("such a file already"));
    EXPECT_EQ(site.read("cart.prefab"), cart_prefab);
    write_as("../out");
    EXPECT_TRUE(Site::shows("inside the assets folder"));
    write_as("groups/party");

    World world;
    const Entity cart = test::must(Prefab::load(site.folder / "groups/party.prefab")).spawn(world);
    const Entity scout = world.named("Scout")[0];
    EXPECT_EQ(to_json(world.get<Cart>(cart)),
              to_json(Cart{.load = 3, .speed = 1, .lamp = world.children(cart)[0]}));
    EXPECT_EQ(world.get<Transform>(cart), Transform{});
    EXPECT_EQ(world.get<Transform>(scout).position, Vec2(150, 100));
    EXPECT_EQ(world.get<Scout>(scout).watches, cart);
    EXPECT_TRUE(world.has<Flag>(scout));
    EXPECT_EQ(world.get<LocalTransform>(world.named("Lamp")[0]).position, Vec2(0, -30));
    EXPECT_THAT(site.read("groups/party.prefab"), testing::Not(testing::HasSubstr("tint")));
    EXPECT_TRUE(Site::shows("party"));
}

float wind_in(Site& site) {
    const float before = site.world().resource<Weather>().blown;
    site.app.step(1);
    return site.world().resource<Weather>().blown - before;
}

TEST(DataFiles, TakesEffectAtOnceAndIsRewoundUndoneAndReplayed) {
    Site site;
    site.click("Resources");
    site.click("tuning.json");
    const std::uint64_t untuned = site.app.simulation().ticks();
    site.type(Site::beside("wind"), "8");
    EXPECT_EQ(wind_in(site), 8);
    test::must(site.app.seek(untuned));
    EXPECT_EQ(wind_in(site), 0.5F);
    site.type(Site::beside("wind"), "3");
    site.click("Revert");
    EXPECT_EQ(wind_in(site), 0.5F);
    site.shortcut('z');
    EXPECT_EQ(wind_in(site), 3);
    EXPECT_EQ(site.read("tuning.json"), tuning_json);
    site.expect_exact_replay();
}

TEST(DataFiles, CtrlSWritesItAndTheFileHasTheLastWord) {
    Site site;
    site.click("Resources");
    site.click("tuning.json");
    site.type(Site::beside("wind"), "8");
    const std::string theirs = replaced(tuning_json, "4,", "5,");
    site.folder.write("tuning.json", theirs);
    site.app.handle(KeyChanged{Key::s, true, false, {.control = true}, 's'});
    site.app.frame(0);
    EXPECT_EQ(site.read("tuning.json"), theirs);
    wait_for_reload(site);
    EXPECT_EQ(wind_in(site), 8);

    site.app.handle(KeyChanged{Key::s});
    site.shortcut('s');
    EXPECT_EQ(site.read("tuning.json"), replaced(theirs, "0.50", "8"));
    wait_for_reload(site);
    EXPECT_EQ(site.world().find_resource<TunedData>(), nullptr);
    site.shortcut('z');
    EXPECT_EQ(wind_in(site), 0.5F);
    site.folder.write("tuning.json", replaced(theirs, "0.50", "16"));
    wait_for_reload(site);
    EXPECT_EQ(wind_in(site), 16);
}

TEST(DataFiles, AResourceGoesBackToTheFileThatItWasCopiedFrom) {
    Site site;
    site.click("Resources");
    site.click("Weather");
    site.type(Site::beside("clouds"), "5");
    site.click("Save to weather.json…");
    site.click("Write");
    EXPECT_EQ(site.read("weather.json"), "{\"clouds\": 5} // grey");

    test::must(site.app.assets().find<Prefab>("props/barrel.prefab"));
    const std::string before = site.read("props/barrel.prefab");
    site.settle();
    site.click("Save to props/barrel.prefab…");
    site.click("Write");
    EXPECT_EQ(site.read("props/barrel.prefab"), replaced(before, "9", "5"));
}

}  // namespace
}  // namespace camp
