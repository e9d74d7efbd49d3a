#pragma once

#include "cells.hpp"
#include "painter.hpp"

#include <loam/core/assert.hpp>
#include <loam/ui/widgets.hpp>

namespace loam::detail {

class WidgetTree;

/// Rows, columns and stacks are all grids to the layout.
struct Flow {
    enum class Kind : std::uint8_t { stack, row, column, grid };

    Kind kind = Kind::stack;
    std::size_t columns = 1;
};

struct Press {
    Vec2 position{};
    bool touch = false;
    bool extends = false;  ///< With Shift.
    int count = 1;         ///< 2 for a double click.
};

/// What a Widget is a handle to. By itself it is a container, and other kinds add what they do.
///
/// Layout takes four passes, since the height of a text follows from its width: widths are measured
/// from the leaves up and shared out from the root down, and then heights are.
class Node : public std::enable_shared_from_this<Node> {
public:
    Node(WidgetTree& owner, WidgetOptions given, std::string_view usual_style = "plain",
         Flow flow = {});
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    virtual ~Node() = default;

    template <class Kind = Node, class... Args>
    Kind& add(Args&&... args) {
        const auto child = std::make_shared<Kind>(tree, std::forward<Args>(args)...);
        adopt(child);
        return *child;
    }
    void remove();
    void clear();
    [[nodiscard]] std::span<const std::shared_ptr<Node>> children() const { return children_; }

    /// The first in the tree's order, itself included, for which `wanted` is true.
    [[nodiscard]] Node* find(FunctionRef<bool(Node&)> wanted);
    /// The frontmost at that point that the pointer does not pass through.
    [[nodiscard]] Node* at(Vec2 point);
    /// Whether it and all around it are visible and enabled.
    [[nodiscard]] bool usable() const;
    [[nodiscard]] bool can_have_focus() const { return takes_focus() && usable(); }

    /// All four passes.
    void lay_out(Rect cell);
    void measure_width();
    /// The last pass, for a parent that chooses the cell itself.
    void place(Rect cell);
    void paint(Painter painter);
    /// After a layout for a phone: whether a control in it is squeezed, cut off or covered.
    [[nodiscard]] bool is_cramped() const;

    [[nodiscard]] Theme& theme() const { return *theme_; }
    /// For a layer. All that it holds follows in the next layout.
    void set_theme(Theme& theme) { theme_ = &theme; }

    [[nodiscard]] virtual bool takes_pointer() const { return takes_focus(); }
    [[nodiscard]] virtual bool takes_focus() const { return false; }
    virtual void press(const Press& /*press*/) {}
    virtual void drag(Vec2 /*position*/) {}
    /// Whether the last press took hold of a part, so that a finger drags that and does not scroll.
    [[nodiscard]] virtual bool is_gripped() const { return false; }
    /// The pointer was let go where it had pressed.
    virtual void click(const Press& /*press*/) { activate(); }
    virtual void activate() {}
    /// Each returns whether it had a use for that.
    virtual bool steer(IVec2 /*direction*/) { return false; }
    virtual bool handle(const DeviceEvent& /*event*/) { return false; }
    virtual bool scroll_by(float /*points*/) { return false; }
    /// Scrolls `part` of itself into view, and returns where that then is.
    virtual Rect reveal(Rect part) { return part; }
    virtual void focus_changed(bool /*gained*/) {}
    [[nodiscard]] virtual Rect focus_area() const { return area; }
    [[nodiscard]] virtual std::optional<Rect> caret() const { return {}; }

    WidgetTree& tree;
    Node* parent = nullptr;
    WidgetOptions options;
    bool visible = true;
    bool enabled = true;

    // What layout finds, in window points.
    Vec2 fit{};
    Rect area;

protected:
    // The same four passes for what is inside the padding.
    [[nodiscard]] virtual float content_width();
    virtual void share_width(float width);
    [[nodiscard]] virtual Cells::SizeRequest content_height();
    virtual void place_content(Rect content);
    virtual void paint_content(const Painter& painter);

    [[nodiscard]] virtual VisualState visual_state() const;
    /// Where its children can be seen, if that is not everywhere.
    [[nodiscard]] virtual std::optional<Rect> viewport() const { return {}; }

    [[nodiscard]] const Theme::Style& style() const { return *style_; }
    [[nodiscard]] const TextStyle& text_style() const { return text_style_; }
    [[nodiscard]] Rect inside() const;

private:
    [[nodiscard]] float gap() const;
    void adopt(std::shared_ptr<Node> child);
    void set_width(float cell);
    void measure_height();
    /// Calls `visit(child, column, row)` for each visible one.
    void each_cell(FunctionRef<void(Node&, std::size_t, std::size_t)> visit) const;
    [[nodiscard]] bool keeps_size(int axis) const;
    [[nodiscard]] bool holds_a_control() const;
    [[nodiscard]] bool has_children_that_collide() const;

    std::vector<std::shared_ptr<Node>> children_;
    std::string_view usual_style_;
    Flow flow_;

    Theme* theme_;
    const Theme::Style* style_ = nullptr;
    TextStyle text_style_;
    Edges padding_;
    float narrowest_ = 0;  ///< The width below which it is hard to read or to hit.
    float least_height_ = 0;
    bool is_wrapped_ = false;
    Cells columns_;
    Cells rows_;
};

/// The node behind a handle of one kind.
template <class Kind>
Kind& as(Node& node) {
    auto* const found = dynamic_cast<Kind*>(&node);
    require(found != nullptr, "the widget '{}' is of another kind than it was asked for",
            node.options.name);
    return *found;
}

}  // namespace loam::detail
