#include "prefab_values.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/sim/edits.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr std::uint32_t generation_in_file = UINT32_MAX;

void list_items(const Json* list, const JsonPath& path, std::vector<PrefabValues::Item>& items) {
    for (std::size_t index = 0; list != nullptr && index < list->items.size(); ++index) {
        const Json& object = list->items[index];
        JsonPath inner = path;
        inner.push_back(std::to_string(index));
        const Json* const id = object.find("id");
        items.push_back({inner, id != nullptr ? id->text : ""});
        inner.emplace_back("children");
        list_items(object.find("children"), inner, items);
    }
}

/// Prefab::parse has found no fault in it.
ValueSet read_values(const Json& object, const std::vector<PrefabValues::Item>& items) {
    const auto read_reference = [&](const Json& id, void* entity) -> Result<> {
        const auto item = std::ranges::find(items, id.text, &PrefabValues::Item::id);
        if (id.kind == Json::Kind::string)
            *static_cast<Entity*>(entity) = {static_cast<std::uint32_t>(item - items.begin()),
                                             generation_in_file};
        return {};
    };
    ValueSet values;
    for (const Json& value : object.items) {
        if (value.key == "tags") {
            for (const Json& tag : value.items) values.emplace_back(tag_type(tag.text));
        } else if (value.key != "id" && value.key != "children" && value.key != "parent") {
            const TypeInfo& type = *find_type(value.key).value();
            std::ignore = read_json(value, "", type, values.emplace_back(type).value(),
                                    {.type = &type_of<Entity>(), .read = read_reference});
        }
    }
    return values;
}

}  // namespace

Result<PrefabValues> PrefabValues::read(const JsonEditor& text, const std::string& file) {
    const Result<Prefab> checked =
        decode_text(text.bytes(), file).and_then([&](const std::string& json) {
            return Prefab::parse(json, file);
        });
    if (!checked) return fail(checked.error());
    PrefabValues prefab;
    list_items(text.find({"entities"}), {"entities"}, prefab.items);
    for (Item& item : prefab.items) item.values = read_values(*text.find(item.path), prefab.items);
    if (const Json* const resources = text.find(prefab.resources.path))
        prefab.resources.values = read_values(*resources, prefab.items);
    return prefab;
}

const PrefabValues::Item* PrefabValues::item_of(Entity reference) const {
    return reference.generation == generation_in_file ? &items[reference.index] : nullptr;
}

Any value_among(const ValueSet& values, const TypeInfo& type) {
    const auto found = std::ranges::find(values, &type, &Any::type);
    return found != values.end() ? *found : Any();
}

void replay_edits(ValueSet& values, const AnyList& edits, const World& world) {
    const auto obtain = [&](std::string_view name) -> Any* {
        const TypeInfo* const type = find_type(name, world.types()).value_or(nullptr);
        if (type == nullptr || !type->has_default()) return nullptr;
        const auto found = std::ranges::find(values, type, &Any::type);
        return found != values.end() ? &*found : &values.emplace_back(*type);
    };
    const auto remove = [&](std::string_view name) {
        if (const Any* const value = obtain(name))
            values.erase(values.begin() + (value - values.data()));
    };
    for (const AnyRef edit : edits) {
        if (const auto* adding = edit.find<AddComponent>()) obtain(adding->type);
        if (const auto* removing = edit.find<RemoveComponent>()) remove(removing->type);
        if (const auto* switching = edit.find<SwitchEntity>())
            switching->active ? remove(type_of<Inactive>().name)
                              : void(obtain(type_of<Inactive>().name));
        const auto* const set = edit.find<SetField>();
        Any* const value = set != nullptr ? obtain(set->type) : nullptr;
        if (value == nullptr) continue;
        if (Any changed = *value; set_field(*changed.type(), changed.value(), set->path, set->json))
            *value = std::move(changed);
    }
}

bool belongs_in_prefab(const TypeInfo& type) {
    // By name, since the tools link none of their modules.
    static constexpr std::array<std::string_view, 7> records{
        "loam::CanvasOrigin", "loam::Parent",     "loam::PlacedCollider", "loam::SandFootprint",
        "loam::SpawnedLayer", "loam::SpawnedMap", "loam::SpawnedObject"};
    return type.key != nullptr && type.has_default() && !type.is_transient &&
           std::ranges::count(records, type.name) == 0;
}

std::string key_in_prefab(const TypeInfo& type) {
    const bool is_unique = find_type(type.short_name()).value_or(nullptr) == &type;
    return is_unique ? std::string(type.short_name()) : type.name;
}

std::vector<const TypeInfo*> types_among(const ValueSet& one, const ValueSet& other,
                                         std::span<const AnyRef> live) {
    std::vector<const TypeInfo*> types;
    for (const ValueSet* values : {&one, &other})
        for (const Any& value : *values) types.push_back(value.type());
    for (const AnyRef value : live) types.push_back(value.type);
    std::ranges::sort(types, {},
                      [](const TypeInfo* type) { return std::pair(type->short_name(), type->id); });
    types.erase(std::ranges::unique(types).begin(), types.end());
    return types;
}

std::vector<std::string> tags_among(std::span<const TypeInfo* const> types) {
    std::vector<std::string> tags;
    for (const TypeInfo* type : types)
        if (type->key == nullptr) tags.push_back(type->name.substr(1));
    return tags;
}

}  // namespace loam::detail
