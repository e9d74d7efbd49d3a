// Highway compiles this file once for each instruction set. tests/sand/model.cpp says the same
// rules one cell at a time, and is the easier one to read.

#include "kernels.hpp"

#include <loam/core/detail/simd_choice.hpp>

#include <algorithm>

// Vectors must have a fixed size here. Near-twins only cost compile time, and AVX-512 is no faster.
#define HWY_DISABLED_TARGETS (HWY_SCALAR | HWY_SSSE3 | (HWY_AVX2 - 1) | HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint8_t, chunk_side> bytes;
constexpr hn::Repartition<std::uint16_t, decltype(bytes)> words;
constexpr hn::Repartition<std::uint32_t, decltype(bytes)> quads;
constexpr int lanes = static_cast<int>(hn::MaxLanes(bytes));

using Bytes = hn::Vec<decltype(bytes)>;
using Words = hn::Vec<decltype(words)>;
using Mask = hn::Mask<decltype(bytes)>;

HWY_INLINE Bytes all(int value) {
    return hn::Set(bytes, static_cast<std::uint8_t>(value));
}
HWY_INLINE Bytes load(const std::uint8_t* first) {
    return hn::LoadU(bytes, first);
}
HWY_INLINE Mask has(Bytes bits, int bit) {
    return hn::TestBit(bits, all(bit));
}
HWY_INLINE Mask none_of(Bytes bits, int these) {
    return hn::Eq(hn::And(bits, all(these)), all(0));
}
HWY_INLINE Mask is_marked(Bytes flags, int with) {
    return hn::Eq(hn::And(flags, all(mark::all)), all(with));
}
HWY_INLINE Bytes when(Mask mask, int value) {
    return hn::IfThenElseZero(mask, all(value));
}
HWY_INLINE Bits bits_of(Mask mask, int x) {
    return hn::BitsFromMask(bytes, mask) << x;
}

/// A mask that reads like a bool.
struct BoolMask {
    Mask mask;

    HWY_INLINE BoolMask(Mask from) : mask(from) {}
    HWY_INLINE operator Mask() const { return mask; }
    HWY_INLINE BoolMask operator&(BoolMask other) const { return hn::And(mask, other.mask); }
    HWY_INLINE BoolMask operator|(BoolMask other) const { return hn::Or(mask, other.mask); }
    HWY_INLINE BoolMask operator!() const { return hn::Not(mask); }

    [[nodiscard]] HWY_INLINE bool anywhere() const { return !hn::AllFalse(bytes, mask); }
    [[nodiscard]] HWY_INLINE Bytes pick(Bytes yes, Bytes no) const {
        return hn::IfThenElse(mask, yes, no);
    }
    [[nodiscard]] HWY_INLINE BoolMask pick(BoolMask yes, BoolMask no) const {
        return (*this & yes) | hn::AndNot(mask, no.mask);
    }
};

HWY_NOINLINE Bytes look_up_any(const RuleTables::Table& table, int sixteens, Bytes ids) {
    const Bytes low = hn::And(ids, all(15));
    const Bytes high = hn::ShiftRight<4>(ids);
    Bytes found = all(table.back());  // The wall's.
    for (int group = 0; group < sixteens; ++group) {
        const Bytes entries = hn::LoadDup128(bytes, &table[std::size_t{16} * group]);
        found = BoolMask(hn::Eq(high, all(group))).pick(hn::TableLookupBytes(entries, low), found);
    }
    return found;
}

/// The first sixteen materials take only one shuffle to look up.
HWY_INLINE bool are_common(Bytes ids) {
    return hn::AllTrue(bytes, none_of(ids, 0xf0));
}

/// A vector of materials, ready to be looked up. `Common` promises that they `are_common`, which
/// spares a kernel the calls that would push its vectors out of the registers.
template <bool Common = false>
class Ids {
public:
    HWY_INLINE Ids(const RuleTables& tables, Bytes ids)
        : ids_(ids), sixteens_(Common || are_common(ids_) ? 1 : tables.sixteens) {}
    HWY_INLINE Ids(const RuleTables& tables, const std::uint8_t* first)
        : Ids(tables, load(first)) {}

    [[nodiscard]] HWY_INLINE Bytes ids() const { return ids_; }

