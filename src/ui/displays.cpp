// The widgets that only show something.

#include "widget_tree.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>

namespace loam {

using namespace detail;

namespace {

class LabelNode : public Node {
public:
    using Node::Node;

    void set_text(std::string_view given) {
        if (given == text) return;
        text = given;
        arranged_for_ = {};
        tree.invalidate();
    }

    std::string text;
    bool wraps = true;

private:
    /// All that shaping depends on, besides the text and the width.
    struct Setting {
        std::uint64_t edition = 0;
        Handle<Font> font{};
        float size = 0;
        bool bold = false;
        Align align{};
        bool wraps = false;

        friend bool operator==(const Setting&, const Setting&) = default;
    };

    void arrange(std::string_view shown, float wrap_width) {
        TextStyle style = text_style();
        style.wrap_width = wrap_width;
        arrange_text(layout_, shown, style, tree.assets);
    }

    float content_width() override {
        const TextStyle& style = text_style();
        const Setting setting{theme().edition(), style.font,  style.size,
                              style.bold,        style.align, wraps};
        if (std::exchange(arranged_for_, setting) != setting) {
            arrange(text, 0);
            full_width_ = layout_.size().x;
            squeezed_to_ = 0;
        }
        return theme().snap(full_width_ + theme().pixel() / 2);
    }

    void share_width(float width) override {
        const float squeezed = width + theme().pixel() < full_width_ ? std::max(width, 1.0F) : 0;
        if (std::exchange(squeezed_to_, squeezed) == squeezed) return;
        arrange(text, wraps ? squeezed : 0);
        if (wraps || squeezed == 0) return;

        const float ellipsis = text_style().size;
        std::size_t kept = 0;
        for (const PlacedGlyph& glyph : layout_.glyphs().first(layout_.lines().front().end_glyph))
            if (glyph.position.x - layout_.glyphs().front().position.x + ellipsis <= squeezed)
                kept = glyph.byte;
        arrange(shortened_.assign(text, 0, kept).append("…"), 0);
    }

    Cells::SizeRequest content_height() override {
        const float height = theme().snap(layout_.size().y);
        return {height, height};
    }

    void paint_content(const Painter& painter) override {
        const Vec2 place{static_cast<float>(text_style().align) / 2, 0.5F};
        painter.text(layout_, inside().position + (inside().size - layout_.size()) * place,
                     text_style());
    }

    TextLayout layout_;
    Setting arranged_for_;
    float full_width_ = 0;
    float squeezed_to_ = 0;
    std::string shortened_;
};

class PictureNode : public Node {
public:
    using Node::Node;

    [[nodiscard]] Vec2 texels() const {
        return region.empty() ? tree.assets.get(texture).size() : region.size;
    }

    Handle<Texture> texture{};
    IRect region;
    Color tint;

private:
    float content_width() override {
        measured_ = glm::max(texels(), 1.0F);
        return theme().points(options.height > 0 ? options.height * measured_.x / measured_.y
                                                 : measured_.x);
    }

    Cells::SizeRequest content_height() override {
        const float height = std::min(fit.x, inside().size.x) * measured_.y / measured_.x;
        return {height, height};
    }

    void paint_content(const Painter& painter) override {
        if (glm::max(texels(), 1.0F) != measured_) tree.invalidate();  // It was reloaded.
        const Vec2 scale = inside().size / measured_;
        const Rect shown =
            Rect::from_center(inside().center(), measured_ * std::min(scale.x, scale.y));
        painter.pen.image(texture, shown, region, tint.faded(painter.opacity));
    }

    Vec2 measured_{};
};

class ProgressNode : public Node {
public:
    using Node::Node;

    float fraction = 0;

private:
    void paint_content(const Painter& painter) override {
        Rect bar = inside();
        // Any shorter, and round ends would stick out of the track.
        bar.size.x = lerp(std::min(bar.size.x, bar.size.y), bar.size.x, fraction);
        if (fraction > 0) painter.box(theme().style("bar"), bar);
    }
};

class CanvasNode : public Node {
public:
    using Node::Node;

    std::function<void(const Draw&, Rect)> painting;

private:
    void paint_content(const Painter& painter) override {
        if (painting) painting(painter.pen.clipped(inside()), inside());
        Node::paint_content(painter);
    }
};

}  // namespace

Label Widget::label(std::string_view text, WidgetOptions options) const {
    auto& label = node().add<LabelNode>(std::move(options));
    label.text = text;
    return Label(label.weak_from_this());
}

void Label::set_text(std::string_view text) const {
    as<LabelNode>(node()).set_text(text);
}

const std::string& Label::text() const {
    return as<LabelNode>(node()).text;
}

Label Label::one_line() const {
    if (std::exchange(as<LabelNode>(node()).wraps, false)) node().tree.invalidate();
    return *this;
}

Picture Widget::image(Handle<Texture> texture, WidgetOptions options) const {
    auto& picture = node().add<PictureNode>(std::move(options));
    picture.texture = texture;
    return Picture(picture.weak_from_this());
}

void Picture::set_image(Handle<Texture> texture, IRect region, Color tint) const {
    auto& picture = as<PictureNode>(node());
    const Vec2 before = picture.texels();
    picture.texture = texture;
    picture.region = region;
    picture.tint = tint;
    if (picture.texels() != before) picture.tree.invalidate();
}

ProgressBar Widget::progress_bar(float fraction, WidgetOptions options) const {
    if (options.height == 0) options.height = 12;
    ProgressBar bar(node().add<ProgressNode>(std::move(options), "progress_bar").weak_from_this());
    bar.set_fraction(fraction);
    return bar;
}

void ProgressBar::set_fraction(float fraction) const {
    as<ProgressNode>(node()).fraction = fraction > 0 ? std::min(fraction, 1.0F) : 0;
}

Widget Widget::canvas(std::function<void(const Draw&, Rect)> paint, WidgetOptions options) const {
    auto& canvas = node().add<CanvasNode>(std::move(options));
    canvas.painting = std::move(paint);
    return Widget(canvas.weak_from_this());
}

}  // namespace loam
