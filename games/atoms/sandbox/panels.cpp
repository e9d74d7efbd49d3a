// The frame around the world: the toolbar, the file row and the readouts.

#include "sandbox/controls.hpp"
#include "sandbox/layout.hpp"
#include "sandbox/plugin.hpp"
#include "sandbox/workbench.hpp"

#include <loam/input/prompts.hpp>
#include <loam/menus/menus.hpp>

namespace atoms::sandbox {

using namespace loam;

namespace {

PushButton add_tool(const Widget& bar, const std::string& name, std::string tooltip) {
    PushButton button =
        bar.button({}, {.name = name, .style = "tool", .tooltip = std::move(tooltip), .gap = 6});
    button.label(name).one_line();
    button.label({}, {.name = name + " shortcut", .style = "shortcut"}).one_line();
    return button;
}

void add_toolbar(const Widget& row) {
    const Widget bar = row.row({.style = "tray", .gap = 3});
    add_tool(bar, "Play", "Back to the platformer, in this world").sends(SwitchMode{});
    add_tool(bar, "Pause", "Painting goes on while the world stands still").sends(TogglePause{});
    add_tool(bar, "Step", "One tick").sends(StepOnce{});
    add_tool(bar, "Heat", "Temperatures in place of colours").sends(ToggleHeat{});
    add_tool(bar, "Fit", "The whole world").sends(ShowAll{});
}

void add_file_row(const Widget& row, LevelFiles& files) {
    const Widget bar = row.row({.style = "tray", .gap = 3});
    bar.text_field(files.name(), {.name = "file name", .style = "tool_field"})
        .with_hint("level.png")
        .on_change([&files](const std::string& name) { files.set_name(name); });
    bar.button("Load", {.name = "Load", .style = "tool"}).on_click([&files] { files.load(); });
    bar.button("Save", {.name = "Save", .style = "tool"}).on_click([&files] { files.save(); });
    bar.button("Open…", {.name = "Open", .style = "tool", .tooltip = "Or drop a PNG on the window"})
        .on_click([&files] { files.choose(); });
}

void add_readout(const Widget& parent, std::string name, Vec2 anchor) {
    parent.label({}, {.name = std::move(name), .style = "readout", .anchor = anchor}).one_line();
}

void build_panels(Ui& ui, SandboxPlugin& plugin) {
    const Widget frame = ui.root().row({.name = "sandbox", .padding = 8, .gap = 8});
    frame.column().column({.name = "palette", .style = "tray", .gap = 4});

    const Widget rest = frame.column({.grow = 1, .gap = 6});
    const Widget top = rest.row();
    add_toolbar(top);
    add_readout(top.stack({.grow = 1}), "frame rate", anchors::top_right);

    const Widget middle = rest.stack({.grow = 1});
    add_readout(middle, "notice", anchors::bottom_right);
    middle.label("Left: paint   Right: erase   Wheel: zoom   Middle or Shift: drag",
                 {.name = "mouse help", .style = "help", .anchor = anchors::bottom_left});

    const Widget bottom = rest.row();
    add_readout(bottom.stack({.grow = 1}), "pointed at", anchors::bottom_left);
    add_file_row(bottom, plugin.files());
}

/// It is hidden while it has nothing to say.
void show_text(const Ui& ui, std::string_view name, std::string_view text) {
    const auto label = ui.find<Label>(name);
    label.set_text(text);
    label.set_visible(!text.empty());
}

void show_toolbar(Ui& ui, const Mode& mode, const Workbench& bench, const Prompts& prompts,
                  const Draw& draw) {
    ui.find("sandbox").set_visible(mode.sandbox);
    if (!mode.sandbox) return;
    show_chosen(ui.find("Pause"), bench.paused);
    show_chosen(ui.find("Heat"), bench.heat_view);

    const bool roomy = !is_compact(draw) && !ui.touched_last();
    const auto show_key = [&](std::string_view tool, const Action& action) {
        show_text(ui, ShortText("{} shortcut", tool), roomy ? prompts.label(action) : "");
    };
    show_key("Play", controls::switch_mode);
    show_key("Pause", controls::pause);
    show_key("Step", controls::step);
    show_key("Heat", controls::heat);
    show_key("Fit", controls::fit);
    ui.find("mouse help").set_visible(roomy);
}

ShortText describe_cell(const Sand& sand, std::optional<IVec2> place) {
    if (!place || !sand.bounds().contains(*place))
        return ShortText("{} × {} cells", sand.bounds().size.x, sand.bounds().size.y);
    const SandCell cell = sand.at(*place);
    return ShortText("{} · {}° · health {} · {}, {}", sand.materials()[cell.material].name,
                     cell.temperature, cell.health, place->x, place->y);
}

void show_readouts(Ui& ui, SandboxPlugin& plugin, const Mode& mode, const Sand& sand,
                   const Draw& draw) {
    if (!mode.sandbox) return;
    const std::optional<double> rate = plugin.frames_per_second();
    show_text(ui, "frame rate", rate ? ShortText("{:.0f} FPS", *rate) : ShortText("– FPS"));
    show_text(ui, "pointed at", describe_cell(sand, plugin.cell_pointed_at(draw.view())));
    show_text(ui, "notice", plugin.files().notice());
    ui.find<TextField>("file name").set_text(plugin.files().name());
}

}  // namespace

void add_panels(Scene& scene) {
    add_ui<build_panels>(scene);
    scene.add_system<show_toolbar>().in(Stage::draw);
    scene.add_system<show_readouts>().in(Stage::draw);
}

}  // namespace atoms::sandbox
