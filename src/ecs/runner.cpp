// Every turn of a system has an epoch of its own, in the serial order. So a system sees each change
// that others made exactly once, and none of its own, however the turns were spread over threads.

#include "runner.hpp"

#include "access.hpp"
#include "phase_order.hpp"
#include "store_format.hpp"
#include "store_parts.hpp"
#include "system_hash.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/jobs.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr std::array tick_stages{Stage::pre_update, Stage::update, Stage::post_update,
                                 Stage::cleanup};

bool runs_on(const System& system, Clocks clocks) {
    return clocks == Clocks::both || system.always ||
           system.unscaled == (clocks == Clocks::unscaled_only);
}

/// How many of the system's intervals end in this step.
std::int64_t advance_timer(System& system) {
    if (system.interval == 0) return 1;
    system.waited += microticks_per_tick;
    const std::int64_t due = system.waited / system.interval;
    system.waited %= system.interval;
    return due;
}

bool concerns_changes(const Argument& argument) {
    if (argument.query == nullptr)
        return argument.kind == ArgumentKind::commands || argument.kind == ArgumentKind::world;
    const auto writes = [](const Matcher::Fetch& fetch) { return fetch.use != Use::read; };
    return argument.query->detects_changes() ||
           std::ranges::any_of(argument.query->matcher().fetches, writes);
}

void add_time(System& system, const Stopwatch& stopwatch) {
    if (!system.busy) system.busy = {stopwatch.start()};
    system.busy->milliseconds += stopwatch.milliseconds();
}

void record_stats(System& system) {
    const TimeSpan busy = std::exchange(system.busy, std::nullopt).value_or(TimeSpan{});
    SystemStats& stats = system.stats;
    stats.last_start = busy.start;
    stats.last_ms = busy.milliseconds;
    stats.max_ms = std::max(stats.max_ms, stats.last_ms);
    stats.total_ms += stats.last_ms;
    stats.entities = std::exchange(system.visited, 0);
    ++stats.runs;
}

template <class Visit>
void for_each_argument(std::deque<System>& systems, ArgumentKind kind, const Visit& visit) {
    for (System& system : systems)
        for (Hook& hook : system.hooks)
            for (Argument& argument : hook.arguments)
                if (argument.kind == kind) visit(system, hook, argument);
}

/// Sets a flag for a scope, also if a system throws.
class ScopedFlag {
public:
    explicit ScopedFlag(bool& flag) : flag_(flag) { flag_ = true; }
    ScopedFlag(const ScopedFlag&) = delete;
    ~ScopedFlag() { flag_ = false; }

private:
    bool& flag_;
};

}  // namespace

Runner::Runner(World& world, const ScheduleOptions& options, Schedule& schedule)
    : world_(world), editor_(Editor::of(world)), store_(editor_.store()), seed_(options.seed),
      jobs_(options.jobs), watcher_(options.watcher), readers_(store_, systems_),
      caller_(world, options, schedule, systems_, readers_) {}

Runner::~Runner() {
    editor_.forget(this);
}

System& Runner::add(SystemDefinition definition) {
    require(
        !started_,
        "add systems while the scene is set up; one that is needed later can start .disabled()");
    return systems_.emplace_back(*this, std::move(definition));
}

const Plan& Runner::plan() {
    require(started_, "the schedule has not started; call start() first, and check its result");
    // Numbers cannot make a cycle, so what worked at the start works again.
    if (!in_stage_ && std::exchange(order_changed_, false)) plan_ = make_plan(systems_).value();
    return plan_;
}

Result<> Runner::prepare() {
    require(!started_, "the schedule has already started");
    for (System& system : systems_) {
        if (Result<> bound = caller_.bind(system); !bound) return bound;
        if (Result<> checked = check_parameters(system); !checked) return checked;
        if (Result<> ordered = order_among_phases(system); !ordered) return ordered;
        system.random = Random(seed_, system.name);
        system.declared = static_cast<const SystemControls&>(system);
    }
    Result<Plan> made = make_plan(systems_);
    if (!made) return fail(made.error());
    plan_ = std::move(*made);

    for (System& system : systems_) {
        call_alone(system, HookKind::construct);
        if (Result<> constructed = caller_.take_fault(); !constructed) return constructed;
        if (system.resets() && !system.has_hook(HookKind::construct))
            system.initial_object = system.object;
    }
    started_ = true;
    connect(ArgumentKind::on_event);
    return {};
}

Result<> Runner::start() {
    if (Result<> prepared = prepare(); !prepared) return prepared;
    // A copy, because a hook may change the order.
    for (System* system : std::vector(plan_.order)) call_alone(*system, HookKind::init);
    connect(ArgumentKind::on_removed);
    connect(ArgumentKind::on_added);
    announce_existing_entities();
    run_stage(Stage::startup, Clocks::both);

    // Only now, because `init` and startup systems may insert what the others need. The stages
    // outside the tick are left for their first run: with no window, nothing provides what drawing
    // needs.
    for (const Stage stage : tick_stages) resolve_stage(stage);
    return caller_.take_fault();
}

