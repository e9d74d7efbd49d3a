// The set pieces underground. Each has a sign that says what to try, and most have a creature.

#include "world/draft.hpp"

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

/// Builds on one stretch. `along` counts from its middle in the direction of travel, and `up` from
/// the top row of its floor.
class Hall {
public:
    Hall(Draft& draft, const Stretch& stretch)
        : draft_(&draft), stretch_(stretch), is_cold_(stretch.zone == Zone::frost) {}

    void build() {
        switch (stretch_.feature) {
        case Feature::boulder: return hang_boulder();
        case Feature::silo: return fill_silo();
        case Feature::cistern: return fill_cistern();
        case Feature::acid: return pour_acid();
        case Feature::icicles: return hang_icicles();
        case Feature::lake: return pour_lake();
        case Feature::bridge: return span(materials::lava, Species::tusker, Tip::bridge);
        case Feature::ford: return span(materials::water, Species::cinder, Tip::ford);
        case Feature::cart: return lay_rails();
        default: return;
        }
    }

private:
    static constexpr int doorway = 34;
    static constexpr int sign_place = -118;  // Just beyond a tusker's charge.

    [[nodiscard]] IVec2 at(int along, int up) const {
        return stretch_.middle + IVec2{stretch_.heading * along, -up};
    }

    /// Both ends of both ranges are included.
    void box(int from, int to, int low, int high, MaterialId material) {
        for (int up = low; up <= high; ++up)
            for (int along = from; along <= to; ++along) draft_->set(at(along, up), material);
    }

    [[nodiscard]] int ceiling(int along) const {
        const float share = static_cast<float>(along) / static_cast<float>(stretch_.half_width);
        const float fall = std::min(share * share * share * share, 1.0F);
        const float arch = static_cast<float>(height_ - doorway) * (1 - fall * fall);
        return doorway + static_cast<int>(arch + 5 * draft_->wobble.along(at(along, 0).x, 14));
    }

    /// A vault in a shell of stone, which keeps out the caves and pools around it.
    void carve(int height, int depth = 22) {
        height_ = height;
        for (int along = -stretch_.half_width - 12; along <= stretch_.half_width + 12; ++along) {
            const int ragged = static_cast<int>(4 * draft_->wobble.along(at(along, 0).x, 9));
            const int top = ceiling(along - 10 * glm::sign(along)) + 12;
            for (int up = -depth - ragged; up <= top; ++up)
                if (draft_->at(at(along, up)) != kept_clear)
                    draft_->set(at(along, up), materials::stone);
            if (std::abs(along) > stretch_.half_width) continue;
            box(along, along, 1, ceiling(along), materials::air);
            if (is_cold_) box(along, along, -3 - ragged / 2, 0, materials::ice);
            if (stretch_.zone == Zone::mines && ragged > -2 && std::abs(along) < 126 &&
                std::abs(along) > 80)
                box(along, along, -3 - ragged, 0, own().grass);
        }
        for (const int along : {-96, 96}) {
            box(along, along, ceiling(along) - 9, ceiling(along), materials::iron);
            box(along - 2, along + 2, ceiling(along) - 15, ceiling(along) - 10, own().amber);
        }
    }

    /// A hollow in the floor whose banks can be walked, with `liquid` from `surface` down.
    void dip(int half_width, int depth, MaterialId liquid = materials::air, int surface = 0) {
        for (int along = -half_width; along <= half_width; ++along) {
            const int bed = 1 - std::min(depth, half_width - std::abs(along));
            box(along, along, bed, 0, materials::air);
            box(along, along, bed, surface, liquid);
        }
    }

    /// A funnel in the roof, stopped with a plank.
    void hang_funnel(MaterialId load) {
        constexpr int spout = 66;
        for (int up = spout; up <= height_ + 8; ++up) {
            const int inner = std::min(9 + (up - spout), 40);
            box(-inner - 4, inner + 4, up, up, materials::iron);
            if (up < height_ - 2) box(-inner, inner, up, up, load);
        }
        box(-13, 13, spout - 3, spout - 1, materials::wood);
    }

    void post(Tip tip, int along, std::optional<IVec2> weak_point = {}) {
        Sign sign{tip};
        if (weak_point) sign.aim = *weak_point - at(along, 0);
        draft_->layout.signs.push_back({at(along, 0), sign});
    }

    /// The creature, and the seal that it keeps shut.
    void guard(Species species, int floor = 0) {
        draft_->layout.creatures.push_back({at(0, floor + 8), species});
        const int along = stretch_.half_width - 4;
        box(along - 2, along + 2, -1, ceiling(along - 2) + 8, own().seal);
    }

    void leave(Item item, int along) { draft_->layout.pickups.push_back({at(along, 9), {item}}); }

    /// Only the first hall that needs a tool has it.
    bool leave_tool(Item tool, int along) {
        const auto is_it = [&](const PlacedPickup& each) { return each.pickup.item == tool; };
        if (std::ranges::any_of(draft_->layout.pickups, is_it)) return false;
        leave(tool, along);
        return true;
    }

    [[nodiscard]] const Substances& own() const { return draft_->own; }

    void hang_boulder() {
        carve(112);
        box(-1, 1, 76, ceiling(0) + 3, own().rope);
        for (int along = -33; along <= 33; ++along) {
            const int edge = std::abs(along);
            const int spike = is_cold_ ? 2 * std::abs((edge + 6) % 12 - 6) : 9;
            box(along, along, 46 + spike + edge * edge / 150, 78 - edge * edge / 90,
                is_cold_ ? materials::ice : materials::stone);
        }
        guard(Species::tusker);
        post(Tip::boulder, sign_place, at(0, 98));
    }

