#pragma once

#include <loam/core/clock.hpp>
#include <loam/core/file.hpp>
#include <loam/sim/local_players.hpp>
#include <loam/sim/patches.hpp>
#include <loam/sim/rules.hpp>
#include <loam/sim/save_metadata.hpp>
#include <loam/sim/scene.hpp>

namespace loam {

struct ArchiveFormat;

namespace detail {
class ActionList;
class Freezer;
class Recorder;
struct ResourceHooks;
struct Timeline;
}  // namespace detail

struct SimulationOptions {
    std::string game{};  ///< Its name. A save from a game with another name is refused.
    std::vector<SceneDefinition> scenes{};
    std::uint64_t seed = 1;
    JobPool* jobs = nullptr;  ///< Null runs everything on the caller's thread.
    /// Runs before each scene's own function, to add what all scenes have.
    std::function<void(Scene&)> every_scene{};
    /// With these ids, a system that reads any other action is warned of.
    std::optional<std::vector<std::uint64_t>> bound_actions{};
    int rules = 1;    ///< The game's own number; see RuleNumbers.
    int version = 1;  ///< See Game::version.
    std::vector<RenamedAsset> renamed_assets{};
    std::function<Result<>(const SavedProgress&)> migrate{};  ///< See Game::migrate.
};

/// The whole state at the end of a tick. Taking a snapshot into the same object reuses its memory.
class Snapshot {
public:
    [[nodiscard]] std::uint64_t tick() const { return tick_; }
    [[nodiscard]] std::size_t size_bytes() const {
        return world_.size_bytes() + schedule_.size_bytes();
    }

private:
    friend class Simulation;

    std::uint64_t seed_ = 0;
    std::uint64_t tick_ = 0;
    Scenes scenes_;
    WorldSnapshot world_;
    ScheduleSnapshot schedule_;
};

/// What can be told of a save without the game.
struct SaveSummary {
    std::string game;
    std::vector<std::string> arguments;  ///< The game's own options.
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    std::string scene;
    std::uint64_t hash = 0;
    std::uint64_t entities = 0;
    std::vector<std::string> types;    ///< Of its components, resources and events.
    std::vector<std::string> notes{};  ///< See Scene::note_in_saves.
    SaveKind kind = SaveKind::whole;   ///< A save of progress has no hash and no entities.
    SaveMetadata metadata{};
    int version = 1;  ///< The game's; see Game::version.
    detail::SavedBuild build{};
};

/// With a `game`, it refuses the save of any other.
[[nodiscard]] Result<SaveSummary> summary_of_save(std::span<const std::byte> save,
                                                  std::string_view source,
                                                  std::optional<std::string_view> game = {});

/// Puts the entities and resources of a save into `world`, without running its scene's function.
[[nodiscard]] Result<> read_saved_world(std::span<const std::byte> save, std::string_view source,
                                        World& world);

/// A game without a window: all of its state, which changes only in `tick`, as a function of the
/// state before and one InputFrame.
class Simulation {
public:
    explicit Simulation(SimulationOptions options);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Lends an object to the systems of all scenes; see Services.
    template <class Service>
    void provide(Service& service) {
        services_.provide(service);
        if constexpr (std::is_same_v<const Service, const Assets>)
            assets_ = detail::AssetSource::of(service);
    }
    [[nodiscard]] const Services& services() const { return services_; }

    /// Starts the named scene, or with no name the first one.
    Result<> start(std::string_view scene = {}, AnyRef argument = {});
    template <class Argument>
    Result<> start(std::string_view scene, const Argument& argument) {
        return start(scene, AnyRef::to(argument));
    }
    [[nodiscard]] bool started() const { return scene_ != nullptr; }
    /// Ends the scene, which runs its systems' `destroy` hooks. The state can still be read.
    Result<> stop();

    /// An error is a fault in the game's set-up, such as a missing resource or an unknown scene.
    Result<> tick(const InputFrame& frame = {});
    /// Runs Stage::draw, which hears the cues of all ticks since the last time.
    Result<> draw();
    /// Hides those cues while `work` runs, so that an extra picture takes none from the next frame.
    void without_cues(FunctionRef<void()> work) { cues_.set_aside(work); }

    [[nodiscard]] bool has_bot() const;
    /// Lets the scene's bot add its actions to the frame for the next tick.
    Result<> bot_frame(InputFrame& frame);

    [[nodiscard]] std::uint64_t ticks() const { return tick_; }
    [[nodiscard]] std::uint64_t seed() const { return options_.seed; }
    /// Writing to it between ticks is for tests and set-up: no replay will know of it.
    [[nodiscard]] World& world() { return scene().world(); }
    [[nodiscard]] const World& world() const { return scene().world(); }
    [[nodiscard]] Schedule& schedule() { return scene().schedule(); }
    [[nodiscard]] const Schedule& schedule() const { return scene().schedule(); }
    [[nodiscard]] const Scenes& scenes() const { return scenes_; }

    /// What this build gives that component, or with no entity that resource, before any play: the
    /// value from the scene's set-up or the prefab, or else the default. Empty if there is none.
    [[nodiscard]] Any given_value(Entity entity, const TypeInfo& type) const;

    /// The game's number, and those of the modules that its scenes have used so far.
    [[nodiscard]] const RuleNumbers& rules() const { return rules_; }
    /// As Scene::follow_rules, for rules that begin to matter in the middle of a run.
    void follow_rules(std::string_view module, int number) { scene().follow_rules(module, number); }

    /// Those of requests.hpp that the last tick was sent or emitted. A Session serves them.
    [[nodiscard]] const AnyList& requests() const { return cues_.requests_; }

