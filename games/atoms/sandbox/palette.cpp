// The tray with the materials and the brush's settings.

#include "sandbox/controls.hpp"
#include "sandbox/layout.hpp"
#include "sandbox/workbench.hpp"

#include <loam/input/prompts.hpp>
#include <loam/sim/scene.hpp>

namespace atoms::sandbox {

using namespace loam;

namespace {

std::string_view title_of(const Materials& all, MaterialId id) {
    return id == materials::air ? std::string_view("eraser") : all[id].name;
}

ShortText key_of(std::size_t id, const Prompts& prompts) {
    const std::size_t ten = controls::digits.size();
    if (id >= 2 * ten) return ShortText("");
    return ShortText("{}{}", id < ten ? "" : "⇧", prompts.label(controls::digits[id % ten]));
}

/// Air, which has no colour, is struck through.
void draw_swatch(const Draw& pen, Rect area, Color color) {
    const float unit = area.size.x / 16;
    pen.rect(area, rgb(0x101018), {.corner_radius = 4 * unit});
    pen.rect(area.grown(-unit), color, {.corner_radius = 3 * unit});
    pen.rect(area, colors::white.faded(0.25F), {.outline = unit, .corner_radius = 4 * unit});
    if (color.a > 0) return;
    const Vec2 arm = Vec2{4, -4} * unit;
    pen.line(area.center() - arm, area.center() + arm, rgb(0xf0605a), 2 * unit);
}

void add_material(const Widget& grid, const Materials& all, std::size_t index) {
    const auto id = static_cast<MaterialId>(index);
    const std::string_view title = title_of(all, id);
    const PushButton button = grid.button({}, {.name = format_text("material {}", index),
                                               .style = "tool",
                                               .tooltip = std::string(title),
                                               .grow = 1,
                                               .gap = 6});
    button.sends(ChooseMaterial{id});
    button.canvas(
        [color = all[id].color](const Draw& pen, Rect area) { draw_swatch(pen, area, color); },
        {.width = 16, .height = 16, .anchor = anchors::center});
    button.label(title, {.name = format_text("name {}", index), .grow = 1}).one_line();
    button.label({}, {.name = format_text("key {}", index), .style = "shortcut"}).one_line();
}

void add_brush_settings(Ui& ui, const Widget& tray) {
    tray.label({}, {.name = "brush"}).one_line();
    tray.slider(0, {.most = Workbench::largest_radius, .step = 1},
                {.name = "brush size", .style = "tool_slider"})
        .on_change(
            [&ui](float radius) { ui.send(SizeBrush{static_cast<int>(glm::round(radius))}); });
    tray.button("Only into air", {.name = "only air", .style = "tool"}).sends(ToggleOnlyAir{});
}

/// A scene's materials change when their file is reloaded.
struct BuildPalette {
    std::uint64_t built_for = 0;

    void process(Ui& ui, const Sand& sand) {
        const Materials& all = sand.materials();
        if (std::exchange(built_for, all.hash()) == all.hash() && !ui.is_new()) return;
        const Widget tray = ui.find("palette");
        tray.clear();
        const Widget grid = tray.scroll().grid(2, {.gap = 3});
        for (std::size_t index = 0; index < all.all().size(); ++index)
            add_material(grid, all, index);
        add_brush_settings(ui, tray);
    }
};

void show_palette(Ui& ui, const Mode& mode, const Workbench& bench, const Sand& sand,
                  const Prompts& prompts, const Draw& draw) {
    if (!mode.sandbox) return;
    const SandBrush& brush = bench.brush;
    const bool compact = is_compact(draw);
    for (std::size_t index = 0; index < sand.materials().all().size(); ++index) {
        show_chosen(ui.find(ShortText("material {}", index)),
                    static_cast<MaterialId>(index) == brush.material);
        ui.find(ShortText("name {}", index)).set_visible(!compact);
        ui.find<Label>(ShortText("key {}", index)).set_text(key_of(index, prompts));
    }

    const std::string_view title = title_of(sand.materials(), brush.material);
    ui.find<Label>("brush").set_text(
        ShortText("{} · {}{}", title, 2 * brush.radius + 1, compact ? "" : " across"));
    ui.find<Slider>("brush size").set_value(static_cast<float>(brush.radius));
    show_chosen(ui.find("only air"), brush.only_into_air);
}

}  // namespace

void add_palette(Scene& scene) {
    scene.add_system<BuildPalette>().in(Stage::draw);
    scene.add_system<show_palette>().in(Stage::draw);
}

}  // namespace atoms::sandbox
