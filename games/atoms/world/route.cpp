// The mine: a switchback from the meadow to the bottom of the world.

#include "world/draft.hpp"

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

constexpr int headroom = 30;  // Kept clear; the roof is higher.
constexpr int plank = 3;
constexpr int margin = 190;  // Between the approach to a turn and the world's edge.
constexpr int hall_width = 280;

/// In the order in which a player meets them, so that a tool comes before what asks for it.
std::span<const Feature> features_of(Zone zone) {
    using enum Feature;
    static constexpr std::array mines{cart, silo, cavern, boulder, acid, cistern, barrier, pit};
    static constexpr std::array frost{icicles, boulder, ford, silo, cart, cavern, barrier};
    static constexpr std::array depths{lake, bridge, cistern, silo, boulder, pit, barrier};
    if (zone == Zone::mines) return mines;
    return zone == Zone::frost ? frost : depths;
}

class Planner {
public:
    explicit Planner(Draft& draft) : draft_(&draft), at_(draft.floor.back()) {}

    void plan() {
        const auto bottom = static_cast<float>(draft_->size.y - 130);
        slope(std::min(270, draft_->size.x - margin - draft_->mine_mouth), 0.55F, bottom);
        std::array<std::size_t, 3> counts{};
        while (at_.y < bottom) {
            turn_if_short_of(hall_width + 30, bottom);
            const Zone zone = draft_->zone_of(at_);
            const std::span<const Feature> features = features_of(zone);
            const std::size_t count = counts.at(static_cast<std::size_t>(zone))++;
            lay(features[count % features.size()], zone);
            const int run = draft_->random.integer(100, 150);
            turn_if_short_of(run, bottom);
            slope(run, draft_->random.real(0.45F, 0.62F), bottom);
        }
        turn_if_short_of(180, bottom + 60);
        slope(180, 0, bottom + 60);
    }

private:
    void turn_if_short_of(int room, float bottom) {
        const int ahead = static_cast<int>(at_.x) + heading_ * room;
        if (ahead > margin && ahead < draft_->size.x - margin && since_turn_ < 2400) return;
        // Steep on both sides of the turn, so that there is room for a hall between the legs.
        slope(110, 0.65F, bottom + 60);
        draft_->stretches.push_back({Feature::turn, at_});
        heading_ = -heading_;
        since_turn_ = 0;
        slope(170, 0.65F, bottom + 60);
    }

    void slope(int columns, float fall, float bottom) {
        for (int column = 0; column < columns; ++column) {
            const float uneven = fall * (1 + 0.5F * draft_->wobble.at(at_ / 28.0F));
            fall_ = lerp(fall_, at_.y < bottom ? uneven : 0, 0.12F);
            advance();
        }
    }

    void lay(Feature feature, Zone zone) {
        slope(30, 0, 0);
        int columns = feature < Feature::cart ? 120 : hall_width;
        if (feature == Feature::cavern) columns = draft_->random.integer(190, 270);
        const IVec2 middle = IVec2(at_) + IVec2{heading_ * columns / 2, 0};
        draft_->stretches.push_back(
            {feature, middle, columns / 2, heading_, zone, draft_->floor.size()});
        for (int column = 0; column < columns; ++column) {
            // A cart waits on the level, and its rails run down from there.
            fall_ = feature == Feature::cart && column > 62 && column < columns - 34 ? 0.34F : 0;
            advance();
        }
    }

    void advance() {
        at_ += Vec2{heading_, fall_};
        ++since_turn_;
        draft_->floor.emplace_back(at_);
    }

    Draft* draft_;
    Vec2 at_;
    float fall_ = 0;
    int heading_ = 1;
    int since_turn_ = 0;
};

/// Below 1 inside a ragged ellipse.
float reach_of(const Draft& draft, IVec2 cell, IVec2 middle, Vec2 radii) {
    return length(Vec2(cell - middle) / radii) + 0.2F * draft.wobble.fractal(Vec2(cell) / 45.0F, 3);
}

/// A hollow in a shell of stone. The shell is closed below, to hold a lake.
void hollow_out(Draft& draft, IVec2 middle, Vec2 radii) {
    for_each_cell(IRect::from_center(middle, IVec2(radii * 3.0F)), [&](IVec2 cell) {
        const float reach = reach_of(draft, cell, middle, radii);
        if (cell.y < draft.ground_at(cell.x) + 30) return;
        if (reach < 1)
            draft.set(cell, materials::air);
        else if (reach < 1.14F && (cell.y > middle.y || !draft.is_open(cell)))
            draft.set(cell, materials::stone);
    });
}

/// Pits, barriers and turns need rock around them, even in the middle of a cave.
void raise_crag(Draft& draft, IVec2 middle) {
    const Vec2 radii{52, 66};
    for_each_cell(IRect::from_center(middle, IVec2(radii * 3.0F)), [&](IVec2 cell) {
        if (reach_of(draft, cell, middle, radii) < 1)
            draft.replace(cell, materials::air, materials::stone);
    });
}

void dig_column(Draft& draft, IVec2 floor) {
    const int roof =
        headroom + 9 + static_cast<int>(9 * draft.wobble.fractal(Vec2(floor) / 40.0F, 3));
    const int shell = 6 + static_cast<int>(3 * draft.wobble.along(floor.x, 17));
    for (int height = 1; height <= roof + shell; ++height) {
        const IVec2 cell = floor - IVec2{0, height};
        if (height <= headroom)
            draft.set(cell, kept_clear);
        else if (!draft.is_open(cell))
            draft.set(cell, height <= roof ? materials::air : materials::stone);
    }

    // Where the ground is missing there is a bridge, which must not burn above lava.
    const bool is_hot = draft.zone_of(floor) == Zone::depths;
    if (draft.is_open(floor + IVec2{0, plank}) || draft.is_open(floor))
        draft.fill({floor, {1, is_hot ? 2 * plank : plank}},
                   is_hot ? materials::stone : materials::wood);
}

