#pragma once

// The JSON files that the game reads by `Assets::data`, with what SetData has done to them.

#include <loam/app/app.hpp>
#include <loam/assets/assets.hpp>
#include <loam/sim/edits.hpp>

namespace loam::detail {

/// Those that are loaded, and not broken.
[[nodiscard]] std::vector<LoadedAsset> data_files(const Assets& assets);

/// As the next tick will have it.
[[nodiscard]] TunedData coming_tuning(App& app);

/// The file's value with that tuning. Empty if the file is not loaded.
[[nodiscard]] Any tuned_value(const Assets& assets, const TunedData& tuning, std::string_view file);

/// Writes the tuned fields into the file, and nothing else. False if none differs from it.
[[nodiscard]] Result<bool> save_tuning(App& app, const LoadedAsset& file);

/// Lets go of a field's tuning once its file has a new value there, be it saved or typed.
class TuningWatch {
public:
    /// The commands that do so.
    [[nodiscard]] std::vector<SetData> outdated(const World& world, const Assets& assets);

private:
    std::map<std::string, Any> seen_;  ///< What each file held.
    std::optional<std::uint64_t> changes_seen_;
};

}  // namespace loam::detail
