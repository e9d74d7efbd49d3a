#include "ldtk.hpp"

#include <algorithm>

namespace loam::maps {
namespace {

/// Levels in a row or a column have no place of their own in the file. Here they touch.
void line_up(std::vector<MapLevel>& levels, bool across) {
    Vec2 next{};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        MapLevel& level = levels[i];
        level.position = next;
        next += level.bounds.size * (across ? Vec2{1, 0} : Vec2{0, 1});
        level.neighbours.clear();
        if (i > 0)
            level.neighbours.push_back(
                {levels[i - 1].name, across ? MapSide::west : MapSide::north});
        if (i + 1 < levels.size())
            level.neighbours.push_back(
                {levels[i + 1].name, across ? MapSide::east : MapSide::south});
    }
}

/// Before LDtk 1.0, levels had only a uid.
void link_neighbours(std::span<const MapNode> nodes, std::vector<MapLevel>& levels) {
    std::map<std::string_view, std::string_view> names;
    for (const MapNode node : nodes)
        for (const MapNode id : {node["iid"], node["uid"]})
            if (id) names[id.text()] = node["identifier"].text();

    for (std::size_t i = 0; i < levels.size(); ++i)
        for (const MapNode link : nodes[i]["__neighbours"].items()) {
            const auto name = names.find(link["levelIid"].or_else(link["levelUid"]).text());
            const int side =
                link["dir"].choice({"n", "e", "s", "w", "ne", "se", "sw", "nw", ">", "<", "o"});
            if (name != names.end())
                levels[i].neighbours.push_back(
                    {std::string(name->second), static_cast<MapSide>(side)});
        }
}

class LdtkReader {
public:
    LdtkReader(MapNode top, MapBuilder& builder)
        : top_(top), builder_(builder), tiles_(top.need("defs"), builder),
          default_cell_(cell_size(top["defaultGridSize"])) {
        for (const char* const list : {"layers", "entities"})
            for (const MapNode definition : top["defs"][list].items())
                definitions_[definition["uid"].integer(-1)] = definition;
    }

    void claim_cells(MapNode world) {
        for (const MapNode level : world.need("levels").items())
            for (const MapNode layer : contents_of(level)["layerInstances"].items())
                if (layer["__type"].text() != "Entities") tiles_.claim_cells(layer);
    }

    /// A project with one world is that world itself.
    MapWorld read_world(MapNode node) {
        MapWorld world{std::string(node["identifier"].text("World"))};
        const std::vector<MapNode> levels = node.need("levels").items();
        for (const MapNode level : levels) world.levels.push_back(read_level(level));
        link_neighbours(levels, world.levels);
        const std::string_view layout = node["worldLayout"].text();
        world.linear = layout.starts_with("Linear");
        if (world.linear) line_up(world.levels, layout == "LinearHorizontal");
        return world;
    }

private:
    static Vec2 cell_size(MapNode side) { return IVec2(side.integer(16, 1, limits::image_side)); }

    /// A missing node if there is none.
    [[nodiscard]] MapNode definition_of(MapNode uid) const {
        const auto found = definitions_.find(uid.integer(-1));
        return found == definitions_.end() ? uid[""] : found->second;
    }

    /// A level may have a file of its own.
    MapNode contents_of(MapNode entry) {
        return entry["externalRelPath"] && !entry["layerInstances"]
                   ? builder_.follow(entry["externalRelPath"])
                   : entry;
    }

    MapLevel read_level(MapNode entry) {
        const MapNode node = contents_of(entry);
        const IVec2 size{entry.need("pxWid").integer(0, 0), entry.need("pxHei").integer(0, 0)};
        MapLevel level{.name = std::string(entry.need("identifier").text()),
                       .path = node.document().path,
                       .position = {entry["worldX"].number(), entry["worldY"].number()},
                       .depth = entry["worldDepth"].integer(0),
                       .bounds = {{}, size},
                       .projection = Projection::top_down(default_cell_),
                       .background = entry["__bgColor"].color(),
                       .parallax_origin = Vec2(size) / 2.0F,
                       .properties = read_fields(node, {.cell_size = default_cell_}),
                       .id = std::string(entry["iid"].or_else(entry["uid"]).text())};
        if (entry["bgRelPath"] && entry["__bgPos"]) level.layers.push_back(read_background(entry));

        // The file lists them from front to back.
        const std::vector<MapNode> layers = node.need("layerInstances").items();
        for (auto layer = layers.rbegin(); layer != layers.rend() && !node.faulted(); ++layer)
            read_layer(*layer, level);
        return level;
    }

