#pragma once

#include <loam/gfx/renderer.hpp>

#include <SDL3/SDL_render.h>

#include <memory>
#include <span>
#include <vector>

namespace loam::bench {

/// The baseline: a cull, std::stable_sort by y, and one SDL_RenderTexture call for each sprite.
class SdlSprites {
public:
    static Result<SdlSprites> create(IVec2 size, const Assets& assets,
                                     std::span<const Handle<Texture>> textures);

    /// From the world through the flush. The window shows `view`, one unit to a pixel.
    void draw(const World& world, Rect view);
    void present();

    [[nodiscard]] const char* backend() const { return SDL_GetRendererName(renderer_.get()); }
    [[nodiscard]] std::vector<DrawnQuad> drawn_quads() const;
    /// How many of SDL's calls have failed.
    [[nodiscard]] int failures() const { return failures_; }

private:
    /// It holds all that drawing needs, so that the sorted order does not jump about in the world.
    struct Item {
        float y;
        Rect area;
        IRect region;
        Color tint;
        std::uint32_t texture;
    };

    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr,
                                                                            SDL_DestroyRenderer};
    std::vector<std::pair<Handle<Texture>, SDL_Texture*>> textures_;  ///< The renderer owns them.
    std::vector<Item> items_;
    int failures_ = 0;
};

}  // namespace loam::bench
