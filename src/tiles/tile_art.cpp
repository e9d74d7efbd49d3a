#include <loam/tiles/tile_art.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

/// A side of an outline, clockwise.
struct Edge {
    Vec2 from;
    Vec2 to;

    /// How far along it, from its left end, it passes that x.
    [[nodiscard]] float part_at(float x) const { return (x - to.x) / (from.x - to.x); }
    [[nodiscard]] float y_at(float x) const { return lerp(to.y, from.y, part_at(x)); }
};

/// A floor tile whose box has its corner at (0, 0).
class Footprint {
public:
    explicit Footprint(const Projection& projection)
        : size_(projection.tile), slanted_(projection.view == ViewKind::isometric ||
                                           projection.view == ViewKind::staggered) {
        require(projection.flaw().empty(), "{}", projection.flaw());
        const TileOutline outline = projection.outline_of({});
        const Vec2 corner = projection.box_of({}).position;
        for (std::uint32_t i = 0; i < outline.count; ++i) {
            const Edge edge{outline.points[i] - corner,
                            outline.points[(i + 1) % outline.count] - corner};
            if (edge.from != edge.to) edges_.push_back(edge);
        }
    }

    /// Whether the pixel with that middle comes within a quarter of a pixel. Those that touch at a
    /// corner must count: without them, tiles that are rounded different ways leave pinholes.
    [[nodiscard]] bool touches(Vec2 pixel) const {
        return std::ranges::all_of(edges_, [&](const Edge& edge) {
            const Vec2 outward{edge.to.y - edge.from.y, edge.from.x - edge.to.x};
            return dot(pixel - edge.from, outward) <
                   (std::abs(outward.x) + std::abs(outward.y)) * 0.75F;
        });
    }

    /// The side that faces the viewer at that x.
    [[nodiscard]] const Edge& front_at(float x) const {
        x = std::min(x, size_.x);
        return *std::ranges::min_element(edges_, {}, [x](const Edge& edge) {
            return edge.to.x < edge.from.x ? std::max(edge.to.x - x, x - edge.from.x) : INFINITY;
        });
    }

    /// From (0, 0) to (1, 1) across the cell's ground.
    [[nodiscard]] Vec2 ground_at(Vec2 point) const {
        const Vec2 part = point / size_;
        return slanted_ ? Vec2{part.y + part.x - 0.5F, part.y - part.x + 0.5F} : part;
    }

private:
    Vec2 size_;
    bool slanted_;
    std::vector<Edge> edges_;
};

/// The mean of the picture under a pixel. `locate` gives fractions of the picture, which repeats.
template <class Locate>
Color sample(const Image& picture, Vec2 pixel, float brightness, const Locate& locate) {
    constexpr int across = 4;
    require(!picture.bounds().empty(), "tile art cannot be made from an empty image");
    std::array<float, 3> light{};
    float alpha = 0;
    for (int i = 0; i < across * across; ++i) {
        const Vec2 within = (Vec2(IVec2{i % across, i / across}) + 0.5F) / float{across} - 0.5F;
        const IVec2 texel(glm::fract(locate(pixel + within)) * Vec2(picture.size()));
        const Color color = picture[glm::min(texel, picture.size() - 1)];
        const float weight = color.a;
        light[0] += weight * static_cast<float>(color.r);
        light[1] += weight * static_cast<float>(color.g);
        light[2] += weight * static_cast<float>(color.b);
        alpha += weight;
    }
    if (alpha == 0) return colors::transparent;
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F));
    };
    const float scale = brightness / alpha;
    return {byte(light[0] * scale), byte(light[1] * scale), byte(light[2] * scale),
            byte(alpha / (across * across))};
}

Color floor_pixel(const Footprint& shape, const Image& square, Vec2 pixel) {
    if (!shape.touches(pixel)) return colors::transparent;
    return sample(square, pixel, 1, [&](Vec2 point) { return shape.ground_at(point); });
}

template <class Paint>
Image painted(Vec2 size, const Paint& paint) {
    Image image(IVec2(glm::ceil(size)));
    for (IVec2 at{}; at.y < image.size().y; ++at.y)
        for (at.x = 0; at.x < image.size().x; ++at.x) image[at] = paint(Vec2(at) + 0.5F);
    return image;
}

}  // namespace

Image cut_floor(const Projection& projection, const Image& square) {
    const Footprint shape(projection);
    return painted(projection.tile, [&](Vec2 pixel) { return floor_pixel(shape, square, pixel); });
}

Image cut_floor(const Projection& projection, Color color) {
    return cut_floor(projection, Image({1, 1}, color));
}

Image build_wall(const Projection& projection, const Image& top, const Image& face,
                 const WallShades& shades) {
    const float height = projection.wall_height;
    if (!(height > 0)) return cut_floor(projection, top);

    const Footprint shape(projection);
    return painted(projection.tile + Vec2{0, height}, [&](Vec2 pixel) {
        const Edge& edge = shape.front_at(pixel.x);
        const float down = pixel.y - edge.y_at(pixel.x);
        if (down < 0) return floor_pixel(shape, top, pixel);
        if (down > height && !shape.touches(pixel - Vec2{0, height})) return colors::transparent;

        const float fall = edge.from.y - edge.to.y;
        const float shade = fall == 0 ? shades.front : fall > 0 ? shades.left : shades.right;
        return sample(face, pixel, shade, [&](Vec2 point) {
            // By the pixel's own column, which keeps level courses of bricks crisp on a slant.
            const float part = (point.y - pixel.y + std::floor(down) + 0.5F) / height;
            return Vec2{edge.part_at(point.x), std::min(part, 0.9999F)};
        });
    });
}

Image build_wall(const Projection& projection, Color color, const WallShades& shades) {
    const Image plain({1, 1}, color);
    return build_wall(projection, plain, plain, shades);
}

TileId TileSheet::add(const Image& picture, TileInfo tile) {
    const IVec2 size = picture.size();
    require(size.x <= image_.size().x, "a tile {} wide does not fit a TileSheet {} wide", size.x,
            image_.size().x);
    if (shelf_.size.x + size.x > image_.size().x) shelf_ = {{0, shelf_.end().y}, {}};
    tile.texture = texture_;
    tile.region = {{shelf_.size.x, shelf_.position.y}, size};
    shelf_.size = {shelf_.size.x + size.x, std::max(shelf_.size.y, size.y)};

    if (shelf_.end().y > image_.size().y) {
        Image taller({image_.size().x, shelf_.end().y});
        taller.paste(image_, {});
        image_ = std::move(taller);
    }
    image_.paste(picture, tile.region.position);
    return tile_set_.add(std::move(tile));
}

}  // namespace loam
