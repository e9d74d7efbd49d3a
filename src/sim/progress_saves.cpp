// Saves of SaveKind::progress. They begin as other saves do, and end before the world.

#include "find_scene.hpp"
#include "patch/loader.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>
#include <utility>

namespace loam {
namespace {

/// The persistent resources of `earlier`, with no button held and the clocks as a scene finds them.
std::shared_ptr<const WorldSnapshot> progress_in(const World& earlier, std::uint64_t tick) {
    World kept;
    kept.inherit_resources(earlier);
    kept.persistent_resource<Input>() = {};
    kept.persistent_resource<detail::UnscaledInput>() = {};
    kept.persistent_resource<Time>() = {.tick = tick};
    auto progress = std::make_shared<WorldSnapshot>();
    kept.snapshot(*progress);
    return progress;
}

}  // namespace

Result<Bytes> Simulation::save_progress(SaveSummary summary, ArchiveFormat format) const {
    // A game that saves as it leaves a level means the level that it goes to.
    Scenes place = scenes_;
    if (place.switching()) place.arrive();
    if (const auto found =
            detail::find_scene(options_.scenes, place.current(), place.argument_.ref());
        !found)
        return fail(found.error());
    const std::shared_ptr<const WorldSnapshot> progress = progress_in(world(), tick_);

    World saved;
    saved.restore(*progress);
    summary.kind = SaveKind::progress;
    summary.scene = place.current();
    summary.hash = summary.entities = 0;
    summary.build.bulk_hashes.clear();
    if (place.current() != scenes_.current()) summary.build.needs.clear();
    summary.types.clear();
    for (const TypeInfo* type : saved.types()) summary.types.push_back(type->name);
    std::ranges::sort(summary.types);

    ArchiveWriter writer;
    writer.write_typed(summary);
    // With the same count, Scene::random gives the scene the numbers that it had.
    writer.write_typed(Scenes::Flow{.scene = summary.scene, .scenes_started = place.count()});
    writer.write_any(place.argument_.ref());
    writer.write_any({});
    progress->write(writer);
    writer.write(assets_.folder
                     ? detail::files_in_use(saved, place.argument_.ref(), *assets_.folder)
                     : std::vector<std::string>{});
    if (const TypeInfo* const type = writer.unloadable_type())
        return fail("{} cannot be saved, since loading it needs a default constructor; give it one",
                    type->name);
    return writer.finish(format);
}

Result<> Simulation::Loader::load_progress(Snapshot& state) {
    auto files = reader_.read<std::vector<std::string>>();
    if (!reader_.ok()) return reader_.status("files");
    for (std::string& path : files) path = renamer_.path_now(path);

    Scenes& place = state.scenes_;
    World saved;
    saved.restore(*place.inheritance_);
    place.inheritance_ = progress_in(saved, state.tick_);
    World initial;
    hooks_.on_persistent = [&](AnyRef value) {
        detail::Editor::of(initial).store().resource_for(*value.type) = {Any(value), true};
    };
    Result<std::unique_ptr<Scene>> made = set_up(state);
    hooks_.on_persistent = nullptr;
    if (!made) return fail(made.error());
    scene_ = std::move(*made);
    detail::Editor::of(world()).resource_hooks = hooks_;
    if (!scene_->load_hooks_.empty())
        if (Result<> adapted = adapt_progress(state, initial); !adapted) return adapted;

    // The systems' `init` hooks run as in a tick, and may look at the scenes and emit cues.
    const auto begin = [&](Scene& scene) {
        const Scenes running = std::exchange(simulation_.scenes_, place);
        Cues& cues = simulation_.cues_;
        cues.forget();
        simulation_.scenes_.in_tick_ = true;
        cues.begin_tick(state.tick_);
        const Result<> begun =
            simulation_.start_scene(scene)
                .and_then([&] { return scene.check_modules(); })
                .and_then([&] {
                    return missing_.supply_for_systems(
                        scene, [&](const TypeInfo& type) { return is_new(type); },
                        [](const TypeInfo& /*type*/) { return false; });
                });
        cues.end_tick();
        simulation_.scenes_.in_tick_ = false;
        if (begun) return begun;
        simulation_.scenes_ = running;
        cues.forget();
        cues.clear();
        return begun;
    };
    return start(scene_, state, begin).map([&] {
        if (const auto folder = simulation_.assets_.folder)
            detail::report_gone_files(world(), place.argument_.ref(), *folder, files, report_);
    });
}

// The hooks get a whole world, as they do from any other save. Only their changes to what was saved
// may last, since all else is new already, so the scene is then set up once more.
Result<> Simulation::Loader::adapt_progress(Snapshot& state, const World& initial) {
    Scenes& place = state.scenes_;
    World inherited;
    inherited.restore(*place.inheritance_);
    // Without the changes of this trial set-up, which the real one makes again.
    world().inherit_resources(initial);
    world().inherit_resources(inherited);
    bool merge = false;  // There is nothing to merge.
    const LoadedSave save{world(),        place.argument_,  place.next_argument_,
                          summary_.notes, summary_.version, merge};
    for (const auto& adapt : scene_->load_hooks_)
        if (Result<> adapted = adapt(save); !adapted) return adapted;

    // What the hooks have left alone is for the real set-up to create.
    std::erase_if(detail::Editor::of(world()).store().resources, [&](const auto& resource) {
        const AnyRef value = resource->value.ref();
        const auto* const first =
            detail::Editor::of(initial).store().find_resource(*value.type->key);
        return first != nullptr && hash_value(first->value.ref()) == hash_value(value);
    });
    place.inheritance_ = progress_in(world(), state.tick_);
    return set_up(state).map([&](std::unique_ptr<Scene> made) { scene_ = std::move(made); });
}

}  // namespace loam