    // For presentation

    /// They are no part of the state. A Session sets them from its Peers.
    [[nodiscard]] const LocalPlayers& local_players() const { return local_players_; }
    void set_local_players(LocalPlayers players) { local_players_ = players; }

    /// What the last tick emitted, until the next tick or draw. After `roll_back` that includes
    /// what was new in the ticks that ran again.
    [[nodiscard]] std::span<const AnyRef> cues() const { return cues_.of_last_tick(); }
    [[nodiscard]] TimeSpan last_tick_time() const { return last_tick_time_; }
    /// Counts scene swaps, restores and loads. When it changes, whatever a view remembers is void.
    [[nodiscard]] std::uint64_t cuts() const { return cuts_; }
    /// Whether the next tick falls between two steps of slow motion. A view that blends from one
    /// step to the next keeps its previous transforms through such a tick.
    [[nodiscard]] bool between_steps() const;
    /// How far to blend from the previous step to the last, `alpha` of a tick after the last tick.
    [[nodiscard]] float step_alpha(float alpha) const;

    // The whole state. `restore` and `load` also work in place of `start`.

    /// The same with any number of threads, and on every machine.
    [[nodiscard]] std::uint64_t hash() const;
    void each_part(detail::PartVisitor visit) const;
    void each_value(detail::ValueVisitor visit) const;
    void snapshot(Snapshot& into) const { snapshot(into, nullptr); }
    Result<> restore(const Snapshot& from);
    /// The same, for running the ticks since then again at once. Within a scene it is no cut, and
    /// those ticks do not repeat their cues.
    Result<> roll_back(const Snapshot& to);
    /// `arguments` are the game's own options. It fails for a type that could not be loaded again.
    [[nodiscard]] Result<Bytes> save(const std::vector<std::string>& arguments = {},
                                     SaveKind kind = SaveKind::whole,
                                     const SaveMetadata& metadata = {}) const;
    /// If it fails, with a message that names `source`, the running game is untouched. What the
    /// save holds of a type that the program no longer has is dropped, with a warning. What
    /// set-up, prefabs and maps give today replaces all that play had not changed.
    Result<> load(std::span<const std::byte> bytes, std::string_view source);
    /// Marks its saves as those of a game that is being written, whose loads follow more edits; see
    /// docs/patches.md. Call it before `start` or `load`. It changes no hash.
    void set_live(bool live) { live_ = live; }

private:
    friend class DeterminismCheck;
    friend detail::Recorder;
    friend struct detail::Timeline;

    class Loader;

    enum class Cut : std::uint8_t { always, between_scenes };

    void snapshot(Snapshot& into, detail::Freezer* freezer) const;
    Result<> restore(const Snapshot& from, Cut cut);
    Result<> run_tick(const InputFrame& frame);
    /// Runs the tick again without its SwitchScene if that scene cannot start.
    Result<> run_tick_that_switches(const InputFrame& frame);
    Result<> tick_without_cues(const InputFrame& frame);
    /// Of what Scenes::go can change.
    [[nodiscard]] std::uint64_t hash_of_switch() const;
    /// Without the scene's inheritance, which all its snapshots share.
    [[nodiscard]] static std::size_t heap_bytes_of(const Snapshot& snapshot);
    [[nodiscard]] std::size_t heap_bytes_of_inheritance() const;

    [[nodiscard]] Scene& scene() const;
    /// Runs the function of the current scene of `scenes`, but starts nothing.
    Result<std::unique_ptr<Scene>> set_up(const Scenes& scenes, std::uint64_t seed,
                                          const detail::ResourceHooks* hooks = nullptr);
    /// Those that the next scene starts with.
    [[nodiscard]] std::shared_ptr<const WorldSnapshot> persistent_resources() const;
    Result<> swap_scenes();
    /// Starts its systems, and keeps the baseline for its saves.
    Result<> start_scene(Scene& made);
    [[nodiscard]] SaveSummary summarize(const std::vector<std::string>& arguments) const;
    [[nodiscard]] Result<Bytes> write_save(const SaveSummary& summary) const;
    /// A save that loads as it is, even if a file was reloaded after the scene had begun.
    [[nodiscard]] Result<Bytes> save_exactly(const std::vector<std::string>& arguments) const;
    /// With `still`, the input is taken in and no system runs.
    Result<> run_steps(const InputFrame& frame, bool still);
    /// Between these two, systems may switch scenes and emit cues.
    void begin_changes();
    Result<> end_changes(Result<> outcome);
    /// Puts the state into `other` and makes that the scene, or with null into the running scene.
    Result<> adopt(const Snapshot& state, std::unique_ptr<Scene> other,
                   FunctionRef<Result<>(Scene&)> restore_systems);

    // progress_saves.cpp
    [[nodiscard]] Result<Bytes> save_progress(SaveSummary summary, ArchiveFormat format) const;

    SimulationOptions options_;
    RuleNumbers rules_;
    Services services_;
    detail::AssetSource assets_;
    bool live_ = false;
    bool load_borrowed_ = false;  // The last load took a resource from the running game.
    Scenes scenes_;
    Scenes spare_scenes_;  // Kept for its memory.
    Cues cues_;
    InputFrame bot_input_;
    LocalPlayers local_players_;
    std::shared_ptr<detail::ActionList> bound_actions_;
    TurnWatcher watcher_;
    std::uint64_t tick_ = 0;
    std::uint64_t cuts_ = 0;
    TimeSpan last_tick_time_;
    std::unique_ptr<Scene> scene_;
};

}  // namespace loam
