// The villages and their people: at the start, and when more are sent for.

#include "game/routes.hpp"
#include "game/systems.hpp"
#include "land/generator.hpp"

namespace colony {

using namespace loam;

namespace {

/// The beds that the founders mean to have, for each of them.
constexpr float room_to_grow = 1.15F;

void count_beds(Villages& villages, const Land& land) {
    for (int y = 0; y < land.plots.size().y; ++y)
        for (int x = 0; x < land.plots.size().x; ++x)
            if (const Plot plot = land.plots[{x, y}]; plot.cover == Cover::hut && plot.stock == 0)
                villages.all[villages.owner_of({x, y}).value()].beds += beds_in_hut;
}

/// Follows a field to its goal, and adds the cells on the way.
IVec2 trace(const FlowField& field, IVec2 cell, std::vector<IVec2>& way) {
    for (way.push_back(cell); field.direction(cell) != IVec2{}; way.push_back(cell))
        cell += field.direction(cell);
    return cell;
}

/// Puts a settler somewhere along a day's round, so that the streams flow from the first step.
Vec2 set_on_its_way(Settler& settler, const Village& village, const Routes& routes, Random& random,
                    std::vector<IVec2>& way) {
    const FlowField& to_store = routes.of(settler.village, Errand::store);
    const Vec2 offset = random.direction() * 20.0F;
    IVec2 start = village.hearth - village.corner + IVec2(offset * random.real(0.3F, 1.4F));
    if (!to_store.reaches(start)) start = village.hearth - village.corner - 1;
    settler.bearing = routes.choose_bearing(settler, start, random);
    const FlowField& to_work = routes.of(settler);

    way.clear();
    const IVec2 source = trace(to_work, start, way);
    if (random.chance(0.15F)) {
        settler.doing = Doing::resting;
        settler.busy = static_cast<std::uint16_t>(random.integer(1, 20 * ticks_per_second));
        way.assign(1, trace(routes.of(settler.village, Errand::home), start, way));
    } else if (random.chance(0.8F)) {
        way.clear();
        const IVec2 doorstep = trace(to_store, source, way);
        if (random.chance(0.5F)) {
            settler.load = settler.errand == Errand::food ? Load::food : Load::wood;
            settler.errand = Errand::store;
        } else {
            way.clear();
            trace(to_work, doorstep, way);
        }
    }
    const Vec2 cell = village.corner + random.pick(way);
    return random.point_in(Rect{cell * cell_side, Vec2(cell_side)}.grown(-0.5F));
}

// It is a system, because the scene's own function also runs before a load.
void found(World& world, Routes& routes, Random& random) {
    const Founding founding = world.resource<Session>().founding;
    const std::vector<IVec2> sites = choose_sites(founding.side, random);
    Land& land = world.resource<Land>() = grow_island(founding.side, sites, random.bits());
    const float beds =
        room_to_grow * static_cast<float>(founding.settlers) / static_cast<float>(sites.size());
    found_villages(land, sites, static_cast<int>(beds) / beds_in_hut + 1, random);

    auto& villages = world.resource<Villages>();
    for (const IVec2 site : sites) {
        const IVec2 corner =
            glm::clamp(site - territory_side / 2, 0, founding.side - territory_side);
        Village& village = villages.all.emplace_back(Village{.hearth = site, .corner = corner});
        for (int errand = 0; errand < errands; ++errand)
            survey(village, static_cast<Errand>(errand), land);
    }
    count_beds(villages, land);
    routes.match(villages);

    // Village by village, so that neighbours on the land are neighbours in memory.
    std::vector<IVec2> way;
    auto& chronicle = world.resource<Chronicle>();
    for (int index = 0; index < founding.settlers; ++index) {
        const std::size_t village = index * sites.size() / founding.settlers;
        Settler settler = enrol(villages, village, chronicle);
        const Vec2 position = set_on_its_way(settler, villages.all[village], routes, random, way);
        world.spawn(Transform{position}, settler);
    }
}

void welcome(EventReader<Welcome> orders, Single<const Camera> camera, Villages& villages,
             Chronicle& chronicle, Commands& commands, Random& random) {
    for (const Welcome& order : orders) {
        const std::size_t village = villages.nearest_to(camera->position);
        for (int left = std::min(order.settlers, most_settlers - villages.people()); left > 0;
             --left) {
            const Vec2 way = random.direction();
            const Vec2 position = villages.all[village].middle() + way * random.real(24, 160);
            commands.spawn(Transform{position}, enrol(villages, village, chronicle));
        }
    }
}

}  // namespace

std::size_t Villages::nearest_to(Vec2 place) const {
    const auto gap = [&](const Village& village) { return distance(village.middle(), place); };
    return static_cast<std::size_t>(std::ranges::min_element(all, {}, gap) - all.begin());
}

std::optional<std::size_t> Villages::owner_of(IVec2 cell) const {
    const auto gap = [&](std::size_t village) {
        return distance(Vec2(all[village].hearth), Vec2(cell));
    };
    std::optional<std::size_t> owner;
    for (std::size_t village = 0; village < all.size(); ++village)
        if (all[village].territory().contains(cell) && (!owner || gap(village) < gap(*owner)))
            owner = village;
    return owner;
}

int Villages::people() const {
    int sum = 0;
    for (const Village& village : all) sum += village.people;
    return sum;
}

int Villages::beds() const {
    int sum = 0;
    for (const Village& village : all) sum += village.beds;
    return sum;
}

Settler enrol(Villages& villages, std::size_t village, Chronicle& chronicle) {
    ++villages.all[village].people;
    const std::uint32_t number = chronicle.settlers_named++;
    return {.number = number,
            .village = static_cast<std::uint8_t>(village),
            .errand = number % 2 == 0 ? Errand::food : Errand::wood,
            .bearing = static_cast<std::uint8_t>(number / 2 % bearings)};
}

void add_founding(Scene& scene) {
    scene.insert_resource(Land{});
    scene.insert_resource(Villages{});
    scene.insert_resource(Chronicle{});
    scene.insert_resource(Stock{.food = 5'000, .wood = 4'000});
    scene.add_system<found>().in(Stage::startup);
    scene.add_system<welcome>().unscaled();
}

}  // namespace colony
