#pragma once

#include "actions.hpp"

#include <loam/core/math.hpp>

namespace loam::editor {

/// How the picture of a project lies on the screen.
struct ViewTransform {
    Vec2 origin{};
    float zoom = 1;

    /// All of the picture, as large as it fits, in the middle of the area.
    [[nodiscard]] static ViewTransform fitting(Rect picture, Rect area);

    [[nodiscard]] Vec2 to_screen(Vec2 picture) const { return origin + picture * zoom; }
    [[nodiscard]] Vec2 to_picture(Vec2 screen) const { return (screen - origin) / zoom; }
};

/// A canvas that the wheel zooms and the middle button drags. It keeps all of its cells in view
/// until the user does either.
class Viewport {
public:
    enum class Dragging { with_space, always };  ///< When the left button drags it too.

    /// Takes the rest of the window, as its last item, and clips to that until `end`.
    /// `ground` is the box around its cells, and walls stand out above that.
    void begin(Rect ground, float wall_height, Dragging dragging);
    static void end();

    [[nodiscard]] ViewTransform transform() const;
    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] bool is_dragged() const { return dragged_; }

    void fit() { fitted_ = true; }
    /// Moves the point to the middle, unless it is well in view.
    void reveal(Vec2 picture);
    [[nodiscard]] ActionMenu menu();
    /// The zoom and a button to fit, at the right end of the line.
    void show_controls();

private:
    /// The picture stays where it is at that point of the screen.
    void zoom_by(int steps, Vec2 pivot);

    Rect area_{};
    Vec2 center_{};
    float zoom_ = 1;
    float wheel_ = 0;  ///< What a touchpad has turned of the next notch.
    bool fitted_ = true;
    bool dragged_ = false;
};

}  // namespace loam::editor
