#pragma once

#include "art/sheet.hpp"

#include <loam/gfx/draw.hpp>

#include <span>
#include <string>

namespace sokoban {

struct KeyHint {
    std::string key;
    std::string_view meaning;
};

/// Draws panels, text and key caps on a page that fills the window and is at least 440 by 360
/// units.
class HudPen {
public:
    explicit HudPen(const loam::Draw& draw);

    [[nodiscard]] loam::Vec2 page() const { return page_; }

    void panel(loam::Rect area) const;
    /// Darkens the meadow, so that text on it can be read.
    void shade(loam::Rect area) const;
    /// The text shrinks until it is no wider than `room`.
    void text(std::string_view text, loam::Vec2 position, loam::TextStyle style,
              float room = 1000) const;
    [[nodiscard]] loam::Vec2 measure(std::string_view text, loam::TextStyle style) const;
    /// In one row, which shrinks likewise.
    void key_hints(std::span<const KeyHint> hints, loam::Vec2 center, float room) const;

private:
    void key_hint(const KeyHint& hint, loam::Vec2 left) const;
    [[nodiscard]] float cap_width(const KeyHint& hint) const;
    [[nodiscard]] float width(const KeyHint& hint) const;
    void frame(sheet::Frame source, loam::Rect area, float texel) const;

    loam::Draw draw_;
    float unit_;  // in window points
    loam::Vec2 page_;
};

}  // namespace sokoban