    [[nodiscard]] HWY_INLINE Bytes in(const RuleTables::Table& table) const {
        if (!Common && HWY_UNLIKELY(sixteens_ > 1)) return look_up_any(table, sixteens_, ids_);
        return hn::TableLookupBytes(hn::LoadDup128(bytes, table.data()), ids_);
    }

private:
    Bytes ids_;
    int sixteens_;
};

/// A byte for each cell from `x` on. Four cells share one hash.
HWY_INLINE Bytes noise(std::uint32_t row_key, int x) {
    auto bits =
        hn::Add(hn::Iota(quads, 0), hn::Set(quads, row_key + static_cast<std::uint32_t>(x / 4)));
    for (const std::uint32_t factor : {0x7feb352dU, 0x846ca68bU})
        bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(quads, factor));
    return hn::BitCast(bytes, hn::Xor(bits, hn::ShiftRight<16>(bits)));
}

Bits find_reactive(const StepContext& step, const std::uint8_t* row) {
    const RuleTables& tables = step.tables();
    const std::ptrdiff_t down = step.store.row_step();
    const std::ptrdiff_t to_heat = Sand::temperature_plane * step.store.plane_step();
    const std::ptrdiff_t to_flags = Sand::flags_plane * step.store.plane_step();
    const bool has_crumbs = step.off_grid.crumbles;
    hwy::Prefetch(row + down);
    hwy::Prefetch(row + down + to_heat);
    Bits found = 0;
    for (int x = 0; x < chunk_side; x += lanes) {
        const std::uint8_t* const cell = row + x;
        const Ids<> own(tables, cell);
        const Bytes heat = load(cell + to_heat);
        const Bytes traits = own.in(tables.traits);
        BoolMask reactive = BoolMask(has(traits, trait::ages)) |
                            hn::Lt(heat, own.in(tables.coolest)) |
                            hn::Gt(heat, own.in(tables.hottest));
        if (const BoolMask touches = has(traits, trait::touches); touches.anywhere())
            for (const std::ptrdiff_t side : {-down, std::ptrdiff_t{-1}, std::ptrdiff_t{1}, down})
                reactive = reactive | (touches & hn::Ne(own.ids(), load(cell + side)));
        if (const BoolMask fixed = has(traits, trait::fixed); has_crumbs && fixed.anywhere())
            reactive = reactive | (fixed & is_marked(load(cell + to_flags), mark::crumb));
        found |= bits_of(reactive, x);
    }
    return found;
}

// Sums need sixteen bits, so the even and the odd cells are taken in turn.

HWY_INLINE Words even(Bytes cells) {
    return hn::And(hn::BitCast(words, cells), hn::Set(words, 0xff));
}
HWY_INLINE Words odd(Bytes cells) {
    return hn::ShiftRight<8>(hn::BitCast(words, cells));
}
HWY_INLINE Bytes weave(Words evens, Words odds) {
    return hn::BitCast(bytes, hn::Or(evens, hn::ShiftLeft<8>(odds)));
}

/// The neighbours' mean, less the heat that is lost, and rounded toward ambient.
HWY_INLINE Words mean_heat(Words sum, Words kept) {
    const Words ambient = hn::Set(words, ambient_temperature);
    const Words calm = hn::ShiftLeft<3>(ambient);
    const auto share = [&](Words excess)
                           HWY_ATTR { return hn::MulHigh(hn::ShiftLeft<5>(excess), kept); };
    return hn::Sub(hn::Add(ambient, share(hn::SaturatedSub(sum, calm))),
                   share(hn::SaturatedSub(calm, sum)));
}

/// How many degrees of the gap are closed. The noise rounds, so that even one degree goes in the
/// end.
HWY_INLINE Words heat_step(Words gap, Words conduction, Words noise) {
    const Words quarter = hn::ShiftRight<2>(hn::Add(hn::Mul(gap, conduction), hn::Set(words, 3)));
    return hn::ShiftRight<8>(hn::Add(quarter, noise));
}

/// One vector of a row, and what is found out about it.
template <bool Common>
struct Look {
    const RuleTables& tables;
    const std::uint8_t* cell;
    std::ptrdiff_t down;
    std::ptrdiff_t plane;
    int x;
    RowIntent& intent;
    Bytes dice;
    bool crumbles;

