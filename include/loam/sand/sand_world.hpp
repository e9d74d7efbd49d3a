#pragma once

// Sand in a scene. One cell is one world unit.
//
//     scene.use(SandWorld{.size = {1024, 512}, .materials = assets::rules});
//     scene.add_system<dig_caves>().in(Stage::startup);  // void dig_caves(Sand&, Random&)
//
// A scene's function runs again for a restore and Stage::startup does not, so generate there.

#include <loam/core/handle.hpp>
#include <loam/sand/sand.hpp>

namespace loam {

class Scene;

/// Makes `Sand` a resource, steps it once in each step of the game, and sends each `SandReaction`
/// as an event. Before that step it moves every SandBody and SandWalker.
struct SandWorld {
    /// The set of its systems, which run first in Stage::post_update.
    static constexpr std::string_view systems = "sand";

    IVec2 size{4096, 3072};
    /// A .materials file, whose edits reach the running world. Without one it has
    /// the built-in materials.
    Handle<Materials> materials{};

    void install(Scene& scene) const;
};

}  // namespace loam
