#include "immersion.hpp"

#include "clump.hpp"
#include "physics/force_fields.hpp"

namespace loam::rubble {
namespace {

using physics::AreaMoments;

/// No piece flies faster, or a blast would shoot a splinter across the world.
constexpr float top_piece_speed = 600;

/// What lies beside the outermost carried cell of a row, on the side that `way` comes from.
std::optional<IVec2> beside_row(const CellView& cells, IRect area, int y, int way) {
    constexpr int widest_neighbour = 24;
    const std::uint8_t* const flags = cells.store.address({0, y}, Sand::flags_plane);
    int x = way > 0 ? area.position.x : area.end().x - 1;
    for (int left = area.size.x; !detail::is_carried(flags[x]); x += way)
        if (--left == 0) return {};
    for (int left = widest_neighbour; left > 0 && detail::is_carried(flags[x]); --left) x -= way;
    return IVec2{x, y};
}

/// With a bevel for each round corner, which is near enough.
class Bevelled {
public:
    explicit Bevelled(const Convex& shape) {
        if (shape.count == 1) {
            constexpr int sides = 12;
            for (int side = 0; side < sides; ++side)
                add(shape.corners[0] +
                    physics::heading_of(tau * static_cast<float>(side) / sides - pi) *
                        shape.radius);
            return;
        }
        for (int side = 0; side < shape.count; ++side) {
            const Vec2 out = shape.normals[side] * shape.radius;
            add(shape.corners[side] + out);
            add(shape.corners[physics::corner_after(shape, side)] + out);
        }
    }

    [[nodiscard]] AreaMoments moments() const {
        return physics::moments_of({points_.data(), count_});
    }
    [[nodiscard]] Bevelled below(float level) const {
        Bevelled part;
        Vec2 from = points_[count_ - 1];
        for (const Vec2 to : std::span(points_).first(count_)) {
            if ((from.y < level) != (to.y < level))
                part.add(lerp(from, to, (level - from.y) / (to.y - from.y)));
            if (to.y >= level) part.add(to);
            from = to;
        }
        return part;
    }

private:
    Bevelled() = default;
    void add(Vec2 point) {
        if (count_ < points_.size()) points_[count_++] = point;
    }

    std::array<Vec2, 2 * Convex::most_corners + 2> points_{};
    std::size_t count_ = 0;
};

void float_body(const physics::PhysicsStep& step, physics::BodyRecord& body, const Imprint& imprint,
                bool is_piece) {
    const Immersion& immersion = imprint.immersion;
    if (immersion.depth == 0) return;
    const float level = immersion.level;
    AreaMoments under;
    float whole = 0;
    step.table.each_fixture(body, [&](physics::FixtureId id, const physics::Fixture& fixture) {
        if (fixture.trigger) return;
        const AreaMoments& own = step.table.shapes[id].moments;
        whole += own.area;
        if (fixture.bounds.low.y >= level)
            return under.add({own.area, step.table.centroid_of(id), own.polar});
        if (fixture.bounds.high.y <= level) return;
        const Bevelled outline(step.table.convex_of(id));
        const AreaMoments part = outline.below(level).moments();
        if (!(part.area > 0)) return;
        const float scale = own.area / outline.moments().area;
        under.add({part.area * scale, part.centroid, part.polar * scale});
    });
    if (!(under.area > 0)) return;

    // A piece's shapes only roughly hold its cells.
    const float cells_per_area = is_piece ? static_cast<float>(count_of(imprint.runs)) / whole : 1;
    const float density = immersion.density * unit_mass(step.settings) * cells_per_area;
    const AreaMoments displaced{under.area * density, under.centroid, under.polar * density};
    // The second term is what it takes to push the liquid aside, and slows a plunge.
    const float drag = 3 + 0.5F * length(body.rigid.velocity) / std::sqrt(whole);
    physics::apply_liquid(step, body, displaced, {immersion.flow, 0}, drag);

    // The cells around it take some ticks to follow when it bobs, which would keep it bobbing.
    if (level > step.table.bounds_of(body).low.y && std::abs(body.rigid.velocity.y) < 90) {
        const float kept =
            1 / (1 + 16 * Time::dt * std::min(displaced.area * body.inverse_mass, 1.0F));
        body.rigid.velocity.y *= kept;
        body.rigid.angular_velocity *= kept;
    }
}

}  // namespace

Immersion immersion_of(const CellView& cells, const CellPlacement& placement, Vec2 velocity) {
    const IRect area = placement.area.intersection(cells.bounds());
    constexpr float speed_per_momentum = 8;
    Immersion immersion;
    float wetness = 0;  // A row that lies between solids is as wet as the one above it.
    int samples = 0;
    int density = 0;
    int momentum = 0;
    const int stride = 1 + static_cast<int>(std::min(length(velocity) / 25, 5.0F));
    for (int top = area.position.y; top < area.end().y && !area.empty(); top += stride) {
        const int rows = std::min(stride, area.end().y - top);
        const int y = top + rows / 2;
        int wet = 0;
        int dry = 0;
        for (const int way : {1, -1}) {
            const std::optional<IVec2> cell = beside_row(cells, area, y, way);
            if (!cell) break;
            const CellKind kind = cells.kind(*cell);
            const int flags = cells.flags(*cell);
            dry += kind == CellKind::gas ? 1 : 0;
            if (kind != CellKind::liquid || (flags & sand_flags::falling) != 0) continue;
            ++wet;
            density += cells.density(cells.material(*cell));
            momentum +=
                (flags & sand_flags::speed) * ((flags & sand_flags::leftward) != 0 ? -1 : 1);
        }
        if (wet + dry > 0) wetness = static_cast<float>(wet) / static_cast<float>(wet + dry);
        immersion.depth += wetness * static_cast<float>(rows);
        samples += wet;
    }
    if (samples == 0) return {};
    const bool is_under = immersion.depth >= static_cast<float>(area.size.y);
    immersion.level = static_cast<float>(area.end().y) - (is_under ? 1e6F : immersion.depth);
    immersion.density = static_cast<float>(density) / static_cast<float>(samples);
    immersion.flow =
        speed_per_momentum * static_cast<float>(momentum) / static_cast<float>(samples);
    return immersion;
}

void float_bodies(const physics::PhysicsStep& step) {
    step.crew.share(step.active.dynamic, 32, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t slot = first + 1; slot <= end; ++slot) {
            physics::BodyRecord& body = step.body_in(slot);
            const auto* const imprint = step.world.find<Imprint>(body.entity);
            if (imprint == nullptr || !imprint->placement) continue;
            const bool is_piece = step.world.has<Piece>(body.entity);
            if (is_piece) {
                const float speed =
                    length(body.rigid.velocity + body.rigid.impulse * body.inverse_mass);
                const float kept = top_piece_speed / std::max(speed, top_piece_speed);
                body.rigid.velocity *= kept;
                body.rigid.impulse *= kept;
                body.rigid.angular_impulse *= kept;
            }
            float_body(step, body, *imprint, is_piece);
        }
    });
}

}  // namespace loam::rubble
