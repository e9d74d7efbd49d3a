#include "chemistry.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

using Edit = Proposal::Edit;

constexpr IVec2 up{0, -1};
/// The first four share an edge. Only those react, so that a diagonal wall keeps two liquids apart.
constexpr std::array<IVec2, 8> around{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
constexpr std::span<const IVec2> beside{around.data(), 4};

constexpr float spread_chance = 1.0F / 250;
constexpr int starving = 37;  ///< A tick's loss of health, which ends a fire in seven.
constexpr std::array<std::uint8_t, 2> tongue_life{4, 12};
constexpr int highest_throw = 4;
constexpr int acid_per_cell = 32;

/// The health that acid takes in this tick.
int acid_wear(int resistance, std::uint64_t tick) {
    if (resistance < 100) return 2;
    return resistance < 200 || tick % 3 == 0 ? 1 : 0;
}

class CellChemistry {
public:
    CellChemistry(const StepContext& step, IVec2 cell, std::vector<Proposal>& proposals)
        : step_(step), here_(cell), self_(read_cell(step.store, cell)), proposals_(proposals) {}

    void work() {
        if (change_phase() || react()) return;
        if (self_.material == materials::fire)
            burn();
        else if (info(self_.material).lifetime)
            add({weaken(here_, 1, materials::air)});
        if (info(self_.material).corrodes) corrode();
        if (step_.off_grid.crumbles && info(self_.material).motion == Motion::fixed &&
            (self_.flags & mark::all) == mark::crumb)
            tumble();
    }

private:
    [[nodiscard]] const MaterialInfo& info(MaterialId material) const {
        return step_.book.infos[byte_of(material)];
    }
    [[nodiscard]] const MaterialBook::Links& links() const {
        return step_.book.links[byte_of(self_.material)];
    }

    [[nodiscard]] int flammability(IVec2 cell) const {
        const MaterialId material = step_.material(cell);
        return material != materials::wall ? info(material).flammability : 0;
    }

    void stay_awake() const { step_.activity.stir(here_); }

    void add(const Proposal& proposal) {
        stay_awake();
        proposals_.push_back(proposal);
    }

    [[nodiscard]] Edit turn(IVec2 cell, MaterialId into,
                            std::optional<MaterialId> cause = {}) const {
        const SandCell old = read_cell(step_.store, cell);
        return {cell, old.material,
                into == old.material ? old : fresh_cell(step_.book, into, step_.dice, cell), cause};
    }

    [[nodiscard]] Edit weaken(IVec2 cell, int loss, MaterialId remains,
                              std::optional<MaterialId> cause = {}) const {
        SandCell worn = read_cell(step_.store, cell);
        if (worn.health <= loss) return turn(cell, remains, cause);
        worn.health = static_cast<std::uint8_t>(worn.health - loss);
        return {cell, worn.material, worn};
    }

    bool change_phase() {
        const MaterialInfo& own = info(self_.material);
        const bool hot = own.when_hot && self_.temperature >= own.when_hot->at;
        const bool cold = own.when_cold && self_.temperature <= own.when_cold->at;
        if (!hot && !cold) return false;
        Edit edit = turn(here_, hot ? links().when_hot : links().when_cold, self_.material);
        edit.becomes.temperature =
            (hot ? own.when_hot : own.when_cold)->temperature.value_or(edit.becomes.temperature);
        add({edit});
        return true;
    }

    bool react() {
        const std::uint32_t roll = step_.dice.roll(here_, Dice::reaction);
        for (std::size_t count = 0; count < beside.size(); ++count) {
            const IVec2 other = here_ + beside[(roll + count) % beside.size()];
            for (const auto& [neighbour, into, chance] : links().reactions) {
                if (step_.material(other) != neighbour) continue;
                stay_awake();
                if (!Dice::within(roll, chance)) continue;
                add({turn(here_, into[0], neighbour), turn(other, into[1], self_.material)});
                return true;
            }
        }
        return false;
    }

    // The kernels go by materials, and so take a crumb for fixed.
    void tumble() {
        const CellView cells = step_.cells();
        const int density = info(self_.material).density;
        const auto yields = [&](IVec2 way) {
            return cells.is_fluid(here_ + way) &&
                   cells.density(cells.material(here_ + way)) < density;
        };
        const auto trade = [&](IVec2 way) {
            const SandCell other = read_cell(step_.store, here_ + way);
            add({{here_, self_.material, other}, Edit{here_ + way, other.material, self_}});
        };
        if (yields(-up)) return trade(-up);
        if (cells.kind(here_ + up) == CellKind::liquid &&
            cells.density(cells.material(here_ + up)) > density)
            return trade(up);
        const int first = (step_.dice.roll(here_, Dice::order) & 1) != 0 ? 1 : -1;
        for (const int side : {first, -first})
            if (yields({side, 0}) && yields({side, 1})) return trade({side, 0});
    }

    // Several neighbours may wear a cell down in one tick. All start from its old health, so they
    // take no more than one of them does.
    void corrode() {
        for (const IVec2 way : beside) {
            const MaterialId victim = step_.material(here_ + way);
            if (victim == materials::wall || info(victim).acid_resistance == 255) continue;
            const int loss = acid_wear(info(victim).acid_resistance, step_.tick);
            Proposal bite{weaken(here_ + way, loss, materials::air, self_.material)};
            if (bite.first.becomes.material != victim)
                bite.second = weaken(here_, acid_per_cell, materials::air);
            add(bite);
        }
    }

    [[nodiscard]] bool touches_fuel(IVec2 cell) const {
        return std::ranges::any_of(around, [&](IVec2 way) { return flammability(cell + way) > 0; });
    }

    [[nodiscard]] bool is_fed() const {
        const SandCell below = read_cell(step_.store, here_ - up);
        return touches_fuel(here_) ||
               (below.material == materials::fire && (below.flags & sand_flags::tongue) == 0 &&
                touches_fuel(here_ - up));
    }

    void burn() {
        const bool is_tongue = (self_.flags & sand_flags::tongue) != 0;
        for (int side = 0; side < std::ssize(around); ++side) {
            const IVec2 fuel = here_ + around[side];
            if (flammability(fuel) == 0) continue;
            if (Dice::within(step_.dice.roll(here_, Dice::spread + side), spread_chance))
                add({turn(fuel, materials::fire, materials::fire)});
            else if (!is_tongue && step_.tick % (300 / flammability(fuel)) == 0)
                add({weaken(fuel, 1, materials::fire, materials::fire)});
        }
        if (is_tongue) return move_tongue();

        SandCell fed = self_;
        fed.health = 255;
        add({is_fed() ? Edit{here_, materials::fire, fed}
                      : weaken(here_, starving, materials::air)});
        emit_upward(materials::fire, Dice::tongue, 1.0F / 5);
        emit_upward(materials::spark, Dice::spark, 1.0F / 16);
        emit_upward(materials::smoke, Dice::smoke, 1.0F / 6);
    }

    void move_tongue() {
        const Edit aged = weaken(here_, 1, materials::air);
        if (step_.is_even() && step_.material(here_ + up) == materials::air &&
            step_.live.contains(here_ + up))
            add({turn(here_, materials::air), Edit{here_ + up, materials::air, aged.becomes}});
        else
            add({aged});
    }

    /// Into the first air straight above it or above one of its sides, through gas only.
    void emit_upward(MaterialId material, Dice::Purpose purpose, float chance) {
        const std::uint32_t roll = step_.dice.roll(here_, purpose);
        if (!Dice::within(roll, chance)) return;
        const auto is_gas = [&](IVec2 cell) {
            return step_.material(cell) != materials::wall &&
                   info(step_.material(cell)).motion == Motion::gas;
        };
        IVec2 cell = here_ + IVec2{static_cast<int>(roll % 3) - 1, 0};
        if (!is_gas(cell)) cell = here_;
        for (int height = 0; height <= highest_throw && is_gas(cell); ++height, cell += up) {
            if (step_.material(cell) != materials::air) continue;
            Edit edit = turn(cell, material);
            if (material == materials::fire) {
                edit.becomes.health = between(tongue_life, step_.dice.roll(cell, Dice::lifetime));
                edit.becomes.flags = sand_flags::tongue;
            }
            return add({edit});
        }
    }

    const StepContext& step_;
    IVec2 here_;
    SandCell self_;
    std::vector<Proposal>& proposals_;
};

void put_and_note(const StepContext& step, const Edit& edit) {
    const CellView cells = step.cells();
    const SandCell old = read_cell(step.store, edit.cell);
    SandCell next = edit.becomes;
    // What turns into another fixed material stays a crumb, or a part of its piece.
    if (edit.cause && cells.kind_of(old.material, 0) == CellKind::structure &&
        cells.kind_of(next) == CellKind::structure && (old.flags & mark::all) != mark::walker)
        next.flags |= old.flags & mark::all;
    step.put(edit.cell, next);
    note_loss(cells, step.off_grid, edit.cell, cells.kind_of(old));
}

}  // namespace

void propose(const StepContext& step, IVec2 cell, std::vector<Proposal>& proposals) {
    CellChemistry(step, cell, proposals).work();
}

void carry_out(const StepContext& step, const Proposal& proposal,
               std::vector<SandReaction>& reactions) {
    const auto holds = [&](const Edit& edit) {
        return step.live.contains(edit.cell) && step.material(edit.cell) == edit.was;
    };
    const auto make = [&](const Edit& edit) {
        if (step.off_grid.crumbles)
            put_and_note(step, edit);
        else
            step.put(edit.cell, edit.becomes);
        if (edit.cause && edit.becomes.material != edit.was)
            reactions.push_back({edit.cell, edit.was, edit.becomes.material, *edit.cause});
    };
    if (!holds(proposal.first) || (proposal.second && !holds(*proposal.second))) return;
    make(proposal.first);
    if (proposal.second) make(*proposal.second);
}

}  // namespace loam::detail
