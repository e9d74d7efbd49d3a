#include "asset_keeper.hpp"

#include <loam/sim/edits.hpp>

namespace loam::detail {

void AssetKeeper::before_frame(Assets& assets, Playthrough& playthrough,
                               std::optional<double> seconds) {
    constexpr double seconds_between_looks = 0.15;

    // Without a player the result must not depend on how quickly files load, or on edits to them.
    const bool played = seconds && playthrough.listens_to_devices();
    if (!played) assets.wait_for_background();
    assets.update();
    if (!played) return;

    since_last_look_ += *seconds;
    if (since_last_look_ < seconds_between_looks) return;

    since_last_look_ = 0;
    const std::vector<std::string> simulated = assets.reload_changed();
    if (!simulated.empty()) playthrough.forget_past(simulated.front());
}

void AssetKeeper::before_tick(Assets& assets, Playthrough& playthrough, InputFrame& input) {
    const auto* preloading =
        std::as_const(playthrough.simulation().world()).find_resource<Preloading>();
    if (preloading == nullptr || preloading->done) return;
    if (!playthrough.listens_to_devices()) assets.wait_for_background();
    if (assets.progress().complete())
        input.send(SetField{{}, type_of<Preloading>().name, "done", "true"});
}

}  // namespace loam::detail
