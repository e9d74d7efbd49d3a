#include "missing_resources.hpp"

#include "ecs/editor.hpp"
#include "ecs/runner.hpp"

#include <loam/core/archive.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace loam::detail {
namespace {

/// A parameter that takes a resource, a service or another system.
struct Need {
    const System* system;
    HookKind hook;
    const Argument* argument;

    /// A start meets them in the order of these numbers.
    [[nodiscard]] int turn() const {
        if (hook <= HookKind::init) return hook == HookKind::construct ? 0 : 1;
        return system->stage == Stage::startup ? 2 : 3;
    }
    [[nodiscard]] bool is_only_at_start() const { return turn() == 1 || turn() == 2; }
};

std::vector<Need> needs_in(const Scene& scene) {
    std::vector<Need> needs;
    for (const System& system : Runner::of(scene.schedule()).systems())
        for (const Hook& hook : system.hooks)
            for (const Argument& argument : hook.arguments)
                if (argument.kind == ArgumentKind::object)
                    needs.push_back({&system, hook.kind, &argument});
    return needs;
}

bool has_resource(const World& world, const TypeKey& key) {
    return Editor::of(world).store().find_resource(key) != nullptr;
}

}  // namespace

std::vector<std::string> needs_of(const Scene& scene) {
    std::set<std::string> names;
    for (const Need& need : needs_in(scene)) names.insert(need.argument->key->name());
    return {names.begin(), names.end()};
}

const TypeInfo* resource_type_of(const TypeKey& key) {
    const std::vector<const TypeInfo*> types = all_listed_types();
    const auto found = std::ranges::find(types, &key, &TypeInfo::key);
    return found != types.end() && (*found)->has_default() ? *found : nullptr;
}

MissingResources::MissingResources(const World* running, const Services& services,
                                   std::vector<std::string> old_needs, PatchReport& report)
    : running_(running), services_(services), old_needs_(std::move(old_needs)), report_(report) {}

const Resource* MissingResources::to_borrow(const TypeKey& key) const {
    const Resource* const found =
        running_ != nullptr ? Editor::of(*running_).store().find_resource(key) : nullptr;
    return found != nullptr && found->persistent ? found : nullptr;
}

bool MissingResources::supply(World& world, const TypeKey& key) {
    const TypeInfo* const type = resource_type_of(key);
    if (type == nullptr) return false;
    const bool first = !has_resource(supplied_, key);
    Resource& supplied = Editor::of(supplied_).store().resource_for(*type);
    if (first) {
        const Resource* const lent = to_borrow(key);
        if (lent != nullptr) supplied = *lent;
        supplied.persistent = true;
        borrowed_ = borrowed_ || lent != nullptr;
        report_.warn(type->name,
                     "the scene needs the resource {}, which the save lacks, so it gets {}; to "
                     "choose the value, add the resource in Game::migrate",
                     type->short_name(),
                     lent != nullptr ? "that of the running game" : "the default value");
    }
    Editor::of(world).store().resource_for(*type) = supplied;
    return true;
}

bool MissingResources::lacks(const Scene& scene, const Argument& argument) const {
    const TypeKey& key = *argument.key;
    return !argument.for_drawing && !services_.is_for_drawing(key) &&
           !has_resource(scene.world(), key) && services_.find(key, false) == nullptr &&
           std::ranges::count(Runner::of(scene.schedule()).systems(), &key, &System::key) == 0;
}

bool MissingResources::supply_for_start(Scene& scene) {
    std::vector<Need> needs = needs_in(scene);
    std::erase_if(needs, [&](const Need& need) {
        return (need.turn() == 3 && !is_simulated(need.system->stage)) ||
               !lacks(scene, *need.argument);
    });
    // Only the first, since a system that could not run may be the one that inserts the others.
    const auto first = std::ranges::min_element(needs, {}, &Need::turn);
    return first != needs.end() && first->argument->provided_by.empty() &&
           supply(scene.world(), *first->argument->key);
}

// The saved game got along without what it needed then, as when the system was switched off.
bool MissingResources::is_new_need(const System& system, const TypeKey& key,
                                   FunctionRef<bool(const TypeInfo&)> is_new) const {
    if (!old_needs_.empty()) return std::ranges::count(old_needs_, key.name()) == 0;
    const TypeInfo* const type = resource_type_of(key);
    if (type == nullptr || !is_new(*type)) return false;
    // No start checks the systems outside the tick, so they may have lacked it all along.
    return is_simulated(system.stage) ||
           (system.live() && !system.has_hook(HookKind::condition) && to_borrow(key) != nullptr);
}

Result<> MissingResources::supply_for_systems(Scene& scene,
                                              FunctionRef<bool(const TypeInfo&)> is_new,
                                              FunctionRef<bool(const TypeInfo&)> coming) {
    for (const Need& need : needs_in(scene)) {
        const Argument& argument = *need.argument;
        if (need.is_only_at_start() || !lacks(scene, argument) ||
            !is_new_need(*need.system, *argument.key, is_new))
            continue;
        const TypeInfo* const type = resource_type_of(*argument.key);
        if (type != nullptr && coming(*type)) continue;
        if (argument.provided_by.empty() && supply(scene.world(), *argument.key)) continue;
        if (is_simulated(need.system->stage))
            return fail("system '{}' needs {}, which neither the save nor the scene has; add {}",
                        need.system->name, argument.key->name(),
                        argument.provided_by.empty() ? "it" : argument.provided_by);
    }
    return {};
}

void MissingResources::note_removed(const TypeInfo& type) {
    std::erase(old_needs_, type.key->name());
}

bool MissingResources::add_to(World& world) const {
    bool added = false;
    for (const auto& resource : Editor::of(supplied_).store().resources) {
        const TypeInfo& type = *resource->value.type();
        if (has_resource(world, *type.key)) continue;
        Editor::of(world).store().resource_for(type) = *resource;
        added = true;
    }
    return added;
}

bool MissingResources::add_to(std::shared_ptr<const WorldSnapshot>& inheritance) const {
    if (Editor::of(supplied_).store().resources.empty()) return false;
    World inherited;
    inherited.restore(*inheritance);
    if (!add_to(inherited)) return false;
    auto richer = std::make_shared<WorldSnapshot>();
    inherited.snapshot(*richer);
    inheritance = richer;
    return true;
}

}  // namespace loam::detail
