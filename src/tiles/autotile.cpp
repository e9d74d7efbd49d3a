#include <loam/tiles/autotile.hpp>

#include <algorithm>
#include <array>

namespace loam {
namespace {

/// In the order of the mask's bits. Corner n lies between side n and the next.
const std::array<IVec2, 8> steps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr std::uint8_t without_loose_corners(unsigned mask) {
    const unsigned sides = mask & 15;
    const unsigned next_sides = sides >> 1 | sides << 3;
    return static_cast<std::uint8_t>(sides | (mask & (sides & next_sides) << 4));
}

/// The first 16 have no corners, and are those of `Joining::sides`.
constexpr auto blob_masks = [] {
    std::array<std::uint8_t, 47> masks{};
    std::size_t count = 0;
    for (unsigned mask = 0; mask < 256; ++mask)
        if (without_loose_corners(mask) == mask) masks[count++] = static_cast<std::uint8_t>(mask);
    return masks;
}();

constexpr auto corner_masks = [] {
    std::array<std::uint8_t, 16> masks{};
    for (unsigned index = 0; index < masks.size(); ++index)
        masks[index] = static_cast<std::uint8_t>(index << 4);
    return masks;
}();

std::uint8_t mask_at(const Autotile& rule, const TileGrid& grid, IVec2 cell) {
    unsigned mask = 0;
    for (unsigned bit = 0; bit < steps.size(); ++bit) {
        const IVec2 other = cell + steps[bit];
        const TileId id = grid.at(other).id;
        const bool joins = grid.contains(other)
                               ? rule.holds(id) || std::ranges::count(rule.also, id) > 0
                               : rule.joins_outside;
        if (joins) mask |= 1U << bit;
    }
    return static_cast<std::uint8_t>(mask);
}

}  // namespace

std::span<const std::uint8_t> masks_of(Joining joining) {
    if (joining == Joining::corners) return corner_masks;
    return std::span(blob_masks).first(joining == Joining::sides ? 16 : blob_masks.size());
}

bool Autotile::holds(TileId id) const {
    return id >= first && id - first < std::ssize(masks_of(joining));
}

TileId Autotile::choose(std::uint8_t mask) const {
    const std::span<const std::uint8_t> masks = masks_of(joining);
    // The last has all the bits that count.
    const int wanted = without_loose_corners(mask) & masks.back();
    return static_cast<TileId>(first + (std::ranges::lower_bound(masks, wanted) - masks.begin()));
}

void Autotile::update(TileGrid& grid, IRect area) const {
    area = area.intersection(grid.bounds());
    for (IVec2 cell = area.position; cell.y < area.end().y; ++cell.y)
        for (cell.x = area.position.x; cell.x < area.end().x; ++cell.x)
            if (holds(grid.at(cell).id)) grid.set(cell, {choose(mask_at(*this, grid, cell))});
}

void Autotile::paint(TileGrid& grid, IVec2 cell) const {
    grid.set(cell, {first});
    update_around(grid, cell);
}

void Autotile::erase(TileGrid& grid, IVec2 cell, Tile replacement) const {
    grid.set(cell, replacement);
    update_around(grid, cell);
}

}  // namespace loam
