#pragma once

#include "swipe.hpp"
#include "widget_tree.hpp"

namespace loam::detail {

/// Takes the mouse and the finger to the widgets under them.
class PointerRouter {
public:
    explicit PointerRouter(WidgetTree& tree) : tree_(tree) {}

    /// True if the event was the Ui's.
    bool handle(const DeviceEvent& event);
    /// Whether it is the second press of a double click whose first opened or closed a dialog. That
    /// one was not aimed at what is there now.
    [[nodiscard]] bool is_stray_press(const DeviceEvent& event) const;
    /// Widgets may have moved under the pointer, and a tooltip may be due.
    void update();
    [[nodiscard]] bool touched_last() const { return touched_last_; }

private:
    void note_device(const DeviceEvent& event);
    bool move(const PointerMoved& moved);
    bool press(const MouseButtonChanged& button);
    [[nodiscard]] bool repeats_press(const MouseButtonChanged& button) const;
    bool release();
    bool turn_wheel(float notches);
    /// False once a finger's movement has turned out to be a drag, and no scroll.
    bool swipe(Vec2 from, Vec2 to);
    void update_tooltip(Node* subject);
    [[nodiscard]] Node* under_pointer() const;

    WidgetTree& tree_;
    std::optional<Vec2> position_;
    bool shift_ = false;
    bool touched_last_ = false;
    /// It has not moved since a key was pressed, so it must not light up a second widget.
    bool parked_ = false;

    bool down_on_ui_ = false;
    bool down_on_game_ = false;
    Press press_;
    double press_time_ = -1;
    std::weak_ptr<Node> pressed_layer_;
    bool may_swipe_ = false;
    Swipe swipe_;

    std::weak_ptr<Node> tooltip_subject_;
    double tooltip_since_ = 0;
    bool tooltip_shown_ = false;
};

}  // namespace loam::detail
