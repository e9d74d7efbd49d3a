#include "editor_window.hpp"

#include "widgets.hpp"

#include <loam/assets/assets.hpp>
#include <loam/devtools/imgui_backend.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/platform/system.hpp>

namespace loam::editor {
namespace {

/// After an event, tooltips and glows need every frame for this long. From then on, two frames a
/// second are enough to follow the disk and the game.
constexpr double lively_seconds = 2;
constexpr double idle_frame_seconds = 0.5;

}  // namespace

struct EditorWindow::Parts {
    Parts(Window opened, const WorkbenchOptions& options)
        : window(std::move(opened)), editor(options, assets) {
        world.spawn(Camera{.background = hues::backdrop});
    }

    Window window;
    Assets assets;
    std::optional<Renderer> renderer;
    World world;
    ImGuiBackend imgui{window};
    Editor editor;
    std::string title;
    std::optional<MouseButtonChanged> waiting_button;
};

Result<EditorWindow> EditorWindow::open(const WindowOptions& window,
                                        const WorkbenchOptions& options) {
    Result<Window> opened = Window::open(window);
    if (!opened) return fail(opened.error());
    auto parts = std::make_unique<Parts>(std::move(*opened), options);
    Result<Renderer> renderer = Renderer::create_with({}, parts->window, parts->assets);
    if (!renderer) return fail(renderer.error());
    parts->renderer = std::move(*renderer);
    return EditorWindow(std::move(parts));
}

EditorWindow::EditorWindow(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
EditorWindow::EditorWindow(EditorWindow&&) noexcept = default;
EditorWindow::~EditorWindow() = default;

Editor& EditorWindow::editor() {
    return parts_->editor;
}

Result<> EditorWindow::handle(const DeviceEvent& event) {
    if (std::holds_alternative<ContextReplaced>(event)) return parts_->renderer->restore_context();
    if (std::holds_alternative<CloseRequested>(event)) editor().quit();
    if (const auto* const dropped = std::get_if<FileDropped>(&event)) editor().open(dropped->path);
    parts_->imgui.handle(event);
    return {};
}

void EditorWindow::frame(float seconds) {
    auto& [window, assets, renderer, world, imgui, editor, title, waiting_button] = *parts_;
    renderer->begin_frame(world);
    imgui.frame(renderer->draw().on(layers::overlay), seconds, [this] { parts_->editor.show(); });
    renderer->finish();

    const std::optional<Rect> caret = imgui.caret();
    if (window.text_input() != caret.has_value()) window.set_text_input(caret.has_value());
    if (caret) window.set_caret(*caret);
    if (const std::string now = editor.title(); std::exchange(title, now) != now)
        window.set_title(title);
}

Image EditorWindow::picture() {
    return parts_->renderer->read_pixels();
}

// ImGui sees keys, buttons and the pointer as they are at a frame's end. On a slow machine Ctrl
// could be up again by then, or a drag over before its move was seen. So a frame takes no event
// after a press, and a button gets a frame of its own.
Result<bool> EditorWindow::take_events() {
    if (const auto button = std::exchange(parts_->waiting_button, std::nullopt))
        return handle(*button).map([] { return true; });
    bool any = false;
    while (const std::optional<DeviceEvent> event = parts_->window.poll()) {
        any = true;
        if (const auto* const button = std::get_if<MouseButtonChanged>(&*event)) {
            parts_->waiting_button = *button;
            break;
        }
        if (const Result<> handled = handle(*event); !handled) return fail(handled.error());
        if (const auto* const key = std::get_if<KeyChanged>(&*event); key != nullptr && key->down)
            break;
    }
    return any;
}

Result<> EditorWindow::run() {
    Window& window = parts_->window;
    double last_frame = monotonic_seconds();
    double last_event = last_frame;
    IVec2 size = window.pixel_size();
    while (!editor().has_quit()) {
        const Result<bool> any = take_events();
        if (!any) return fail(any.error());
        const double now = monotonic_seconds();
        if (*any || std::exchange(size, window.pixel_size()) != size) last_event = now;
        if (now - last_event < lively_seconds || now - last_frame >= idle_frame_seconds) {
            frame(static_cast<float>(now - std::exchange(last_frame, now)));
            window.present();
        }
        // Where vsync works it has waited already.
        sleep_seconds(now + 0.9 / window.refresh_rate() - monotonic_seconds());
    }
    return {};
}

}  // namespace loam::editor
