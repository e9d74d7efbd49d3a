#include "controls_table.hpp"

#include <loam/menus/settings_page.hpp>

#include <cmath>

namespace loam {
namespace {

template <class Value>
void change(App& app, Value Settings::* field, Value value) {
    Settings settings = app.settings();
    settings.*field = value;
    app.set_settings(settings);
}

void add_volume(const Widget& grid, App& app, const char* title, float Settings::* field) {
    const auto percent = [](float volume) { return ShortText("{}%", std::lround(volume * 100)); };
    const float volume = app.settings().*field;
    grid.label(title);
    const Slider slider = grid.slider(volume, {.step = 0.05F}, {.name = title, .grow = 1});
    const Label figure =
        grid.stack({.width = 48}).label(percent(volume), {.anchor = anchors::right}).one_line();
    slider.on_change([&app, field, figure, percent](float chosen) {
        change(app, field, chosen);
        figure.set_text(percent(chosen));
    });
}

}  // namespace

void SettingsPage::add_to(const Widget& column) const {
    App& app = *app_;
    if (app.audio_error())
        column.label(format_text("The game is silent: {}.", app.audio_error()->message),
                     {.name = "audio error"});
    const Widget grid = column.grid(3, {.gap = 4});
    add_volume(grid, app, "Volume", &Settings::volume);
    add_volume(grid, app, "Music", &Settings::music);
    add_volume(grid, app, "Effects", &Settings::effects);

    grid.label("Full screen", {.padding = Edges{0, 0, 16, 0}});
    const Toggle full_screen =
        grid.toggle({}, app.settings().fullscreen, {.name = "Full screen", .anchor = anchors::left})
            .on_change([&app](bool on) { change(app, &Settings::fullscreen, on); });
    // F11 switches it too, and a canvas is called in every frame.
    grid.canvas([&app, full_screen](const Draw& /*pen*/, Rect /*area*/) {
        full_screen.set_on(app.settings().fullscreen);
    });

    if (!app.input().bindings().all().empty()) detail::add_controls_table(column, app, *ui_);
}

void SettingsPage::open() const {
    const Dialog dialog = ui_->dialog({.name = "settings", .width = 600, .gap = 12});
    dialog.label("Settings", {.style = "heading"});
    add_to(dialog.scroll({.gap = 12}));
    dialog.button("Done", {.name = "done", .style = "primary"}).on_click([dialog] {
        dialog.close();
    });
}

}  // namespace loam
