#pragma once

#include <string>

namespace loam {

/// A fragment shader for sprites, shapes or a camera's effects. It is an asset: a `.glsl` file, or
/// one given to `Assets::add`. The source is GLSL ES 3.00 without `#version`, and defines `shade`:
///
///     uniform float amount;  // Set by Draw::set_uniform.
///
///     // `color` is what would be drawn without the shader, and `uv` its place in the texture.
///     vec4 shade(vec4 color, vec2 uv) {
///         return mix(color, read_texture(uv + vec2(1, 0) / texture_size()), amount);
///     }
///
/// Colours are multiplied by their alpha. `quad_point()` runs from 0 to 1 across what is drawn.
/// A shader that does not compile is reported once, with its lines, and left out.
struct Shader {
    std::string source;
};

}  // namespace loam
