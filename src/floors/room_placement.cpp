// A floor grows from a corner of the map: each room is put beside one that is there already.

#include "flood.hpp"
#include "floor_steps.hpp"

#include <algorithm>
#include <numeric>

namespace loam::detail {
namespace {

/// Of the map, at density 1. Rooms count with the corridor's width around them.
constexpr double usual_cover = 0.38;
/// From this density on, rooms must stand closer for enough of them to fit.
constexpr double crowded = 1.25;
constexpr int tries_a_room = 24;
constexpr int most_misses = 48;
/// A room's weight is multiplied by this for each time that the floor has it, or has no place for
/// it.
constexpr double repetition = 0.15;
/// Leaves a room to be chosen only when there is no other.
constexpr double last_resort = 1e-12;

/// One of the eight ways to turn and mirror it, without the blanks around it.
Grid<char> turned(const Grid<char>& grid, int way) {
    const IRect extent = extent_of(grid);
    const auto swapped = [way](IVec2 point) {
        return (way & 4) != 0 ? IVec2{point.y, point.x} : point;
    };
    Grid<char> result(swapped(extent.size));
    each_cell_of({{}, extent.size}, [&](IVec2 cell) {
        const IVec2 mirrored{(way & 1) != 0 ? extent.size.x - 1 - cell.x : cell.x,
                             (way & 2) != 0 ? extent.size.y - 1 - cell.y : cell.y};
        result[swapped(mirrored)] = grid[extent.position + cell];
    });
    return result;
}

DangerUnits cost_of_own_monsters(const Room& room, const Catalog& catalog) {
    DangerUnits cost = 0;
    for (const Room::OwnMark& own : room.own_marks) {
        const CatalogEntry* const entry = catalog.find(own.id);
        if (entry != nullptr && entry->kind == EntryKind::monster)
            cost += danger_units(entry->danger) * std::ranges::count(room.grid.cells(), own.mark);
    }
    return cost;
}

/// The rooms that suit a floor.
class RoomDeck {
public:
    RoomDeck(const Project& project, int depth, std::vector<std::string>& notes)
        : project_(project), notes_(notes) {
        const int theme = project.manifest.at(depth).theme;
        for (const Room& room : project.rooms)
            if (room.suits(depth, theme))
                cards_.push_back({&room, cost_of_own_monsters(room, project.catalog), room.weight});
    }

    struct Card {
        const Room* room = nullptr;
        DangerUnits cost = 0;
        double weight = 1;
        bool examined = false;
    };

    /// Null if no sound room is left. A room is examined only when it comes up, so that a large
    /// project costs no more than a small one.
    Card* draw(DangerUnits allowance, Random& random) {
        while (!cards_.empty()) {
            weights_.clear();
            for (const Card& card : cards_)
                weights_.push_back(card.cost <= allowance ? card.weight : last_resort);
            const std::size_t index = pick_weighted(weights_, random);
            Card& card = cards_[index];
            if (std::exchange(card.examined, true)) return &card;
            const Findings flaws = flaws_of(*card.room, project_);
            if (flaws.empty()) return &card;
            notes_.push_back(flaws.front().text() + "; it is left out");
            cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return nullptr;
    }

private:
    const Project& project_;
    std::vector<std::string>& notes_;
    std::vector<Card> cards_;
    std::vector<double> weights_;
};

/// Which part of the map is free.
class BuildingLand {
public:
    BuildingLand(IVec2 map, double density)
        : bounds_(IRect{{}, map}.grown(-map_margin)), taken_(map),
          widest_gap_(corridor_width + (density < crowded ? 3 : 1)) {}

    std::optional<IVec2> find_place(IVec2 size, Random& random) {
        if (rooms_.empty()) return near_a_corner(size, random);
        for (int tries = 0; tries < tries_a_room; ++tries) {
            const IVec2 corner = glm::clamp(beside(random.pick(rooms_).area, size, random),
                                            bounds_.position, bounds_.end() - size);
            if (is_free({corner, size})) return corner;
        }
        const std::size_t first = random.index(rooms_.size());
        for (std::size_t index = 0; index < rooms_.size(); ++index)
            if (const auto corner = snug_against(rooms_[(first + index) % rooms_.size()], size))
                return corner;
        return std::nullopt;
    }

    void take(IRect area) {
        rooms_.push_back({area});
        each_cell_of(area.grown(corridor_width), [&](IVec2 cell) { taken_[cell] = 1; });
        covered_ += (area.size.x + corridor_width) * (area.size.y + corridor_width);
    }

