#pragma once

#include <loam/gfx/draw.hpp>
#include <loam/tiles/tilemap.hpp>

#include <memory>

namespace loam {

/// The module that draws a scene's Tilemaps, Backdrops and TileSprites. It uses `Tiles` by itself.
struct TileView {
    void install(Scene& scene) const;
};

/// What TileView draws with, for a program that has a World and a Renderer but no Scene. It keeps
/// what it has learnt about tile sets, so keep it from frame to frame.
class TilePainter {
public:
    TilePainter();
    TilePainter(TilePainter&& other) noexcept;
    TilePainter& operator=(TilePainter&& other) noexcept;
    ~TilePainter();

    /// Animated tiles show their picture for that time.
    void paint(const World& world, const Draw& draw, double seconds = 0);

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace loam
