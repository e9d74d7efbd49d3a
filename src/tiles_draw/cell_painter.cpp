#include "cell_painter.hpp"

#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

class CellPainter {
public:
    CellPainter(const Tilemap& map, const TileLooks& looks, Sort sort, const Draw& draw)
        : map_(map), view_(map.projection), looks_(looks), by_y_(sort == Sort::y),
          pen_(draw.on(map.layer).unprojected()),
          origin_(map.origin_seen_from(draw.view().pose().position)),
          grain_(std::ldexp(1.0F, std::ilogb(std::min(view_.tile.x, view_.tile.y)) - 8)) {}

    void paint() const {
        const Rect seen = pen_.visible();
        if (seen.empty()) return;
        const Rect area = reach_of({seen.position - origin_, seen.size});
        const IRect cells = view_.cells_under(area).intersection(map_.grid.bounds());
        if (cells.empty()) return;

        if (view_.view == ViewKind::top_down)
            paint_in_order(cells);
        else if (view_.view == ViewKind::isometric)
            paint_diagonals(cells, area);
        else
            paint_interlocking(cells);
    }

private:
    /// What a cell's box must touch for its picture, however large and turned, to touch `seen`.
    [[nodiscard]] Rect reach_of(Rect seen) const {
        const float side = std::max({looks_.longest_side, view_.tile.x, view_.tile.y});
        const Vec2 over = side - view_.tile;
        const Rect area = Rect::from_corners(seen.position - looks_.most_offset - Vec2{over.x, 0},
                                             seen.end() - looks_.least_offset + Vec2{0, over.y});
        return view_.view == ViewKind::hexagonal ? area.grown(side) : area;
    }

    void paint_in_order(IRect cells) const {
        const bool left = map_.order == TileOrder::left_down || map_.order == TileOrder::left_up;
        const bool up = map_.order == TileOrder::right_up || map_.order == TileOrder::left_up;
        for (int row = 0; row < cells.size.y; ++row) {
            const int y = up ? cells.end().y - 1 - row : cells.position.y + row;
            for (int column = 0; column < cells.size.x; ++column)
                paint_cell({left ? cells.end().x - 1 - column : cells.position.x + column, y});
        }
    }

    /// A row of the picture is the cells of one x + y, and a column those of one x - y.
    void paint_diagonals(IRect cells, Rect area) const {
        const Vec2 half = view_.tile / 2.0F;
        const IVec2 first = cell_at(area.position / half) - IVec2{1, 2};
        const IVec2 last = cell_at(area.end() / half) + IVec2{1, 0};
        const IVec2 low = cells.position;
        const IVec2 high = cells.end() - 1;
        for (int sum = std::max(first.y, low.x + low.y); sum <= std::min(last.y, high.x + high.y);
             ++sum) {
            const int left = std::max({low.x, sum - high.y, (sum + first.x) / 2});
            const int right = std::min({high.x, sum - low.y, (sum + last.x) / 2});
            for (int x = left; x <= right; ++x) paint_cell({x, sum - x});
        }
    }

    /// Where columns are shifted down, a row of cells is two rows of the picture.
    void paint_interlocking(IRect cells) const {
        const int step = view_.stagger.columns ? 2 : 1;
        const int upper = view_.stagger.even ? 1 : 0;
        for (int y = cells.position.y; y < cells.end().y; ++y) {
            for (int pass = 0; pass < step; ++pass) {
                const int skipped = (cells.position.x + upper + pass) % step;
                for (int x = cells.position.x + skipped; x < cells.end().x; x += step)
                    paint_cell({x, y});
            }
        }
    }

    /// Rounded to a power of two, so that the sums and halves that make a quad's corners are exact.
    /// Neighbours then share an edge to the bit, and no zoom can open a line between them.
    [[nodiscard]] Vec2 corner(Vec2 point) const {
        return glm::floor((origin_ + point) / grain_ + 0.5F) * grain_;
    }

    [[nodiscard]] Rect box_of(IVec2 cell) const {
        if (view_.view != ViewKind::top_down)
            return {corner(view_.box_of(cell).position), view_.tile};
        const Vec2 first = corner(Vec2(cell) * view_.tile);
        return {first, corner(Vec2(cell + 1) * view_.tile) - first};
    }

    void paint_cell(IVec2 cell) const {
        const Tile tile = map_.grid.at(cell);
        const TileLook* const look = looks_.find(tile.id);
        if (look == nullptr) return;

        const Rect box = box_of(cell);
        const bool hexagon = view_.view == ViewKind::hexagonal;
        const bool across = !hexagon && (tile.turn & Tile::flip_diagonal) != 0;
        Vec2 size = across ? Vec2{look->size.y, look->size.x} : look->size;
        if (size.x <= 0 || size == view_.tile) size = box.size;

        Sprite sprite{.texture = look->texture,
                      .region = look->region,
                      .size = size,
                      .tint = tinted(look->tint, map_.tint),
                      .flip_x = (tile.turn & Tile::flip_x) != 0,
                      .flip_y = (tile.turn & Tile::flip_y) != 0,
                      .depth = map_.depth};
        Transform place{Vec2{box.position.x, box.end().y} + look->offset +
                        Vec2{size.x, -size.y} / 2.0F};
        if (across) {
            // A diagonal flip is a flip upside down and then a quarter turn.
            sprite.size = {size.y, size.x};
            sprite.flip_y = !std::exchange(sprite.flip_x, sprite.flip_y);
            place.rotation = tau / 4;
        } else if (hexagon) {
            place.rotation = ((tile.turn & Tile::turn_60) != 0 ? tau / 6 : 0) +
                             ((tile.turn & Tile::turn_120) != 0 ? tau / 3 : 0);
        }
        if (by_y_)
            sprite.depth +=
                look->stands || map_.stands ? box.center().y - place.position.y : flat_depth;
        pen_.sprite(sprite, place);
    }

    const Tilemap& map_;
    const Projection& view_;
    const TileLooks& looks_;
    bool by_y_;
    Draw pen_;
    Vec2 origin_;
    float grain_;
};

}  // namespace

void paint_cells(const Tilemap& map, const TileLooks& looks, Sort sort, const Draw& draw) {
    if (map.flaw().empty() && map.grid.count() > 0) CellPainter(map, looks, sort, draw).paint();
}

}  // namespace loam::detail
