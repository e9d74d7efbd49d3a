#include "fixtures.hpp"

#include <magic_enum/magic_enum.hpp>

namespace loam::test {
namespace {

using Phases = Systems;

TEST_F(Phases, RunInTheirOrderAndAtTheNumbersThatTheManualGives) {
    const std::vector<std::pair<SystemPhase, int>> numbers{
        {SystemPhase::camera, 1000},  {SystemPhase::contacts, 200}, {SystemPhase::transforms, 100},
        {SystemPhase::animation, 50}, {SystemPhase::physics, -500}, {SystemPhase::terrain, -1000}};
    for (const auto& [phase, number] : numbers) {
        const char* const name = magic_enum::enum_name(phase).data();
        add_named(name).in(phase);
        EXPECT_EQ(schedule.find(name).order(), number);
    }
    add_named("own").in(Stage::post_update);
    add_named("sixty").in(Stage::post_update).order(60);
    add_named("hud").in(Stage::draw);
    add_named("menu").in(SystemPhase::menus);
    must(schedule.start());
    EXPECT_EQ(step(), "terrain physics own animation sixty transforms contacts camera");
    must(schedule.run(Stage::draw));
    EXPECT_EQ(diary.take(), "menu hud");
    EXPECT_THAT(schedule.to_text(), HasSubstr(" menu (phase menus)\n"));
}

TEST_F(Phases, ASystemKeepsToItsSideWithoutHoldingOneBack) {
    add_named("own").in(Stage::post_update);
    add_named("after_empty").in(Stage::post_update).after(SystemPhase::contacts);
    add_named("before_terrain").in(Stage::post_update).before(SystemPhase::terrain);
    add_named("between").in(Stage::post_update).after(SystemPhase::physics).order(-900);
    add_named("earlier_stage").before(SystemPhase::terrain);
    add_named("camera").in(SystemPhase::camera);
    add_named("transforms").in(SystemPhase::transforms);
    add_named("physics").in(SystemPhase::physics);
    add_named("terrain").in(SystemPhase::terrain);
    must(schedule.start());
    EXPECT_EQ(step(), "earlier_stage before_terrain terrain physics between own transforms "
                      "after_empty camera");
}

TEST_F(Phases, ASystemWaitsForAPhaseThatIsHeldBack) {
    add_named("follower").in(Stage::post_update).after(SystemPhase::physics);
    add_named("physics").in(SystemPhase::physics).after("slow");
    add_named("slow").in(Stage::post_update).order(5);
    must(schedule.start());
    EXPECT_EQ(step(), "slow physics follower");
}

TEST_F(Phases, OneInALaterStageCannotBeFollowed) {
    add_named("eager").after(SystemPhase::contacts);
    EXPECT_EQ(error_of(schedule.start()), "system 'eager' in Stage::update cannot run after the "
                                          "phase contacts; add .in(Stage::post_update)");
}

TEST_F(Phases, SidesThatExcludeEachOtherAreAnError) {
    add_named("torn")
        .in(Stage::post_update)
        .after(SystemPhase::camera)
        .before(SystemPhase::physics);
    EXPECT_THAT(error_of(schedule.start()),
                HasSubstr("'torn' cannot run before the phase physics"));
}

}  // namespace
}  // namespace loam::test
