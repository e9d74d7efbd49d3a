#include "sandbox/plugin.hpp"

#include "game/contract.hpp"

#include <loam/app/app.hpp>
#include <loam/core/clock.hpp>
#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

namespace sandbox {

bool SandboxPlugin::has_a_player() const {
    return !app_.flags().bot && app_.flags().replay.empty();
}

bool SandboxPlugin::may_close() {
    return !has_a_player() || files_.may_close();
}

bool SandboxPlugin::handle(const DeviceEvent& event) {
    if (!has_a_player()) return false;
    if (const auto* moved = std::get_if<PointerMoved>(&event)) pointer_ = moved->position;
    if (const auto* button = std::get_if<MouseButtonChanged>(&event))
        pointer_ = button->touch && !button->down ? std::nullopt : std::optional(button->position);

    const auto* dropped = std::get_if<FileDropped>(&event);
    if (dropped != nullptr) files_.open_dropped(dropped->path);
    return dropped != nullptr;
}

// The game hears only of the moves that no widget took.
void SandboxPlugin::after_tick() {
    on_world_ = app_.input().pointer() == pointer_;
}

void SandboxPlugin::draw(const Draw& /*pen*/, float seconds) {
    files_.age_notice(seconds);
    count_frame();
}

// By the clock, since a frame's `seconds` stop at a tenth and would flatter a slow machine.
void SandboxPlugin::count_frame() {
    constexpr double period = 0.5;
    const double now = monotonic_seconds();
    if (!counting_since_) {
        counting_since_ = now;
        return;
    }
    ++frames_;
    if (now - *counting_since_ < period) return;
    frames_per_second_ = std::exchange(frames_, 0) / (now - *counting_since_);
    counting_since_ = now;
}

std::optional<IVec2> SandboxPlugin::cell_pointed_at(const CameraView& view) const {
    return on_world_ && pointer_ ? std::optional(cell_at(view.window_to_world(*pointer_)))
                                 : std::nullopt;
}

}  // namespace sandbox

PluginMaker sandbox_plugin() {
    return [](App& app, Launch& launch) {
        auto plugin = std::make_unique<sandbox::SandboxPlugin>(app);
        launch.simulation.provide(*plugin);
        return plugin;
    };
}

}  // namespace atoms
