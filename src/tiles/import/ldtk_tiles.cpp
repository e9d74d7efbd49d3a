#include "../unlisted.hpp"
#include "ldtk.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace loam::maps {
namespace {

constexpr int highest_stack = 256;

int pixels_of(MapNode node, int least) {
    return node.integer(least, least, limits::image_side);
}

IVec2 cells_of(MapNode instance) {
    return {instance.need("__cWid").integer(0, 0), instance.need("__cHei").integer(0, 0)};
}

MapNode tiles_of(MapNode instance) {
    return instance[instance["gridTiles"].size() > 0 ? "gridTiles" : "autoLayerTiles"];
}

/// "Walls" is what LDtk's own samples call theirs.
SolidMarks marks_of_value(std::string_view name) {
    const std::string word = to_lower(name);
    return word == "wall" || word == "walls" ? SolidMarks{.solid = true}
                                             : SolidMarks::in_name(name);
}

std::vector<Property> read_custom_data(std::string_view text, MapNode where) {
    const Document& document = where.document();
    if (Result<Json> json = parse_json(text, ""); json && json->kind == Json::Kind::object) {
        const Document data{document.path, document.source, std::move(*json), document.fault};
        return std::get<Property::List>(untyped_value(MapNode(data)));
    }
    return {{"data", std::string(text)}};
}

/// Chooses the lowest grid in which a tile is still drawn after all earlier ones that it overlaps.
/// Grids are drawn in turn, and each row by row.
class Stacker {
public:
    explicit Stacker(IVec2 size) : size_(size) {}

    int place(IVec2 cell, IRect covered) {
        const int index = cell.y * size_.x + cell.x;
        int height = 0;
        each_top(covered, [&](const Top& top) {
            height = std::max(height, top.height + (top.index >= index ? 1 : 0));
        });
        each_top(covered, [&](Top& top) { top = {height, index}; });
        return height;
    }

private:
    /// The tile that was last put over a cell.
    struct Top {
        int height = 0;
        int index = -1;
    };

    void each_top(IRect area, auto visit) {
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x) visit(tops_[y * size_.x + x]);
    }

    IVec2 size_;
    std::unordered_map<int, Top> tops_;
};

}  // namespace

LdtkTiles::LdtkTiles(MapNode definitions, MapBuilder& builder) : builder_(builder) {
    for (const MapNode set : definitions["tilesets"].items()) read_sheet(set);
}

void LdtkTiles::read_sheet(MapNode set) {
    const int side = pixels_of(set.need("tileGridSize"), 1);
    const int padding = pixels_of(set["padding"], 0);
    const IVec2 image{pixels_of(set["pxWid"], 0), pixels_of(set["pxHei"], 0)};
    SheetTiles& sheet = sheets_[set.need("uid").integer(0)];
    sheet = {.model = {.texture = builder_.add_image(set["relPath"]),
                       .region = {IVec2(padding), IVec2(side)}},
             .spacing = pixels_of(set["spacing"], 0)};
    // LDtk's own icons come with the editor, and have no file.
    if (!sheet.model.texture) sheet.model.tint = colors::transparent;
    const int pitch = side + sheet.spacing;
    const IVec2 counts = glm::max((image - 2 * padding + pitch - 1) / pitch, 0);
    sheet.columns = std::max(counts.x, 1);
    sheet.count = counts.x * counts.y;
    builder_.add_sheet(sheet, {.name = std::string(set["identifier"].text())}, set);

    for (const MapNode tag : set["enumTags"].items()) {
        const std::string_view name = tag["enumValueId"].text();
        for (const MapNode index : tag["tileIds"].items()) {
            const TileId id = builder_.tile_of(sheet, index.integer(0), index);
            if (id == 0) continue;
            builder_.info(id).properties.push_back({std::string(name), true});
            marks_of_value(name).apply(builder_.info(id));
        }
    }
    for (const MapNode entry : set["customData"].items()) {
        const TileId id = builder_.tile_of(sheet, entry["tileId"].integer(-1), entry);
        if (id == 0) continue;
        std::vector<Property> properties = read_custom_data(entry["data"].text(), entry);
        SolidMarks::in_properties(properties, entry).apply(builder_.info(id));
        merge_properties(builder_.info(id).properties, std::move(properties));
    }
}

