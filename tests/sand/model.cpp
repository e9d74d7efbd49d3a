#include "model.hpp"

#include <algorithm>

namespace loam::test {
namespace {

using namespace materials;
namespace flag = sand_flags;

constexpr IVec2 down{0, 1};
constexpr std::array<IVec2, 8> around{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

enum Purpose : std::uint8_t {
    for_row,
    for_order,
    for_source,
    for_life,
    for_reaction,
    for_tongue,
    for_spark,
    for_smoke,
    for_spread
};

bool within(std::uint32_t roll, float chance) {
    return static_cast<float>(roll >> 8) < chance * 0x1p24F;
}

std::uint8_t to_byte(auto value) {
    return static_cast<std::uint8_t>(value);
}

}  // namespace

SandModel::SandModel(const Sand& world, std::uint64_t seed, std::vector<Reaction> more_reactions)
    : live(world.bounds()), size_(live.size), materials_(world.materials()),
      reactions_(std::move(more_reactions)), seed_(seed) {
    reactions_.insert(reactions_.end(), {{"lava", "water", "stone", "steam"},
                                         {"lava", "wood", "lava", "fire"},
                                         {"lava", "oil", "lava", "fire"},
                                         {"fire", "water", "air", "steam"},
                                         {"fire", "ice", "air", "ice"}});
    for (int y = 0; y < size_.y; ++y)
        for (int x = 0; x < size_.x; ++x) cells_.push_back(world.at({x, y}));
}

SandCell SandModel::at(IVec2 cell) const {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
    return inside ? cells_[cell.y * size_.x + cell.x] : SandCell{wall};
}

void SandModel::set(IVec2 cell, SandCell value) {
    if (live.contains(cell)) cells_[cell.y * size_.x + cell.x] = value;
}

void SandModel::step() {
    do_chemistry();
    move_sideways();
    for (int x = live.position.x; x < live.end().x; ++x) fall(x);
    if (tick_ % 8 == 0) level_vessels();
    ++tick_;
}

// Randomness

std::uint32_t SandModel::roll(IVec2 cell, int purpose) const {
    const auto mix = [](std::uint64_t bits) {
        bits = (bits + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 29)) * 0x94d049bb133111eb;
        return (bits ^ (bits >> 32)) * 0xbf58476d1ce4e5b9;
    };
    const std::uint64_t place = (std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32) +
                                static_cast<std::uint32_t>(cell.x * 32 + purpose);
    return static_cast<std::uint32_t>(mix(mix(mix(seed_) + tick_) ^ place) >> 32);
}

int SandModel::noise(IVec2 cell) const {
    std::uint32_t bits = roll({0, cell.y}, for_row) + cell.x / 4;
    bits = (bits ^ (bits >> 16)) * 0x7feb352d;
    bits = (bits ^ (bits >> 16)) * 0x846ca68b;
    return to_byte((bits ^ (bits >> 16)) >> (8 * (cell.x % 4)));
}

// Chemistry

SandModel::Edit SandModel::turn(IVec2 cell, MaterialId into) const {
    if (is(cell, into)) return {cell, into, at(cell)};
    SandCell fresh{into, 255, materials_[into].temperature};
    if (const auto life = materials_[into].lifetime)
        fresh.health =
            to_byte(life->front() + roll(cell, for_life) % (life->back() - life->front() + 1));
    return {cell, at(cell).material, fresh};
}

SandModel::Edit SandModel::weaken(IVec2 cell, int loss, MaterialId remains) const {
    SandCell worn = at(cell);
    worn.health = to_byte(worn.health - loss);
    return at(cell).health <= loss ? turn(cell, remains) : Edit{cell, worn.material, worn};
}

bool SandModel::change_phase(IVec2 cell) {
    const MaterialInfo& own = info(cell);
    std::optional<PhaseChange> change;
    if (own.when_hot && at(cell).temperature >= own.when_hot->at) change = own.when_hot;
    if (own.when_cold && at(cell).temperature <= own.when_cold->at) change = own.when_cold;
    if (!change) return false;
    Edit edit = turn(cell, id(change->into));
    edit.becomes.temperature = change->temperature.value_or(edit.becomes.temperature);
    proposals_.push_back({edit});
    return true;
}

bool SandModel::react(IVec2 cell) {
    const std::uint32_t rolled = roll(cell, for_reaction);
    for (std::uint32_t count = 0; count < 4; ++count) {
        const IVec2 other = cell + around[(rolled + count) % 4];
        for (const Reaction& reaction : reactions_) {
            if (info(cell).name != reaction.first || info(other).name != reaction.second ||
                !within(rolled, reaction.chance))
                continue;
            proposals_.push_back(
                {turn(cell, id(reaction.first_into)), turn(other, id(reaction.second_into))});
            return true;
        }
    }
    return false;
}

void SandModel::throw_off(IVec2 cell, MaterialId material, int purpose, float chance) {
    const std::uint32_t rolled = roll(cell, purpose);
    if (!within(rolled, chance)) return;
    IVec2 place = cell + IVec2{static_cast<int>(rolled % 3) - 1, 0};
    if (info(place).motion != Motion::gas) place = cell;
    while (place.y > cell.y - 4 && info(place).motion == Motion::gas && !is(place, air)) --place.y;
    if (!is(place, air)) return;
    Edit edit = turn(place, material);
    if (material == fire)
        edit.becomes = {fire, to_byte(4 + roll(place, for_life) % 9), 255, flag::tongue};
    proposals_.push_back({edit});
}

void SandModel::burn(IVec2 cell) {
    const auto is_tongue = [&](IVec2 other) { return (at(other).flags & flag::tongue) != 0; };
    const auto has_fuel = [&](IVec2 other) {
        return std::ranges::any_of(around,
                                   [&](IVec2 way) { return info(other + way).flammability > 0; });
    };
    for (int side = 0; side < 8; ++side) {
        const IVec2 fuel = cell + around[side];
        if (info(fuel).flammability == 0) continue;
        if (within(roll(cell, for_spread + side), 1.0F / 250))
            proposals_.push_back({turn(fuel, fire)});
        else if (!is_tongue(cell) && tick_ % (300 / info(fuel).flammability) == 0)
            proposals_.push_back({weaken(fuel, 1, fire)});
    }

    if (is_tongue(cell)) {
        const Edit aged = weaken(cell, 1, air);
        const bool rises = tick_ % 2 == 0 && is(cell - down, air) && live.contains(cell - down);
        proposals_.push_back(rises ? std::vector{turn(cell, air), {cell - down, air, aged.becomes}}
                                   : std::vector{aged});
        return;
    }
    const bool fed = has_fuel(cell) ||
                     (is(cell + down, fire) && !is_tongue(cell + down) && has_fuel(cell + down));
    proposals_.push_back({fed ? Edit{cell, fire, {fire, 255, at(cell).temperature, at(cell).flags}}
                              : weaken(cell, 37, air)});
    throw_off(cell, fire, for_tongue, 1.0F / 5);
    throw_off(cell, spark, for_spark, 1.0F / 16);
    throw_off(cell, smoke, for_smoke, 1.0F / 6);
}

void SandModel::corrode(IVec2 cell) {
    for (const IVec2 way : std::span(around).first(4)) {
        const int resistance = info(cell + way).acid_resistance;
        if (resistance == 255) continue;
        const int loss = resistance < 100 ? 2 : int{resistance < 200 || tick_ % 3 == 0};
        proposals_.push_back({weaken(cell + way, loss, air)});
        if (!is(cell + way, proposals_.back()[0].becomes.material))
            proposals_.back().push_back(weaken(cell, 32, air));
    }
}

void SandModel::do_chemistry() {
    proposals_.clear();
    for (IVec2 cell = live.position; cell.y < live.end().y; ++cell.y) {
        for (cell.x = live.position.x; cell.x < live.end().x; ++cell.x) {
            if (is(cell, air) || change_phase(cell) || react(cell)) continue;
            if (is(cell, fire))
                burn(cell);
            else if (info(cell).lifetime)
                proposals_.push_back({weaken(cell, 1, air)});
            if (info(cell).corrodes) corrode(cell);
        }
    }
    const auto holds = [&](const Edit& edit) {
        return live.contains(edit.cell) && is(edit.cell, edit.was);
    };
    for (const std::vector<Edit>& edits : proposals_)
        if (std::ranges::all_of(edits, holds))
            for (const Edit& edit : edits) set(edit.cell, edit.becomes);
}

// Heat and sideways movement

std::uint8_t SandModel::next_temperature(IVec2 cell) const {
    const MaterialInfo& own = info(cell);
    const int now = at(cell).temperature;
    int excess = 0;
    int coldest = 255;
    int hottest = 0;
    for (const IVec2 way : around) {
        const int heat = at(cell + way).temperature;
        excess += heat - ambient_temperature;
        coldest = std::min(coldest, heat);
        hottest = std::max(hottest, heat);
    }
    int goal = ambient_temperature + excess * (255 - own.heat_loss) / 2048;
    if (own.steady)
        goal = hottest > own.steady->back()    ? hottest
               : coldest < own.steady->front() ? coldest
                                               : now;
    const int degrees = ((std::abs(goal - now) * own.conduction + 3) / 4 + noise(cell)) / 256;
    return to_byte(goal > now ? now + degrees : now - degrees);
}

bool SandModel::sinks(IVec2 cell, IVec2 into) const {
    return info(cell).motion != Motion::fixed && info(into).is_fluid() &&
           info(cell).density > info(into).density;
}

bool SandModel::rests(IVec2 cell) const {
    return !sinks(cell, cell + down) && (at(cell + down).flags & flag::falling) == 0;
}

bool SandModel::steps_down(IVec2 cell, int way) const {
    const MaterialId own = at(cell).material;
    const bool is_powder = info(cell).motion == Motion::powder;
    if (!is_powder && !is(cell + down, own) && is(cell + IVec2{way, 1}, own))
        return rests(cell) && sinks(cell, cell + IVec2{way, 0});
    const int drop = 1 + (is_powder ? materials_.attraction(own, at(cell + down).material) : 0);
    for (int depth = 0; depth <= drop; ++depth)
        if (!sinks(cell, cell + IVec2{way, depth})) return false;
    const IVec2 landing = cell + IVec2{way, 2};
    return rests(cell) &&
           (is_powder || !is(cell + down, own) || sinks(cell, landing) || is(landing, own));
}

int SandModel::way_down(IVec2 cell) const {
    if (steps_down(cell, -1) && ((noise(cell) & 1) != 0 || !steps_down(cell, 1))) return -1;
    return steps_down(cell, 1) ? 1 : 0;
}

int SandModel::flow(IVec2 cell, std::uint8_t& flags) const {
    const int dice = noise(cell);
    const bool fell = (flags & flag::falling) != 0;
    const bool was_moving = (flags & flag::speed) != 0;
    int speed = flags & flag::speed;
    int heading = (flags & flag::leftward) != 0 ? -1 : 1;
    const bool driven = was_moving && (rests(cell) || !fell);
    const bool queues = driven && is(cell + IVec2{heading, 0}, at(cell).material);

    int way = 0;
    bool climbs = false;
    if (driven && sinks(cell, cell + IVec2{heading, 0})) {
        way = heading;
        speed -= int{(dice & 0xfe) == 0};
    } else if (driven && speed > 1 && sinks(cell, cell - down)) {
        climbs = true;
        speed -= (dice >> 1) & 1;
    } else if (way_down(cell) != 0) {
        way = heading = way_down(cell);
    } else if (driven && !queues) {
        heading = -heading;
        --speed;
    }
    if (queues && !climbs && (dice & 0xf0) == 0) --speed;

    if (fell && (dice & 0x0c) == 0) {
        if (!was_moving && way == 0) heading = (dice & 1) != 0 ? -1 : 1;
        speed = std::min(speed + 1, 7);
    }
    flags = to_byte((flags & (flag::falling | flag::tongue)) | speed |
                    (speed > 0 && heading < 0 ? flag::leftward : 0) | (climbs ? flag::rising : 0));
    return way;
}

int SandModel::wander(IVec2 cell, std::uint8_t& flags) const {
    const Motion motion = info(cell).motion;
    if (motion == Motion::powder) return way_down(cell);
    if (motion == Motion::liquid) return flow(cell, flags);
    if (motion != Motion::gas || is(cell, air) || is(cell, fire)) return 0;
    const int way = (noise(cell) & 1) != 0 ? -1 : 1;
    return (noise(cell) & 2) != 0 && is(cell + IVec2{way, 0}, air) ? way : 0;
}

void SandModel::press(IVec2 end, int way, int length, std::vector<Swap>& swaps) const {
    const MaterialId own = at(end).material;
    IVec2 target = end + IVec2{way, 0};
    for (int sheet = 0; sheet < 32 && is(target, own); ++sheet) target.x += way;
    if (!sinks(end, target)) return;
    const int cling =
        materials_.attraction(own, own) - materials_.attraction(own, at(target + down).material);
    const int needed = 1 + (sinks(end, target + down) ? 0 : std::max(cling, 0));

    for (int tries = 0; tries < length; ++tries) {
        const int inward = (static_cast<int>(roll(target, for_source) % length) + tries) % length;
        const IVec2 source = end - IVec2{way * inward, 0};
        int head = 0;
        while (is(source - down * (head + 1), own)) ++head;
        if (head < needed) continue;
        if (roll(target, for_source) >> 29 == 0) return;
        const int speed = std::min(head / 4, 7);
        swaps.push_back({source, target, own, at(target).material,
                         speed > 0 && way < 0 ? speed | flag::leftward : speed});
        return;
    }
}

std::vector<SandModel::Swap> SandModel::plan_row(int y, std::vector<SandCell>& next) const {
    std::vector<Swap> swaps;
    for (IVec2 cell{live.position.x, y}; cell.x < live.end().x; ++cell.x) {
        SandCell& own = next[y * size_.x + cell.x];
        own.temperature = next_temperature(cell);
        const IVec2 to = cell + IVec2{wander(cell, own.flags), 0};
        if (to != cell) swaps.push_back({cell, to, own.material, at(to).material});
    }
    std::vector<Swap> pushes;
    for (IVec2 first{live.position.x, y}; first.x < live.end().x; ++first.x) {
        if (info(first).motion != Motion::liquid || !rests(first)) continue;
        IVec2 last = first;
        while (last.x + 1 < live.end().x && is(last + IVec2{1, 0}, at(first).material) &&
               rests(last + IVec2{1, 0}))
            ++last.x;
        press(first, -1, last.x - first.x + 1, pushes);
        press(last, 1, last.x - first.x + 1, pushes);
        first = last;
    }
    const std::uint32_t order = roll({0, y}, for_order);
    swaps.insert((order & 2) != 0 ? swaps.begin() : swaps.end(), pushes.begin(), pushes.end());
    if ((order & 1) != 0) std::ranges::reverse(swaps);
    return swaps;
}

void SandModel::move_sideways() {
    std::vector<SandCell> next = cells_;
    std::vector<Swap> swaps;
    for (int y = live.position.y; y < live.end().y; ++y)
        std::ranges::copy(plan_row(y, next), std::back_inserter(swaps));
    cells_ = std::move(next);

    for (const auto& [from, to, mover, displaced, push] : swaps) {
        if (!is(from, mover) || !is(to, displaced) || !live.contains(to)) continue;
        SandCell moved = at(from);
        if (push != 0) moved.flags = to_byte(push);
        set(from, at(to));
        set(to, moved);
    }
}

// Falling

void SandModel::fall(int x) {
    const int of_air = materials_[air].density;
    bool has_risen = false;
    for (int y = live.end().y - 1; y >= live.position.y - 1; --y) {
        const IVec2 above{x, y};
        const IVec2 below{x, y + 1};
        SandCell upper = at(above);
        SandCell lower = at(below);
        const bool both_live = live.contains(above) && live.contains(below);
        const int density = info(below).density;
        const bool gives_way =
            density == of_air || (!has_risen && (density > of_air || tick_ % 2 == 0));
        const bool sinks_in =
            both_live && sinks(above, below) && (upper.flags & flag::rising) == 0 && gives_way;
        const bool hops =
            both_live && (lower.flags & flag::rising) != 0 && !has_risen && sinks(below, above);

        upper.flags = to_byte((upper.flags & ~flag::falling) |
                              (sinks_in && info(above).density > of_air ? flag::falling : 0));
        lower.flags = to_byte(lower.flags & ~flag::rising);
        has_risen = sinks_in || hops;
        set(above, has_risen ? lower : upper);
        set(below, has_risen ? upper : lower);
    }
}

// Joined vessels

std::vector<IVec2> SandModel::body_around(IVec2 seed, std::vector<bool>& seen) const {
    std::vector<IVec2> body;
    const auto add = [&](IVec2 cell) {
        if (!live.contains(cell) || !is(cell, at(seed).material) ||
            (at(cell).flags & flag::falling) != 0 || seen[cell.y * size_.x + cell.x])
            return;
        seen[cell.y * size_.x + cell.x] = true;
        body.push_back(cell);
    };
    add(seed);
    for (std::size_t next = 0; next < body.size(); ++next)  // NOLINT(modernize-loop-convert)
        for (const IVec2 way : std::span(around).first(4)) add(body[next] + way);
    return body;
}

std::optional<SandModel::Surface> SandModel::surface_of(IVec2 cell) const {
    Surface surface{-cell.y * info(cell).density, cell, cell - down};
    for (IVec2& top = surface.opening; info(top).motion == Motion::liquid; top -= down) {
        if (info(top).density >= info(cell).density || (at(top).flags & flag::falling) != 0)
            return {};
        surface.head += info(top).density;
    }
    if (info(surface.opening).motion == Motion::gas &&
        info(surface.opening - down).motion == Motion::liquid)
        return {};
    return surface;
}

void SandModel::level_vessels() {
    std::vector<bool> seen(cells_.size());
    std::vector<std::tuple<int, int, MaterialId, Surface>> transfers;
    for (int index = size_.x; index < std::ssize(cells_); ++index) {
        const IVec2 seed{index % size_.x, index / size_.x};
        if (info(seed).motion != Motion::liquid || info(seed - down).motion != Motion::fixed ||
            (at(seed - down).flags & flag::loose) != 0)
            continue;
        std::vector<Surface> surfaces;
        for (const IVec2 cell : body_around(seed, seen))
            if (const auto surface = surface_of(cell)) surfaces.push_back(*surface);
        std::ranges::sort(surfaces, {}, [](const Surface& each) {
            return std::tuple(each.head, each.cell.x, each.cell.y);
        });
        auto highest = surfaces.rbegin();
        for (const Surface& low : surfaces) {
            if (!live.contains(low.opening) || info(low.opening).motion != Motion::gas) continue;
            if (highest->head - low.head < 2 * info(seed).density) break;
            transfers.emplace_back(highest->cell.y, highest->cell.x, at(seed).material, low);
            ++highest;
        }
    }
    std::ranges::sort(transfers, {},
                      [](const auto& each) { return std::pair(get<0>(each), get<1>(each)); });
    for (const auto& [y, x, liquid, to] : transfers) {
        if (!is({x, y}, liquid) || info(to.opening).motion != Motion::gas) continue;
        const SandCell gas = at(to.opening);
        set(to.opening, at(to.cell - down));
        set(to.cell - down, at({x, y}));
        set({x, y}, gas);
    }
}

}  // namespace loam::test
