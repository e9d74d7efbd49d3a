#pragma once

#include "textures.hpp"

#include <loam/platform/window.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace loam::detail {

struct Program {
    GLuint name = 0;
    // The locations of the vertex shader's uniforms.
    GLint first = -1;
    GLint slots = -1;
    GLint anchor = -1;
    GLint axis = -1;
    GLint to_clip = -1;
    std::unordered_map<std::string, GLint> custom{};
};

/// Every shader program of one context.
class Programs {
public:
    Programs(const Gl& gl, GlProfile profile, const Assets& assets)
        : gl_(gl), profile_(profile), assets_(assets) {}

    /// Compiles the shader if it is new or has changed. After an error, its last good program
    /// stays.
    [[nodiscard]] Result<> update(Handle<Shader> shader);

    /// Makes the shader's program current, with its uniforms set. One that has never compiled is
    /// reported, and the plain program takes its place.
    const Program& use(Handle<Shader> shader, std::span<const Uniform> uniforms,
                       GpuTextures& textures);

    /// For an extension: links a program that lasts as long as the context. Both sources start
    /// after their `#version` line.
    [[nodiscard]] Result<GLuint> add(std::string_view vertex, std::string_view fragment);
    void delete_all();

private:
    struct Entry {
        Program program;
        std::optional<std::uint32_t> revision;
    };

    [[nodiscard]] Result<> attach(GLuint program, GLenum stage, const std::string& source) const;
    [[nodiscard]] Result<> link(GLuint program, const std::string& vertex,
                                const std::string& fragment) const;
    [[nodiscard]] Program introspect(GLuint name) const;
    [[nodiscard]] GLint locate(Program& program, const Uniform& uniform) const;

    const Gl& gl_;
    GlProfile profile_;
    const Assets& assets_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<GLuint> added_;
};

}  // namespace loam::detail
