// Holds the real step to the plain one, bit for bit.

#include "model.hpp"
#include "support/results.hpp"
#include "worlds.hpp"

#include <loam/core/jobs.hpp>

#include <hwy/targets.h>

namespace loam {
namespace {

/// Enough more that three groups of sixteen ids are in use.
Materials with_many_more(bool sloshes) {
    std::string text = R"({"version": 2, "materials": {
        "crate": {"motion": "falling", "density": 90, "flammability": 200},
        "fog": {"motion": "gas", "density": 12},
        "salt": {"motion": "powder", "density": 95, "acid_resistance": 10})";
    for (int more = 0; more < 14; ++more)
        text += format_text(
            R"(, "juice{}": {{"motion": "liquid", "density": {}, "conduction": {}, "sloshes": {}}})",
            more, 70 + 7 * more, 19 * more, sloshes);
    for (const char* liquid : {"water", "oil", "acid"})
        text += format_text(R"(, "{}": {{"sloshes": {}}})", liquid, sloshes);
    text +=
        R"(}, "reactions": [{"of": ["salt", "water"], "into": ["air", "juice13"], "chance": 0.02}],
        "attractions": [{"between": ["salt", "stone"], "force": 3}, {"between": ["juice13", "juice13"], "force": 3}]})";
    return test::must(Materials::parse(text, "many"));
}

/// A patch of one material, or of a mixture with any bytes at all.
void add_patch(Sand& world, Random& random, IRect area) {
    const auto any = [&] {
        return static_cast<MaterialId>(
            random.index(random.chance(0.7F) ? 17 : world.materials().all().size()));
    };
    const std::array kinds{any(), any(), materials::air};
    if (random.chance(0.7F)) return world.fill(area, kinds[0]);
    test::scatter(world, random, area, kinds);
    const auto byte = [&] { return static_cast<std::uint8_t>(random.bits()); };
    for (int x = 0; x < area.size.x; ++x)
        world.set(area.position + IVec2{x, 0}, {any(), byte(), byte(), byte()});
}

IRect random_area(Random& random, IRect within, int most) {
    const IVec2 corner = random.point_in({within.position, within.size});
    return {corner, {random.integer(1, most), random.integer(1, most)}};
}

testing::AssertionResult same(const Sand& world, const test::SandModel& model) {
    const auto text = [](SandCell cell) {
        return format_text("{} {} {} {:#x}", static_cast<int>(cell.material), cell.health,
                           cell.temperature, cell.flags);
    };
    for (int y = 0; y < world.bounds().size.y; ++y)
        for (int x = 0; x < world.bounds().size.x; ++x)
            if (world.at({x, y}) != model.at({x, y}))
                return testing::AssertionFailure()
                       << format_text("after {} ticks, {},{} is {} and not {}", world.ticks(), x, y,
                                      text(world.at({x, y})), text(model.at({x, y})));
    return testing::AssertionSuccess();
}

Sand random_world(std::uint64_t seed, IVec2 size, int patches, bool sloshes = false) {
    Random random(seed);
    Sand world({size, with_many_more(sloshes), seed});
    while (patches-- > 0) add_patch(world, random, random_area(random, world.bounds(), 30));
    return world;
}

TEST(SandModel, EveryInstructionSetEqualsIt) {
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    std::vector<Sand> worlds(targets.size(), random_world(1, {131, 70}, 45));
    test::SandModel model(worlds[0], 1, {{"salt", "water", "air", "juice13", 0.02F}});
    for (int tick = 0; tick < 100; ++tick) {
        model.step();
        for (std::size_t index = 0; index < targets.size(); ++index) {
            hwy::SetSupportedTargetsForTest(targets[index]);
            worlds[index].step();
            hwy::SetSupportedTargetsForTest(0);
            ASSERT_TRUE(same(worlds[index], model)) << hwy::TargetName(targets[index]);
        }
    }
}

TEST(SandModel, AnyNumberOfThreadsEqualsItAlsoUnderAFocus) {
    JobPool two(2);
    JobPool five(5);
    std::vector<Sand> worlds(2, random_world(2, {270, 135}, 80));
    test::SandModel model(worlds[0], 2, {{"salt", "water", "air", "juice13", 0.02F}});
    for (int tick = 0; tick < 30; ++tick) {
        model.live = tick / 10 == 1 ? IRect{{64, 64}, {128, 64}} : worlds[0].bounds();
        model.step();
        for (Sand& world : worlds) {
            world.set_focus(model.live.grown(-3));
            world.step(&world == worlds.data() ? &two : &five);
            ASSERT_TRUE(same(world, model));
        }
    }
}

TEST(SandSleep, NeverChangesAResult) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Random random(seed, "edits");
        Sand sleepy = random_world(seed, {200, 140}, 4, /*sloshes=*/true);
        Sand restless = sleepy;
        int asleep = 0;
        for (int tick = 0; tick < 600; ++tick) {
            if (tick % 50 == 0) {
                const IRect area = random_area(random, sleepy.bounds(), 14);
                const auto focus = tick % 200 == 50
                                       ? std::optional(random_area(random, sleepy.bounds(), 90))
                                       : std::nullopt;
                for (Sand* world : {&sleepy, &restless}) {
                    Random same_dice = random;
                    add_patch(*world, same_dice, area);
                    world->set_focus(focus);
                }
            }
            restless.wake_all();
            asleep += restless.awake_chunks() - sleepy.awake_chunks();
            sleepy.step();
            restless.step();
            ASSERT_EQ(sleepy.hash(), restless.hash()) << "seed " << seed << ", tick " << tick;
        }
        EXPECT_GT(asleep, 600);
    }
}

}  // namespace
}  // namespace loam
