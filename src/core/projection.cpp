#include <loam/core/projection.hpp>
#include <loam/core/solid_grid.hpp>

#include <cmath>
#include <limits>

namespace loam {
namespace {

/// A staggered or hexagonal view, mirrored if need be so that its rows are what is shifted.
class Rows {
public:
    explicit Rows(const Projection& projection)
        : stagger_(projection.stagger), tile_(turned(projection.tile)),
          side_(projection.view == ViewKind::hexagonal ? stagger_.side : 0),
          pitch_((tile_.y + side_) / 2) {}

    [[nodiscard]] Vec2 to_picture(Vec2 ground) const {
        const Vec2 point = turned(ground);
        const float row = point.y - 0.5F;
        return turned(Vec2{(point.x + shift(row)) * tile_.x, row * pitch_ + tile_.y / 2});
    }

    [[nodiscard]] Vec2 to_ground(Vec2 picture) const {
        const Vec2 point = turned(picture);
        const float row = (point.y - tile_.y / 2) / pitch_;
        return turned(Vec2{point.x / tile_.x - shift(row), row + 0.5F});
    }

    /// Of the two rows that may reach the point, the one whose cell it is deeper in.
    [[nodiscard]] IVec2 cell_at(Vec2 picture) const {
        const Vec2 point = turned(picture);
        const int lower = loam::cell_at(point / pitch_).y;
        IVec2 best{};
        float least = std::numeric_limits<float>::infinity();
        for (const int row : {lower, lower - 1}) {
            const auto y = static_cast<float>(row);
            const int column = loam::cell_at(point / tile_.x - shift(y)).x;
            const Vec2 center = to_picture(turned(Vec2(column, row) + 0.5F));
            const Vec2 away = glm::abs(point - turned(center));
            const float reach = away.y + away.x * (tile_.y - side_) / tile_.x;
            if (reach >= least) continue;
            least = reach;
            best = {column, row};
        }
        return turned(best);
    }

    [[nodiscard]] TileOutline hexagon(Vec2 center) const {
        const Vec2 half = tile_ / 2.0F;
        const float end = side_ / 2;
        TileOutline outline{{{{0, -half.y},
                              {half.x, -end},
                              {half.x, end},
                              {0, half.y},
                              {-half.x, end},
                              {-half.x, -end}}},
                            6};
        // A quarter turn, unlike a mirror, keeps them clockwise.
        for (Vec2& point : outline.points)
            point = center + (stagger_.columns ? Vec2{-point.y, point.x} : point);
        return outline;
    }

private:
    template <class Vector>
    [[nodiscard]] Vector turned(Vector vector) const {
        return stagger_.columns ? Vector{vector.y, vector.x} : vector;
    }

    /// In tiles: 0 and 0.5 in turn at whole rows, and a zigzag between them.
    [[nodiscard]] float shift(float row) const {
        const float pairs = (stagger_.even ? row + 1 : row) / 2;
        return std::abs(pairs - std::floor(pairs + 0.5F));
    }

    Stagger stagger_;
    Vec2 tile_;
    float side_;
    float pitch_;
};

bool interlocks(ViewKind view) {
    return view == ViewKind::staggered || view == ViewKind::hexagonal;
}

}  // namespace

Vec2 Projection::to_picture(Vec2 ground) const {
    if (interlocks(view)) return Rows(*this).to_picture(ground);
    if (view == ViewKind::top_down) return ground * tile;
    return Vec2{ground.x - ground.y, ground.x + ground.y} * tile / 2.0F;
}

Vec2 Projection::to_ground(Vec2 picture) const {
    if (interlocks(view)) return Rows(*this).to_ground(picture);
    const Vec2 tiles = picture / tile;
    return view == ViewKind::top_down ? tiles : Vec2{tiles.y + tiles.x, tiles.y - tiles.x};
}

TileOutline Projection::outline_of(IVec2 cell) const {
    const Vec2 center = center_of(cell);
    if (view == ViewKind::hexagonal) return Rows(*this).hexagon(center);
    const Vec2 across{tile.x / 2, 0};
    const Vec2 down{0, tile.y / 2};
    if (view != ViewKind::top_down)
        return {{center - down, center + across, center + down, center - across}, 4};
    const Vec2 top = center - down;
    const Vec2 bottom = center + down;
    return {{top - across, top + across, bottom + across, bottom - across}, 4};
}

IVec2 Projection::cell_at(Vec2 picture) const {
    return interlocks(view) ? Rows(*this).cell_at(picture) : loam::cell_at(to_ground(picture));
}

IRect Projection::cells_under(Rect picture) const {
    // A box touches the area if its middle is within half a tile of it.
    const Vec2 first = picture.position - tile / 2.0F;
    const Vec2 last = picture.end() + tile / 2.0F;
    Vec2 least = to_ground(first);
    Vec2 most = least;
    for (const Vec2 corner : {Vec2{last.x, first.y}, Vec2{first.x, last.y}, last}) {
        least = glm::min(least, to_ground(corner));
        most = glm::max(most, to_ground(corner));
    }
    const float zigzag = interlocks(view) ? 0.5F : 0;
    return IRect::from_corners(loam::cell_at(least + 0.5F - zigzag),
                               loam::cell_at(most + 0.5F + zigzag));
}

std::string_view Projection::flaw() const {
    if (!(tile.x > 0 && tile.y > 0)) return "a projection's tile must be larger than nothing";
    const float longest = stagger.columns ? tile.x : tile.y;
    if (view == ViewKind::hexagonal && !(stagger.side >= 0 && stagger.side <= longest))
        return "a hexagon's side must be from 0 to the size of its tile";
    return "";
}

}  // namespace loam