    void fill_silo() {
        carve(104);
        dip(24, 11);
        hang_funnel(is_cold_ ? own().snow : materials::sand);
        guard(Species::toad, -11);
        post(Tip::silo, sign_place, at(0, 64));
    }

    void fill_cistern() {
        carve(104);
        dip(62, 8);
        hang_funnel(materials::water);
        guard(Species::cinder, -8);
        if (stretch_.zone == Zone::depths)
            draft_->layout.creatures.push_back({at(20, 0), Species::cinder});
        post(Tip::cistern, sign_place, at(0, 64));
    }

    void pour_acid() {
        carve(92, 30);
        box(-58, 58, -19, 0, materials::iron);
        dip(54, 14, materials::acid, -3);
        leave_tool(Item::propeller, -112);
        post(Tip::propeller, -84);
    }

    void hang_icicles() {
        carve(88);
        for (int along = -84; along <= 84; along += draft_->random.integer(17, 25))
            hang_icicle(*draft_, at(along, ceiling(along) - 2), draft_->random.integer(22, 36));
        post(Tip::icicles, sign_place);
        if (leave_tool(Item::frost, 112)) post(Tip::frost, 128);
    }

    void pour_lake() {
        carve(52, 26);
        dip(108, 9, materials::lava, -2);
        leave_tool(Item::frost, -132);
        post(Tip::lake, -122);
    }

    /// A bridge of planks on rope, which burns through quickly.
    void span(MaterialId liquid, Species species, Tip tip) {
        carve(86, 56);
        // Lava keeps its distance, or its heat would light the rope.
        dip(74, 42, liquid, liquid == materials::lava ? -30 : -16);
        box(-76, 76, -2, 0, own().rope);
        for (int along = -73; along <= 70; along += 7)
            box(along, along + 4, -1, 0, materials::wood);
        guard(species);
        leave(Item::fire, -130);
        post(tip, sign_place, at(-12, 0));
    }

    /// The route itself slopes here, so the rails follow it.
    void lay_rails() {
        const auto track =
            std::span(draft_->floor)
                .subspan(stretch_.first, 2 * static_cast<std::size_t>(stretch_.half_width));
        for (const IVec2 floor : track) {
            // Lanterns and beams would catch the cart.
            draft_->fill({floor - IVec2{0, 33}, {1, 33}}, materials::air);
            draft_->fill({floor, {1, 14}}, materials::stone);
            draft_->fill({floor, {1, 2}}, materials::iron);
            if (floor.x % 8 < 3) draft_->fill({floor + IVec2{0, 2}, {1, 2}}, materials::wood);
        }
        for (const IVec2 floor : track.last(26).first(14))
            draft_->fill({floor - IVec2{0, 50}, {1, 50}}, materials::stone);
        draft_->layout.carts.push_back(track[42] - IVec2{0, 14});
        draft_->layout.signs.push_back({track[8], {Tip::cart}});
    }

    Draft* draft_;
    Stretch stretch_;
    bool is_cold_;
    int height_ = doorway;
};

/// The route parts the roof of a hall or a crag from its floor. In a cave, that must hang from the
/// rock above, or the first stroke of a pick would bring it down.
void tie_roof(Draft& draft, IVec2 floor) {
    constexpr int highest_roof = 125;
    for (int up = 50, in_rock = 0; in_rock < 30; ++up) {
        const IVec2 middle = floor - IVec2{0, up};
        if (draft.at(middle) == kept_clear || middle.y < draft.ground_at(middle.x)) return;
        in_rock = up > highest_roof && draft.at(middle) == materials::stone ? in_rock + 1 : 0;
        const int half_width = 7 + static_cast<int>(3 * draft.wobble.along(middle.y, 11));
        for (int aside = -half_width; aside <= half_width; ++aside)
            if (const IVec2 cell = middle + IVec2{aside, 0}; draft.at(cell) != kept_clear)
                draft.set(cell, materials::stone);
    }
}

}  // namespace

void hang_icicle(Draft& draft, IVec2 root, int length) {
    constexpr int half_width = 4;
    // It touches nothing but its cap, so one cut lets it go.
    draft.fill({root - IVec2{half_width + 2, 0}, {2 * half_width + 5, length}}, materials::air);
    draft.fill({root - IVec2{half_width + 3, 9}, {2 * half_width + 7, 9}}, materials::ice);
    for (int down = 0; down < length; ++down) {
        const int half = (half_width + 1) * (length - 1 - down) / length;
        draft.fill({root + IVec2{-half, down}, {2 * half + 1, 1}}, draft.own.icicle);
    }
}

void build_halls(Draft& draft) {
    // All ties come first, so that none runs through a hall above.
    for (const Stretch& stretch : draft.stretches) {
        if (stretch.feature > Feature::cart)
            for (const int aside : {-70, 70}) tie_roof(draft, stretch.middle + IVec2{aside, 0});
        else if (stretch.feature == Feature::cart)
            tie_roof(
                draft,
                draft.floor[stretch.first + 2 * static_cast<std::size_t>(stretch.half_width) - 20]);
        else
            tie_roof(draft, stretch.middle - IVec2{0, stretch.feature == Feature::cavern ? 24 : 0});
    }
    for (const Stretch& stretch : draft.stretches) Hall(draft, stretch).build();
}

}  // namespace atoms
