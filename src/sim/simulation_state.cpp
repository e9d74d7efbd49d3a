// A simulation's state as a whole: hashes and snapshots.

#include <loam/core/binary.hpp>
#include <loam/ecs/detail/blueprint.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {
namespace {

std::uint64_t hash_of(const Any& value) {
    return value.type() != nullptr ? hash_value(value.ref()) : 0;
}

}  // namespace

std::uint64_t Simulation::hash() const {
    const std::array parts{options_.seed,
                           tick_,
                           hash_value(AnyRef::to(scenes_.flow_)),
                           hash_of(scenes_.argument_),
                           hash_of(scenes_.next_argument_),
                           world().hash(),
                           schedule().hash()};
    return hash_bytes(std::as_bytes(std::span(parts)));
}

std::uint64_t Simulation::hash_of_switch() const {
    return hash_value(AnyRef::to(scenes_.flow_)) + hash_of(scenes_.next_argument_);
}

void Simulation::each_part(detail::PartVisitor visit) const {
    visit({"the seed"}, hash_value(AnyRef::to(options_.seed)));
    visit({"the scene"}, hash_value(AnyRef::to(scenes_.flow_)));
    visit({"the scene's argument"},
          1 + hash_of(scenes_.argument_) + 3 * hash_of(scenes_.next_argument_));
    world().each_part(visit);
    schedule().each_part(visit);
}

void Simulation::each_value(detail::ValueVisitor visit) const {
    world().each_value(visit);
    schedule().each_value(visit);
    for (const AnyRef argument : {scenes_.argument_.ref(), scenes_.next_argument_.ref()})
        if (argument.type != nullptr)
            visit({"scene's argument", argument.type->name, argument.type, argument.value});
    const AnyRef transition = AnyRef::to(scenes_.flow_.transition);
    visit({"scene's", transition.type->short_name(), transition.type, transition.value});
}

std::size_t Simulation::heap_bytes_of(const Snapshot& snapshot) {
    return snapshot.world_.heap_bytes() + snapshot.schedule_.heap_bytes() +
           detail::heap_size_of(snapshot.scenes_.argument_) +
           detail::heap_size_of(snapshot.scenes_.next_argument_);
}

std::size_t Simulation::heap_bytes_of_inheritance() const {
    return scenes_.inheritance_->heap_bytes() + scenes_.baseline_->heap_bytes();
}

void Simulation::snapshot(Snapshot& into, detail::Freezer* freezer) const {
    into.seed_ = options_.seed;
    into.tick_ = tick_;
    into.scenes_ = scenes_;
    world().snapshot(into.world_, freezer);
    schedule().snapshot(into.schedule_);
}

Result<> Simulation::restore(const Snapshot& from) {
    return restore(from, Cut::always).map([this] {
        cues_.forget();
        cues_.begin_batch();
    });
}

Result<> Simulation::roll_back(const Snapshot& to) {
    return restore(to, Cut::between_scenes).map([this] { cues_.roll_back(); });
}

Result<> Simulation::restore(const Snapshot& from, Cut cut) {
    require(!scenes_.in_tick_, "a tick cannot restore the state; do that between ticks");
    require(!from.scenes_.current().empty(),
            "this Snapshot is empty; fill it with snapshot() first");

    const bool same_scene = started() && from.scenes_.inheritance_ == scenes_.inheritance_;
    const bool seamless = same_scene && cut == Cut::between_scenes;
    Result<std::unique_ptr<Scene>> other = same_scene ? nullptr : set_up(from.scenes_, from.seed_);
    if (!other) return fail(other.error());
    if (!seamless) ++cuts_;
    return adopt(from, std::move(*other), [&](Scene& target) {
        return target.schedule().restore(from.schedule_, seamless);
    });
}

Result<> Simulation::adopt(const Snapshot& state, std::unique_ptr<Scene> other,
                           FunctionRef<Result<>(Scene&)> restore_systems) {
    Scene& target = other != nullptr ? *other : *scene_;
    target.world().restore(state.world_);
    // Systems in Stage::restore may look at it.
    spare_scenes_ = scenes_;
    scenes_ = state.scenes_;
    if (Result<> restored = restore_systems(target); !restored) {
        scenes_ = spare_scenes_;
        return restored;
    }

    if (other != nullptr) scene_ = std::move(other);
    options_.seed = state.seed_;
    tick_ = state.tick_;
    return {};
}

}  // namespace loam
