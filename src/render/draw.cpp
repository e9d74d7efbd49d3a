#include "draw_list.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>
#include <optional>

namespace loam {
namespace {

using detail::Bounds;
using detail::DrawList;
using detail::QuadKind;
using detail::shape_quad;

Space space_of(DrawList& list, LayerId layer) {
    return list.layers[list.layers.obtain(layer)].space;
}

void store_uniform(DrawList& list, Handle<Shader> shader, std::string_view name,
                   detail::Uniform::Value value) {
    for (detail::Uniform& uniform : list.uniforms) {
        if (uniform.shader != shader || uniform.name != name) continue;
        uniform.value = value;
        return;
    }
    list.uniforms.push_back({shader, std::string(name), value});
}

}  // namespace

Draw Draw::on(LayerId layer) const {
    Draw pen = *this;
    pen.layer_ = layer;
    return pen;
}

Draw Draw::at_depth(float depth) const {
    Draw pen = *this;
    pen.depth_ = depth;
    return pen;
}

Draw Draw::blended(Blend blend) const {
    Draw pen = *this;
    pen.blend_ = blend;
    return pen;
}

Draw Draw::shaded(Handle<Shader> shader) const {
    Draw pen = *this;
    pen.shader_ = shader;
    return pen;
}

Draw Draw::unprojected() const {
    Draw pen = *this;
    pen.projects_ = false;
    return pen;
}

Draw Draw::clipped(Rect area) const {
    require(list_->clips.size() <= UINT16_MAX,
            "a frame can have 65,535 clips; keep a clipped pen and reuse it");
    Draw pen = *this;
    pen.clip_ = static_cast<std::uint16_t>(list_->clips.size());
    list_->clips.push_back({area, space_of(*list_, layer_), clip_});
    return pen;
}

void Draw::add(const detail::Quad& quad, const Bounds& bounds, float y,
               Handle<Texture> texture) const {
    const detail::Material material = list_->materials.obtain(texture, shader_);
    add(quad, bounds, y, material);
    material.move_to_page(list_->items.back().quad);
}

void Draw::add(const detail::Quad& quad, const Bounds& bounds, float y,
               const detail::Material& material) const {
    require(clip_ < list_->clips.size(),
            "this clipped Draw is from an earlier frame; make it anew");
    const detail::Rank rank = list_->layers.obtain(layer_);
    list_->items.push_back({quad,
                            bounds,
                            detail::sort_key(rank, list_->layers[rank].sort, depth_, y),
                            {material.index, clip_}});
    list_->items.back().quad.style |= detail::blend_style(blend_);
}

void Draw::sprite(const Sprite& sprite, const Transform& transform) const {
    Draw pen = at_depth(depth_ + sprite.depth);
    if (sprite.layer != LayerId{}) pen.layer_ = sprite.layer;
    if (sprite.shader) pen.shader_ = sprite.shader;
    const IVec2 texels = sprite.region.empty()
                             ? list_->materials.obtain(sprite.texture, pen.shader_).size
                             : sprite.region.size;
    Transform shown = transform;
    if (projects_ && space_of(*list_, pen.layer_) == Space::world)
        shown.position = list_->ground.to_picture(transform.position);
    const detail::Placement placement = detail::place(sprite, shown, texels);
    detail::Quad quad{};
    pack_sprite(quad, sprite, placement);
    pen.add(quad, placement.bounds(), shown.position.y, sprite.texture);
}

void Draw::image(Handle<Texture> texture, Rect area, IRect region, Color tint) const {
    if (area.empty()) return;
    add(detail::image_quad(area, region, tint), {area.position, area.end()}, area.end().y, texture);
}

void Draw::nine_slice(Handle<Texture> texture, Rect area, const NineSlice& slices,
                      Color tint) const {
    const IRect whole =
        slices.region.empty() ? IRect{{}, assets().get(texture).size()} : slices.region;
    const auto [left, top, right, bottom] = slices.borders;
    const IVec2 near = glm::clamp({left, top}, IVec2{}, whole.size);
    const IVec2 far = glm::clamp({right, bottom}, IVec2{}, whole.size - near);
    const Vec2 scale = glm::min(area.size / glm::max(Vec2(near + far), 1e-6F), slices.scale);

    const std::array from{whole.position, whole.position + near, whole.end() - far, whole.end()};
    const std::array to{area.position, area.position + Vec2(near) * scale,
                        area.end() - Vec2(far) * scale, area.end()};
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const auto part =
                IRect::from_corners({from[x].x, from[y].y}, {from[x + 1].x, from[y + 1].y});
            if (!part.empty())
                image(texture, Rect::from_corners({to[x].x, to[y].y}, {to[x + 1].x, to[y + 1].y}),
                      part, tint);
        }
    }
}

