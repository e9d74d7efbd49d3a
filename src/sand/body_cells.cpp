#include "body_cells.hpp"

#include "cell_geometry.hpp"
#include "cell_view.hpp"

namespace loam::detail {
namespace {

/// How far around a body the search for room goes.
constexpr int margin = 3;
constexpr int widest_search = 2 * (SandShape::reach + margin) + 1;
constexpr std::size_t largest_search = std::size_t{widest_search} * widest_search;

class Stamper {
public:
    Stamper(Sand& sand, const SandCluster& cluster, const SandCluster& left_behind = {},
            int splash = 0)
        : sand_(sand), cluster_(cluster), area_(area_of(cluster)), left_behind_(left_behind),
          splash_(splash) {}

    void stamp() {
        each_cell(area_.intersection(sand_.bounds()), [&](IVec2 cell) {
            if (!cluster_.contains(cell)) return;
            if (const MaterialId found = sand_.material_at(cell); found != cluster_.material) {
                if (found != materials::air && can_move(cell)) evict(cell);
                sand_.paint(cell, cluster_.material);
            }
            if (SandAccess::off_grid(sand_).crumbles) mark_as_carried(cell);
        });
    }

private:
    [[nodiscard]] const MaterialInfo& info(IVec2 cell) const {
        return sand_.materials()[sand_.material_at(cell)];
    }
    [[nodiscard]] bool can_move(IVec2 cell) const {
        return info(cell).motion != Motion::fixed || is_powder(sand_, cell);
    }
    /// So it holds nothing up, and its going disturbs nothing.
    void mark_as_carried(IVec2 cell) {
        std::uint8_t& flags = *SandAccess::store(sand_).address(cell, Sand::flags_plane);
        if (flags == mark::walker || sand_.material_at(cell) != cluster_.material) return;
        flags = mark::walker;
        SandAccess::note_change(sand_, {cell, {1, 1}});
    }
    [[nodiscard]] bool is_room(IVec2 cell) const {
        return sand_.material_at(cell) == materials::air && !cluster_.contains(cell);
    }

    void evict(IVec2 cell) {
        SandCell evicted = sand_.at(cell);
        if (splash_ > 0 && info(cell).motion == Motion::liquid) {
            const int side = cell.x != cluster_.middle.x ? cell.x - cluster_.middle.x
                                                         : (cell.y % 2 == 0 ? 1 : -1);
            evicted.flags =
                static_cast<std::uint8_t>(splash_ | (side < 0 ? sand_flags::leftward : 0));
            sand_.set(cell, evicted);
        }
        // A body outruns a liquid, and would heap it up by pushing it ahead.
        std::optional<IVec2> room =
            info(cell).motion == Motion::liquid ? room_in_wake(cell) : std::nullopt;
        if (!room && push_to_nearest_room(cell)) return;
        if (!room) room = room_left_behind();
        if (!room) room = room_above(cell);
        if (room) sand_.set(*room, evicted);
    }

    /// Searches through liquids and gases, and moves all along the way on by one cell, so that
    /// layers stay layers.
    bool push_to_nearest_room(IVec2 start) {
        const IRect window = area_.grown(margin);
        std::array<std::uint8_t, largest_search> arrivals{};  // An index in `order`, plus one.
        const auto arrival = [&](IVec2 cell) -> std::uint8_t& {
            return arrivals[(cell.y - window.position.y) * window.size.x + cell.x -
                            window.position.x];
        };
        const IVec2 outward = start.x < cluster_.middle.x ? ways::left : ways::right;
        const std::array order{outward, ways::up, -outward, ways::down};

        std::array<IVec2, largest_search> queue;
        queue[0] = start;
        for (std::size_t next = 0, end = 1; next < end; ++next) {
            if (IVec2 cell = queue[next]; is_room(cell)) {
                while (cell != start) {
                    const IVec2 before = cell - order[arrival(cell) - 1];
                    sand_.set(cell, sand_.at(before));
                    cell = before;
                }
                return true;
            }
            for (std::size_t way = 0; way < order.size(); ++way) {
                const IVec2 cell = queue[next] + order[way];
                if (cell == start || !window.contains(cell) || arrival(cell) != 0 ||
                    !info(cell).is_fluid())
                    continue;
                arrival(cell) = static_cast<std::uint8_t>(way + 1);
                queue[end++] = cell;
            }
        }
        return false;
    }

    /// What a body that goes sideways has left in this row, or in the nearest one that has room.
    [[nodiscard]] std::optional<IVec2> room_in_wake(IVec2 cell) const {
        std::optional<IVec2> room;
        if (left_behind_.middle.x == cluster_.middle.x) return room;
        each_cell(area_of(left_behind_), [&](IVec2 other) {
            if (left_behind_.contains(other) && is_room(other) &&
                (!room || std::abs(other.y - cell.y) < std::abs(room->y - cell.y)))
                room = other;
        });
        return room;
    }

    [[nodiscard]] std::optional<IVec2> room_left_behind() const {
        std::optional<IVec2> room;
        each_cell(area_of(left_behind_), [&](IVec2 cell) {
            if (left_behind_.contains(cell) && is_room(cell)) room = cell;
        });
        return room;
    }

    [[nodiscard]] std::optional<IVec2> room_above(IVec2 cell) const {
        while (cluster_.contains(cell) || can_move(cell)) {
            cell += ways::up;
            if (is_room(cell)) return cell;
        }
        return {};
    }

    Sand& sand_;
    const SandCluster& cluster_;
    IRect area_;
    SandCluster left_behind_;
    int splash_;
};

void erase_except(Sand& sand, const SandCluster& cluster, const SandCluster& kept) {
    each_cell(area_of(cluster), [&](IVec2 cell) {
        if (cluster.contains(cell) && !kept.contains(cell) &&
            sand.material_at(cell) == cluster.material)
            sand.paint(cell, materials::air);
    });
}

}  // namespace

IRect area_of(const SandCluster& cluster) {
    const IRect bounds = cluster.shape.bounds();
    return {cluster.middle + bounds.position, bounds.size};
}

bool is_powder(const Sand& sand, IVec2 cell) {
    const Motion motion = sand.materials()[sand.material_at(cell)].motion;
    return motion == Motion::powder ||
           (motion == Motion::fixed && SandAccess::off_grid(sand).crumbles &&
            (sand.at(cell).flags & mark::crumb) != 0);
}

void stamp(Sand& sand, const SandCluster& cluster) {
    Stamper(sand, cluster).stamp();
}

void erase(Sand& sand, const SandCluster& cluster) {
    erase_except(sand, cluster, {});
}

void shift(Sand& sand, SandCluster& cluster, IVec2 offset, int splash) {
    const SandCluster old = cluster;
    cluster.middle += offset;
    erase_except(sand, old, cluster);
    Stamper(sand, cluster, old, splash).stamp();
}

}  // namespace loam::detail
