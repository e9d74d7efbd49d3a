#pragma once

#include <loam/core/projection.hpp>
#include <loam/core/trig.hpp>

#include <optional>

namespace loam::detail {

/// How a world's Transforms reach the picture, with a Projection or without.
///
/// Light and particles spread on the *plane*: the picture, stretched along its axes until floor
/// tiles are regular and a cell apart. It is the ground itself, but for a turn and for the zigzag
/// of rows that interlock, which would bend every ray.
class Ground {
public:
    Ground() = default;
    explicit Ground(const Projection* projection) {
        if (projection == nullptr) return;
        projection_ = *projection;
        unit_ = unit_of(*projection);
        turn_ = projection->view == ViewKind::isometric ? pi / 4 : 0;
    }

    /// Null without one.
    [[nodiscard]] const Projection* projection() const {
        return projection_ ? &*projection_ : nullptr;
    }
    [[nodiscard]] bool interlocks() const {
        return projection_ && (projection_->view == ViewKind::staggered ||
                               projection_->view == ViewKind::hexagonal);
    }
    [[nodiscard]] float wall_height() const { return projection_ ? projection_->wall_height : 0; }

    [[nodiscard]] Vec2 to_picture(Vec2 ground) const {
        return projection_ ? projection_->to_picture(ground) : ground;
    }
    [[nodiscard]] Vec2 to_ground(Vec2 picture) const {
        return projection_ ? projection_->to_ground(picture) : picture;
    }
    /// A rectangle of the ground around all that lies in one of the picture.
    [[nodiscard]] Rect under(Rect picture) const {
        Vec2 low = to_ground(picture.position);
        Vec2 high = low;
        for (const Vec2 corner : {Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            const Vec2 point = to_ground(picture.position + corner * picture.size);
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        return Rect::from_corners(low, high).grown(interlocks() ? 1 : 0);
    }

    /// The picture's size of the plane's unit square.
    [[nodiscard]] Vec2 unit() const { return unit_; }
    /// What turns an angle on the ground into one on the plane.
    [[nodiscard]] float turn() const { return turn_; }

    friend bool operator==(const Ground&, const Ground&) = default;

private:
    [[nodiscard]] static Vec2 unit_of(const Projection& projection) {
        const Vec2 tile = projection.tile;
        if (projection.view == ViewKind::top_down) return tile;
        if (projection.view != ViewKind::hexagonal) return tile / std::numbers::sqrt2_v<float>;
        const Vec2 across_rows = (tile + projection.stagger.side) / std::numbers::sqrt3_v<float>;
        return projection.stagger.columns ? Vec2{across_rows.x, tile.y}
                                          : Vec2{tile.x, across_rows.y};
    }

    std::optional<Projection> projection_;
    Vec2 unit_{1, 1};
    float turn_ = 0;
};

}  // namespace loam::detail
