// Saves of SaveKind::progress. They begin as other saves do, and end before the world.

#include "find_scene.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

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
    if (const TypeInfo* const type = writer.unloadable_type())
        return fail("{} cannot be saved, since loading it needs a default constructor; give it one",
                    type->name);
    return writer.finish(format);
}

Result<> Simulation::load_progress(const Snapshot& state, const SaveSummary& summary) {
    World saved;
    saved.restore(*state.scenes_.inheritance_);
    Scenes place = state.scenes_;
    place.inheritance_ = progress_in(saved, state.tick_);
    Result<std::unique_ptr<Scene>> made = set_up(place, state.seed_);

    // The hooks get a whole world, as they do from any other save. Only their changes to what was
    // saved may last, since all else is new already, so the scene is then set up once more.
    if (made && !(*made)->load_hooks_.empty()) {
        World& trial = (*made)->world();
        trial.inherit_resources(saved);
        bool merge = false;  // There is nothing to merge.
        const LoadedSave save{trial,         place.argument_, place.next_argument_,
                              summary.notes, summary.version, merge};
        for (const auto& adapt : (*made)->load_hooks_)
            if (Result<> adapted = adapt(save); !adapted) return adapted;
        place.inheritance_ = progress_in(trial, state.tick_);
        made = set_up(place, state.seed_);
    }
    if (!made) return fail(made.error());

    // The systems' `init` hooks run as in a tick, and may look at the scenes and emit cues.
    std::swap(scenes_, place);
    scenes_.in_tick_ = true;
    cues_.forget();
    cues_.begin_tick(state.tick_);
    Result<> begun = start_scene(**made).and_then([&] { return (*made)->check_modules(); });
    cues_.end_tick();
    scenes_.in_tick_ = false;
    if (!begun) {
        scenes_ = place;
        cues_.forget();
        cues_.clear();
        return begun;
    }
    scene_ = std::move(*made);
    options_.seed = state.seed_;
    tick_ = state.tick_;
    return {};
}

}  // namespace loam
