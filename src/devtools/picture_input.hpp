#pragma once

#include "gizmo.hpp"

namespace loam::detail {

/// What the mouse does in the game's picture: it selects, and it drags the handles.
class PictureInput {
public:
    explicit PictureInput(WorldEditor& editor) : editor_(editor) {}

    /// `taken` says that ImGui has used the event. True if this does.
    bool handle(const DeviceEvent& event, bool taken);
    void release_input();
    /// Acts on the events since the last frame, and draws. True if they have selected something.
    bool show(const Draw& pen);

    [[nodiscard]] bool dragging() const { return drag_.has_value(); }
    /// While it is on, every click in the picture is the tools'.
    [[nodiscard]] bool& picking() { return picking_; }
    [[nodiscard]] Snapping& snapping() { return snapping_; }

private:
    /// The left button, from going down until the frame after it has gone up.
    struct Press {
        Vec2 point{};
        Modifiers modifiers{};
        GizmoHandle handle = GizmoHandle::none;
        bool was_paused = false;
        bool moved = false;
        bool released = false;
        bool cancelled = false;
    };

    bool press(Vec2 point);
    [[nodiscard]] GizmoHandle handle_at(Vec2 point, bool with_bodies) const;
    bool follow_press(const Draw& pen);
    bool begin_drag(const Draw& pen);
    void end_press();
    void pick(const Draw& pen);
    void select_box(const Draw& pen);
    void draw_selection(const Draw& pen);

    WorldEditor& editor_;
    Snapping snapping_;
    bool picking_ = false;
    Modifiers modifiers_;
    Vec2 pointer_{};
    std::optional<Press> press_;
    std::optional<GizmoDrag> drag_;

    // As the last frame showed them.
    std::optional<Gizmo> gizmo_;
    std::vector<std::array<Vec2, 4>> bodies_;
};

}  // namespace loam::detail
