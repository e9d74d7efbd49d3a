#pragma once

// Draws worlds into a window. App drives it like this:
//
//     for (each tick that is due) {
//         renderer.remember(world);
//         tick();                           // After a scene swap or a restore: renderer.reset().
//     }
//     renderer.begin_frame(world, alpha);
//     run_draw_systems(renderer.draw());
//     renderer.present();                   // The game's picture.
//     renderer.draw().on(layers::overlay).rect(...);
//     renderer.finish();                    // Whatever was drawn over it.
//     window.present();

#include <loam/core/clock.hpp>
#include <loam/core/result.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <vector>

namespace loam {

class JobPool;
class Window;

namespace detail {
class RenderExtension;
}

/// Adds to what a renderer can draw. There are `light_extension` and `particle_extension`.
using RenderExtensionFactory = std::unique_ptr<detail::RenderExtension> (*)();

struct RendererOptions {
    JobPool* jobs = nullptr;  ///< Without a pool, the caller's thread does all the work.
    /// With more sprites than this, the pool shares the submission. The pixels are the same.
    std::size_t parallel_threshold = 8192;
    Filter filter = Filter::nearest;  ///< For textures that are loaded from files.
    /// Whether it calls `add_graphics_loaders`. App has, and a game may have replaced some since.
    bool sets_loaders = true;
};

/// One sprite, shape or glyph as it was sent to the GPU.
struct DrawnQuad {
    Rect area;                ///< In its layer's units, before rotation.
    Handle<Texture> texture;  ///< For an atlas's region, its page.
    IRect region;             ///< Empty for the whole texture, and for a shape.
    Color tint;

    friend bool operator==(const DrawnQuad&, const DrawnQuad&) = default;
};

/// One phase of one camera's pass, or of one upload.
struct RenderSpan {
    std::string_view phase;  ///< A field of RenderStats.
    TimeSpan time;
};

/// It reads the state and never changes it. Use it from the window's thread.
class Renderer {
public:
    /// One that draws everything, light and particles too, so it needs `loam::gfx`. The window,
    /// the assets and the pool must outlive the renderer, and stay where they are.
    [[nodiscard]] static Result<Renderer> create(Window& window, Assets& assets,
                                                 const RendererOptions& options = {});
    /// The same with only those extensions. With none, `loam::render` is all that it needs.
    [[nodiscard]] static Result<Renderer>
    create_with(std::initializer_list<RenderExtensionFactory> extensions, Window& window,
                Assets& assets, const RendererOptions& options = {});

    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Notes where sprites and cameras are, before a tick moves them. Of several ticks in one
    /// frame, only the last needs it.
    void remember(const World& world);
    /// Forgets that and all particles, when the world is no longer the one they came from.
    void reset();
    /// Starts the particles of a cue that the world's latest tick has emitted. It needs
    /// `particle_extension`.
    void burst(const World& world, const Burst& burst);

    /// `alpha` goes from what was remembered (0) to the world as it is (1). The world must stay
    /// unchanged until `present`. Cameras with the PlayerView of other players are left out.
    void begin_frame(const World& world, float alpha = 1, LocalPlayers players = {});
    /// The service that draw systems take. Its address never changes.
    [[nodiscard]] Draw& draw();
    /// Draws the world's sprites, and all that `draw` was given, through every camera.
    void present();
    /// Draws what `draw` was given since `present` over the picture, and ends the frame. It calls
    /// `present` if nobody has.
    void finish();

    /// The window's picture so far. Call it before `Window::present`.
    [[nodiscard]] Image read_pixels();
    /// What the GPU holds of a texture, such as a camera's target, as straight RGBA.
    [[nodiscard]] Image read_pixels(Handle<Texture> texture);

    /// Of the last frame that was finished.
    [[nodiscard]] const RenderStats& stats() const;
    /// When each phase of that frame ran. It lasts until the next `begin_frame`.
    [[nodiscard]] std::span<const RenderSpan> timeline() const;
    /// What the last `present` or `finish` that drew anything drew, from back to front.
    [[nodiscard]] std::vector<DrawnQuad> drawn_quads() const;

    /// Starts again in the window's new context, after a ContextReplaced event. Textures and
    /// shaders return from the assets as they are used.
    [[nodiscard]] Result<> restore_context();

private:
    struct Pipeline;
    explicit Renderer(std::unique_ptr<Pipeline> pipeline);
    [[nodiscard]] detail::DrawList& list();

    std::unique_ptr<Pipeline> pipeline_;
};

}  // namespace loam
