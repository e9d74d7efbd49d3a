#include "cell_geometry.hpp"
#include "cell_view.hpp"
#include "wear.hpp"

#include <loam/core/random.hpp>
#include <loam/core/solid_grid.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace loam {
namespace {

using namespace detail;

class Blast {
public:
    Blast(Sand& sand, IVec2 center, Random& random, const SandBlast& blast)
        : sand_(sand), center_(center), random_(random), blast_(blast),
          has_rubble_(SandAccess::off_grid(sand).crumbles), reach_(blast.radius + blast.radius / 2),
          area_(IRect{center, {1, 1}}.grown(reach_).intersection(sand.bounds())),
          top_speed_(std::sqrt(2 * FlyingCell::gravity * 5 *
                               static_cast<float>(std::max(blast.radius, 0)))) {}

    SandHaul go() {
        if (area_.empty()) return {};
        if (has_rubble_) {
            trace_shadows();
            SandAccess::off_grid(sand_).blasts.push_back({center_, blast_.radius, blast_.strength});
        }
        each_in_disc(center_, reach_, area_, [&](IVec2 cell) { strike(cell); });
        each_in_disc(center_, blast_.radius, area_, [&](IVec2 cell) {
            if (sand_.material_at(cell) == materials::air && exposure_at(cell) > 0.5F) kindle(cell);
        });
        return haul_;
    }

private:
    /// 1 at the middle, and 0 at the crater's rim.
    [[nodiscard]] float nearness_of(IVec2 cell) const {
        return 1 - length(Vec2(cell - center_)) / (static_cast<float>(blast_.radius) + 0.5F);
    }
    [[nodiscard]] std::size_t index_of(IVec2 cell) const {
        return static_cast<std::size_t>(cell.y - area_.position.y) * area_.size.x + cell.x -
               area_.position.x;
    }
    [[nodiscard]] float exposure_at(IVec2 cell) const {
        return has_rubble_ ? exposures_[index_of(cell)] : 1;
    }

    /// What gets past a cell, which is nothing if that withstands it.
    [[nodiscard]] float passed_by(IVec2 cell) const {
        if (!area_.contains(cell) || cell == center_) return 1;
        const SandCell found = sand_.at(cell);
        const float exposure = exposures_[index_of(cell)];
        const float resistance =
            static_cast<float>(hardness(sand_.materials()[found.material]) * found.health) / 255;
        const bool is_wall = resistance > 0 && found.material != materials::wall &&
                             !blast_.spares.contains(found.material);
        return is_wall && blast_.strength * nearness_of(cell) * exposure < resistance ? 0
                                                                                      : exposure;
    }

    // Outward from the middle, a cell gets what passes the two before it, weighed by its direction.
    void trace_shadows() {
        exposures_.assign(static_cast<std::size_t>(area_.size.x) * area_.size.y, 1);
        const IVec2 start = glm::clamp(center_, area_.position, area_.end() - 1);
        Vec2 open{};
        for (const IVec2 way : {IVec2{1, 1}, IVec2{-1, 1}, IVec2{1, -1}, IVec2{-1, -1}})
            for (IVec2 cell = start; area_.contains(cell); cell = {start.x, cell.y + way.y})
                for (; area_.contains(cell); cell.x += way.x) {
                    if (cell == center_) continue;
                    const Vec2 far = glm::abs(Vec2(cell - center_));
                    const IVec2 step = glm::sign(cell - center_);
                    const float beside = passed_by(cell - IVec2{step.x, 0});
                    const float above = passed_by(cell - IVec2{0, step.y});
                    // It slips between no two cells that share a corner.
                    const float slanting =
                        std::min(passed_by(cell - step), std::max(beside, above));
                    const float exposure = exposures_[index_of(cell)] =
                        lerp(far.x > far.y ? beside : above, slanting,
                             std::min(far.x, far.y) / std::max(far.x, far.y));
                    if (nearness_of(cell) < 0 &&
                        SandAccess::view(sand_).kind(cell) == CellKind::gas)
                        open += Vec2(cell - center_) * exposure;
                }
        // It is about 1 on level ground, and nothing in the open or deep in rock.
        const auto radius = static_cast<float>(blast_.radius + 1);
        way_out_ = open / std::max(length(open), 1.5F * radius * radius * radius);
    }

