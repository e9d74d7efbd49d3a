#pragma once

#include "support/files.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/platform/window.hpp>

#include <gmock/gmock.h>

#include <initializer_list>
#include <ostream>

namespace loam {

void PrintTo(Color color, std::ostream* out);

namespace test {

inline constexpr Color red = rgb(0xff0000);
inline constexpr Color green = rgb(0x00ff00);
inline constexpr Color blue = rgb(0x0000ff);

/// Rows of letters: r, g, b, w for white and . for black. Any other colour reads back as ?.
using Sketch = std::vector<std::string>;
Image image_of(const Sketch& sketch);
Sketch sketch_of(const Image& image);

/// Every channel is within 1 of the colour's.
testing::Matcher<Color> about(Color color);

/// A renderer on an offscreen window, and an empty world.
struct Studio {
    explicit Studio(IVec2 size, float scale = 1, const RendererOptions& options = {});

    /// Adds a camera with a black background that shows the world from (0, 0) to `size`.
    Entity add_camera(Vec2 size);
    Handle<Texture> add_texture(Texture texture);

    void render(FunctionRef<void(const Draw&)> paint, float alpha = 1);
    void render(float alpha = 1);
    /// Renders, and returns the window's pixels.
    Image shoot(FunctionRef<void(const Draw&)> paint, float alpha = 1);
    Image shoot(float alpha = 1);

    TemporaryFolder folder;
    Assets assets{folder.path()};
    Window window;
    Renderer renderer;
    World world;
    int textures = 0;
    std::vector<std::string> warnings;  ///< And errors.
    LogSink sink;
};

}  // namespace test
}  // namespace loam