SheetTiles* LdtkTiles::sheet_of(MapNode uid) {
    const auto found = sheets_.find(uid.integer(-1));
    if (found != sheets_.end()) return &found->second;
    uid.expected("the uid of one of the project's tile sets");
    return nullptr;
}

TileId LdtkTiles::picture(MapNode rectangle) {
    const SheetTiles* const sheet = rectangle ? sheet_of(rectangle["tilesetUid"]) : nullptr;
    if (sheet == nullptr || !sheet->model.texture) return 0;
    // Before LDtk 1.0 the four numbers were a list.
    const auto number = [&](std::string_view name, std::size_t index) {
        return pixels_of(rectangle[name].or_else(rectangle["srcRect"].at(index)), 0);
    };
    const IRect region{{number("x", 0), number("y", 1)}, {number("w", 2), number("h", 3)}};
    TileId& id = pictures_[{rectangle["tilesetUid"].integer(0), region.position.x,
                            region.position.y, region.size.x, region.size.y}];
    if (id == 0) id = builder_.add_tile({sheet->model.texture, region}, rectangle);
    return id;
}

TileId LdtkTiles::value_tile(MapNode definition, int value) {
    TileId& id = value_tiles_[{definition["uid"].integer(0), value}];
    if (id != 0) return id;

    TileInfo tile{.tint = colors::transparent};
    std::string_view name;
    for (const MapNode known : definition["intGridValues"].items()) {
        if (known["value"].integer(0) != value) continue;
        name = known["identifier"].text();
        tile.tint = known["color"].color().value_or(Color{});
    }
    tile.properties = {{"name", std::string(name)}, {"value", std::int64_t{value}}};
    SolidMarks::in_name(definition["identifier"].text()).apply(tile);
    marks_of_value(name).apply(tile);
    const MapTileKey key{hash_value(detail::unlisted(definition["uid"].integer(0))),
                         static_cast<std::uint32_t>(value)};
    id = builder_.add_tile(std::move(tile), definition, key);
    return id;
}

MapLayer LdtkTiles::read_values(MapNode instance, MapNode definition, const MapLayer& model) {
    const IVec2 size = cells_of(instance);
    const MapNode numbers = instance.need("intGridCsv");
    MapLayer layer = model;
    if (std::int64_t{size.x} * size.y != static_cast<std::int64_t>(numbers.size()))
        numbers.fault(format_text("the IntGrid '{}' has {} cells; expected {}x{}", model.name,
                                  numbers.size(), size.x, size.y));
    // The values take four bytes a cell, and the grid about five.
    if (!builder_.claim_memory(std::uint64_t{10} * numbers.size(), instance)) return layer;

    layer.grid = TileGrid(size);
    layer.values = Grid<std::int32_t>(size);
    for (int i = 0; i < size.x * size.y; ++i) {
        const IVec2 cell{i % size.x, i / size.x};
        const int value = layer.values[cell] = numbers.at(i).integer(0);
        if (value != 0) layer.grid.set(cell, {value_tile(definition, value)});
    }
    return layer;
}

