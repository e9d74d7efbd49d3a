#pragma once

// Bodies made of cells, for a scene that uses SandWorld:
//
//     scene.spawn(Transform{start}, SandBody{.shape = SandShape::round(9)}, SandWalker{});
//
//     void steer(Each<SandWalker> walker, const Input& input) {
//         walker->intent = {.move = input[move], .jump = input[jump].held};
//     }

#include <loam/sand/material_set.hpp>
#include <loam/sand/sand.hpp>

namespace loam {

/// Which cells of a small square belong to a body. They are counted from its middle one, which is
/// the cell that holds the entity's position.
class SandShape {
public:
    /// How far a cell may lie from the middle, on either axis.
    static constexpr int reach = 15;

    /// The diameter is odd, and 31 at most.
    [[nodiscard]] static SandShape round(int diameter);

    void insert(IVec2 offset);
    [[nodiscard]] bool contains(IVec2 offset) const;
    /// The smallest rectangle around its cells.
    [[nodiscard]] IRect bounds() const;
    [[nodiscard]] int count() const;

    friend bool operator==(const SandShape&, const SandShape&) = default;
    friend void describe(Describer& describer, SandShape& shape);

private:
    std::array<std::uint32_t, 2 * reach + 1> rows_{};
};

/// Cells of one material in one shape, somewhere in the world.
struct SandCluster {
    IVec2 middle{};
    SandShape shape{};
    MaterialId material{};

    [[nodiscard]] bool contains(IVec2 cell) const { return shape.contains(cell - middle); }

    friend bool operator==(const SandCluster&, const SandCluster&) = default;
};

/// What lies against a body's sides.
struct SandContact {
    MaterialSet materials{};
    bool ground = false;  ///< It cannot move down.
    float submerged = 0;  ///< The share of its outline that is in a liquid, from 0 to 1.
};

/// Cells that follow the entity's Transform as one, and get their shape back whatever hits them.
/// They push liquids, gases and loose powder aside. Anything else stops them, and the Transform
/// with them; `Transform::teleport` gets past it. They go when the component does.
struct SandBody {
    static constexpr std::string_view needs = "SandWorld";

    SandShape shape = SandShape::round(9);
    MaterialId material = materials::player;  ///< One whose motion is fixed.
    Vec2 velocity{};                          ///< Cells a second. What stops the body zeroes it.
    /// How many cells it may go out of its way for one: up a step from the ground or a liquid, down
    /// a slope, or, by 2 at most, around a corner that its top would hit.
    int step_height = 3;

    SandContact contact{};  ///< After its last move.
};

/// How a SandWalker moves, in cells and seconds. The defaults suit a body nine cells across.
struct SandGait {
    float speed = 66;
    float acceleration = 700;
    float air_acceleration = 450;
    float gravity = 520;
    float fall_speed = 230;  ///< The most.
    float jump_speed = 172;  ///< Held to the top, a jump rises three times its height.
    /// Gravity counts this many times while it rises with the button released.
    float jump_cut = 2.6F;
    int coyote_steps = 6;  ///< It can still jump this long after it has left the ground,
    int buffer_steps = 7;  ///< and a press this long before it lands counts.
    float swim_speed = 46;
    float swim_acceleration = 420;
    float sink_speed = 12;  ///< While it does not swim up or down.
};

/// Health lost in a second of touching it.
struct SandHazards {
    float fire = 25;  ///< Any gas that starts at 200 degrees or more,
    float lava = 90;  ///< any such liquid,
    float acid = 40;  ///< and whatever corrodes.
    float blows = 1;  ///< Under Rubble, it scales what is lost when a rigid body strikes.
};

struct WalkIntent {
    Vec2 move{};        ///< From -1 to 1. Up and down count only in a liquid.
    bool jump = false;  ///< Whether the button is down. In a liquid it swims up, and leaps out.
};

/// Drives the entity's SandBody as a platformer's hero. The game sets `intent`.
struct SandWalker {
    static constexpr std::string_view needs = "SandWorld";

    WalkIntent intent{};
    SandGait gait{};
    SandHazards hazards{};
    float health = 100;  ///< It stops at 0. What happens then is up to the game.

    // What happened in the last step, for sounds and effects.
    float harm = 0;
    bool jumped = false;
    bool swimming = false;

    // Its memory.
    int coyote_left = 0;
    int buffer_left = 0;
    bool jump_was_down = false;
};

/// The first group of touching cells of that material, from the top left, as a level holds its
/// player. A SandBody with its shape, at `center_of(middle)`, takes those cells over. It is an
/// error if there are none, or if they are too far apart for a SandShape.
[[nodiscard]] Result<SandCluster> find_cluster(const Sand& sand,
                                               MaterialId material = materials::player);

}  // namespace loam
