#include "walls.hpp"

namespace loam::detail {

void WallScanner::scan(const SolidGrid& grid, const Ground& ground, Rect area) {
    ground_ = ground;
    frame_ = grid.frame();
    const IRect whole = IRect{{}, frame_.size}.grown(grid.walled() ? 1 : 0);
    cells_ = frame_.cells_under(ground.under(area)).intersection(whole);
    if (cells_.empty()) return;

    const IRect read = cells_.grown(1);
    opaque_.resize(static_cast<std::size_t>(read.size.x) * read.size.y);
    auto flag = opaque_.begin();
    bool any = false;
    for (int y = read.position.y; y < read.end().y; ++y) {
        for (int x = read.position.x; x < read.end().x; ++x, ++flag) {
            *flag = grid.at({x, y}).opaque ? 1 : 0;
            any = any || *flag != 0;
        }
    }
    if (any)
        find_steps();
    else
        cells_ = {};
}

void WallScanner::find_steps() {
    steps_.fill({{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}});
    sides_ = 4;
    if (!ground_.interlocks()) return;

    const Projection& projection = *ground_.projection();
    for (const int parity : {0, 1}) {
        const IVec2 cell = cell_at(frame_.origin + 0.5F) + parity;
        const TileOutline outline = projection.outline_of(cell);
        sides_ = outline.count;
        for (std::uint32_t side = 0; side < sides_; ++side) {
            const Vec2 mirrored = outline.points[side] + outline.points[(side + 1) % sides_] -
                                  projection.center_of(cell);
            steps_[parity][side] = glm::clamp(projection.cell_at(mirrored) - cell, -1, 1);
        }
    }
}

const WallScanner::Steps& WallScanner::steps_of(IVec2 cell) const {
    const bool by_column = ground_.interlocks() && ground_.projection()->stagger.columns;
    return steps_[(by_column ? cell.x : cell.y) & 1];
}

TileOutline WallScanner::outline_of(IVec2 cell) const {
    if (ground_.interlocks())
        return ground_.projection()->outline_of(cell_at(frame_.origin + 0.5F) + cell);
    // From whole numbers, so that neighbours agree on a corner to the last bit.
    const auto corner = [&](int right, int down) {
        return ground_.to_picture(frame_.area_of(cell + IVec2{right, down}).position);
    };
    return {{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, 4};
}

void WallScanner::add_edges_of(IVec2 cell, std::vector<WallEdge>& edges) const {
    const Steps& steps = steps_of(cell);
    for (std::uint32_t side = 0; side < sides_; ++side) {
        if (opaque(cell + steps[side])) continue;
        const std::uint32_t next = (side + 1) % sides_;
        const auto continues = [&](IVec2 other) {
            return !ground_.interlocks() && cells_.contains(other) && opaque(other) &&
                   !opaque(other + steps[side]);
        };
        if (continues(cell - steps[next])) continue;
        IVec2 last = cell;
        while (continues(last + steps[next])) last += steps[next];
        edges.push_back({outline_of(cell).points[side], outline_of(last).points[next]});
    }
}

void WallScanner::add_edges(std::vector<WallEdge>& edges) const {
    for (int y = cells_.position.y; y < cells_.end().y; ++y)
        for (int x = cells_.position.x; x < cells_.end().x; ++x)
            if (opaque({x, y})) add_edges_of({x, y}, edges);
}

void WallScanner::add_outlines(std::vector<TileOutline>& outlines) const {
    const IRect inside = cells_.intersection({{}, frame_.size});
    for (int y = inside.position.y; y < inside.end().y; ++y)
        for (int x = inside.position.x; x < inside.end().x; ++x)
            if (opaque({x, y})) outlines.push_back(outline_of({x, y}));
}

}  // namespace loam::detail