    Ids<Common> own{tables, cell};
    Bytes traits = own.in(tables.traits);
    Bytes weight = own.in(tables.weight);

    [[nodiscard]] HWY_INLINE BoolMask sinks_into(std::ptrdiff_t offset) const {
        return hn::Gt(weight, Ids<Common>(tables, cell + offset).in(tables.yield));
    }
    [[nodiscard]] HWY_INLINE BoolMask same_as(std::ptrdiff_t offset) const {
        return hn::Eq(own.ids(), load(cell + offset));
    }
    HWY_INLINE void note(Bits& bits, BoolMask cells) const { bits |= bits_of(cells, x); }

    [[nodiscard]] HWY_INLINE std::array<std::ptrdiff_t, 8> around() const {
        return {-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1};
    }

    [[nodiscard]] HWY_INLINE Bytes usual_goal(const std::uint8_t* heat) const {
        // The odd cells spill into the sum of whole words, and are taken out again at the end.
        Words whole = hn::Zero(words);
        Words odds = hn::Zero(words);
        for (const std::ptrdiff_t offset : around()) {
            whole = hn::Add(whole, hn::BitCast(words, load(heat + offset)));
            odds = hn::Add(odds, odd(load(heat + offset)));
        }
        const Words evens = hn::Sub(whole, hn::ShiftLeft<8>(odds));
        const Bytes kept = own.in(tables.heat_kept);
        return weave(mean_heat(evens, even(kept)), mean_heat(odds, odd(kept)));
    }

    [[nodiscard]] HWY_INLINE Bytes steady_goal(const std::uint8_t* heat) const {
        Bytes coldest = all(255);
        Bytes hottest = all(0);
        for (const std::ptrdiff_t offset : around()) {
            coldest = hn::Min(coldest, load(heat + offset));
            hottest = hn::Max(hottest, load(heat + offset));
        }
        const BoolMask too_hot = hn::Gt(hottest, own.in(tables.steady_to));
        const BoolMask too_cold = hn::Lt(coldest, own.in(tables.steady_from));
        return too_hot.pick(hottest, too_cold.pick(coldest, load(heat)));
    }

    HWY_INLINE void conduct() const {
        const std::uint8_t* const heat = cell + Sand::temperature_plane * plane;
        const Bytes now = load(heat);
        Bytes goal = usual_goal(heat);
        if (const BoolMask steady = has(traits, trait::steady); steady.anywhere())
            goal = steady.pick(steady_goal(heat), goal);

        const Bytes conduction = own.in(tables.conduction);
        const Bytes gap = hn::AbsDiff(goal, now);
        const Bytes step = weave(heat_step(even(gap), even(conduction), even(dice)),
                                 heat_step(odd(gap), odd(conduction), odd(dice)));
        hn::StoreU(BoolMask(hn::Gt(goal, now)).pick(hn::Add(now, step), hn::Sub(now, step)), bytes,
                   &intent.temperatures[x]);
        note(intent.new_temperature, hn::Ne(step, all(0)));
        note(intent.pending, hn::Ne(hn::Min(gap, conduction), all(0)));
    }

    HWY_INLINE void drift(BoolMask coin) const {
        const BoolMask gas = has(traits, trait::drifts);
        if (!gas.anywhere()) return;
        const BoolMask left = gas & hn::Eq(load(cell - 1), all(0));
        const BoolMask right = gas & hn::Eq(load(cell + 1), all(0));
        const BoolMask goes = has(dice, 2);
        note(intent.left, left & goes & coin);
        note(intent.right, right & goes & !coin);
        note(intent.pending, left | right);
    }

    /// Where a cell can go on one side.
    struct Side {
        BoolMask open;
        BoolMask steps_down;
    };

    [[nodiscard]] HWY_INLINE Side side(int way, BoolMask resting, BoolMask on_itself,
                                       BoolMask aground) const {
        const BoolMask open = sinks_into(way);
        BoolMask steps = resting & open;
        if (!steps.anywhere()) return {open, steps};
        // A liquid also steps off the ground onto itself, or a film would stay on every stair.
        steps = steps & (sinks_into(down + way) | (aground & same_as(down + way)));
        // Off the edge of a puddle, only pressure moves a liquid, and so attraction has its say.
        if ((steps & on_itself).anywhere())
            steps = steps & ((!on_itself) | sinks_into(2 * down + way) | same_as(2 * down + way));
        return {open, steps};
    }

