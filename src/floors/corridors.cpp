// The shortest corridors that join all rooms, and a few more for loops.

#include "flood.hpp"
#include "floor_steps.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <set>

namespace loam::detail {
namespace {

/// Doorways further apart than this are joined only if nothing else joins them.
constexpr int nearby = 18;

int blocks_between(IVec2 a, IVec2 b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Digs with a square as wide as a corridor, whose place is that of its top left cell. This is A*
/// over places and headings, because a corridor should turn seldom.
class Digger {
public:
    Digger(std::span<const RoomSite> sites, Grid<Terrain>& cells)
        : cells_(cells), blocked_(cells.size(), 1), visits_(cells.cells().size() * headings) {
        each_cell_of({{1, 1}, cells.size() - 1 - corridor_width},
                     [&](IVec2 place) { blocked_[place] = 0; });
        for (const RoomSite& site : sites)
            each_cell_of(IRect::from_corners(site.corner - (corridor_width - 1), site.area().end()),
                         [&](IVec2 place) { blocked_[place] = 1; });
    }

    /// There is always a way, since every room has a free ring of that width around it.
    void join(IVec2 from, IVec2 to) {
        for (int state = search(place_over(from), place_over(to)); state != unreached;
             state = visits_[state].before)
            each_cell_of({place_of(state), IVec2{corridor_width}},
                         [&](IVec2 cell) { cells_[cell] = Terrain::corridor; });
    }

private:
    static constexpr int headings = 4;
    static constexpr int cost_of_walking = 2;
    static constexpr int cost_of_digging = 4;
    static constexpr int cost_of_turning = 6;

    struct Visit {
        int search = 0;  ///< The rest is left over from an earlier one, unless this is the current.
        int cost = 0;
        int before = unreached;
    };

    [[nodiscard]] int state_of(IVec2 place, int heading) const {
        return (place.y * cells_.size().x + place.x) * headings + heading;
    }
    [[nodiscard]] IVec2 place_of(int state) const {
        return {state / headings % cells_.size().x, state / headings / cells_.size().x};
    }
    [[nodiscard]] IVec2 place_over(IVec2 mouth) const {
        IVec2 found{};
        each_cell_of({mouth - (corridor_width - 1), IVec2{corridor_width}}, [&](IVec2 place) {
            if (blocked_[place] == 0) found = place;
        });
        return found;
    }
    [[nodiscard]] int cost_of(IVec2 place) const {
        bool dug = true;
        each_cell_of({place, IVec2{corridor_width}},
                     [&](IVec2 cell) { dug = dug && cells_[cell] == Terrain::corridor; });
        return dug ? cost_of_walking : cost_of_digging;
    }

    /// Returns the state in which the goal is reached.
    int search(IVec2 start, IVec2 goal) {
        ++searches_;
        using Ranked = std::pair<int, int>;  // An estimate, and the state, which breaks its ties.
        std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open;
        const auto offer = [&](IVec2 place, int heading, int cost, int before) {
            const int state = state_of(place, heading);
            if (visits_[state].search == searches_ && visits_[state].cost <= cost) return;
            visits_[state] = {searches_, cost, before};
            open.emplace(cost + cost_of_walking * blocks_between(place, goal), state);
        };
        for (int heading = 0; heading < headings; ++heading) offer(start, heading, 0, unreached);
        for (;;) {
            require(!open.empty(), "the rooms leave no way for a corridor");
            const int state = open.top().second;
            open.pop();
            if (place_of(state) == goal) return state;
            for (int heading = 0; heading < headings; ++heading) {
                const IVec2 next = place_of(state) + four_sides[heading];
                if (blocked_[next] != 0) continue;
                const int turning = heading == state % headings ? 0 : cost_of_turning;
                offer(next, heading, visits_[state].cost + cost_of(next) + turning, state);
            }
        }
    }

    Grid<Terrain>& cells_;
    Grid<std::uint8_t> blocked_;
    std::vector<Visit> visits_;
    int searches_ = 0;
};

/// Which chambers are joined so far.
class JoinedChambers {
public:
    /// Adds that many, each on its own, and returns the number of the first.
    int add(std::size_t count) {
        const int first = static_cast<int>(parents_.size());
        parents_.resize(parents_.size() + count);
        std::iota(parents_.begin() + first, parents_.end(), first);
        groups_ += count;
        return first;
    }
    /// False if they were joined already.
    bool join(int a, int b) {
        a = root_of(a);
        b = root_of(b);
        parents_[a] = b;
        if (a != b) --groups_;
        return a != b;
    }
    [[nodiscard]] bool all() const { return groups_ == 1; }

private:
    int root_of(int chamber) {
        while (parents_[chamber] != chamber)
            chamber = parents_[chamber] = parents_[parents_[chamber]];
        return chamber;
    }

    std::vector<int> parents_;
    std::size_t groups_ = 0;
};

struct Gate {
    const RoomSite* site = nullptr;
    const Doorway* doorway = nullptr;
    IVec2 mouth{};
    int chamber = 0;
    bool used = false;
};

struct GatePair {
    int distance = 0;
    std::size_t a = 0;
    std::size_t b = 0;

    friend auto operator<=>(const GatePair&, const GatePair&) = default;
};

/// The nearest first.
std::vector<GatePair> pairs_within(int reach, const std::vector<Gate>& gates) {
    std::vector<GatePair> pairs;
    for (std::size_t a = 0; a < gates.size(); ++a)
        for (std::size_t b = a + 1; b < gates.size(); ++b)
            if (const int distance = blocks_between(gates[a].mouth, gates[b].mouth);
                distance <= reach)
                pairs.push_back({distance, a, b});
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<Gate> gates_of(std::span<const RoomSite> sites, JoinedChambers& joined) {
    std::vector<Gate> gates;
    for (const RoomSite& site : sites) {
        const int first = joined.add(site.shape.chambers.size());
        for (const Doorway& doorway : site.shape.doorways) {
            gates.push_back(
                {&site, &doorway, site.corner + doorway.mouth, first + doorway.chambers[0]});
            for (const int chamber : doorway.chambers)
                joined.join(first + chamber, gates.back().chamber);
        }
    }
    return gates;
}

void finish_gate(const Gate& gate, Grid<Terrain>& cells) {
    if (gate.used) {
        for (const IVec2 cell : gate.doorway->porch)
            cells[gate.site->corner + cell] = Terrain::corridor;
        return;
    }
    // One that is also the way between two chambers must stay open.
    const Terrain filling = gate.doorway->chambers.size() > 1 ? Terrain::floor : Terrain::wall;
    for (const IVec2 cell : gate.doorway->doors) cells[gate.site->corner + cell] = filling;
}

}  // namespace

void dig_corridors(std::span<const RoomSite> sites, Grid<Terrain>& cells) {
    JoinedChambers joined;
    std::vector<Gate> gates = gates_of(sites, joined);
    Digger digger(sites, cells);
    std::set<std::pair<const RoomSite*, const RoomSite*>> neighbours;
    const auto dig = [&](Gate& a, Gate& b) {
        digger.join(a.mouth, b.mouth);
        a.used = b.used = true;
        neighbours.emplace(a.site, b.site);
    };

    for (int reach = nearby; !joined.all(); reach *= 2)
        for (const GatePair& pair : pairs_within(reach, gates))
            if (joined.join(gates[pair.a].chamber, gates[pair.b].chamber))
                dig(gates[pair.a], gates[pair.b]);

    // All is joined by now, so each further doorway that is opened closes a loop.
    std::size_t loops = 1 + sites.size() / 4;
    for (const GatePair& pair : pairs_within(nearby, gates)) {
        Gate& a = gates[pair.a];
        Gate& b = gates[pair.b];
        if ((a.used && b.used) || a.site == b.site || neighbours.contains({a.site, b.site}))
            continue;
        dig(a, b);
        if (--loops == 0) break;
    }
    for (const Gate& gate : gates) finish_gate(gate, cells);
}

}  // namespace loam::detail
