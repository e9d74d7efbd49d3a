#include "loop_path.hpp"
#include "tool_panel.hpp"
#include "viewpoint.hpp"

#include <loam/core/json.hpp>
#include <loam/devtools/imgui_backend.hpp>

namespace loam {
namespace {

/// Only after a frame for the press, one for the release and one more does ImGui say whether a
/// click went into a text field. Until then, what is typed must not also reach the game.
constexpr int frames_to_take_a_click = 3;

bool is_from_keyboard(const DeviceEvent& event) {
    return std::holds_alternative<KeyChanged>(event) || std::holds_alternative<TextTyped>(event) ||
           std::holds_alternative<TextComposed>(event);
}

/// What the tools keep while the game gets new code.
struct DevtoolsNote {
    static constexpr const char* name = "loam.devtools";

    bool open = false;
    std::vector<Entity> selection;
    detail::ToolPanel::Layout layout;
    detail::LoopPath::Trace path;
    detail::WorldEditor::Note edits;
};

class DevtoolsPlugin final : public Plugin, public Devtools {
public:
    DevtoolsPlugin(App& app, DevtoolsOptions options)
        : app_(app), windows_(std::move(options.windows)) {
        set_open(options.open);
    }

    [[nodiscard]] float depth() const override { return 2000; }
    [[nodiscard]] std::optional<Rect> caret() const override {
        return open_ && imgui_ ? imgui_->caret() : std::nullopt;
    }

    bool handle(const DeviceEvent& event) override {
        if (const auto* key = std::get_if<KeyChanged>(&event); key && key->key == Key::f1) {
            if (key->down && !key->repeat) set_open(!open_);
            return true;
        }
        if (!open_ || !imgui_) return false;
        const bool used = imgui_->handle(event);
        if (used && std::holds_alternative<MouseButtonChanged>(event))
            frames_unsure_ = frames_to_take_a_click;
        const bool taken = used || (frames_unsure_ > 0 && is_from_keyboard(event));
        return panel_.handle(event, taken) || taken;
    }

    void before_ticks() override {
        panel_.before_ticks();
        editor_.follow_loop(open_);
        if (open_) path_.follow(app_, selected(), editor_.history().in_gesture());
    }
    void after_tick() override {
        path_.after_tick(app_);
        profiler_.after_tick(app_.simulation());
        editor_.after_tick();
    }
    void after_load() override { editor_.after_load(); }
    void after_seek() override {
        // Every lap of a loop has all of its edits.
        if (app_.loop() == nullptr) editor_.after_seek();
    }
    void before_draw() override {
        profiler_.before_draw(*app_.renderer());
        editor_.notice_scene();
    }

    void draw(const Draw& pen, float seconds) override {
        profiler_.after_draw_systems(app_.simulation().schedule());
        if (frames_unsure_ > 0) --frames_unsure_;
        if (!open_) return;
        if (!imgui_) {
            // ImGui lays tabs out a frame late, and a headless screenshot has only one frame.
            const Draw unseen = pen.clipped({});
            imgui_.emplace(*app_.window()).frame(unseen, 0, [&] { panel_.show(unseen); });
        }
        path_.draw(pen, detail::Viewpoint(editor_.world(), pen.view()));
        imgui_->frame(pen, seconds, [&] {
            panel_.show(pen);
            if (windows_) windows_(app_, *this);
            panel_.finish_frame();
        });
    }

    void leave_notes(PluginNotes& notes) const override {
        notes[DevtoolsNote::name] = to_json(
            DevtoolsNote{open_, selection(), panel_.layout(), path_.trace(), editor_.to_note()});
    }
    void read_notes(const PluginNotes& notes) override {
        if (!notes.contains(DevtoolsNote::name)) return;
        Result<DevtoolsNote> note = from_json<DevtoolsNote>(notes.at(DevtoolsNote::name), "");
        if (!note) return;
        set_open(note->open);
        set_selection(std::move(note->selection));
        panel_.set_layout(std::move(note->layout));
        path_ = detail::LoopPath(std::move(note->path));
        editor_.read_note(std::move(note->edits));
    }

    [[nodiscard]] bool is_open() const override { return open_; }
    void set_open(bool open) override {
        if (std::exchange(open_, open) == open) return;
        profiler_.set_graphing(open);
        if (imgui_) imgui_->release_input();
        panel_.release_input();
    }

    [[nodiscard]] Entity selected() const override { return editor_.selected(); }
    void select(Entity entity) override { editor_.select({entity}); }
    [[nodiscard]] std::vector<Entity> selection() const override { return editor_.selection(); }
    void set_selection(std::vector<Entity> entities) override {
        editor_.select(std::move(entities));
    }

    Result<> start_trace(std::string_view path) override { return profiler_.start_trace(path); }
    Result<> stop_trace() override { return profiler_.stop_trace(); }
    [[nodiscard]] bool tracing() const override { return profiler_.tracing(); }

    [[nodiscard]] detail::EditListener& listener() { return editor_; }

private:
    void send(AnyRef command) override { editor_.send(command); }

    App& app_;
    std::function<void(App&, Devtools&)> windows_;
    bool open_ = false;
    int frames_unsure_ = 0;
    detail::WorldEditor editor_{app_};
    detail::Profiler profiler_;
    detail::LoopPath path_;
    detail::ToolPanel panel_{app_, *this, editor_, profiler_};
    std::optional<ImGuiBackend> imgui_;  ///< Made when the tools are first seen.
};

}  // namespace

PluginMaker devtools(DevtoolsOptions options) {
    return [options = std::move(options)](App& app, Launch& launch) {
        auto plugin = std::make_unique<DevtoolsPlugin>(app, options);
        launch.simulation.provide<Devtools>(*plugin);
        launch.simulation.provide(plugin->listener());
        return plugin;
    };
}

Devtools* find_devtools(App& app) {
    return app.simulation().services().find<Devtools>();
}

}  // namespace loam
