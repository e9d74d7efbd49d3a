// Finding and editing things, with synthetic events through a real App.

#include "desk.hpp"
#include "support/allocations.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/projection.hpp>

#include <imgui.h>

namespace loam::test {
namespace {

using namespace farm;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

constexpr Vec2 middle{400, 400};

TEST(Inspector, APickAndEditsReplayWithoutTheToolsToTheSameHash) {
    const TemporaryFolder folder;
    Desk desk({"--record", folder / "run"});
    const Entity billy = desk.named("Billy");
    desk.click("Pick");
    desk.click(middle + Vec2{-300, 0});
    ASSERT_EQ(desk.tools.selected(), billy);

    desk.type(Desk::beside("age"), "41");
    desk.type(Desk::beside("speed"), "0.5");
    desk.click(Desk::beside("hungry"));
    desk.click("calm");
    desk.click("cross");
    desk.click("Pause");
    desk.type(Desk::beside("rival") + Vec2{40, 0}, "1");
    desk.click("Play");

    const Goat& goat = desk.world().get<Goat>(billy);
    EXPECT_EQ(goat.age, 41);
    EXPECT_TRUE(goat.hungry);
    EXPECT_EQ(goat.mood, Mood::cross);
    EXPECT_EQ(goat.rival, desk.named("Nanny"));
    EXPECT_GT(desk.world().get<Transform>(billy).position.y, 5);
    EXPECT_EQ(desk.world().resource<Farm>().whistles, 0);
    desk.click(Desk::beside("rival"));
    EXPECT_EQ(desk.tools.selected(), desk.named("Nanny"));
    const std::uint64_t hash = desk.app.simulation().hash();
    ASSERT_EQ(desk.app.close(), 0);

    App bare(game({}), {"--headless", "--replay", folder / "run"});
    EXPECT_EQ(find_devtools(bare), nullptr);
    while (bare.frame()) {
    }
    EXPECT_EQ(bare.simulation().hash(), hash);
}

TEST(Inspector, ATypedNumberWaitsUntilItsFieldIsLeftButADragDoesNot) {
    Desk desk;
    const Entity billy = desk.named("Billy");
    desk.tools.select(billy);
    desk.settle();
    const auto age = [&] { return desk.world().get<Goat>(billy).age; };
    const auto begin_typing = [&](std::string_view digits) {
        const int before = age();
        desk.click(Desk::beside("age"));
        desk.press(Key::a, {.control = true});
        desk.app.handle(TextTyped{digits});
        desk.settle();
        EXPECT_EQ(age(), before);
    };
    begin_typing("25");
    desk.press(Key::enter);
    EXPECT_EQ(age(), 25);
    begin_typing("-7");
    desk.press(Key::escape);
    EXPECT_EQ(age(), 25);
    begin_typing("-8");
    desk.click(Desk::beside("hungry"));
    EXPECT_EQ(age(), -8);
    begin_typing("9");
    desk.press(Key::tab);
    EXPECT_EQ(age(), 9);
    desk.press(Key::escape);

    const Vec2 field = Desk::beside("age");
    desk.app.handle(MouseButtonChanged{MouseButton::left, true, field});
    desk.settle();
    desk.app.handle(PointerMoved{field + Vec2{50, 0}});
    desk.settle();
    EXPECT_GT(age(), 9);
}

TEST(Inspector, KeysThatFollowAClickOnAFieldAtOnceDoNotReachTheGame) {
    Desk desk;
    const Vec2 field = Desk::area_of("Name, component or index").center();
    desk.app.handle(PointerMoved{field});
    desk.settle();
    for (const bool down : {true, false})
        desk.app.handle(MouseButtonChanged{MouseButton::left, down, field});
    for (int frame = 0; frame < 5; ++frame) {
        for (const bool down : {true, false}) desk.app.handle(KeyChanged{Key::space, down});
        desk.app.frame(0.02);
    }
    EXPECT_EQ(desk.world().resource<Farm>().whistles, 0);

    for (int frame = 0; frame < 10; ++frame) desk.app.frame(0.02);
    desk.press(Key::enter);
    desk.press(Key::space);
    EXPECT_EQ(desk.world().resource<Farm>().whistles, 1);
}

TEST(Inspector, LookingChangesNoHash) {
    Desk desk;
    desk.tools.select(desk.named("Billy"));
    desk.settle();
    desk.app.pacer().set_paused(true);  // Or the pointer's place would be input.
    for (const char* tab : {"Resources", "Systems", "Frame", "Assets", "Entities"}) desk.click(tab);
    App bare(game({}), {"--headless", "--seed", std::to_string(desk.app.simulation().seed())});
    while (bare.simulation().ticks() < desk.app.simulation().ticks()) bare.frame();
    EXPECT_EQ(bare.simulation().hash(), desk.app.simulation().hash());
}

TEST(Inspector, ClicksGoThroughAPileFollowRotationAndFindWhatHasNoSprite) {
    Desk desk;
    desk.app.handle(
        KeyChanged{.key = Key::left_control, .down = true, .modifiers = {.control = true}});
    const auto pick = [&](Vec2 place) {
        desk.click(middle + place);
        const Name* const name = desk.world().find<Name>(desk.tools.selected());
        return name != nullptr ? name->text : "nothing";
    };
    EXPECT_EQ(pick({-300, 0}), "Billy");
    EXPECT_EQ(pick({-300, 0}), "Stone");
    EXPECT_EQ(pick({-300, 0}), "Billy");
    EXPECT_EQ(pick({-100, 45}), "Nanny");
    EXPECT_EQ(pick({-55, 0}), "nothing");
    EXPECT_EQ(pick({-197, 103}), "Spring");
    desk.app.simulation().world().insert_resource(Projection::top_down({1, 2}));
    EXPECT_EQ(pick({-197, 103}), "nothing");
    EXPECT_EQ(pick({-197, 203}), "Spring");
    EXPECT_EQ(desk.world().resource<Farm>().whistles, 0);
}

TEST(Inspector, TheSearchTakesNamesComponentsAndIndices) {
    Desk desk;
    const Vec2 field = Desk::area_of("Name, component or index").center();
    const auto search = [&](std::string_view words) {
        desk.type(field, words);
        std::vector<std::string> names = Desk::captions();
        std::erase_if(names,
                      [&](const std::string& name) { return desk.world().named(name).empty(); });
        return names;
    };
    EXPECT_THAT(search("goat"), ElementsAre("Billy", "Nanny"));
    EXPECT_THAT(search(" GOAT  bell"), ElementsAre("Nanny"));
    EXPECT_THAT(search("ston"), ElementsAre("Stone"));
    EXPECT_THAT(search("3"), ElementsAre("Spring"));
    desk.click("Spring");
    EXPECT_EQ(desk.tools.selected(), desk.named("Spring"));
}

TEST(Inspector, OfAHundredThousandEntitiesOnlyThoseInViewAreDrawn) {
    Desk desk;
    World& world = desk.app.simulation().world();
    world.spawn_many<Bell>(100'000, [](std::size_t, Bell&) {});
    desk.settle();
    EXPECT_THAT(Desk::captions(), AllOf(Contains("100005"), testing::SizeIs(testing::Lt(100U))));
    desk.tools.select(world.entity_at(90'000));
    desk.settle();
    EXPECT_THAT(Desk::captions(), IsSupersetOf({"90000", "Entity 90000"}));
}

TEST(Inspector, ComponentsAndEntitiesComeAndGo) {
    Desk desk;
    const Entity spring = desk.named("Spring");
    desk.click("Spring");
    desk.click("Add…");
    desk.click("Bell");
    EXPECT_TRUE(desk.world().has<Bell>(spring));
    desk.click({770, Desk::area_of("Bell").center().y});
    EXPECT_FALSE(desk.world().has<Bell>(spring));
    desk.click("Active");
    EXPECT_FALSE(desk.world().active(spring));
    desk.click("Destroy");
    EXPECT_FALSE(desk.world().alive(spring));
    EXPECT_FALSE(desk.tools.selected());
}

TEST(Inspector, AResourceIsEditedThroughTextListsOptionalsAndVariants) {
    Desk desk;
    const Farm& farm = desk.world().resource<Farm>();
    desk.click("Resources");
    desk.click("Farm");
    desk.type(Desk::beside("motto"), "bäh \"%s\"");
    desk.click(Desk::beside("debt"));
    desk.click(Desk::beside("gate"));
    desk.click("Vec2");
    desk.click("+");
    desk.click("fields");
    desk.type(Desk::beside("1"), "-6");
    EXPECT_EQ(farm.motto, "bäh \"%s\"");
    EXPECT_EQ(farm.debt, 0);
    EXPECT_EQ(farm.gate.index(), 1U);
    EXPECT_THAT(farm.fields, ElementsAre(4, -6, 0));

    desk.click("fields");
    desk.click("seeds");
    desk.type(Desk::area_of("from 0").center(), "70000");
    desk.type(Desk::beside("70001"), "9");
    EXPECT_THAT(std::span(farm.seeds).subspan(70'000, 3), ElementsAre(777, 9, 777));
}

TEST(Inspector, ADragLosesNothingInFramesWithoutATick) {
    const auto age_after_dragging = [](double frame_seconds) {
        Desk desk;
        desk.click("Billy");
        Vec2 point = Desk::beside("age");
        desk.app.handle(PointerMoved{point});
        desk.app.handle(MouseButtonChanged{MouseButton::left, true, point});
        desk.settle();
        for (int move = 0; move < 10; ++move) {
            desk.app.handle(PointerMoved{point += Vec2{10, 0}});
            desk.app.frame(frame_seconds);
        }
        desk.settle();
        return desk.world().get<Goat>(desk.named("Billy")).age;
    };
    EXPECT_EQ(age_after_dragging(1.0 / 60), 23);
    EXPECT_EQ(age_after_dragging(1.0 / 240), 23);
}

TEST(Inspector, APausedGameShowsAnEditAndOtherwiseStandsStill) {
    Desk desk;
    const Entity billy = desk.named("Billy");
    desk.click("Billy");
    desk.click("Pause");
    desk.type(Desk::beside("speed"), "2");
    EXPECT_EQ(desk.world().get<Goat>(billy).speed, 2);
    EXPECT_EQ(desk.world().get<Transform>(billy).position.y, 0);
    desk.click("Step");
    EXPECT_EQ(desk.world().get<Transform>(billy).position.y, 2);
}

TEST(Inspector, TheTimelineScrubsBothWaysWithTheSelectionAndResumesFromThere) {
    Game with_history = game({devtools({.open = true})});
    with_history.history.emplace();
    Desk desk({}, std::move(with_history));
    const Entity billy = desk.named("Billy");
    desk.click("Billy");
    desk.tools.edit(SetField{billy, "Goat", "speed", "1"});
    desk.app.step(300);
    const auto walked = [&] { return desk.world().get<Transform>(billy).position.y; };

    const Vec2 middle = Desk::area_of("now").center();
    desk.click(middle - Vec2{80, 0});
    const std::uint64_t early = desk.app.simulation().ticks();
    const float early_place = walked();
    EXPECT_LT(early, 120U);
    desk.click(middle + Vec2{80, 0});
    const std::uint64_t late = desk.app.simulation().ticks();
    EXPECT_GT(late, 200U);
    EXPECT_EQ(walked() - early_place, static_cast<float>(late - early));
    EXPECT_EQ(desk.tools.selected(), billy);
    EXPECT_THAT(Desk::captions(), testing::Contains(testing::EndsWith("s ago")));

    desk.click("Play");
    EXPECT_EQ(desk.app.history()->last_tick(), desk.app.simulation().ticks());
    EXPECT_LT(desk.app.history()->last_tick(), late + 10);
}

TEST(Inspector, AZoomThatCouldNotBeDrawnIsRefused) {
    Desk desk;
    desk.click("Eye");
    desk.type(Desk::beside("zoom"), "0");
    EXPECT_EQ(desk.world().get<Camera>(desk.named("Eye")).zoom, 1);
    desk.type(Desk::beside("zoom"), "2");
    EXPECT_EQ(desk.world().get<Camera>(desk.named("Eye")).zoom, 2);
}

TEST(Inspector, AReplayCannotBeEdited) {
    const TemporaryFolder folder;
    App recorded(game({}), {"--headless", "--ticks=30", "--record", folder / "run"});
    while (recorded.frame()) {
    }
    ASSERT_EQ(recorded.close(), 0);
    Desk desk({"--replay", folder / "run"});
    desk.app.pacer().set_paused(true);
    desk.tools.edit(DestroyEntity{desk.named("Billy")});
    desk.settle();
    EXPECT_EQ(desk.app.simulation().ticks(), 5U);
}

TEST(Inspector, ASystemIsSwitchedOffBesideItsTimes) {
    Desk desk;
    desk.click("Systems");
    EXPECT_THAT(Desk::captions(),
                IsSupersetOf({"update", "draw", "paint", "say \"hi\" \\ 100%s##ö"}));
    EXPECT_THAT(Desk::captions(), Contains(testing::MatchesRegex("[0-9]+\\.[0-9]{3}")));
    desk.click(Desk::area_of("farm::wander").position + Vec2{-15, 7});
    EXPECT_FALSE(desk.app.simulation().schedule().find("wander").enabled());
}

TEST(Inspector, AssetsAreListedWithTheirProblems) {
    Desk desk;
    static_cast<void>(desk.app.assets().find<Texture>("lost.png"));
    desk.click("Assets");
    desk.type(Desk::area_of("Path or kind").center(), "LOST");
    EXPECT_THAT(Desk::captions(), Not(Contains(testing::StartsWith("loam/imgui"))));
    desk.click("lost.png");
    EXPECT_THAT(Desk::captions(), Contains(testing::HasSubstr("revision")));
}

TEST(Tools, TheGameGetsOnlyWhatTheyDoNotUse) {
    Desk desk;
    const int& whistles = desk.world().resource<Farm>().whistles;
    desk.click({50, 50});
    desk.press(Key::space);
    EXPECT_EQ(whistles, 2);

    const Vec2 search = Desk::area_of("Name, component or index").center();
    desk.click(search);
    desk.press(Key::space);
    EXPECT_EQ(whistles, 2);
    EXPECT_TRUE(desk.app.window()->text_input());

    desk.press(Key::f1);
    desk.click(search);
    desk.press(Key::space);
    EXPECT_EQ(whistles, 4);
    EXPECT_FALSE(desk.app.window()->text_input());
}

TEST(Tools, ClosedTheyDrawAndAllocateNothing) {
    int calls = 0;
    Desk desk({}, game({devtools({.windows = [&](App&, Devtools&) {
                  ++calls;
                  ImGui::TextUnformatted("Mine");
              }})}));
    const int quads = desk.app.renderer()->stats().quads;
    EXPECT_EQ(ImGui::GetCurrentContext(), nullptr);
    desk.press(Key::f1);
    EXPECT_THAT(Desk::captions(), IsSupersetOf({"Mine", "Entities"}));
    desk.press(Key::f1);
    EXPECT_EQ(count_allocations([&] { desk.settle(); }), 0U);
    EXPECT_EQ(desk.app.renderer()->stats().quads, quads);
    EXPECT_EQ(calls, 5);
}

TEST(Tools, TheirFirstFrameIsWholeAsAScreenshotNeeds) {
    App app(game({devtools({.open = true})}));
    app.frame(0);
    EXPECT_THAT(Desk::captions(), IsSupersetOf({"Entities", "Assets", "Billy"}));
}

TEST(Tools, NoTextOverlapsOrLeavesTheWindowAtAnySize) {
    for (const char* size : {"--size=1280x720", "--size=400x300"}) {
        Desk desk({size});
        desk.tools.select(desk.named("Billy"));
        for (const char* tab : {"Resources", "Systems", "Frame", "Assets", "Entities"}) {
            desk.click(tab);
            const std::vector<Caption> all = read_captions();
            for (const Caption& one : all) {
                EXPECT_LE(one.area.end().x, ImGui::GetIO().DisplaySize.x - 8) << one.text;
                for (const Caption& other : all)
                    EXPECT_FALSE(&one < &other && one.area.position.y == other.area.position.y &&
                                 one.area.overlaps(other.area))
                        << one.text << " and " << other.text;
            }
        }
    }
}

}  // namespace
}  // namespace loam::test
