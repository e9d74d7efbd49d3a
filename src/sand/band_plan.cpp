#include "band_plan.hpp"

#include "bit_flood.hpp"

#include <algorithm>
#include <cstring>

namespace loam::detail {
namespace {

/// A head of liquid gives one unit of speed for this many cells.
constexpr int head_per_speed = 4;
/// Pressure reaches through a falling sheet of this many cells, which would otherwise dam it.
constexpr int widest_sheet = 32;
/// A jet that is narrower than half of this makes no pool slosh.
constexpr int shortest_surge = 12;

/// How many cells, up to `most`, go on from `cell` in steps of `step` and satisfy `holds`.
template <class Holds>
int count_while(const std::uint8_t* cell, std::ptrdiff_t step, int most, const Holds& holds) {
    int count = 0;
    for (; count < most && holds(cell + step); cell += step) ++count;
    return count;
}

/// Whether a clinging powder finds a drop on that side that is deep enough to let go.
bool lets_go(const StepContext& step, const std::uint8_t* own, int way) {
    const std::ptrdiff_t down = step.store.row_step();
    const int drop = 1 + step.book.links[*own].attraction[own[down]];
    const auto is_open = [&](const std::uint8_t* other) { return step.sinks(*own, *other); };
    return count_while(own + way, down, drop, is_open) == drop;
}

constexpr Bits first_cell = 1;
constexpr Bits last_cell = first_cell << (chunk_side - 1);

}  // namespace

void BandPlan::add(const StepContext& step, IVec2 first, const RowIntent& intent) {
    std::vector<Patch>& patches = first.y % chunk_side == 0 ? border_patches_ : patches_;
    if (intent.new_temperature != 0)
        patches.emplace_back(step.store.address(first, Sand::temperature_plane),
                             intent.temperatures);
    if (intent.new_flags != 0)
        patches.emplace_back(step.store.address(first, Sand::flags_plane), intent.flags);
    step.activity.stir(first, intent.pending | intent.new_flags);
    if ((intent.left | intent.right) != 0) add_steps(step, first, intent);
    each_bit(intent.undermining, [&](int x) { undermining.push_back(first + IVec2{x, 0}); });
    if (intent.resting_liquid == 0) return;

    // Pressure needs a way out, which may lie in another chunk.
    const Bits outlets = intent.open_liquid | (intent.joined_liquid & first_cell) | last_cell;
    const Bits pressed = intent.resting_liquid & flood_in_row(outlets, intent.joined_liquid);
    for (int x = std::max(end_of_run_ - first.x, 0); x < chunk_side && pressed >> x != 0;) {
        x += std::countr_zero(pressed >> x);
        end_of_run_ = add_pressure(step, first + IVec2{x, 0});
        x = end_of_run_ - first.x;
    }
}

void BandPlan::add_steps(const StepContext& step, IVec2 first, const RowIntent& intent) {
    std::uint8_t* const row = step.store.address(first);
    Bits left = intent.left;
    Bits right = intent.right;
    for (const auto& [side, way] : {std::pair{&left, -1}, {&right, 1}})
        each_bit(*side & intent.clinging, [&](int x) {
            if (!lets_go(step, row + x, way)) *side ^= first_cell << x;
        });
    left &= ~right | intent.coin;
    right &= ~left;

    step.activity.stir(first, left | right | left >> 1 | right << 1);
    const auto leave_chunk = [&](Bits& side, Bits edge, int to) {
        if ((side & edge) == 0) return;
        if (step.live.contains({to, first.y})) return step.activity.stir({to, first.y});
        side ^= edge;
    };
    leave_chunk(left, first_cell, first.x - 1);
    leave_chunk(right, last_cell, first.x + chunk_side);

    each_bit(left | right, [&](int x) {
        const int way = static_cast<int>(right >> x & 1) * 2 - 1;
        swaps_.emplace_back(row + x, way, row[x], row[x + way]);
    });
}

// Moving only to neighbours, a lake would take minutes to level. So wherever a run of liquid has an
// open end and liquid stands on it, a cell from under that weight goes straight to the end, and the
// column above falls into its place.
int BandPlan::add_pressure(const StepContext& step, IVec2 cell) {
    const std::uint8_t* const own = step.store.address(cell);
    const std::uint8_t liquid = *own;
    const std::ptrdiff_t down = step.store.row_step();
    const std::ptrdiff_t to_flags_below = down + Sand::flags_plane * step.store.plane_step();
    const auto rests = [&](const std::uint8_t* other) {
        return *other == liquid && !step.sinks(liquid, other[down]) &&
               (other[to_flags_below] & sand_flags::falling) == 0;
    };
    const int before = count_while(own, -1, cell.x - step.live.position.x, rests);
    const int after = count_while(own, 1, step.live.end().x - 1 - cell.x, rests);
    const int length = before + 1 + after;
    for (const auto [to_end, way] : {std::pair{-before, -1}, {after, 1}}) {
        const int sheet = count_while(own + to_end, way, widest_sheet,
                                      [&](const std::uint8_t* other) { return *other == liquid; });
        const int out = way * (sheet + 1);
        if (step.sinks(liquid, own[to_end + out]))
            push_out(step, cell + IVec2{to_end, 0}, out, length);
    }
    return cell.x + after + 1;
}

void BandPlan::push_out(const StepContext& step, IVec2 end, int out, int length) {
    const int way = out < 0 ? -1 : 1;
    const std::uint8_t* const last = step.store.address(end);
    const std::uint8_t liquid = *last;
    const std::ptrdiff_t down = step.store.row_step();
    const auto head_of = [&](int inward, int most) {
        return count_while(last - std::ptrdiff_t{way} * inward, -down, most,
                           [&](const std::uint8_t* above) { return *above == liquid; });
    };
    // A liquid that would rather hold on to itself than wet the ground needs more weight, and
    // beads.
    const auto& attraction = step.book.links[liquid].attraction;
    const std::uint8_t ground = last[down + out];
    const int needed =
        1 + (step.sinks(liquid, ground) ? 0 : std::max(attraction[liquid] - attraction[ground], 0));

    const std::uint32_t roll = step.dice.roll(end + IVec2{out, 0}, Dice::source);
    int inward = static_cast<int>(roll % length);
    for (int tries = 0; tries < length; ++tries, inward = inward + 1 < length ? inward + 1 : 0) {
        if (head_of(inward, needed) < needed) continue;
        // Now and then it waits, or it could trade places for ever with a cell that steps down.
        const auto has_end = [&](IRect surface) { return surface.contains(end); };
        if (roll >> 29 == 0 || std::ranges::any_of(step.sloshing, has_end))
            return step.activity.stir(end);
        const int speed = head_of(inward, head_per_speed * sand_flags::speed) / head_per_speed;
        const int push = speed > 0 && way < 0 ? speed | sand_flags::leftward : speed;
        const IVec2 from = end - IVec2{way * inward, 0};
        const IVec2 to = end + IVec2{out, 0};
        step.activity.stir(from);
        if (!step.live.contains(to)) return;
        step.activity.stir(to);
        if (speed >= 2 && length >= shortest_surge &&
            head_of((inward + shortest_surge / 2) % length, 2 * head_per_speed) ==
                2 * head_per_speed)
            if (auto& surge = surges[way > 0 ? 1 : 0]; !surge || (from.x - surge->x) * way > 0)
                surge = from;
        pushes_.emplace_back(step.store.address(from), to.x - from.x, liquid, last[out],
                             static_cast<std::uint8_t>(push));
        return;
    }
}

void BandPlan::end_row(const StepContext& step, int y) {
    // The first to want a cell gets it. Which side is first, and whether pushes or steps are, must
    // be separate tosses, or pushes would win more often on one side.
    const std::uint32_t order = step.dice.roll({0, y}, Dice::order);
    const auto row = [&] { return swaps_.begin() + static_cast<std::ptrdiff_t>(row_start_); };
    swaps_.insert((order & 2) != 0 ? row() : swaps_.end(), pushes_.begin(), pushes_.end());
    if ((order & 1) != 0) std::reverse(row(), swaps_.end());
    pushes_.clear();
    row_start_ = swaps_.size();
    end_of_run_ = 0;
    apply(patches_above_);
    std::swap(patches_, patches_above_);
}

void BandPlan::apply(std::vector<Patch>& patches) {
    for (const Patch& patch : patches) std::memcpy(patch.target, patch.bytes.data(), chunk_side);
    patches.clear();
}

void BandPlan::carry_out(const StepContext& step) {
    apply(patches_above_);
    apply(border_patches_);

    const std::ptrdiff_t plane = step.store.plane_step();
    for (const Swap swap : swaps_) {
        std::uint8_t* const to = swap.from + swap.across;
        if (*swap.from != swap.mover || *to != swap.displaced) continue;
        for (const std::ptrdiff_t offset : {std::ptrdiff_t{0}, plane, 2 * plane, 3 * plane})
            std::swap(swap.from[offset], to[offset]);
        if (swap.push != 0) to[Sand::flags_plane * plane] = swap.push;
    }
    swaps_.clear();
    row_start_ = 0;
}

}  // namespace loam::detail
