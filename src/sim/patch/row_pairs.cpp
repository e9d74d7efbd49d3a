#include "row_pairs.hpp"

#include "ecs/inner_values.hpp"
#include "row_traits.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace loam::detail {
namespace {

constexpr std::size_t unpaired = RowPairs::none;
using Places = std::vector<std::size_t>;
/// Some base rows and some fresh ones, each in their order.
using BothPlaces = std::array<Places, 2>;

bool is_same_row(const Blueprint::Row& a, const Blueprint::Row& b) {
    const auto same = [](const Blueprint::Value& x, const Blueprint::Value& y) {
        return x.type == y.type &&
               (x.data == nullptr || y.data == nullptr || same_values(*x.type, x.data, y.data));
    };
    return a.entity == b.entity && std::ranges::equal(a.values, b.values, same);
}

class RowPairer {
public:
    RowPairer(const Blueprint& base, const Blueprint& fresh)
        : sides_{traits_of(base), traits_of(fresh)},
          pairs_{Places(fresh.rows.size(), unpaired), Places(base.rows.size(), unpaired),
                 std::vector<bool>(fresh.rows.size())} {
        for (const Blueprint::Row& row : base.rows)
            for (const Blueprint::Value& value : row.values)
                if (!value.type->name.starts_with("loam::")) game_types_.insert(value.type->id);
    }

    RowPairs run() && {
        for (const auto& [label, rows] : grouped_by(&RowTraits::label))
            if (label != 0) pair_in_order(rows);
        pair_equal_start(left_over());
        pair_unique_contents();
        pair_by_unique_features();
        align_between_anchors(/*roots_only=*/true);
        align_children();
        align_between_anchors(/*roots_only=*/false);
        pair_moved_rows();
        return std::move(pairs_);
    }

private:
    [[nodiscard]] const RowTraits& old_at(std::size_t row) const { return sides_[0][row]; }
    [[nodiscard]] const RowTraits& new_at(std::size_t row) const { return sides_[1][row]; }
    [[nodiscard]] bool is_free(std::size_t side, std::size_t row) const {
        return (side == 0 ? pairs_.fresh_of : pairs_.base_of)[row] == unpaired;
    }

    void pair(std::size_t base, std::size_t fresh, bool guessed = false) {
        if (!is_free(0, base) || !is_free(1, fresh)) return;
        pairs_.fresh_of[base] = fresh;
        pairs_.base_of[fresh] = base;
        pairs_.guessed[fresh] = guessed;
    }

    void pair_in_order(const BothPlaces& rows, bool guessed = false) {
        for (std::size_t i = 0; i < std::min(rows[0].size(), rows[1].size()); ++i)
            pair(rows[0][i], rows[1][i], guessed);
    }

    [[nodiscard]] BothPlaces left_over() const {
        BothPlaces rows;
        for (std::size_t side = 0; side < 2; ++side)
            for (std::size_t row = 0; row < sides_[side].size(); ++row)
                if (is_free(side, row) && sides_[side][row].label == 0) rows[side].push_back(row);
        return rows;
    }

    /// All rows, be they paired or not.
    [[nodiscard]] std::map<std::uint64_t, BothPlaces>
    grouped_by(std::uint64_t RowTraits::* key) const {
        std::map<std::uint64_t, BothPlaces> groups;
        for (std::size_t side = 0; side < 2; ++side)
            for (std::size_t row = 0; row < sides_[side].size(); ++row)
                groups[sides_[side][row].*key][side].push_back(row);
        return groups;
    }

    [[nodiscard]] BothPlaces still_free(BothPlaces rows) const {
        for (std::size_t side = 0; side < 2; ++side)
            std::erase_if(rows[side], [&](std::size_t row) { return !is_free(side, row); });
        return rows;
    }

    void pair_equal_start(const BothPlaces& rows) {
        for (std::size_t i = 0; i < std::min(rows[0].size(), rows[1].size()) &&
                                old_at(rows[0][i]).content == new_at(rows[1][i]).content;
             ++i)
            pair(rows[0][i], rows[1][i]);
    }

    void pair_unique_contents() {
        for (const auto& [content, rows] : grouped_by(&RowTraits::content))
            if (rows[0].size() == 1 && rows[1].size() == 1) pair_in_order(rows);
    }

