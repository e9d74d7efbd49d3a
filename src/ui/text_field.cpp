#include "text_editor.hpp"
#include "text_ruler.hpp"
#include "widget_tree.hpp"

#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam {

using namespace detail;
using Unit = TextEditor::Unit;

namespace {

/// The key's letter. A synthetic event may state only the key.
char letter_of(const KeyChanged& key) {
    if (key.letter != 0 || key.key > Key::z) return key.letter;
    return static_cast<char>('a' + static_cast<int>(key.key));
}

class TextFieldNode : public Node {
public:
    TextFieldNode(WidgetTree& owner, WidgetOptions given)
        : Node(owner, std::move(given), "text_field") {}

    [[nodiscard]] bool takes_focus() const override { return true; }
    void activate() override { tree.notify(on_submit, editor.text()); }
    void click(const Press& /*press*/) override {}

    void press(const Press& press) override {
        editor.move_to(place_at(press.position.x), press.extends);
        if (press.count == 2) editor.select_word();
        if (press.count > 2) editor.select_all();
        drags_ = press.count == 1;
        follow_caret();
    }

    void drag(Vec2 position) override {
        if (drags_) editor.move_to(place_at(position.x), true);
        follow_caret();
    }

    void focus_changed(bool /*gained*/) override {
        if (!composition_.empty()) compose({});
        follow_caret();
    }

    bool handle(const DeviceEvent& event) override {
        const auto* key = std::get_if<KeyChanged>(&event);
        const auto* typed = std::get_if<TextTyped>(&event);
        const auto* composed = std::get_if<TextComposed>(&event);
        if (typed == nullptr && composed == nullptr && (key == nullptr || !key->down)) return false;

        const std::string before = editor.text();
        bool used = true;
        if (typed != nullptr) editor.insert(typed->text);
        // Keys belong to an input method for as long as it is composing.
        if (key == nullptr)
            compose(composed != nullptr ? *composed : TextComposed{});
        else if (composition_.empty())
            used = press_key(*key);

        if (editor.text() != before) {
            tree.notify(on_change, editor.text());
            text_changed();
        }
        follow_caret();
        return used;
    }

    [[nodiscard]] std::optional<Rect> caret() const override {
        const float x = theme().snap(origin().x + ruler_.x_of(editor.caret() + composition_caret_));
        return Rect{{x, origin().y},
                    {std::max(theme().points(1.4F), theme().pixel()), line_height()}};
    }

    void text_changed() {
        arranged_in_ = 0;
        tree.invalidate();
    }

    TextEditor editor;
    std::string hint;
    std::function<void(const std::string&)> on_change;
    std::function<void(const std::string&)> on_submit;

private:
    void compose(const TextComposed& composed) {
        if (!composed.text.empty()) editor.insert({});
        composition_ = composed.text;
        std::string_view rest = composition_;
        for (int count = 0; count != composed.caret && !rest.empty(); ++count) pop_code_point(rest);
        composition_caret_ = composition_.size() - rest.size();
        text_changed();
    }

    bool press_key(const KeyChanged& key) {
        const auto [shift, control, alt] = key.modifiers;
        const Unit unit = control ? Unit::word : Unit::character;
        switch (key.key) {
        case Key::left:
        case Key::right: editor.move(unit, key.key == Key::right, shift); return true;
        case Key::home:
        case Key::end: editor.move(Unit::line, key.key == Key::end, shift); return true;
        case Key::backspace:
        case Key::del: editor.erase(unit, key.key == Key::del); return true;
        case Key::enter:
        case Key::keypad_enter:
        case Key::escape:
        case Key::tab:
        case Key::up:
        case Key::down: return false;
        default:
            // Control with Alt is how Windows reports AltGr, which types.
            if (control && !alt) run_shortcut(letter_of(key), shift);
            return key.key < Key::f1 || key.key > Key::f12;
        }
    }

    void run_shortcut(char letter, bool shift) {
        if ((letter == 'c' || letter == 'x') && !editor.selection().empty())
            tree.set_clipboard(std::string(editor.selection()));
        if (letter == 'x') editor.insert({});
        if (letter == 'v') editor.insert(tree.clipboard());
        if (letter == 'a') editor.select_all();
        if (letter == 'z' && !shift) editor.undo();
        if (letter == 'y' || (letter == 'z' && shift)) editor.redo();
    }

