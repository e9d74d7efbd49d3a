// The frame graph and the trace file.

#include "desk.hpp"
#include "support/results.hpp"

#include <loam/core/json.hpp>

#include <map>

namespace loam::test {
namespace {

using testing::HasSubstr;

struct Slice {
    std::string row;
    double start = 0;
    double end = 0;

    [[nodiscard]] bool holds(const Slice& inner) const {
        return start <= inner.start && inner.end <= end + 0.002;
    }
};

std::map<std::string, std::vector<Slice>> read_slices(const std::string& path) {
    const Json trace = must(parse_json(must(read_text(path)), path));
    std::map<std::string, std::vector<Slice>> slices;
    for (const Json& event : trace.find("traceEvents")->items) {
        if (event.find("ph")->text != "X") continue;
        const double start = std::stod(event.find("ts")->text);
        slices[event.find("name")->text].push_back(
            {event.find("tid")->text, start, start + std::stod(event.find("dur")->text)});
    }
    return slices;
}

TEST(Profiler, ATraceFromTheWindowPutsSystemsInTicksAndPhasesInFrames) {
    const TemporaryFolder folder;
    Desk desk;
    desk.click("Frame");
    desk.type(Desk::area_of("trace.json").center(), folder / "t.json");
    desk.click("Record");
    desk.settle();
    desk.click("Stop");

    auto slices = read_slices(folder / "t.json");
    const auto expect_inside = [&](const char* inner, const char* outer, std::size_t each) {
        ASSERT_GE(slices[outer].size(), 5U);
        for (const Slice& around : slices[outer]) {
            const auto held = [&](const Slice& slice) { return around.holds(slice); };
            EXPECT_EQ(std::ranges::count_if(slices[inner], held), each) << inner;
        }
    };
    expect_inside("farm::wander", "tick", 1);
    expect_inside("say \"hi\" \\ 100%s##ö", "tick", 1);
    expect_inside("tick", "frame", 1);
    expect_inside("paint", "frame", 1);
    // Once for the game, and once for the tools over it.
    for (const char* phase : {"submit", "sort", "build", "upload", "draw"})
        expect_inside(phase, "frame", 2);
}

TEST(Profiler, AHeadlessTraceIsWrittenAtTheEndAndItsRowsNeverOverlap) {
    const TemporaryFolder folder;
    {
        // A listener runs inside its sender's turn, so these two always overlap.
        struct Shout {};
        const auto echo = [](Scene& scene) {
            scene.add_system("shout", [](World& world) { world.send(Shout{}); });
            scene.add_system("hear", [](OnEvent<Shout>) {});
        };
        App app({.title = "Echo", .scenes = {{"echo", echo}}, .plugins = {devtools()}},
                {"--headless", "--ticks=20"});
        must(find_devtools(app)->start_trace(folder / "t.json"));
        while (app.frame()) {
        }
    }
    auto slices = read_slices(folder / "t.json");
    EXPECT_EQ(slices["tick"].size(), 20U);
    EXPECT_FALSE(slices.contains("frame"));
    ASSERT_EQ(slices["hear"].size(), 20U);
    for (std::size_t tick = 0; tick < 20; ++tick) {
        EXPECT_TRUE(slices["shout"][tick].holds(slices["hear"][tick]));
        EXPECT_NE(slices["shout"][tick].row, slices["hear"][tick].row);
    }
}

TEST(Profiler, APathThatCannotBeWrittenIsRefusedAtTheStart) {
    const TemporaryFolder folder;
    Desk desk;
    EXPECT_THAT(error_of(desk.tools.start_trace(folder / "no/t.json")), HasSubstr("no/t.json"));
    EXPECT_FALSE(desk.tools.tracing());
}

TEST(Profiler, TheFrameTabCountsTheDrawCalls) {
    Desk desk;
    desk.click("Frame");
    desk.press(Key::f1);
    desk.press(Key::f1);
    const std::vector<std::string> captions = Desk::captions();
    const auto row = std::ranges::find(captions, "draw calls");
    ASSERT_NE(row, captions.end());
    EXPECT_THAT(captions, testing::IsSupersetOf({"ticks", "render: submit", "render: draw"}));
    const int calls = desk.app.renderer()->stats().draw_calls;
    EXPECT_GT(calls, 1);
    EXPECT_THAT(captions, testing::Contains(std::to_string(calls)));
}

}  // namespace
}  // namespace loam::test
