#pragma once

#include "widget_tree.hpp"

namespace loam::detail {

/// Takes keys and pads to the widget with the focus, and moves the focus.
class Navigator {
public:
    explicit Navigator(WidgetTree& tree) : tree_(tree) {}

    /// True if the event was the Ui's.
    bool handle(const DeviceEvent& event);
    /// Repeats a direction that is held on a pad, as the system does for a key.
    void update();

private:
    bool press_key(const KeyChanged& key);
    bool change_button(const PadButtonChanged& button);
    bool move_stick(const PadAxisMoved& axis);
    bool hold(IVec2 direction);

    bool steer(IVec2 direction);
    bool activate();
    bool tab(bool backward);
    bool page(float pages);

    WidgetTree& tree_;
    Vec2 stick_{};
    IVec2 lean_{};
    IVec2 held_{};
    double next_repeat_ = 0;
};

}  // namespace loam::detail