void dig_pit(Draft& draft, IVec2 middle) {
    constexpr int half_width = 10;
    draft.fill({middle - IVec2{half_width + 6, 0}, {2 * half_width + 13, 20}}, materials::stone);
    for (int x = -half_width; x <= half_width; ++x)
        draft.fill({middle + IVec2{x, 0}, {1, 13 - x * x / 12}}, materials::air);
}

/// The first cell from `from` onward that is neither air nor a liquid, if it is near.
std::optional<IVec2> find_hold(const Draft& draft, IVec2 from, int way, int reach) {
    for (int gone = 0; gone < reach; ++gone, from.y += way) {
        const MaterialId material = draft.at(from);
        if (material == kept_clear || material == materials::lava) return {};
        if (material != materials::air && material != materials::water &&
            material != materials::oil)
            return from;
    }
    return {};
}

void add_trestle(Draft& draft, IVec2 floor) {
    const IVec2 top = floor + IVec2{0, plank};
    const std::optional<IVec2> foot = find_hold(draft, top, 1, 240);
    if (draft.at(floor) != materials::wood || !foot || foot->y < top.y + 10) return;
    draft.fill({top - IVec2{1, 0}, {3, foot->y - top.y + 2}}, materials::wood);
    for (const float side : {-1.0F, 1.0F})
        draft.add_stroke(Vec2(top) + Vec2{0, 12}, Vec2(top) + Vec2{12 * side, 0}, 2, 2,
                         materials::wood);
}

/// A beam wedged under the roof, with a lantern on every other one.
void add_support(Draft& draft, IVec2 floor, bool is_lit) {
    const IVec2 low = floor - IVec2{0, headroom + 1};
    const std::optional<IVec2> roof = find_hold(draft, low, -1, 90);
    if (!roof) return;
    const bool is_timbered = draft.zone_of(floor) != Zone::depths;
    const MaterialId beam = is_timbered ? materials::wood : materials::stone;
    if (is_timbered && roof->y > low.y - 18) {
        draft.fill({low - IVec2{11, 3}, {23, 3}}, beam);
        for (const int side : {-9, 7}) draft.fill({low + IVec2{side, -17}, {3, 19}}, beam);
    }
    if (!is_lit) return;
    draft.add({*roof, {1, low.y - roof->y}}, beam);
    draft.fill({low - IVec2{2, 0}, {5, 1}}, beam);
    draft.fill({low + IVec2{-2, 1}, {5, 5}}, draft.own.amber);
}

void add_barrier(Draft& draft, IVec2 middle) {
    const Zone zone = draft.zone_of(middle);
    const MaterialId material =
        std::array{materials::wood, materials::ice, materials::stone}.at(static_cast<int>(zone));
    const float bulge = zone == Zone::mines ? 0 : 1;
    for (int height = 1; height < 52; ++height) {
        const int waist = height - 22;
        const float spread =
            static_cast<float>(waist * waist) / 60 + 3 * draft.wobble.along(middle.y - height, 6);
        const int half_width = 5 + static_cast<int>(bulge * (4 + spread));
        for (int x = -half_width; x <= half_width; ++x)
            if (const IVec2 cell = middle + IVec2{x, -height}; draft.is_open(cell))
                draft.set(cell, material);
    }
}

}  // namespace

void plan_route(Draft& draft) {
    for (int x = start_column; x <= draft.mine_mouth; ++x)
        draft.floor.emplace_back(x, draft.ground[x]);
    Planner(draft).plan();
    // The exit stands on the last of Route::points, with room beyond it.
    draft.floor.resize((draft.floor.size() - 40) / Route::spacing * Route::spacing + 1);
}

void dig_route(Draft& draft) {
    for (const Stretch& stretch : draft.stretches)
        if (stretch.feature == Feature::cavern)
            hollow_out(draft, stretch.middle - IVec2{0, 14}, {stretch.half_width, 72});
        else if (stretch.feature == Feature::cart)
            raise_crag(draft, draft.floor[stretch.first + hall_width - 20]);
        else if (stretch.feature < Feature::cart)
            raise_crag(draft, stretch.middle);

    const IVec2 exit = draft.floor.back();
    hollow_out(draft, exit - IVec2{0, 20}, {70, 50});
    for (int x = -44; x <= 44; ++x)
        draft.fill({exit + IVec2{x, 0}, {1, 50 - x * x / 42}}, materials::stone);

    for (const IVec2 floor : std::span(draft.floor).subspan(draft.mine_mouth - start_column))
        dig_column(draft, floor);
    for (const Stretch& stretch : draft.stretches)
        if (stretch.feature == Feature::pit) dig_pit(draft, stretch.middle);
}

void furnish_route(Draft& draft) {
    for (int index = draft.mine_mouth - start_column; index < std::ssize(draft.floor); ++index) {
        if (index % 36 == 0) add_trestle(draft, draft.floor[index]);
        if (index % 64 == 0) add_support(draft, draft.floor[index], index % 128 == 0);
    }
    for (const Stretch& stretch : draft.stretches)
        if (stretch.feature == Feature::barrier) add_barrier(draft, stretch.middle);
}

}  // namespace atoms
