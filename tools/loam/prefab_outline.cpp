#include "prefab_outline.hpp"

#include <loam/core/text.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <array>

namespace loam::tool {
namespace {

constexpr std::array<std::string_view, 4> entity_keys{"id", "tags", "children", "parent"};
constexpr std::array<std::string_view, 5> engine_types{"Inactive", "LocalTransform", "Name",
                                                       "Parent", "Transform"};

/// Types start with a capital or a namespace; any other key is for Prefab::parse to judge.
bool names_a_type(std::string_view key) {
    const bool is_small = !key.empty() && key[0] >= 'a' && key[0] <= 'z';
    return !is_small ||
           (std::ranges::count(entity_keys, key) == 0 && closest(key, entity_keys).empty());
}

void remove_unknown_types(Json& object, PrefabOutline& outline) {
    if (object.kind != Json::Kind::object) return;
    std::erase_if(object.items, [&](const Json& item) {
        if (!names_a_type(item.key)) return false;
        const bool is_known = std::ranges::count(engine_types, item.key) > 0;
        (is_known ? outline.checked_types : outline.unchecked_types).insert(item.key);
        return !is_known;
    });
}

void visit_entities(Json& list, PrefabOutline& outline) {
    for (Json& entity : list.items) {
        ++outline.entities;
        remove_unknown_types(entity, outline);
        for (Json& item : entity.items)
            if (item.key == "children") visit_entities(item, outline);
    }
}

/// Prints every value on the line that it came from, so that errors point into the file.
struct LinePrinter {
    std::string text;
    int line = 1;

    void print(const Json& json) {
        for (; line < json.line; ++line) text += '\n';
        const bool is_object = json.kind == Json::Kind::object;
        if (!is_object && json.kind != Json::Kind::array) {
            text += trim(print_json(json));
            return;
        }
        text += is_object ? '{' : '[';
        for (const Json& item : json.items) {
            if (&item != json.items.data()) text += ',';
            if (is_object) {
                print({.kind = Json::Kind::string, .text = item.key, .line = item.line});
                text += ':';
            }
            print(item);
        }
        text += is_object ? '}' : ']';
    }
};

}  // namespace

Result<PrefabOutline> outline_prefab(Json document, std::string_view source) {
    PrefabOutline outline;
    for (Json& item : document.items) {
        if (item.key == "entities") visit_entities(item, outline);
        if (item.key == "resources") remove_unknown_types(item, outline);
    }
    LinePrinter printer;
    printer.print(document);
    return Prefab::parse(printer.text, source).map([&](const Prefab&) { return outline; });
}

}  // namespace loam::tool
