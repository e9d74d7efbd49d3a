// A part of kernels.cpp: arithmetic on the lanes of a batch, and the way to and from its bodies.

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, batch_size> floats;
inline constexpr std::uint32_t width = hn::MaxLanes(floats);

using Wide = hn::Vec<decltype(floats)>;
using Mask = hn::Mask<decltype(floats)>;

HWY_INLINE Wide all(float value) {
    return hn::Set(floats, value);
}
HWY_INLINE Wide zero() {
    return hn::Zero(floats);
}
HWY_INLINE Wide pick(Mask mask, Wide yes, Wide no) {
    return hn::IfThenElse(mask, yes, no);
}
HWY_INLINE Wide only(Mask mask, Wide value) {
    return hn::IfThenElseZero(mask, value);
}
HWY_INLINE bool any(Mask mask) {
    return !hn::AllFalse(floats, mask);
}
/// Of 0 and -0, Min and Max give either, depending on the processor. That is harmless while nothing
/// looks at the sign of a zero, and `stored` makes it plain.
HWY_INLINE Wide clamp(Wide value, Wide low, Wide high) {
    return hn::Min(hn::Max(value, low), high);
}
/// See the function of that name in float4.hpp.
HWY_INLINE Wide stored(Wide value) {
    return only(hn::Abs(value) < all(most_stored), value + zero());
}
HWY_INLINE Wide sign_of(Wide value) {
    return pick(value < zero(), all(-1), all(1));
}
HWY_INLINE Wide inverse_or_zero(Wide value) {
    return only(value > all(1e-30F), all(1) / value);
}

struct WideVec2 {
    Wide x;
    Wide y;

    HWY_INLINE WideVec2 operator+(WideVec2 other) const { return {x + other.x, y + other.y}; }
    HWY_INLINE WideVec2 operator-(WideVec2 other) const { return {x - other.x, y - other.y}; }
    HWY_INLINE WideVec2 operator*(Wide factor) const { return {x * factor, y * factor}; }
};

