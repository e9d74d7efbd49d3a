#include "programs.hpp"

#include "colors.hpp"
#include "shader_source.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/core/text.hpp>
#include <loam/gfx/shader.hpp>

#include <numeric>

namespace loam::detail {
namespace {

/// Shaders and programs report alike, through different functions.
Result<> outcome(GLuint object, GLenum status, decltype(Gl::glGetShaderiv) get,
                 decltype(Gl::glGetShaderInfoLog) get_log) {
    GLint succeeded = GL_FALSE;
    get(object, status, &succeeded);
    if (succeeded == GL_TRUE) return {};
    std::array<char, 4096> log{};
    get_log(object, log.size(), nullptr, log.data());
    return fail("{}", trim(log.data()));
}

}  // namespace

Result<> Programs::attach(GLuint program, GLenum stage, const std::string& source) const {
    const GLuint shader = gl_.glCreateShader(stage);
    const char* text = source.c_str();
    gl_.glShaderSource(shader, 1, &text, nullptr);
    gl_.glCompileShader(shader);
    gl_.glAttachShader(program, shader);
    Result<> compiled =
        outcome(shader, GL_COMPILE_STATUS, gl_.glGetShaderiv, gl_.glGetShaderInfoLog);
    gl_.glDeleteShader(shader);  // It lives on for as long as the program.
    return compiled;
}

Result<> Programs::link(GLuint program, const std::string& vertex,
                        const std::string& fragment) const {
    if (auto done = attach(program, GL_VERTEX_SHADER, vertex); !done) return done;
    if (auto done = attach(program, GL_FRAGMENT_SHADER, fragment); !done) return done;
    gl_.glLinkProgram(program);
    return outcome(program, GL_LINK_STATUS, gl_.glGetProgramiv, gl_.glGetProgramInfoLog);
}

Program Programs::introspect(GLuint name) const {
    const auto find = [&](const char* uniform) { return gl_.glGetUniformLocation(name, uniform); };
    std::array<GLint, texture_slots> units{};
    std::iota(units.begin(), units.end(), 0);
    gl_.glUseProgram(name);
    gl_.glUniform1iv(find("loam_textures"), texture_slots, units.data());
    gl_.glUniform1i(find("loam_quads"), quad_unit);
    gl_.glUniform1i(find("loam_order"), order_unit);
    return {.name = name,
            .first = find("loam_first"),
            .slots = find("loam_slots"),
            .anchor = find("loam_anchor"),
            .axis = find("loam_axis"),
            .to_clip = find("loam_to_clip")};
}

Result<> Programs::update(Handle<Shader> shader) {
    Entry& entry = entries_[shader.id];
    const std::uint32_t revision = assets_.revision(shader);
    if (std::exchange(entry.revision, revision) == revision) return {};

    const GLuint name = gl_.glCreateProgram();
    if (const Result<> linked = link(name, vertex_source(profile_),
                                     fragment_source(profile_, assets_.get(shader).source));
        !linked) {
        gl_.glDeleteProgram(name);
        return fail("{} does not compile: {}",
                    shader ? assets_.name_of(shader) : "Loam's own shader", linked.error().message);
    }
    gl_.glDeleteProgram(entry.program.name);
    entry.program = introspect(name);
    return {};
}

Result<GLuint> Programs::add(std::string_view vertex, std::string_view fragment) {
    const auto versioned = [this](std::string_view source) {
        return format_text("#version {}\n{}", version_of(profile_), source);
    };
    const GLuint name = added_.emplace_back(gl_.glCreateProgram());
    return link(name, versioned(vertex), versioned(fragment)).map([name] { return name; });
}

GLint Programs::locate(Program& program, const Uniform& uniform) const {
    const auto [known, is_new] = program.custom.try_emplace(uniform.name);
    if (!is_new) return known->second;
    known->second = gl_.glGetUniformLocation(program.name, uniform.name.c_str());
    if (known->second < 0)
        log_warning("{} uses no uniform named '{}'", assets_.name_of(uniform.shader), uniform.name);
    return known->second;
}

const Program& Programs::use(Handle<Shader> shader, std::span<const Uniform> uniforms,
                             GpuTextures& textures) {
    if (const Result<> updated = update(shader); !updated) log_error("{}", updated.error().message);
    if (entries_[shader.id].program.name == 0) shader = {};
    Program& program = entries_[shader.id].program;
    gl_.glUseProgram(program.name);

    int unit = first_custom_unit;
    for (const Uniform& uniform : uniforms) {
        if (uniform.shader != shader) continue;
        const GLint location = locate(program, uniform);
        if (const auto* number = std::get_if<float>(&uniform.value)) {
            gl_.glUniform1f(location, *number);
        } else if (const auto* vector = std::get_if<Vec2>(&uniform.value)) {
            gl_.glUniform2f(location, vector->x, vector->y);
        } else if (const auto* color = std::get_if<Color>(&uniform.value)) {
            const auto [r, g, b, a] = to_gpu(*color);
            gl_.glUniform4f(location, r, g, b, a);
        } else {
            require(unit < upload_unit,
                    "'{}' is one more than the {} textures that a shader can set", uniform.name,
                    upload_unit - first_custom_unit);
            textures.bind(unit, textures.get(std::get<Handle<Texture>>(uniform.value)));
            gl_.glUniform1i(location, unit++);
        }
    }
    return program;
}

void Programs::delete_all() {
    gl_.glUseProgram(0);
    for (const auto& [id, entry] : entries_) gl_.glDeleteProgram(entry.program.name);
    for (const GLuint name : added_) gl_.glDeleteProgram(name);
}

}  // namespace loam::detail
