// Colours the cells of a sand world. All of it is a function of the cell, not of the pixel, so the
// picture is the same at any zoom.

uniform sampler2D cells;    // Material, health, temperature and flags.
uniform sampler2D light;    // The roots of the glow's colour and of the sun's strength.
uniform sampler2D palette;  // Each material's colour, and below it grain, variation, light, motion.
uniform sampler2D noise;
uniform vec2 world_size;
uniform float ticks;

// The fields of SandView.
uniform float backdrop, horizon, fade, ambient, heat;
uniform vec4 zenith, haze, underground, sun;

// The numbers follow Grain and Motion.
const int fine = 1, blotches = 2, fibres = 3, flicker = 4;
const int unmoving = 0, liquid = 3, gas = 4;

struct Cell {
    vec4 color;
    int grain, motion, tone;
    float variation, shine, health, temperature;
};

vec4 read_wrapped(sampler2D from, vec2 texel) {
    return textureLod(from, texel / vec2(textureSize(from, 0)), 0.0);
}

Cell cell_at(vec2 at) {
    vec4 bytes = read_wrapped(cells, clamp(at, vec2(0.5), world_size - 0.5));
    int id = int(bytes.r * 255.0 + 0.5);
    vec4 traits = texelFetch(palette, ivec2(id, 1), 0);
    ivec2 kinds = ivec2(traits.ra * 255.0 + 0.5);
    int tone = kinds.y == unmoving ? int(bytes.a * 255.0 + 0.5) & 15 : 0;
    return Cell(texelFetch(palette, ivec2(id, 0), 0), kinds.x, kinds.y, tone, traits.g, traits.b,
                bytes.g, bytes.b * 255.0);
}

// Four smooth noises from -1 to 1, whose features are one unit wide.
vec4 noise_at(vec2 point) { return read_wrapped(noise, point) * 2.0 - 1.0; }

// The noises that all patterns are made of.
struct Noises {
    vec4 speck, small, large;
};

// The sky, with clouds and two far ridges.
vec3 sky_at(vec2 at, Noises noises) {
    float height = horizon - at.y;
    vec3 sky = mix(zenith.rgb, haze.rgb, exp2(-max(height, 0.0) / 75.0));

    float cloud = noise_at(vec2(at.x + ticks / 16.0, at.y) / vec2(96, 15)).x + 0.3 * noises.large.y +
                  0.06 * noises.small.y;
    float cover = 0.14 * step(0.42, cloud) + 0.16 * step(0.6, cloud);
    sky = mix(sky, haze.rgb * 1.15, cover * smoothstep(70.0, 130.0, height));

    vec2 ridges = vec2(74, 36) + vec2(40, 22) * noise_at(vec2(at.x / 83.0, 0.5)).xy +
                  vec2(9, 5) * noise_at(vec2(at.x / 17.0, 1.5)).xy;
    vec3 rock = mix(zenith.rgb, underground.rgb, 0.45);
    if (height < ridges.x) sky = mix(sky, rock, 0.16 + 0.2 * height / ridges.x * step(0.0, height));
    if (height < ridges.y) sky = mix(sky, rock, 0.42);
    return sky;
}

// The sky, or the far wall of a cave, which catches the light.
vec3 backdrop_at(vec2 at, Noises noises, vec3 glow, float daylight) {
    float relief = noises.large.z + 0.45 * noises.small.z + 0.08 * noises.speck.z;
    float slab = floor(relief * 2.5) / 2.5;
    vec3 wall = underground.rgb * (1.0 + 0.2 * slab) + (glow + 0.3 * daylight * sun.rgb) * (0.3 + 0.1 * slab);
    float depth = smoothstep(0.0, 1.0, (at.y - horizon) / fade);
    if (depth == 1.0) return wall;
    float shadow = 0.3 * (1.0 - daylight) * min(1.0, 3.0 * sun.g);
    return mix(sky_at(at, noises), wall, mix(shadow, 1.0, depth));
}

// From -1 to 1. A cell that has been in a piece has its own, which src/sand/pattern.cpp gave it.
float pattern_of(Cell cell, vec2 at, Noises noises) {
    int grain = cell.grain;
    if (cell.tone != 0) return float(cell.tone - 8) / 7.0;
    if (grain == fine) return noises.speck.x;
    if (grain == blotches)
        return clamp(floor(noises.small.x * 2.2 + noises.speck.x * 0.35 + 0.5) * 0.5, -1.0, 1.0);
    if (grain != fibres) return 0.0;
    float across = fract((at.x + 3.0 * noises.large.x) / 5.0);
    return (across < 0.25 ? -0.85 : 1.1 - across) + 0.15 * noises.speck.x;
}

