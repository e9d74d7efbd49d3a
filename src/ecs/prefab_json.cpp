#include <loam/core/file.hpp>
#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/ecs/transform.hpp>

#include <algorithm>
#include <map>

namespace loam {
namespace {

constexpr int format_version = 1;

/// The short name where that will find the type again.
std::string name_in_text(const TypeInfo& type) {
    const std::string_view name = type.short_name();
    return std::string(find_type(name).value_or(nullptr) == &type ? name : type.name);
}

void add_item(Json& object, std::string_view key, Json value) {
    object.items.emplace_back(std::move(value)).key = key;
}

}  // namespace

class Prefab::Reader {
public:
    explicit Reader(std::string_view source) : source_(source) {}

    Result<Prefab> read(const Json& document) {
        static constexpr std::array<std::string_view, 3> keys{"version", "entities", "resources"};
        if (document.kind != Json::Kind::object)
            return refuse(document, R"(expected an object with "entities")");
        if (const Json* given = document.find("version")) {
            int version = 0;
            if (const Result<> read =
                    read_json(*given, source_, detail::type_slot<int>.get(), &version);
                !read)
                return fail(read.error());
            if (version != format_version)
                return refuse(*given, format_text("found version {}; this Loam reads version {}",
                                                  version, format_version));
        }
        for (const Json& item : document.items)
            if (std::ranges::count(keys, item.key) == 0)
                return refuse(item,
                              format_text("unknown key '{}'{}", item.key, suggest(item.key, keys)));

        // All ids first, because a reference may point forward.
        Result<> done = list_entities(document.find("entities"), {});
        for (std::size_t place = 0; done && place < objects_.size(); ++place)
            done = read_values(*objects_[place], prefab_.items_[place].components, true);
        if (const Json* resources = document.find("resources"); done && resources != nullptr)
            done = read_values(*resources, prefab_.resources_, false);
        if (done) prefab_.set_source(source_);
        return done.map([&] { return std::move(prefab_); });
    }

private:
    Result<> list_entities(const Json* list, Entity parent) {
        if (list == nullptr) return {};
        if (list->kind != Json::Kind::array)
            return refuse(*list, format_text("'{}' must be a list in brackets", list->key));
        for (const Json& object : list->items) {
            const Entity place{static_cast<std::uint32_t>(objects_.size()), 1};
            objects_.push_back(&object);
            Item& item = prefab_.items_.emplace_back();
            const Result<Entity> own_parent = find_parent(object, parent);
            if (!own_parent) return fail(own_parent.error());
            if (*own_parent) item.components.push_back(Any::of(Parent{*own_parent}));
            if (const Json* id = object.find("id")) {
                if (id->kind != Json::Kind::string || id->text.empty())
                    return refuse(*id, "an id must be text in quotes");
                if (!places_.emplace(id->text, place).second)
                    return refuse(*id, format_text("two entities have the id '{}'", id->text));
                item.id = id->text;
            }
            if (Result<> listed = list_entities(object.find("children"), place); !listed)
                return listed;
        }
        return {};
    }

    // Only the entities above it have been listed yet, so there can be no cycle.
    Result<Entity> find_parent(const Json& object, Entity enclosing) const {
        const Json* const id = object.find("parent");
        if (id == nullptr) return enclosing;
        if (enclosing) return refuse(*id, R"(an entity in "children" has its parent already)");
        Entity parent;
        if (const Result<> found = read_reference(*id, parent); !found)
            return refuse(*id, found.error().message + " (a parent comes before its children)");
        return parent;
    }

    Result<> read_values(const Json& object, std::vector<Any>& values, bool of_entity) {
        if (object.kind != Json::Kind::object)
            return refuse(object, "expected an object that gives a value to each type");
        for (const Json& item : object.items) {
            if (of_entity && (item.key == "id" || item.key == "children" || item.key == "parent"))
                continue;
            Result<> done = of_entity && item.key == "tags" ? read_tags(item, values)
                                                            : read_value(item, values);
            if (!done) return done;
        }
        return {};
    }

    Result<> read_tags(const Json& list, std::vector<Any>& components) {
        std::vector<std::string> tags;
        Result<> done =
            read_json(list, source_, detail::type_slot<std::vector<std::string>>.get(), &tags);
        for (const std::string& tag : tags)
            if (std::ranges::count(components, &tag_type(tag), &Any::type) == 0)
                components.emplace_back(tag_type(tag));
        return done;
    }

    Result<> read_value(const Json& json, std::vector<Any>& values) {
        const Result<const TypeInfo*> found = find_type(json.key);
        if (!found) {
            static constexpr std::array<std::string_view, 4> keys{"id", "tags", "children",
                                                                  "parent"};
            const std::string_view key = closest(json.key, keys);
            return refuse(json, key.empty() ? found.error().message
                                            : format_text("unknown key '{}'; did you mean '{}'?",
                                                          json.key, key));
        }
        const TypeInfo& type = **found;
        if (type.key == nullptr) return refuse(json, R"(write tags as "tags": ["a", "b"])");
        if (type.key == &type_key<Parent>)
            return refuse(json, R"(write "parent": "its id", or use the parent's "children")");
        if (!type.has_default())
            return refuse(json, format_text("{} cannot be made from a file", type.name));
        if (std::ranges::count(values, &type, &Any::type) > 0)
            return refuse(json, format_text("{} is given twice", type.name));

        const JsonOverride references{.type = &type_of<Entity>(),
                                      .read = [&](const Json& id, void* entity) {
                                          return read_reference(id, *static_cast<Entity*>(entity));
                                      }};
        return read_json(json, source_, type, values.emplace_back(type).value(), references);
    }