std::vector<TileGrid> LdtkTiles::stack_tiles(MapNode instance, MapNode definition,
                                             const SolidMarks& marks) {
    const MapNode tiles = tiles_of(instance);
    if (tiles.size() == 0) return {};
    const IVec2 size = cells_of(instance);
    SheetTiles* const sheet = sheet_of(instance["__tilesetDefUid"]);
    if (size.x == 0 || size.y == 0) instance.fault("the layer has tiles but no cells");
    if (instance.faulted()) return {};

    const int cell_side = pixels_of(instance["__gridSize"], 1);
    const IRect first = sheet->model.region;
    const Vec2 pivot{definition["tilePivotX"].number(), definition["tilePivotY"].number()};
    const IVec2 inset(glm::clamp(pivot, 0.0F, 1.0F) * Vec2(cell_side - first.size));
    const auto cell_at = [&](IVec2 pixel) {
        return glm::clamp(pixel / cell_side, IVec2(0), size - 1);
    };

    std::vector<TileGrid> grids{TileGrid(size)};
    std::map<int, PageCounter> pages;
    Stacker stacker(size);
    for (const MapNode tile : tiles.items()) {
        const IVec2 source =
            (IVec2(tile.need("src").pair()) - first.position) / (first.size + sheet->spacing);
        const TileId id =
            builder_.tile_of(*sheet, std::int64_t{source.y} * sheet->columns + source.x, tile);
        if (id == 0) tile["src"].expected("a place in its tile set's image");

        const IVec2 saved(tile.need("px").pair());
        const IVec2 corner = saved + inset;
        const IVec2 cell = cell_at(saved);
        // Overlaps further away than this are left to chance, so that a tile costs little.
        const IRect near = IRect{cell, {1, 1}}.grown(8);
        const IRect covered = IRect::from_corners(
            glm::min(cell, cell_at(corner)), glm::max(cell, cell_at(corner + first.size - 1)) + 1);
        const int height = stacker.place(cell, covered.intersection(near));
        if (height == highest_stack)
            tile.fault(format_text("tiles are stacked more than {} high", highest_stack));
        if (height == std::ssize(grids) && builder_.claim_cells(size, tile))
            grids.emplace_back(size);
        if (tile.faulted()) return {};
        if (pages[height].add(cell) &&
            !builder_.claim_memory(TileGrid::bytes_of_a_page(size) + spare_bytes, tile))
            return {};

        // LDtk places a tile by its top left corner, and a TileSet by its bottom left.
        const IVec2 shift = corner - cell * cell_side + IVec2{0, first.size.y - cell_side};
        const std::uint8_t alpha = colors::white.faded(tile["a"].number(1)).a;
        // Its flip bits are the same as a Tile's.
        grids[height].set(cell, {builder_.vary({id, marks, alpha, shift.x, shift.y}, tile),
                                 static_cast<std::uint8_t>(tile["f"].integer(0, 0, 3))});
    }
    return grids;
}

void LdtkTiles::claim_cells(MapNode instance) {
    const bool both = instance["__type"].text() == "IntGrid" && tiles_of(instance).size() > 0;
    if (builder_.claim_cells(cells_of(instance), instance) && both)
        static_cast<void>(builder_.claim_cells(cells_of(instance), instance));
}

void LdtkTiles::add_layers(MapNode instance, MapNode definition, const MapLayer& model,
                           std::vector<MapLayer>& layers) {
    const std::size_t first = layers.size();
    const bool has_values = instance["__type"].text() == "IntGrid";
    if (has_values) {
        layers.push_back(read_values(instance, definition, model));
        // As in the editor, its colours show only where no rules paint over them.
        layers.back().visible = model.visible && !instance["__tilesetDefUid"];
    }

    SolidMarks marks = SolidMarks::in_name(model.name);
    const bool solid = marks.solid != false;
    // What rules paint follows the values, and may reach into cells that are empty.
    if (has_values || !solid) marks = {.stands = marks.stands};
    std::vector<TileGrid> grids = stack_tiles(instance, definition, marks);
    if (instance.faulted()) return;
    if (grids.empty() && !has_values) grids.emplace_back(cells_of(instance));
    for (TileGrid& grid : grids) {
        MapLayer layer = model;
        layer.added = layers.size() > first;
        if (layer.added && !layer.id.empty()) layer.id += format_text("/{}", layers.size() - first);
        layer.solid = solid;
        layer.grid = std::move(grid);
        layers.push_back(std::move(layer));
    }
}

}  // namespace loam::maps
