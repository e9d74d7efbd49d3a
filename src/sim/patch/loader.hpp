#pragma once

#include "baseline_format.hpp"
#include "entity_ids.hpp"
#include "handles.hpp"
#include "report.hpp"
#include "row_pairs.hpp"
#include "singles.hpp"

#include <loam/core/archive.hpp>
#include <loam/ecs/detail/origins.hpp>
#include <loam/sim/simulation.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace loam {

/// One load of a save into a game that may have changed since. docs/patches.md has the rules.
class Simulation::Loader {
public:
    /// The reader is just past the summary.
    Loader(Simulation& simulation, ArchiveReader& reader, SaveSummary& summary);

    /// Gives the handles in the scene's arguments and inheritance today's paths.
    void rename_assets(Scenes& scenes) const;
    /// For a live save; see guess_scene.
    void follow_renamed_scene(Scenes& scenes);
    /// The reader is just past the world, which is in `state`. If this fails, the running game is
    /// untouched.
    Result<> load(Snapshot& state);
    [[nodiscard]] const detail::PatchReport& report() const { return report_; }

private:
    /// What today's program gives for the saved scene.
    struct Fresh {
        detail::Blueprint blueprint;
        detail::Origins origins;
        detail::SingleMatches singles;
        std::vector<std::uint32_t> order;  ///< See EntityIds.
    };

    [[nodiscard]] bool has_baseline() const { return reader_.version() > 1; }
    [[nodiscard]] bool is_new(const TypeInfo& type) const;
    [[nodiscard]] World& world() const { return scene_->world(); }

    /// `unplayed` has just been set up. Without one, it sets one up.
    Result<> look_at_set_up(const Snapshot& state, const Scene* unplayed);
    Result<> read_world(Snapshot& state);
    Result<> migrate(Snapshot& state);
    Result<> match_entities(Snapshot& state);
    [[nodiscard]] std::vector<Entity> ids_from_baseline();
    void take_origins(std::span<const Entity> ids);
    Result<> resume();
    void merge();
    [[nodiscard]] std::shared_ptr<const detail::PrefabRecord>
    prefab_today(const detail::PrefabRecord& saved);
    Result<> check_modules() const;
    /// Lets hooks run outside a tick. The cues that they emit are dropped.
    void as_if_in_tick(FunctionRef<void()> work) const;

    Simulation& simulation_;
    ArchiveReader& reader_;
    const SaveSummary& summary_;
    detail::PatchReport report_;
    detail::HandleRenamer renamer_;
    std::vector<TypeInfo::Ancestry::Renaming> renamed_types_;
    mutable std::map<const TypeInfo*, bool> new_types_;

    std::unique_ptr<Scene> scene_;
    std::optional<detail::EntityIds> ids_;
    Fresh fresh_;
    detail::SavedBaseline saved_;
    bool merges_ = true;
    std::vector<const TypeInfo*> migrated_resources_;
    detail::RowPairs pairs_;
    std::vector<std::size_t> added_;
};

}  // namespace loam
