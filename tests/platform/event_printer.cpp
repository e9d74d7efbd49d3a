// Opens a real window and prints what happens to it, for desktop_test.cpp.

#include <loam/core/format.hpp>
#include <loam/platform/system.hpp>
#include <loam/platform/window.hpp>

#include <cstdio>

using namespace loam;

namespace {

void print(const DeviceEvent& event, const Window& window) {
    if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && key->down)
        fmt::println("key {} labelled {}", key->key == Key::w ? "w" : "other",
                     window.key_label(key->key));
    if (const auto* text = std::get_if<TextTyped>(&event)) fmt::println("text {}", text->text);
    if (const auto* click = std::get_if<MouseButtonChanged>(&event);
        click != nullptr && click->down)
        fmt::println("click {} at {},{}", static_cast<int>(click->button), click->position.x,
                     click->position.y);
    if (const auto* wheel = std::get_if<WheelTurned>(&event))
        fmt::println("wheel {}", wheel->notches.y);
}

}  // namespace

int main() {
    auto window = Window::open({.title = "Events", .size = {800, 450}});
    if (!window) {
        fmt::println(stderr, "{}", window.error().message);
        return 1;
    }
    window->set_text_input(true);
    for (IVec2 size{};; sleep_seconds(0.005)) {
        while (const auto event = window->poll()) {
            if (std::holds_alternative<CloseRequested>(*event)) return 0;
            print(*event, *window);
        }
        if (size != window->pixel_size()) {
            size = window->pixel_size();
            fmt::println("pixels {}x{} scale {}", size.x, size.y, window->scale());
        }
        std::fflush(stdout);
    }
}
