#pragma once

#include <loam/core/handle.hpp>
#include <loam/media/image.hpp>

#include <cstdint>
#include <optional>

namespace loam {

class Assets;

enum class Filter : std::uint8_t {
    nearest,  ///< Hard texels, for pixel art.
    sharp,    ///< Pixel art whose texels stay even when rotated or scaled by a fraction.
    linear,   ///< Smooth, for paintings and photographs.
};

/// A picture that sprites can show. It is an asset: an image file, a region of an atlas, or one
/// given to `Assets::add`. The renderer copies it to the GPU when it is first drawn, after a change
/// and after a lost context.
struct Texture {
    /// A part of another texture, which must not be a view itself.
    struct View {
        Handle<Texture> page{};
        IRect area{};
    };

    Image image{};
    Filter filter = Filter::nearest;
    bool repeat = false;  ///< A region that reaches past an edge continues at the opposite one.
    bool data = false;    ///< Shaders get the exact bytes, instead of colour multiplied by alpha.
    /// With this, as for an atlas's region, the page supplies the pixels and all of the above.
    std::optional<View> view{};

    [[nodiscard]] IVec2 size() const { return view ? view->area.size : image.size(); }
};

/// Teaches the cache to load textures, atlases, clips, shaders and fonts. A Renderer does so for
/// its own cache.
void add_graphics_loaders(Assets& assets, Filter filter = Filter::nearest);

}  // namespace loam
