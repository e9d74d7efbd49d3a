// Selecting, dragging the handles, and dragging prefabs in.

#include "camp.hpp"

#include <loam/core/projection.hpp>
#include <loam/core/trig.hpp>

namespace camp {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

// In window points from the middle of the handles.
constexpr float on_arrow = 40;
constexpr float on_ring = 64;
constexpr float on_knob = 84;

testing::AssertionResult is_near(Vec2 found, Vec2 expected, float within = 0.01F) {
    if (distance(found, expected) <= within) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << found.x << ", " << found.y << " is not " << expected.x << ", " << expected.y;
}

TEST(Gizmo, MovesTurnsAndScalesInOneStepEachAndReplaysExactly) {
    Site site;
    site.select("Tent");
    site.drag(site.point({-110, -110}), site.point({-140, -90}));
    EXPECT_EQ(site.place("Tent").position, Vec2(-130, -80));

    Vec2 hub = site.point({-130, -80});
    site.drag(hub + Vec2{on_arrow, 0}, hub + Vec2{on_arrow - 20, 33});
    EXPECT_EQ(site.place("Tent").position, Vec2(-150, -80));

    hub = site.point({-150, -80});
    site.drag(hub + Vec2{on_knob, 0}, hub + Vec2{2 * on_knob, 9});
    EXPECT_EQ(site.place("Tent").scale, Vec2(2, 1));
    site.drag(hub + direction(pi / 4) * on_knob, hub + direction(pi / 4) * on_knob / 2.0F);
    EXPECT_EQ(site.place("Tent").scale, Vec2(1, 0.5F));
    site.drag(hub + Vec2{-on_ring, 0}, hub + Vec2{0, -90});
    EXPECT_FLOAT_EQ(site.place("Tent").rotation, pi / 2);

    for (int step = 0; step < 4; ++step) site.shortcut('z');
    EXPECT_EQ(site.place("Tent"), (Transform{{-130, -80}}));
    site.shortcut('y');
    EXPECT_EQ(site.place("Tent"), (Transform{{-150, -80}}));
    site.expect_exact_replay();
}

TEST(Gizmo, SnapsWhileSnapIsOnOrCtrlIsHeldButNotWithBoth) {
    Site site;
    site.select("Tent");
    site.click("Snap");
    site.drag(site.point({-100, -100}), site.point({-131, -77}));
    EXPECT_EQ(site.place("Tent").position, Vec2(-128, -80));
    const Vec2 hub = site.point({-128, -80});
    site.drag(hub + Vec2{on_knob, 0}, hub + Vec2{on_knob * 1.45F, 0});
    EXPECT_EQ(site.place("Tent").scale, Vec2(1.5F, 1));
    site.drag(hub - direction(0) * on_ring, hub - direction(radians(34)) * on_ring);
    EXPECT_FLOAT_EQ(site.place("Tent").rotation, radians(30));

    site.hold({.control = true});
    site.drag(hub, hub + Vec2{-5, 0});
    EXPECT_EQ(site.place("Tent").position, Vec2(-133, -80));
    site.click("Snap");
    site.drag(site.point({-133, -80}), site.point({-143, -80}));
    EXPECT_EQ(site.place("Tent").position, Vec2(-144, -80));
}

TEST(Gizmo, AChildOfATurnedMirroredParentFollowsThePointerUnderATurnedZoomedCamera) {
    Site site;
    site.click("Pause");
    site.tools.edit(SetField{site.named("Cart"), "Transform", "",
                             R"({"position": [0, 0], "rotation": 0.7, "scale": [-2, 1.5]})"});
    site.tools.edit(SetField{site.named("Eye"), "Camera", "",
                             R"({"position": [90, 40], "rotation": -0.4, "zoom": 2})"});
    site.select("Lamp");
    const Vec2 start = site.point(site.place("Lamp").position);
    const Vec2 hub = start + Vec2{-37, 52};
    site.drag(start, hub);
    EXPECT_TRUE(is_near(site.point(site.place("Lamp").position), hub, 0.2F));
    site.drag(hub + Vec2{-on_ring, 0}, hub + Vec2{0, -on_ring});
    EXPECT_NEAR(site.place("Lamp").rotation, 0.7F + pi / 2, 0.01F);

    // The systems agree with what the halted game showed.
    const Transform shown = site.place("Lamp");
    site.click("Step");
    EXPECT_EQ(site.place("Lamp"), shown);
    site.expect_exact_replay();
}

TEST(Gizmo, AnArrowFollowsTheGroundOfAnIsometricView) {
    Site site;
    site.app.simulation().world().insert_resource(Projection::isometric(32));
    site.tools.edit(SetField{site.named("Tent"), "Transform", "position", "[-8, 4]"});
    site.select("Tent");
    const Vec2 grip = site.point({-8, 4}) + normalized({2, 1}) * on_arrow;
    site.drag(grip, grip + Vec2{32, 16} + Vec2{-5, 10});
    EXPECT_EQ(site.place("Tent").position, Vec2(-6, 4));
}

TEST(Gizmo, SeveralEntitiesTurnAboutTheirMiddleAndAChildIsNotMovedTwice) {
    Site site;
    site.hold({.control = true});
    site.drag(site.point({-380, -200}), site.point({-50, 50}));
    EXPECT_THAT(site.tools.selection(),
                UnorderedElementsAre(site.named("Cart"), site.named("Lamp"), site.named("Tent")));
    site.hold({});
    site.drag(site.point({-200, -50}), site.point({-200, -40}));
    EXPECT_EQ(site.place("Lamp").position, Vec2(-300, -20));
    EXPECT_EQ(site.place("Tent").position, Vec2(-100, -90));

    const Vec2 hub = site.point({-200, -40});
    site.drag(hub + Vec2{-on_ring, 0}, hub + Vec2{0, -on_ring});
    EXPECT_TRUE(is_near(site.place("Tent").position, {-150, 60}));
    EXPECT_TRUE(is_near(site.place("Lamp").position, {-220, -140}));
    site.shortcut('z');
    EXPECT_EQ(site.place("Tent"), (Transform{{-100, -90}}));
    EXPECT_EQ(site.place("Cart"), (Transform{{-300, 10}}));
}

TEST(Gizmo, ShiftAndCtrlAddToTheSelectionAndPickDragsAtOnce) {
    Site site;
    site.click("Pick");
    site.drag(site.point({-100, 100}), site.point({-120, 100}));
    EXPECT_EQ(site.place("Scout").position, Vec2(-120, 100));
    site.hold({.shift = true});
    site.click(site.point({-100, -100}));
    EXPECT_THAT(site.tools.selection(), ElementsAre(site.named("Scout"), site.named("Tent")));
    site.click(site.point({-100, -100}));
    site.hold({.control = true});
    site.click("Tent");
    EXPECT_THAT(site.tools.selection(), ElementsAre(site.named("Scout"), site.named("Tent")));
}

TEST(Gizmo, TheGameStandsStillForADragWhichEscapeOrClosingEnds) {
    Site site;
    site.tools.edit(SetField{site.named("Cart"), "Cart", "speed", "0.25"});
    site.select("Cart");
    const Vec2 hub = site.point(site.place("Cart").position);
    site.begin_drag(hub, {hub + Vec2{0, 50}});
    const float blown = site.world().resource<Weather>().blown;
    EXPECT_EQ(site.place("Lamp").position.y, 20);
    site.settle();
    EXPECT_EQ(site.world().resource<Weather>().blown, blown);
    site.press(Key::escape);
    EXPECT_EQ(site.place("Cart").position.y, 0);
    EXPECT_FALSE(site.app.pacer().paused());
    site.let_go(hub);
    site.shortcut('z');
    EXPECT_EQ(site.world().get<Cart>(site.named("Cart")).speed, 0);

    site.begin_drag(site.point(site.place("Cart").position), {hub + Vec2{0, 50}});
    site.press(Key::f1);
    EXPECT_FALSE(site.app.pacer().paused());
}

TEST(Shelf, APrefabLandsWhereItIsDroppedAndReplaysAfterItsFileHasChanged) {
    Site site;
    site.drag(Site::area_of("barrel").center(), {600, 400});
    EXPECT_TRUE(site.world().named("Barrel").empty()) << "That is over the panel.";
    site.drag(Site::area_of("barrel").center(), site.point({-200, 50}));
    EXPECT_EQ(site.place("Barrel").position, Vec2(-200, 50));
    EXPECT_EQ(site.place("Bung").position, Vec2(-195, 50));
    EXPECT_EQ(site.world().resource<Weather>().clouds, 2);
    EXPECT_THAT(site.tools.selection(),
                UnorderedElementsAre(site.named("Barrel"), site.named("Bung")));

    site.shortcut('z');
    EXPECT_TRUE(site.world().named("Bung").empty());
    site.shortcut('y');
    EXPECT_EQ(site.place("Bung").position, Vec2(-195, 50));
    site.folder.write("props/barrel.prefab", "{}");
    site.expect_exact_replay();
}

TEST(Shelf, WhatWouldEndTheGameIsRefusedWithTheReason) {
    Site site;
    const std::size_t count = site.world().entity_count();
    site.select("Scout");
    site.click("Duplicate");
    EXPECT_TRUE(Site::shows("takes a Single"));
    site.tools.edit(SpawnPrefab{"blind.prefab", R"({"entities": [{"Camera": {"zoom": 0}}]})"});
    site.settle();
    EXPECT_TRUE(Site::shows("zoom must be above zero"));
    site.tools.edit(SpawnCopies{{{site.named("Tent"), {1, 2, 3}}}});
    site.settle();
    EXPECT_EQ(site.world().entity_count(), count);
    site.expect_exact_replay();
}

}  // namespace
}  // namespace camp
