#pragma once

// A system is a plain function whose parameters say what it reads and writes:
//
//     Query, Single          entities; see query.hpp
//     Each, Chunk            has it called for each entity, or for each run of them
//     OnAdded, OnRemoved     has it called when an entity enters or leaves the match
//     OnEvent                has it called when the event is sent
//     EventReader, EventWriter
//     T&, const T&           a resource, a service, or another system's struct
//     T*, const T*           the same, or null if there is none
//     Commands&, Random&     its own, as is Checkpoint&
//     World&, Schedule&      everything, which makes the system run alone
//
// A system with fields, which are state, is a struct. All its hooks are optional, and take those
// same parameters:
//
//     init                   when the scene starts
//     should_run             returns whether the four below run this time
//     begin, process         in the system's turn
//     late_process, end      after every system of the stage has had its turn
//     destroy                when the scene ends, or the system is removed
//     on_added, on_removed, on_event

#include <loam/ecs/detail/system_definition.hpp>
#include <loam/ecs/phases.hpp>

namespace loam {

enum class Stage : std::uint8_t {
    startup,  ///< Once, when the scene starts.
    pre_update,
    update,
    post_update,
    cleanup,
    /// Once a frame. It only reads the state; a struct's fields are not state, and a restore resets
    /// them.
    draw,
    /// After a restore or a load, to rebuild transient types. It writes nothing else.
    restore,
    /// Before a tick, to choose its input. It only reads the state; fields are saved but not
    /// hashed.
    bot,
};

struct SystemStats {
    double last_start = 0;  ///< In `monotonic_seconds`.
    double last_ms = 0;
    double max_ms = 0;
    double total_ms = 0;
    std::uint64_t runs = 0;
    std::size_t entities = 0;  ///< How many its queries visited in the last run.

    [[nodiscard]] double mean_ms() const {
        return runs > 0 ? total_ms / static_cast<double>(runs) : 0;
    }
};

namespace detail {
class System;
}

/// What add_system returns: `scene.add_system<collect>().after<steer>().run_if<playing>();`
///
/// Within a stage, `before` and `after` decide first, then `order`, then the order of adding.
class SystemOptions {
public:
    explicit SystemOptions(detail::System& system) : system_(&system) {}

    /// Stage::update by default.
    SystemOptions in(Stage stage) const;
    /// Joins a phase, and takes its stage and its order.
    SystemOptions in(SystemPhase phase) const;
    /// Its id in files, messages and ordering, which also seeds its Random. By default that is the
    /// name of its function or struct, so pass the old name here when you rename that.
    SystemOptions named(std::string_view name) const;
    /// Joins a set, by whose name others can be ordered against all of its members.
    SystemOptions in_set(std::string_view set) const;
    /// Lower runs earlier; 0 by default.
    SystemOptions order(int order) const;

    /// `name` is that of a system or a set.
    SystemOptions before(std::string_view name) const {
        return relate({nullptr, std::string(name)}, true);
    }
    SystemOptions after(std::string_view name) const {
        return relate({nullptr, std::string(name)}, false);
    }

    /// These hold whether or not the phase has systems. They do not change the system's stage.
    SystemOptions before(SystemPhase phase) const;
    SystemOptions after(SystemPhase phase) const;

    template <auto Function>
    SystemOptions before() const {
        return before<detail::FunctionSystem<Function>>();
    }
    template <auto Function>
    SystemOptions after() const {
        return after<detail::FunctionSystem<Function>>();
    }
    template <class Struct>
    SystemOptions before() const {
        return relate({&type_key<Struct>}, true);
    }
    template <class Struct>
    SystemOptions after() const {
        return relate({&type_key<Struct>}, false);
    }

    /// Runs only while `Condition`, a function with a system's parameters, returns true.
    template <auto Condition>
    SystemOptions run_if() const {
        return add_condition(detail::function_hook<detail::HookKind::condition, Condition>());
    }

    /// Runs in the first tick at or after each multiple of `seconds`, so it never drifts.
    SystemOptions every(double seconds) const;
    /// Shares the entities of its Each or Chunk parameter among the threads. Besides those it may
    /// only read, and use Commands and Random. The result is the same with any number of threads.
    SystemOptions parallel() const;
    /// Runs once in every tick, whatever the game's pause or slow motion.
    SystemOptions unscaled() const;
    /// Runs in every step of the game, and also in ticks that have none.
    SystemOptions always() const;
    /// Starts switched off.
    SystemOptions disabled() const;

private:
    SystemOptions relate(detail::SystemId other, bool runs_before) const;
    SystemOptions add_condition(detail::Hook condition) const;

    detail::System* system_;
};

/// A system of a running schedule. Its checkpoint is state, and so is a change of its switch or
/// its order.
class SystemHandle {
public:
    /// With null it is the handle of a system that was not found, and may only be tested.
    explicit SystemHandle(detail::System* system) : system_(system) {}
    explicit operator bool() const { return system_ != nullptr; }

    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const SystemStats& stats() const;

    [[nodiscard]] bool enabled() const;
    void enable() const { set_enabled(true); }
    void disable() const { set_enabled(false); }
    void set_enabled(bool enabled) const;
    /// Calls its `destroy` hook. It never runs or hears of anything again.
    void remove() const;

    [[nodiscard]] int order() const;
    /// Takes effect from the next stage on.
    void set_order(int order) const;

    /// Changed and Added show it what was written after this.
    [[nodiscard]] Epoch checkpoint() const;
    void set_checkpoint(Epoch checkpoint) const;

    /// Runs it now, whatever its switch, conditions and interval, and applies its commands.
    Result<> run() const;

    /// Its struct, or null if it has another type.
    template <class Struct>
    [[nodiscard]] Struct* fields() const {
        return const_cast<Struct*>(object().template find<Struct>());
    }

private:
    [[nodiscard]] detail::System& system() const;
    [[nodiscard]] AnyRef object() const;

    detail::System* system_;
};

}  // namespace loam
