#include "shader_source.hpp"

#include <loam/core/format.hpp>

namespace loam::detail {
namespace {

// The numbers follow QuadKind and Filter. Names start with loam_ to stay out of a custom shader's
// way.
constexpr std::string_view shared = R"(
precision highp float;
precision highp int;
precision highp sampler2D;

const uint loam_sprite = 0u, loam_box = 1u, loam_line = 2u, loam_triangle = 3u;
const float loam_sharp = 1.0, loam_linear = 2.0;

LOAM_VARYING vec4 loam_point;        // xy: texels, or a shape's pixels from its centre; zw: quad_point
LOAM_VARYING vec4 loam_tint;
flat LOAM_VARYING vec4 loam_limits;  // a region's first and last texel, or half size, radius, outline
flat LOAM_VARYING vec3 loam_texture; // size and filter
flat LOAM_VARYING uint loam_style;   // Quad::style, with the texture's slot in its top three bits

uint loam_kind(uint style) { return (style >> 24) & 3u; }
)";

// There are no vertex attributes: six vertices in a row fetch the same Quad by gl_VertexID.
// Instancing would do the same, but is several times slower in browsers that have no GPU.
constexpr std::string_view vertex = R"(
uniform highp usampler2D loam_quads;
uniform highp usampler2D loam_order;
uniform int loam_first;
uniform vec3 loam_slots[8];
uniform vec4 loam_anchor;  // a point in units, and the pixel where it lands
uniform vec2 loam_axis;    // one unit to the right, in pixels
uniform vec4 loam_to_clip; // scale and offset

vec2 turn(vec2 v, vec2 axis) { return v.x * axis + v.y * vec2(-axis.y, axis.x); }

// The camera is subtracted first, so a sprite that moves with it keeps its pixel.
vec2 to_pixels(vec2 point) { return turn(point - loam_anchor.xy, loam_axis) + loam_anchor.zw; }

// Art often lies on half pixels, where rounding noise would make it flicker. So the tie is moved.
vec2 snap(vec2 pixel) { return floor(pixel + 0.53125); }

vec2 texel_of(uint word) { return vec2(ivec2(word << 16, word) >> 16); }

ivec2 address_of(uint record) { return ivec2((record & 1023u) * 2u, (record & 0xffffffu) >> 10); }

// Returns the texel at `uv` in a region, and keeps sampling inside that.
vec2 enter_region(uvec2 region, vec2 uv) {
    vec2 start = texel_of(region.x), size = texel_of(region.y);
    if (min(size.x, size.y) <= 0.0) {
        start = vec2(0);
        size = loam_texture.xy;
    }
    loam_limits = vec4(start + 0.5, start + size - 0.5);
    return start + size * uv;
}

vec2 place_sprite(vec2 a, vec2 b, uvec2 region, vec2 corner) {
    vec2 flipped = vec2((uvec2(loam_style) >> uvec2(27, 28)) & 1u);
    loam_point = vec4(enter_region(region, abs(corner - flipped)), corner);

    vec2 point = mix(a, b, equal(corner, vec2(1)));
    uint quarters = (loam_style >> 14) & 3u, rest = loam_style & 0x3fffu;
    if (quarters + rest != 0u) {
        // Quarter turns are exact, whatever the GPU's sine is like.
        float angle = float(rest) * (6.28318531 / 65536.0);
        vec2 axis = rest == 0u ? vec2(1, 0) : vec2(cos(angle), sin(angle));
        if ((quarters & 1u) != 0u) axis = vec2(-axis.y, axis.x);
        if ((quarters & 2u) != 0u) axis = -axis;
        point = (a + b) * 0.5 + turn((corner - 0.5) * (b - a), axis);
    }
    bool on_grid = rest == 0u && loam_axis.y == 0.0 && loam_texture.z != loam_linear;
    return on_grid ? snap(to_pixels(point)) : to_pixels(point);
}

// The quad is a pixel larger than the shape, to hold its smoothed edge.
vec2 place_shape(vec2 center, vec2 axis, vec2 half_size, vec2 style, vec2 corner) {
    vec2 local = (corner * 2.0 - 1.0) * (half_size + 1.0);
    loam_point = vec4(local, local / max(2.0 * half_size, 1e-6) + 0.5);
    loam_limits = vec4(half_size, clamp(style.x, 0.0, min(half_size.x, half_size.y)), style.y);
    return center + turn(local, axis);
}

vec2 place_box(vec2 a, vec2 b, vec2 style, vec2 corner) {
    float scale = length(loam_axis);
    vec2 size = (b - a) * scale;
    style *= scale;
    a = to_pixels(a);
    b = to_pixels(b);
    bool has_straight_sides = 2.0 * style.x < max(size.x, size.y);
    if (has_straight_sides && loam_axis.y == 0.0) {
        a = snap(a);
        b = snap(b);
        size = abs(b - a);
        if (style.y > 0.0) style.y = max(1.0, floor(style.y + 0.5));
    }
    return place_shape((a + b) * 0.5, loam_axis / scale, size * 0.5, style, corner);
}

vec2 place_line(vec2 a, vec2 b, float width, vec2 corner) {
    vec2 size = vec2(distance(a, b), width) * length(loam_axis);
    vec2 axis = normalize(turn(b - a, loam_axis));
    return place_shape(to_pixels((a + b) * 0.5), axis, size * 0.5, vec2(0), corner);
}

vec2 place_vertex(vec2 position, vec2 uv, uvec2 region) {
    loam_point = vec4(enter_region(region, uv), uv);
    // A whole texture has no neighbours to keep out, and may repeat.
    if (region.y == 0u) loam_limits = vec4(-1e9, -1e9, 1e9, 1e9);
    return to_pixels(position);
}

void main() {
    int place = loam_first + gl_VertexID / 6, vertex = gl_VertexID % 6;
    uint entry = texelFetch(loam_order, ivec2(place & 2047, place >> 11), 0).r;
    ivec2 at = address_of(entry);
    uvec4 rest = texelFetch(loam_quads, at + ivec2(1, 0), 0);
    loam_style = rest.w | (entry & 0xe0000000u);
    uint kind = loam_kind(loam_style);
    if (kind == loam_triangle) {
        // The last four vertices are one point, which leaves nothing of the second triangle.
        uint index = vertex == 0 ? rest.y : vertex == 1 ? rest.y >> 16 : rest.w;
        at = address_of(rest.x + (index & 0xffffu));
        rest = texelFetch(loam_quads, at + ivec2(1, 0), 0);
    }
    vec4 ab = uintBitsToFloat(texelFetch(loam_quads, at, 0));
    vec2 c = uintBitsToFloat(rest.xy);

    vec4 tint = vec4((uvec4(rest.z) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
    loam_tint = vec4(tint.rgb * tint.a, tint.a);
    loam_texture = loam_slots[entry >> 29];

    // Bit n of each mask is that coordinate of vertex n.
    vec2 corner = vec2((ivec2(0x32, 0x2c) >> vertex) & 1);
    vec2 pixel;
    if (kind == loam_sprite) {
        pixel = place_sprite(ab.xy, ab.zw, rest.xy, corner);
    } else if (kind == loam_box) {
        pixel = place_box(ab.xy, ab.zw, c, corner);
    } else if (kind == loam_line) {
        pixel = place_line(ab.xy, ab.zw, c.x, corner);
    } else {
        pixel = place_vertex(ab.xy, ab.zw, rest.xy);
    }
    gl_Position = vec4(pixel * loam_to_clip.xy + loam_to_clip.zw, 0, 1);
}
)";

constexpr std::string_view fragment = R"(
uniform sampler2D loam_textures[8];
out vec4 loam_color;

vec2 texture_size() { return loam_texture.xy; }
vec2 quad_point() { return loam_point.zw; }

// It stays inside the region, so that a neighbour in an atlas never bleeds in.
vec4 read_texture(vec2 uv) {
    uv = clamp(uv, loam_limits.xy / texture_size(), loam_limits.zw / texture_size());
    switch (loam_style >> 29) {  // An array of samplers takes only constant indices.
    case 0u: return textureLod(loam_textures[0], uv, 0.0);
    case 1u: return textureLod(loam_textures[1], uv, 0.0);
    case 2u: return textureLod(loam_textures[2], uv, 0.0);
    case 3u: return textureLod(loam_textures[3], uv, 0.0);
    case 4u: return textureLod(loam_textures[4], uv, 0.0);
    case 5u: return textureLod(loam_textures[5], uv, 0.0);
    case 6u: return textureLod(loam_textures[6], uv, 0.0);
    }
    return textureLod(loam_textures[7], uv, 0.0);
}

// Narrows the linear blend between two texels to the one pixel that holds their border.
vec2 loam_sharpen(vec2 texel, vec2 texels_in_a_pixel) {
    vec2 border = floor(texel + 0.5);
    return border + clamp((texel - border) / clamp(texels_in_a_pixel, 1e-4, 1.0), -0.5, 0.5);
}

float loam_coverage() {
    vec2 past = abs(loam_point.xy) - loam_limits.xy + loam_limits.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - loam_limits.z;
    float hole = loam_limits.w > 0.0 ? clamp(0.5 - outside - loam_limits.w, 0.0, 1.0) : 0.0;
    return clamp(0.5 - outside, 0.0, 1.0) - hole;
}

vec4 shade(vec4 color, vec2 uv);

void main() {
    vec2 texel = loam_point.xy, texels_in_a_pixel = fwidth(texel);
    vec2 uv = quad_point();
    vec4 color = loam_tint;
    float coverage = 1.0;
    uint kind = loam_kind(loam_style);
    if (kind == loam_sprite || kind == loam_triangle) {
        if (loam_texture.z == loam_sharp) texel = loam_sharpen(texel, texels_in_a_pixel);
        uv = texel / texture_size();
        color *= read_texture(uv);
        color.rgb = mix(color.rgb, color.aaa, float((loam_style >> 16) & 255u) / 255.0);
    } else {
        coverage = loam_coverage();
    }
    loam_color = shade(color, uv) * coverage;
    // With premultiplied colour, adding is covering with no alpha. So it needs no batch of its own.
    if ((loam_style & (1u << 26)) != 0u) loam_color.a = 0.0;
}
#line 1
)";

}  // namespace

std::string_view version_of(GlProfile profile) {
    return profile == GlProfile::es3 ? "300 es" : "330 core";
}

std::string vertex_source(GlProfile profile) {
    return format_text("#version {}\n#define LOAM_VARYING out{}{}", version_of(profile), shared,
                       vertex);
}

std::string fragment_source(GlProfile profile, std::string_view shade) {
    return format_text("#version {}\n#define LOAM_VARYING in{}{}{}\n", version_of(profile), shared,
                       fragment, shade);
}

}  // namespace loam::detail
