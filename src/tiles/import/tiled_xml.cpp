#include "tiled_xml.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::maps {
namespace {

void put(Json& object, std::string_view key, Json value) {
    value.key = key;
    object.items.push_back(std::move(value));
}

void put_text(Json& object, std::string_view key, std::string text, int line) {
    put(object, key, {.kind = Json::Kind::string, .text = std::move(text), .line = line});
}

Json& list_in(Json& object, std::string_view key, int line) {
    const auto found = std::ranges::find(object.items, key, &Json::key);
    if (found != object.items.end()) return *found;
    put(object, key, {.kind = Json::Kind::array, .line = line});
    return object.items.back();
}

Json convert(Xml& element);

Json convert_children(Xml& element) {
    Json list{.kind = Json::Kind::array, .line = element.line};
    for (Xml& child : element.children) list.items.push_back(convert(child));
    return list;
}

/// From "0,0 16,0 16,8".
Json convert_points(const Xml& element) {
    Json list{.kind = Json::Kind::array, .line = element.line};
    for (std::string_view rest = trim(element.attribute("points")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find_first_of(" \t\n"));
        const std::size_t comma = std::min(pair.find(','), pair.size());
        Json point{.kind = Json::Kind::object, .line = element.line};
        put_text(point, "x", std::string(pair.substr(0, comma)), element.line);
        put_text(point, "y", std::string(pair.substr(std::min(comma + 1, pair.size()))),
                 element.line);
        list.items.push_back(std::move(point));
        rest = trim(rest.substr(pair.size()));
    }
    return list;
}

/// The cells of a <data> or a <chunk>: its text, or a list where there is a <tile> for each.
void put_cells(Json& owner, Xml& element, bool encoded) {
    if (encoded) {
        put_text(owner, "data", std::move(element.text), element.line);
        return;
    }
    Json& cells = list_in(owner, "data", element.line);
    for (const Xml& tile : element.children) {
        const std::string_view gid = tile.attribute("gid");
        cells.items.push_back({.kind = Json::Kind::string,
                               .text = std::string(gid.empty() ? "0" : gid),
                               .line = tile.line});
    }
}

Json attributes_of(const Xml& element) {
    Json object{.kind = Json::Kind::object, .line = element.line};
    for (const auto& [name, value] : element.attributes)
        put_text(object, name, value, element.line);
    return object;
}

void put_data(Json& layer, Xml& data) {
    const bool encoded = !data.attribute("encoding").empty();
    for (const auto& [name, value] : data.attributes) put_text(layer, name, value, data.line);
    if (!data.child("chunk")) {
        put_cells(layer, data, encoded);
        return;
    }
    for (Xml& chunk : data.children) {
        Json converted = attributes_of(chunk);
        put_cells(converted, chunk, encoded);
        list_in(layer, "chunks", data.line).items.push_back(std::move(converted));
    }
}

void put_image(Json& owner, const Xml& image) {
    for (const auto& [name, value] : image.attributes) {
        const std::string key = name == "source"  ? "image"
                                : name == "trans" ? "transparentcolor"
                                                  : "image" + name;
        put_text(owner, key, value, image.line);
    }
}

/// The JSON list that gathers such children; empty for one that stands alone.
std::string_view list_for(std::string_view parent, std::string_view child) {
    const bool is_layer =
        child == "layer" || child == "objectgroup" || child == "imagelayer" || child == "group";
    if (is_layer && parent != "tile") return "layers";
    if (parent == "map" && child == "tileset") return "tilesets";
    if (parent == "tileset" && child == "tile") return "tiles";
    if (parent == "objectgroup" && child == "object") return "objects";
    return child == "item" ? "value" : "";
}

void put_child(Json& owner, std::string_view parent, Xml& child) {
    const std::string& name = child.name;
    if (const std::string_view list = list_for(parent, name); !list.empty()) {
        Json item = convert(child);
        if (list == "layers")
            put_text(item, "type", name == "layer" ? "tilelayer" : name, child.line);
        list_in(owner, list, child.line).items.push_back(std::move(item));
    } else if (name == "properties" || name == "animation") {
        put(owner, name, convert_children(child));
    } else if (name == "polygon" || name == "polyline") {
        put(owner, name, convert_points(child));
    } else if (name == "ellipse" || name == "capsule" || name == "point") {
        put_text(owner, name, "true", child.line);
    } else if (name == "data") {
        put_data(owner, child);
    } else if (name == "image") {
        put_image(owner, child);
    } else {
        put(owner, name, convert(child));
    }
}

Json convert(Xml& element) {
    Json object = attributes_of(element);
    for (Xml& child : element.children) put_child(object, element.name, child);
    // A text of several lines stands inside its element.
    const bool is_value = element.name == "property" || element.name == "item";
    if (element.name == "text" || (is_value && !object.find("value")))
        put_text(object, is_value ? "value" : "text", std::move(element.text), element.line);
    return object;
}

}  // namespace

Json tiled_json_of(Xml root) {
    Json json = convert(root);
    put_text(json, "type", root.name, root.line);
    return json;
}

}  // namespace loam::maps