    [[nodiscard]] std::size_t place_at(float x) const {
        const auto gap = [&](std::size_t place) {
            return glm::abs(origin().x + ruler_.x_of(place) - x);
        };
        std::size_t best = 0;
        for (std::size_t place = 0; place < editor.text().size();) {
            place = editor.next(place, Unit::character, true);
            if (gap(place) < gap(best)) best = place;
        }
        return best;
    }

    void follow_caret() {
        const float room = std::max(0.0F, inside().size.x - theme().points(2.0F));
        const float x = ruler_.x_of(editor.caret() + composition_caret_);
        scroll_ = std::min(std::clamp(scroll_, x - room, x), layout_.size().x - room);
        scroll_ = std::max(scroll_, 0.0F);
        if (std::exchange(last_caret_, x) != x) blink_start_ = tree.now;
    }

    [[nodiscard]] float line_height() const { return theme().snap(layout_.size().y); }
    [[nodiscard]] Vec2 origin() const {
        return theme().snap(
            Vec2{inside().position.x - scroll_, area.center().y - line_height() / 2});
    }

    float content_width() override {
        if (std::exchange(arranged_in_, theme().edition()) != theme().edition() ||
            std::exchange(arranged_style_, &style()) != &style()) {
            shown_.assign(editor.text()).insert(editor.caret(), composition_);
            arrange_text(layout_, shown_, text_style(), tree.assets);
            ruler_.measure(layout_, shown_);
            if (shown_.empty()) arrange_text(layout_, hint, text_style(), tree.assets);
        }
        return 0;
    }

    Cells::SizeRequest content_height() override { return {line_height(), line_height()}; }
    void place_content(Rect /*content*/) override { follow_caret(); }

    /// Calls `mark` with the area of each cluster's part of those bytes.
    void each_span(std::size_t first, std::size_t size, FunctionRef<void(Rect)> mark) const {
        for (const TextRuler::Cluster& cluster : ruler_.clusters())
            if (cluster.end > first && cluster.first < first + size)
                mark(
                    Rect::from_corners(origin() + Vec2{cluster.x_of(first), 0},
                                       origin() + Vec2{cluster.x_of(first + size), line_height()}));
    }

    void paint_content(const Painter& outer) override {
        Painter painter =
            outer.clipped(Rect::from_center(area.center(), {inside().size.x, area.size.y}));
        const bool active = tree.focused() == this;
        if (active)
            each_span(editor.selection_start(), editor.selection().size(),
                      [&](Rect span) { painter.box(theme().style("selection"), span); });
        each_span(editor.caret(), composition_.size(), [&](Rect span) {
            painter.pen.rect({{span.position.x, span.end().y}, {span.size.x, 1}}, painter.ink);
        });
        if (active && std::fmod(tree.now - blink_start_, 1.0) < 0.6)
            painter.pen.rect(*caret(), painter.ink);

        if (shown_.empty()) painter.opacity *= 0.45F;
        painter.text(layout_, origin(), text_style());
    }

    std::string composition_;
    std::size_t composition_caret_ = 0;
    std::string shown_;  ///< The text with the composition in it.
    TextLayout layout_;
    TextRuler ruler_;
    std::uint64_t arranged_in_ = 0;
    const Theme::Style* arranged_style_ = nullptr;

    float scroll_ = 0;
    float last_caret_ = 0;
    double blink_start_ = 0;
    bool drags_ = false;
};

}  // namespace

TextField Widget::text_field(std::string_view text, WidgetOptions options) const {
    auto& field = node().add<TextFieldNode>(std::move(options));
    field.editor.reset(text);
    return TextField(field.weak_from_this());
}

void TextField::set_text(std::string_view text) const {
    auto& field = as<TextFieldNode>(node());
    if (text == field.editor.text()) return;
    field.editor.reset(text);
    field.text_changed();
}

const std::string& TextField::text() const {
    return as<TextFieldNode>(node()).editor.text();
}

TextField TextField::with_hint(std::string_view hint) const {
    auto& field = as<TextFieldNode>(node());
    field.hint = hint;
    field.text_changed();
    return *this;
}

TextField TextField::limited_to(std::size_t characters) const {
    as<TextFieldNode>(node()).editor.most_characters = characters;
    return *this;
}

TextField TextField::on_change(std::function<void(const std::string&)> callback) const {
    as<TextFieldNode>(node()).on_change = std::move(callback);
    return *this;
}

TextField TextField::on_submit(std::function<void(const std::string&)> callback) const {
    as<TextFieldNode>(node()).on_submit = std::move(callback);
    return *this;
}

}  // namespace loam
