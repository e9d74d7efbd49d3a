#pragma once

#include <loam/gfx/draw.hpp>

#include <array>
#include <string_view>

namespace descent {

/// Draws the HUD in units of its own. In a large window they are the pixels of the art. On a phone
/// they are larger, and the HUD has fewer of them to arrange itself in.
class HudPen {
public:
    explicit HudPen(const loam::Draw& draw);

    /// The whole window, whose top left corner is (0, 0).
    [[nodiscard]] loam::Vec2 size() const { return size_; }
    /// How many of the canvas's units make one of the HUD's.
    [[nodiscard]] float zoom() const { return zoom_; }
    /// A size of text, raised if it would be too small to read.
    [[nodiscard]] float readable(float size) const;

    // These do what Draw's functions of the same names do.
    [[nodiscard]] HudPen clipped(loam::Rect area) const;
    void rect(loam::Rect area, loam::Color color, loam::ShapeStyle style = {}) const;
    void circle(loam::Vec2 center, float radius, loam::Color color,
                loam::ShapeStyle style = {}) const;
    void image(loam::Handle<loam::Texture> texture, loam::Rect area, loam::IRect region,
               loam::Color tint) const;
    loam::Rect text(std::string_view text, loam::Vec2 position, const loam::TextStyle& style) const;
    [[nodiscard]] loam::Vec2 measure(std::string_view text, const loam::TextStyle& style) const;

    /// Stretches a texture between its top left, top right, bottom left and bottom right corners.
    void quad(loam::Handle<loam::Texture> texture, const std::array<loam::Vec2, 4>& corners) const;

private:
    [[nodiscard]] loam::Rect on_canvas(loam::Rect area) const;
    [[nodiscard]] loam::ShapeStyle on_canvas(loam::ShapeStyle style) const;
    [[nodiscard]] loam::TextStyle on_canvas(loam::TextStyle style) const;

    loam::Draw pen_;
    float zoom_ = 1;
    float points_per_unit_ = 1;
    loam::Vec2 size_{};
};

}  // namespace descent
