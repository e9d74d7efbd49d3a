// Duplicating, deleting, undo and redo, and their keys.

#include "camp.hpp"

#include <loam/core/json.hpp>
#include <loam/core/random.hpp>

#include <limits>

namespace camp {
namespace {

/// All that edits can change, with names in place of handles.
std::vector<std::string> outline_of(Site& site) {
    const World& world = site.world();
    const JsonOverride names{.type = &type_of<Entity>(), .write = [&](const void* entity) {
                                 const Name* const name =
                                     world.find<Name>(*static_cast<const Entity*>(entity));
                                 return Json{Json::Kind::string, name != nullptr ? name->text : ""};
                             }};
    std::vector<std::string> lines{site.app.simulation().schedule().find("roll").enabled() ? "on"
                                                                                           : "off",
                                   to_json(world.resource<Weather>())};
    for (const Entity entity : world.query<Entity, IncludeInactive>()) {
        std::string& line = lines.emplace_back();
        for (const AnyRef component : world.components(entity))
            line += component.type->name + print_json(write_json(component, names));
    }
    std::ranges::sort(lines);
    return lines;
}

TEST(Undo, ADeletionComesBackWithItsDescendantsItsWatchersAndItsOtherSteps) {
    Site site;
    site.select("Cart");
    site.type(Site::beside("load"), "7");
    site.press(Key::del);
    EXPECT_TRUE(site.world().named("Lamp").empty());

    site.shortcut('z');
    const Entity cart = site.named("Cart");
    EXPECT_EQ(site.tools.selected(), cart);
    EXPECT_EQ(site.world().get<Parent>(site.named("Lamp")).entity, cart);
    EXPECT_EQ(site.world().get<Cart>(cart).lamp, site.named("Lamp"));
    EXPECT_EQ(site.world().get<Scout>(site.named("Scout")).watches, cart);
    EXPECT_TRUE(Site::shows("Save to prefab"));
    site.shortcut('z');
    EXPECT_EQ(site.world().get<Cart>(cart).load, 3);
    site.shortcut('y');
    EXPECT_EQ(site.world().get<Cart>(cart).load, 7);
    site.shortcut('y');
    EXPECT_TRUE(site.world().named("Cart").empty());
    site.expect_exact_replay();
}

TEST(Undo, ADuplicateRefersToItsOwnChildrenAndBecomesTheSelection) {
    Site site;
    const Entity cart = site.named("Cart");
    site.click("Cart");
    site.shortcut('d');
    const Entity copy = site.tools.selected();
    ASSERT_NE(copy, cart);
    EXPECT_EQ(site.world().get<Cart>(copy).lamp, site.world().children(copy)[0]);
    EXPECT_EQ(site.world().get<Scout>(site.named("Scout")).watches, cart);
    EXPECT_EQ(site.world().named("Lamp").size(), 2U);
    site.shortcut('z');
    EXPECT_EQ(site.world().named("Lamp").size(), 1U);
    EXPECT_TRUE(site.world().alive(cart));
}

TEST(Undo, ADraggedNumberIsOneStepAndWhatJsonCannotHoldComesBack) {
    Site site;
    constexpr float endless = std::numeric_limits<float>::infinity();
    site.app.simulation().world().get<Cart>(site.named("Cart")).reach = endless;
    const auto cart = [&] { return site.world().get<Cart>(site.named("Cart")); };
    site.select("Cart");
    site.type(Site::beside("reach"), "5");
    const Vec2 field = Site::beside("load");
    site.begin_drag(field, {field + Vec2{20, 0}, field + Vec2{40, 0}, field + Vec2{60, 0}});
    site.let_go(field + Vec2{60, 0});
    const int load = cart().load;
    site.drag(field + Vec2{30, 0}, field + Vec2{70, 0});
    EXPECT_GT(cart().load, load);

    site.click("Undo");
    EXPECT_EQ(cart().load, load);
    site.click("Undo");
    EXPECT_EQ(cart().load, 3);
    EXPECT_EQ(cart().reach, 5);
    site.click("Undo");
    EXPECT_EQ(cart().reach, endless);
}

TEST(Undo, KeysThatComeFasterThanTicksAllCount) {
    Site site;
    site.select("Tent");
    site.drag(site.point({-100, -100}), site.point({-100, -50}));
    site.press(Key::del);
    for (int press = 0; press < 2; ++press)
        site.app.handle(KeyChanged{Key::z, true, press > 0, {.control = true}, 'z'});
    for (int frame = 0; frame < 16; ++frame) site.app.frame(1.0 / 240);
    EXPECT_EQ(site.place("Tent").position, Vec2(-100, -100));
}

TEST(Undo, StepsThatARewindHasDroppedAreGone) {
    Site site;
    site.tools.edit(SetField{site.named("Cart"), "Cart", "load", "5"});
    site.settle();
    const std::uint64_t tick = site.app.simulation().ticks();
    site.tools.edit(DestroyEntity{site.named("Cart")});
    site.settle();
    site.shortcut('z');
    site.tools.edit(DestroyEntity{site.named("Tent")});
    site.settle();
    test::must(site.app.seek(tick));
    site.settle();
    site.shortcut('z');
    EXPECT_EQ(site.world().named("Tent").size(), 1U);
    EXPECT_EQ(site.world().get<Cart>(site.named("Cart")).load, 3);
    site.expect_exact_replay();
}

TEST(Keys, ThoseThatTheGameBindsAreItsOwnOnceItIsBeingPlayed) {
    Site site;
    const int& hops = site.world().resource<Weather>().hops;
    site.click("Tent");
    site.press(Key::d);
    site.press(Key::del);
    site.shortcut('d');
    EXPECT_EQ(hops, 3);
    EXPECT_EQ(site.world().named("Tent").size(), 1U);

    site.click(site.point({-100, -100}));
    site.shortcut('d');
    EXPECT_EQ(site.world().named("Tent").size(), 2U);
    site.click(Site::area_of("Name, component or index").center());
    site.press(Key::del);
    site.press(Key::f1);
    site.shortcut('z');
    EXPECT_EQ(site.world().named("Tent").size(), 2U);
    EXPECT_EQ(hops, 3);
}

void edit_at_random(Site& site, Random& random, int number) {
    std::vector<Entity> all;
    for (const Entity entity : site.world().query<Entity, With<Transform>, IncludeInactive>())
        all.push_back(entity);
    const auto any = [&] { return all.empty() ? Entity{} : all[random.bits() % all.size()]; };
    const Entity one = any();
    const Entity other = any();
    Devtools& tools = site.tools;
    switch (one ? random.bits() % 10 : 0) {
    case 0:
        return tools.edit(
            SpawnPrefab{"cart.prefab", std::string(cart_prefab), Vec2(static_cast<float>(number))});
    case 1: return tools.edit(SetField{one, "Name", "", format_text("\"{}\"", number)});
    case 2: return tools.edit(SetField{one, "Cart", "lamp", to_json(other)});
    case 3: return tools.edit(AddComponent{one, "Cart"});
    case 4: return tools.edit(RemoveComponent{one, "Sprite"});
    case 5: return tools.edit(SwitchEntity{one, !site.world().active(one)});
    case 6: return tools.edit(SwitchSystem{"roll", number % 2 == 0});
    case 7: return tools.edit(SetField{{}, "Weather", "clouds", std::to_string(number)});
    default:
        tools.edit(DestroyEntity{one});
        if (number % 2 == 0) tools.edit(DestroyEntity{other});
    }
}

TEST(Undo, AnyEditsAreUndoneAndRedoneThroughTheSameStates) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Site site;
        site.app.pacer().set_paused(true);
        Random random(seed, "undo");
        const auto press = [&](Key key, char letter) {
            site.app.handle(KeyChanged{key, true, false, {.control = true}, letter});
            for (int frame = 0; frame < 2; ++frame) site.app.frame(1.0 / 60);
        };
        // An edit that changes nothing may or may not be a step, so equal neighbours count as one.

        const auto walk = [&](auto step) {
            std::vector<std::vector<std::string>> seen{outline_of(site)};
            for (int number = 0; number < 20; ++number) {
                step(number);
                if (outline_of(site) != seen.back()) seen.push_back(outline_of(site));
            }
            return seen;
        };
        const auto states = walk([&](int number) {
            edit_at_random(site, random, number);
            site.app.frame(1.0 / 60);
        });
        ASSERT_GT(states.size(), 8U);
        auto undone = walk([&](int /*number*/) { press(Key::z, 'z'); });
        std::ranges::reverse(undone);
        EXPECT_EQ(undone, states) << "seed " << seed;
        EXPECT_EQ(walk([&](int /*number*/) { press(Key::y, 'y'); }), states) << "seed " << seed;
        site.expect_exact_replay();
    }
}

}  // namespace
}  // namespace camp
