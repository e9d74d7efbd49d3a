// What stands on a floor: the start, the exit, props, loot and monsters.

#include "flood.hpp"
#include "floor_steps.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

/// No monster starts fewer steps than this from the start.
constexpr int safe_steps = 8;

/// The cells around some marks, which are dealt mark by mark and the nearest first. So things
/// spread over all marks before they crowd around one.
class Spots {
public:
    template <class Usable>
    Spots(const Grid<Terrain>& cells, const std::vector<IVec2>& marks, const Usable& usable)
        : piles_(marks.size()) {
        Grid<int> pile_of(cells.size(), unreached);
        for (std::size_t pile = 0; pile < marks.size(); ++pile)
            pile_of[marks[pile]] = static_cast<int>(pile);
        std::vector<IVec2> reached = flood(cells.size(), marks, [&](IVec2 cell, IVec2 from) {
            if (pile_of[cell] != unreached || !is_walkable(cells[cell])) return false;
            pile_of[cell] = pile_of[from];
            return true;
        });
        std::ranges::reverse(reached);
        for (const IVec2 cell : reached) {
            if (!usable(cell)) continue;
            piles_[pile_of[cell]].push_back(cell);
            ++left_;
        }
    }

    [[nodiscard]] int left() const { return left_; }
    void next_mark() { current_ = (current_ + 1) % piles_.size(); }

    /// Only while any are left.
    IVec2 take() {
        while (piles_[current_].empty()) next_mark();
        const IVec2 cell = piles_[current_].back();
        piles_[current_].pop_back();
        --left_;
        return cell;
    }

private:
    std::vector<std::vector<IVec2>> piles_;  ///< Each with its nearest cell last.
    std::size_t current_ = 0;
    int left_ = 0;
};

class Populator {
public:
    Populator(const Project& project, std::span<const RoomSite> sites, Random& random, Floor& floor)
        : catalog_(project.catalog), sites_(sites), random_(random), floor_(floor),
          difficulty_(project.manifest.at(floor.depth)), budget_(danger_units(difficulty_.danger)),
          taken_(floor.cells.size()) {}

    void run(SpawnRule rule) {
        place_own_marks(rule);
        if (rule == SpawnRule::every_mark) fill_marks();
        choose_start();
        // A room alone is so small that its far end is a corner or a door.
        choose_exit(rule == SpawnRule::by_budget ? 80 : 50);
        if (rule == SpawnRule::by_budget) spend_budgets();
        floor_.danger_budget = static_cast<double>(budget_) / units_of_one_danger;
        floor_.danger_spent = static_cast<double>(spent_) / units_of_one_danger;
    }

private:
    using Entries = std::vector<const CatalogEntry*>;

    void add(const CatalogEntry& entry, IVec2 cell) {
        taken_[cell] = 1;
        std::vector<Spawn>* list = &floor_.props;
        if (entry.kind == EntryKind::item) list = &floor_.items;
        if (entry.kind == EntryKind::monster) {
            list = &floor_.monsters;
            spent_ += danger_units(entry.danger);
        }
        list->push_back({entry.id, cell});
    }

    [[nodiscard]] bool affords(const CatalogEntry& entry) const {
        return entry.kind != EntryKind::monster || spent_ + danger_units(entry.danger) <= budget_;
    }

    [[nodiscard]] Entries suitable(EntryKind kind) const {
        Entries found;
        for (const CatalogEntry& entry : catalog_.entries)
            if (entry.kind == kind && entry.suits(floor_.depth, difficulty_.tier))
                found.push_back(&entry);
        return found;
    }

    /// Loot of the best tier on offer is twice as likely as the tier below, and four times any
    /// other.
    const CatalogEntry& choose(const Entries& entries) {
        const int best = (*std::ranges::max_element(entries, {}, &CatalogEntry::tier))->tier;
        std::vector<double> weights;
        for (const CatalogEntry* entry : entries) {
            const int behind = entry->kind == EntryKind::item ? std::min(best - entry->tier, 2) : 0;
            weights.push_back(entry->weight / (1 << behind));
        }
        return *entries[pick_weighted(weights, random_)];
    }

    [[nodiscard]] std::vector<IVec2> cells_marked(char mark) const {
        std::vector<IVec2> found;
        for (const RoomSite& site : sites_)
            each_cell_of(site.area(), [&](IVec2 cell) {
                if (site.grid[cell - site.corner] == mark) found.push_back(cell);
            });
        return found;
    }

    void place_own_marks(SpawnRule rule) {
        for (const RoomSite& site : sites_) {
            each_cell_of(site.area(), [&](IVec2 cell) {
                const Room::OwnMark* const own = site.room->own_mark(site.grid[cell - site.corner]);
                const CatalogEntry* const entry = own != nullptr ? catalog_.find(own->id) : nullptr;
                if (entry == nullptr) return;
                if (rule == SpawnRule::every_mark || affords(*entry))
                    add(*entry, cell);
                else
                    floor_.notes.push_back(format_text(
                        "the budget cannot pay for '{}' in room '{}'", entry->id, site.room->name));
            });
        }
    }

    void fill_marks() {
        for (const auto& [mark, kind] : {std::pair(marks::item, EntryKind::item),
                                         std::pair(marks::monster, EntryKind::monster)})
            if (const Entries entries = suitable(kind); !entries.empty())
                for (const IVec2 cell : cells_marked(mark)) add(choose(entries), cell);
    }

