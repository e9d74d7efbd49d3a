#include "world/draft.hpp"

#include <loam/core/assert.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr std::size_t index_of(MaterialId material) {
    return static_cast<std::size_t>(material);
}

/// Powder that could fall or slide becomes stone. So ceilings hold, whatever was dug where.
void petrify_overhangs(Draft& draft, const Materials& book) {
    std::array<bool, 256> is_powder{};
    std::array<bool, 256> gives_way{};
    for (std::size_t id = 0; id < book.all().size(); ++id) {
        is_powder.at(id) = book.all()[id].motion == Motion::powder;
        gives_way.at(id) = book.all()[id].is_fluid();
    }
    gives_way[index_of(kept_clear)] = true;

    for (int y = 0; y + 1 < draft.size.y; ++y) {
        const std::span<MaterialId> row = draft.row(y);
        const std::span<const MaterialId> below = draft.row(y + 1);
        for (int x = 0; x < draft.size.x; ++x) {
            if (!is_powder[index_of(row[x])]) continue;
            if (gives_way[index_of(below[std::max(x - 1, 0)])] || gives_way[index_of(below[x])] ||
                gives_way[index_of(below[std::min(x + 1, draft.size.x - 1)])])
                row[x] = materials::stone;
        }
    }
}

void copy_into(Sand& sand, Draft& draft) {
    std::array<SandCell, 256> fresh{};
    for (std::size_t id = 0; id < sand.materials().all().size(); ++id)
        fresh.at(id) = sand.fresh(static_cast<MaterialId>(id));

    constexpr int band_height = 16;
    std::vector<SandCell> band(static_cast<std::size_t>(draft.size.x) * band_height);
    for (int top = 0; top < draft.size.y; top += band_height) {
        const int height = std::min(band_height, draft.size.y - top);
        auto next = band.begin();
        for (int y = top; y < top + height; ++y)
            for (const MaterialId material : draft.row(y)) *next++ = fresh[index_of(material)];
        sand.set({{0, top}, {draft.size.x, height}}, {band.begin(), next});
    }
}

}  // namespace

Layout generate_world(Sand& sand, std::uint64_t seed) {
    const IVec2 size = sand.bounds().size;
    require(size.x >= smallest_world.x && size.y >= smallest_world.y,
            "a generated world is at least {}x{}", smallest_world.x, smallest_world.y);

    Draft draft(sand, seed);
    for (const auto step : {raise_hills, lay_rock, plan_route, dig_route, line_caves, fill_pools,
                            furnish_route, build_halls, settle_surface})
        step(draft);
    petrify_overhangs(draft, sand.materials());
    copy_into(sand, draft);

    for (std::size_t index = 0; index < draft.floor.size(); index += Route::spacing)
        draft.layout.route.push_back(draft.floor[index]);
    draft.layout.exit = draft.layout.route.back() - IVec2{0, 15};
    draft.layout.signs.push_back({draft.layout.route.rbegin()[4], {Tip::exit}});
    return std::move(draft.layout);
}

}  // namespace atoms
