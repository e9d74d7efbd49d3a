#pragma once

#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/schedule.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/sim/cues.hpp>
#include <loam/sim/input.hpp>
#include <loam/sim/scenes.hpp>
#include <loam/sim/time.hpp>

#include <functional>
#include <span>

namespace loam {

struct RuleNumbers;

namespace detail {
struct MergeRule;
}

/// A save that has been read, but has not taken the place of the running game yet.
struct LoadedSave {
    World& world;
    Any& argument;       ///< The scene's.
    Any& next_argument;  ///< Empty unless the save was made on the way to another scene.
    /// What Scene::note_in_saves was given in the game that made the save.
    std::span<const std::string> notes;
    int version;  ///< Game::version of the game that made the save.
    /// Clear it to merge nothing in this load. What set-up has changed so far is then never taken.
    bool& merge;
};

/// A world and its systems, as a scene's function sets them up.
///
/// That function runs again when a snapshot or a save of the scene is restored, with the argument
/// and the persistent resources that it had the first time, to get the systems back. So it must
/// change nothing but the Scene.
class Scene {
public:
    explicit Scene(const ScheduleOptions& options);

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Schedule& schedule() { return schedule_; }
    [[nodiscard]] const Schedule& schedule() const { return schedule_; }
    /// For setting up. It follows from the game's seed and from how many scenes came before.
    [[nodiscard]] Random& random() { return random_; }

    template <class Service>
    [[nodiscard]] Service& service() const {
        Service* const found = services_ != nullptr ? services_->find<Service>() : nullptr;
        if (found == nullptr)
            panic("there is no service {}; provide it before the game starts, and ask for a const "
                  "one as const",
                  type_key<std::remove_const_t<Service>>.name());
        return *found;
    }

    // Short forms of what World and Schedule offer.

    template <class... Component>
    Entity spawn(Component... components) {
        return world_.spawn(std::move(components)...);
    }

    template <class Resource>
    Resource& insert_resource(Resource resource) {
        return world_.insert_resource(std::move(resource));
    }

    template <class Resource>
    Resource& persistent_resource(Resource initial = {}) {
        return world_.persistent_resource(std::move(initial));
    }

    template <auto Function>
    SystemOptions add_system() {
        return schedule_.add_system<Function>();
    }
    template <class Struct>
    SystemOptions add_system() {
        return schedule_.add_system<Struct>();
    }
    template <class Struct>
    SystemOptions add_system(Struct system) {
        return schedule_.add_system(std::move(system));
    }
    template <class Lambda>
    SystemOptions add_system(std::string_view name, Lambda lambda) {
        return schedule_.add_system(name, std::move(lambda));
    }

    /// A bot is a system in Stage::bot: a function, or a struct with `play`, that reads the state
    /// and fills in a `BotInput&`.
    template <auto Function>
    SystemOptions set_bot() {
        return add_system<Function>().in(Stage::bot);
    }
    template <class Bot>
    SystemOptions set_bot(Bot bot) {
        return add_system(std::move(bot)).in(Stage::bot);
    }

    /// Joins a module: a struct of settings whose `install(Scene&)` adds its systems and resources.
    template <class Module>
    void use(const Module& module) {
        note_module(type_key<Module>);
        module.install(*this);
    }
    /// By its struct's name, without namespaces.
    [[nodiscard]] bool uses(std::string_view module) const;
    /// A module calls this in `install` once its results have changed; see RuleNumbers.
    void follow_rules(std::string_view module, int number);

    // For a game whose content may change between a save and its load.

    /// Saves of this scene carry these beside the state, and no hash covers them. They can be the
    /// names of things that the state knows by number.
    void note_in_saves(std::vector<std::string> notes) { save_notes_ = std::move(notes); }
    /// The function may change what is loaded, or refuse it with an error, which leaves the running
    /// game untouched. It sees the save before the changes to set-up and prefabs are merged in,
    /// and it is not called for a snapshot.
    void on_load(std::function<Result<>(const LoadedSave&)> adapt) {
        load_hooks_.push_back(std::move(adapt));
    }
    /// For one of the engine's modules that spawns entities. The rule must outlive the scene.
    void add_merge_rule(const detail::MergeRule& rule) { merge_rules_.push_back(&rule); }

private:
    friend class Simulation;

    void note_module(const TypeKey& module);
    /// Fails for a component that `needs` a module which the scene does not use.
    Result<> check_modules();

    World world_;
    Schedule schedule_;
    const Services* services_;
    Random random_;
    std::vector<std::string> modules_;
    std::size_t types_checked_ = 0;
    RuleNumbers* rules_ = nullptr;  // The Simulation's, if there is one.
    std::vector<std::string> save_notes_;
    std::vector<std::function<Result<>(const LoadedSave&)>> load_hooks_;
    std::vector<const detail::MergeRule*> merge_rules_;
};

/// A scene's name and its function: `{"level", level}`, where that is `void level(Scene&)` or
/// `void level(Scene&, const Argument&)`. Started without an argument, it gets the default one.
/// A function that can fail returns `Result<>` instead, and its error ends the game.
struct SceneDefinition {
    template <std::invocable<Scene&> Function>
    SceneDefinition(std::string_view scene_name, Function function)
        : name(scene_name), set_up([function](Scene& scene, const void* /*argument*/) mutable {
              return outcome_of(function, scene);
          }) {}

    template <class Return, class Argument>
    SceneDefinition(std::string_view scene_name, Return (*function)(Scene&, Argument))
        : name(scene_name), argument_type(&type_of<std::remove_cvref_t<Argument>>()),
          set_up([function](Scene& scene, const void* argument) {
              return outcome_of(function, scene,
                                *static_cast<const std::remove_cvref_t<Argument>*>(argument));
          }) {}

    /// Any other function is a mistake.
    template <class Return, class... P>
        requires(!std::invocable<Return (*)(P...), Scene&>)
    SceneDefinition(std::string_view /*scene_name*/, Return (* /*function*/)(P...)) {
        detail::compile_error([] {
            return "A scene's function is " + detail::spelled<Return(P...)>() +
                   ". Make it `void level(Scene&)` or `void level(Scene&, const Argument&)`.";
        });
    }

    std::string name;
    const TypeInfo* argument_type = nullptr;
    std::function<Result<>(Scene&, const void* argument)> set_up;

private:
    template <class Function, class... Argument>
    static Result<> outcome_of(Function& function, Scene& scene, const Argument&... argument) {
        if constexpr (std::is_same_v<decltype(function(scene, argument...)), Result<>>) {
            return function(scene, argument...);
        } else {
            function(scene, argument...);
            return {};
        }
    }
};

}  // namespace loam
