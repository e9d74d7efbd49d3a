#include "tiled.hpp"
#include "tiled_patches.hpp"

#include <algorithm>

namespace loam::maps {
namespace {

/// An infinite map grows by squares of this many cells.
constexpr int chunk_side = 16;

template <class Area>
Area around(const Area& a, const Area& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return Area::from_corners(glm::min(a.position, b.position), glm::max(a.end(), b.end()));
}

Projection read_projection(MapNode map) {
    const auto length = [](MapNode node, int least) {
        return node.integer(least, least, limits::image_side);
    };
    const auto view = static_cast<ViewKind>(
        map["orientation"].choice({"orthogonal", "isometric", "staggered", "hexagonal"}));
    IVec2 tile{length(map.need("tilewidth"), 1), length(map.need("tileheight"), 1)};
    if (view == ViewKind::top_down || view == ViewKind::isometric) return {view, tile};

    // Tiled rounds these down to even numbers, so that every cell lies on whole pixels.
    tile = glm::max(tile / 2 * 2, 2);
    const int side = view == ViewKind::hexagonal ? length(map["hexsidelength"], 0) / 2 * 2 : 0;
    const Projection projection{
        .view = view,
        .tile = tile,
        .stagger = {.columns = map["staggeraxis"].choice({"y", "x"}) == 1,
                    .even = map["staggerindex"].choice({"odd", "even"}) == 1,
                    .side = static_cast<float>(side)}};
    if (!projection.flaw().empty()) map["hexsidelength"].expected("at most the size of a tile");
    return projection;
}

/// In any view, the outermost boxes are those at the corners or next to them.
Rect picture_of(IRect cells, const Projection& projection) {
    if (cells.empty()) return {};
    const IVec2 first = cells.position;
    const IVec2 last = cells.end() - 1;
    Rect picture;
    for (const int y : {first.y, first.y + 1, last.y - 1, last.y})
        for (const int x : {first.x, first.x + 1, last.x - 1, last.x})
            picture = around(picture, projection.box_of(glm::clamp(IVec2{x, y}, first, last)));
    return picture;
}

class TiledReader {
public:
    TiledReader(MapNode top, MapBuilder& builder, TiledSheets& sheets)
        : top_(top), builder_(builder), size_(read_size(top)), projection_(sheets.projection()),
          sheets_(sheets) {}

    MapLevel read() {
        for (const MapNode entry : top_["tilesets"].items()) ranges_.push_back(sheets_.add(entry));
        std::ranges::stable_sort(ranges_, {}, &TiledSheets::Range::first_gid);

        const auto order = static_cast<TileOrder>(
            top_["renderorder"].choice({"right-down", "right-up", "left-down", "left-up"}));
        read_layers(top_, {.projection = projection_, .order = order});

        const Vec2 parallax_origin{top_["parallaxoriginx"].number(),
                                   top_["parallaxoriginy"].number()};
        const bool grown = top_["infinite"].flag(false) && !occupied_.empty();
        return {.path = top_.document().path,
                .bounds = picture_of(grown ? occupied_ : IRect{{}, size_}, projection_),
                .projection = projection_,
                .background = top_["backgroundcolor"].color(),
                .parallax_origin = parallax_origin - origin_in_tiled(top_, projection_),
                .properties = read_tiled_properties(top_),
                .layers = std::move(layers_),
                .id = top_.document().path};
    }

private:
    /// The parsers limit how deep groups can nest.
    void read_layers(MapNode owner, const MapLayer& group) {
        for (const MapNode node : owner["layers"].items()) {
            if (node.faulted()) return;
            MapLayer layer = within(group, node);
            const std::string_view type = node.need("type").text();
            if (type == "group") {
                layer.group += (layer.group.empty() ? "" : "/") + layer.name;
                read_layers(node, layer);
                continue;
            }
            if (type == "tilelayer")
                read_tiles(node, layer);
            else if (type == "imagelayer")
                read_image(node, layer);
            else if (type == "objectgroup")
                read_objects(node, layer);
            else
                continue;
            layers_.push_back(std::move(layer));
        }
    }

    static MapLayer within(const MapLayer& group, MapNode node) {
        MapLayer layer = group;
        layer.name = node["name"].text();
        layer.id = node["id"].text();
        layer.visible = node["visible"].flag(true) && group.visible;
        // Tiled ignores a tint without its "#".
        if (node["tintcolor"].text().starts_with('#'))
            layer.tint = tinted(layer.tint, node["tintcolor"].color().value_or(Color{}));
        layer.tint = layer.tint.faded(node["opacity"].number(1));
        layer.parallax *= Vec2{node["parallaxx"].number(1), node["parallaxy"].number(1)};
        layer.offset += Vec2{node["offsetx"].number(), node["offsety"].number()};
        layer.origin = layer.offset;
        merge_properties(layer.properties, read_tiled_properties(node));
        return layer;
    }

