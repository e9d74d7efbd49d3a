#include "desk.hpp"
#include "support/allocations.hpp"

#include <loam/core/random.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/ui/skin.hpp>

namespace loam {
namespace {

using UiLayout = test::Desk;

constexpr std::string_view sentence = "The quick brown fox jumps over the lazy dog, twice a day.";

TEST_F(UiLayout, ARowFitsItsChildrenWithGapsAndPadding) {
    const Widget row =
        root.row({.anchor = anchors::top_left, .padding = Edges{1, 2, 3, 4}, .gap = 10});
    const Widget first = row.stack({.width = 50, .height = 20});
    const Widget second = row.stack({.width = 30, .height = 40});
    EXPECT_EQ(area(row), (Rect{{0, 0}, {94, 46}}));
    EXPECT_EQ(area(first), (Rect{{1, 12}, {50, 20}}));
    EXPECT_EQ(area(second), (Rect{{61, 2}, {30, 40}}));

    first.set_visible(false);
    EXPECT_EQ(area(second).position.x, 1);
}

TEST_F(UiLayout, SpareRoomGoesToWhatGrowsOrElseJustifies) {
    const Widget column = root.column({.gap = 0});
    const Widget one = column.stack({.grow = 1});
    const Widget bar = column.row({.height = 200, .gap = 0, .justify = 1});
    const Widget three = column.stack({.grow = 3});
    const Widget last = bar.stack({.width = 100});
    EXPECT_EQ(area(one), (Rect{{0, 0}, {800, 100}}));
    EXPECT_EQ(area(three), (Rect{{0, 300}, {800, 300}}));
    EXPECT_EQ(area(last), (Rect{{700, 100}, {100, 200}}));
}

TEST_F(UiLayout, AGridAlignsItsColumnsAndRows) {
    const Widget grid = root.grid(2, {.width = 300, .anchor = anchors::top_left, .gap = 10});
    grid.stack({.width = 40, .height = 10});
    const Widget wide = grid.stack({.grow = 1});
    grid.stack({.width = 70, .height = 30});
    const Widget corner = grid.stack({.width = 10, .height = 10, .anchor = anchors::bottom_right});
    EXPECT_EQ(area(wide), (Rect{{80, 0}, {220, 10}}));
    EXPECT_EQ(area(corner), (Rect{{290, 40}, {10, 10}}));
}

TEST_F(UiLayout, ItFollowsTheWindowsSizeAndDensity) {
    const Widget badge =
        root.stack({.width = 101, .height = 50, .anchor = anchors::right, .offset = {-10, 0}});
    EXPECT_EQ(area(badge), (Rect{{689, 275}, {101, 50}}));
    window = {{1600, 1202}, 2};
    EXPECT_EQ(area(badge), (Rect{{689, 275.5}, {101, 50}}));
    window = {{320, 240}};
    EXPECT_EQ(area(badge).size.y, 25) << "half of the least room";
    window = {{3200, 1800}};
    EXPECT_EQ(area(badge).size.y, 100) << "twice the most room";
}

TEST_F(UiLayout, TextFollowsTheSkinAndTheZoom) {
    const Label label = root.label("Some words", {.anchor = anchors::center});
    const float width = area(label).size.x;
    window = {{320, 200}};
    EXPECT_NEAR(area(label).size.x, width / 2, 1);
    ui.set_skin(assets.add(Handle<Skin>::of("large"), {.size = 64}));
    EXPECT_NEAR(area(label).size.x, width * 2, 3);
}

TEST_F(UiLayout, TextWrapsAndPushesWhatFollowsUnlessItIsOneLine) {
    const Widget column = root.column({.width = 200, .anchor = anchors::top_left, .gap = 0});
    const float line = area(column.label("Hi")).size.y;
    const Label wrapped = column.label(sentence);
    const Label cut = column.label(sentence).one_line();
    EXPECT_NEAR(area(wrapped).size.y, 3 * line, 2);
    EXPECT_EQ(area(cut), (Rect{{0, wrapped.area().end().y}, {200, line}}));
    wrapped.set_text("Short");
    EXPECT_EQ(area(cut).position.y, 2 * line);
}

TEST_F(UiLayout, AnImageKeepsItsProportions) {
    const auto texture = assets.add(Handle<Texture>::of("wide"), {Image({40, 10})});
    const Widget column = root.column({.anchor = anchors::center});
    EXPECT_EQ(area(column.image(texture, {.width = 200})).size, (Vec2{200, 50}));
    EXPECT_EQ(area(column.image(texture, {.height = 20, .anchor = anchors::left})).size,
              (Vec2{80, 20}));
}

TEST_F(UiLayout, WhatIsUnchangedIsNotLaidOutAndAllocatesNothing) {
    const Widget panel = root.panel();
    const Label label = panel.label(sentence, {.name = "news"});
    const ProgressBar bar = panel.progress_bar(0);
    const Slider slider = panel.slider(0);
    const TextField field = panel.text_field("text");
    panel.list({100'000, [](const Widget& row, std::size_t) { row.label("item"); }});
    field.focus();
    point(area(slider).center());
    frame();

    const std::uint64_t layouts = ui.layouts();
    EXPECT_EQ(test::count_allocations([&] {
                  for (int count = 0; count < 100; ++count) {
                      ui.find<Label>("news").set_text(sentence);
                      label.set_visible(true);
                      bar.set_fraction(static_cast<float>(count) / 100);
                      slider.set_value(0.5F);
                      field.set_text("text");
                      field.focus();
                      frame();
                  }
              }),
              0);
    EXPECT_EQ(ui.layouts(), layouts);
    label.set_text("Something else");
    frame();
    EXPECT_GT(ui.layouts(), layouts);
}

/// Adds random containers and labels, and notes each parent's children.
void sprout(const Widget& parent, Random& random, int depth,
            std::vector<std::pair<Widget, std::vector<Widget>>>& families) {
    std::vector<Widget> children;
    for (int count = random.integer(1, 3); count > 0; --count) {
        const WidgetOptions options{.grow = static_cast<float>(random.integer(0, 2)),
                                    .padding = static_cast<float>(random.integer(0, 2))};
        const int kind = depth == 0 ? 3 : random.integer(0, 3);
        if (kind == 3) {
            children.push_back(parent.label(sentence.substr(0, random.integer(1, 12)), options));
            continue;
        }
        children.push_back(kind == 0   ? parent.row(options)
                           : kind == 1 ? parent.column(options)
                                       : parent.grid(2, options));
        sprout(children.back(), random, depth - 1, families);
    }
    families.emplace_back(parent, children);
}

TEST_F(UiLayout, InRandomTreesChildrenStayInsideApartAndOnWholePixels) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        window = {{random.integer(900, 1500), 1000}, seed % 2 == 0 ? 1 : 1.25F};
        root.clear();
        std::vector<std::pair<Widget, std::vector<Widget>>> families;
        sprout(root.scroll().column(), random, 2, families);
        frame();
        for (const auto& [parent, children] : families) {
            for (const Widget& child : children) {
                const Rect core = child.area().grown(-0.01F);
                EXPECT_TRUE(parent.area().contains(core.position) &&
                            parent.area().contains(core.end()));
                const Vec2 pixel = child.area().position * window.scale;
                EXPECT_LT(distance(pixel, glm::round(pixel)), 0.01);
                for (const Widget& other : children)
                    EXPECT_TRUE(&other == &child || !core.overlaps(other.area()));
            }
        }
    }
}

TEST_F(UiLayout, MisusedHandlesSayWhatIsWrong) {
    const Label label = root.label("text", {.name = "motto"});
    EXPECT_FALSE(ui.find("missing"));
    EXPECT_DEATH(ui.find<Slider>("motto").set_value(1), "'motto' is of another kind");
    label.remove();
    EXPECT_FALSE(label);
    EXPECT_DEATH(label.set_text("late"), "was removed or never made");
    EXPECT_DEATH(ui.find<Label>("moto").set_text("x"), "no widget is named 'moto'");
}

}  // namespace
}  // namespace loam
