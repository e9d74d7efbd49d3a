// Ticks and scenes. simulation_state.cpp has hashes and snapshots, and saves.cpp the saves.

#include "action_list.hpp"
#include "apply_edits.hpp"
#include "ecs/editor.hpp"
#include "find_scene.hpp"

#include <loam/core/jobs.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/edits.hpp>
#include <loam/sim/requests.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

float speed_of(const Time& time) {
    const bool still = time.paused || time.hit_stop > 0 || !(time.scale > 0);
    return still ? 0 : std::min(time.scale, Time::max_scale);
}

/// Moves the game's clock on by a tick, and returns how many steps that makes due.
int due_steps(Time& time) {
    const float total =
        (time.progress >= 0 && time.progress < 1 ? time.progress : 0) + speed_of(time);
    if (!time.paused && time.hit_stop > 0) --time.hit_stop;
    time.progress = total - std::floor(total);
    return static_cast<int>(total);
}

}  // namespace

Simulation::Simulation(SimulationOptions options)
    : options_(std::move(options)), rules_{options_.rules} {
    require(!options_.scenes.empty(),
            "a game needs a scene, as in .scenes = {{{{\"main\", set_up}}}}");
    for (const SceneDefinition& definition : options_.scenes)
        require(std::ranges::count(options_.scenes, definition.name, &SceneDefinition::name) == 1,
                "two scenes are called '{}'; rename one", definition.name);
    if (options_.bound_actions)
        bound_actions_ = std::make_shared<detail::ActionList>(*options_.bound_actions);
    provide(scenes_);
    provide(cues_);
    provide(bot_input_);
    provide(std::as_const(local_players_));
    if (options_.jobs != nullptr) provide(*options_.jobs);
}

Simulation::~Simulation() = default;

Scene& Simulation::scene() const {
    require(started(), "the simulation has not started; call start() first, and check its result");
    return *scene_;
}

Result<std::unique_ptr<Scene>> Simulation::set_up(const Scenes& scenes, std::uint64_t seed,
                                                  const detail::ResourceHooks* hooks) {
    const Result<const SceneDefinition*> found =
        detail::find_scene(options_.scenes, scenes.current(), scenes.argument_.ref());
    if (!found) return fail(found.error());
    const SceneDefinition& definition = **found;

    const std::uint64_t scene_seed =
        Random(seed, format_text("scene {}", scenes.flow_.scenes_started)).bits();
    auto made =
        std::make_unique<Scene>(ScheduleOptions{options_.jobs, &services_, scene_seed, &watcher_});
    made->rules_ = &rules_;
    made->world().restore(*scenes.inheritance_);
    if (hooks != nullptr) detail::Editor::of(made->world()).resource_hooks = *hooks;

    if (options_.every_scene) options_.every_scene(*made);
    const bool defaulted =
        scenes.argument_.type() == nullptr && definition.argument_type != nullptr;
    const Any argument = defaulted ? Any(*definition.argument_type) : scenes.argument_;
    return definition.set_up(*made, argument.value()).map([&] { return std::move(made); });
}

std::shared_ptr<const WorldSnapshot> Simulation::persistent_resources() const {
    World kept;
    if (started()) kept.inherit_resources(world());
    kept.persistent_resource<Input>();
    kept.persistent_resource<detail::UnscaledInput>();
    kept.persistent_resource<Time>() = {.tick = tick_};
    auto inheritance = std::make_shared<WorldSnapshot>();
    kept.snapshot(*inheritance);
    return inheritance;
}

void Simulation::begin_changes() {
    scenes_.in_tick_ = true;
    cues_.begin_tick(tick_);
}

Result<> Simulation::end_changes(Result<> outcome) {
    scenes_.in_tick_ = false;
    cues_.end_tick();
    if (outcome && started()) outcome = scene_->check_modules();
    if (outcome || scenes_.current().empty()) return outcome;
    return fail("scene '{}': {}", scenes_.current(), outcome.error().message);
}

Result<> Simulation::start(std::string_view scene_name, AnyRef argument) {
    require(!started(),
            "the simulation has already started; switch scenes from a tick, with Scenes::go");
    begin_changes();
    scenes_.request(scene_name.empty() ? options_.scenes.front().name : scene_name, argument, {});
    Result<> outcome = end_changes(swap_scenes());
    cues_.forget();  // The first tick has the same number, and is no repeat of this.
    return outcome;
}

Result<> Simulation::stop() {
    begin_changes();
    return end_changes(schedule().stop());
}

