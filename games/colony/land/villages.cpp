// What the settlers had built before the game begins.

#include "land/generator.hpp"

#include <loam/core/trig.hpp>
#include <loam/path/pathfinder.hpp>

namespace colony {

using namespace loam;

namespace {

constexpr int lanes = 6;
constexpr float lane_length = 30;
constexpr int wall_reach = 21;

class VillageBuilder {
public:
    VillageBuilder(Land& land, Random& random) : land_(land), random_(random) {}

    void lay_square(IVec2 site) {
        for (int y = -4; y <= 5; ++y)
            for (int x = -4; x <= 5; ++x)
                if (length(Vec2{x, y} - 0.5F) < 4.7F) put(site + IVec2{x, y}, Cover::road);
        land_.raise(Cover::hearth, site);
    }

    /// Call it when the squares are laid, and before any other road.
    void scout() {
        grid_ = PathGrid(land_.plots.size(), [&](IVec2 cell) {
            const Plot plot = land_.plots[cell];
            if (plot.cover >= Cover::rock) return 0;
            // Roads shy away from water, and the random part makes them wind.
            return (plot.is_wet() ? 24 : plot.toil()) + random_.integer(0, 5);
        });
    }

    void lay_road(IVec2 from, IVec2 to) {
        const std::span cells = finder_.find(grid_, from, to, {.or_nearest = true}).cells;
        for (std::size_t index = 1; index < cells.size(); ++index)
            // A slanting step is paved round its corner, or the tiles would not join.
            for (const IVec2 cell : {cells[index], IVec2{cells[index].x, cells[index - 1].y}}) {
                put(cell, Cover::road);
                grid_.set_cost(cell, 3);
            }
    }

    void lay_lanes(IVec2 site) {
        const float first_angle = random_.real(0, tau);
        for (int lane = 0; lane < lanes; ++lane) {
            const Vec2 way = direction(first_angle + tau * static_cast<float>(lane) / lanes);
            lay_road(site + IVec2(way * 3.5F), site + IVec2(way * lane_length));
            store_places_.push_back(site + IVec2(way * 11.0F));
        }
    }

    void raise_stores() {
        for (const IVec2 place : store_places_) raise_near(place, 4, Cover::store, 0);
    }

    /// A rampart with cut corners, which is open wherever a road comes near.
    void raise_wall(IVec2 site) {
        const auto is_inside = [](IVec2 offset) {
            const IVec2 out = glm::abs(offset);
            return std::max(out.x, out.y + 3) < wall_reach &&
                   std::min(out.x, out.y + 3) < wall_reach - 5;
        };
        each_within(wall_reach, [&](IVec2 offset) {
            bool borders = false;
            each_within(1, [&](IVec2 step) { borders = borders || is_inside(offset + step); });
            const IVec2 cell = site + offset;
            if (borders && !is_inside(offset) && is_free(cell) && !is_near(cell, 2, Cover::road))
                put(cell, Cover::wall);
        });
    }

    void raise_huts(IVec2 site, int huts) {
        const int roofing = random_.integer(0, 2);
        for (int hut = 0; hut < huts; ++hut) {
            // Most of a village is roofed alike.
            const int roof = random_.chance(0.7F) ? roofing : random_.integer(0, 2);
            const int look = 2 * roof + random_.integer(0, 1);
            raise_near(site, std::min(10 + hut / 3, 28), Cover::hut, look);
        }
    }

    void light_lamps(IVec2 site) {
        each_within(26, [&](IVec2 offset) {
            const IVec2 cell = site + offset;
            if (is_free(cell) && is_near(cell, 1, Cover::road) && random_.chance(0.2F) &&
                !is_near(cell, 6, Cover::lamp) && !is_near(cell, 1, Cover::hut))
                put(cell, Cover::lamp);
        });
    }

private:
    template <class Visit>
    static void each_within(int reach, const Visit& visit) {
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x) visit(IVec2{x, y});
    }

    [[nodiscard]] bool is_free(IVec2 cell) const {
        return land_.at(cell).is_wild() && !land_.at(cell).is_wet();
    }

    [[nodiscard]] bool is_near(IVec2 cell, int reach, Cover cover) const {
        bool found = false;
        each_within(reach,
                    [&](IVec2 step) { found = found || land_.at(cell + step).cover == cover; });
        return found;
    }

    void put(IVec2 cell, Cover cover) { land_.plots[cell] = {land_.plots[cell].ground, cover}; }

    /// It gives up where there is no room, and prefers a door on a road.
    void raise_near(IVec2 place, int reach, Cover building, int look) {
        constexpr int attempts = 60;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const IVec2 offset{random_.integer(-reach, reach), random_.integer(-reach, reach)};
            const IVec2 corner = place + offset;
            const IVec2 doorstep = corner + IVec2{0, 2};
            if (!land_.has_room_at(corner) || length(Vec2(offset)) > static_cast<float>(reach) ||
                is_near(corner, 2, Cover::wall) || is_near(corner, 3, Cover::store) ||
                (attempt < attempts / 4 && !is_near(doorstep, 1, Cover::road)))
                continue;
            land_.raise(building, corner, static_cast<std::uint8_t>(look));
            for (const IVec2 step : {IVec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                const IVec2 cell = doorstep + step;
                if (building == Cover::store && is_free(cell)) put(cell, Cover::road);
                if (is_free(cell) || land_.at(cell).cover == Cover::rock) put(cell, Cover::none);
            }
            return;
        }
    }

    Land& land_;
    Random& random_;
    PathGrid grid_;
    Pathfinder finder_;
    std::vector<IVec2> store_places_;
};

}  // namespace

void found_villages(Land& land, std::span<const IVec2> sites, int huts, Random& random) {
    VillageBuilder builder(land, random);
    for (const IVec2 site : sites) builder.lay_square(site);
    builder.scout();
    for (const IVec2 site : sites) builder.lay_lanes(site);
    for (std::size_t from = 0; from < sites.size(); ++from)
        for (std::size_t to = 0; to < from; ++to)
            if (distance(Vec2(sites[from]), Vec2(sites[to])) < 135)
                builder.lay_road(sites[from] - 1, sites[to] - 1);
    builder.raise_stores();
    for (std::size_t village = 0; village < sites.size(); ++village) {
        if (village % 2 == 0) builder.raise_wall(sites[village]);
        builder.raise_huts(sites[village], huts);
        builder.light_lamps(sites[village]);
    }
}

}  // namespace colony
