// A part of kernels.cpp: the solver's passes over joints. Unlike a contact's, their arms turn with
// the bodies in each substep, without which a taut chain shakes.

/// The cosine and the sine of at most half a turn, from the series of half that angle.
HWY_INLINE WideVec2 turn_of(Wide angle) {
    const Wide half = angle * all(0.5F);
    const Wide square = half * half;
    const Wide sine =
        half * (all(1) + square * (all(-1.0F / 6) +
                                   square * (all(1.0F / 120) + square * all(-1.0F / 5040))));
    const Wide cosine =
        all(1) + square * (all(-0.5F) + square * (all(1.0F / 24) + square * all(-1.0F / 720)));
    return {all(1) - all(2) * sine * sine, all(2) * sine * cosine};
}

/// Where the anchors are now.
struct WideAnchors {
    WideVec2 heading_a;  ///< How far a has turned in this step.
    WideVec2 arm_a;
    WideVec2 arm_b;
    WideVec2 gap;  ///< From a's anchor to b's.
    Wide turned;   ///< How much further b has turned than a.
};

HWY_INLINE WideAnchors locate(const BatchPart& part, const JointLanes& joint) {
    const WidePair shifts = part.gather(part.view.shifts);
    const WideVec2 heading_a = turn_of(shifts.a.z);
    const WideVec2 arm_a = turned(part.get(joint.first_arm_a), heading_a);
    const WideVec2 arm_b = turned(part.get(joint.first_arm_b), turn_of(shifts.b.z));
    return {heading_a, arm_a, arm_b,
            part.get(joint.first_offset) + (arm_b - arm_a) + (shifts.b.xy - shifts.a.xy),
            shifts.b.z - shifts.a.z};
}

struct PointKernel : BatchPart {
    using Batch = PointBatch;

    PointBatch& batch;

