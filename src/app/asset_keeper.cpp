#include "asset_keeper.hpp"

namespace loam::detail {

Result<> AssetKeeper::before_frame(Assets& assets, Playthrough& playthrough, InputFrame& next_input,
                                   std::optional<double> seconds) {
    constexpr double seconds_between_looks = 0.15;

    // Without a player the result must not depend on how quickly files load, or on edits to them.
    const bool played = seconds && playthrough.listens_to_devices();
    if (!played) assets.wait_for_background();
    if (assets.update()) next_input.send(AssetsLoaded{});
    if (!played) return {};

    since_last_look_ += *seconds;
    if (since_last_look_ < seconds_between_looks) return {};

    since_last_look_ = 0;
    const std::vector<std::string> simulated = assets.reload_changed();
    return simulated.empty() ? Result<>{} : playthrough.forget_past(simulated.front());
}

}  // namespace loam::detail
