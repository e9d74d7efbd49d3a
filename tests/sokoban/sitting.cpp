#include "sitting.hpp"

#include "view/look.hpp"

namespace sokoban {

using namespace loam;

namespace {

Game offscreen(Game game, const test::TemporaryFolder& home, WindowOptions window) {
    game.window = std::move(window);
    game.window.offscreen = true;
    game.assets_folder = SOKOBAN_ASSETS;
    game.user_folder = home.path();
    return game;
}

}  // namespace

Sitting::Sitting(const test::TemporaryFolder& home, const test::Words& flags, WindowOptions window)
    : app(offscreen(describe_game(command_line), home, std::move(window)), flags) {
    app.frame(0);
}

void Sitting::settle() {
    wait(60);
}

void Sitting::wait(int ticks) {
    app.pacer().step(ticks - 1);
    app.frame(1.0001 / ticks_per_second);
}

void Sitting::send(const DeviceEvent& event) {
    app.handle(event);
    wait();
}

void Sitting::tap(std::initializer_list<Key> keys) {
    for (const Key key : keys)
        for (const bool down : {true, false}) send(KeyChanged{key, down});
}

void Sitting::tap(std::initializer_list<PadButton> buttons) {
    for (const PadButton button : buttons)
        for (const bool down : {true, false}) send(PadButtonChanged{0, button, down});
}

void Sitting::drag(Vec2 from, Vec2 to, bool touch) {
    send(MouseButtonChanged{MouseButton::left, true, from, touch});
    app.handle(PointerMoved{to, touch});
    send(MouseButtonChanged{MouseButton::left, false, to, touch});
}

void Sitting::click(std::string_view widget, bool touch) {
    const Vec2 middle = ui().find(widget).area().center();
    drag(middle, middle, touch);
}

Vec2 Sitting::place_of(IVec2 cell) {
    const Surface window{app.window()->pixel_size(), app.window()->scale()};
    return view_at(app.simulation().world(), window, {})
        .world_to_window(foot_of(cell) - Vec2{0, sheet::tile / 2});
}

std::string Sitting::text(std::string_view label) {
    const auto found = ui().find<Label>(label);
    return found ? found.text() : "(none)";
}

}  // namespace sokoban