Result<> Runner::resume(FunctionRef<void()> read_state, bool keep_draw_systems) {
    require(!in_stage_, "a system cannot restore its own schedule; do that between ticks");
    if (!started_) {
        // Constructors run as they did at the start, but must leave no trace in the restored world.
        WorldSnapshot restored;
        world_.snapshot(restored);
        if (Result<> prepared = prepare(); !prepared) return prepared;
        world_.restore(restored);
        connect(ArgumentKind::on_removed);
        connect(ArgumentKind::on_added);
    }
    for (System& system : systems_) {
        system.stopped = false;
        if (!system.resets() || (keep_draw_systems && system.stage == Stage::draw)) continue;
        if (system.initial_object.type() != nullptr) system.object = system.initial_object;
        call_alone(system, HookKind::construct);
    }
    read_state();
    return run_outside_tick(Stage::restore);
}

void Runner::connect(ArgumentKind trigger) {
    for (System* system : plan_.order) {
        for (Hook& hook : system->hooks) {
            const auto argument = std::ranges::find(hook.arguments, trigger, &Argument::kind);
            if (argument == hook.arguments.end()) continue;
            if (trigger == ArgumentKind::on_event) {
                editor_.listen({this, argument->event, [this, system, &hook](const void* event) {
                                    react(*system, hook, {.event = event});
                                }});
            } else {
                editor_.observe({this, argument->query, trigger == ArgumentKind::on_added,
                                 [this, system, &hook](Entity entity) {
                                     react(*system, hook, {.entity = entity});
                                 }});
            }
        }
    }
}

void Runner::announce_existing_entities() {
    const LoopGuard guard(&world_);
    for_each_argument(systems_, ArgumentKind::on_added,
                      [&](System& system, Hook& hook, const Argument& argument) {
                          const QueryView view{argument.query};
                          Cursor cursor;
                          for (Run run; (run = view.next(cursor, nullptr)).size > 0;)
                              for (const Entity entity : std::span(run.entities, run.size))
                                  react(system, hook, {.entity = entity});
                      });
}

void Runner::react(System& system, Hook& hook, CallContext context) {
    if (!system.live() ||
        (system.passive() && !call_all(system, HookKind::condition, exclusive_context(system))))
        return;
    const Stopwatch stopwatch;
    // An epoch of its own lets the system that set it off see what it writes. That system then sees
    // its own later writes too, so a hook that has nothing to do with changes goes without.
    const bool own_epoch = std::ranges::any_of(hook.arguments, concerns_changes);
    if (own_epoch) ++store_.epoch;
    context.now = &store_.epoch;
    caller_.call(system, hook, context);
    if (own_epoch) ++store_.epoch;
    add_time(system, stopwatch);
    if (system.passive()) record_stats(system);
}

CallContext Runner::exclusive_context(const System& system) const {
    return {.now = is_simulated(system.stage) ? &store_.epoch : nullptr};
}

void Runner::next_epoch(const System& system) {
    if (is_simulated(system.stage)) ++store_.epoch;
}

bool Runner::call_all(System& system, HookKind kind, const CallContext& context) {
    return std::ranges::all_of(system.hooks, [&](Hook& hook) {
        return hook.kind != kind || caller_.call(system, hook, context);
    });
}

void Runner::call_alone(System& system, HookKind kind) {
    if (!system.has_hook(kind)) return;
    call_all(system, kind, exclusive_context(system));
    if (kind == HookKind::init) report_turn(system, true);
    apply_commands(system);
}

void Runner::apply_commands(System& system) {
    next_epoch(system);
    if (system.commands.apply(world_)) report_turn(system, true);
    next_epoch(system);
}

void Runner::report_turn(const System& system, bool anything) const {
    if (!watched() || !is_simulated(system.stage)) return;
    const Access access(system, {});
    const auto is_written = [&](const TypeInfo& type) {
        return access.writes(&type) || access.writes(type.key);
    };
    std::uint64_t hash = anything ? hash_store(store_) : hash_types(store_, is_written);
    for (const System& other : systems_)
        if (&other == &system || access.writes(other.key))
            hash += hash_system(other, store_).value_or(0);
    (*watcher_)(system.name, hash);
}

void Runner::resolve_stage(Stage stage) {
    for (System& system : systems_)
        if (system.stage == stage && !system.removed)
            for (Hook& hook : system.hooks)
                if (hook.kind > HookKind::init) caller_.resolve(system, hook);
}

Result<> Runner::step(Clocks clocks) {
    readers_.begin_step();
    for (const Stage stage : tick_stages) run_stage(stage, clocks);
    readers_.end_step();
    return caller_.take_fault();
}

