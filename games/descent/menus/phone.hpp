#pragma once

// Menus have one arrangement for a phone, whichever way it is held, since it may be turned while
// they are open.

#include <loam/gfx/draw.hpp>
#include <loam/ui/widgets.hpp>

namespace descent {

/// Whether the UI takes the window for a phone's, where rows wrap; see docs/ui.md.
[[nodiscard]] inline bool is_phone(const loam::Draw& draw) {
    const loam::Vec2 window = draw.on(loam::layers::overlay).visible().size;
    return (window.x <= 480 && window.y >= 500) || (window.y <= 440 && window.x >= 660);
}

/// Gives buttons their places in a menu. On a phone, which may be too low for a column of them, as
/// many stand side by side as fit.
class ButtonRow {
public:
    ButtonRow(const loam::Widget& menu, bool on_phone)
        : parent_(on_phone ? menu.row() : menu), on_phone_(on_phone) {}

    /// The parent for one more button, which on a phone is at least that wide.
    [[nodiscard]] loam::Widget next(float width) const {
        return on_phone_ ? parent_.column({.width = width, .grow = 1}) : parent_;
    }

private:
    loam::Widget parent_;
    bool on_phone_;
};

}  // namespace descent