    void read_tiles(MapNode node, MapLayer& layer) {
        std::vector<Patch> patches = patches_of(node, top_);
        if (!builder_.claim_memory(bytes_to_decode(patches), node)) return;
        for (Patch& patch : patches) patch.decode(node);
        if (node.faulted() || patches.empty()) return;

        IRect cells = patches.front().area;
        if (node["chunks"]) {
            cells = {};
            for (const Patch& patch : patches)
                patch.each_tile([&](IVec2 cell, std::uint32_t) {
                    cells = around(cells, {cell & -chunk_side, IVec2(chunk_side)});
                });
            if (!builder_.claim_cells(cells.size, node)) return;
            occupied_ = around(occupied_, cells);
        }
        if (!builder_.claim_memory(bytes_of_tiles(patches, cells) + spare_bytes, node)) return;
        layer.grid = TileGrid(cells.size);
        layer.first_cell = cells.position;
        // The first cell is in an even row and column, so staggered ones keep their shift.
        layer.origin += projection_.center_of(cells.position) - projection_.center_of({});

        SolidMarks marks = SolidMarks::in_properties(layer.properties, node);
        layer.solid = marks.solid != false;
        if (!layer.solid) marks = {.stands = marks.stands};
        std::uint32_t last_gid = 0;
        Tile tile;
        for (const Patch& patch : patches)
            patch.each_tile([&](IVec2 cell, std::uint32_t gid) {
                if (node.faulted()) return;
                if (std::exchange(last_gid, gid) != gid) {
                    tile = sheets_.find(gid, ranges_, patch.data()).tile;
                    tile.id = builder_.vary({tile.id, marks}, node);
                    if (projection_.view != ViewKind::hexagonal) tile.turn &= Tile::turn_120 - 1;
                }
                if (tile.id != 0) layer.grid.set(cell - cells.position, tile);
            });
    }

    void read_image(MapNode node, MapLayer& layer) {
        layer.kind = MapLayerKind::image;
        layer.color_key = node["transparentcolor"].color();
        layer.texture = builder_.add_image(node["image"], layer.color_key);
        layer.repeat_x = node["repeatx"].flag(false);
        layer.repeat_y = node["repeaty"].flag(false);
        // Before Tiled 0.15 these were its offset.
        layer.origin += Vec2{node["x"].number(), node["y"].number()};
        layer.origin -= origin_in_tiled(top_, projection_);
    }

    void read_objects(MapNode node, MapLayer& layer) {
        layer.kind = MapLayerKind::objects;
        for (const MapNode item : node["objects"].items()) {
            MapObject object = read_object(item);
            // Scripts and early versions of Tiled write no ids.
            if (object.id.empty()) object.id = format_text("#{}", ++objects_without_id_);
            project(object);
            object.shape.position += layer.offset;
            object.ground = projection_.to_ground(object.shape.position);
            layer.objects.push_back(std::move(object));
        }
        if (node["draworder"].text("topdown") == "topdown")
            std::ranges::stable_sort(
                layer.objects, {}, [](const MapObject& object) { return object.shape.position.y; });
    }

    MapObject read_object(MapNode node) {
        const MapNode source = node["template"];
        const MapNode file = source ? builder_.follow(source) : source;
        const MapNode model = source ? file.need("object") : source;
        if (model["template"]) model.fault("a template cannot be made from another template");

        MapObject object = read_tiled_object(node, model);
        if (node["gid"]) {
            give_tile(object, node["gid"], ranges_);
        } else if (model["gid"]) {
            const MapNode entry = file.need("tileset");
            const TiledSheets::Range own = sheets_.add(entry);
            give_tile(object, model["gid"], {&own, 1});
        }
        return object;
    }

    void give_tile(MapObject& object, MapNode gid, std::span<const TiledSheets::Range> ranges) {
        const auto [tile, sheet, index] =
            sheets_.find(static_cast<std::uint32_t>(gid.whole(0, 0xffff'ffff)), ranges, gid);
        if (tile.id == 0) return;
        const TileInfo& info = builder_.info(tile.id);
        object.tile = tile;
        object.shape.pivot = sheet->object_pivot;
        if (object.shape.size == Vec2{}) object.shape.size = info.region.size;
        if (object.type.empty() && sheet->classes.contains(index))
            object.type = sheet->classes.at(index);
        std::vector<Property> own = std::exchange(object.properties, info.properties);
        merge_properties(object.properties, std::move(own));
    }

    /// An isometric map's objects are saved on the ground, where a cell is a tile's height both
    /// ways.
    void project(MapObject& object) const {
        if (projection_.view != ViewKind::isometric) return;
        MapShape& shape = object.shape;
        const bool upright = object.tile.id != 0 || !object.text.empty();
        if (!upright && shape.points.empty() && shape.size != Vec2{})
            shape.points = {{0, 0}, {shape.size.x, 0}, shape.size, {0, shape.size.y}};
        shape.position = projection_.to_picture(shape.position / projection_.tile.y);
        for (Vec2& point : shape.points) point = projection_.to_picture(point / projection_.tile.y);
    }

    MapNode top_;
    MapBuilder& builder_;
    IVec2 size_;
    Projection projection_;
    TiledSheets& sheets_;
    std::vector<TiledSheets::Range> ranges_;
    std::vector<MapLayer> layers_;
    IRect occupied_;
    int objects_without_id_ = 0;
};

}  // namespace

MapLevel read_tiled_level(MapNode map, MapBuilder& builder, SheetsByView& sheets) {
    const Projection projection = read_projection(map);
    const auto known = std::ranges::find(sheets, projection, &TiledSheets::projection);
    TiledSheets& own = known != sheets.end() ? *known : sheets.emplace_back(builder, projection);
    return TiledReader(map, builder, own).read();
}

Vec2 origin_in_tiled(MapNode map, const Projection& projection) {
    if (projection.view != ViewKind::isometric) return {};
    return {static_cast<float>(read_size(map).y) * projection.tile.x / 2, 0};
}

}  // namespace loam::maps
