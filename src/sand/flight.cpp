#include "flight.hpp"

#include "cell_geometry.hpp"

#include <loam/core/solid_grid.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr float gas_drag = 0.86F;  ///< What a tick leaves of its speed.
constexpr float slowest_gas = 25;
constexpr float slowest_bounce = 90;
constexpr float bounciness = 0.3F;
constexpr float speed_per_momentum = 20;
constexpr int furthest_room = 48;

/// One tick of one cell. Its functions return whether that is still in flight.
class Flight {
public:
    Flight(const StepContext& step, FlyingCell& flier)
        : step_(step), cells_(step.cells()), flier_(flier), at_(flier.position),
          kind_(cells_.kind_of(flier.cell)) {}

    bool go() {
        if (!step_.live.contains(at_)) return true;
        if (!is_open(at_)) return seek_room();
        Vec2& velocity = flier_.velocity;
        if (kind_ == CellKind::gas) {
            velocity *= gas_drag;
            if (length(velocity) < slowest_gas) return land();
        } else {
            velocity.y = std::min(velocity.y + FlyingCell::gravity * Time::dt, top_flying_speed);
        }

        const Vec2 goal = flier_.position + velocity * Time::dt;
        std::optional<IVec2> blocked;
        each_step(cell_at(goal) - at_, [&](IVec2 way) {
            if (!blocked && !is_open(at_ + way)) blocked = way;
            if (!blocked) at_ += way;
        });
        flier_.position = blocked ? center_of(at_) : goal;
        return !blocked || bounce(*blocked) || land();
    }

private:
    [[nodiscard]] bool is_open(IVec2 cell) const { return cells_.kind(cell) == CellKind::gas; }

    bool bounce(IVec2 way) {
        Vec2& velocity = flier_.velocity;
        // What can move catches it. Otherwise only a gas comes to rest against a wall or a ceiling.
        if (kind_ == CellKind::gas || cells_.kind(at_ + way) == CellKind::liquid ||
            (cells_.flags(at_ + way) & sand_flags::falling) != 0 ||
            (way == ways::down && (kind_ == CellKind::liquid || velocity.y < slowest_bounce)))
            return false;
        velocity[way.x != 0 ? 0 : 1] *= -bounciness;
        velocity[way.x != 0 ? 1 : 0] *= 1 - bounciness;
        return true;
    }

    bool land() {
        if (!step_.live.contains(at_)) return true;
        const SandCell there = read_cell(step_.store, at_);
        if (kind_ == CellKind::gas && there.material != materials::air) return seek_room();
        if (kind_ == CellKind::liquid) {
            const int speed =
                std::min(static_cast<int>(std::abs(flier_.velocity.x) / speed_per_momentum),
                         int{sand_flags::speed});
            flier_.cell.flags = static_cast<std::uint8_t>(
                speed > 0 && flier_.velocity.x < 0 ? speed | sand_flags::leftward : speed);
        }
        step_.put(at_, flier_.cell);
        // The gas that was there must go somewhere too.
        flier_ = {center_of(at_), {}, there};
        return there.material != materials::air;
    }

    /// Goes to the nearest room in a straight line, though through no wall that it is not in. If
    /// there is none, it tries from elsewhere in the next tick. Now and then it does pass a wall,
    /// or it could wait for ever in a full hollow.
    bool seek_room() {
        const bool needs_air = kind_ == CellKind::gas;
        const bool is_caught = (cells_.flags(at_) & sand_flags::falling) != 0;
        const std::uint32_t roll = step_.dice.roll(at_, Dice::source);
        const bool heeds_walls = roll >> 26 != 0;
        std::array<IVec2, ways::all.size()> ends{at_, at_, at_, at_};
        for (int gone = 0; gone < furthest_room; ++gone) {
            // Past the first few cells it only looks up, for as long as that way is free.
            const bool rises = gone >= 6 && ends[0].y == at_.y - gone;
            for (std::size_t index = 0; index < (rises ? 1 : ends.size()); ++index) {
                const IVec2 next = ends[index] + ways::all[index];
                if (!step_.live.contains(next) ||
                    (heeds_walls && cells_.kind(next) == CellKind::structure &&
                     cells_.kind(ends[index]) != CellKind::structure))
                    continue;
                ends[index] = next;
                if (needs_air ? cells_.material(next) != materials::air : !is_open(next)) continue;
                at_ = next;
                flier_.position = center_of(at_);
                return !(needs_air || is_caught) || land();
            }
        }
        const bool goes_up = ends[0].y == at_.y - furthest_room;
        const IVec2 end = ends[roll / 2 % ends.size()];
        flier_.position = center_of(
            goes_up ? ends[0] : at_ + (end - at_) * static_cast<int>(1 + roll / 8 % 4) / 4);
        flier_.velocity = {};
        return true;
    }

    const StepContext& step_;
    CellView cells_;
    FlyingCell& flier_;
    IVec2 at_;
    CellKind kind_;
};

}  // namespace

void fly(const StepContext& step) {
    std::vector<FlyingCell>& flying = step.off_grid.flying;
    auto kept = flying.begin();
    for (FlyingCell& flier : flying)
        if (Flight(step, flier).go()) *kept++ = flier;
    flying.erase(kept, flying.end());
}

}  // namespace loam::detail
