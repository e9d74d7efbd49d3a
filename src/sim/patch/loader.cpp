#include "loader.hpp"

#include "capture.hpp"
#include "clear_matches.hpp"
#include "ecs/editor.hpp"
#include "ecs/schedule_state.hpp"
#include "merge_scene.hpp"
#include "renames.hpp"

#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/detail/prefab_record.hpp>
#include <loam/ecs/detail/version_1.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <utility>

namespace loam {

using detail::Blueprint;
using detail::Editor;

Result<> Simulation::start_scene(Scene& made) {
    const auto keep_baseline = [&] {
        scenes_.baseline_ = std::make_shared<const Blueprint>(detail::capture_scene(made));
    };
    if (live_) return made.schedule().start().map(keep_baseline);
    keep_baseline();
    return made.schedule().start();
}

Simulation::Loader::Loader(Simulation& simulation, ArchiveReader& reader, SaveSummary& summary)
    : simulation_(simulation), reader_(reader), summary_(summary),
      renamer_(simulation.options_.renamed_assets, summary.version),
      missing_(simulation.started() ? &simulation.world() : nullptr, simulation.services_,
               summary.build.needs, report_),
      merges_(!summary.build.exact) {
    hooks_.on_missing = [this](World& lacking, const TypeKey& key) {
        missing_.supply(lacking, key);
    };
    if (!summary.build.live) return;
    reader.drop_misfits();
    renamed_types_ = detail::guess_renames(reader, summary.build.types, report_);
    for (const auto& [was, now] : renamed_types_) std::ranges::replace(summary.types, was, now);
}

void Simulation::Loader::rename_assets(Scenes& scenes) const {
    if (renamer_.empty()) return;
    renamer_.apply(scenes.argument_.ref());
    renamer_.apply(scenes.next_argument_.ref());
    World inherited;
    inherited.restore(*scenes.inheritance_);
    inherited.each_value([&](const detail::StateValues& values) { renamer_.apply(values); });
    auto inheritance = std::make_shared<WorldSnapshot>();
    inherited.snapshot(*inheritance);
    scenes.inheritance_ = inheritance;
}

Result<> Simulation::Loader::load(Snapshot& state) {
    rename_assets(state.scenes_);
    renamer_.report_unknown_targets(simulation_.assets_, report_);
    Result<> outcome = migrate_inheritance(state.scenes_).and_then([&] {
        return summary_.kind == SaveKind::whole ? load_whole(state) : load_progress(state);
    });
    if (!outcome) return outcome;

    missing_.add_to(world());
    Editor::of(world()).resource_hooks = {};
    simulation_.scene_ = std::move(scene_);
    simulation_.options_.seed = state.seed_;
    simulation_.tick_ = state.tick_;
    simulation_.load_borrowed_ = missing_.borrowed();
    return {};
}

Result<std::unique_ptr<Scene>> Simulation::Loader::set_up(Snapshot& state) {
    // A restore runs the function again, and must find the same there.
    for (;;) {
        auto made = simulation_.set_up(state.scenes_, state.seed_, &hooks_);
        if (!missing_.add_to(state.scenes_.inheritance_)) return made;
    }
}

Result<> Simulation::Loader::start(std::unique_ptr<Scene>& scene, Snapshot& state,
                                   FunctionRef<Result<>(Scene&)> begin) {
    for (;;) {
        Result<> begun = begin(*scene);
        if (begun || !missing_.supply_for_start(*scene) ||
            !missing_.add_to(state.scenes_.inheritance_))
            return begun;
        Result<std::unique_ptr<Scene>> again = set_up(state);
        if (!again) return fail(again.error());
        scene = std::move(*again);
    }
}

Result<> Simulation::Loader::load_whole(Snapshot& state) {
    Scenes& scenes = state.scenes_;
    Result<> outcome =
        set_up(state)
            .and_then([&](std::unique_ptr<Scene> made) {
                scene_ = std::move(made);
                ids_.emplace(*scenes.inheritance_);
                return look_at_set_up(state, scene_.get());
            })
            .and_then([&] { return read_world(state); })
            .and_then([&] { return run_load_hooks(state); })
            .and_then([&] {
                return scenes.switching()
                           ? find_saved_scene(scenes.flow_.next_scene, scenes.next_argument_.ref())
                           : Result<>{};
            })
            .and_then([&] { return match_entities(state); })
            .and_then([&] { return supply_resources(); });
    if (!outcome) return outcome;

    // Systems in Stage::restore may look at it.
    const Scenes running = std::exchange(simulation_.scenes_, state.scenes_);
    if (outcome = resume().and_then([&] { return check_modules(); }); !outcome) {
        simulation_.scenes_ = running;
        return outcome;
    }
    detail::report_idle_systems(*scene_, saved_.singles, fresh_.singles, report_);
    detail::report_emptied_queries(
        *scene_, fresh_.queries, [&](const TypeInfo& type) { return is_new(type); }, report_);
    simulation_.scenes_.baseline_ = std::make_shared<const Blueprint>(
        summary_.build.exact ? std::move(saved_.set_up) : fresh_.blueprint.clone());
    return {};
}

bool Simulation::Loader::is_new(const TypeInfo& type) const {
    const auto [known, unknown] = new_types_.emplace(&type, false);
    if (unknown)
        known->second = std::ranges::none_of(summary_.types, [&](const std::string& name) {
            return name == type.name || name == type.short_name() || type.was_called(name);
        });
    return known->second;
}

Result<> Simulation::Loader::look_at_set_up(Snapshot& state, const Scene* unplayed) {
    // Like is compared with like, so a baseline that was started needs a scene that is.
    const bool starts = summary_.build.started && !summary_.build.exact;
    Result<std::unique_ptr<Scene>> scratch = nullptr;
    if (unplayed == nullptr || starts) scratch = set_up(state);
    if (!scratch) return fail(scratch.error());
    if (starts) {
        const Result<> started = start(*scratch, state, [&](Scene& spare) {
            const Scenes running = std::exchange(simulation_.scenes_, state.scenes_);
            Result<> begun;
            as_if_in_tick([&] { begun = spare.schedule().start(); });
            simulation_.scenes_ = running;
            return begun;
        });
        if (!started) return started;
    }

    const Scene& scene = *scratch != nullptr ? **scratch : *unplayed;
    fresh_.order = ids_->order(scene.world().entity_capacity());
    fresh_.blueprint = detail::capture_scene(scene, fresh_.order, summary_.build.bulk_hashes);
    fresh_.origins = Editor::of(scene.world()).store().origins;
    fresh_.singles = detail::match_singles(scene);
    fresh_.queries = detail::match_queries(scene);
    return {};
}

Result<> Simulation::Loader::read_world(Snapshot& state) {
    state.world_.add_resources_new_since_file(world());
    world().restore(state.world_);
    if (has_baseline())
        saved_ = detail::read_baseline(reader_, world(), simulation_.assets_.folder, renamer_);
    saved_.set_up.started = summary_.build.started;
    // What set-up has just given has today's handles already.
    world().each_value([&](const detail::StateValues& values) {
        if (!is_new(*values.type)) renamer_.apply(values);
    });
    if (Result<> migrated =
            reader_.status("baseline").and_then([&] { return migrate_world(state.scenes_); });
        !migrated)
        return migrated;
    if (world().find_resource<Time>() == nullptr || world().find_resource<Input>() == nullptr ||
        world().find_resource<detail::UnscaledInput>() == nullptr)
        return fail("the save has no clock or no input");
    return {};
}

Result<> Simulation::Loader::run_load_hooks(Snapshot& state) {
    Any& argument = state.scenes_.argument_;
    const auto hash_of = [](AnyRef value) { return value.type != nullptr ? hash_value(value) : 0; };
    const std::uint64_t argument_before = hash_of(argument.ref());
    std::map<const TypeInfo*, std::uint64_t> new_resources;
    for (const AnyRef resource : world().resources())
        if (is_new(*resource.type)) new_resources[resource.type] = hash_of(resource);

    const LoadedSave save{world(),        argument,         state.scenes_.next_argument_,
                          summary_.notes, summary_.version, merges_};
    for (const auto& adapt : scene_->load_hooks_)
        if (Result<> adapted = adapt(save); !adapted) return adapted;

    for (const AnyRef resource : world().resources())
        if (is_new(*resource.type) && new_resources[resource.type] != hash_of(resource))
            migrated_resources_.push_back(resource.type);
    return hash_of(argument.ref()) != argument_before ? look_at_set_up(state, nullptr) : Result<>{};
}

Result<> Simulation::Loader::match_entities(Snapshot& state) {
    if (summary_.build.exact) return {};
    Blueprint& fresh = fresh_.blueprint;
    const auto is_new_type = [&](const TypeInfo& type) { return merges_ && is_new(type); };
    if (!has_baseline())
        for (const detail::MergeRule* rule : scene_->merge_rules_)
            rule->mark_coming(world(), fresh);
    std::vector<Entity> ids =
        has_baseline() ? ids_from_baseline()
                       : detail::find_clear_matches(world(), fresh, is_new_type, report_);

    if (const auto inheritance = ids_->plan(fresh, fresh_.order, ids, world().entity_capacity())) {
        state.scenes_.inheritance_ = inheritance;
        world().snapshot(state.world_);
        scene_.reset();  // Its sand need not be there twice.
        Result<std::unique_ptr<Scene>> again = set_up(state);
        if (!again) return fail(again.error());
        scene_ = std::move(*again);
        world().restore(state.world_);
    }
    take_origins(ids);
    const detail::RowIndex index(fresh);
    fresh.translate([&](Entity entity) {
        const std::size_t row = index[entity];
        return row != detail::RowIndex::none ? ids[row] : entity;
    });

    // Now, because a system's constructor may need them.
    for (const Blueprint::Value& value : fresh.resources.values)
        if (is_new(*value.type) && std::ranges::count(migrated_resources_, value.type) == 0)
            Editor::of(world()).store().resource_for(*value.type) = {detail::copy_of(value),
                                                                     value.persistent};
    return {};
}

void Simulation::Loader::follow_replaced_assets() {
    const std::optional<std::string_view> folder = simulation_.assets_.folder;
    if (!folder || !merges_) return;
    for (const detail::MergeRule* rule : scene_->merge_rules_)
        for (const auto& [was, now] : rule->replaced_assets(saved_.set_up, fresh_.blueprint))
            replacer_.add_if_gone(was, now, *folder, saved_.files, report_);
    replacer_.apply(saved_.set_up);
    world().each_value([&](const detail::StateValues& values) { replacer_.apply(values); });
}

Result<> Simulation::Loader::supply_resources() {
    const auto comes_with_merge = [&](const TypeInfo& type) {
        return has_baseline() && merges_ && fresh_.blueprint.resources.find(type) != nullptr &&
               saved_.set_up.resources.find(type) == nullptr;
    };
    return missing_.supply_for_systems(
        *scene_, [&](const TypeInfo& type) { return is_new(type); }, comes_with_merge);
}

std::vector<Entity> Simulation::Loader::ids_from_baseline() {
    follow_replaced_assets();
    Blueprint& base = saved_.set_up;
    Blueprint& fresh = fresh_.blueprint;
    for (const detail::MergeRule* rule : scene_->merge_rules_) rule->mark(base, fresh);
    pairs_ = detail::pair_rows(base, fresh);
    if (merges_) added_ = detail::rows_to_add(world(), base, fresh, pairs_);

    std::vector<Entity> ids(fresh.rows.size());
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (pairs_.base_of[row] == detail::RowPairs::none) continue;
        const Blueprint::Row& old = base.rows[pairs_.base_of[row]];
        fresh.rows[row].unsure = old.unsure;
        // A damaged save must not claim an id that is about to be reserved.
        if (old.unsure || detail::is_absent(old.entity) ||
            old.entity.index < world().entity_capacity())
            ids[row] = old.entity;
    }
    for (const std::size_t row : added_) ids[row] = ids_->reserve(world(), fresh.rows[row].entity);
    return ids;
}

