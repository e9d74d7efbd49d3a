#pragma once

// The handles in a save, whose assets may have been renamed or deleted since.

#include "report.hpp"

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/sim/simulation.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam::detail {

/// Gives handles their new paths. What a world or a blueprint holds is changed in place.
class HandleRenamer {
public:
    HandleRenamer() = default;
    /// With those that are later than a save of that version, in any order.
    HandleRenamer(std::span<const RenamedAsset> renamed, int version);

    void add(std::uint64_t was, std::uint64_t now) { ids_[was] = now; }
    /// Adds it if `was` is one of the save's `files` that has gone from the folder.
    void add_if_gone(std::uint64_t was, std::uint64_t now, std::string_view folder,
                     std::span<const std::string> files, PatchReport& report);
    /// Names each new path that looks like a file's and is none.
    void report_unknown_targets(const AssetSource& assets, PatchReport& report) const;
    [[nodiscard]] bool empty() const { return ids_.empty(); }
    [[nodiscard]] std::string path_now(std::string_view path) const;

    void apply(AnyRef value) const;
    void apply(const StateValues& values) const;
    void apply(const Blueprint& blueprint) const;

private:
    std::map<std::uint64_t, std::uint64_t> ids_;
    std::map<std::uint64_t, std::string> paths_;  // By the new ids.
    std::vector<RenamedAsset> declared_;          // Each with its last path.
};

/// The files in `folder` that the scene's state has handles to.
[[nodiscard]] std::vector<std::string> files_in_use(const Scene& scene, std::string_view folder);
/// The same for a save of progress.
[[nodiscard]] std::vector<std::string> files_in_use(const World& world, AnyRef argument,
                                                    std::string_view folder);
/// Names those of its `files` that have gone, and that it still has handles to.
void report_gone_files(const World& world, AnyRef argument, std::string_view folder,
                       std::span<const std::string> files, PatchReport& report);

/// Of the `files` that were in use, some may have gone. A handle to such a one takes its only
/// replacement, and any other is reported.
void mend_handles(const Scene& scene, std::string_view folder, std::span<const std::string> files,
                  const std::map<std::uint64_t, std::set<std::uint64_t>>& replacements,
                  PatchReport& report);

/// For a save that lists no files: reports each handle that neither the program nor the folder
/// knows.
void report_unknown_handles(const Scene& scene, const AssetSource& assets, const Blueprint& fresh,
                            PatchReport& report);

}  // namespace loam::detail
