#include "desk.hpp"

#include <loam/gfx/texture.hpp>
#include <loam/ui/skin.hpp>

namespace loam {

void PrintTo(const Rect& area, std::ostream* out) {
    *out << format_text("{},{} {}x{}", area.position.x, area.position.y, area.size.x, area.size.y);
}

namespace test {
namespace {

Assets& with_loaders(Assets& assets) {
    add_graphics_loaders(assets);
    return assets;
}

}  // namespace

Desk::Desk() : ui(with_loaders(assets), next_input) {
    frame();
}

void Desk::frame(float seconds) {
    ui.update(window, seconds);
}

Rect Desk::area(const Widget& widget) {
    frame();
    return widget.area();
}

bool Desk::point(Vec2 at, bool touch) {
    return ui.handle(PointerMoved{at, touch});
}

bool Desk::press(Vec2 at, bool touch) {
    return ui.handle(MouseButtonChanged{MouseButton::left, true, at, touch});
}

bool Desk::release(Vec2 at, bool touch) {
    return ui.handle(MouseButtonChanged{MouseButton::left, false, at, touch});
}

bool Desk::click(Vec2 at) {
    const bool taken = press(at);
    release(at);
    return taken;
}

bool Desk::click(const Widget& widget) {
    return click(area(widget).center());
}

bool Desk::tap(Key key, Modifiers modifiers) {
    const bool taken = ui.handle(KeyChanged{key, true, false, modifiers});
    ui.handle(KeyChanged{key, false});
    return taken;
}

bool Desk::tap(PadButton button) {
    const bool taken = ui.handle(PadButtonChanged{0, button, true});
    ui.handle(PadButtonChanged{0, button, false});
    return taken;
}

bool Desk::type(std::string_view text) {
    return ui.handle(TextTyped{text});
}

}  // namespace test
}  // namespace loam