    MapLayer read_background(MapNode level) {
        const MapNode place = level["__bgPos"];
        const MapNode crop = place["cropRect"];
        const Rect area{crop.pair(), {crop.at(2).number(), crop.at(3).number()}};
        const Vec2 size = glm::clamp(glm::round(area.size * place["scale"].pair()), 1.0F,
                                     static_cast<float>(farthest));
        const TileId tile = builder_.add_tile(
            {.texture = builder_.add_image(level["bgRelPath"]),
             .region = IRect::from_corners(glm::round(area.position), glm::round(area.end()))},
            level);
        builder_.info(tile).size = size;
        return {.name = "background",
                .added = true,
                .origin = place["topLeftPx"].pair(),
                .grid = TileGrid({1, 1}, {tile}),
                .projection = Projection::top_down(size),
                .solid = false};
    }

    void read_layer(MapNode instance, MapLevel& level) {
        const MapNode definition = definition_of(instance["layerDefUid"]);
        const Vec2 offset{instance["__pxTotalOffsetX"].number(),
                          instance["__pxTotalOffsetY"].number()};
        MapLayer layer{.name = std::string(instance["__identifier"].text()),
                       .visible = instance["visible"].flag(true),
                       .tint = colors::white.faded(instance["__opacity"].number(1)),
                       .parallax = 1.0F - Vec2{definition["parallaxFactorX"].number(),
                                               definition["parallaxFactorY"].number()},
                       .offset = offset,
                       .origin = offset,
                       .projection = Projection::top_down(cell_size(instance.need("__gridSize"))),
                       .id = std::string(instance["layerDefUid"].text())};
        if (instance["__type"].text() != "Entities") {
            tiles_.add_layers(instance, definition, layer, level.layers);
            return;
        }
        layer.kind = MapLayerKind::objects;
        for (const MapNode entity : instance["entityInstances"].items()) {
            MapObject object = read_entity(entity, {{}, offset, layer.projection.tile});
            // Before LDtk 1.0, entities had no ids.
            if (object.id.empty())
                object.id = format_text("{}/{}/{}", level.name, layer.name, layer.objects.size());
            layer.objects.push_back(std::move(object));
        }
        level.layers.push_back(std::move(layer));
    }

    MapObject read_entity(MapNode entity, const GridFrame& cells) {
        const bool round = definition_of(entity["defUid"])["renderMode"].text() == "Ellipse";
        const Vec2 position = cells.origin + entity.need("px").pair();
        MapObject object{.id = std::string(entity["iid"].text()),
                         .type = std::string(entity.need("__identifier").text()),
                         .shape = {.kind = round ? MapShapeKind::ellipse : MapShapeKind::rectangle,
                                   .position = position,
                                   .size = {entity["width"].number(), entity["height"].number()},
                                   .pivot = entity["__pivot"].pair()},
                         .ground = position / cells.cell_size,
                         .tile = {tiles_.picture(entity["__tile"])},
                         .properties = read_fields(entity, cells),
                         .line = entity.line()};
        for (const MapNode tag : entity["__tags"].items()) object.tags.emplace_back(tag.text());
        return object;
    }

    std::vector<Property> read_fields(MapNode owner, const GridFrame& cells) {
        std::vector<Property> fields;
        for (const MapNode field : owner["fieldInstances"].items()) {
            std::string_view type = field["__type"].text();
            Property property{std::string(field["__identifier"].text())};
            if (type.starts_with("Array<")) {
                type = type.substr(6, type.size() - 7);
                Property::List items;
                for (const MapNode item : field["__value"].items())
                    items.push_back({"", read_value(item, type, cells)});
                property.value = std::move(items);
            } else {
                property.value = read_value(field["__value"], type, cells);
            }
            fields.push_back(std::move(property));
        }
        return fields;
    }

    Property::Value read_value(MapNode value, std::string_view type, const GridFrame& cells) {
        if (!value) return {};
        if (type == "Float") return value.real();
        if (type == "Color") return value.color().value_or(Color{});
        if (type == "FilePath") return value.path(top_.document());
        if (type == "EntityRef") return ObjectLink{std::string(value["entityIid"].text())};
        if (type == "Tile") return std::int64_t{tiles_.picture(value)};
        if (type == "Point")
            return cells.area_of({value["cx"].integer(0), value["cy"].integer(0)}).center();
        return untyped_value(value);
    }

    MapNode top_;
    MapBuilder& builder_;
    LdtkTiles tiles_;
    Vec2 default_cell_;
    std::map<int, MapNode> definitions_;
};

}  // namespace

void read_ldtk_project(MapNode top, MapBuilder& builder) {
    LdtkReader reader(top, builder);
    std::vector<MapNode> worlds = top["worlds"].items();
    if (worlds.empty()) worlds.push_back(top);
    MapFile& map = builder.map();
    map.format = MapFormat::ldtk;
    map.version = top["jsonVersion"].text();
    for (const MapNode world : worlds) reader.claim_cells(world);
    for (const MapNode world : worlds) map.worlds.push_back(reader.read_world(world));
}

}  // namespace loam::maps
