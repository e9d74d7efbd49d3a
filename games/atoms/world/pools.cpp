// Liquids. Each pool is all the air that is joined below one level, so it has nowhere to flow.

#include "world/draft.hpp"

namespace atoms {

using namespace loam;

namespace {

bool holds(MaterialId bank, MaterialId liquid, const Draft& draft) {
    if (bank == materials::stone || bank == materials::wall) return true;
    if (liquid == materials::acid) return false;
    if (bank == materials::earth || bank == draft.own.amber) return true;
    return liquid != materials::lava && bank != kept_clear && bank != materials::water &&
           bank != materials::oil && bank != materials::lava;
}

/// Floods from `source` up to its own row. It changes nothing if that would leak or do harm.
bool pour(Draft& draft, IVec2 source, MaterialId liquid) {
    constexpr std::size_t most_cells = 24'000;
    constexpr int most_depth = 90;
    if (draft.at(source) != materials::air) return false;

    // While it spreads it is smoke, to tell it from pools that were there before.
    std::vector<IVec2> flooded{source};
    draft.set(source, materials::smoke);
    bool is_sound = true;
    for (std::size_t next = 0; is_sound && next < flooded.size(); ++next) {
        is_sound = flooded.size() < most_cells && flooded[next].y < source.y + most_depth;
        for_each_cell({flooded[next] - 1, {3, 3}}, [&](IVec2 cell) {
            const MaterialId found = draft.at(cell);
            if (found == materials::smoke || (cell.y < source.y && draft.is_open(cell))) return;
            if (found == materials::air) {
                draft.set(cell, materials::smoke);
                flooded.push_back(cell);
            } else if (!holds(found, liquid, draft)) {
                is_sound = false;
            }
        });
    }
    for (const IVec2 cell : flooded) draft.set(cell, is_sound ? liquid : materials::air);
    return is_sound;
}

MaterialId liquid_for(Draft& draft, IVec2 cell) {
    const Zone zone = draft.zone_of(cell);
    if (zone == Zone::depths) return materials::lava;
    return draft.random.chance(zone == Zone::mines ? 0.35F : 0.15F) ? materials::oil
                                                                    : materials::water;
}

/// Where a drop from `cell` would come to rest.
IVec2 trickle(const Draft& draft, IVec2 cell) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const int aside : {0, -1, 1, -3, 3, -6, 6, -10, 10}) {
            if (draft.at(cell + IVec2{aside, 1}) != materials::air) continue;
            cell += IVec2{aside, 1};
            moved = true;
            break;
        }
    }
    return cell;
}

void fill_stretch(Draft& draft, const Stretch& stretch) {
    const MaterialId liquid = liquid_for(draft, stretch.middle);
    if (stretch.feature == Feature::pit) pour(draft, stretch.middle + IVec2{0, 3}, liquid);
    if (stretch.feature != Feature::cavern) return;
    for (const int drop : {16, 26, 36})
        if (pour(draft, stretch.middle + IVec2{0, drop}, liquid)) return;
}

}  // namespace

void fill_pools(Draft& draft) {
    for (const Stretch& stretch : draft.stretches) fill_stretch(draft, stretch);

    const Rect underground = Rect::from_corners({0, draft.sea_level + 120}, draft.size);
    for (int tries = draft.size.x * draft.size.y / 14'000; tries > 0; --tries) {
        const IVec2 start = draft.random.point_in(underground);
        if (draft.at(start) != materials::air) continue;
        const IVec2 bottom = trickle(draft, start);
        const MaterialId liquid = liquid_for(draft, bottom);
        for (int depth = draft.random.integer(24, 56); depth > 8; depth /= 2)
            if (pour(draft, bottom - IVec2{0, depth}, liquid)) break;
    }
}

}  // namespace atoms
