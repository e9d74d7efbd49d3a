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

void add_material(const Widget& grid, const Materials& all, std::size_t index,
                  const Prompts& prompts, bool compact) {
    const auto id = static_cast<MaterialId>(index);
    const std::string_view title = title_of(all, id);
    const ShortText key = key_of(index, prompts);
    const PushButton button = grid.button(
        {}, {.name = format_text("material {}", index),
             .style = "tool",
             .tooltip = compact ? format_text("{}  {}", title, std::string_view(key)) : "",
             .width = compact ? 0.0F : 116.0F,
             .gap = 6});
    button.sends(ChooseMaterial{id});
    button.canvas(
        [color = all[id].color](const Draw& pen, Rect area) { draw_swatch(pen, area, color); },
        {.width = 16, .height = 16, .anchor = anchors::center});
    if (compact) return;
    button.label(title, {.name = format_text("name {}", index), .grow = 1}).one_line();
    button.label(key, {.name = format_text("key {}", index), .style = "shortcut"}).one_line();
}

void add_brush_settings(Ui& ui, const Widget& tray, float caption_width) {
    const Widget caption =
        tray.row({.width = caption_width, .padding = Edges{4, 4, 4, 0}, .gap = 4});
    // It only grows, so that a long name cannot widen the tray.
    caption.label({}, {.name = "brush", .width = 1, .grow = 1}).one_line();
    caption.label({}, {.name = "brush width", .tooltip = "The brush's width in cells"}).one_line();
    tray.slider(0, {.most = Workbench::largest_radius, .step = 1},
                {.name = "brush size", .style = "tool_slider"})
        .on_change(
            [&ui](float radius) { ui.send(SizeBrush{static_cast<int>(glm::round(radius))}); });
    tray.button("Only into air", {.name = "only air", .style = "tool"}).sends(ToggleOnlyAir{});
}

/// It starts over when the materials' file is reloaded, or the window changes its class.
struct BuildPalette {
    std::uint64_t materials_hash = 0;
    bool compact = false;
    bool upright = false;

    void process(Ui& ui, const Sand& sand, const Prompts& prompts, const Draw& draw) {
        const Materials& all = sand.materials();
        if (!ui.is_new() && materials_hash == all.hash() && compact == is_compact(draw) &&
            upright == is_upright(draw))
            return;
        *this = {all.hash(), is_compact(draw), is_upright(draw)};

        const Widget tray = ui.find("palette");
        tray.clear();
        const Widget grid = tray.scroll().grid(upright ? 7 : compact ? 3 : 2, {.gap = 3});
        for (std::size_t index = 0; index < all.all().size(); ++index)
            add_material(grid, all, index, prompts, compact);
        add_brush_settings(ui, upright ? tray.row({.gap = 4}) : tray, upright ? 96 : 0);
    }
};

void show_palette(Ui& ui, const Mode& mode, const Workbench& bench, const Sand& sand,
                  const Prompts& prompts) {
    if (!mode.sandbox) return;
    const SandBrush& brush = bench.brush;
    for (std::size_t index = 0; index < sand.materials().all().size(); ++index) {
        show_chosen(ui.find(ShortText("material {}", index)),
                    static_cast<MaterialId>(index) == brush.material);
        if (const auto key = ui.find<Label>(ShortText("key {}", index)))
            key.set_text(key_of(index, prompts));
    }

    ui.find<Label>("brush").set_text(title_of(sand.materials(), brush.material));
    ui.find<Label>("brush width").set_text(ShortText("{}", 2 * brush.radius + 1));
    ui.find<Slider>("brush size").set_value(static_cast<float>(brush.radius));
    show_chosen(ui.find("only air"), brush.only_into_air);
}

}  // namespace

void add_palette(Scene& scene) {
    scene.add_system<BuildPalette>().in(Stage::draw);
    scene.add_system<show_palette>().in(Stage::draw);
}

}  // namespace atoms::sandbox