    HWY_INLINE void start() const {
        static_cast<void>(take_masses());
        update();
        WidePair velocities = gather(view.velocities);
        apply(velocities, get(batch.impulse));
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void solve() const {
        const JointLanes& joint = batch.joint;
        correct(get(batch.error) * get(joint.bias_rate), get(joint.mass_scale),
                get(joint.impulse_scale));
    }

    HWY_INLINE void relax() const {
        const WideVec2 old_a = get(batch.arm_a);
        const WideVec2 old_b = get(batch.arm_b);
        update();
        // The next substep starts from this impulse on the new arms.
        const WideVec2 impulse = get(batch.impulse);
        WidePair baselines = gather(view.baselines);
        twist(baselines, cross(old_a - get(batch.arm_a), impulse),
              cross(old_b - get(batch.arm_b), impulse));
        scatter(view.baselines, baselines);
        correct({zero(), zero()}, get(batch.joint.relaxes), zero());
    }

    HWY_INLINE void update() const {
        const WideAnchors anchors = locate(*this, batch.joint);
        const WideVec2 a = anchors.arm_a;
        const WideVec2 b = anchors.arm_b;
        set(batch.arm_a, a);
        set(batch.arm_b, b);
        set(batch.error, anchors.gap);
        // Scaled by the inverse masses, the determinant stays in range for any of those.
        const Wide scale = inverse_or_zero(inverse_masses());
        const Wide xx = all(1) + turning_response(a.y, b.y) * scale;
        const Wide yy = all(1) + turning_response(a.x, b.x) * scale;
        const Wide xy = (get(bodies.inverse_inertia_a) * a.x * a.y +
                         get(bodies.inverse_inertia_b) * b.x * b.y) *
                        scale;
        const Wide factor = scale * inverse_or_zero(xx * yy - xy * xy);
        set(batch.mass[0], yy * factor);
        set(batch.mass[1], xy * factor);
        set(batch.mass[2], xx * factor);
    }

    HWY_INLINE void correct(WideVec2 bias, Wide mass_scale, Wide impulse_scale) const {
        WidePair velocities = gather(view.velocities);
        const WideVec2 excess =
            (velocities.b.xy + perpendicular(get(batch.arm_b)) * velocities.b.z) -
            (velocities.a.xy + perpendicular(get(batch.arm_a)) * velocities.a.z) +
            (bias - get(batch.velocity));
        const WideVec2 hard{get(batch.mass[0]) * excess.x + get(batch.mass[1]) * excess.y,
                            get(batch.mass[1]) * excess.x + get(batch.mass[2]) * excess.y};
        const WideVec2 old = get(batch.impulse);
        WideVec2 impulse = old - hard * mass_scale - old * impulse_scale;
        const Wide most = get(batch.joint.most_impulse);
        if (const Mask over = dot(impulse, impulse) > most * most; HWY_UNLIKELY(any(over)))
            impulse = pick(over, impulse * (most / hn::Sqrt(dot(impulse, impulse))), impulse);
        set(batch.impulse, impulse);
        apply(velocities, impulse - old);
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void apply(WidePair& velocities, WideVec2 impulse) const {
        push(velocities, impulse);
        twist(velocities, cross(get(batch.arm_a), impulse), cross(get(batch.arm_b), impulse));
    }
};

struct AxisKernel : BatchPart {
    using Batch = AxisBatch;

    AxisBatch& batch;

    HWY_INLINE void start() const {
        static_cast<void>(take_masses());
        update();
        WidePair velocities = gather(view.velocities);
        apply(velocities, get(batch.row.impulse));
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void solve() const {
        const JointLanes& joint = batch.joint;
        correct(get(joint.bias_rate), get(joint.mass_scale), get(joint.impulse_scale));
    }

    HWY_INLINE void relax() const {
        const WideVec2 old_direction = get(batch.direction);
        const Wide old_a = get(batch.row.arm_a);
        const Wide old_b = get(batch.row.arm_b);
        update();
        // The next substep starts from this impulse in the new direction.
        const Wide impulse = get(batch.row.impulse);
        WidePair baselines = gather(view.baselines);
        push(baselines, (old_direction - get(batch.direction)) * impulse);
        twist(baselines, (old_a - get(batch.row.arm_a)) * impulse,
              (old_b - get(batch.row.arm_b)) * impulse);
        scatter(view.baselines, baselines);
        correct(zero(), get(batch.joint.relaxes), zero());
    }

    HWY_INLINE void update() const {
        const WideAnchors anchors = locate(*this, batch.joint);
        const Mask is_angle = get(batch.is_angle) > zero();
        const WideVec2 axis =
            pick(get(batch.is_distance) > zero(),
                 anchors.gap * inverse_or_zero(hn::Sqrt(dot(anchors.gap, anchors.gap))),
                 turned(get(batch.first_axis), anchors.heading_a));
        const Wide sign = get(batch.sign);
        const Wide arm_a = pick(is_angle, all(1), cross(anchors.arm_a + anchors.gap, axis)) * sign;
        const Wide arm_b = pick(is_angle, all(1), cross(anchors.arm_b, axis)) * sign;
        set(batch.direction, axis * sign);
        set(batch.row.arm_a, arm_a);
        set(batch.row.arm_b, arm_b);
        set(batch.row.mass, inverse_or_zero(hn::IfThenZeroElse(is_angle, inverse_masses()) +
                                            turning_response(arm_a, arm_b)));
        set(batch.error,
            (pick(is_angle, anchors.turned, dot(anchors.gap, axis)) + get(batch.base)) * sign);
    }

    HWY_INLINE void correct(Wide bias_rate, Wide mass_scale, Wide impulse_scale) const {
        // Short of a limit it only bounds the approach, as a contact does across a gap.
        const Mask is_limit = get(batch.is_limit) > zero();
        const Mask apart = hn::And(is_limit, get(batch.error) > zero());
        WidePair velocities = gather(view.velocities);
        const Wide excess = dot(velocities.b.xy - velocities.a.xy, get(batch.direction)) +
                            turning_of(velocities, batch.row) - get(batch.speed) +
                            get(batch.error) * pick(apart, all(view.rate), bias_rate);
        const Wide old = get(batch.row.impulse);
        const Wide most = get(batch.joint.most_impulse);
        const Wide impulse =
            clamp(old - get(batch.row.mass) * pick(apart, all(1), mass_scale) * excess -
                      hn::IfThenZeroElse(apart, impulse_scale * old),
                  hn::IfThenZeroElse(is_limit, hn::Neg(most)), most);
        set(batch.row.impulse, impulse);
        apply(velocities, impulse - old);
        scatter(view.velocities, velocities);
    }

    HWY_INLINE void apply(WidePair& velocities, Wide impulse) const {
        push(velocities, get(batch.direction) * impulse);
        twist(velocities, batch.row, impulse);
    }
};
