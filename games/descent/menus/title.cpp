#include "assets.hpp"
#include "game/systems.hpp"
#include "menus/phone.hpp"
#include "view/style.hpp"

#include <loam/core/text.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/menus/menus.hpp>

namespace descent {

using namespace loam;

namespace {

void build_title(Ui& ui, const SettingsPage& settings, const SlotsPage& slots, const Draw& draw) {
    const Widget menu = ui.root().column({.width = 240, .anchor = Vec2{0.5F, 0.88F}});
    menu.button("Descend", {.name = "play", .style = "primary"}).sends(SetOut{}).focus();
    const ButtonRow row(menu, is_phone(draw));
    slots.add_button(row.next(110), SlotsFor::loading);
    row.next(110).button("Settings", {.name = "open settings"}).on_click([settings] {
        settings.open();
    });
    menu.button("Quit", {.name = "quit"}).sends(Quit{});
}

void draw_title(const Content& content, const Draw& draw) {
    const Rect canvas = draw.visible();
    const Vec2 backdrop = draw.assets().get(assets::title).size();
    const Vec2 fit = canvas.size / backdrop;
    draw.image(assets::title, Rect::from_center({}, backdrop * std::max(fit.x, fit.y)));

    const Draw pen = draw.on(layer::air).at_depth(1);
    // An upright window shows the canvas small, and has height to spare.
    const float zoom = std::clamp(canvas.size.y / 480, 1.0F, 2.0F);
    const Rect logo = Rect::from_center(Vec2{0, -72} * zoom * zoom,
                                        Vec2(draw.assets().get(assets::logo).size()) * zoom);
    pen.image(assets::logo, logo);
    const std::string& name = content.project.manifest.name;
    if (to_lower(name) == "descent") return;
    pen.text(ShortText("into {}", name), {0, logo.end().y + 2},
             {.size = 12 * zoom,
              .color = ink::paper,
              .anchor = {0.5F, 0},
              .bold = true,
              .outline = ink::dark});
}

void leave_title(EventReader<SetOut> orders, const Expedition& plan, const Content& content,
                 Scenes& scenes) {
    if (!orders.empty() && !scenes.switching()) begin_expedition(plan, content, scenes);
}

void press_play(const Time& time, BotInput& input) {
    if (time.step >= ticks_per_second / 2) input.send(SetOut{});
}

}  // namespace

void title_scene(Scene& scene, const Expedition& plan) {
    follow_project_changes(scene);
    scene.insert_resource(plan);
    scene.insert_resource(Soundtrack{assets::music::menu});
    add_layer(scene, layer::air);
    scene.spawn(Camera{.size = {480, 270}, .scaling = Scaling::expand, .background = ink::dark});
    scene.spawn(Emitter{assets::particles::title});

    add_ui<build_title>(scene);
    scene.add_system<draw_title>().in(Stage::draw);
    scene.add_system<leave_title>();
    scene.set_bot<press_play>();
}

}  // namespace descent
