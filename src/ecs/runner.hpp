#pragma once

#include "caller.hpp"
#include "plan.hpp"

namespace loam::detail {

/// The inside of a Schedule: it decides which hooks are called when.
class Runner {
public:
    Runner(World& world, const ScheduleOptions& options, Schedule& schedule);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    [[nodiscard]] static Runner& of(const Schedule& schedule) { return *schedule.runner_; }

    System& add(SystemDefinition definition);
    [[nodiscard]] std::deque<System>& systems() { return systems_; }
    [[nodiscard]] const EventReaders& readers() const { return readers_; }
    [[nodiscard]] const Plan& plan();
    [[nodiscard]] bool started() const { return started_; }
    [[nodiscard]] const Store& store() const { return store_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }

    Result<> start();
    /// Takes up a state that `read_state` puts into the systems, starting first if need be.
    Result<> resume(FunctionRef<void()> read_state, bool keep_draw_systems = false);
    Result<> step(Clocks clocks);
    Result<> run_outside_tick(Stage stage);
    Result<> run_by_hand(System& system);
    Result<> stop();

    void remove(System& system);
    void set_order(System& system, int order);

private:
    Result<> prepare();
    void connect(ArgumentKind trigger);
    void announce_existing_entities();
    void react(System& system, Hook& hook, CallContext context);
    void call_alone(System& system, HookKind kind);
    void shut_down(System& system, bool System::* reason);
    void resolve_stage(Stage stage);

    void run_stage(Stage stage, Clocks clocks);
    void run_group(const SystemGroup& group, Clocks clocks);
    [[nodiscard]] bool worth_sharing(const SystemGroup& group) const;
    void take_turn(System& system, const CallContext& context, Clocks clocks);
    void finish_turn(System& system);
    bool call_all(System& system, HookKind kind, const CallContext& context);
    void apply_commands(System& system);
    [[nodiscard]] bool watched() const { return watcher_ != nullptr && *watcher_; }
    /// Tells the watcher, if any. With `anything`, the system may have written what it did not
    /// declare.
    void report_turn(const System& system, bool anything) const;

    [[nodiscard]] CallContext exclusive_context(const System& system) const;
    void next_epoch(const System& system);

    World& world_;
    Editor& editor_;
    Store& store_;
    std::uint64_t seed_;
    JobPool* jobs_;
    const TurnWatcher* watcher_;
    std::deque<System> systems_;
    EventReaders readers_;
    Caller caller_;
    Plan plan_;
    bool started_ = false;
    bool in_stage_ = false;
    bool order_changed_ = false;
};

}  // namespace loam::detail
