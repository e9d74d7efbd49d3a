#include "editor.hpp"

#include "support/results.hpp"

#include <loam/sand/sand_level.hpp>

namespace atoms {

using namespace loam;

namespace {

Game offscreen(Game game, IVec2 window) {
    game.window = {.size = window, .offscreen = true};
    game.assets_folder = ATOMS_ASSETS;
    return game;
}

test::Words in_sandbox(test::Words flags, const std::string& level) {
    flags.insert(flags.end(), {"--sandbox", "--level", level, "--seed", "1", "--threads", "1"});
    return flags;
}

}  // namespace

Sand empty_room(IVec2 size) {
    Sand sand({.size = size});
    sand.fill({{0, size.y - 8}, {size.x, 8}}, materials::stone);
    return sand;
}

std::string write_level(const test::TemporaryFolder& folder, std::string_view name,
                        const Sand& sand) {
    test::must(save_sand_level(folder / name, sand));
    return folder / name;
}

Editor::Editor(const Sand& level, const test::Words& flags, IVec2 window)
    : app(offscreen(describe_game(command_line), window),
          in_sandbox(flags, write_level(folder, "start.png", level))) {
    wait();
}

void Editor::wait(int ticks) {
    app.pacer().step(ticks - 1);
    app.frame(1.0001 / ticks_per_second);
    if (app.error()) throw std::runtime_error(app.error()->message);
}

void Editor::send(const DeviceEvent& event) {
    app.handle(event);
    wait();
}

void Editor::tap(Key key) {
    for (const bool down : {true, false}) send(KeyChanged{key, down});
}

void Editor::point_at(IVec2 cell) {
    send(PointerMoved{place_of(cell)});
}

void Editor::drag(IVec2 from, IVec2 to, MouseButton button) {
    const Vec2 end = place_of(to);
    send(MouseButtonChanged{button, true, place_of(from)});
    send(PointerMoved{end});
    send(MouseButtonChanged{button, false, end});
}

void Editor::click_at(Vec2 place) {
    for (const bool down : {true, false}) send(MouseButtonChanged{MouseButton::left, down, place});
}

void Editor::click(std::string_view widget) {
    click_at(ui().find(widget).area().center());
}

void Editor::type_file_name(std::string_view name) {
    click("file name");
    app.handle(KeyChanged{.key = Key::a, .down = true, .modifiers = {.control = true}});
    app.handle(KeyChanged{Key::backspace, true});
    send(TextTyped{name});
}

CameraView Editor::view() {
    return view_at(app.simulation().world(), {app.window()->pixel_size(), app.window()->scale()},
                   {});
}

Vec2 Editor::place_of(IVec2 cell) {
    return view().world_to_window(center_of(cell));
}

std::string Editor::text(std::string_view label) {
    const auto found = ui().find<Label>(label);
    return found ? found.text() : "(none)";
}

}  // namespace atoms
