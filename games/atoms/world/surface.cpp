// Grass, trees, houses and ponds.

#include "world/draft.hpp"

#include <loam/core/trig.hpp>

namespace atoms {

using namespace loam;

namespace {

void add_foliage(Draft& draft, Vec2 middle, float radius) {
    for_each_cell(IRect{middle, {}}.grown(static_cast<int>(1.6F * radius)), [&](IVec2 cell) {
        const float reach = length((Vec2(cell) - middle) * Vec2{0.8F, 1.1F}) / radius;
        // The edge depends only on the direction, so no leaf is left floating on its own.
        const Vec2 rim = middle + normalized(Vec2(cell) - middle) * radius;
        if (reach + 0.24F * draft.wobble.at(rim / 3.5F) < 1)
            draft.replace(cell, materials::air, draft.own.leaves);
    });
}

void add_tree(Draft& draft, int x) {
    struct Limb {
        Vec2 root;
        float angle, length, width;
    };
    const float height = draft.random.real(30, 46);
    std::vector<Limb> limbs{{{x, draft.ground_at(x) + 6}, -pi / 2, height, height / 5}};
    std::vector<Vec2> twigs;
    while (!limbs.empty()) {
        const Limb limb = limbs.back();
        limbs.pop_back();
        const Vec2 tip = limb.root + direction(limb.angle) * limb.length;
        draft.add_stroke(limb.root, tip, limb.width, 0.68F * limb.width, materials::wood);
        if (limb.width < 3) {
            twigs.push_back(tip);
            continue;
        }
        for (const float side : {-1.0F, 1.0F})
            limbs.push_back({tip, limb.angle + side * draft.random.real(0.25F, 0.7F),
                             limb.length * draft.random.real(0.5F, 0.72F), 0.64F * limb.width});
    }
    for (const Vec2 twig : twigs) add_foliage(draft, twig, draft.random.real(10, 15));
}

/// It leans to the right, and has no wide crown to land on, so it falls flat when it is felled.
void add_pine(Draft& draft, int x) {
    const Vec2 root{x, draft.ground_at(x) + 4};
    const Vec2 way = direction(0.42F - pi / 2);
    draft.add_stroke(root, root + way * 126.0F, 12, 3, materials::wood);
    for (int tier = 0; tier < 5; ++tier) {
        const auto rise = static_cast<float>(tier);
        const Vec2 fork = root + way * (82 + 11 * rise);
        for (const float side : {-1.0F, 1.0F})
            draft.add_stroke(fork, fork + rotated(way, side * 2.3F) * (22 - 2.4F * rise), 11 - rise,
                             3, draft.own.leaves);
    }
}

void add_roof(Draft& draft, IVec2 eaves, int half_width) {
    const int height = half_width * 2 / 3;
    for (int x = -half_width; x <= half_width; ++x)
        draft.fill({eaves + IVec2{x, std::abs(x) * 2 / 3 - height - 3}, {1, 7}}, draft.own.thatch);
    const Vec2 foot = eaves;
    const auto reach = static_cast<float>(half_width);
    for (const float lean : {-0.4F, 0.0F, 0.4F})
        draft.add_stroke(foot, foot + Vec2{lean, std::abs(lean) * 0.66F - 0.66F} * reach, 2.5F,
                         2.5F, materials::wood);
    draft.add({eaves + IVec2{half_width / 2, -height - 2}, {7, height * 3 / 5}}, materials::stone);
}

/// It has a thin door at each end, which gives way to a stroke of the pick.
void add_house(Draft& draft, int x) {
    constexpr int storey = 28;
    constexpr int doorway = 20;
    const int half_width = draft.random.integer(32, 42);
    const IVec2 base{x, draft.ground_at(x)};
    const auto across = [&](int height, int thickness, int overhang = 0) {
        return IRect{base - IVec2{half_width + overhang, height},
                     {2 * (half_width + overhang) + 1, thickness}};
    };
    draft.fill(across(2 * storey, 2 * storey, 3), materials::air);
    draft.fill(across(0, 16, 3), materials::stone);
    draft.fill(across(0, 3, 3), materials::wood);
    draft.fill(across(storey, 3, 5), materials::wood);
    draft.fill(across(2 * storey, 3, 2), materials::wood);
    for (const int wall : {-half_width, half_width - 4}) {
        draft.fill({base + IVec2{wall, -2 * storey}, {5, 2 * storey - doorway}}, materials::wood);
        draft.fill({base + IVec2{wall + 1, -2 * storey + 8}, {3, 12}}, materials::glass);
        draft.fill({base + IVec2{wall + 1, -doorway}, {3, doorway}}, draft.own.thatch);
    }
    // The left door clears the floor, so the house tips over when the right one goes.
    draft.fill({base + IVec2{1 - half_width, -1}, {3, 1}}, materials::air);
    add_roof(draft, base - IVec2{0, 2 * storey}, half_width + 9);

    // Upstairs: a lamp, a table and a barrel of oil.
    const IVec2 upstairs = base - IVec2{0, storey};
    draft.fill({upstairs + IVec2{-20, -9}, {18, 2}}, materials::wood);
    for (const int leg : {-18, -6})
        draft.fill({upstairs + IVec2{leg, -7}, {2, 7}}, materials::wood);
    draft.fill({upstairs + IVec2{-13, -13}, {4, 4}}, draft.own.amber);
    draft.fill({upstairs + IVec2{8, -15}, {14, 15}}, materials::wood);
    draft.fill({upstairs + IVec2{10, -13}, {10, 11}}, materials::oil);
}

void add_pond(Draft& draft, int x, int half_width) {
    int level = 0;
    for (int aside = -half_width - 2; aside <= half_width + 2; ++aside)
        level = std::max(level, draft.ground_at(x + aside) + 2);
    for (int aside = -half_width; aside <= half_width; ++aside) {
        const int top = draft.ground_at(x + aside);
        const float share =
            0.5F + 0.5F * cos(pi * static_cast<float>(aside) / static_cast<float>(half_width));
        const int bed = top + static_cast<int>(share * static_cast<float>(half_width) * 0.45F);
        for (int y = top - 4; y < bed; ++y)
            draft.set({x + aside, y}, y < level ? materials::air : materials::water);
        draft.fill({{x + aside, bed}, {1, static_cast<int>(2 + 6 * share)}}, materials::sand);
    }
}

void sow_grass(Draft& draft) {
    for (int x = 0; x < draft.size.x; ++x) {
        const IVec2 top{x, draft.ground[x]};
        if (draft.is_open(top)) continue;
        const int thickness = 4 + static_cast<int>(2.5F * draft.wobble.along(x, 3));
        draft.fill({top, {1, thickness}}, draft.own.grass);
    }
}

/// It is too high to jump over, so the player learns to dig, and finds the boomerang.
void add_haystack(Draft& draft, int x) {
    for (int aside = -20; aside <= 20; ++aside) {
        const int height = 42 - std::abs(aside * aside * aside) / 260;
        const int ground = draft.ground_at(x + aside);
        draft.add({{x + aside, ground - height}, {1, height}}, draft.own.rope);
    }
    draft.layout.pickups.push_back({{x, draft.ground_at(x) - 8}, {Item::boomerang}});
}

/// The first lessons, from the house behind the start to the sealed mouth of the mine.
void lay_out_meadow(Draft& draft) {
    const auto ground = [&](int x) { return IVec2{x, draft.ground_at(x)}; };
    const auto post = [&](int x, Sign sign) { draft.layout.signs.push_back({ground(x), sign}); };
    add_tree(draft, 14);
    add_house(draft, start_column - 120);
    post(start_column - 18, {Tip::house});
    draft.layout.pickups.push_back({ground(start_column - 36) - IVec2{0, 9}, {Item::bomb}});
    post(start_column + 50, {Tip::haystack});
    add_haystack(draft, start_column + 88);
    post(start_column + 118, {Tip::boomerang});
    add_pond(draft, start_column + 168, 38);

    constexpr int tree = start_column + 268;
    add_pine(draft, tree);
    post(tree - 40, {Tip::tree, ground(tree) + IVec2{6, -7} - ground(tree - 40)});
    draft.layout.creatures.push_back({ground(tree + 64) - IVec2{0, 10}, Species::tusker});
    const IVec2 mouth = draft.floor[draft.mine_mouth + 40 - start_column];
    draft.fill({mouth - IVec2{2, 56}, {5, 58}}, draft.own.seal);
}

}  // namespace

void settle_surface(Draft& draft) {
    sow_grass(draft);
    lay_out_meadow(draft);
    for (int x = draft.mine_mouth + 130; x < draft.size.x - 100;
         x += draft.random.integer(70, 150)) {
        const bool is_flat = std::abs(draft.ground_at(x - 45) - draft.ground_at(x + 45)) < 8 &&
                             x > draft.mine_mouth + 200;
        const float luck = draft.random.unit();
        if (!is_flat || luck < 0.3F) {
            add_tree(draft, x);
            continue;
        }
        x += 30;
        if (luck < 0.7F)
            add_house(draft, x);
        else
            add_pond(draft, x, 60);
        x += 40;
    }
}

}  // namespace atoms
