// ImGuiBackend on its own, as a program without App would use it.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/devtools/imgui_backend.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/platform/window.hpp>

#include <imgui.h>
#include <imgui_stdlib.h>

namespace loam::test {
namespace {

struct Bench {
    explicit Bench(float scale = 1)
        : window(must(
              Window::open({.size = {120, 60}, .offscreen = true, .offscreen_scale = scale}))) {
        world.spawn(Camera{.background = colors::black});
    }

    Image shoot(FunctionRef<void()> windows) {
        renderer.begin_frame(world);
        imgui.frame(renderer.draw().on(layers::overlay), 0.02F, windows);
        renderer.finish();
        return renderer.read_pixels();
    }

    TemporaryFolder folder;
    Assets assets{folder.path()};
    Window window;
    Renderer renderer = must(Renderer::create(window, assets));
    World world;
    ImGuiBackend imgui{window};
};

void write(const char* text, float size = 40) {
    ImGui::GetForegroundDrawList()->AddText(nullptr, size, {4, 4}, IM_COL32_WHITE, text);
}

TEST(ImGuiBackend, ItClipsAndShowsAnAssetInPoints) {
    Bench bench(2);
    const auto red = bench.assets.add(Handle<Texture>::of("red"), {Image({2, 2}, rgb(0xff0000))});
    const Image image = bench.shoot([&] {
        ImDrawList& list = *ImGui::GetForegroundDrawList();
        list.PushClipRect({10, 20}, {30, 25});
        list.AddImage(red.id, {0, 0}, {100, 50});
        list.PopClipRect();
    });
    Image expected({240, 120}, colors::black);
    expected.fill({{20, 40}, {40, 10}}, rgb(0xff0000));
    EXPECT_EQ(image, expected);
}

TEST(ImGuiBackend, AListMayHaveMoreVerticesThanSixteenBitsCount) {
    Bench bench;
    const Image image = bench.shoot([] {
        for (int index = 0; index < 20'000; ++index)
            ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, {1, 1}, IM_COL32_WHITE);
        ImGui::GetForegroundDrawList()->AddRectFilled({5, 5}, {6, 6}, IM_COL32(0, 255, 0, 255));
    });
    EXPECT_EQ(image[IVec2(5, 5)], rgb(0x00ff00));
}

TEST(ImGuiBackend, TextOnAHiDpiScreenIsRasterisedThereAndNotStretched) {
    // The share of the inked pixels that lie on a soft edge.
    const auto softness = [](float scale) {
        Bench bench(scale);
        const Image image = bench.shoot([] { write("HLT"); });
        const auto brighter_than = [&](int level) {
            return static_cast<double>(std::ranges::count_if(
                image.pixels(), [&](Color pixel) { return pixel.r > level; }));
        };
        return 1 - brighter_than(240) / brighter_than(15);
    };
    EXPECT_LT(softness(2), softness(1) * 0.7);
}

TEST(ImGuiBackend, GlyphsSurviveAGrowingAtlasAndALostContext) {
    Bench bench;
    bench.shoot([] { write("a"); });
    const Image first = bench.shoot([] { write("Loam"); });
    EXPECT_NE(first, bench.shoot([] { write("a"); }));

    const int atlas = ImGui::GetIO().Fonts->TexData->UniqueID;
    for (const float size : {100.0F, 200.0F, 300.0F}) bench.shoot([&] { write("WMQ", size); });
    EXPECT_NE(ImGui::GetIO().Fonts->TexData->UniqueID, atlas);
    EXPECT_EQ(bench.shoot([] { write("Loam"); }), first);

    must(bench.window.replace_context());
    must(bench.renderer.restore_context());
    EXPECT_EQ(bench.shoot([] { write("Loam"); }), first);
}

TEST(ImGuiBackend, ShortcutsFollowTheLayoutAndUseTheClipboard) {
    Bench bench;
    std::string text = "old";
    const auto send = [&](const DeviceEvent& event) {
        bench.imgui.handle(event);
        bench.shoot([&] {
            if (ImGui::GetFrameCount() == 1) ImGui::SetKeyboardFocusHere();
            ImGui::InputText("text", &text);
        });
    };
    const auto shortcut = [&](Key place, char letter) {
        for (const bool down : {true, false})
            send(KeyChanged{place, down, false, {.control = down}, letter});
    };
    for (int frame = 0; frame < 3; ++frame) send(FocusChanged{true});
    EXPECT_TRUE(bench.imgui.caret());
    shortcut(Key::q, 'a');
    shortcut(Key::c, 'c');
    EXPECT_EQ(bench.window.clipboard(), "old");
    bench.window.set_clipboard("né");
    shortcut(Key::v, 'v');
    EXPECT_EQ(text, "né");
}

}  // namespace
}  // namespace loam::test
