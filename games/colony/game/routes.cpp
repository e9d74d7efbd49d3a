// Fields are computed from surveys and not from the land, which changes in nearly every step. One
// survey is made a step, so one field at most is computed, however much the player builds.

#include "game/routes.hpp"

#include "game/systems.hpp"
#include "land/generator.hpp"

namespace colony {

using namespace loam;

namespace {

constexpr std::size_t territory_cells = std::size_t{territory_side} * territory_side;

IVec2 cell_at(std::size_t index) {
    return {index % territory_side, index / territory_side};
}

void survey_in_turn(Villages& villages, const Land& land, const Time& time) {
    const auto turn =
        static_cast<std::size_t>(time.step % (std::uint64_t{most_villages} * errands));
    if (turn / errands < villages.all.size())
        survey(villages.all[turn / errands], static_cast<Errand>(turn % errands), land);
}

void match_routes(Routes& routes, const Villages& villages) {
    routes.match(villages);
}

}  // namespace

void survey(Village& village, Errand errand, const Land& land) {
    constexpr std::array sought{Cover::bush, Cover::tree, Cover::store, Cover::hut, Cover::hearth};
    const Cover cover = sought.at(static_cast<std::size_t>(errand));
    // The goal of a building is its doorstep, below it. Only the sea lies in the land's top row.
    const int rows_up = cover >= Cover::hut ? 1 : 0;

    Survey& result = village.surveys.at(static_cast<std::size_t>(errand));
    result.cells.resize(territory_cells);
    std::uint8_t* cell = result.cells.data();
    for (int y = village.corner.y; y < village.corner.y + territory_side; ++y) {
        const Plot* const row = &land.plots[{village.corner.x, y}];
        const Plot* const marks = &land.plots[{village.corner.x, std::max(y - rows_up, 0)}];
        for (int x = 0; x < territory_side; ++x)
            *cell++ = static_cast<std::uint8_t>(row[x].toil() |
                                                (marks[x].cover == cover ? Survey::goal : 0));
    }
    result.key = hash_bytes(std::as_bytes(std::span(result.cells)));
}

void Routes::match(const Villages& villages) {
    villages_.resize(villages.all.size());
    for (std::size_t village = 0; village < villages_.size(); ++village)
        for (std::size_t errand = 0; errand < errands; ++errand) {
            const Survey& survey = villages.all[village].surveys[errand];
            Route& route = villages_[village].routes[errand];
            if (route.versions[route.current].key == survey.key) continue;

            route.current = 1 - route.current;
            Version& version = route.versions[route.current];
            if (std::exchange(version.key, survey.key) != survey.key)
                compute(version.field, villages_[village].grid, survey);
        }
}

void Routes::compute(FlowField& field, PathGrid& grid, const Survey& survey) {
    const auto toil_at = [&](IVec2 cell) {
        return survey.cells[cell.y * territory_side + cell.x] & ~Survey::goal;
    };
    if (grid.size() == IVec2{}) grid = PathGrid(IVec2(territory_side), toil_at);

    goals_.clear();
    goals_.reserve(territory_cells);
    for (std::size_t index = 0; index < territory_cells; ++index) {
        const IVec2 cell = cell_at(index);
        if (grid.cost(cell) != toil_at(cell)) grid.set_cost(cell, toil_at(cell));
        if (survey.cells[index] >= Survey::goal) goals_.push_back(cell);
    }
    field.compute(grid, goals_);
    ++fields_computed_;
}

void add_routes(Scene& scene) {
    scene.add_system<survey_in_turn>();
    scene.add_system<match_routes>();
    // For a frame that is drawn before the next step.
    scene
        .add_system("match_restored_routes",
                    [](Routes& routes, const Villages& villages) { routes.match(villages); })
        .in(Stage::restore);
}

}  // namespace colony