// Set-up's prefabs are merged with the rest of it, so its entities are from today's afterwards.
void Simulation::Loader::take_origins(std::span<const Entity> ids) {
    detail::Store& store = Editor::of(world()).store();
    const std::uint32_t first_instance = store.origins.next_instance;
    for (std::size_t place = 0; place < ids.size(); ++place) {
        const Blueprint::Row& row = fresh_.blueprint.rows[place];
        const Entity id = ids[place];
        if (row.unsure || id.index >= store.records.size() ||
            store.records[id.index].generation != id.generation)
            continue;
        store.origins.forget(id);
        if (const detail::Origins::Slot* const slot = fresh_.origins.find(row.entity))
            store.origins.set(store, id, fresh_.origins.uses[slot->use], slot->item,
                              first_instance + slot->instance);
    }
    store.origins.next_instance += fresh_.origins.next_instance;
}

Result<> Simulation::Loader::resume() {
    Schedule& schedule = scene_->schedule();
    const auto rename_assets_of_systems = [&] {
        schedule.each_value([&](const detail::StateValues& values) {
            renamer_.apply(values);
            replacer_.apply(values);
        });
    };

    if (has_baseline()) {
        detail::Runner& runner = detail::Runner::of(schedule);
        const auto read_type = [&](const TypeInfo& /*now*/) { return reader_.read_stored_type(); };
        const auto read_and_merge = [&] {
            detail::read_systems(runner, reader_, read_type, renamed_types_);
            rename_assets_of_systems();
            if (reader_.ok() && merges_ && !summary_.build.exact) as_if_in_tick([&] { merge(); });
        };
        return runner.resume(read_and_merge).and_then([&] { return reader_.status("systems"); });
    }

    return detail::Version1::read(schedule, reader_)
        .and_then([&] { return reader_.status("systems"); })
        .and_then([&] {
            rename_assets_of_systems();
            bool added = false;
            as_if_in_tick([&] {
                added = merges_ && detail::add_new_components(
                                       world(), fresh_.blueprint,
                                       [&](const TypeInfo& type) { return is_new(type); });
            });
            detail::report_unknown_handles(*scene_, simulation_.assets_, fresh_.blueprint, report_);
            return added || !renamer_.empty() ? schedule.run(Stage::restore) : Result<>{};
        });
}