    [[nodiscard]] double density() const {
        const IVec2 whole = bounds_.size + corridor_width;
        return covered_ / (usual_cover * whole.x * whole.y);
    }

private:
    struct Plot {
        IRect area{};
        std::vector<IVec2> too_large{};  ///< The sizes that have found no place beside it.
    };

    IVec2 near_a_corner(IVec2 size, Random& random) const {
        const IVec2 slack = bounds_.size - size;
        IVec2 offset{};
        for (const int axis : {0, 1}) {
            offset[axis] = random.integer(0, slack[axis] / 4);
            if (random.chance(0.5F)) offset[axis] = slack[axis] - offset[axis];
        }
        return bounds_.position + offset;
    }

    IVec2 beside(IRect neighbour, IVec2 size, Random& random) const {
        const int along = random.integer(0, 1);
        const int across = 1 - along;
        const int gap = random.integer(corridor_width, widest_gap_);
        IVec2 corner{};
        corner[along] = random.chance(0.5F) ? neighbour.end()[along] + gap
                                            : neighbour.position[along] - gap - size[along];
        corner[across] =
            neighbour.position[across] +
            random.integer(-size[across] / 2, neighbour.size[across] - size[across] / 2);
        return corner;
    }

    /// Slides all around it, for the gaps that chance misses on a crowded map.
    std::optional<IVec2> snug_against(Plot& neighbour, IVec2 size) const {
        for (const IVec2 tried : neighbour.too_large)
            if (size.x >= tried.x && size.y >= tried.y) return std::nullopt;
        const IVec2 low = neighbour.area.position - corridor_width - size;
        const IVec2 high = neighbour.area.end() + corridor_width;
        for (const int along : {0, 1})
            for (int slide = low[along]; slide <= high[along]; ++slide)
                for (IVec2 corner : {low, high}) {
                    corner[along] = slide;
                    corner = glm::clamp(corner, bounds_.position, bounds_.end() - size);
                    if (is_free({corner, size})) return corner;
                }
        neighbour.too_large.push_back(size);
        return std::nullopt;
    }

    [[nodiscard]] bool is_free(IRect area) const {
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x)
                if (taken_[{x, y}] != 0) return false;
        return true;
    }

    IRect bounds_;
    Grid<std::uint8_t> taken_;
    int widest_gap_;
    std::vector<Plot> rooms_;
    int covered_ = 0;
};

}  // namespace

std::size_t pick_weighted(std::span<const double> weights, Random& random) {
    double left =
        static_cast<double>(random.unit()) * std::accumulate(weights.begin(), weights.end(), 0.0);
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < weights.size() && left >= 0; ++index) {
        if (weights[index] > 0) chosen = index;
        left -= weights[index];
    }
    return chosen;
}

std::vector<RoomSite> place_rooms(const Project& project, int depth, Random& random,
                                  std::vector<std::string>& notes) {
    const IVec2 map = project.manifest.map;
    const Difficulty difficulty = project.manifest.at(depth);
    DangerUnits allowance = danger_units(difficulty.danger);
    RoomDeck deck(project, depth, notes);
    BuildingLand land(map, difficulty.density);
    std::vector<RoomSite> sites;

    const auto wants_more = [&] { return land.density() < difficulty.density; };
    // With a second room, the exit is not in sight of the start.
    for (int misses = 0; misses < most_misses && (wants_more() || sites.size() < 2);) {
        RoomDeck::Card* const card = deck.draw(sites.empty() ? 0 : allowance, random);
        if (card == nullptr) return {};
        const int way = random.integer(0, 7);
        Grid<char> grid = turned(card->room->grid, way);
        if (!fits_map(grid.size(), map)) grid = turned(card->room->grid, way ^ 4);
        const std::optional<IVec2> corner = land.find_place(grid.size(), random);
        misses = corner ? 0 : misses + 1;
        if (!corner) {
            card->weight *= repetition;  // Smaller rooms get their turn.
            continue;
        }

        land.take({*corner, grid.size()});
        allowance = std::max<DangerUnits>(allowance - card->cost, 0);
        card->weight = std::max(card->weight * repetition, card->room->weight * 0.01);
        RoomShape shape = shape_of(grid, *card->room, project.catalog);
        sites.push_back({card->room, *corner, std::move(grid), std::move(shape)});
    }
    if (wants_more())
        notes.push_back(
            format_text("no more rooms fit the map: a density of {:.2f}, short of {:.2f}",
                        std::floor(land.density() * 100) / 100, difficulty.density));
    return sites;
}

}  // namespace loam::detail