HWY_INLINE Wide dot(WideVec2 a, WideVec2 b) {
    return a.x * b.x + a.y * b.y;
}
HWY_INLINE Wide cross(WideVec2 a, WideVec2 b) {
    return a.x * b.y - a.y * b.x;
}
HWY_INLINE WideVec2 perpendicular(WideVec2 vector) {
    return {hn::Neg(vector.y), vector.x};
}
HWY_INLINE WideVec2 turned(WideVec2 vector, WideVec2 heading) {
    return heading * vector.x + perpendicular(heading) * vector.y;
}
HWY_INLINE WideVec2 pick(Mask mask, WideVec2 yes, WideVec2 no) {
    return {pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}

/// One Float4 for each lane, transposed.
struct WideFloat4 {
    WideVec2 xy;
    Wide z;
    Wide w;
};

/// Transposes each block of four lanes by itself.
HWY_INLINE WideFloat4 transposed(Wide first, Wide second, Wide third, Wide fourth) {
    const hn::Repartition<std::uint64_t, decltype(floats)> pairs;
    const auto low_12 = hn::BitCast(pairs, hn::InterleaveLower(floats, first, second));
    const auto low_34 = hn::BitCast(pairs, hn::InterleaveLower(floats, third, fourth));
    const auto high_12 = hn::BitCast(pairs, hn::InterleaveUpper(floats, first, second));
    const auto high_34 = hn::BitCast(pairs, hn::InterleaveUpper(floats, third, fourth));
    return {{hn::BitCast(floats, hn::InterleaveLower(pairs, low_12, low_34)),
             hn::BitCast(floats, hn::InterleaveUpper(pairs, low_12, low_34))},
            hn::BitCast(floats, hn::InterleaveLower(pairs, high_12, high_34)),
            hn::BitCast(floats, hn::InterleaveUpper(pairs, high_12, high_34))};
}

/// One field of the array elements that the lanes' indices name.
template <class Element>
struct Scattered {
    Element* elements;
    const std::uint32_t* indices;
    std::size_t field = 0;  ///< Its offset.

    [[nodiscard]] HWY_INLINE auto* at(std::uint32_t lane) const {
        using Float = std::conditional_t<std::is_const_v<Element>, const float, float>;
        using Byte = std::conditional_t<std::is_const_v<Element>, const std::byte, std::byte>;
        return reinterpret_cast<Float*>(reinterpret_cast<Byte*>(elements + indices[lane]) + field);
    }

    [[nodiscard]] HWY_INLINE WideFloat4 gather() const {
        return transposed(load(0), load(1), load(2), load(3));
    }

    /// Writes the lanes whose bits are set.
    HWY_INLINE void scatter(const WideFloat4& values, std::uint32_t lanes) const {
        constexpr std::uint32_t every = (1U << width) - 1;
        const WideFloat4 rows = transposed(values.xy.x, values.xy.y, values.z, values.w);
        if (HWY_LIKELY((lanes & every) == every)) return store(rows, every);
        if ((lanes & every) != 0) store(rows, lanes);
    }

private:
    static constexpr hn::Full128<float> block{};

    [[nodiscard]] HWY_INLINE Wide load(std::uint32_t lane) const {
#if HWY_MAX_BYTES > 16
        return hn::Combine(floats, hn::Load(block, at(lane + 4)), hn::Load(block, at(lane)));
#else
        return hn::Load(floats, at(lane));
#endif
    }

    HWY_INLINE void store(Wide row, std::uint32_t lane, std::uint32_t lanes) const {
#if HWY_MAX_BYTES > 16
        if ((lanes >> lane & 1) != 0) hn::Store(hn::LowerHalf(block, row), block, at(lane));
        if ((lanes >> lane & 16) != 0) hn::Store(hn::UpperHalf(block, row), block, at(lane + 4));
#else
        if ((lanes >> lane & 1) != 0) hn::Store(row, floats, at(lane));
#endif
    }

    HWY_INLINE void store(const WideFloat4& rows, std::uint32_t lanes) const {
        store(rows.xy.x, 0, lanes);
        store(rows.xy.y, 1, lanes);
        store(rows.z, 2, lanes);
        store(rows.w, 3, lanes);
    }
};

template <class Element>
Scattered(Element*, const std::uint32_t*, std::size_t = 0) -> Scattered<Element>;

/// A Float4 of each of the two bodies.
struct WidePair {
    WideFloat4 a;
    WideFloat4 b;
};

/// As many lanes of a batch as one vector holds.
class BatchPart {
public:
    HWY_INLINE BatchPart(const SolverView& view, BatchBodies& bodies, std::uint32_t first)
        : view(view), bodies(bodies), first(first) {}

    [[nodiscard]] HWY_INLINE Wide get(const Lanes& lanes) const {
        return hn::Load(floats, &lanes.values[first]);
    }
    [[nodiscard]] HWY_INLINE WideVec2 get(const VectorLanes& lanes) const {
        return {get(lanes.x), get(lanes.y)};
    }
    HWY_INLINE void set(Lanes& lanes, Wide value) const {
        hn::Store(value, floats, &lanes.values[first]);
    }
    HWY_INLINE void set(VectorLanes& lanes, WideVec2 value) const {
        set(lanes.x, value.x);
        set(lanes.y, value.y);
    }

    [[nodiscard]] HWY_INLINE WidePair gather(const Float4* by_slot) const {
        return {Scattered(by_slot, &bodies.a[first]).gather(),
                Scattered(by_slot, &bodies.b[first]).gather()};
    }
    HWY_INLINE void scatter(Float4* by_slot, const WidePair& values) const {
        Scattered(by_slot, &bodies.a[first]).scatter(values.a, bodies.dynamic_a >> first);
        Scattered(by_slot, &bodies.b[first]).scatter(values.b, bodies.dynamic_b >> first);
    }

    /// Returns the bodies' centers, in z and w.
    [[nodiscard]] HWY_INLINE WidePair take_masses() const {
        const WidePair masses = gather(view.masses);
        set(bodies.inverse_mass_a, masses.a.xy.x);
        set(bodies.inverse_inertia_a, masses.a.xy.y);
        set(bodies.inverse_mass_b, masses.b.xy.x);
        set(bodies.inverse_inertia_b, masses.b.xy.y);
        return masses;
    }
    [[nodiscard]] HWY_INLINE Wide inverse_masses() const {
        return get(bodies.inverse_mass_a) + get(bodies.inverse_mass_b);
    }
    /// How much speed one unit of impulse gives along a row, by turning the bodies.
    [[nodiscard]] HWY_INLINE Wide turning_response(Wide arm_a, Wide arm_b) const {
        return get(bodies.inverse_inertia_a) * arm_a * arm_a +
               get(bodies.inverse_inertia_b) * arm_b * arm_b;
    }
    /// What the bodies' turning adds to the speed along a row.
    [[nodiscard]] HWY_INLINE Wide turning_of(const WidePair& motion,
                                             const ImpulseLanes& row) const {
        return motion.b.z * get(row.arm_b) - motion.a.z * get(row.arm_a);
    }

    // Each of these gives the amount to b, and takes it from a.

    HWY_INLINE void push(WidePair& velocities, WideVec2 impulse) const {
        velocities.a.xy = velocities.a.xy - impulse * get(bodies.inverse_mass_a);
        velocities.b.xy = velocities.b.xy + impulse * get(bodies.inverse_mass_b);
    }
    HWY_INLINE void twist(WidePair& velocities, Wide on_a, Wide on_b) const {
        velocities.a.z = velocities.a.z - get(bodies.inverse_inertia_a) * on_a;
        velocities.b.z = velocities.b.z + get(bodies.inverse_inertia_b) * on_b;
    }
    HWY_INLINE void twist(WidePair& velocities, const ImpulseLanes& row, Wide impulse) const {
        twist(velocities, get(row.arm_a) * impulse, get(row.arm_b) * impulse);
    }

    const SolverView& view;
    BatchBodies& bodies;
    std::uint32_t first;
};

template <class Kernel, void (Kernel::*Pass)() const>
HWY_NOINLINE void run_each(const SolverView& given, std::span<typename Kernel::Batch> batches) {
    const SolverView view = given;  // A copy, which the compiler knows that no store overwrites.
    for (typename Kernel::Batch& batch : batches)
        for (std::uint32_t first = 0; first < batch_size; first += width)
            if (width == batch_size || first < batch.bodies.count)
                (Kernel{{view, batch.bodies, first}, batch}.*Pass)();
}

template <class Kernel>
void run_pass(SolverPass pass, const SolverView& view, std::span<typename Kernel::Batch> batches) {
    if (pass == SolverPass::start) return run_each<Kernel, &Kernel::start>(view, batches);
    if (pass == SolverPass::solve) return run_each<Kernel, &Kernel::solve>(view, batches);
    if (pass == SolverPass::relax) return run_each<Kernel, &Kernel::relax>(view, batches);
    if constexpr (std::is_same_v<typename Kernel::Batch, ContactBatch>) {
        if (pass == SolverPass::bounce) return run_each<Kernel, &Kernel::bounce>(view, batches);
        run_each<Kernel, &Kernel::store>(view, batches);
    }
}