// Between the colour's deeper and its yellower self. Gas flickers fast and upward; the rest churns.
vec3 flickering(Cell cell, vec2 at, Noises noises, float exposed) {
    float wave;
    if (cell.motion == gas) {
        wave = 1.3 * noise_at(vec2(at.x / 2.0, (at.y + ticks * 0.75) / 5.0)).w;
    } else {
        vec2 flow = at / vec2(11, 6) + 0.7 * noises.large.xy;
        float churn = noise_at(flow + vec2(ticks / 128.0, 0)).w +
                      noise_at(flow * 1.5 - vec2(ticks / 256.0, ticks / 128.0)).z;
        wave = floor((0.75 - 2.0 * abs(churn)) * 3.0) / 4.0 + 1.2 * exposed;
    }
    wave = clamp(wave, -1.0, 1.0);
    vec3 base = cell.color.rgb;
    return wave < 0.0 ? mix(base, base * base * 0.92, -0.75 * wave) : mix(base, 1.0 - pow(1.0 - base, vec3(2.4)), wave);
}

vec3 incandescence(float temperature) {
    float hot = smoothstep(70.0, 255.0, temperature);
    return vec3(1.1 * hot, 0.42 * hot * hot, 0.08 * hot * hot * hot);
}

// Blue below ambient, and above it through purple and orange to white. Matter shows against air.
vec3 heat_color(Cell cell) {
    float warm = sqrt(max(cell.temperature - 20.0, 0.0) / 235.0);
    float cold = max(20.0 - cell.temperature, 0.0) / 20.0;
    vec3 ramp = vec3(smoothstep(0.0, 0.65, warm), smoothstep(0.45, 1.0, warm) * 0.95,
                     0.4 * smoothstep(0.0, 0.25, warm) * (1.0 - smoothstep(0.25, 0.7, warm)) +
                         0.7 * smoothstep(0.85, 1.0, warm));
    vec3 rest = vec3(0.03, 0.03, 0.07) + cell.color.a * (0.08 + 0.14 * cell.color.g);
    return rest * (1.0 - warm) + ramp + cold * vec3(0.05, 0.4, 0.8);
}

// Multiplied by its alpha. Nothing but smoke, steam and their like counts.
vec4 vapour_of(Cell cell) {
    float alpha = cell.motion == gas && cell.shine == 0.0 ? cell.color.a : 0.0;
    // Its health is the time that it has left.
    return vec4(cell.color.rgb, 1.0) * alpha * smoothstep(-0.05, 0.2, cell.health);
}

// Each cell of it also veils its neighbours, so that scattered ones make a cloud.
vec4 vapour_at(vec2 at, Cell cell, Cell above) {
    vec4 around = vapour_of(above) + vapour_of(cell_at(at + vec2(0, 1))) +
                  vapour_of(cell_at(at - vec2(1, 0))) + vapour_of(cell_at(at + vec2(1, 0)));
    return 0.4 * vapour_of(cell) + 0.26 * around;
}

// With straight alpha.
vec4 matter_at(vec2 at, Cell cell, Cell above, Noises noises, vec3 glow, float daylight) {
    // How much clearer the cell above is: tops catch the light, and liquids show a surface.
    float exposed = clamp(2.0 * (cell.color.a - above.color.a), 0.0, 1.0);
    vec3 color = cell.color.rgb + cell.variation * pattern_of(cell, at, noises);
    if (cell.grain == flicker) color = flickering(cell, at, noises, exposed);
    if (cell.motion == gas) exposed = 0.0;
    // Wear darkens what is solid.
    if (cell.motion < liquid) color *= mix(0.3, 1.0, cell.health);

    vec3 lit = color * (ambient + daylight * sun.rgb + 1.1 * glow) + 0.1 * glow;
    lit += exposed * (cell.motion == liquid ? 0.22 + 0.6 * glow : 0.25 * lit);
    if (cell.motion < liquid) lit = max(lit, incandescence(cell.temperature) * (0.85 + 0.15 * noises.speck.y));
    return vec4(mix(lit, color, min(1.0, 2.0 * cell.shine)), cell.color.a);
}

vec4 shade(vec4 color, vec2 uv) {
    vec2 at = floor(quad_point()) + 0.5;
    Cell cell = cell_at(at);
    if (heat > 0.0) return vec4(heat_color(cell), 1.0);

    vec4 levels = read_wrapped(light, clamp(at, vec2(1), world_size - 1.0) / 2.0);
    vec3 glow = levels.rgb * levels.rgb;
    float daylight = levels.a * levels.a;
    Noises noises = Noises(noise_at(at), noise_at(at / vec2(7, 5)), noise_at(at / vec2(23, 17)));

    vec4 result;
    Cell above = cell_at(at - vec2(0, 1));
    if (cell.motion == gas && cell.shine == 0.0) {
        result = vapour_at(at, cell, above);
        result /= max(result.a, 1.0);
        result.rgb = min(result.rgb * (0.3 + ambient + daylight * sun.rgb + glow), result.a);
    } else {
        result = matter_at(at, cell, above, noises, glow, daylight);
        result.rgb = min(result.rgb, 1.0) * result.a;
    }
    if (result.a < 1.0) {
        vec3 behind = backdrop > 0.0 ? backdrop_at(at, noises, glow, daylight) : vec3(0);
        // The air itself glows, without burning out against a bright sky.
        result += (1.0 - result.a) * vec4(behind + 0.5 * glow * (1.0 - behind), backdrop);
    }
    return result;
}
