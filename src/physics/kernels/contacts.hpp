// A part of kernels.cpp: the solver's passes over contacts. Their normals and arms stay as they
// were at the start of the step, and their separations follow the bodies to the first order.
// tests/physics/model.cpp says the same one contact at a time.

struct ContactKernel : BatchPart {
    using Batch = ContactBatch;

    ContactBatch& batch;

    HWY_INLINE void start() const {
        const WidePair masses = take_masses();
        const WideVec2 center_a{masses.a.z, masses.a.w};
        const WideVec2 center_b{masses.b.z, masses.b.w};
        const WideFloat4 manifold = row(offsetof(ContactRow, manifold)).gather();
        const WideFloat4 points = row(offsetof(ContactRow, points)).gather();
        const WideFloat4 impulses = row(offsetof(ContactRow, impulses)).gather();
        const WideVec2 normal = manifold.xy;
        const WideVec2 second{points.z, points.w};
        set(batch.normal, normal);
        prepare(batch.points[0], points.xy - center_a, points.xy - center_b, normal, impulses.xy.x);
        prepare(batch.points[1], second - center_a, second - center_b, normal, impulses.xy.y);
        const WideVec2 middle = (points.xy + second) * all(0.5F);
        prepare(batch.tangent, middle - center_a, middle - center_b, perpendicular(normal),
                impulses.z);
        set(batch.most_impulse, row(offsetof(ContactRow, totals)).gather().xy.x);
        set(batch.total_impulse, zero());
        set(batch.rolling_impulse, impulses.w);
        note_material();

        const WidePair before = gather(view.first_velocities);
        const Wide closing = dot(before.a.xy - before.b.xy, normal);
        for (const int end : {0, 1}) {
            const Wide separation = end == 0 ? manifold.z : manifold.w;
            set(batch.first_separations[end], separation);
            set(batch.separations[end], separation);
            set(batch.approaches[end],
                only(separation < all(no_point), closing - turning_of(before, batch.points[end])));
        }

        WidePair velocities = gather(view.velocities);
        push(velocities,
             normal * (impulses.xy.x + impulses.xy.y) + perpendicular(normal) * impulses.z);
        twist(velocities, batch.points[0], impulses.xy.x);
        twist(velocities, batch.points[1], impulses.xy.y);
        twist(velocities, batch.tangent, impulses.z);
        twist(velocities, impulses.w, impulses.w);
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void solve() const {
        const Mask is_wall =
            hn::Le(hn::Min(get(bodies.inverse_mass_a), get(bodies.inverse_mass_b)), zero());
        const Softness& wall = view.against_walls;
        const Softness& body = view.between_bodies;
        const Wide bias_rate = pick(is_wall, all(wall.bias_rate), all(body.bias_rate));
        const Wide mass_scale = pick(is_wall, all(wall.mass_scale), all(body.mass_scale));
        const Wide impulse_scale = pick(is_wall, all(wall.impulse_scale), all(body.impulse_scale));

        WidePair velocities = gather(view.velocities);
        const WideVec2 normal = get(batch.normal);
        Wide parting = dot(velocities.b.xy - velocities.a.xy, normal);
        Wide sum = zero();
        for (const int end : {0, 1}) {
            // Across a gap it only limits the approach, and is as hard as can be.
            const Wide separation = get(batch.separations[end]);
            const Mask apart = separation > zero();
            const Wide bias = pick(apart, separation * all(view.rate),
                                   hn::Max(separation * bias_rate, all(-view.push_speed)));
            ImpulseLanes& point = batch.points[end];
            const Wide old = get(point.impulse);
            const Wide mass = get(point.mass) * pick(apart, all(1), mass_scale);
            const Wide kept = old - hn::IfThenZeroElse(apart, impulse_scale * old);
            const Wide wanted = kept - mass * (parting + bias + turning_of(velocities, point));
            sum = sum + apply_normal(velocities, parting, point, wanted);
        }
        finish_with_friction(velocities, sum);
    }

    HWY_INLINE void relax() const {
        const WidePair shifts = gather(view.shifts);
        const WideVec2 normal = get(batch.normal);
        const Wide parted = dot(shifts.b.xy - shifts.a.xy, normal);

        WidePair velocities = gather(view.velocities);
        Wide parting = dot(velocities.b.xy - velocities.a.xy, normal);
        Wide sum = zero();
        for (const int end : {0, 1}) {
            ImpulseLanes& point = batch.points[end];
            const Wide separation =
                get(batch.first_separations[end]) + (parted + turning_of(shifts, point));
            set(batch.separations[end], separation);
            const Wide bias = hn::Max(separation, zero()) * all(view.rate);
            const Wide wanted = get(point.impulse) -
                                get(point.mass) * (parting + bias + turning_of(velocities, point));
            sum = sum + apply_normal(velocities, parting, point, wanted);
        }
        set(batch.total_impulse, get(batch.total_impulse) + load());
        finish_with_friction(velocities, sum);
    }

    HWY_INLINE void bounce() const {
        if (!batch.bounces) return;
        WidePair velocities = gather(view.velocities);
        const WideVec2 normal = get(batch.normal);
        const Wide restitution = get(batch.restitution);
        const Mask struck = hn::And(restitution > zero(), get(batch.total_impulse) > zero());
        // Going over the two points several times keeps a flat landing flat.
        constexpr int rounds = 6;
        std::array<Wide, 2> sums{zero(), zero()};
        for (int turn = 0; turn < 2 * rounds; ++turn) {
            const ImpulseLanes& point = batch.points[turn % 2];
            const Wide approach = get(batch.approaches[turn % 2]);
            const Wide parting =
                dot(velocities.b.xy - velocities.a.xy, normal) + turning_of(velocities, point);
            const Wide wanted =
                sums[turn % 2] + get(point.mass) * (restitution * approach - parting);
            const Wide sum =
                only(hn::And(struck, approach > all(view.bounce_speed)), hn::Max(wanted, zero()));
            push(velocities, normal * (sum - sums[turn % 2]));
            twist(velocities, point, sum - sums[turn % 2]);
            sums[turn % 2] = sum;
        }
        set(batch.total_impulse, get(batch.total_impulse) + sums[0] + sums[1]);
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void store() const {
        const std::uint32_t used = ((1U << bodies.count) - 1) >> first;
        row(offsetof(ContactRow, impulses))
            .scatter({{stored(get(batch.points[0].impulse)), stored(get(batch.points[1].impulse))},
                      stored(get(batch.tangent.impulse)),
                      stored(get(batch.rolling_impulse))},
                     used);
        const Wide approach = hn::Max(get(batch.approaches[0]), get(batch.approaches[1]));
        row(offsetof(ContactRow, totals))
            .scatter({{zero(), get(batch.total_impulse)}, approach, zero()}, used);
    }

    [[nodiscard]] HWY_INLINE Scattered<ContactRow> row(std::size_t field) const {
        return {view.rows, &bodies.items[first], field};
    }

    HWY_INLINE void prepare(ImpulseLanes& lanes, WideVec2 from_a, WideVec2 from_b, WideVec2 way,
                            Wide impulse) const {
        const Wide arm_a = cross(from_a, way);
        const Wide arm_b = cross(from_b, way);
        set(lanes.arm_a, arm_a);
        set(lanes.arm_b, arm_b);
        set(lanes.mass, inverse_or_zero(inverse_masses() + turning_response(arm_a, arm_b)));
        set(lanes.impulse, impulse);
    }

    HWY_INLINE void note_material() const {
        const WideFloat4 material = row(offsetof(ContactRow, material)).gather();
        set(batch.friction, material.xy.x);
        set(batch.restitution, material.xy.y);
        set(batch.rolling_arm, material.z);
        set(batch.belt_speed, material.w);
        batch.bounces = (first > 0 && batch.bounces) || any(material.xy.y > zero());
        if (batch.bounces) view.any_bounces->store(true, std::memory_order_relaxed);
        batch.has_extras = (first > 0 && batch.has_extras) ||
                           any(hn::Or(material.z > zero(), material.w != zero()));
    }

    /// Returns the change of the impulse, with which the caller must still `push` the bodies.
    HWY_INLINE Wide apply_normal(WidePair& velocities, Wide& parting, ImpulseLanes& point,
                                 Wide wanted) const {
        const Wide impulse = clamp(wanted, zero(), get(batch.most_impulse));
        const Wide change = impulse - get(point.impulse);
        set(point.impulse, impulse);
        parting = parting + inverse_masses() * change;
        twist(velocities, point, change);
        return change;
    }

    [[nodiscard]] HWY_INLINE Wide load() const {
        return get(batch.points[0].impulse) + get(batch.points[1].impulse);
    }

    /// `pushed` is the sum of what `apply_normal` has returned.
    HWY_INLINE void finish_with_friction(WidePair& velocities, Wide pushed) const {
        const WideVec2 normal = get(batch.normal);
        Wide sliding = cross(normal, velocities.b.xy - velocities.a.xy);
        if (HWY_UNLIKELY(batch.has_extras)) {
            resist_rolling(velocities);
            sliding = sliding - get(batch.belt_speed);
        }
        const Wide grip = get(batch.friction) * load();
        const Wide old = get(batch.tangent.impulse);
        const Wide friction =
            clamp(old - get(batch.tangent.mass) * (sliding + turning_of(velocities, batch.tangent)),
                  hn::Neg(grip), grip);
        set(batch.tangent.impulse, friction);
        twist(velocities, batch.tangent, friction - old);
        push(velocities, normal * pushed + perpendicular(normal) * (friction - old));
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void resist_rolling(WidePair& velocities) const {
        const Wide most = get(batch.rolling_arm) * load();
        const Wide old = get(batch.rolling_impulse);
        const Wide mass = inverse_or_zero(turning_response(all(1), all(1)));
        const Wide impulse =
            clamp(old - mass * (velocities.b.z - velocities.a.z), hn::Neg(most), most);
        set(batch.rolling_impulse, impulse);
        twist(velocities, impulse - old, impulse - old);
    }
};