    void strike(IVec2 cell) {
        const SandCell was = sand_.at(cell);
        const float exposure = exposure_at(cell);
        if (blast_.spares.contains(was.material) || exposure == 0) return;
        const float nearness = nearness_of(cell);
        const float heat =
            static_cast<float>(blast_.heat) * std::min(1 + 2 * nearness, 1.0F) * exposure;
        const auto warmed = [](SandCell each, float degrees) {
            each.temperature = static_cast<std::uint8_t>(
                std::clamp(static_cast<float>(each.temperature) + degrees, 0.0F, 255.0F));
            return each;
        };
        if (wear(sand_, cell, blast_.strength * nearness * exposure)) {
            if (has_rubble_ && random_.chance(blast_.thrown))
                throw_out(cell, warmed(was, heat * nearness), nearness);
            else
                ++haul_.counts[static_cast<std::size_t>(was.material)];
        } else if (has_rubble_ && sand_.materials()[was.material].motion == Motion::liquid &&
                   random_.chance(2 * nearness * exposure)) {
            throw_out(cell, was, nearness);
            sand_.paint(cell, materials::air);
        }
        sand_.set(cell, warmed(sand_.at(cell), heat));
    }

    void throw_out(IVec2 cell, SandCell value, float nearness) {
        const Vec2 stray = direction(random_.real(0, tau)) * 0.3F;
        const Vec2 way = normalized(normalized(Vec2(cell - center_)) + way_out_ * 1.3F + stray);
        const float speed = top_speed_ * (0.45F + 0.55F * nearness) * random_.real(0.5F, 1);
        sand_.launch({center_of(cell), way * speed, value});
    }

    /// Flames are thickest and last longest at the middle. Smoke rings them.
    void kindle(IVec2 cell) {
        const float nearness = nearness_of(cell);
        const bool touches_fuel = std::ranges::any_of(ways::all, [&](IVec2 way) {
            return sand_.materials()[sand_.material_at(cell + way)].flammability > 0;
        });
        if (touches_fuel) {
            sand_.paint(cell, materials::fire);
        } else if (random_.chance(0.05F)) {
            billow(cell, sand_.fresh(materials::spark, cell), 14);
        } else if (random_.chance(0.15F + 1.3F * nearness)) {
            SandCell flame = sand_.fresh(materials::fire, cell);
            flame.flags = sand_flags::tongue;
            flame.health = static_cast<std::uint8_t>(random_.real(4, 10) + 16 * nearness);
            billow(cell, flame, nearness < 0.55F ? 7 : 0);
        } else if (random_.chance(0.45F)) {
            billow(cell, sand_.fresh(materials::smoke, cell), 9);
        }
    }

    /// Under Rubble a gas swells from the middle, further in some directions than in others.
    void billow(IVec2 cell, SandCell gas, float force) {
        if (!has_rubble_ || force == 0) return sand_.set(cell, gas);
        const Vec2 offset = Vec2(cell - center_);
        const float angle = atan2(offset.y, offset.x) + static_cast<float>(sand_.ticks() % 64);
        const float lobes = 1 + 0.3F * sin(5 * angle) + 0.2F * sin(9 * angle);
        const IVec2 start = center_ + (cell - center_) / 2;
        sand_.launch({center_of(sand_.material_at(start) == materials::air ? start : cell),
                      (offset + way_out_ * length(offset) * 0.5F) * force * lobes, gas});
    }

    Sand& sand_;
    IVec2 center_;
    Random& random_;
    const SandBlast& blast_;
    bool has_rubble_;
    int reach_;
    IRect area_;
    float top_speed_;
    Vec2 way_out_{};  // Toward the open air.
    std::vector<float> exposures_;
    SandHaul haul_;
};

}  // namespace

SandHaul explode(Sand& sand, IVec2 center, Random& random, const SandBlast& blast) {
    return Blast(sand, center, random, blast).go();
}

}  // namespace loam
