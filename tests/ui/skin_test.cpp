#include "desk.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/window.hpp>
#include <loam/ui/skin.hpp>

#include <algorithm>

namespace loam {
namespace {

using testing::HasSubstr;

constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);

TEST(SkinFile, AMistakeIsNamedWithItsLine) {
    for (const auto& [fields, message] : {
             std::pair{R"("sise": 3)", "did you mean 'size'?"},
             {R"("size": 0)", "found 0; expected a length above 0"},
             {R"("styles": {"panel": {"padding": [4, -1]}})", "found -1"},
             {R"("styles": {"buton": {}})", "did you mean 'button'?"},
             {R"("styles": {"big": {"like": "titel"}})", "did you mean 'title'?"},
             {R"("styles": {"a": {"like": "b"}, "b": {"like": "a"}})", "never end"},
             {R"("palette": {"text": "bluish"})", "bluish"},
         }) {
        const std::string text = format_text("{{\"version\": 1,\n{}}}", fields);
        EXPECT_THAT(test::error_of(decode_skin(std::as_bytes(std::span(text)), "a.skin")),
                    testing::AllOf(HasSubstr("a.skin:2:"), HasSubstr(message)));
    }
}

class UiPicture : public test::Desk {
public:
    void render() {
        frame();
        renderer.begin_frame(world);
        renderer.present();
        ui.draw(renderer.draw().on(layers::overlay));
        renderer.finish();
    }
    Image shoot() {
        render();
        return renderer.read_pixels();
    }
    void write_skin(std::string_view styles) {
        folder.write("a.skin", format_text(R"({{"version": 1, "styles": {{{}}}}})", styles));
    }

    Window screen = test::must(Window::open({.size = window.pixels, .offscreen = true}));
    Renderer renderer = test::must(Renderer::create(screen, assets));
    World world;
};

TEST_F(UiPicture, ANineSliceKeepsItsBordersAndASkinReloads) {
    Image border({3, 3}, red);
    border[{1, 1}] = blue;
    test::must(write_png(folder / "border.png", border));
    write_skin(R"("panel": {"image": "border.png", "slices": [1, 1, 1, 1], "image_scale": 4})");
    ui.set_skin(test::must(assets.find<Skin>("a.skin")));
    const Widget panel = root.panel({.anchor = anchors::top_left});
    panel.stack({.width = 68, .height = 18});

    const Image picture = shoot();
    EXPECT_EQ(std::ranges::count(picture.pixels(), blue), 92 * 42);
    EXPECT_EQ(std::ranges::count(picture.pixels(), red), 100 * 50 - 92 * 42);

    write_skin(R"("panel": {"fill": "#ff0000", "padding": [40, 40]})");
    assets.reload_changed();
    assets.reload_changed();
    EXPECT_EQ((shoot()[{50, 25}]), red);
    EXPECT_EQ(panel.area().size, (Vec2{148, 98}));
}

TEST_F(UiPicture, HoverPressAndFocusEachShow) {
    const PushButton button = root.button("", {.width = 100, .anchor = anchors::top_left});
    const Vec2 middle = area(button).center();
    const auto fill = [&] { return shoot()[IVec2(middle)].b; };
    const int normal = fill();
    point(middle);
    EXPECT_GT(fill(), normal);
    press(middle);
    EXPECT_LT(fill(), normal);
    release(middle);

    const Color ring = Skin{}.palette.text;
    EXPECT_NE((shoot()[{50, 1}]), ring);
    tap(Key::tab);
    EXPECT_EQ((shoot()[{50, 1}]), ring);
    EXPECT_EQ(fill(), normal) << "after a key, a pointer that lies still lights nothing up";
    point(middle);
    EXPECT_GT(fill(), normal);
}

TEST_F(UiPicture, ATooltipComesAfterAWhileInsideTheWindowAndGoesWithThePointer) {
    const Widget button =
        root.button("?", {.tooltip = "A few words of help", .anchor = anchors::bottom_right});
    const Rect above{{600, 500}, {200, area(button).position.y - 502}};
    const auto strip = [&] { return shoot().cropped({above.position, above.size}); };
    const Image empty = strip();
    point(button.area().center());
    EXPECT_EQ(strip(), empty);
    frame(0.6F);
    EXPECT_NE(strip(), empty);
    point({5, 5});
    EXPECT_EQ(strip(), empty);
}

TEST_F(UiPicture, AnUnknownStyleIsReportedOnceAndDrawingAllocatesNothing) {
    std::vector<std::string> lines;
    const LogSink sink([&](LogLevel, std::string_view line) { lines.emplace_back(line); });
    const Widget panel = root.panel();
    panel.button("Go", {.style = "primry"});
    panel.text_field("Some text").focus();
    panel.toggle("On", true);
    panel.list({1000, [](const Widget& row, std::size_t) { row.label("item"); }});
    render();
    render();
    EXPECT_THAT(lines, testing::ElementsAre(HasSubstr("did you mean 'primary'?")));
    EXPECT_EQ(test::count_allocations([&] { render(); }), 0);
}

}  // namespace
}  // namespace loam
