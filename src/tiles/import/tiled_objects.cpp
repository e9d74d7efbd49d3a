#include "tiled.hpp"

#include <loam/core/trig.hpp>

#include <limits>

namespace loam::maps {
namespace {

/// JSON leaves out the types of a class's members. A colour is told by its form, since as a text
/// Loam would take its alpha for red.
Property::Value read_member(MapNode member) {
    if (member.is(Json::Kind::object)) {
        Property::List members;
        for (std::size_t i = 0; i < member.size(); ++i)
            members.push_back({std::string(member.at(i).key()), read_member(member.at(i))});
        return members;
    }
    const std::string_view text = member.is(Json::Kind::string) ? member.text() : "";
    const bool is_color = text.size() == 9 && text.starts_with('#') &&
                          text.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
    return is_color ? Property::Value(member.color().value_or(Color{})) : untyped_value(member);
}

Property::Value read_value(MapNode property) {
    const std::string_view type = property["type"].text("string");
    const MapNode value = property["value"];
    const bool blank = !value || (value.is(Json::Kind::string) && value.text().empty());
    if (type == "class")
        return blank ? Property::Value(read_tiled_properties(property)) : read_member(value);
    if (type == "list") {
        Property::List items;
        if (!blank)
            for (const MapNode item : value.items()) items.push_back({"", read_value(item)});
        return items;
    }
    if (type == "bool") return !blank && value.flag(false);
    if (type == "float") return blank ? 0 : value.real();
    if (type == "file") return value.path();
    if (type == "color") {
        const std::optional<Color> color = value.color();
        return color ? Property::Value(*color) : Property::Value();
    }
    if (type == "int" || type == "object") {
        using Limits = std::numeric_limits<std::int64_t>;
        const std::int64_t number = blank ? 0 : value.whole(Limits::min(), Limits::max());
        if (type == "int") return number;
        return ObjectLink{number == 0 ? "" : std::to_string(number)};
    }
    return value ? untyped_value(value) : Property::Value(std::string());
}

bool read_kind(MapNode object, MapShape& shape) {
    const MapNode points = object["polygon"].or_else(object["polyline"]);
    for (const MapNode point : points.items())
        shape.points.emplace_back(point["x"].number(), point["y"].number());

    if (points)
        shape.kind = object["polygon"] ? MapShapeKind::polygon : MapShapeKind::polyline;
    else if (object["ellipse"].flag(false))
        shape.kind = MapShapeKind::ellipse;
    else if (object["capsule"].flag(false))
        shape.kind = MapShapeKind::capsule;
    else if (object["point"].flag(false))
        shape.kind = MapShapeKind::point;
    return shape.kind != MapShapeKind::rectangle;
}

}  // namespace

std::vector<Property> read_tiled_properties(MapNode owner) {
    const MapNode list = owner["properties"];
    std::vector<Property> properties;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const MapNode item = list.at(i);
        // Before Tiled 1.2, JSON had the names as keys.
        if (list.is(Json::Kind::object))
            properties.push_back({std::string(item.key()), untyped_value(item)});
        else
            properties.push_back({std::string(item["name"].text()), read_value(item)});
    }
    return properties;
}

MapObject read_tiled_object(MapNode object, MapNode model) {
    const auto field = [&](std::string_view name) {
        return model ? object[name].or_else(model[name]) : object[name];
    };
    const int id = object["id"].integer(0, 0, std::numeric_limits<int>::max());
    MapObject result{.id = id == 0 ? "" : std::to_string(id),
                     .name = std::string(field("name").text()),
                     // Tiled 1.9 alone calls it "class".
                     .type = std::string(field("type").or_else(field("class")).text()),
                     .shape = {.position = {object["x"].number(), object["y"].number()},
                               .size = {field("width").number(), field("height").number()},
                               .rotation = radians(field("rotation").number())},
                     .text = std::string(field("text")["text"].text()),
                     .visible = field("visible").flag(true),
                     .properties = read_tiled_properties(model),
                     .line = object.line()};
    if (!read_kind(object, result.shape) && model) read_kind(model, result.shape);
    merge_properties(result.properties, read_tiled_properties(object));
    return result;
}

}  // namespace loam::maps
