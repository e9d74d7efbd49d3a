#pragma once

// Drawing for one frame, from a system in Stage::draw:
//
//     void draw_health(Single<const Health> health, const Draw& draw) {
//         const Draw hud = draw.on(layers::hud);
//         hud.rect({{8, 8}, {health->points, 6}}, rgb(0xe04050));
//     }

#include <loam/gfx/camera.hpp>
#include <loam/gfx/render_stats.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/gfx/text.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace loam {

struct Burst;
struct Light;
struct Transform;

namespace detail {
struct Bounds;
struct DrawList;
struct Material;
struct Quad;
}  // namespace detail

struct ShapeStyle {
    float outline = 0;  ///< The width of a border on the inside. Zero fills the shape.
    float corner_radius = 0;
};

/// How a picture stretches as a frame: its corners keep their size, and its edges their thickness.
struct NineSlice {
    std::array<int, 4> borders{};  ///< Left, top, right and bottom, in texels.
    float scale = 1;               ///< The layer's units to a texel of the borders.
    IRect region{};                ///< Empty means the whole texture.
};

struct MeshVertex {
    Vec2 position{};
    Vec2 uv{};      ///< From (0, 0) to (1, 1) across the texture, or across an atlas's region.
    Color color{};  ///< A tint, blended across each triangle.
};

/// A pen: a small value that knows its layer, depth, blend, shader and clip. Changing one gives a
/// new pen, so no system can leave a setting behind for the next. A pen lasts for one frame.
///
/// What it draws is culled, sorted and batched with the world's sprites. On a tie it comes after
/// them, in the order of the calls. On a layer sorted by y, a shape's y is that of its bottom.
class Draw {
public:
    static constexpr bool for_drawing = true;

    explicit Draw(detail::DrawList& list) : list_(&list) {}

    [[nodiscard]] Draw on(LayerId layer) const;
    [[nodiscard]] Draw at_depth(float depth) const;
    [[nodiscard]] Draw blended(Blend blend) const;
    [[nodiscard]] Draw shaded(Handle<Shader> shader) const;
    /// Draws only inside the area and any earlier clip. The area is in this layer's units; under a
    /// rotated camera it becomes the upright rectangle around them.
    [[nodiscard]] Draw clipped(Rect area) const;
    /// Takes a sprite's Transform as a point of the picture, whatever the world's Projection.
    [[nodiscard]] Draw unprojected() const;

    /// The pen fills in the layer, blend and shader that the sprite leaves at their defaults, and
    /// adds its depth. On a world layer the Transform goes through the world's Projection, as an
    /// entity's does. All else that a pen draws is given in the picture.
    void sprite(const Sprite& sprite, const Transform& transform) const;
    /// Stretches a region, in texels, over an area. An empty region means the whole texture.
    void image(Handle<Texture> texture, Rect area, IRect region = {}, Color tint = {}) const;
    /// In an area that is too small for its borders, they shrink.
    void nine_slice(Handle<Texture> texture, Rect area, const NineSlice& slices,
                    Color tint = {}) const;

    void rect(Rect area, Color color, ShapeStyle style = {}) const;
    void circle(Vec2 center, float radius, Color color, ShapeStyle style = {}) const;
    void line(Vec2 from, Vec2 to, Color color, float width = 1) const;
    /// Its edges are not smoothed, so triangles join without a seam.
    void triangle(Vec2 a, Vec2 b, Vec2 c, Color color) const;
    /// Each three indices make a triangle. They are drawn in their order, and sorted as one thing.
    /// Without a texture they show their colours alone. Both spans are copied.
    void mesh(std::span<const MeshVertex> vertices, std::span<const std::uint16_t> indices,
              Handle<Texture> texture = {}) const;

    /// A light for this frame alone, such as a muzzle's flash. It needs `light_extension`.
    void light(const Light& light, const Transform& transform) const;
    /// Starts particles now, as a tick does with the same cue. It needs `particle_extension`.
    void burst(const Burst& burst) const;

    /// Draws UTF-8, and returns the box that it fills.
    Rect text(std::string_view text, Vec2 position, const TextStyle& style = {}) const;
    /// The same for what `arrange_text` has made with that style. Its colours may differ.
    Rect text(const TextLayout& layout, Vec2 position, const TextStyle& style) const;
    /// The size of that box.
    [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style = {}) const;

    /// A uniform keeps its value until it is set again, and the last value of a frame holds for all
    /// of it. A colour arrives as a vec4 multiplied by its alpha, and a texture as a sampler2D.
    void set_uniform(Handle<Shader> shader, std::string_view name, float value) const;
    void set_uniform(Handle<Shader> shader, std::string_view name, Vec2 value) const;
    void set_uniform(Handle<Shader> shader, std::string_view name, Color value) const;
    void set_uniform(Handle<Shader> shader, std::string_view name, Handle<Texture> value) const;

    /// Pastes pixels, row by row, into a texture, and sends only those to the GPU.
    void update_texture(Handle<Texture> texture, IRect area, std::span<const Color> pixels) const;
    [[nodiscard]] Assets& assets() const;

    /// Where the entity is in this frame: between its last two transforms. Like those it is on the
    /// ground, so it suits `sprite`, and for a shape it needs `Projection::to_picture`.
    [[nodiscard]] Transform interpolated(Entity entity, const Transform& current) const;
    /// How far this frame is from the tick before (0) to the latest one (1).
    [[nodiscard]] float alpha() const;

    /// The game's time in this frame: smooth between steps, and still in a pause.
    [[nodiscard]] double seconds() const;

    /// The main camera, as this frame shows it.
    [[nodiscard]] const CameraView& view() const;
    /// A rectangle around all that any camera shows of this layer. For a screen or window layer,
    /// that is the canvas or the window.
    [[nodiscard]] Rect visible() const;
    /// The main camera's pixels to one unit of this layer.
    [[nodiscard]] float pixels_per_unit() const;

    /// Of the frame before.
    [[nodiscard]] const RenderStats& stats() const;

private:
    void add(const detail::Quad& quad, const detail::Bounds& bounds, float y,
             Handle<Texture> texture = {}) const;
    void add(const detail::Quad& quad, const detail::Bounds& bounds, float y,
             const detail::Material& material) const;

    detail::DrawList* list_;
    Handle<Shader> shader_{};
    float depth_ = 0;
    LayerId layer_{};
    std::uint16_t clip_ = 0;
    Blend blend_ = Blend::alpha;
    bool projects_ = true;
};

}  // namespace loam
