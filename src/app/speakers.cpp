#include "speakers.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::detail {

Speakers::Speakers(AudioDevice device, const Assets& assets)
    : mixer_(device.rate()), audio_(assets, mixer_), device_(std::move(device)) {
    log_info("audio device opened: {} Hz", device_.rate());
    device_.start([this](std::span<float> samples) { mixer_.render(samples); });
}

// Squared, so that half of a slider sounds about half as loud.
void Speakers::set_volumes(const Settings& settings) {
    audio_.set_player_volume(Bus::master, settings.volume * settings.volume);
    audio_.set_player_volume(Bus::music, settings.music * settings.music);
    audio_.set_player_volume(Bus::effects, settings.effects * settings.effects);
}

void Speakers::hear(const Simulation& simulation, Surface window) {
    constexpr Vec2 under_no_camera{-1, -1};
    const CameraView view =
        view_at(simulation.world(), window, under_no_camera, simulation.local_players());
    // The radius reaches the corners, so that all that is in view is at full volume.
    audio_.hear(simulation, {.position = view.pose().position,
                             .radius = length(view.canvas_size()) / (2 * view.pose().zoom),
                             .rotation = view.pose().rotation});
}

}  // namespace loam::detail
