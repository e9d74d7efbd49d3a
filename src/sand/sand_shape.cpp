#include "cell_geometry.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/reflect.hpp>
#include <loam/sand/sand_body.hpp>

#include <algorithm>
#include <bit>

namespace loam {
namespace {

constexpr int side = 2 * SandShape::reach + 1;

IRect square() {
    return {IVec2{-SandShape::reach}, IVec2{side}};
}

std::optional<IVec2> first_cell_of(const Sand& sand, MaterialId material) {
    const IVec2 size = sand.bounds().size;
    for (int y = 0; y < size.y; ++y) {
        const std::span row(sand.cells().address({0, y}), static_cast<std::size_t>(size.x));
        const auto found = std::ranges::find(row, static_cast<std::uint8_t>(material));
        if (found != row.end()) return IVec2{found - row.begin(), y};
    }
    return {};
}

}  // namespace

SandShape SandShape::round(int diameter) {
    require(diameter % 2 == 1 && diameter <= side,
            "a round SandShape cannot be {} across; give it an odd diameter from 1 to {}", diameter,
            side);
    SandShape shape;
    detail::each_in_disc({}, diameter / 2, square(), [&](IVec2 offset) { shape.insert(offset); });
    return shape;
}

void SandShape::insert(IVec2 offset) {
    require(square().contains(offset), "({}, {}) is more than {} cells from a SandShape's middle",
            offset.x, offset.y, reach);
    rows_[offset.y + reach] |= 1U << (offset.x + reach);
}

bool SandShape::contains(IVec2 offset) const {
    return square().contains(offset) && (rows_[offset.y + reach] >> (offset.x + reach) & 1) != 0;
}

IRect SandShape::bounds() const {
    std::uint32_t used_columns = 0;
    std::uint32_t used_rows = 0;
    for (int y = 0; y < side; ++y) {
        used_columns |= rows_[y];
        used_rows |= rows_[y] != 0 ? 1U << y : 0;
    }
    if (used_rows == 0) return {};
    const IVec2 first{std::countr_zero(used_columns), std::countr_zero(used_rows)};
    const IVec2 end{std::bit_width(used_columns), std::bit_width(used_rows)};
    return IRect::from_corners(first - reach, end - reach).intersection(square());
}

int SandShape::count() const {
    int total = 0;
    for (const std::uint32_t row : rows_) total += std::popcount(row);
    return total;
}

void describe(Describer& describer, SandShape& shape) {
    describer.field("rows", shape.rows_);
}

Result<SandCluster> find_cluster(const Sand& sand, MaterialId material) {
    const std::string& name = sand.materials()[material].name;
    const std::optional<IVec2> first = first_cell_of(sand, material);
    if (!first) return fail("there are no {} cells", name);

    std::vector<IVec2> cells{*first};
    IRect area{*first, {1, 1}};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        detail::each_cell(IRect{cells[next], {1, 1}}.grown(1), [&](IVec2 cell) {
            if (sand.material_at(cell) != material || std::ranges::count(cells, cell) > 0) return;
            cells.push_back(cell);
            area = detail::joined(area, {cell, {1, 1}});
        });
        if (area.size.x > side || area.size.y > side)
            return fail("the {} cells at ({}, {}) are more than {} across, too many for a body",
                        name, first->x, first->y, side);
    }

    SandCluster cluster{.middle = area.center(), .material = material};
    for (const IVec2 cell : cells) cluster.shape.insert(cell - cluster.middle);
    return cluster;
}

}  // namespace loam