    /// -1 for a cell that something stands on, or else how many rings around it are walkable, up
    /// to 2.
    [[nodiscard]] int clearance(IVec2 cell) const {
        if (taken_[cell] != 0) return -1;
        int rings = 2;
        each_cell_of(IRect{cell, {1, 1}}.grown(rings), [&](IVec2 other) {
            if (floor_.cells.contains(other) && is_walkable(floor_.cells[other])) return;
            const IVec2 gap = glm::abs(other - cell);
            rings = std::min(rings, std::max(gap.x, gap.y) - 1);
        });
        return rings;
    }

    /// The first of the walkable cells that score highest.
    template <class Score>
    [[nodiscard]] IVec2 best_cell(IRect area, const Score& score) const {
        std::optional<decltype(score(IVec2{}))> highest;
        IVec2 best{};
        each_cell_of(area, [&](IVec2 cell) {
            if (!is_walkable(floor_.cells[cell])) return;
            if (const auto value = score(cell); !highest || value > *highest) {
                highest = value;
                best = cell;
            }
        });
        return best;
    }

    void choose_start() {
        const IRect room = sites_.front().area();
        // In a room that is alone, the middle would leave the exit nowhere distant to go.
        const IVec2 aim = sites_.size() > 1 ? room.center() : room.position;
        floor_.start = best_cell(room, [&](IVec2 cell) {
            const IVec2 gap = cell - aim;
            return std::pair(std::min(clearance(cell), 1), -gap.x * gap.x - gap.y * gap.y);
        });
        taken_[floor_.start] = 1;
        steps_ = steps_from(floor_.cells.size(), {floor_.start},
                            [&](IVec2 cell) { return is_walkable(floor_.cells[cell]); });
    }

    /// In the open, and at least so many per cent as far from the start as any cell.
    void choose_exit(int percent) {
        const int farthest = std::ranges::max(steps_.cells());
        floor_.exit = best_cell({{}, floor_.cells.size()}, [&](IVec2 cell) {
            const bool distant = steps_[cell] * 100 >= farthest * percent;
            return std::tuple(taken_[cell] == 0, distant ? clearance(cell) : -1, steps_[cell]);
        });
        taken_[floor_.exit] = 1;
    }

    /// Around those of the marks that are `allowed`, or without any around the exit.
    template <class Allowed>
    Spots spots_around(char mark, const Allowed& allowed) {
        std::vector<IVec2> marked = cells_marked(mark);
        std::erase_if(marked, [&](IVec2 cell) { return !allowed(cell); });
        if (marked.empty()) marked.push_back(floor_.exit);
        random_.shuffle(marked);
        return Spots(floor_.cells, marked, [&](IVec2 cell) {
            return taken_[cell] == 0 && floor_.cells[cell] != Terrain::door && allowed(cell);
        });
    }

    /// Loot goes first, but leaves half of the cells until the monsters have had their turn.
    void spend_budgets() {
        const Entries items = suitable(EntryKind::item);
        int owed = difficulty_.items;
        owed -= deal_loot(items, owed, 50);
        buy_monsters();
        if (owed > 0) owed -= deal_loot(items, owed, 100);
        if (owed > 0)
            floor_.notes.push_back(
                format_text("items are missing, since {}: {} of {}",
                            items.empty() ? "none suits this depth" : "no cell is left for them",
                            owed, difficulty_.items));
    }

    /// On at most so many per cent of the free cells. Returns how many items it dealt.
    int deal_loot(const Entries& items, int wanted, int percent) {
        Spots spots = spots_around(marks::item, [](IVec2 /*cell*/) { return true; });
        const int count = items.empty() ? 0 : std::min(wanted, spots.left() * percent / 100);
        for (int dealt = 0; dealt < count; ++dealt) {
            const CatalogEntry& item = choose(items);
            add(item, spots.take());
            spots.next_mark();
        }
        return count;
    }

    void buy_monsters() {
        Spots spots = spots_around(marks::monster, [&](IVec2 cell) {
            const bool at_home = sites_.size() > 1 && sites_.front().area().contains(cell);
            return !at_home && steps_[cell] >= safe_steps;
        });
        Entries monsters = suitable(EntryKind::monster);
        for (;;) {
            std::erase_if(monsters, [&](const CatalogEntry* entry) { return !affords(*entry); });
            if (monsters.empty() || spots.left() == 0) break;
            const CatalogEntry* monster = &choose(monsters);
            // Where cells would run out before the budget does, they go to the dearest.
            if ((budget_ - spent_) / spots.left() > danger_units(monster->danger))
                monster = *std::ranges::max_element(monsters, {}, &CatalogEntry::danger);
            for (int count = 0; count < monster->group && affords(*monster) && spots.left() > 0;
                 ++count)
                add(*monster, spots.take());
            spots.next_mark();
        }
        if (!monsters.empty() || (spent_ == 0 && budget_ > 0))
            floor_.notes.push_back(format_text(
                "some of the danger budget is unspent, since {}: {:.1f} of {:.1f}",
                monsters.empty() ? "it buys no monster of this depth"
                                 : "no cell is left for monsters",
                static_cast<double>(budget_ - spent_) / units_of_one_danger, difficulty_.danger));
    }

    const Catalog& catalog_;
    std::span<const RoomSite> sites_;
    Random& random_;
    Floor& floor_;
    Difficulty difficulty_;
    DangerUnits budget_;
    DangerUnits spent_ = 0;
    Grid<std::uint8_t> taken_;
    Grid<int> steps_;  ///< From the start.
};

}  // namespace

void populate(const Project& project, std::span<const RoomSite> sites, SpawnRule rule,
              Random& random, Floor& floor) {
    Populator(project, sites, random, floor).run(rule);
}

}  // namespace loam::detail