    HWY_INLINE void move() const {
        const std::uint8_t* const flags = cell + Sand::flags_plane * plane;
        hn::StoreU(load(flags), bytes, &intent.flags[x]);
        const BoolMask coin = has(dice, 1);
        note(intent.coin, coin);
        drift(coin);

        const BoolMask powder = has(traits, trait::powder);
        const BoolMask liquid = has(traits, trait::liquid);
        if (!(powder | liquid).anywhere()) return;
        const BoolMask resting =
            (powder | liquid) & !(sinks_into(down) | has(load(flags + down), sand_flags::falling));
        const BoolMask on_itself = liquid & same_as(down);
        const BoolMask aground = liquid & !on_itself;
        const Side left = side(-1, resting, on_itself, aground);
        const Side right = side(1, resting, on_itself, aground);
        note(intent.left, powder & left.steps_down);
        note(intent.right, powder & right.steps_down);
        note(intent.clinging, powder & has(traits, trait::clings));
        if (crumbles) {
            const BoolMask slides = left.steps_down | right.steps_down;
            const BoolMask fell = has(load(flags), sand_flags::falling);
            const Bytes roof = fell.pick(load(cell - 2 * down), load(cell - down));
            const Bytes of_roof = Ids<Common>(tables, roof).in(tables.traits);
            note(intent.undermining, powder & (slides | fell) & has(of_roof, trait::fixed));
        }
        if (liquid.anywhere()) flow(load(flags), liquid, resting, coin, left, right);
    }

    HWY_INLINE void flow(Bytes flags, BoolMask liquid, BoolMask resting, BoolMask coin, Side left,
                         Side right) const {
        const BoolMask often = has(dice, 2);
        const BoolMask sometimes = none_of(dice, 0x0c);
        const BoolMask rarely = none_of(dice, 0xf0);
        const BoolMask hardly = none_of(dice, 0xfe);
        Bytes speed = hn::And(flags, all(sand_flags::speed));
        BoolMask leftward = has(flags, sand_flags::leftward);
        const BoolMask fell = has(flags, sand_flags::falling);

        const BoolMask moving = hn::Ne(speed, all(0));
        const BoolMask driven = moving & (resting | !fell);
        const BoolMask rolls = driven & leftward.pick(left.open, right.open);
        const BoolMask queues = driven & leftward.pick(same_as(-1), same_as(1));
        BoolMask climbs = liquid & driven & !rolls & hn::Gt(speed, all(1));
        if (climbs.anywhere()) climbs = climbs & sinks_into(-down);
        const BoolMask steps = (left.steps_down | right.steps_down) & !(rolls | climbs);
        const BoolMask turns = driven & !(rolls | queues | climbs | steps);

        leftward = steps.pick(left.steps_down & (coin | !right.steps_down),
                              turns.pick(!leftward, leftward));
        note(intent.left, liquid & (rolls | steps) & leftward);
        note(intent.right, liquid & (rolls | steps) & !leftward);
        note(intent.pending, liquid & (moving | fell));
        note(intent.resting_liquid, liquid & resting);
        note(intent.open_liquid, liquid & (left.open | right.open));
        note(intent.joined_liquid, liquid & same_as(-1));

        // Climbing a cell costs twice what falling one gains, so every wave dies down.
        speed = hn::Sub(
            speed,
            when((rolls & hardly) | (queues & rarely & !climbs) | (climbs & often) | turns, 1));
        const BoolMask gains = fell & sometimes;
        leftward = (gains & !(moving | steps)).pick(coin, leftward);
        speed = hn::Min(hn::Add(speed, when(gains, 1)), all(sand_flags::speed));

        const Bytes kept = hn::And(flags, all(sand_flags::falling | sand_flags::tongue));
        const Bytes heading = when(leftward & hn::Ne(speed, all(0)), sand_flags::leftward);
        const Bytes next = liquid.pick(
            hn::Or(hn::Or3(kept, speed, heading), when(climbs, sand_flags::rising)), flags);
        hn::StoreU(next, bytes, &intent.flags[x]);
        note(intent.new_flags, hn::Ne(next, flags));
    }
};