    /// Up to two rows of each side.
    [[nodiscard]] std::map<RowTraits::Feature, BothPlaces> feature_holders() const {
        std::map<RowTraits::Feature, BothPlaces> holders;
        for (std::size_t side = 0; side < 2; ++side)
            for (std::size_t row = 0; row < sides_[side].size(); ++row)
                for (const RowTraits::Feature& feature : sides_[side][row].features)
                    if (Places& rows = holders[feature][side]; rows.size() < 2) rows.push_back(row);
        return holders;
    }

    /// What only one row of each side has is a vote for those two.
    [[nodiscard]] std::map<std::pair<std::size_t, std::size_t>, float> count_votes() const {
        std::map<std::pair<std::size_t, std::size_t>, float> votes;
        const auto vote = [&](const BothPlaces& rows, auto weight_of) {
            if (rows[0].size() != 1 || rows[1].size() != 1) return;
            const std::size_t a = rows[0].front();
            const std::size_t b = rows[1].front();
            if (!is_free(0, a) || !is_free(1, b) || old_at(a).label != new_at(b).label) return;
            if (const float weight = weight_of(old_at(a), new_at(b)); weight > 0)
                votes[{a, b}] += weight;
        };
        for (const auto& [name, rows] : grouped_by(&RowTraits::name))
            if (name != 0) vote(rows, [](const auto&, const auto&) { return 1000.0F; });
        for (const auto& [shape, rows] : grouped_by(&RowTraits::shape)) vote(rows, likeness);

        for (const auto& holder : feature_holders()) {
            const RowTraits::Feature& feature = holder.first;
            // A type of the game's own, such as Player, says more than Transform does.
            const bool telling = game_types_.contains(feature.type);
            vote(holder.second, [&](const RowTraits& a, const RowTraits& b) {
                if (feature.value != 0) return likeness(a, b);
                return telling ? 100 + likeness(a, b) : shapes_nest(a, b) ? 1.0F : 0;
            });
        }
        return votes;
    }

    void pair_by_unique_features() {
        // The most votes first, and among equals those that have moved least.
        std::vector<std::tuple<float, std::size_t, std::size_t, std::size_t>> candidates;
        for (const auto& [rows, votes] : count_votes()) {
            const auto [a, b] = rows;
            candidates.emplace_back(-votes, std::max(a, b) - std::min(a, b), a, b);
        }
        std::ranges::sort(candidates);
        for (const auto& [votes, distance, a, b] : candidates)
            pair(a, b, names_differ(old_at(a), new_at(b)) && likeness(old_at(a), new_at(b)) == 0);
    }

    /// The base rows of the longest run of pairs that have kept their order.
    [[nodiscard]] Places anchors() const {
        const Places& fresh_of = pairs_.fresh_of;
        Places ends;
        Places before(fresh_of.size(), unpaired);
        for (std::size_t row = 0; row < fresh_of.size(); ++row) {
            if (is_free(0, row)) continue;
            const auto end = std::ranges::lower_bound(ends, fresh_of[row], {},
                                                      [&](std::size_t r) { return fresh_of[r]; });
            if (end != ends.begin()) before[row] = *(end - 1);
            (end != ends.end() ? *end : ends.emplace_back()) = row;
        }
        for (std::size_t i = ends.size(); i > 1; --i) ends[i - 2] = before[ends[i - 1]];
        return ends;
    }

    void align_between_anchors(bool roots_only) {
        BothPlaces ends{anchors()};
        for (const std::size_t row : ends[0]) ends[1].push_back(pairs_.fresh_of[row]);
        const BothPlaces rows = left_over();
        std::map<std::ptrdiff_t, BothPlaces> gaps;
        for (std::size_t side = 0; side < 2; ++side)
            for (const std::size_t row : rows[side])
                if (!roots_only || sides_[side][row].parent == unpaired)
                    gaps[std::ranges::lower_bound(ends[side], row) - ends[side].begin()][side]
                        .push_back(row);
        for (const auto& [place, gap] : gaps) align(gap);
    }