void Draw::rect(Rect area, Color color, ShapeStyle style) const {
    if (style.outline <= 0 && style.corner_radius <= 0) {
        image({}, area, {}, color);
    } else if (!area.empty()) {
        add(shape_quad(QuadKind::box, area.position, area.end(),
                       {style.corner_radius, style.outline}, color),
            {area.position, area.end()}, area.end().y);
    }
}

void Draw::circle(Vec2 center, float radius, Color color, ShapeStyle style) const {
    // Any corner radius past half the side gives a circle. The diameter is safe from rounding.
    style.corner_radius = 2 * radius;
    rect(Rect::from_center(center, Vec2(2 * radius)), color, style);
}

void Draw::line(Vec2 from, Vec2 to, Color color, float width) const {
    if (from == to || width <= 0) return;
    const Bounds ends = Bounds::around(from, to);
    add(shape_quad(QuadKind::line, from, to, {width, 0}, color),
        {ends.low - width / 2, ends.high + width / 2}, ends.high.y);
}

void Draw::triangle(Vec2 a, Vec2 b, Vec2 c, Color color) const {
    mesh(std::array<MeshVertex, 3>{{{a, {0, 0}, color}, {b, {1, 0}, color}, {c, {0, 1}, color}}},
         std::array<std::uint16_t, 3>{0, 1, 2});
}

void Draw::mesh(std::span<const MeshVertex> vertices, std::span<const std::uint16_t> indices,
                Handle<Texture> texture) const {
    require(indices.size() % 3 == 0,
            "a mesh has three indices to a triangle, and {} is no multiple", indices.size());
    if (indices.empty()) return;
    const std::uint16_t last = std::ranges::max(indices);
    require(last < vertices.size(), "a mesh with {} vertices has the index {}", vertices.size(),
            last);

    const detail::Material material = list_->materials.obtain(texture, shader_);
    const std::size_t first_vertex = list_->vertices.size();
    float bottom = vertices.front().position.y;
    for (const auto& [position, uv, color] : vertices) {
        material.move_to_page(
            list_->vertices.emplace_back(detail::vertex_record(position, uv, color)));
        bottom = std::max(bottom, position.y);
    }
    for (; !indices.empty(); indices = indices.subspan(3)) {
        const auto corner = [&](std::size_t number) { return vertices[indices[number]].position; };
        const Bounds bounds{glm::min(corner(0), glm::min(corner(1), corner(2))),
                            glm::max(corner(0), glm::max(corner(1), corner(2)))};
        add(triangle_quad(bounds, first_vertex, indices.first<3>(), vertices[indices[0]].color),
            bounds, bottom, material);
    }
}

void Draw::set_uniform(Handle<Shader> shader, std::string_view name, float value) const {
    store_uniform(*list_, shader, name, value);
}

void Draw::set_uniform(Handle<Shader> shader, std::string_view name, Vec2 value) const {
    store_uniform(*list_, shader, name, value);
}

void Draw::set_uniform(Handle<Shader> shader, std::string_view name, Color value) const {
    store_uniform(*list_, shader, name, value);
}

void Draw::set_uniform(Handle<Shader> shader, std::string_view name, Handle<Texture> value) const {
    store_uniform(*list_, shader, name, value);
}

void Draw::update_texture(Handle<Texture> texture, IRect area,
                          std::span<const Color> pixels) const {
    require(!list_->assets.get(texture).view,
            "update_texture takes a whole texture; give it the page, not one of its regions");
    Image& whole = list_->assets.edit(texture).image;
    whole.paste(pixels, area);
    list_->patches.push_back(
        {texture, whole.bounds().intersection(area), list_->assets.revision(texture)});
}

Assets& Draw::assets() const {
    return list_->assets;
}

Transform Draw::interpolated(Entity entity, const Transform& current) const {
    return list_->previous_tick.at(entity, current, list_->alpha);
}

float Draw::alpha() const {
    return list_->alpha;
}

double Draw::seconds() const {
    return list_->seconds;
}

const CameraView& Draw::view() const {
    return list_->passes.main().view;
}

Rect Draw::visible() const {
    const detail::Rank rank = list_->layers.obtain(layer_);
    std::optional<Rect> all;
    for (const detail::Pass& pass : list_->passes.all()) {
        if (!pass.shown[rank]) continue;
        const Rect seen = pass.view.visible(list_->layers[rank].space);
        all = all ? Rect::from_corners(glm::min(all->position, seen.position),
                                       glm::max(all->end(), seen.end()))
                  : seen;
    }
    return all.value_or(Rect{});
}

float Draw::pixels_per_unit() const {
    return view().pixels_per_unit(space_of(*list_, layer_));
}

const RenderStats& Draw::stats() const {
    return list_->stats;
}

}  // namespace loam
