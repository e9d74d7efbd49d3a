#pragma once

#include "node.hpp"

#include <loam/input/actions.hpp>

namespace loam::detail {

/// A stack that fills the window: the root, or what holds a dialog, a popup or a tooltip.
class ScreenLayer : public Node {
public:
    ScreenLayer(WidgetTree& owner, std::string_view usual_style) : Node(owner, {}, usual_style) {}

    /// Each layer has a focus of its own, which it gets back when those over it close.
    [[nodiscard]] const std::weak_ptr<Node>& focus() const { return focus_; }
    /// Null takes it from every control.
    void set_focus(Node* control);
    /// If the control with the focus has gone or cannot be used, the nearest one of its menu gets
    /// it.
    void keep_focus_usable();

    /// Whether the focus stays after Escape or a click elsewhere, as in a menu.
    bool holds_focus = false;
    /// Puts its content under this area, or over it, and makes a click elsewhere cancel it.
    std::optional<Rect> beside;

    /// On a phone: how often it has had to shrink to fit. It does not grow back while it is open,
    /// so that a HUD does not jump about.
    std::size_t shrink_steps = 0;

    /// Whether a cancel leaves it open, since the game's state says when it closes.
    bool follows_state = false;

    std::function<void()> on_cancel;
    /// Whether a control cancels it, besides Escape and the pad's east button.
    std::function<bool(Control)> is_cancel_control;
    std::function<bool(const DeviceEvent&)> on_event;

protected:
    void place_content(Rect content) override;

private:
    std::weak_ptr<Node> focus_;
    /// The outermost widget around the focus, or this layer if there is none.
    std::weak_ptr<Node> menu_;
    Rect focus_area_;
};

}  // namespace loam::detail
