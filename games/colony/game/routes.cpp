// Fields are computed from surveys and not from the land, which changes in nearly every step. One
// survey is made a step, so four fields at most are computed, however much the player builds.

#include "game/routes.hpp"

#include "game/systems.hpp"
#include "land/generator.hpp"

namespace colony {

using namespace loam;

namespace {

constexpr std::size_t territory_cells = std::size_t{territory_side} * territory_side;
/// A settler will go this many times as far as to the nearest plant.
constexpr float longest_detour = 1.8F;

IVec2 cell_numbered(std::size_t index) {
    return {index % territory_side, index / territory_side};
}

std::span<const Plot> row_of(const Village& village, int y, const Land& land) {
    return {&land.plots[village.corner + IVec2{0, y}], territory_side};
}

/// Of a goal at that offset from the hearth.
int bearing_of(IVec2 offset, Errand errand) {
    if (bearings_of(errand) == 1) return 0;
    // The quarters for wood are turned by half of one, so that its streams run between the others.
    if (errand == Errand::wood) offset = {offset.x + offset.y, offset.y - offset.x};
    return (offset.x < 0 ? 1 : 0) + (offset.y < 0 ? 2 : 0);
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
    // The goal of a building is its doorstep, below it.
    const int rows_up = cover >= Cover::hut ? 1 : 0;

    Survey& result = village.surveys.at(static_cast<std::size_t>(errand));
    result.cells.resize(territory_cells);
    std::uint8_t* cell = result.cells.data();
    for (int y = 0; y < territory_side; ++y)
        for (const Plot plot : row_of(village, y, land))
            *cell++ = static_cast<std::uint8_t>(plot.toil());
    result.keys.fill(hash_bytes(std::as_bytes(std::span(result.cells))));

    for (int y = rows_up; y < territory_side; ++y) {
        const std::span marks = row_of(village, y - rows_up, land);
        for (int x = 0; x < territory_side; ++x) {
            if (marks[x].cover != cover) continue;
            const int bearing = bearing_of(village.corner + IVec2{x, y} - village.hearth, errand);
            const int index = y * territory_side + x;
            result.cells[index] |= static_cast<std::uint8_t>(Survey::goal_bit(bearing));
            std::uint64_t& key = result.keys[bearing];
            key = hash_bytes(std::as_bytes(std::span(&index, 1)), key);
        }
    }
}

std::uint8_t Routes::choose_bearing(const Settler& settler, IVec2 cell, Random& random) const {
    std::array<float, bearings> toils{};
    for (int bearing = 0; bearing < bearings; ++bearing)
        toils[bearing] = of(settler.village, settler.errand, bearing).distance(cell);
    const float most = std::ranges::min(toils) * longest_detour;

    std::array<std::uint8_t, bearings> choices{};
    std::size_t count = 0;
    for (std::uint8_t bearing = 0; bearing < bearings; ++bearing)
        if (toils[bearing] <= most) choices[count++] = bearing;
    return choices[random.index(count)];
}

void Routes::match(const Villages& villages) {
    villages_.resize(villages.all.size());
    for (std::size_t village = 0; village < villages_.size(); ++village) {
        auto& [grid, routes] = villages_[village];
        for (std::size_t errand = 0; errand < errands; ++errand)
            for (int bearing = 0; bearing < bearings_of(static_cast<Errand>(errand)); ++bearing)
                match(routes[errand][bearing], grid, villages.all[village].surveys[errand],
                      bearing);
    }
}

void Routes::match(Route& route, PathGrid& grid, const Survey& survey, int bearing) {
    const std::uint64_t key = survey.keys[bearing];
    if (route.versions[route.current].key == key) return;

    route.current = 1 - route.current;
    Version& version = route.versions[route.current];
    if (std::exchange(version.key, key) != key) compute(version.field, grid, survey, bearing);
}

void Routes::compute(FlowField& field, PathGrid& grid, const Survey& survey, int bearing) {
    const auto toil_at = [&](IVec2 cell) {
        return survey.cells[cell.y * territory_side + cell.x] & Survey::toil_bits;
    };
    if (grid.size() == IVec2{}) grid = PathGrid(IVec2(territory_side), toil_at);

    goals_.clear();
    goals_.reserve(territory_cells);
    for (std::size_t index = 0; index < territory_cells; ++index) {
        const IVec2 cell = cell_numbered(index);
        if (grid.cost(cell) != toil_at(cell)) grid.set_cost(cell, toil_at(cell));
        if ((survey.cells[index] & Survey::goal_bit(bearing)) != 0) goals_.push_back(cell);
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
