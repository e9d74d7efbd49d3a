// Every widget, around a small sky that they control through commands.

#include "assets.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/menus/menus.hpp>

using namespace loam;

constexpr Button rush{"rush", Key::r, PadButton::north};

struct Sky {
    std::string name = "Saturnine";
    float speed = 1;
    bool shows_orbit = true;
    float laps = 0.15F;
};

// Widgets cannot touch the state. They send these, so a replay sees what they did.
struct Rename {
    std::string name;
};
struct SetSpeed {
    float speed = 0;
};
struct ShowOrbit {
    bool shown = false;
};
struct StartOver {};

void obey(Sky& sky, const Input& input, EventReader<Rename> names, EventReader<SetSpeed> speeds,
          EventReader<ShowOrbit> orbits, EventReader<StartOver> restarts) {
    for (const Rename& command : names) sky.name = command.name;
    for (const SetSpeed& command : speeds) sky.speed = command.speed;
    for (const ShowOrbit& command : orbits) sky.shows_orbit = command.shown;
    if (!restarts.empty()) sky.laps = 0;
    sky.laps += sky.speed * (input[rush].held ? 4.0F : 1.0F) * Time::dt / 8;
}

void ask_to_start_over(Ui& ui) {
    const Dialog dialog = ui.dialog({.name = "question", .width = 360, .gap = 12});
    dialog.label("Start over?", {.style = "heading"});
    dialog.label("The planet goes back to where it began, and its years are forgotten.");
    const Widget answers = dialog.row();
    answers.button("Keep going", {.grow = 1}).on_click([dialog] { dialog.close(); });
    answers.button("Start over", {.style = "primary", .grow = 1}).on_click([&ui, dialog] {
        ui.send(StartOver{});
        dialog.close();
    });
}

void build_controls(Ui& ui, const Sky& sky, const SettingsPage& settings) {
    const Widget panel =
        ui.root().panel({.width = 360, .anchor = anchors::left, .offset = {16, 0}});
    const Widget head = panel.row({.gap = 12});
    head.image(assets::planet, {.width = 48});
    head.label("", {.name = "title", .style = "heading", .grow = 1}).one_line();

    const Widget page = panel.scroll({.gap = 12});
    page.label("Use the mouse, a finger, the keys or a gamepad.", {.style = "caption"});
    const Widget form = page.grid(2);
    form.label("Name");
    form.text_field(sky.name, {.name = "name", .grow = 1})
        .with_hint("A name for the planet")
        .on_change([&ui](const std::string& name) { ui.send(Rename{name}); });
    form.label("Speed");
    form.slider(sky.speed, {0, 5, 0.25F}, {.name = "speed", .tooltip = "Years in eight seconds"})
        .on_change([&ui](float speed) { ui.send(SetSpeed{speed}); })
        .focus();
    form.label("Skin");
    form.drop_down({"Night", "Paper"}, 0, {.name = "skin"}).on_change([&ui](std::size_t choice) {
        ui.set_skin(choice == 1 ? assets::paper : Handle<Skin>{});
    });
    form.label("Year");
    form.progress_bar(0, {.name = "year"});
    page.toggle("Show the orbit", sky.shows_orbit).on_change([&ui](bool on) {
        ui.send(ShowOrbit{on});
    });

    const Widget buttons = panel.row();
    buttons.button("Settings", {.grow = 1}).on_click([settings] { settings.open(); });
    buttons.button("Start over", {.style = "primary", .tooltip = "Asks first", .grow = 1})
        .on_click([&ui] { ask_to_start_over(ui); });
}

void build_catalog(Ui& ui) {
    const auto name_of = [](std::size_t star) { return ShortText("Star {}", star + 1); };
    const auto fill = [name_of](const Widget& row, std::size_t star) {
        row.label(name_of(star), {.grow = 1}).one_line();
        row.label(ShortText("{} ly", 4 + star * 7919 % 996), {.style = "caption"});
    };
    const Widget panel =
        ui.root().panel({.width = 236, .anchor = anchors::right, .offset = {-16, 0}});
    panel.label("100,000 stars", {.style = "heading"});
    panel.list({100'000, fill}, {.name = "stars"}).on_pick([&ui, name_of](std::size_t star) {
        ui.find<TextField>("name").set_text(name_of(star));
        ui.send(Rename{std::string(name_of(star))});
    });
}

void show(Ui& ui, const Sky& sky, const Draw& draw) {
    ui.find<Label>("title").set_text(
        ShortText("{}, year {}", sky.name, static_cast<int>(sky.laps) + 1));
    ui.find<ProgressBar>("year").set_fraction(glm::fract(sky.laps));

    Random random(7);
    for (int star = 0; star < 200; ++star) {
        const Vec2 place{random.real(-800, 800), random.real(-450, 450)};
        const float radius = random.real(0.6F, 1.8F);
        draw.circle(place, radius, rgb(0xa3a8c7).faded(random.unit()));
    }
    if (sky.shows_orbit) draw.circle({}, 220, rgb(0x3d4468), {.outline = 2});
    for (const float radius : {80.0F, 62.0F, 50.0F, 44.0F})
        draw.circle({}, radius, rgb(0xffcd75).faded(radius > 44 ? 0.1F : 1));
    draw.image(assets::planet, Rect::from_center(direction(tau * sky.laps) * 220.0F, Vec2{72}));
}

void sky(Scene& scene) {
    scene.spawn(Camera{.size = {1280, 720}, .position = {-62, 0}, .scaling = Scaling::expand});
    scene.insert_resource(Sky{});
    scene.add_system<obey>();
    add_ui<build_controls>(scene);
    add_ui<build_catalog>(scene);
    scene.add_system<show>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Widgets",
                .scenes = {{"sky", sky}},
                .actions = {rush},
                .plugins = {menus(), console(), devtools()}},
               argc, argv);
}
