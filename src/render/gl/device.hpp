#pragma once

#include "programs.hpp"
#include "textures.hpp"

#include <memory>

namespace loam::detail {

/// Maps units to pixels: `origin` lands on `pixel`, and one unit to the right is `axis`.
struct PixelMap {
    Vec2 origin{};
    Vec2 pixel{};
    Vec2 axis{1, 0};
};

/// Where pixels go. They are counted from the top left corner.
struct Target {
    const GpuTexture* texture = nullptr;  ///< Null for the window.
    IRect area;  ///< The pixels that it stands for. A scratch texture stands for one viewport.
};

struct DrawCall {
    std::size_t first = 0;
    std::size_t count = 0;
    std::span<const GpuTexture* const> textures;
    Handle<Shader> shader;
    PixelMap map;
    IRect scissor;
};

/// All that lives in one OpenGL context. It is rebuilt from the assets as it is used, so a new
/// Device is the whole of recovering from a lost context.
class Device {
public:
    [[nodiscard]] static Result<std::unique_ptr<Device>> create(GlProfile profile,
                                                                const Assets& assets);

    Device(const Gl& gl, GlProfile profile, const Assets& assets);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Its context is gone, and in the next one its objects' names may be someone else's.
    void abandon() { abandoned_ = true; }

    [[nodiscard]] const Gl& gl() const { return gl_; }
    [[nodiscard]] GpuTextures& textures() { return textures_; }
    [[nodiscard]] Programs& programs() { return programs_; }

    /// Sets the state that drawing depends on, which a game's own OpenGL calls may have changed.
    void begin() const;
    void set_target(const Target& target);
    void set_scissor(IRect area) const;
    void clear(IRect area, Color color) const;
    void draw(const DrawCall& call, std::span<const Uniform> uniforms);
    void flush() const { gl_.glFlush(); }

    /// The target's bytes as they are, top row first.
    [[nodiscard]] Image read() const;

private:
    Gl gl_;
    GpuTextures textures_;
    Programs programs_;
    GLuint vertex_array_ = 0;
    GLuint framebuffer_ = 0;
    Target target_;
    bool abandoned_ = false;
};

}  // namespace loam::detail
