#include "device.hpp"

#include "colors.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::detail {

Result<std::unique_ptr<Device>> Device::create(GlProfile profile, const Assets& assets) {
    const Result<Gl> gl = Gl::load();
    if (!gl) return fail(gl.error());
    const auto text = [&](GLenum name) {
        const GLubyte* const letters = gl->glGetString(name);
        return letters != nullptr ? reinterpret_cast<const char*>(letters) : "unknown";
    };
    log_info("renderer: {}, {}", text(GL_RENDERER), text(GL_VERSION));

    auto device = std::make_unique<Device>(*gl, profile, assets);
    if (const Result<> plain = device->programs_.update({}); !plain) return fail(plain.error());
    return device;
}

Device::Device(const Gl& gl, GlProfile profile, const Assets& assets)
    : gl_(gl), textures_(gl_, assets), programs_(gl_, profile, assets) {
    gl_.glGenVertexArrays(1, &vertex_array_);  // It stays empty, but the core profile wants one.
    gl_.glGenFramebuffers(1, &framebuffer_);
}

Device::~Device() {
    if (abandoned_) return;
    gl_.glDeleteVertexArrays(1, &vertex_array_);
    gl_.glDeleteFramebuffers(1, &framebuffer_);
    programs_.delete_all();
    textures_.delete_all();
}

void Device::begin() const {
    gl_.glBindVertexArray(vertex_array_);
    for (const GLenum test : {GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_STENCIL_TEST})
        gl_.glDisable(test);
    gl_.glEnable(GL_SCISSOR_TEST);
    gl_.glEnable(GL_BLEND);
    gl_.glBlendEquation(GL_FUNC_ADD);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Device::set_target(const Target& target) {
    target_ = target;
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, target.texture != nullptr ? framebuffer_ : 0);
    if (target.texture != nullptr)
        gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   target.texture->name, 0);
    gl_.glViewport(0, 0, target.area.size.x, target.area.size.y);
}

// OpenGL counts rows from the bottom. Only the window is turned over to match: a texture's first
// row is its top, whether it was uploaded or drawn.
void Device::set_scissor(IRect area) const {
    area = area.intersection(target_.area);
    area.position -= target_.area.position;
    if (target_.texture == nullptr) area.position.y = target_.area.size.y - area.end().y;
    gl_.glScissor(area.position.x, area.position.y, area.size.x, area.size.y);
}

void Device::clear(IRect area, Color color) const {
    set_scissor(area);
    const auto [r, g, b, a] = to_gpu(color);
    gl_.glClearColor(r, g, b, a);
    gl_.glClear(GL_COLOR_BUFFER_BIT);
}

void Device::draw(const DrawCall& call, std::span<const Uniform> uniforms) {
    const Program& program = programs_.use(call.shader, uniforms, textures_);

    std::array<std::array<float, 3>, texture_slots> slots{};
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        // Spare slots are filled too: WebGL refuses to draw if one still holds the target.
        const GpuTexture& texture = *call.textures[std::min(slot, call.textures.size() - 1)];
        textures_.bind(static_cast<int>(slot), texture);
        const Vec2 size(texture.size);
        slots[slot] = {size.x, size.y, static_cast<float>(texture.filter)};
    }

    const float down = target_.texture != nullptr ? 1 : -1;
    const Vec2 to_clip = Vec2{2, 2 * down} / Vec2(target_.area.size);
    const Vec2 pixel = call.map.pixel - Vec2(target_.area.position);
    gl_.glUniform1i(program.first, static_cast<GLint>(call.first));
    gl_.glUniform3fv(program.slots, texture_slots, slots[0].data());
    gl_.glUniform4f(program.anchor, call.map.origin.x, call.map.origin.y, pixel.x, pixel.y);
    gl_.glUniform2f(program.axis, call.map.axis.x, call.map.axis.y);
    gl_.glUniform4f(program.to_clip, to_clip.x, to_clip.y, -1, -down);
    set_scissor(call.scissor);
    gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(call.count * 6));
}

Image Device::read() const {
    const IVec2 size = target_.area.size;
    Image image(size);
    gl_.glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
    if (target_.texture != nullptr) return image;
    const auto row = [&](std::size_t y) { return image.pixels().subspan(y * size.x, size.x); };
    for (int y = 0; y < size.y / 2; ++y) std::ranges::swap_ranges(row(y), row(size.y - 1 - y));
    return image;
}

}  // namespace loam::detail
