// All pairs of a SpatialHash.

#include "hash_search.hpp"

#include <array>
#include <bit>
#include <utility>

namespace loam {
namespace {

/// Pairs of entries that wait for their test.
///
/// A run of neighbours has none to three entries, and a loop of that length is mispredicted nearly
/// every time. So four are always written, and only those that count are kept.
class Candidates {
public:
    struct Pair {
        std::uint32_t first;
        std::uint32_t second;
    };

    /// Pairs `entry` with each from `first` up to `end`. `test` gets the pairs in batches.
    template <class Test>
    void add(std::uint32_t entry, std::uint32_t first, std::uint32_t end, const Test& test) {
        do {
            for (std::uint32_t lane = 0; lane < lanes; ++lane)
                pairs_[count_ + lane] = {entry, first + lane};
            count_ += std::min(end - first, lanes);
            first += lanes;
            if (count_ >= batch) [[unlikely]]
                flush(test);
        } while (first < end);
    }

    template <class Test>
    void flush(const Test& test) {
        test(std::span(pairs_).first(count_));
        count_ = 0;
    }

private:
    static constexpr std::uint32_t lanes = 4;
    static constexpr std::size_t batch = 512;

    std::array<Pair, batch + lanes> pairs_;
    std::size_t count_ = 0;
};

/// Sorts keys whose halves have `bits` bits each, in linear time.
void sort_keys(std::vector<std::uint64_t>& keys, std::vector<std::uint64_t>& spare, int bits) {
    constexpr int digit_bits = 9;
    constexpr std::size_t digits = 1 << digit_bits;
    spare.resize(keys.size());
    for (const int half : {0, 32}) {
        for (int shift = half; shift < half + bits; shift += digit_bits) {
            const auto digit_of = [shift](std::uint64_t key) {
                return static_cast<std::size_t>((key >> shift) % digits);
            };
            std::array<std::uint32_t, digits> starts{};
            for (const std::uint64_t key : keys) ++starts[digit_of(key)];
            std::uint32_t sum = 0;
            for (std::uint32_t& start : starts) sum += std::exchange(start, sum);
            for (const std::uint64_t key : keys) spare[starts[digit_of(key)]++] = key;
            keys.swap(spare);
        }
    }
}

}  // namespace

void SpatialHash::note_pair(Id a, Id b) {
    keys_.push_back(std::uint64_t{std::min(a, b)} << 32 | std::max(a, b));
}

/// Each entry meets the rest of its cell, the cell to its right and the three below. The other
/// four neighbours come to it.
void SpatialHash::pair_within(const Level& level) {
    const Entry* const entries = entries_.data();
    const auto test = [&](std::span<Candidates::Pair> pairs) {
        std::size_t kept = 0;
        for (const Candidates::Pair pair : pairs) {
            const Entry& a = entries[pair.first];
            const Entry& b = entries[pair.second];
            pairs[kept] = pair;
            kept += collide::bounds_touch(a.center, a.reach, b.center, b.reach) ? 1 : 0;
        }
        for (const Candidates::Pair pair : pairs.first(kept))
            note_pair(entries[pair.first].id, entries[pair.second].id);
    };

    Candidates candidates;
    const std::uint32_t* const starts = &starts_[level.first_bucket];
    const Level grid = level;  // A copy, which the compiler knows that no candidate overwrites.
    for (std::uint32_t index = starts[0], last = starts[grid.buckets]; index < last; ++index) {
        const std::uint32_t bucket = entries[index].bucket - grid.first_bucket;
        const std::uint32_t below = (bucket + grid.row_step - 1) & (grid.buckets - 1);
        candidates.add(index, index + 1, starts[std::min(bucket + 2, grid.buckets)], test);
        candidates.add(index, starts[below], starts[std::min(below + 3, grid.buckets)], test);
        if (const std::uint32_t end = std::max(bucket + 2, below + 3); end > grid.buckets)
            [[unlikely]]
            candidates.add(index, starts[0], starts[end - grid.buckets], test);
    }
    candidates.flush(test);
}

/// Either side can look for the other. A few large ones do so more cheaply than many small ones.
void SpatialHash::pair_across(const Level& small, const Level& large) {
    constexpr double cells_around = 9;
    const double across = double{large.largest} / small.largest + 2;
    const bool large_looks = large.count * std::min<double>(across * across, small.count) <
                             small.count * cells_around;
    for (const Entry& entry : entries_of(large_looks ? large : small))
        search(large_looks ? small : large, entry.center, entry.reach,
               [&](Id other) { note_pair(entry.id, other); });
}

std::span<const HullPair> SpatialHash::find_pairs() {
    require_built();
    keys_.clear();
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        pair_within(levels_[level]);
        for (std::size_t smaller = 0; smaller < level; ++smaller)
            pair_across(levels_[smaller], levels_[level]);
    }
    sort_keys(keys_, spare_keys_, static_cast<int>(std::bit_width(items_.size())));

    pairs_.clear();
    for (const std::uint64_t key : keys_) {
        const auto a = static_cast<Id>(key >> 32);
        const auto b = static_cast<Id>(key);
        if ((items_[a].mask & items_[b].layer) == 0 || (items_[b].mask & items_[a].layer) == 0)
            continue;
        const Separation apart = separation(items_[a].hull, items_[b].hull);
        if (apart.distance < 0) pairs_.push_back({a, b, apart.normal, -apart.distance});
    }
    return pairs_;
}

}  // namespace loam
