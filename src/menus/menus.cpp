#include <loam/app/app.hpp>
#include <loam/menus/menus.hpp>
#include <loam/ui/skin.hpp>

namespace loam {
namespace {

class MenusPlugin : public Plugin {
public:
    MenusPlugin(App& app, Launch& launch, const UiOptions& options)
        : app_(app), ui_(launch.assets, app.next_input(), app.window(), options) {
        launch.simulation.provide(ui_);
        launch.simulation.provide(settings_);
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
    }

private:
    void drop_a_past_scene() {
        const std::uint64_t cuts = app_.simulation().cuts();
        if (std::exchange(cuts_seen_, cuts) != cuts) ui_.clear();
    }

    App& app_;
    Ui ui_;
    const SettingsPage settings_{app_, ui_};
    std::optional<std::uint64_t> cuts_seen_;
};

}  // namespace

PluginMaker menus(const UiOptions& options) {
    return [options](App& app, Launch& launch) {
        add_skin_loader(launch.assets);
        return std::make_unique<MenusPlugin>(app, launch, options);
    };
}

}  // namespace loam
