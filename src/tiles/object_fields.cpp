// How an object's properties find their way into a prefab's components.

#include "object_fields.hpp"

#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/tiles/map_scene.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// Editors write "MaxSpeed" or "max speed" where C++ has max_speed.
std::string plain(std::string_view name) {
    std::string letters = to_lower(name);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == ' '; });
    return letters;
}

template <class Named>
const Named* find_named(const std::vector<Named>& all, std::string_view name) {
    const std::string wanted = plain(name);
    for (const Named& each : all)
        if (plain(each.name) == wanted) return &each;
    return nullptr;
}

std::vector<std::string_view> field_names(const TypeInfo& type) {
    std::vector<std::string_view> names;
    if (type.kind == TypeKind::structure)
        for (const TypeInfo::Field& field : type.fields) names.emplace_back(field.name);
    return names;
}

/// What comes before the first dot, and what after.
std::pair<std::string_view, std::string_view> split_path(std::string_view path) {
    const std::size_t dot = path.find('.');
    return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

class FieldWriter {
public:
    FieldWriter(const FieldContext& context, std::string_view property)
        : context_(context), property_(property) {}

    /// `path` leads from `target` to the field that gets the value.
    Result<> write(const Property::Value& value, std::string_view path, const TypeInfo& type,
                   void* target) const {
        if (path.empty()) return write(value, type, target);
        const auto [name, rest] = split_path(path);
        const TypeInfo::Field* const field =
            type.kind == TypeKind::structure ? find_named(type.fields, name) : nullptr;
        if (field == nullptr)
            return refuse(format_text("{} has no field '{}'{}", type.short_name(), name,
                                      suggest(name, field_names(type))));
        return write(value, rest, *field->type, static_cast<std::byte*>(target) + field->offset);
    }

    [[nodiscard]] Result<> refuse(std::string_view reason) const {
        return fail("{}:{}: '{}': {}", context_.source, context_.line, property_, reason);
    }

private:
    Result<> write(const Property::Value& value, const TypeInfo& type, void* target) const {
        // A field that the author left empty keeps the prefab's value.
        if (std::holds_alternative<std::monostate>(value)) return {};
        if (type.kind == TypeKind::optional) return write_items({{"", value}}, type, target);
        if (const auto* const list = std::get_if<Property::List>(&value))
            return write_list(*list, type, target);
        // In a class, Tiled's JSON has only the number of the object that a member refers to.
        if (const auto* const id = std::get_if<std::int64_t>(&value);
            id != nullptr && type.key == &type_key<Entity>)
            return write(ObjectLink{std::to_string(*id)}, type, target);
        if (std::holds_alternative<ObjectLink>(value) || type.key == &type_key<Entity>)
            return write_link(std::get_if<ObjectLink>(&value), type, target);

        Json json = json_of(value);
        if (const auto* const named = find_named(type.enumerators, json.text))
            json.text = named->name;
        json.key = property_;
        json.line = context_.line;
        for (Json& item : json.items) item.line = json.line;
        return read_json(json, context_.source, type, target);
    }

    Result<> write_link(const ObjectLink* link, const TypeInfo& type, void* target) const {
        if (link == nullptr) return refuse("the field is an Entity; expected an object reference");
        if (type.key != &type_key<Entity>)
            return refuse(format_text("an object reference needs a field that is an Entity, not {}",
                                      type.short_name()));
        *static_cast<Entity*>(target) = context_.entity_of(*link);
        return {};
    }

    Result<> write_list(const Property::List& list, const TypeInfo& type, void* target) const {
        const bool has_names = !list.empty() && !list.front().name.empty();
        if (has_names || (list.empty() && type.kind == TypeKind::structure)) {
            for (const Property& member : list)
                if (Result<> done = write(member.value, member.name, type, target); !done)
                    return done;
            return {};
        }
        if (type.kind == TypeKind::list) return write_items(list, type, target);
        if (type.kind != TypeKind::array || type.length != list.size())
            return refuse(
                format_text("found a list of {}; expected {}", list.size(), type.short_name()));
        for (std::size_t i = 0; i < list.size(); ++i) {
            void* const item = static_cast<std::byte*>(target) + i * type.element->size;
            if (Result<> done = write(list[i].value, *type.element, item); !done) return done;
        }
        return {};
    }

    Result<> write_items(const Property::List& list, const TypeInfo& type, void* target) const {
        Result<> done;
        auto next = list.begin();
        type.contents.rebuild(target, list.size(), [&](void* item) {
            done = write(next++->value, *type.element, item);
            return done.has_value();
        });
        return done;
    }

    /// Going by JSON gives a map the rules and the messages of a prefab.
    [[nodiscard]] Json json_of(const Property::Value& value) const {
        const auto json = []<class T>(const T& plain_value) {
            return write_json({&type_slot<T>.get(), &plain_value});
        };
        if (const auto* const flag = std::get_if<bool>(&value)) return json(*flag);
        if (const auto* const whole = std::get_if<std::int64_t>(&value)) return json(*whole);
        if (const auto* const real = std::get_if<double>(&value)) return json(*real);
        if (const auto* const color = std::get_if<Color>(&value)) return json(*color);
        if (const auto* const point = std::get_if<Vec2>(&value))
            return json(context_.place_of(*point));
        return json(std::get<std::string>(value));
    }

    const FieldContext& context_;
    std::string_view property_;
};

/// A component, and the way from it to a field.
struct Target {
    AnyRef component;
    std::string_view path;
};

/// What the map itself puts on every object, and tags, take no properties.
bool is_open(const TypeInfo& type) {
    return type.key != &type_key<SpawnedObject> && type.key != &type_key<Parent> &&
           type.key != &type_key<Name> && !type.is_marker;
}

Result<Target> find_target(std::vector<AnyRef> components, const Property& property) {
    std::erase_if(components, [](AnyRef each) { return !is_open(*each.type); });
    const auto [first, rest] = split_path(property.name);

    std::vector<Target> fields;
    std::optional<Target> whole;
    std::vector<std::string_view> known;
    for (const AnyRef component : components) {
        const TypeInfo& type = *component.type;
        if (plain(type.short_name()) == plain(first)) whole = {component, rest};
        if (type.kind == TypeKind::structure && find_named(type.fields, first) != nullptr)
            fields.push_back({component, property.name});
        known.push_back(type.short_name());
        for (const std::string_view name : field_names(type)) known.push_back(name);
    }
    // "health" may name both a component and a field. A lone value can only be for the field.
    const bool for_parts = !rest.empty() || std::holds_alternative<Property::List>(property.value);
    if (whole && (for_parts || fields.empty())) return *whole;
    if (fields.size() == 1) return fields.front();
    if (fields.empty())
        return fail("the prefab has no component or field '{}'{}", first, suggest(first, known));
    return fail("both {0} and {1} have this field; call the property '{0}.{2}' or '{1}.{2}'",
                fields[0].component.type->short_name(), fields[1].component.type->short_name(),
                property.name);
}

}  // namespace

Result<> apply_property(World& world, Entity entity, const Property& property,
                        const FieldContext& context) {
    const FieldWriter writer(context, property.name);
    const Result<Target> target = find_target(world.components(entity), property);
    if (!target) return writer.refuse(target.error().message);

    Any component(target->component);
    const TypeInfo& type = *component.type();
    return writer.write(property.value, target->path, type, component.value()).map([&] {
        world.add(entity, component.ref());
    });
}

}  // namespace loam::detail
