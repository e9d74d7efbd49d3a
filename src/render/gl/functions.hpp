#pragma once

// The part of OpenGL that Loam uses, all of it common to ES 3.0, 3.3 core and WebGL2.

#include <loam/core/result.hpp>

#include <GLES3/gl3.h>

// clang-format off
#define LOAM_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindFramebuffer) X(BindTexture) X(BindVertexArray) \
    X(BlendEquation) X(BlendFunc) X(Clear) X(ClearColor) X(CompileShader) X(CreateProgram) \
    X(CreateShader) X(DeleteFramebuffers) X(DeleteProgram) X(DeleteShader) X(DeleteTextures) \
    X(DeleteVertexArrays) X(Disable) X(DrawArrays) X(Enable) X(Flush) X(FramebufferTexture2D) \
    X(GenFramebuffers) X(GenTextures) X(GenVertexArrays) X(GetIntegerv) X(GetProgramInfoLog) \
    X(GetProgramiv) X(GetShaderInfoLog) X(GetShaderiv) X(GetString) X(GetUniformLocation) \
    X(LinkProgram) X(ReadPixels) X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) \
    X(TexSubImage2D) X(Uniform1f) X(Uniform1i) X(Uniform1iv) X(Uniform2f) X(Uniform3fv) \
    X(Uniform4f) X(UseProgram) X(Viewport)
// clang-format on

namespace loam::detail {

/// The functions of one context, under their usual names: `gl.glClear(...)`.
struct Gl {
#define LOAM_GL_DECLARE(name) decltype(&::gl##name) gl##name = nullptr;
    LOAM_GL_FUNCTIONS(LOAM_GL_DECLARE)
#undef LOAM_GL_DECLARE

    /// Looks them up in the current context.
    [[nodiscard]] static Result<Gl> load();
};

}  // namespace loam::detail
