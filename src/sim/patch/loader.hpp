#pragma once

#include "baseline_format.hpp"
#include "ecs/editor.hpp"
#include "entity_ids.hpp"
#include "handles.hpp"
#include "missing_resources.hpp"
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
#include <string>
#include <string_view>
#include <vector>

namespace loam {

/// One load of a save into a game that may have changed since. docs/patches.md has the rules.
class Simulation::Loader {
public:
    /// The reader is just past the summary.
    Loader(Simulation& simulation, ArchiveReader& reader, SaveSummary& summary);

    /// The reader is just past what is in `state`. If this fails, the running game is untouched.
    Result<> load(Snapshot& state);
    [[nodiscard]] const detail::PatchReport& report() const { return report_; }

private:
    /// What today's program gives for the saved scene.
    struct Fresh {
        detail::Blueprint blueprint;
        detail::Origins origins;
        detail::SingleMatches singles;
        detail::MatchingQueries queries;
        std::vector<std::uint32_t> order;  ///< See EntityIds.
    };
    struct Place {
        std::string scene;
        Any argument;
    };

    [[nodiscard]] bool has_baseline() const { return reader_.version() > 1; }
    [[nodiscard]] bool is_new(const TypeInfo& type) const;
    [[nodiscard]] World& world() const { return scene_->world(); }

    /// Gives the handles in the scene's arguments and inheritance today's paths.
    void rename_assets(Scenes& scenes) const;
    /// What the scene's function turns out to need is added to the inheritance.
    Result<std::unique_ptr<Scene>> set_up(Snapshot& state);
    /// Calls `begin`, and again with a new scene each time that it fails for lack of a resource.
    Result<> start(std::unique_ptr<Scene>& scene, Snapshot& state,
                   FunctionRef<Result<>(Scene&)> begin);

    // migration.cpp
    Result<> migrate_inheritance(Scenes& scenes);
    Result<> migrate_world(Scenes& scenes);
    Result<> migrate_baseline(const World& played);
    Result<> call_migration(Place& place, World& resources) const;
    /// For a live save, it may change the name; see guess_scene.
    Result<> find_saved_scene(std::string& name, AnyRef argument);

    // progress_saves.cpp
    Result<> load_progress(Snapshot& state);
    /// `initial` has the persistent resources that the scene's function has created.
    Result<> adapt_progress(Snapshot& state, const World& initial);

    Result<> load_whole(Snapshot& state);
    /// `unplayed` has just been set up. Without one, it sets one up.
    Result<> look_at_set_up(Snapshot& state, const Scene* unplayed);
    Result<> read_world(Snapshot& state);
    Result<> run_load_hooks(Snapshot& state);
    /// Those that a module knows today's set-up to use in the place of files that have gone.
    void follow_replaced_assets();
    Result<> supply_resources();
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
    detail::HandleRenamer replacer_;  // See follow_replaced_assets.
    detail::MissingResources missing_;
    detail::ResourceHooks hooks_;  // For each scene that is set up.
    Place saved_place_;            // Before any migration.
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