    Result<> read_reference(const Json& id, Entity& entity) const {
        if (id.kind == Json::Kind::null) return {};
        if (id.kind != Json::Kind::string)
            return fail("expected an entity's id in quotes, or null");
        if (const auto found = places_.find(id.text); found != places_.end()) {
            entity = found->second;
            return {};
        }
        std::vector<std::string_view> ids;
        ids.reserve(places_.size());
        for (const auto& [known, place] : places_) ids.emplace_back(known);
        return fail("no entity has the id '{}'{}", id.text, suggest(id.text, ids));
    }

    [[nodiscard]] tl::unexpected<Error> refuse(const Json& json, std::string_view reason) const {
        return fail("{}:{}: {}", source_, json.line, reason);
    }

    std::string_view source_;
    Prefab prefab_;
    std::vector<const Json*> objects_;
    std::map<std::string, Entity> places_;
};

Result<Prefab> Prefab::parse(std::string_view text, std::string_view source) {
    register_type<Name>();
    register_type<Inactive>();
    register_type<Transform>();
    register_type<LocalTransform>();
    return parse_json(text, source).and_then([&](const Json& document) {
        return Reader(source).read(document);
    });
}

Result<Prefab> Prefab::load(std::string_view path) {
    return read_text(path).and_then([&](const std::string& text) { return parse(text, path); });
}

class Prefab::Writer {
public:
    explicit Writer(const Prefab& prefab) : prefab_(prefab), ids_(prefab.items_.size()) {
        for (std::size_t place = 0; place < ids_.size(); ++place)
            ids_[place] = prefab.items_[place].id;
    }

    Json write() {
        std::vector<Json> objects;
        objects.reserve(prefab_.items_.size());
        for (const Item& item : prefab_.items_) objects.push_back(write_values(item.components));
        Json resources = write_values(prefab_.resources_);
        const std::vector<std::size_t> holders = choose_holders(objects);

        // Backward, so that each child is whole before it moves into its parent, which comes
        // earlier.
        std::vector<Json> children(objects.size() + 1, Json{Json::Kind::array});
        for (std::size_t place = objects.size(); place-- > 0;) {
            Json& object = objects[place];
            if (!ids_[place].empty())
                object.items.insert(object.items.begin(),
                                    {Json::Kind::string, ids_[place], {}, "id"});
            std::ranges::reverse(children[place].items);
            if (!children[place].items.empty())
                add_item(object, "children", std::move(children[place]));
            children[holders[place]].items.push_back(std::move(object));
        }
        std::ranges::reverse(children.back().items);

        Json document{Json::Kind::object};
        add_item(document, "version", {Json::Kind::number, std::to_string(format_version)});
        if (!resources.items.empty()) add_item(document, "resources", std::move(resources));
        add_item(document, "entities", std::move(children.back()));
        return document;
    }

private:
    /// In whose "children" each entity goes; one past the last stands for the document. A long
    /// chain starts again there, with a "parent", since JSON may only be nested so deep.
    std::vector<std::size_t> choose_holders(std::vector<Json>& objects) {
        constexpr int deepest = 16;
        std::vector<std::size_t> holders(objects.size(), objects.size());
        std::vector<int> depths(objects.size());
        for (std::size_t place = 0; place < objects.size(); ++place) {
            const std::optional<std::size_t> parent = parent_place(place);
            if (parent && depths[*parent] < deepest) {
                holders[place] = *parent;
                depths[place] = depths[*parent] + 1;
            } else if (parent) {
                add_item(objects[place], "parent",
                         write_reference({static_cast<std::uint32_t>(*parent), 1}));
            }
        }
        return holders;
    }

    [[nodiscard]] std::optional<std::size_t> parent_place(std::size_t place) const {
        for (const Any& component : prefab_.items_[place].components)
            if (const Parent* const parent = component.ref().find<Parent>())
                return parent->entity.index;
        return std::nullopt;
    }

    Json write_values(const std::vector<Any>& values) {
        const JsonOverride references{.type = &type_of<Entity>(), .write = [&](const void* entity) {
                                          return write_reference(
                                              *static_cast<const Entity*>(entity));
                                      }};
        Json object{Json::Kind::object};
        Json tags{Json::Kind::array};
        for (const Any& value : values) {
            if (value.type()->key == nullptr) {
                tags.items.push_back({Json::Kind::string, value.type()->name.substr(1)});
            } else if (value.type()->key != &type_key<Parent>) {
                add_item(object, name_in_text(*value.type()), write_json(value.ref(), references));
            }
        }
        if (!tags.items.empty()) add_item(object, "tags", std::move(tags));
        return object;
    }

    // Only an entity that something points at needs an id. Those from a file already have theirs.
    Json write_reference(Entity place) {
        if (!place) return {};
        std::string& id = ids_[place.index];
        if (id.empty()) id = format_text("entity{}", place.index + 1);
        return {Json::Kind::string, id};
    }

    const Prefab& prefab_;
    std::vector<std::string> ids_;
};

std::string Prefab::to_json() const {
    return print_json(Writer(*this).write());
}

}  // namespace loam
