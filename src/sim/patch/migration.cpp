// Game::migrate, which sees each copy of the persistent resources that a save has.

#include "../find_scene.hpp"
#include "ecs/editor.hpp"
#include "loader.hpp"
#include "renames.hpp"

#include <algorithm>
#include <utility>

namespace loam {
namespace {

using detail::Blueprint;
using detail::Editor;
using detail::Store;

constexpr std::string_view cure = "if the scene or its argument has changed, say so in "
                                  "Game::migrate";

Store& store_of(const World& world) {
    return Editor::of(world).store();
}

void remove_resource(World& world, const TypeInfo& type) {
    std::erase_if(store_of(world).resources,
                  [&](const auto& resource) { return resource->value.type() == &type; });
}

void remove_value(Blueprint::Row& row, const TypeInfo& type) {
    const auto removed = std::ranges::remove(row.values, &type, &Blueprint::Value::type);
    row.values = row.values.first(row.values.size() - removed.size());
}

}  // namespace

Result<> Simulation::Loader::call_migration(Place& place, World& resources) const {
    std::vector<const TypeKey*> stand_ins;
    World copy;  // So that nothing but resources can come of it.
    copy.inherit_resources(resources);
    Editor::of(copy).resource_hooks.on_missing = [&](World& lacking, const TypeKey& key) {
        if (const TypeInfo* const type = detail::resource_type_of(key))
            store_of(lacking).resource_for(*type);
        stand_ins.push_back(&key);
    };
    const SavedProgress save{summary_.version, place.scene, place.argument, copy, summary_.notes};
    if (Result<> migrated = simulation_.options_.migrate(save); !migrated) return migrated;

    for (const auto& resource : store_of(copy).resources)
        if (std::ranges::count(stand_ins, resource->value.type()->key) == 0)
            resource->persistent = true;
    std::erase_if(store_of(resources).resources, [&](const auto& old) {
        return store_of(copy).find_resource(*old->value.type()->key) == nullptr;
    });
    resources.inherit_resources(copy);
    return {};
}

Result<> Simulation::Loader::migrate_inheritance(Scenes& scenes) {
    saved_place_ = {scenes.flow_.scene, scenes.argument_};
    if (simulation_.options_.migrate) {
        Place place = saved_place_;
        World inherited;
        inherited.restore(*scenes.inheritance_);
        if (Result<> migrated = call_migration(place, inherited); !migrated) return migrated;
        auto inheritance = std::make_shared<WorldSnapshot>();
        inherited.snapshot(*inheritance);
        scenes.inheritance_ = inheritance;
        scenes.flow_.scene = std::move(place.scene);
        scenes.argument_ = std::move(place.argument);
    }
    return find_saved_scene(scenes.flow_.scene, scenes.argument_.ref());
}

Result<> Simulation::Loader::find_saved_scene(std::string& name, AnyRef argument) {
    const std::vector<SceneDefinition>& today = simulation_.options_.scenes;
    detail::guess_scene(name, summary_.build.scenes, today, report_);
    if (const auto found = detail::find_scene(today, name, argument); !found)
        return fail("{}; {}", found.error().message, cure);
    return {};
}

Result<> Simulation::Loader::migrate_world(Scenes& scenes) {
    if (!simulation_.options_.migrate) return {};
    World played;
    played.inherit_resources(world());
    // These have just come from the scene's function, and not from the save.
    std::erase_if(store_of(played).resources,
                  [&](const auto& resource) { return is_new(*resource->value.type()); });
    if (Result<> migrated = migrate_baseline(played); !migrated) return migrated;

    std::vector<const TypeInfo*> before;
    for (const AnyRef resource : played.resources()) before.push_back(resource.type);
    // They are what the next scene will inherit.
    const bool switching = scenes.switching();
    Place place = switching ? Place{scenes.flow_.next_scene, scenes.next_argument_} : saved_place_;
    if (Result<> migrated = call_migration(place, played); !migrated) return migrated;
    if (switching) {
        scenes.flow_.next_scene = std::move(place.scene);
        scenes.next_argument_ = std::move(place.argument);
    }

    for (const TypeInfo* type : before) {
        if (store_of(played).find_resource(*type->key) != nullptr) continue;
        remove_resource(world(), *type);
        remove_value(saved_.set_up.resources, *type);  // So that set-up can give it anew.
        missing_.note_removed(*type);
    }
    world().inherit_resources(played);
    for (const AnyRef resource : played.resources())
        if (is_new(*resource.type)) migrated_resources_.push_back(resource.type);
    return {};
}

// Otherwise a migrated value that happens to equal the old baseline's would seem untouched by play.
Result<> Simulation::Loader::migrate_baseline(const World& played) {
    if (!has_baseline()) return {};
    World given;
    given.inherit_resources(played);
    std::vector<const Blueprint::Value*> values;
    for (const Blueprint::Value& value : saved_.set_up.resources.values) {
        // A baseline has no bulk, and the migration may read that.
        if (!value.persistent || value.data == nullptr || value.bulk_hash != 0) continue;
        store_of(given).resource_for(*value.type) = {Any(AnyRef{value.type, value.data}), true};
        values.push_back(&value);
    }
    Place place = saved_place_;
    if (Result<> migrated = call_migration(place, given); !migrated) return migrated;
    for (const Blueprint::Value* value : values)
        if (const detail::Resource* const now = store_of(given).find_resource(*value->type->key))
            value->type->assign(value->data, now->value.value());
    return {};
}

}  // namespace loam
