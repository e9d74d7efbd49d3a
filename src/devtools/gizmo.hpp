#pragma once

// The handles that move, turn and scale the selection.

#include "viewpoint.hpp"
#include "world_editor.hpp"

#include <loam/gfx/draw.hpp>

namespace loam::detail {

enum class GizmoHandle : std::uint8_t { none, move, move_x, move_y, turn, scale, scale_x, scale_y };

/// Where the handles are, in window points.
struct Gizmo {
    Vec2 center{};
    std::array<Vec2, 2> move_axes{};   ///< The directions in which a position's x and y grow.
    std::array<Vec2, 2> scale_axes{};  ///< Those of the entity's own axes.
    bool has_scale_axes = true;        ///< Several entities scale only evenly.

    /// Around the middle of the selection. Nothing if none of it has a Transform.
    [[nodiscard]] static std::optional<Gizmo> of(const WorldEditor& editor, const Draw& pen);
    [[nodiscard]] GizmoHandle handle_at(Vec2 point) const;
    /// Behind ImGui's windows. With `alone`, only the lit handle shows.
    void draw(GizmoHandle lit, bool alone) const;
};

/// One drag of a handle. Each result follows from the places at its start, so no error adds up.
class GizmoDrag {
public:
    GizmoDrag(const WorldEditor& editor, const Draw& pen, const Gizmo& gizmo, GizmoHandle handle,
              Vec2 press);

    [[nodiscard]] GizmoHandle handle() const { return handle_; }
    /// Sends the edits for that place of the pointer, and draws the guides and the figures.
    void update(WorldEditor& editor, Vec2 pointer, const Snapping& snapping);

private:
    /// An entity that is dragged, and not just carried by its parent.
    struct Member {
        Entity entity;
        Transform start;  ///< In a loop it is from the first state, which the edits go to.
        std::optional<LocalTransform> local;
        Vec2 shown;  ///< Its position when the drag began.
    };
    /// What the drag does to all of them.
    struct Motion {
        Vec2 shift{};
        float angle = 0;
        Vec2 factor{1, 1};
        Transform leader{};  ///< Where it takes the last member, exactly.
        std::string caption{};
    };

    [[nodiscard]] Motion move(const Viewpoint& viewpoint, Vec2 pointer,
                              const Snapping& snapping) const;
    [[nodiscard]] Motion turn(Vec2 pointer, const Snapping& snapping);
    [[nodiscard]] Motion scale(Vec2 pointer, const Snapping& snapping) const;
    [[nodiscard]] Transform moved(const Member& member, const Motion& motion,
                                  const Viewpoint& viewpoint) const;
    void add_edits(const Member& member, const Transform& placed,
                   std::vector<SetField>& edits) const;

    CameraView view_;
    Space space_ = Space::world;
    Gizmo gizmo_;
    GizmoHandle handle_;
    Vec2 press_;
    Vec2 last_pointer_;
    Vec2 pivot_{};      ///< The middle of the members' starts, in the picture.
    float turned_ = 0;  ///< It counts whole turns too.
    std::vector<Member> members_;
    std::vector<SetField> sent_;
};

}  // namespace loam::detail
