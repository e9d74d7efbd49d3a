#include "scroller.hpp"
#include "widget_tree.hpp"

#include <algorithm>
#include <cmath>

namespace loam {

using namespace detail;

namespace {

class ListNode : public Scroller {
public:
    ListNode(WidgetTree& owner, WidgetOptions given, ListItems contents)
        : Scroller(owner, std::move(given), "list"), items(std::move(contents)) {}

    [[nodiscard]] bool takes_pointer() const override { return true; }
    [[nodiscard]] bool takes_focus() const override { return true; }
    void activate() override {
        if (!selected) return;
        tree.give_feedback(UiFeedback::pressed);
        tree.notify(on_pick, *selected);
    }

    bool steer(IVec2 direction) override {
        if (items.count == 0 || (direction.x != 0 && columns_ == 1)) return false;
        if (!selected) return move_to(first_row() * columns_);
        const std::size_t at = *selected;
        if (direction.x < 0) return at > 0 && move_to(at - 1);
        if (direction.x > 0) return at + 1 < items.count && move_to(at + 1);
        if (direction.y < 0) return at >= columns_ && move_to(at - columns_);
        return at / columns_ + 1 < rows() && move_to(at + columns_);
    }

    bool handle(const DeviceEvent& event) override {
        const auto* key = std::get_if<KeyChanged>(&event);
        if (key == nullptr || !key->down || items.count == 0) return false;
        const std::size_t at = selected.value_or(0);
        const auto rows_in_view = static_cast<std::size_t>(inside().size.y / pitch());
        const std::size_t page = std::max<std::size_t>(rows_in_view, 1) * columns_;
        switch (key->key) {
        case Key::home: return move_to(0);
        case Key::end: return move_to(items.count - 1);
        case Key::page_up: return move_to(at - std::min(at, page));
        case Key::page_down: return move_to(at + page);
        default: return false;
        }
    }

    [[nodiscard]] Rect focus_area() const override {
        const Rect seen = selected ? cell(*selected).intersection(inside()) : Rect{};
        return seen.empty() ? area : seen;
    }

    void select(std::size_t index) {
        if (std::exchange(selected, index) == index) return;
        seeks_selection_ = true;
        tree.invalidate();
    }

    /// Selects it on the player's behalf.
    bool move_to(std::size_t index) {
        index = std::min(index, items.count - 1);
        if (index == selected) return true;
        tree.give_feedback(UiFeedback::moved);
        tree.notify(on_select, index);
        select(index);
        return true;
    }

    ListItems items;
    std::optional<std::size_t> selected;
    std::function<void(std::size_t)> on_select;
    std::function<void(std::size_t)> on_pick;

private:
    [[nodiscard]] float gap() const { return theme().points(options.gap.value_or(0)); }
    [[nodiscard]] float item_height() const {
        return std::max({theme().points(items.height), theme().least_control(), 1.0F});
    }
    [[nodiscard]] double pitch() const { return item_height() + gap(); }
    [[nodiscard]] std::size_t rows() const { return (items.count + columns_ - 1) / columns_; }
    [[nodiscard]] std::size_t first_row() const {
        return static_cast<std::size_t>(offset() / pitch());
    }
    [[nodiscard]] double top_of(std::size_t index) const {
        const std::size_t row = index / columns_;
        return static_cast<double>(row) * pitch();
    }
    [[nodiscard]] double extent() const {
        return items.count > 0 ? top_of(items.count - 1) + item_height() : 0;
    }

    [[nodiscard]] Rect cell(std::size_t index) const {
        const float stride = (viewport()->size.x + gap()) / static_cast<float>(columns_);
        const Vec2 corner{stride * static_cast<float>(index % columns_), top_of(index) - offset()};
        return {inside().position + corner, {stride - gap(), item_height()}};
    }

    float content_width() override { return theme().points(std::max(items.width, 160.0F)); }

    void share_width(float /*width*/) override {
        const float across = (viewport()->size.x + gap()) / (theme().points(items.width) + gap());
        columns_ = items.width > 0 ? static_cast<std::size_t>(std::clamp(across, 1.0F, 1e3F)) : 1;
    }

    Cells::SizeRequest content_height() override {
        constexpr double usual_rows = 8;
        return {static_cast<float>(std::min(std::max(extent(), pitch()), usual_rows * pitch())),
                item_height() / 2};
    }

    void place_content(Rect content) override;
    void keep_items(std::size_t first, std::size_t end);

    std::size_t columns_ = 1;
    bool seeks_selection_ = false;
};

class ItemNode : public Node {
public:
    ItemNode(WidgetTree& owner, ListNode& list, std::size_t place)
        : Node(owner, {}, "item", {Flow::Kind::row}), index(place), list_(list) {}

    [[nodiscard]] bool takes_pointer() const override { return true; }
    void activate() override {
        list_.move_to(index);
        list_.activate();
    }

    std::size_t index;

private:
    [[nodiscard]] VisualState visual_state() const override {
        return list_.selected == index ? VisualState::selected : Node::visual_state();
    }

    ListNode& list_;
};

std::size_t index_of(const std::shared_ptr<Node>& item) {
    return as<ItemNode>(*item).index;
}

void ListNode::keep_items(std::size_t first, std::size_t end) {
    for (std::size_t place = children().size(); place-- > 0;)
        if (const std::size_t index = index_of(children()[place]); index < first || index >= end)
            children()[place]->remove();
    for (std::size_t index = first; index < end && children().size() < end - first; ++index)
        if (std::ranges::count(children(), index, index_of) == 0)
            items.fill(Widget(add<ItemNode>(*this, index).weak_from_this()), index);
}

void ListNode::place_content(Rect content) {
    const Rect before = *viewport();
    set_extent(extent());
    // A scroll bar that has just come or gone may change the columns in the next pass.
    if (before == viewport() && std::exchange(seeks_selection_, false) && selected)
        scroll_to(std::min(std::max(offset(), top_of(*selected) + item_height() - content.size.y),
                           top_of(*selected)));

    const auto end_row = static_cast<std::size_t>(std::ceil((offset() + content.size.y) / pitch()));
    const std::size_t end = std::min(end_row * columns_, items.count);
    keep_items(std::min(first_row() * columns_, end), end);
    for (const auto& item : children()) item->lay_out(cell(index_of(item)));
}

}  // namespace

ListView Widget::list(ListItems items, WidgetOptions options) const {
    require(items.fill != nullptr, "a list needs a function that fills its items");
    return ListView(node().add<ListNode>(std::move(options), std::move(items)).weak_from_this());
}

void ListView::set_count(std::size_t count) const {
    auto& list = as<ListNode>(node());
    list.items.count = count;
    if (list.selected >= count) list.selected.reset();
    list.clear();
    list.tree.invalidate();
}

void ListView::select(std::size_t index) const {
    auto& list = as<ListNode>(node());
    require(index < list.items.count, "a list of {} has no item {}", list.items.count, index);
    list.select(index);
}

std::optional<std::size_t> ListView::selected() const {
    return as<ListNode>(node()).selected;
}

ListView ListView::on_select(std::function<void(std::size_t)> callback) const {
    as<ListNode>(node()).on_select = std::move(callback);
    return *this;
}

ListView ListView::on_pick(std::function<void(std::size_t)> callback) const {
    as<ListNode>(node()).on_pick = std::move(callback);
    return *this;
}

}  // namespace loam
