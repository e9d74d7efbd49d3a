#include "baseline_search.hpp"

#include <loam/core/binary.hpp>

#include <algorithm>
#include <numeric>

namespace loam::detail {
namespace {

struct Difference {
    IVec2 cell{};
    Tile saved{};
    Tile fresh{};  ///< By its old id.

    /// Players and authors tend to dig, build or repaint, and seldom all at once.
    [[nodiscard]] int kind() const { return saved.id == 0 ? 0 : fresh.id == 0 ? 1 : 2; }
};

/// Differences that one hand is taken to have made.
using Stroke = std::vector<Difference>;

template <class Key>
std::vector<Stroke> strokes_by(const Stroke& all, const Key& key_of) {
    std::map<std::int64_t, Stroke> by_key;
    for (std::size_t i = 0; i < all.size(); ++i) by_key[key_of(i)].push_back(all[i]);
    std::vector<Stroke> strokes;
    strokes.reserve(by_key.size());
    for (auto& [key, stroke] : by_key) strokes.push_back(std::move(stroke));
    return strokes;
}

/// Cells of one kind that touch. `all` is in the order of rows.
std::vector<Stroke> patches_of(const Stroke& all) {
    const auto place = [](const Difference& each) { return std::pair(each.cell.y, each.cell.x); };
    std::vector<std::ptrdiff_t> leader(all.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leader_of = [&](std::ptrdiff_t i) {
        while (leader[i] != i) i = leader[i] = leader[leader[i]];
        return i;
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(all); ++i)
        for (const IVec2 step : {IVec2{-1, 0}, IVec2{-1, -1}, IVec2{0, -1}, IVec2{1, -1}}) {
            const IVec2 cell = all[i].cell + step;
            const auto near = std::ranges::lower_bound(all, std::pair(cell.y, cell.x), {}, place);
            if (near->cell == cell && near->kind() == all[i].kind())
                leader[leader_of(i)] = leader_of(near - all.begin());
        }
    return strokes_by(all, leader_of);
}

class BaselineSearch {
public:
    BaselineSearch(const LostBaseline& lost, const Renumbering& back)
        : fingerprint_(lost.fingerprint), grid_(lost.saved.grid) {
        // The game or the author may have changed the other fields too.
        Tilemap shown = lost.saved;
        shown.tint = lost.fresh.tint;
        shown.solid = lost.fresh.solid;
        shown.visible = lost.fresh.visible;
        for (Tilemap shell : {lost.saved, lost.fresh, std::move(shown)}) {
            shell.grid = {};
            shells_.try_emplace(hash_value(AnyRef::to(shell)), std::move(shell));
        }
        each_cell_of(grid_, [&](IVec2 cell) {
            if (!lost.fresh.grid.contains(cell + lost.offset)) return;
            const Tile fresh = lost.fresh.grid.at(cell + lost.offset);
            const Difference each{cell, grid_.at(cell), back(fresh)};
            if (fresh.id != 0 && each.fresh.id == 0)
                unnumbered_.push_back({cell, each.saved, fresh});
            else if (each.saved != each.fresh)
                differences_.push_back(each);
        });
    }

    /// Tries that the author has changed nothing but ids, or the game nothing.
    bool try_plain_cases() {
        if (proven()) return true;
        give(differences_, false);
        work_left_ = most_work;
        bool found = proven();
        // Where the game has cleared all of a sheet's tiles, nothing says how far its ids moved.
        for (int step = 0; !found && !unnumbered_.empty() && work_left_ > 0; ++step) {
            const int shift = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
            for (const auto& [cell, saved, fresh] : unnumbered_)
                grid_.set(cell, {static_cast<TileId>(fresh.id - shift), fresh.turn});
            charge(unnumbered_.size());
            found = proven();
        }
        if (!found) give(unnumbered_, true);
        return found;
    }

    /// Deals the differences out in ever smaller strokes.
    bool try_strokes() {
        const Stroke& all = differences_;
        const auto by_ids = [&](std::size_t i) {
            return std::int64_t{all[i].saved.id} << 16 | all[i].fresh.id;
        };
        return deal(strokes_by(all, [&](std::size_t i) { return all[i].kind(); })) ||
               deal(strokes_by(all, by_ids)) || deal(patches_of(all)) ||
               deal(strokes_by(all, [](std::size_t i) { return static_cast<std::int64_t>(i); }));
    }

    [[nodiscard]] Tilemap take() { return std::move(*found_); }

private:
    /// For each way of dealing, in about the time that it takes to set a cell. It is counted and
    /// not timed, so that every machine gives up at the same point.
    static constexpr std::int64_t most_work = 6'000'000;
    static constexpr std::int64_t work_of_a_chunk = 100;

    [[nodiscard]] std::int64_t chunks() const {
        const IVec2 count = (grid_.size() + ChunkStore::chunk_side - 1) / ChunkStore::chunk_side;
        return std::int64_t{count.x} * count.y;
    }

    void charge(std::size_t cells_set) {
        const auto cells = static_cast<std::int64_t>(cells_set);
        work_left_ -= cells + std::min(cells, chunks()) * work_of_a_chunk / 2;
    }

    /// What the author has changed since was then as the save has it.
    void give(const Stroke& stroke, bool to_author) {
        for (const auto& [cell, saved, fresh] : stroke) grid_.set(cell, to_author ? saved : fresh);
        charge(stroke.size());
    }

    bool proven() {
        for (auto& [hash, shell] : shells_) {
            work_left_ -= work_of_a_chunk / 2 + chunks();
            std::swap(shell.grid, grid_);
            if (hash_value(AnyRef::to(shell)) == fingerprint_) {
                found_ = &shell;
                return true;
            }
            std::swap(shell.grid, grid_);
        }
        return false;
    }

    /// Tries each choice of `count` strokes.
    bool choose(std::span<const Stroke> strokes, std::size_t count, bool to_author) {
        if (count == 0) return proven();
        for (std::size_t i = 0; i + count <= strokes.size() && work_left_ > 0; ++i) {
            give(strokes[i], to_author);
            if (choose(strokes.subspan(i + 1), count - 1, to_author)) return true;
            give(strokes[i], !to_author);
        }
        return false;
    }

    /// First the ways in which either side has made few of the strokes.
    bool deal(const std::vector<Stroke>& strokes) {
        work_left_ = most_work;
        for (std::size_t count = 1; 2 * count <= strokes.size() && work_left_ > 0; ++count)
            for (const bool to_author : {true, false}) {
                give(differences_, !to_author);
                if (choose(strokes, count, to_author)) return true;
            }
        return false;
    }

    std::uint64_t fingerprint_;
    TileGrid grid_;  ///< The guess.
    std::map<std::uint64_t, Tilemap> shells_;
    Stroke differences_;
    Stroke unnumbered_;  ///< Their fresh tiles have today's ids.
    std::int64_t work_left_ = 0;
    Tilemap* found_ = nullptr;
};

}  // namespace

std::optional<Tilemap> search_baseline(const LostBaseline& lost, const Renumbering& back) {
    BaselineSearch renumbered(lost, back);
    if (renumbered.try_plain_cases() || renumbered.try_strokes()) return renumbered.take();

    bool other_ids = false;
    each_cell_of(lost.fresh.grid, [&](IVec2 cell) {
        other_ids = other_ids || back(lost.fresh.grid.at(cell)) != lost.fresh.grid.at(cell);
    });
    return other_ids ? search_baseline(lost, {}) : std::nullopt;
}

}  // namespace loam::detail