Result<> Runner::run_outside_tick(Stage stage) {
    require(!is_simulated(stage), "Stage::{} runs in start() or step()", stage_name(stage));
    resolve_stage(stage);
    if (Result<> resolved = caller_.take_fault(); !resolved) return resolved;
    run_stage(stage, Clocks::both);
    return caller_.take_fault();
}

void Runner::run_stage(Stage stage, Clocks clocks) {
    require(!in_stage_,
            "a system cannot run a stage; to run another system, use SystemHandle::run");
    const std::vector<SystemGroup>& groups = plan()[stage];
    const ScopedFlag running(in_stage_);
    const auto for_each_system = [&](void (Runner::*action)(System&)) {
        for (const SystemGroup& group : groups)
            for (System* system : group.systems) (this->*action)(*system);
    };
    for (const SystemGroup& group : groups) run_group(group, clocks);
    for_each_system(&Runner::finish_turn);
    for_each_system(&Runner::apply_commands);
}

void Runner::run_group(const SystemGroup& group, Clocks clocks) {
    System& first = *group.systems.front();
    if (group.exclusive) {
        take_turn(first, exclusive_context(first), clocks);
        return next_epoch(first);
    }

    const bool simulated = is_simulated(first.stage);
    const auto take = [&, start = store_.epoch](std::size_t index) {
        const Epoch now = start + index;
        take_turn(*group.systems[index], {.now = simulated ? &now : nullptr, .exclusive = false},
                  clocks);
    };
    const LoopGuard guard(&world_);
    if (simulated) store_.epoch += group.systems.size();
    if (simulated && worth_sharing(group)) return jobs_->run(group.systems.size(), take);
    for (std::size_t index = 0; index < group.systems.size(); ++index) take(index);
}

// The clock may decide this, because the result is the same either way.
bool Runner::worth_sharing(const SystemGroup& group) const {
    constexpr double cost_of_sharing_ms = 0.02;
    if (jobs_ == nullptr || watched() || group.systems.size() < 2) return false;
    double total = 0;
    double longest = 0;
    for (const System* system : group.systems) {
        if (system->stats.runs == 0 && system->live()) return true;
        total += system->stats.last_ms;
        longest = std::max(longest, system->stats.last_ms);
    }
    return total - longest > cost_of_sharing_ms;
}

void Runner::take_turn(System& system, const CallContext& context, Clocks clocks) {
    if (!system.live() || system.passive()) return;
    if (!runs_on(system, clocks)) {
        system.held_back = clocks == Clocks::unscaled_only;
        return;
    }
    const Stopwatch stopwatch;
    for (std::int64_t due = advance_timer(system); due > 0 && system.live(); --due) {
        system.held_back = !call_all(system, HookKind::condition, context);
        if (system.held_back) break;
        call_all(system, HookKind::begin, context);
        call_all(system, HookKind::process, context);
        system.ran = true;
    }
    if (!system.ran) return;
    add_time(system, stopwatch);
    report_turn(system, context.exclusive);
}

void Runner::finish_turn(System& system) {
    if (!std::exchange(system.ran, false) || system.removed) return;
    if (system.has_hook(HookKind::late_process) || system.has_hook(HookKind::end)) {
        const Stopwatch stopwatch;
        call_all(system, HookKind::late_process, exclusive_context(system));
        call_all(system, HookKind::end, exclusive_context(system));
        next_epoch(system);
        add_time(system, stopwatch);
        report_turn(system, true);
    }
    record_stats(system);
}

Result<> Runner::run_by_hand(System& system) {
    require(started_ && !system.removed, "system '{}' is not in a running schedule", system.name);
    next_epoch(system);
    const Stopwatch stopwatch;
    call_all(system, HookKind::begin, exclusive_context(system));
    call_all(system, HookKind::process, exclusive_context(system));
    add_time(system, stopwatch);
    const bool had_its_turn = std::exchange(system.ran, true);
    finish_turn(system);
    system.ran = had_its_turn;
    apply_commands(system);
    return caller_.take_fault();
}

Result<> Runner::stop() {
    for (std::vector<System*> left = plan().order; !left.empty(); left.pop_back())
        shut_down(*left.back(), &System::stopped);
    return caller_.take_fault();
}

void Runner::remove(System& system) {
    shut_down(system, &System::removed);
}

void Runner::shut_down(System& system, bool System::* reason) {
    const bool had_ended = system.removed || system.stopped;
    system.*reason = true;
    if (had_ended || !started_ || !system.has_hook(HookKind::destroy)) return;
    next_epoch(system);
    call_all(system, HookKind::destroy, exclusive_context(system));
    next_epoch(system);
}

void Runner::set_order(System& system, int order) {
    order_changed_ = order_changed_ || system.order != order;
    system.order = order;
}

}  // namespace loam::detail