    void align_children() {
        const BothPlaces rows = left_over();
        std::array<std::map<std::size_t, Places>, 2> children;
        for (std::size_t side = 0; side < 2; ++side)
            for (const std::size_t row : rows[side])
                if (const std::size_t parent = sides_[side][row].parent; parent != unpaired)
                    children[side][parent].push_back(row);
        // Parents nearly always come first, so this reaches grandchildren too.
        for (const auto& [parent, own] : children[0])
            if (!is_free(0, parent)) align({own, children[1][pairs_.fresh_of[parent]]});
    }

    /// Pairs the rows of one stretch in their order, so that they are as alike as can be.
    void align(BothPlaces rows) {
        pair_equal_start(rows);
        for (Places& side : rows) std::ranges::reverse(side);
        pair_equal_start(still_free(rows));
        for (Places& side : rows) std::ranges::reverse(side);
        rows = still_free(std::move(rows));
        const auto& [olds, news] = rows;
        if (olds.empty() || news.empty()) return;

        // best[i][j] is the greatest sum of likeness from those places on. A stretch that is too
        // long for that is paired as it comes.
        constexpr std::size_t most_cells = 1 << 20;
        const std::size_t width = news.size() + 1;
        std::vector<float> best(olds.size() < most_cells / width ? (olds.size() + 1) * width : 0);
        const auto gain = [&](std::size_t i, std::size_t j) {
            return likeness(old_at(olds[i]), new_at(news[j]));
        };
        for (std::size_t i = best.empty() ? 0 : olds.size(); i-- > 0;)
            for (std::size_t j = news.size(); j-- > 0;)
                best[i * width + j] = std::max({best[(i + 1) * width + j], best[i * width + j + 1],
                                                gain(i, j) + best[(i + 1) * width + j + 1]});

        for (std::size_t i = 0, j = 0; i < olds.size() && j < news.size();) {
            const float here = gain(i, j);
            const std::size_t cell = i * width + j;
            if (here > 0 && (best.empty() || here + best[cell + width + 1] >= best[cell])) {
                pair(olds[i++], news[j++]);
            } else if (best.empty() ? olds.size() - i > news.size() - j
                                    : best[cell + width] >= best[cell + 1]) {
                ++i;
            } else {
                ++j;
            }
        }
        mark_guesses(rows);
    }

    /// A pair of changed rows is a guess if one just like them was left over beside it.
    void mark_guesses(const BothPlaces& rows) {
        std::set<std::uint64_t> spare_shapes;
        for (std::size_t side = 0; side < 2; ++side)
            for (const std::size_t row : rows[side])
                if (is_free(side, row)) spare_shapes.insert(sides_[side][row].shape);
        for (const std::size_t row : rows[1])
            if (const std::size_t base = pairs_.base_of[row];
                base != unpaired && old_at(base).content != new_at(row).content)
                pairs_.guessed[row] = spare_shapes.contains(old_at(base).shape) ||
                                      spare_shapes.contains(new_at(row).shape);
    }

    /// Those that have changed places with others, and whole kinds whose values have all changed.
    void pair_moved_rows() {
        for (const auto& [content, rows] : grouped_by(&RowTraits::content))
            pair_in_order(still_free(rows));
        for (const auto& [shape, all] : grouped_by(&RowTraits::shape)) {
            const BothPlaces rows = still_free(all);
            const std::size_t count = rows[0].size();
            const auto is_nameless = [&](std::size_t row) {
                return old_at(row).name == 0 && old_at(row).label == 0;
            };
            if (count >= 2 && count == rows[1].size() && 3 * count > all[0].size() &&
                std::ranges::all_of(rows[0], is_nameless))
                pair_in_order(rows, /*guessed=*/true);
        }
    }

    std::array<std::vector<RowTraits>, 2> sides_;
    RowPairs pairs_;
    std::set<std::uint64_t> game_types_;
};

}  // namespace

RowPairs pair_rows(const Blueprint& base, const Blueprint& fresh) {
    if (!std::ranges::equal(base.rows, fresh.rows, is_same_row))
        return RowPairer(base, fresh).run();
    Places same(base.rows.size());
    std::iota(same.begin(), same.end(), std::size_t{0});
    return {same, same, std::vector<bool>(same.size())};
}

}  // namespace loam::detail
