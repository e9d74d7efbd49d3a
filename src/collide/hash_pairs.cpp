// All pairs of a SpatialHash.

#include "hash_search.hpp"

#include <array>
#include <bit>
#include <utility>

namespace loam {
namespace {

// Two numbers in one word, which sorts by the first and then the second.

std::uint64_t join(std::uint32_t first, std::uint32_t second) {
    return std::uint64_t{first} << 32 | second;
}

std::uint32_t first_of(std::uint64_t pair) {
    return static_cast<std::uint32_t>(pair >> 32);
}

std::uint32_t second_of(std::uint64_t pair) {
    return static_cast<std::uint32_t>(pair);
}

/// Pairs of entries that wait for their test.
///
/// A run of neighbours has none to three entries, and a loop of that length is mispredicted nearly
/// every time. So four are always written, and only those that count are kept.
class Candidates {
    static constexpr std::uint32_t lanes = 4;
    static constexpr std::uint32_t batch = 512;

public:
    using Batch = std::array<std::uint64_t, batch + lanes>;

    /// Pairs `entry` with each from `first` up to `end`. `test` gets the pairs in batches.
    template <class Test>
    void add(std::uint32_t entry, std::uint32_t first, std::uint32_t end, const Test& test) {
        do {
            const std::uint32_t count = count_;
            for (std::uint32_t lane = 0; lane < lanes; ++lane)
                pairs_[count + lane] = join(entry, first) + lane;
            count_ = count + std::min(end - first, lanes);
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
    Batch pairs_;
    std::uint32_t count_ = 0;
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
    keys_.push_back(std::min(join(a, b), join(b, a)));
}

/// Each entry meets the rest of its cell, the cell to its right and the three below. The other
/// four neighbours come to it.
void SpatialHash::pair_within(const Level& level) {
    const Entry* const entries = entries_.data();
    const auto test = [&](std::span<const std::uint64_t> pairs) {
        Candidates::Batch touching;
        std::size_t count = 0;
        for (const std::uint64_t pair : pairs) {
            const Entry& a = entries[first_of(pair)];
            const Entry& b = entries[second_of(pair)];
            touching[count] = pair;
            count += collide::bounds_touch(a.center, a.reach, b.center, b.reach) ? 1 : 0;
        }
        for (const std::uint64_t pair : std::span(touching).first(count))
            note_pair(entries[first_of(pair)].id, entries[second_of(pair)].id);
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
    const bool large_looks =
        large.count * std::min<double>(across * across, small.count) < small.count * cells_around;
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

    pairs_.resize(keys_.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const std::uint64_t later = keys_[std::min(index + collide::lookahead, keys_.size() - 1)];
        for (const Id id : {first_of(later), second_of(later)}) {
            collide::prefetch(&items_[id].hull);
            collide::prefetch(&items_[id].mask);
        }
        const Id a = first_of(keys_[index]);
        const Id b = second_of(keys_[index]);
        if ((items_[a].mask & items_[b].layer) == 0 || (items_[b].mask & items_[a].layer) == 0)
            continue;
        const Separation apart = separation(items_[a].hull, items_[b].hull);
        pairs_[count] = {a, b, apart.normal, -apart.distance};
        count += apart.distance < 0 ? 1 : 0;
    }
    return std::span(pairs_).first(count);
}

}  // namespace loam
