#include "map_command.hpp"

#include "output.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/limits.hpp>
#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/window.hpp>
#include <loam/tiles/map_file.hpp>
#include <loam/tiles_draw/tile_view.hpp>

#include <algorithm>
#include <set>

namespace loam::tool {
namespace {

constexpr auto map_tiles = Handle<TileSet>::of("#tiles");
constexpr auto piece_texture = Handle<Texture>::of("#piece");
/// Every GPU can draw into a texture of this size.
constexpr int piece_side = 1024;

/// The level, grown by the largest offsets of its layers, as Tiled's own rasteriser has it.
Rect canvas_of(const MapLevel& level) {
    Vec2 before{};
    Vec2 after{};
    for (const MapLayer& layer : level.layers) {
        before = glm::max(before, glm::ceil(-layer.offset));
        after = glm::max(after, glm::ceil(layer.offset));
    }
    return {level.bounds.position - before, glm::floor(level.bounds.size) + before + after};
}

/// One level with the layers of all that share a world with `member`, the lower floors first.
MapLevel merge_world(std::vector<MapLevel>& levels, const MapLevel& member) {
    MapLevel all{.path = member.path, .bounds = member.bounds_in_world()};
    std::ranges::stable_sort(levels, {}, &MapLevel::depth);
    for (MapLevel& level : levels) {
        const Rect area = level.bounds_in_world();
        all.bounds = Rect::from_corners(glm::min(all.bounds.position, area.position),
                                        glm::max(all.bounds.end(), area.end()));
        for (MapLayer& layer : level.layers) {
            layer.origin += level.position;
            for (MapObject& object : layer.objects) object.shape.position += level.position;
            all.layers.push_back(std::move(layer));
        }
    }
    return all;
}

/// Moves it out of the map, which may be too large for the memory to hold twice.
MapLevel take_level(MapFile& map, const MapLevel& wanted, bool whole_world) {
    for (MapWorld& world : map.worlds)
        for (MapLevel& level : world.levels)
            if (&level == &wanted)
                return whole_world ? merge_world(world.levels, level) : std::move(level);
    return {};
}

/// Only those that show, so that a project's other levels cost nothing and cannot fail.
Result<> load_images(const MapFile& map, const MapLevel& level, Assets& assets) {
    std::set<Handle<Texture>> shown;
    const auto show_tile = [&](Tile tile) {
        if (tile.id != 0) shown.insert(map.tile_set.tiles[map.tile_set.shown(tile.id, 0)].texture);
    };
    for (const MapLayer& layer : level.layers) {
        shown.insert(layer.texture);
        for (const MapObject& object : layer.objects) show_tile(object.tile);
        for (int y = 0; y < layer.grid.size().y; ++y)
            for (int x = 0; x < layer.grid.size().x; ++x) show_tile(layer.grid.at({x, y}));
    }
    for (const MapImage& image : map.images) {
        Result<Image> pixels =
            shown.contains(image.texture) ? read_image(image.path) : Image({1, 1});
        if (!pixels)
            return fail("{}: an image does not load: {}", level.path, pixels.error().message);
        assets.add(image.texture, Texture{std::move(*pixels)});
    }
    return {};
}

/// Without parallax, and with offsets rounded to a pixel.
void spawn_layer(World& world, MapLayer& layer, float depth) {
    const Vec2 origin = layer.origin - layer.offset + glm::floor(layer.offset + 0.5F);
    if (layer.kind == MapLayerKind::tiles)
        world.spawn(Tilemap{.grid = std::move(layer.grid),
                            .tile_set = map_tiles,
                            .origin = origin,
                            .projection = layer.projection,
                            .depth = depth,
                            .tint = layer.tint,
                            .order = layer.order});
    if (layer.kind == MapLayerKind::image)
        world.spawn(Backdrop{.texture = layer.texture,
                             .origin = origin,
                             .repeat_x = layer.repeat_x,
                             .repeat_y = layer.repeat_y,
                             .depth = depth,
                             .tint = layer.tint,
                             .color_key = layer.color_key});
    for (const MapObject& object : layer.objects)
        if (object.visible && object.tile.id != 0)
            world.spawn(Transform{object.shape.position, object.shape.rotation},
                        TileSprite{.tile_set = map_tiles,
                                   .tile = object.tile,
                                   .size = object.shape.size,
                                   .origin = object.shape.pivot,
                                   .depth = depth,
                                   .tint = layer.tint});
}

/// From its position, before rotation.
std::vector<Vec2> outline_of(const MapShape& shape) {
    const Vec2 first = -shape.pivot * shape.size;
    const Vec2 last = first + shape.size;
    std::vector<Vec2> corners = shape.points;
    if (corners.empty()) corners = {first, {last.x, first.y}, last, {first.x, last.y}};
    if (shape.kind != MapShapeKind::ellipse && shape.kind != MapShapeKind::capsule) return corners;

    // In fractions of the box, which may be slanted. A capsule is a circle pulled apart.
    const Vec2 size = glm::max(shape.size, 1.0F);
    const Vec2 radius =
        shape.kind == MapShapeKind::ellipse ? Vec2(0.5F) : std::min(size.x, size.y) / 2 / size;
    constexpr int steps = 48;
    std::vector<Vec2> curve;
    for (int step = 0; step < steps; ++step) {
        const Vec2 way = direction((static_cast<float>(step) + 0.5F) * tau / steps);
        const Vec2 point = 0.5F + way * radius + glm::sign(way) * (0.5F - radius);
        curve.push_back(corners[0] + (corners[1] - corners[0]) * point.x +
                        (corners[3] - corners[0]) * point.y);
    }
    return curve;
}

/// An object without a picture, light on dark so that it shows over any tiles.
void mark_object(const MapObject& object, const Draw& pen) {
    constexpr Color ink = rgb(0xffcd75);
    constexpr Color shade = rgb(0x1a1c2c).faded(0.7F);
    const MapShape& shape = object.shape;
    if (!object.text.empty()) {
        pen.text(object.text, shape.position, {.wrap_width = shape.size.x, .outline = shade});
        return;
    }
    if (shape.points.empty() && shape.size == Vec2{}) {
        pen.circle(shape.position, 4, shade);
        pen.circle(shape.position, 3, ink);
        return;
    }
    std::vector<Vec2> points = outline_of(shape);
    for (Vec2& point : points) point = shape.position + rotated(point, shape.rotation);
    if (shape.kind != MapShapeKind::polyline) points.push_back(points.front());
    for (const auto& [color, width] : {std::pair(shade, 3.0F), std::pair(ink, 1.5F)})
        for (std::size_t i = 1; i < points.size(); ++i)
            pen.line(points[i - 1], points[i], color, width);
}

void mark_objects(const MapLevel& level, const Draw& draw) {
    const Draw pen = draw.at_depth(static_cast<float>(level.layers.size()));
    for (const MapLayer& layer : level.layers)
        for (const MapObject& object : layer.objects)
            if (object.visible && object.tile.id == 0) mark_object(object, pen);
}

Result<Image> render(const MapFile& map, MapLevel& level, Rect canvas) {
    Result<Window> window = Window::open({.size = {1, 1}, .gamepads = false, .offscreen = true});
    if (!window) return fail(window.error());
    Assets assets(".");
    Result<Renderer> renderer = Renderer::create_with({}, *window, assets);
    if (!renderer) return fail(renderer.error());
    if (const Result<> loaded = load_images(map, level, assets); !loaded)
        return fail(loaded.error());

    // The picture, and as much again while it is encoded.
    const IVec2 size(canvas.size);
    if (const Result<> room = check_memory(level.path, 2 * sizeof(Color) * size.x * size.y); !room)
        return fail(room.error());
    Image picture{size};
    const IVec2 piece = glm::min(picture.size(), piece_side);
    assets.add(map_tiles, map.tile_set);
    assets.add(piece_texture, Texture{Image(piece)});

    World world;
    for (std::size_t i = 0; i < level.layers.size(); ++i)
        spawn_layer(world, level.layers[i], static_cast<float>(i));
    const Entity camera =
        world.spawn(Camera{.background = colors::transparent, .target = piece_texture});
    TilePainter painter;
    for (int y = 0; y < picture.size().y; y += piece.y)
        for (int x = 0; x < picture.size().x; x += piece.x) {
            const Vec2 center = canvas.position + Vec2(x, y) + Vec2(piece) / 2.0F;
            world.get<Camera>(camera).teleport(center);
            renderer->begin_frame(world);
            painter.paint(world, renderer->draw());
            mark_objects(level, renderer->draw());
            renderer->finish();
            picture.paste(renderer->read_pixels(piece_texture), {x, y});
        }
    return picture;
}

}  // namespace

Result<> perform(const DrawMap& request) {
    Result<MapFile> map = read_map(request.map);
    if (!map) return fail(map.error());
    const Result<const MapLevel*> found = map->find_level(request.level);
    if (!found) return fail("{}: {}", request.map, found.error().message);

    MapLevel level = take_level(*map, **found, request.world);
    const bool grows = map->format == MapFormat::tiled && !request.world;
    const Rect canvas = grows ? canvas_of(level) : level.bounds;
    if (canvas.empty() || std::max(canvas.size.x, canvas.size.y) > limits::image_side)
        return fail("{}: its picture would be {}x{} pixels; expected 1 to {} a side", request.map,
                    canvas.size.x, canvas.size.y, limits::image_side);
    std::erase_if(level.layers, [&](const MapLayer& layer) {
        return !layer.visible || (request.no_objects && layer.kind == MapLayerKind::objects);
    });
    return create_folder_for(request.picture)
        .and_then([&] { return render(*map, level, canvas); })
        .and_then([](const Image& picture) { return encode_png(picture, PngEffort::quick); })
        .and_then([&](const Bytes& file) { return write_bytes(request.picture, file); });
}

}  // namespace loam::tool
