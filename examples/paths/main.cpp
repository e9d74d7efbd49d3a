// A way to the pointer over walls that you paint, its smoothed form, and a ray beside it.

#include <loam/collide/hull.hpp>
#include <loam/console/console.hpp>
#include <loam/core/grid.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/path/pathfinder.hpp>
#include <loam/path/smoothing.hpp>

using namespace loam;

constexpr Button build{"build", MouseButton::left};
constexpr Button clear{"clear", MouseButton::right};
constexpr IVec2 size{48, 25};
constexpr IVec2 home{42, 19};

struct Land {
    Grid<std::uint8_t> walls{size};
    IVec2 goal{};
};

/// A cache: it is in no save or hash, and `survey` makes it again after a restore.
struct Route {
    static constexpr bool transient = true;
    PathGrid grid;
    Pathfinder finder;
    GridPath path;
    std::vector<IVec2> waypoints;
};

void search(const Land& land, Route& route) {
    route.path = route.finder.find(route.grid, home, land.goal, {.or_nearest = true});
    smooth_path(route.grid, route.path.cells, route.waypoints);
}

void survey(const Land& land, Route& route) {
    route.grid = PathGrid(size, [&](IVec2 cell) { return land.walls[cell] == 0; });
    search(land, route);
}

void paint(const Input& input, Land& land, Route& route) {
    land.goal = glm::clamp(cell_at(input.pointer()), IVec2{}, size - 1);
    if (input[build].held == input[clear].held || land.goal == home) return;
    land.walls[land.goal] = input[build].held ? 1 : 0;
    route.grid.set_cost(land.goal, input[build].held ? PathGrid::blocked : 1);
}

void draw_land(const Land& land, const Draw& draw) {
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            draw.rect(Rect::from_center(center_of({x, y}), Vec2{0.92F}),
                      rgb(land.walls[{x, y}] != 0 ? 0x6b739b : 0x262c42), {.corner_radius = 0.15F});
}

void draw_route(const Land& land, const Route& route, const Draw& draw) {
    const SolidsFrom solids({.size = size}, [&](IVec2 cell) {
        return land.walls[cell] != 0 ? SolidCell::wall() : SolidCell{};
    });
    const auto hit = cast_ray(solids, Ray::between(center_of(home), center_of(land.goal)));
    draw.line(center_of(home), hit ? hit->point : center_of(land.goal), rgb(0xf79a98), 0.08F);

    for (const IVec2 cell : route.path.cells) draw.circle(center_of(cell), 0.14F, rgb(0x9fdcf0));
    Vec2 from = center_of(home);
    for (const IVec2 turn : route.waypoints) {
        draw.line(std::exchange(from, center_of(turn)), center_of(turn), rgb(0xefbf55), 0.14F);
        draw.circle(center_of(turn), 0.3F, rgb(0xefbf55));
    }
    draw.on(layers::overlay)
        .text(ShortText("{} cells, {} waypoints. The left button builds, the right one clears.",
                        route.path.cells.size(), route.waypoints.size()),
              {20, 12}, {.color = rgb(0xfff4d8)});
}

void field(Scene& scene) {
    scene.spawn(
        Camera{.size = {49.6F, 27.9F}, .position = {24, 11.8F}, .background = rgb(0x1d2233)});
    Land land;
    Random& random = scene.random();
    for (int wall = 0; wall < 44; ++wall) {
        const IVec2 step = wall % 2 == 0 ? IVec2{1, 0} : IVec2{0, 1};
        IVec2 cell(random.point_in({{}, Vec2(size)}));
        for (int left = random.integer(3, 8); left > 0 && land.walls.contains(cell); --left)
            land.walls[std::exchange(cell, cell + step)] = 1;
    }
    land.walls[home] = 0;
    scene.insert_resource(std::move(land));
    scene.insert_resource(Route{});

    scene.add_system<survey>().in(Stage::startup);
    scene.add_system<survey>().named("survey_again").in(Stage::restore);
    scene.add_system<paint>();
    scene.add_system<search>().after<paint>();
    scene.add_system<draw_land>().in(Stage::draw);
    scene.add_system<draw_route>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Paths",
                .scenes = {{"field", field}},
                .actions = {build, clear},
                .plugins = {console(), devtools()}},
               argc, argv);
}
