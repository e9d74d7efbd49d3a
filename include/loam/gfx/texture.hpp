#pragma once

#include <loam/media/image.hpp>

#include <cstdint>

namespace loam {

class Assets;

enum class Filter : std::uint8_t {
    nearest,  ///< Hard texels, for pixel art.
    sharp,    ///< Pixel art whose texels stay even when rotated or scaled by a fraction.
    linear,   ///< Smooth, for paintings and photographs.
};

/// A picture that sprites can show. It is an asset: a PNG file, or one given to `Assets::add`. The
/// renderer copies it to the GPU when it is first drawn, after a change and after a lost context.
struct Texture {
    Image image;
    Filter filter = Filter::nearest;
    bool repeat = false;  ///< A region that reaches past an edge continues at the opposite one.
    bool data = false;    ///< Shaders get the exact bytes, instead of colour multiplied by alpha.
};

/// Teaches the cache to load textures, shaders and fonts. A Renderer does so for its own cache.
void add_graphics_loaders(Assets& assets, Filter filter = Filter::nearest);

}  // namespace loam
