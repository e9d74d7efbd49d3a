#pragma once

#include "node.hpp"

namespace loam::detail {

/// A column whose content may be taller than it is, with a bar at its right when it is.
class Scroller : public Node {
public:
    Scroller(WidgetTree& owner, WidgetOptions given, std::string_view usual_style = "plain")
        : Node(owner, std::move(given), usual_style, {Flow::Kind::column}) {}

    [[nodiscard]] bool takes_pointer() const override { return overflows_; }
    void press(const Press& press) override;
    void drag(Vec2 position) override;
    [[nodiscard]] bool is_gripped() const override { return grip_.has_value(); }
    void click(const Press& /*press*/) override {}
    bool scroll_by(float points) override;
    Rect reveal(Rect part) override;

protected:
    [[nodiscard]] float content_width() override;
    void share_width(float width) override;
    [[nodiscard]] Cells::SizeRequest content_height() override;
    void place_content(Rect content) override;
    void paint_content(const Painter& painter) override;
    [[nodiscard]] VisualState visual_state() const override { return VisualState::normal; }
    [[nodiscard]] std::optional<Rect> viewport() const override;

    /// Takes in the content's height, once the area is known.
    void set_extent(double extent);
    bool scroll_to(double offset);
    /// On a whole pixel. In double, since a float has no fractions left after a million rows.
    [[nodiscard]] double offset() const;

private:
    [[nodiscard]] float gutter() const;
    [[nodiscard]] double farthest() const;
    [[nodiscard]] Rect thumb() const;

    double offset_ = 0;
    double extent_ = 0;
    bool overflows_ = false;
    std::optional<float> grip_;  ///< How far below its top the pointer holds the thumb.
};

}  // namespace loam::detail
