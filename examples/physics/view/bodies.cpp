#include "look.hpp"
#include "view/view.hpp"

#include <loam/physics/physics.hpp>

namespace playground {
namespace {

constexpr float rim = 1.75F;

/// Draws in a shape's own coordinates.
struct Brush {
    Draw pen;
    Transform pose;

    [[nodiscard]] Vec2 at(Vec2 point) const {
        return pose.position + rotated(point, pose.rotation);
    }
    void dot(Vec2 center, float radius, Color color) const {
        pen.circle(at(center), radius, color);
    }
    void bar(Vec2 from, Vec2 to, float width, Color color) const {
        pen.line(at(from), at(to), color, width);
    }
    void stroke(Vec2 from, Vec2 to, float radius, Color color) const {
        bar(from, to, 2 * radius, color);
        dot(from, radius, color);
        dot(to, radius, color);
    }
    void box(Vec2 half, Color color) const { bar({-half.x, 0}, {half.x, 0}, 2 * half.y, color); }
};

Color darker(Color color, float amount = 0.62F) {
    return lerp(color, palette::ink, amount);
}

Color lighter(Color color, float amount = 0.45F) {
    return lerp(color, palette::cream, amount);
}

void paint_box(const Brush& brush, Vec2 half, const Look& look) {
    brush.box(half, darker(look.color));
    const Vec2 inner = half - rim;
    brush.box(inner, look.color);
    if (look.pattern == Pattern::crate) {
        const Vec2 panel = half * 0.66F;
        brush.box(panel, darker(look.color, 0.3F));
        brush.bar(-panel, panel, half.x / 4, look.color);
        brush.bar({-panel.x, panel.y}, {panel.x, -panel.y}, half.x / 4, look.color);
        return;
    }
    const float band = half.y / 4;
    const float y = inner.y - band / 2;
    brush.bar({-inner.x, -y}, {inner.x, -y}, band, lighter(look.color));
    brush.bar({-inner.x, y}, {inner.x, y}, band, darker(look.color, 0.2F));
}

void paint_capsule(const Brush& brush, Vec2 end, float radius, Color color) {
    brush.stroke(-end, end, radius, darker(color));
    brush.stroke(-end, end, radius - rim, color);
    const Vec2 shift = (end.x > end.y ? Vec2{0, -1} : Vec2{1, 0}) * radius * 0.35F;
    brush.stroke(shift - end, shift + end, radius * 0.16F, lighter(color, 0.35F));
}

void paint_circle(const Brush& brush, float radius, const Look& look) {
    brush.dot({}, radius, darker(look.color));
    brush.dot({}, radius - rim, look.color);
    if (look.pattern == Pattern::face) {
        for (const float x : {-0.35F, 0.35F})
            brush.dot(Vec2{x, -0.12F} * radius, radius * 0.13F, palette::ink);
        brush.dot({0, 0.42F * radius}, radius * 0.19F, rgb(0x8c2f42));
    } else if (look.pattern == Pattern::wheel) {
        brush.dot({}, radius * 0.6F, palette::cream);
        for (const float turn : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F})
            brush.dot(direction(turn * tau) * radius * 0.37F, radius * 0.12F, look.color);
    } else if (look.pattern == Pattern::ball) {
        brush.dot({0.42F * radius, 0}, radius * 0.26F, lighter(look.color, 0.6F));
    } else {
        brush.dot({}, radius * 0.3F, darker(look.color, 0.35F));
    }
}

/// The points are those of a convex polygon, which the radius grows.
void paint_polygon(const Brush& brush, std::span<const Vec2> points, float radius, Color color) {
    const auto trace = [&](float thickness, Color ink) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            brush.bar(points[i], points[(i + 1) % points.size()], 2 * thickness, ink);
            brush.dot(points[i], thickness, ink);
        }
    };
    const float outer = std::max(radius, rim + 0.5F);
    trace(outer, darker(color));
    for (std::size_t i = 2; i < points.size(); ++i)
        brush.pen.triangle(brush.at(points[0]), brush.at(points[i - 1]), brush.at(points[i]),
                           color);
    trace(outer - rim, color);
}

void draw_shapes(
    Query<Entity, const Transform, const Collider, const Look, Optional<const PolygonShape>> shapes,
    const Draw& draw) {
    for (const auto [entity, transform, collider, look, polygon] : shapes) {
        const Brush brush{draw.at_depth(look.depth), draw.interpolated(entity, transform)};
        const Vec2 half = collider.at({}).half;
        if (polygon != nullptr) {
            paint_polygon(brush, polygon->points, collider.radius, look.color);
        } else if (collider.radius == 0) {
            paint_box(brush, half, look);
        } else if (half == Vec2{}) {
            paint_circle(brush, collider.radius, look);
        } else {
            paint_capsule(brush, half, collider.radius, look.color);
        }
    }
}

/// Ropes, and the pins that can break, which redden under load.
void draw_joints(Query<const Joint, Optional<const DistanceJoint>> joints,
                 Query<const Transform> transforms, const Draw& draw) {
    const auto place = [&](Entity body, Vec2 anchor) {
        if (!body) return anchor;
        return Brush{draw, draw.interpolated(body, transforms.get(body))}.at(anchor);
    };
    for (const auto [joint, rope] : joints) {
        // The first step fills in the anchors.
        if (joint.broken || !joint.anchor_a || !joint.anchor_b) continue;
        const Vec2 first = place(joint.a, *joint.anchor_a);
        if (rope != nullptr) {
            const Draw pen = draw.at_depth(depths::props);
            pen.line(first, place(joint.b, *joint.anchor_b), palette::wood, 3);
            pen.circle(first, 8, palette::steel);
        } else if (joint.break_force > 0) {
            const Draw pen = draw.at_depth(depths::marks);
            const float load = length(joint.force) / joint.break_force;
            if (!joint.a) pen.circle(first, 13, palette::iron);
            pen.circle(first, 5, palette::ink);
            pen.circle(first, 3.5F, lerp(palette::cream, rgb(0xff2040), 1.6F * load - 0.4F));
        }
    }
}

}  // namespace

void add_body_drawing(Scene& scene) {
    scene.add_system<draw_shapes>().in(Stage::draw);
    scene.add_system<draw_joints>().in(Stage::draw);
}

}  // namespace playground
