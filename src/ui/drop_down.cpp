#include "widget_tree.hpp"

#include <algorithm>

namespace loam {

using namespace detail;

namespace {

constexpr std::size_t most_rows = 8;

class ChevronNode : public Node {
public:
    explicit ChevronNode(WidgetTree& owner) : Node(owner, {.width = 12}) {}

private:
    void paint_content(const Painter& painter) override {
        const float arm = area.size.x * 0.4F;
        const Vec2 tip = area.center() + Vec2{0, arm / 2};
        for (const float side : {-arm, arm})
            painter.pen.line(tip + Vec2{-side, arm} / 8.0F, tip + Vec2{side, -arm},
                             painter.ink.faded(painter.opacity), arm / 2.6F);
    }
};

class DropDownNode : public Node {
public:
    DropDownNode(WidgetTree& owner, WidgetOptions given, std::vector<std::string> names)
        : Node(owner, std::move(given), "drop_down", {Flow::Kind::row}), choices(std::move(names)) {
    }

    [[nodiscard]] bool takes_focus() const override { return true; }

    void activate() override {
        tree.give_feedback(UiFeedback::pressed);
        ScreenLayer& layer = tree.open_layer("plain");
        layer.beside = area;
        layer.shrink_steps = tree.shrink_steps_of(theme());
        const float unit = theme().points(1000.0F) / 1000;
        const float row = std::max(text_style().size / unit + 16, theme().least_control() / unit);
        const auto fill = [names = choices](const Widget& item, std::size_t index) {
            item.label(names[index]).one_line();
        };
        const float rows = static_cast<float>(std::min(choices.size(), most_rows));
        const ListView list = Widget(layer.weak_from_this())
                                  .list({choices.size(), fill, row},
                                        {.style = "popup",
                                         .width = area.size.x / unit,
                                         .height = (rows * theme().points(row) +
                                                    2 * theme().style("popup").padding.y) /
                                                   unit});
        list.select(chosen);
        list.on_pick([list, owner = weak_from_this()](std::size_t index) {
            list.remove();
            if (const auto node = owner.lock()) as<DropDownNode>(*node).pick(index);
        });
    }

    void choose(std::size_t index) {
        require(index < choices.size(), "a drop-down with {} choices has no choice {}",
                choices.size(), index);
        chosen = index;
        caption.set_text(choices[index]);
    }

    std::vector<std::string> choices;
    std::size_t chosen = 0;
    Label caption;
    std::function<void(std::size_t)> on_change;

private:
    void pick(std::size_t index) {
        if (index == chosen) return;
        choose(index);
        tree.notify(on_change, index);
    }

    // As wide as the widest choice, so that choosing moves nothing.
    float content_width() override {
        if (std::exchange(measured_in_, theme().edition()) != theme().edition()) {
            TextLayout layout;
            widest_ = 0;
            for (const std::string& choice : choices) {
                arrange_text(layout, choice, text_style(), tree.assets);
                widest_ = std::max(widest_, layout.size().x);
            }
        }
        return std::max(Node::content_width(), widest_ + theme().points(28.0F));
    }

    std::uint64_t measured_in_ = 0;
    float widest_ = 0;
};

}  // namespace

DropDown Widget::drop_down(std::vector<std::string> choices, std::size_t chosen,
                           WidgetOptions options) const {
    auto& added = node().add<DropDownNode>(std::move(options), std::move(choices));
    DropDown drop_down(added.weak_from_this());
    added.caption = drop_down.label({}, {.grow = 1}).one_line();
    added.add<ChevronNode>();
    added.choose(chosen);
    return drop_down;
}

void DropDown::choose(std::size_t index) const {
    as<DropDownNode>(node()).choose(index);
}

std::size_t DropDown::chosen() const {
    return as<DropDownNode>(node()).chosen;
}

DropDown DropDown::on_change(std::function<void(std::size_t)> callback) const {
    as<DropDownNode>(node()).on_change = std::move(callback);
    return *this;
}

}  // namespace loam
