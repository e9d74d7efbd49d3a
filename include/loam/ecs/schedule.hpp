#pragma once

#include <loam/ecs/detail/state_part.hpp>
#include <loam/ecs/services.hpp>
#include <loam/ecs/system.hpp>

#include <memory>

namespace loam {

class BinaryWriter;
class JobPool;

inline constexpr int ticks_per_second = 60;

namespace detail {
class Runner;
struct Version1;
}  // namespace detail

/// Hears of each system that has run, with a hash of all that it can have written.
using TurnWatcher = std::function<void(std::string_view system, std::uint64_t hash)>;

struct ScheduleOptions {
    JobPool* jobs = nullptr;  ///< Null runs everything on the caller's thread.
    const Services* services = nullptr;
    std::uint64_t seed = 1;  ///< Together with its name, this seeds each system's Random.
    const TurnWatcher* watcher = nullptr;  ///< While that holds a function, systems run one by one.
};

/// Which systems a step runs. A game's pause and slow motion leave out the scaled ones.
enum class Clocks : std::uint8_t { both, scaled_only, unscaled_only };

/// The state of a schedule's systems: their switches, order, fields, checkpoints and cursors.
class ScheduleSnapshot {
public:
    ScheduleSnapshot();
    ScheduleSnapshot(ScheduleSnapshot&& other) noexcept;
    ScheduleSnapshot& operator=(ScheduleSnapshot&& other) noexcept;
    ~ScheduleSnapshot();

    [[nodiscard]] std::size_t size_bytes() const;
    /// All that it takes from the heap.
    [[nodiscard]] std::size_t heap_bytes() const;

private:
    friend class Schedule;
    std::unique_ptr<BinaryWriter> data_;
};

/// The systems of one world, in their stages and order. Systems whose parameters do not conflict
/// may run at the same time; the result is always that of running them one by one.
class Schedule {
public:
    /// The world must outlive it.
    explicit Schedule(World& world, const ScheduleOptions& options = {});
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;
    ~Schedule();

    // Systems are added before the start; see system.hpp for what they look like.

    template <auto Function>
    SystemOptions add_system() {
        return add(detail::define_function<Function>());
    }

    template <class Struct>
    SystemOptions add_system(Struct system) {
        return add(detail::define_given(std::move(system)));
    }

    /// `add_system<Spawner(const Level&)>()` passes those parameters to the constructor when the
    /// scene starts. The struct may keep references and EventWriters, and no other parameters.
    template <class Constructor>
    SystemOptions add_system() {
        if constexpr (std::is_function_v<Constructor>) {
            return add(detail::define_constructed(static_cast<Constructor*>(nullptr)));
        } else {
            return add(detail::define_default<Constructor>());
        }
    }

    template <class Lambda>
    SystemOptions add_system(std::string_view name, Lambda lambda) {
        return add(detail::define_lambda(std::move(lambda))).named(name);
    }

    // Running

    /// Orders the systems, runs their `init` hooks and Stage::startup, and reports the first thing
    /// that cannot work: a cycle, an unknown name, or a missing resource or service.
    Result<> start();
    /// One tick: the stages from pre_update to cleanup.
    Result<> step(Clocks clocks = Clocks::both);
    /// Runs Stage::draw, Stage::restore or Stage::bot.
    Result<> run(Stage stage);
    /// Runs the `destroy` hooks, the last system's first.
    Result<> stop();
    /// Whether a system has gone without events because it lacked a Single or was too far behind.
    /// That is no part of the state: a restore leaves it as it is.
    [[nodiscard]] bool has_dropped_events() const;
    /// Fails if the entity is one of several that match a system's Single, as that system would.
    [[nodiscard]] Result<> check_singles(Entity entity) const;

    // Finding. A name may leave out its namespaces, and a removed system is not found.

    template <auto Function>
    [[nodiscard]] SystemHandle find() const {
        return find<detail::FunctionSystem<Function>>();
    }
    template <class Struct>
    [[nodiscard]] SystemHandle find() const {
        return find_system(&type_key<Struct>, {});
    }
    [[nodiscard]] SystemHandle find(std::string_view name) const {
        return find_system(nullptr, name);
    }
    /// In the order in which they run.
    [[nodiscard]] std::vector<SystemHandle> systems() const;
    void reset_stats();

    /// The stages and their systems. Those that may run together share a number.
    [[nodiscard]] std::string to_text() const;
    /// The same for Graphviz, with an arrow for each `before` and `after`.
    [[nodiscard]] std::string to_graphviz() const;

    // State. Restore the world first. A schedule that has not started yet then goes on from that
    // state, without `init` hooks or Stage::startup.

    void snapshot(ScheduleSnapshot& into) const;
    /// Draw systems start afresh, unless the picture is to go on without a cut.
    Result<> restore(const ScheduleSnapshot& from, bool keep_draw_systems = false);
    /// Of what the systems hold and what has changed since the start, and not of their names.
    [[nodiscard]] std::uint64_t hash() const;
    void each_part(detail::PartVisitor visit) const;
    void each_value(detail::ValueVisitor visit) const;
    void write(ArchiveWriter& writer) const;
    /// Matches systems by name. A fault in the data shows in the reader's status.
    Result<> read(ArchiveReader& reader);

private:
    friend detail::Runner;
    friend struct detail::Version1;

    SystemOptions add(detail::SystemDefinition definition);
    [[nodiscard]] SystemHandle find_system(const TypeKey* key, std::string_view name) const;

    std::unique_ptr<detail::Runner> runner_;
};

/// Runs one system once on a world, as a test or a tool might.
template <auto Function>
Result<> run_system(World& world, const ScheduleOptions& options = {}) {
    Schedule schedule(world, options);
    schedule.add_system<Function>().in(Stage::startup);
    return schedule.start();
}

}  // namespace loam
