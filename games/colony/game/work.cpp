// What settlers do when they get there, and how people and plants multiply.

#include "assets.hpp"
#include "game/routes.hpp"
#include "game/systems.hpp"

#include <loam/gfx/particles.hpp>

namespace colony {

using namespace loam;

namespace {

constexpr int loads_for_a_birth = 10;
/// A settler eats one load from the stores in this many seconds.
constexpr int seconds_of_a_meal = 200;
/// The steps in which regrowth passes over the whole land.
constexpr int steps_of_a_season = 256;

struct Workplace {
    Land& land;
    Villages& villages;
    Stock& stock;
    Chronicle& chronicle;
    const Routes& routes;
    const Sky& sky;
    Random& random;
    Commands& commands;
    Cues& cues;
    EventWriter<PlotChanged>& changes;
    /// Where effects are worth a cue. No random draw may depend on it, or looking would change
    /// fates.
    Rect watched;

    void keep_busy(Settler& settler, Doing doing, float least_seconds, float most_seconds) const {
        settler.doing = doing;
        settler.busy =
            static_cast<std::uint16_t>(random.real(least_seconds, most_seconds) * ticks_per_second);
    }

    void seek_work(Settler& settler, Vec2 position) const {
        settler.errand = random.chance(0.55F) ? Errand::food : Errand::wood;
        const IVec2 cell = cell_of(position) - villages.all[settler.village].corner;
        settler.bearing = routes.choose_bearing(settler, cell, random);
    }

    /// It takes a settler off the trail, from where another goal may be the nearest.
    void stroll(Settler& settler, float seconds) const {
        keep_busy(settler, Doing::strolling, seconds / 2, seconds);
        settler.velocity = random.direction() * 20.0F;
    }

    void gather(Settler& settler, Vec2 position) const {
        const bool chops = settler.errand == Errand::wood;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const IVec2 cell = cell_of(position) + IVec2{neighbour % 3, neighbour / 3} - 1;
            if (land.at(cell).cover != (chops ? Cover::tree : Cover::bush)) continue;

            keep_busy(settler, Doing::gathering, 2, 4);
            settler.velocity = normalized(middle_of(cell) - position);
            const float pitch = 0.8F + 0.05F * static_cast<float>(settler.number % 10);
            if (chops && watched.contains(position))
                cues.play(assets::sounds::chop,
                          {.pitch = pitch, .position = position, .max_voices = 3});
            if (--land.plots[cell].stock > 0) return;

            land.plots[cell].cover = chops ? Cover::stump : Cover::bare_bush;
            changes.send({cell});
            if (chops && watched.contains(position))
                cues.emit(Burst{assets::particles::felling, middle_of(cell)});
            return;
        }
    }

    void unload(Settler& settler, Vec2 position) const {
        settler.load = Load::nothing;
        ++settler.trips;
        seek_work(settler, position);
    }

    void deliver(Settler& settler, Vec2 position) const {
        ++(settler.load == Load::food ? stock.food : stock.wood);
        unload(settler, position);
        if (random.chance(lerp(0.05F, 0.14F, sky.darkness()))) {
            settler.errand = Errand::hearth;
        } else if (random.chance(0.2F)) {
            stroll(settler, 5);
        }
    }

    void come_home(Settler& settler, Vec2 position) const {
        Village& village = villages.all[settler.village];
        if (settler.load == Load::food)
            village.larder = std::min(village.larder + 1, loads_for_a_birth);
        unload(settler, position);
        keep_busy(settler, Doing::resting, 5, lerp(25, 50, sky.darkness()));
        settler.velocity = {};

        if (village.larder < loads_for_a_birth || stock.food < loads_for_a_birth ||
            village.people >= village.beds || villages.people() >= most_settlers)
            return;
        village.larder = 0;
        stock.food -= loads_for_a_birth;
        ++chronicle[Deed::births];
        commands.spawn(Transform{position}, enrol(villages, settler.village, chronicle));
        if (watched.contains(position)) cues.emit(Burst{assets::particles::birth, position});
    }

    void arrive(Settler& settler, Vec2 position) const {
        switch (settler.errand) {
        case Errand::food:
        case Errand::wood: gather(settler, position); break;
        case Errand::store: deliver(settler, position); break;
        case Errand::home: come_home(settler, position); break;
        case Errand::hearth: keep_busy(settler, Doing::chatting, 5, 16); break;
        }
    }

    void finish(Settler& settler, Vec2 position) const {
        const Doing done = std::exchange(settler.doing, Doing::walking);
        if (done == Doing::gathering) {
            settler.load = settler.errand == Errand::food ? Load::food : Load::wood;
            settler.errand = random.chance(0.25F) ? Errand::home : Errand::store;
        } else if (done == Doing::chatting) {
            seek_work(settler, position);
            stroll(settler, 10);
        }
    }

    void change_plans(Settler& settler, Vec2 position) const {
        if (settler.load == Load::nothing) return seek_work(settler, position);
        settler.errand = settler.errand == Errand::home ? Errand::store : Errand::home;
    }
};

void work(Query<const Transform, Settler> settlers, Query<const Camera> cameras, Land& land,
          Villages& villages, Stock& stock, Chronicle& chronicle, const Routes& routes,
          const Sky& sky, Random& random, Commands& commands, Cues& cues,
          EventWriter<PlotChanged> changes) {
    Workplace place{land, villages, stock, chronicle, routes, sky, random, commands, cues, changes};
    for (const Camera& camera : cameras)
        if (camera.zoom >= 1)
            place.watched = Rect::from_center(camera.position, camera.size / camera.zoom);

    for (auto [transform, settler] : settlers) {
        if (settler.doing == Doing::arriving) {
            place.arrive(settler, transform.position);
        } else if (settler.doing == Doing::lost) {
            if (random.chance(0.01F)) place.change_plans(settler, transform.position);
        } else if (settler.doing != Doing::walking && --settler.busy == 0) {
            place.finish(settler, transform.position);
        }
    }
}

void eat(Stock& stock, const Villages& villages) {
    stock.food = std::max(0, stock.food - villages.people() / seconds_of_a_meal);
}

/// What the plot may become in a season, and how likely that is.
std::pair<Plot, float> regrown(Plot plot) {
    switch (plot.cover) {
    case Cover::stump: return {{plot.ground, Cover::sapling, plot.look}, 0.05F};
    case Cover::sapling: return {{plot.ground, Cover::tree, plot.look, loads_in_tree}, 0.04F};
    case Cover::bare_bush: return {{plot.ground, Cover::bush, plot.look, loads_in_bush}, 0.04F};
    default: return {plot, 0};
    }
}

void regrow(Land& land, const Time& time, Random& random, EventWriter<PlotChanged> changes) {
    const IVec2 size = land.plots.size();
    for (auto y = static_cast<int>(time.step % steps_of_a_season); y < size.y;
         y += steps_of_a_season)
        for (int x = 0; x < size.x; ++x) {
            const auto [plot, likelihood] = regrown(land.plots[{x, y}]);
            if (likelihood == 0 || !random.chance(likelihood)) continue;
            land.plots[{x, y}] = plot;
            changes.send({{x, y}});
        }
}

}  // namespace

void add_work(Scene& scene) {
    scene.add_system<work>();
    scene.add_system<eat>().every(1);
    scene.add_system<regrow>();
}

}  // namespace colony
