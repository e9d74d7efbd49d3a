#include "support/allocations.hpp"
#include "support/files.hpp"
#include "yard.hpp"

#include <loam/core/jobs.hpp>
#include <loam/core/log.hpp>

namespace loam::test {
namespace {

using materials::air;
using materials::water;

TEST(SandScenes, StepWithTheGameAndSendReactions) {
    Yard yard;
    yard.sand().paint({5, 100}, materials::lava);
    yard.sand().paint({5, 99}, water);
    yard.run(3);
    EXPECT_EQ(yard.world().resource<Heard>().boiled, 1);
    yard.world().resource<Time>().paused = true;
    yard.run(3);
    EXPECT_EQ(yard.sand().ticks(), 3);
}

TEST(SandScenes, AllocateNothingOnceWarm) {
    Yard yard;
    yard.spawn();
    const auto boil = [&] {
        for (int round = 0; round < 30; ++round) {
            yard.sand().fill({{140, 0}, {52, floor_level}}, air);
            yard.sand().paint({170, 100}, materials::lava);
            yard.sand().paint({170, 99}, water);
            yard.run(4, {.move = {round % 2 * 2 - 1, 0}});
        }
    };
    boil();
    const int before = yard.world().resource<Heard>().boiled;
    EXPECT_EQ(test::count_allocations(boil), 0);
    EXPECT_GE(yard.world().resource<Heard>().boiled, before + 30);
}

TEST(SandScenes, StepAloneSoThatThePoolsThreadsAreFree) {
    JobPool pool(2);
    const Yard yard(&pool);
    EXPECT_EQ(yard.simulation.services().find<JobPool>(), &pool);
    EXPECT_THAT(yard.simulation.schedule().to_text(), testing::HasSubstr("step_sand (alone"));
}

TEST(SandScenes, GoOnTheSameFromASaveAndOnAnyThreads) {
    JobPool pool(3);
    Yard alone;
    Yard shared(&pool);
    alone.sand().fill({{20, 40}, {90, 20}}, water);
    alone.spawn();
    alone.run(20, rightward);
    must(shared.simulation.load(test::must(alone.simulation.save()), "save"));
    shared.hero = alone.hero;
    for (Yard* yard : {&alone, &shared}) yard->run(40, {{1, 0}, true});
    EXPECT_EQ(shared.simulation.hash(), alone.simulation.hash());
    EXPECT_TRUE(shared.is_whole());
}

TEST(SandScenes, FollowTheirMaterialsFileAndRefuseItOnce) {
    const test::TemporaryFolder folder;
    Assets assets(folder.path());
    const auto write = [&](std::string_view materials) {
        folder.write("game.materials",
                     format_text(R"({{"version": 1, "materials": {{{}}}}})", materials));
        for (int look = 0; look < 2; ++look) assets.reload_changed();
    };
    write(R"("gold": {})");
    Yard yard(nullptr, Handle<Materials>::of("game.materials"), &assets);
    yard.sand().paint({}, must(yard.sand().materials().find("gold")));
    const auto name = [&] { return yard.sand().materials()[yard.sand().material_at({})].name; };

    std::vector<std::string> logged;
    const LogSink sink([&](LogLevel level, std::string_view line) {
        if (level == LogLevel::warning) logged.emplace_back(line);
    });
    write(R"("silver": {})");
    yard.run(5);
    EXPECT_THAT(logged, testing::ElementsAre(testing::HasSubstr("the world holds gold")));
    EXPECT_EQ(name(), "gold");

    write(R"("silver": {}, "gold": {})");
    yard.run(1);
    EXPECT_TRUE(yard.sand().materials().find("silver"));
    EXPECT_EQ(name(), "gold");
}

}  // namespace
}  // namespace loam::test
