#pragma once

// Layers decide what is drawn over what, and in which coordinates:
//
//     constexpr Layer actors{.name = "actors", .order = 10, .sort = Sort::y};
//     add_layer(scene, actors);
//     scene.spawn(Transform{}, Sprite{.texture = hero, .layer = actors});

#include <loam/core/layer_id.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

class Scene;
class World;

/// Everything is drawn at the window's resolution, so text is crisp in any of them.
enum class Space : std::uint8_t {
    world,   ///< Seen through a camera.
    screen,  ///< The camera's canvas, from (0, 0) at its top left to `Camera::size`.
    window,  ///< Window points, over the letterbox bars and over all other layers.
};

enum class Sort : std::uint8_t {
    depth,  ///< Greater depth is in front.
    y,      ///< Greater y + depth is in front.
};

struct Layer {
    std::string_view name;
    int order = 0;  ///< Greater is in front. Among equals, the one added later is.
    Space space = Space::world;
    Sort sort = Sort::depth;
    /// Groups what has equal depth by texture. It saves draw calls on a layer that shows more than
    /// eight textures, and suits things that do not overlap.
    bool by_texture = false;

    constexpr operator LayerId() const { return LayerId::of(name); }
};

/// The layers that every world has.
namespace layers {
inline constexpr Layer world{.name = "world"};
inline constexpr Layer hud{.name = "hud", .order = 1000, .space = Space::screen};
inline constexpr Layer overlay{.name = "overlay", .order = 2000, .space = Space::window};
}  // namespace layers

/// The resource that `add_layer` keeps: a world's layers, from back to front.
struct Layers {
    struct Entry {
        std::string name;
        int order = 0;
        Space space = Space::world;
        Sort sort = Sort::depth;
        bool by_texture = false;
    };

    static constexpr std::size_t limit = 255;

    std::vector<Entry> entries;
};

/// The world's layers, which are the built-in ones until it adds any.
[[nodiscard]] const Layers& layers_of(const World& world);

/// It replaces a layer of the same name, even one of `layers`.
void add_layer(World& world, const Layer& layer);
void add_layer(Scene& scene, const Layer& layer);

}  // namespace loam