template <bool Common>
HWY_NOINLINE void look_along(const StepContext& step, IVec2 first, RowIntent& intent) {
    const std::uint32_t row_key = step.dice.roll({0, first.y}, Dice::row);
    const std::uint8_t* const row = step.store.address(first);
    const std::ptrdiff_t down = step.store.row_step();
    const std::ptrdiff_t plane = step.store.plane_step();
    for (int x = 0; x < chunk_side; x += lanes) {
        const Look<Common> cells{
            step.tables(),         row + x, down, plane, x, intent, noise(row_key, first.x + x),
            step.off_grid.crumbles};
        cells.conduct();
        cells.move();
    }
}

void look(const StepContext& step, IVec2 first, RowIntent& intent) {
    intent.new_temperature = intent.new_flags = intent.pending = 0;
    intent.left = intent.right = intent.coin = intent.clinging = 0;
    intent.resting_liquid = intent.open_liquid = intent.joined_liquid = intent.undermining = 0;

    // Each row lies on other pages, where the processor would not fetch ahead by itself.
    hwy::Prefetch(step.store.address(first + IVec2{0, 3}));
    hwy::Prefetch(step.store.address(first + IVec2{0, 2}, Sand::temperature_plane));
    hwy::Prefetch(step.store.address(first + IVec2{0, 2}, Sand::flags_plane));

    // All that a cell looks up lies within a column of it and two rows.
    Bytes seen = all(0);
    for (int y = step.off_grid.crumbles ? -2 : -1; y <= 2; ++y) {
        const std::uint8_t* const row = step.store.address(first + IVec2{0, y});
        for (int x = 0; x < chunk_side; x += lanes)
            seen = hn::Or3(seen, load(row + x - 1), load(row + x + 1));
    }
    if (are_common(seen)) return look_along<true>(step, first, intent);
    look_along<false>(step, first, intent);
}

Bits fall(const StepContext& step, std::uint8_t* upper, std::uint8_t* lower, Bits& lifted) {
    const RuleTables& tables = step.tables();
    const std::ptrdiff_t plane = step.store.plane_step();
    const std::ptrdiff_t to_flags = Sand::flags_plane * plane;
    const Bytes air = all(tables.yield[0]);
    const BoolMask gas_may_rise = hn::SetMask(bytes, step.is_even());
    const Bits lifted_before = std::exchange(lifted, 0);

    for (const std::ptrdiff_t offset : {std::ptrdiff_t{0}, plane, 2 * plane, to_flags})
        hwy::Prefetch(upper - step.store.row_step() + offset);

    Bits stirred = 0;
    for (int x = 0; x < chunk_side; x += lanes, upper += lanes, lower += lanes) {
        const Ids<> above(tables, upper);
        const Ids<> below(tables, lower);
        const Bytes upper_flags = load(upper + to_flags);
        const Bytes lower_flags = load(lower + to_flags);
        const Bytes weight = above.in(tables.weight);
        const Bytes yield = below.in(tables.yield);
        const BoolMask wants =
            hn::AndNot(has(upper_flags, sand_flags::rising), hn::Gt(weight, yield));
        const BoolMask rising = has(lower_flags, sand_flags::rising);
        const BoolMask busy = wants | rising | has(upper_flags, sand_flags::falling);
        if (!busy.anywhere()) continue;

        // A bubble of air passes up a whole column, which so falls as one. All else rises one cell.
        const Bits these = lifted_before >> x;
        const BoolMask may_rise =
            hn::Not(hn::LoadMaskBits(bytes, reinterpret_cast<const std::uint8_t*>(&these)));
        const BoolMask sinks = wants & (BoolMask(hn::Eq(yield, air)) |
                                        (may_rise & (gas_may_rise | hn::Gt(yield, air))));
        BoolMask swaps = sinks;
        if (rising.anywhere())
            swaps = swaps |
                    (rising & may_rise & hn::Gt(below.in(tables.weight), above.in(tables.yield)));

        const auto exchange = [&](std::ptrdiff_t offset, Bytes top, Bytes bottom) HWY_ATTR {
            hn::StoreU(swaps.pick(bottom, top), bytes, upper + offset);
            hn::StoreU(swaps.pick(top, bottom), bytes, lower + offset);
        };
        for (const std::ptrdiff_t offset : {std::ptrdiff_t{0}, plane, 2 * plane})
            exchange(offset, load(upper + offset), load(lower + offset));
        const Bytes falling = when(sinks & hn::Gt(weight, air), sand_flags::falling);
        exchange(to_flags, hn::Or(hn::AndNot(all(sand_flags::falling), upper_flags), falling),
                 hn::AndNot(all(sand_flags::rising), lower_flags));
        lifted |= bits_of(swaps, x);
        stirred |= bits_of(busy, x);
    }
    return stirred;
}

