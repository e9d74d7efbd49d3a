#include <loam/app/app.hpp>
#include <loam/assets/assets.hpp>
#include <loam/audio/mixer.hpp>
#include <loam/menus/menus.hpp>

namespace loam {
namespace {

class MenusPlugin : public Plugin {
public:
    MenusPlugin(App& app, Launch& launch, const UiOptions& options, MenuSounds sounds)
        : app_(app), ui_(launch.assets, app.next_input(), app.window(), options), sounds_(sounds) {
        launch.simulation.provide(ui_);
        launch.simulation.provide(settings_);
        launch.simulation.provide(slots_);
        launch.simulation.provide(std::as_const(app.input().bindings()));
    }

    // Behind the transition, since the widgets belong to the scene.
    [[nodiscard]] float depth() const override { return -1; }
    [[nodiscard]] std::optional<Rect> caret() const override { return ui_.caret(); }

    bool handle(const DeviceEvent& event) override {
        // A click would put commands between a bot's moves, or open what a replay cannot close.
        if (app_.flags().bot || !app_.flags().replay.empty()) return false;
        drop_a_past_scene();
        return ui_.handle(event);
    }

    void before_draw() override { drop_a_past_scene(); }

    void draw(const Draw& pen, float seconds) override {
        ui_.update({app_.window()->pixel_size(), app_.window()->scale()}, seconds);
        ui_.draw(pen);
        play(ui_.take_feedback());
    }

private:
    void play(UiFeedback feedback) {
        if (feedback == UiFeedback::none || app_.mixer() == nullptr) return;
        const Handle<Sound> sound = feedback == UiFeedback::moved ? sounds_.moved : sounds_.pressed;
        if (sound) app_.mixer()->play(app_.assets().get(sound), {.max_voices = 2});
    }

    void drop_a_past_scene() {
        const std::uint64_t cuts = app_.simulation().cuts();
        if (std::exchange(cuts_seen_, cuts) != cuts) ui_.clear();
    }

    App& app_;
    Ui ui_;
    MenuSounds sounds_;
    const SettingsPage settings_{app_, ui_};
    const SlotsPage slots_{app_, ui_};
    std::optional<std::uint64_t> cuts_seen_;
};

}  // namespace

PluginMaker menus(const UiOptions& options, MenuSounds sounds) {
    return [options, sounds](App& app, Launch& launch) {
        return std::make_unique<MenusPlugin>(app, launch, options, sounds);
    };
}

}  // namespace loam