void Simulation::Loader::merge() {
    for (Blueprint::System& system : saved_.set_up.systems)
        for (const auto& [was, now] : renamed_types_)
            if (system.name == was) system.name = now;

    if (!summary_.build.live)
        detail::spare_moved_entities(saved_.set_up, pairs_, scene_->schedule(), report_);

    detail::Merger merger(world(), report_, /*discards=*/summary_.build.live);
    detail::merge_set_up(merger, {saved_.set_up, fresh_.blueprint, pairs_, added_},
                         scene_->schedule());
    detail::merge_prefabs(
        merger, world(), [&](const detail::PrefabRecord& saved) { return prefab_today(saved); },
        [&](Entity entity, Blueprint::Row& row) {
            for (const detail::MergeRule* rule : scene_->merge_rules_)
                rule->adjust(world(), simulation_.services_, entity, row);
        });
    if (summary_.build.live)
        detail::merge_defaults(merger, world(), saved_.defaults, fresh_.blueprint,
                               ids_->inherited());
    if (const auto folder = simulation_.assets_.folder)
        detail::mend_handles(*scene_, *folder, saved_.files, merger.replaced_handles(), report_);
    merger.announce();
}

std::shared_ptr<const detail::PrefabRecord>
Simulation::Loader::prefab_today(const detail::PrefabRecord& saved) {
    const detail::AssetSource& assets = simulation_.assets_;
    const std::optional<std::string_view> path = detail::asset_path_of(saved.source, assets.folder);
    if (!path)
        return saved_.listed_prefabs.contains(saved.source)
                   ? detail::find_listed_prefab(saved.source)
                   : nullptr;
    const Result<const Prefab*> found = assets.find_prefab(*path);
    if (!found)
        report_.warn(*path,
                     "what was spawned from {} stays as it was saved; if that was renamed, say so "
                     "in Game::renamed_assets ({})",
                     *path, found.error().message);
    return found ? (*found)->record() : nullptr;
}

// A module may have gone together with all that needed it.
Result<> Simulation::Loader::check_modules() const {
    for (;;) {
        Result<> checked = scene_->check_modules();
        if (checked) return checked;
        const TypeInfo* const culprit = world().types()[scene_->types_checked_ - 1];
        bool held = false;
        world().each_value(
            [&](const detail::StateValues& values) { held = held || values.type == culprit; });
        if (held) return checked;
    }
}

void Simulation::Loader::as_if_in_tick(FunctionRef<void()> work) const {
    Cues heard = std::exchange(simulation_.cues_, {});
    simulation_.begin_changes();
    work();
    simulation_.scenes_.in_tick_ = false;
    simulation_.cues_ = std::move(heard);
}

}  // namespace loam