/// As CellView::kind, for one vector of a row.
class Kinds {
public:
    HWY_INLINE Kinds(const CellView& cells, const std::uint8_t* first)
        : own(cells.book.tables, first), kinds_(own.in(cells.book.tables.kinds)),
          flags_(load(first + Sand::flags_plane * cells.store.plane_step())) {}

    [[nodiscard]] HWY_INLINE BoolMask structure() const {
        return are(CellKind::structure) & is_marked(flags_, 0);
    }
    [[nodiscard]] HWY_INLINE BoolMask resting_grains() const {
        return (are(CellKind::grain) & none_of(flags_, sand_flags::falling)) |
               (are(CellKind::structure) & is_marked(flags_, mark::crumb));
    }
    [[nodiscard]] HWY_INLINE BoolMask liquid() const { return are(CellKind::liquid); }

    Ids<> own;

private:
    [[nodiscard]] HWY_INLINE BoolMask are(CellKind kind) const {
        return hn::Eq(kinds_, all(static_cast<int>(kind)));
    }

    Bytes kinds_;
    Bytes flags_;
};

RowKinds classify(const CellView& cells, const std::uint8_t* row) {
    RowKinds found;
    for (int x = 0; x < chunk_side; x += lanes) {
        const Kinds kinds(cells, row + x);
        found.structure |= bits_of(kinds.structure(), x);
        if (kinds.structure().anywhere())
            found.anchors |=
                bits_of(kinds.structure() & has(kinds.own.in(cells.book.tables.anchors), 1), x);
        found.resting_grains |= bits_of(kinds.resting_grains(), x);
        found.liquid |= bits_of(kinds.liquid(), x);
    }
    return found;
}

void find_bearing(const CellView& cells, IVec2 first, int width, std::span<Bits> rows) {
    const auto count = static_cast<int>(rows.size());
    const std::uint8_t* const top = cells.store.address({first.x, 0});
    const std::ptrdiff_t down = cells.store.row_step();
    const int height = cells.store.size().y;
    for (int x = 0; x < width; x += lanes) {
        BoolMask bearing = hn::SetMask(bytes, true);
        for (int row = count - 1 + packed_depth; row >= 0; --row) {
            const Kinds kinds(cells, top + std::clamp(first.y + row, -1, height) * down + x);
            bearing = kinds.structure() | (kinds.resting_grains() & bearing);
            if (row < count) rows[row] = (x > 0 ? rows[row] : 0) | bits_of(bearing, x);
        }
    }
}

Bits find_resting(const CellView& cells, const std::uint8_t* row, MaterialId material) {
    const std::ptrdiff_t to_flags = Sand::flags_plane * cells.store.plane_step();
    Bits found = 0;
    for (int x = 0; x < chunk_side; x += lanes)
        found |= bits_of(hn::And(hn::Eq(load(row + x), all(byte_of(material))),
                                 none_of(load(row + x + to_flags), sand_flags::falling)),
                         x);
    return found;
}

}  // namespace

SandKernels kernels() {
    return {find_reactive, look, fall, classify, find_resting, find_bearing};
}

}  // namespace loam::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam::detail {

HWY_EXPORT(kernels);

SandKernels best_kernels() {
    return wants_baseline_simd() ? HWY_STATIC_DISPATCH(kernels)() : HWY_DYNAMIC_DISPATCH(kernels)();
}

}  // namespace loam::detail
#endif
