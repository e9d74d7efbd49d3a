#pragma once

#include <loam/core/clock.hpp>
#include <loam/ecs/schedule.hpp>

#include <deque>
#include <optional>

namespace loam::detail {

/// Whether a stage's systems change the state, and so are a part of it.
constexpr bool is_simulated(Stage stage) {
    return stage <= Stage::cleanup;
}

inline constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::bot) + 1;

/// Interval timers count in these, so that a period such as 0.1 s is exact.
inline constexpr std::int64_t microticks_per_tick = 1'000'000;

/// A system's commands in queue order. A parallel hook gives each of its pieces a buffer.
class CommandQueue {
public:
    [[nodiscard]] Commands& current() { return buffers_[used_ - 1]; }
    /// Puts `count` buffers after what has been queued so far, and returns the number of the first.
    std::size_t fork(std::size_t count);
    [[nodiscard]] Commands& operator[](std::size_t number) { return buffers_[number]; }
    /// False if there were none.
    bool apply(World& world);

private:
    std::deque<Commands> buffers_ = std::deque<Commands>(1);
    std::size_t used_ = 1;
    bool applying_ = false;
};

/// What every system has as state, whatever its hooks and fields.
struct SystemControls {
    bool enabled = true;
    bool removed = false;
    int order = 0;
    std::int64_t waited = 0;  ///< Microticks of its interval.
    Random random{};
};

/// The one record for every kind of system.
class System : public SystemControls {
public:
    struct Relation {
        SystemId other;
        bool runs_before;
    };
    struct PhaseRelation {
        SystemPhase phase;
        bool runs_before;
    };

    System(Runner& owner, SystemDefinition definition);

    [[nodiscard]] bool live() const { return enabled && !removed && !stopped; }
    /// By its full name, or by that without namespaces.
    [[nodiscard]] bool is_called(std::string_view wanted) const;
    [[nodiscard]] bool is(const SystemId& id) const {
        return id.key != nullptr ? key == id.key : is_called(id.name);
    }
    [[nodiscard]] bool has_hook(HookKind kind) const;
    [[nodiscard]] bool passive() const {
        const bool has_turn = has_hook(HookKind::begin) || has_hook(HookKind::process) ||
                              has_hook(HookKind::late_process) || has_hook(HookKind::end);
        return !has_turn && has_hook(HookKind::reaction);
    }
    /// Whether a restore puts its fields back to how they began.
    [[nodiscard]] bool resets() const;

    Runner& runner;
    const TypeKey* key;
    Any object;
    Any initial_object;
    std::vector<Hook> hooks;

    // Options
    std::string name;
    Stage stage = Stage::update;
    std::vector<std::string> sets;
    std::vector<Relation> relations;
    std::optional<SystemPhase> phase;
    std::vector<PhaseRelation> phase_relations;
    std::int64_t interval = 0;  ///< In microticks; 0 for every tick.
    bool parallel = false;
    bool unscaled = false;
    bool always = false;
    SystemControls declared;  ///< As the scene's function left them.

    // Within one stage
    bool ran = false;
    std::optional<TimeSpan> busy;  ///< From its first call, and as long as all of its calls.
    std::size_t visited = 0;
    CommandQueue commands;
    std::vector<Cursor> pieces;

    bool held_back = false;  ///< In this step, by a pause or a condition.
    bool warned_of_backlog = false;
    bool stopped = false;  ///< Its scene has ended. A save that is made after that must not know.
    SystemStats stats;
};

/// How a system or a set is written in messages.
[[nodiscard]] std::string display_name(const SystemId& id);
[[nodiscard]] std::string_view stage_name(Stage stage);

}  // namespace loam::detail