Result<> Simulation::swap_scenes() {
    Scenes next = scenes_;
    next.arrive();
    if (const auto found =
            detail::find_scene(options_.scenes, next.current(), next.argument_.ref());
        !found) {
        scenes_.flow_.switching = false;
        return fail(found.error());
    }
    if (started())
        if (Result<> stopped = schedule().stop(); !stopped) return stopped;

    scenes_ = next;
    scenes_.inheritance_ = persistent_resources();
    Result<std::unique_ptr<Scene>> made = set_up(scenes_, options_.seed);
    if (!made) return fail(made.error());
    if (Result<> begun = start_scene(**made); !begun) return begun;
    scene_ = std::move(*made);
    ++cuts_;
    log_info("scene '{}' started at tick {}", scenes_.current(), tick_);
    return {};
}

Result<> Simulation::tick(const InputFrame& frame) {
    return std::ranges::any_of(frame.commands, &AnyRef::find<SwitchScene>)
               ? run_tick_that_switches(frame)
               : run_tick(frame);
}

Result<> Simulation::run_tick_that_switches(const InputFrame& frame) {
    Snapshot before;
    snapshot(before);
    Result<> tried = run_tick(frame);
    if (tried) {
        if (scenes_.count() != before.scenes_.count() || !scenes_.switching()) return {};
        // The swap waits for a later tick, when it would be too late to leave the command out.
        begin_changes();
        tried = end_changes(swap_scenes());
    }
    cues_.clear();
    if (Result<> restored = restore(before); !restored) return restored;
    if (tried) return run_tick(frame);

    InputFrame others = frame;
    others.commands.clear();
    for (const AnyRef command : frame.commands)
        if (command.find<SwitchScene>() == nullptr) others.commands.push(command);
    return run_tick(others).map(
        [&] { log_warning("SwitchScene was skipped: {}", tried.error().message); });
}

Result<> Simulation::run_tick(const InputFrame& frame) {
    const Stopwatch stopwatch;
    begin_changes();
    const bool still = std::ranges::any_of(frame.commands, &AnyRef::find<StandStill>);
    Result<> outcome = run_steps(frame, still);
    // Under rules 1 no event was ever dropped. A run that drops none is the same under both.
    if (schedule().has_dropped_events()) follow_rules("events", 2);
    world().resource<Time>().tick = ++tick_;
    if (outcome && !still && scenes_.advance()) outcome = swap_scenes();
    last_tick_time_ = {stopwatch.start(), stopwatch.milliseconds()};
    return end_changes(std::move(outcome));
}

Result<> Simulation::tick_without_cues(const InputFrame& frame) {
    cues_.muted_ = true;
    Result<> outcome = tick(frame);
    cues_.muted_ = false;
    return outcome;
}

Result<> Simulation::run_steps(const InputFrame& frame, bool still) {
    detail::apply_edits({scene(), scenes_, options_.scenes, services_, assets_.folder},
                        frame.commands);
    Time& time = world().resource<Time>();
    Input& input = world().resource<Input>();
    Input& unscaled_input = world().resource<detail::UnscaledInput>().input;

    input.bound_ = unscaled_input.bound_ = bound_actions_;
    input.take_in(frame);
    unscaled_input.take_in(frame);
    if (time.paused || !(time.scale > 0)) input.drop_presses();
    const int steps = still ? 0 : due_steps(time);
    for (const AnyRef command : frame.commands) {
        if (is_request(command)) cues_.requests_.push(command);
        if (!detail::is_edit(command)) world().send(command);
    }
    if (still) return {};

    Result<> outcome;
    if (steps == 0) outcome = schedule().step(Clocks::unscaled_only);
    for (int step = 0; step < steps && outcome; ++step) {
        outcome = schedule().step(step == 0 ? Clocks::both : Clocks::scaled_only);
        input.finish_step();
        ++time.step;
    }
    unscaled_input.finish_step();
    return outcome;
}

Result<> Simulation::draw() {
    Result<> outcome = schedule().run(Stage::draw);
    cues_.clear();
    return outcome;
}

bool Simulation::has_bot() const {
    return std::ranges::count(schedule().systems(), Stage::bot, &SystemHandle::stage) > 0;
}

Result<> Simulation::bot_frame(InputFrame& frame) {
    bot_input_.clear();
    bot_input_.pointer = frame.pointer;
    Result<> outcome = schedule().run(Stage::bot);
    for (const ActionValue& action : bot_input_.actions) frame.set(action);
    frame.commands.append(bot_input_.commands);
    frame.pointer = bot_input_.pointer;
    return outcome;
}

bool Simulation::between_steps() const {
    const Time& time = world().resource<Time>();
    return speed_of(time) > 0 && time.progress + speed_of(time) < 1;
}

float Simulation::step_alpha(float alpha) const {
    const Time& time = world().resource<Time>();
    const float speed = speed_of(time);
    return speed > 0 && speed < 1 ? std::min(time.progress + alpha * speed, 1.0F) : alpha;
}

}  // namespace loam
