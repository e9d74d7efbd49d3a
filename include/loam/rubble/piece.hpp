#pragma once

// A rigid body that is made of a Sand's cells, in a scene that uses Rubble:
//
//     scene.spawn(Transform{{200, 40}}, Piece::box({48, 6}, materials::wood));

#include <loam/core/grid.hpp>
#include <loam/sand/materials.hpp>

namespace loam {

class Image;

/// Its cells lie in the Sand, where they burn, melt and are dug like any others. Rubble gives the
/// entity a RigidBody and a Collider unless it has them, and keeps their mass and shape up to date.
/// The cells go when the entity does, and the entity goes with its last cell.
struct Piece {
    static constexpr std::string_view needs = "Rubble";

    /// What a new piece is made of, with its middle at the Transform. The first step takes it away.
    /// Air is left out, and a material that is not fixed is only set down in its place.
    Grid<MaterialId> picture{};
    /// After Rubble::settle_time on the ground it becomes terrain, and the entity is destroyed. One
    /// with a joint or a child never does.
    bool settles = true;
    int cells = 0;  ///< How many it has. Rubble keeps it up to date.

    /// A filled rectangle.
    [[nodiscard]] static Piece box(IVec2 size, MaterialId material);
    /// A filled circle.
    [[nodiscard]] static Piece disc(int diameter, MaterialId material);
    /// Each pixel becomes the material with the nearest colour, as in load_sand_painting.
    [[nodiscard]] static Piece painted(const Image& painting, const Materials& materials);
};

}  // namespace loam
