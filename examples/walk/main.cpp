// Walks any project's floors, in its own view, with a loop of its own. It knows no game's rules.

#include <loam/assets/shipped.hpp>
#include <loam/collide/mover.hpp>
#include <loam/floors/project_art.hpp>
#include <loam/loam.hpp>
#include <loam/tiles_draw/tile_view.hpp>

using namespace loam;

constexpr Axis2 walk{"walk", keys::wasd, keys::arrows, pad::left_stick};
constexpr Layer standing{.name = "standing", .sort = Sort::y};
constexpr Layer over_walls{.name = "over walls", .order = 1};
constexpr auto sheet = Handle<Texture>::of("project sheet");
constexpr auto tiles = Handle<TileSet>::of("project tiles");

struct Content {
    Project project;
    ProjectArt art;
};

struct Visit {
    Floor floor;
    std::uint64_t seed = 1;
};

void steer(Single<Mover, const Transform> walker, const Input& input, const Projection& view,
           const Visit& visit, const Content& content, Scenes& scenes) {
    const auto& [floor, seed] = visit;
    auto [mover, transform] = *walker;
    // The keys mean directions in the picture, whichever way the ground lies in it.
    mover.velocity = normalized(view.to_ground(input[walk])) * 6.0F;
    if (cell_at(transform.position) != floor.exit || scenes.switching()) return;
    if (auto below = generate_floor(content.project, floor.depth + 1, seed))
        scenes.go("floor", Visit{*below, seed}, Transition::fade());
}

void draw_rings(Single<Entity, const Transform, With<Mover>> walker, const Visit& visit,
                const Projection& view, const Draw& draw) {
    const auto [entity, transform] = *walker;
    const Vec2 feet = view.to_picture(draw.interpolated(entity, transform).position);
    draw.circle(view.center_of(visit.floor.exit), 7, rgb(0x73eff7).faded(0.7F));
    draw.on(standing).circle(feet - Vec2{0, 5}, 5, rgb(0xffcd75));

    // A wall can hide all of the cell behind it.
    const Draw pen = draw.on(over_walls);
    pen.circle(feet - Vec2{0, 5}, 5, rgb(0xffcd75), {.outline = 1});
    pen.circle(view.center_of(visit.floor.exit), 7, rgb(0x73eff7), {.outline = 1});
    for (const Spawn& item : visit.floor.items)
        pen.circle(view.center_of(item.cell) - Vec2{0, 6}, 10, rgb(0xa7f070), {.outline = 1});
}

void floor_scene(Scene& scene, const Visit& visit) {
    const auto& [project, art] = scene.service<const Content>();
    const Floor& floor = visit.floor;
    const Projection view = project.manifest.projection;
    scene.insert_resource(view);
    scene.insert_resource(visit);
    scene.use(TileView{});
    scene.use(Collisions{});
    add_layer(scene, standing);
    add_layer(scene, over_walls);

    scene.spawn(
        Tilemap{.grid = art.lay(floor), .tile_set = tiles, .projection = view, .layer = standing});
    for (const auto* spawns : {&floor.props, &floor.items, &floor.monsters})
        for (const auto& [id, cell] : *spawns)
            if (const auto* entry = project.catalog.find(id);
                entry && !art.frame_of(*entry).empty())
                scene.spawn(Transform{Vec2(cell) + 0.5F}, Sprite{.texture = sheet,
                                                                 .region = art.frame_of(*entry),
                                                                 .origin = {0.5F, 0.9F},
                                                                 .layer = standing});
    const Entity walker =
        scene.spawn(Transform{Vec2(floor.start) + 0.5F}, Collider{.radius = 0.3F}, Mover{});
    scene.spawn(Camera{.size = project.manifest.frame,
                       .scaling = Scaling::expand,
                       .follow = {.target = walker, .lag = 0.15F}});
    scene.add_system<steer>();
    scene.add_system<draw_rings>().in(Stage::draw);
}

Result<> prepare(Launch& launch, const std::string& name, std::optional<int> depth,
                 Content& content) {
    auto project = find_project(name, shipped_folder("projects")).and_then(load_project);
    if (!project) return fail(project.error());
    auto art = load_art(*project, sheet);
    if (!art) return fail(art.error());
    content = {std::move(*project), std::move(*art)};
    launch.assets.add(sheet, Texture{content.art.sheet});
    launch.assets.add(tiles, content.art.tile_set);
    launch.simulation.provide(std::as_const(content));
    const std::uint64_t seed = launch.simulation.seed();
    return generate_floor(content.project, depth.value_or(content.project.manifest.start_depth),
                          seed)
        .map([&](const Floor& floor) { launch.start_with("floor", Visit{floor, seed}); });
}

int main(int argc, char** argv) {
    std::string project;
    std::optional<int> depth;
    Content content;
    App app({.title = "Walk",
             .description = "Walks a project's floors. The blue spot leads down.",
             .scenes = {{"floor", floor_scene}},
             .actions = {walk},
             .options = {{"--project", &project, "a name under projects/, or a path"},
                         {.name = "--depth",
                          .value = &depth,
                          .help = "the first floor",
                          .least = 1,
                          .most = Depths::deepest,
                          .start_only = true}},
             .prepare = [&](Launch& launch) { return prepare(launch, project, depth, content); }},
            argc, argv);
    while (app.next_frame()) {
        app.run_ticks();
        if (const Draw* draw = app.draw()) {
            const Floor& floor = app.simulation().world().resource<Visit>().floor;
            draw->on(layers::overlay)
                .text(ShortText("{}  ·  depth {}  ·  danger {:.1f} / {:.1f}",
                                content.project.manifest.name, floor.depth, floor.danger_spent,
                                floor.danger_budget),
                      {16, 12}, {.size = 20});
        }
        app.finish_frame();
    }
    return app.close();
}
