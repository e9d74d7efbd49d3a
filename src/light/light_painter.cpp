#include "light_painter.hpp"

#include <loam/core/log.hpp>

#include <utility>

namespace loam::detail {
namespace {

constexpr int triangle_unit = first_custom_unit;
constexpr int record_unit = first_custom_unit + 1;
/// Far from the numbers that cameras with effects use.
constexpr std::size_t first_scratch = std::size_t{1} << 20;

constexpr std::string_view light_shared = R"(
precision highp float;
precision highp int;

uniform highp usampler2D triangles, records;
LOAM_VARYING vec2 point;
flat LOAM_VARYING vec3 color;
flat LOAM_VARYING vec4 cone;   // its direction, and the cosines of its rim and of its core
flat LOAM_VARYING vec2 sizes;  // the source's radius, and a cell of wall
flat LOAM_VARYING ivec2 edges;

#define FETCH(data, index) uintBitsToFloat(texelFetch(data, ivec2((index) & 2047, (index) >> 11), 0))
)";

constexpr std::string_view light_vertex = R"(
uniform vec4 to_clip;

void main() {
    int first = gl_VertexID / 3 * 4;
    vec4 corner = FETCH(triangles, first + gl_VertexID % 3);
    ivec3 places = ivec3(FETCH(triangles, first + 3).xyz);
    point = corner.zw;
    color = FETCH(records, places.x).rgb;
    cone = FETCH(records, places.x + 1);
    sizes = FETCH(records, places.x + 2).xy;
    edges = places.yz;
    gl_Position = vec4(corner.xy * to_clip.xy + to_clip.zw, 0, 1);
}
)";

// Each edge that faces the pixel hides a span of the source. Spans that meet add up exactly, so
// no light slips between two cells, be it only at a corner that they share.
constexpr std::string_view lamp_fragment = R"(
out vec4 result;

// How much of the source lies to one side of a point, less a half. The point's x runs from the
// pixel to the lamp, `far` away. One that is not between them slides along its edge until it is.
float share(vec2 end, float slope, float far) {
    float x = clamp(end.x, 1e-6, far);
    float across = clamp((end.y + (x - end.x) * slope) * far / (x * sizes.x), -1.0, 1.0);
    return across * (3.0 - across * across) * 0.25;
}

float visibility(float far, vec2 toward) {
    mat2 frame = mat2(toward.x, -toward.y, toward.y, toward.x);
    float hidden = 0.0, nearest = far;
    bool in_wall = false;
    for (int index = edges.x; index < edges.y && hidden < 0.999; ++index) {
        vec4 ends = FETCH(records, index);
        vec2 a = frame * (ends.xy - point), b = frame * (ends.zw - point), along = b - a;
        float slope = along.y / (abs(along.x) > 1e-9 ? along.x : 1e-9);
        if (max(a.x, b.x) > 1e-6 && min(a.x, b.x) < far)
            hidden += max(share(a, slope, far) - share(b, slope, far), 0.0);

        float crossing = (a.y > 0.0) != (b.y > 0.0) ? a.x - a.y * along.x / along.y : far;
        if (crossing > 0.0 && crossing < nearest) {
            nearest = crossing;
            in_wall = along.y > 0.0;
        }
    }
    // Light soaks into a wall, and is gone before it could come out of the other side.
    float soaked = in_wall ? smoothstep(0.0, sizes.y, nearest) : 0.0;
    return max(1.0 - hidden * 1.001, 0.0) * (1.0 - soaked);
}

void main() {
    float square = max(dot(point, point), 1e-10), far = sqrt(square), left = max(1.0 - square, 0.0);
    float beam = smoothstep(cone.z, cone.w, dot(point, cone.xy) / far);
    float amount = left * left / (1.0 + 2.0 * square) * beam * visibility(far, -point / far);
    result = vec4(color * amount * 0.5, 0);
}
)";

// With an alpha of a half, the blend that doubles the light leaves the target's alpha as it is.
constexpr std::string_view copy_fragment = R"(
uniform highp sampler2D source;
out vec4 result;

void main() { result = vec4(textureLod(source, point, 0.0).rgb, 0.5); }
)";

/// The map holds half the light, which leaves room for lamps to be brighter than white.
Color halved(Color color) {
    const auto half = [](int channel) { return static_cast<std::uint8_t>((channel + 1) / 2); };
    return {half(color.r), half(color.g), half(color.b)};
}

}  // namespace

LightPainter::LightProgram LightPainter::build(std::string_view fragment) const {
    const auto source = [](std::string_view way, std::string_view body) {
        return format_text("#define LOAM_VARYING {}{}{}", way, light_shared, body);
    };
    const Result<GLuint> linked =
        device_.programs().add(source("out", light_vertex), source("in", fragment));
    if (!linked) {
        log_error("Loam's own shader for light does not compile: {}", linked.error().message);
        return {};
    }
    const GLuint program = *linked;
    gl_.glUseProgram(program);
    gl_.glUniform1i(gl_.glGetUniformLocation(program, "triangles"), triangle_unit);
    gl_.glUniform1i(gl_.glGetUniformLocation(program, "records"), record_unit);
    return {program, gl_.glGetUniformLocation(program, "to_clip")};
}

int LightPainter::draw(const LightProgram& shader, TriangleRun run, const Target& target) const {
    if (run.count == 0) return 0;
    const float down = target.texture != nullptr ? 1 : -1;
    const Vec2 scale = Vec2{2, 2 * down} / Vec2(target.area.size);
    const Vec2 offset = Vec2{-1, -down} - Vec2(target.area.position) * scale;
    gl_.glUseProgram(shader.program);
    gl_.glUniform4f(shader.to_clip, scale.x, scale.y, offset.x, offset.y);
    gl_.glDrawArrays(GL_TRIANGLES, static_cast<GLint>(run.first * 3),
                     static_cast<GLsizei>(run.count * 3));
    return 1;
}

int LightPainter::paint(const LightPlan& plan, const CameraLight& camera, const Target& target) {
    if (!std::exchange(built_, true)) {
        lamps_ = build(lamp_fragment);
        copy_ = build(copy_fragment);
    }
    GpuTextures& textures = device_.textures();
    // Again for each camera, since a custom shader may have used these units in between.
    textures.upload_records(triangle_unit, std::as_bytes(plan.triangles()));
    textures.upload_records(record_unit, std::as_bytes(plan.records()));

    const GpuTexture* light = &textures.scratch(first_scratch + 2 * camera.index, camera.map_size);
    const Target map{light, {{}, camera.map_size}};
    textures.bind(0, textures.get(plan.settings().mask));
    device_.set_target(map);
    device_.clear(map.area, halved(plan.settings().ambient));
    // Where lamps overlap, this nears the limit gently instead of clipping their colours.
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    int calls = draw(lamps_, camera.lamps, map);
    gl_.glBlendFunc(GL_DST_COLOR, GL_ZERO);
    calls += draw(copy_, camera.mask, map);

    const IRect viewport = camera.pass->view.viewport();
    if (camera.relief.count > 0) {
        const Target relief{&textures.scratch(first_scratch + 2 * camera.index + 1, viewport.size),
                            viewport};
        device_.set_target(relief);
        device_.set_scissor(viewport);
        textures.bind(0, *std::exchange(light, relief.texture));
        gl_.glBlendFunc(GL_ONE, GL_ZERO);
        calls += draw(copy_, camera.relief, relief);
    }

    device_.set_target(target);
    device_.set_scissor(viewport);
    textures.bind(0, *light);
    gl_.glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    calls += draw(copy_, camera.cover, target);
    device_.begin();
    return calls;
}

}  // namespace loam::detail
