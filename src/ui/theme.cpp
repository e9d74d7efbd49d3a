#include "theme.hpp"

#include "built_in_styles.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <atomic>

namespace loam {

void add_default_loader(Assets& assets, Handle<Skin> /*tag*/) {
    assets.set_loader<Skin>({"skin", decode_skin, [] { return Skin{}; }});
}

namespace detail {
namespace {

template <class Value>
void take(Value& target, const std::optional<Value>& given) {
    if (given) target = *given;
}

template <class Value>
void take(std::optional<Value>& target, const std::optional<Value>& given) {
    if (given) target = given;
}

void apply(Theme::Look& look, const Skin::Variant& variant) {
    if (variant.image) look = {.fill = colors::white, .text = look.text, .image = *variant.image};
    take(look.fill, variant.fill);
    take(look.border, variant.border);
    take(look.text, variant.text);
}

Color tinted(Color color, Color toward, float amount) {
    toward.a = color.a;
    return lerp(color, toward, amount);
}

void apply_looks(Theme::Style& style, const Skin::Style& given) {
    auto& [normal, hover, pressed, selected] = style.looks;
    for (Theme::Look& look : style.looks)
        apply(look, {given.fill, given.border, given.text, given.image});
    if (given.fill || given.image) {
        hover.fill = tinted(normal.fill, colors::white, 0.12F);
        hover.glows = static_cast<bool>(normal.image);
        pressed.fill = tinted(normal.fill, colors::black, 0.18F);
    }
    apply(hover, given.hover);
    apply(pressed, given.pressed);
    apply(selected, given.selected);
}

Theme::Style merged(Theme::Style style, const Skin::Style& given) {
    apply_looks(style, given);
    if (given.image) style.shadow = colors::transparent;
    take(style.shadow, given.shadow);
    take(style.border_width, given.border_width);
    take(style.radius, given.radius);
    take(style.slices, given.slices);
    take(style.image_scale, given.image_scale);
    take(style.padding, given.padding);
    take(style.least_size, given.least_size);
    take(style.font, given.font);
    take(style.size, given.size);
    take(style.bold, given.bold);
    take(style.align, given.align);
    return style;
}

/// Follows "like" from a style to its root.
struct Cascade {
    const Skin& skin;
    std::vector<std::pair<std::string, Skin::Style>> built_in = built_in_styles(skin);

    [[nodiscard]] Theme::Style resolve(const std::string& name, std::size_t depth = 0) const {
        Theme::Style style;
        if (name.empty() || depth > limits::nesting) return style;
        const auto own = skin.styles.find(name);
        const auto usual =
            std::ranges::find(built_in, name, &decltype(built_in)::value_type::first);
        if (own != skin.styles.end() && !own->second.like.empty())
            style = resolve(own->second.like, depth + 1);
        else if (usual != built_in.end())
            style = merged(resolve(usual->second.like, depth + 1), usual->second);
        return own != skin.styles.end() ? merged(style, own->second) : style;
    }
};

}  // namespace

TextStyle Theme::Style::applied_to(TextStyle outer) const {
    take(outer.font, font);
    take(outer.size, size);
    take(outer.bold, bold);
    take(outer.align, align);
    return outer;
}

std::uint64_t Theme::revisions(const Assets& assets) const {
    std::uint64_t sum = skin_ ? assets.revision(skin_) : 0;
    for (const Handle<Font> font : fonts_) sum += assets.revision(font);
    return sum;
}

bool Theme::follow(const Assets& assets, Handle<Skin> handle, Scale scale) {
    static std::atomic<std::uint64_t> editions = 0;
    if (edition_ > 0 && handle == skin_ && scale == scale_ && revisions(assets) == revisions_)
        return false;
    skin_ = handle;
    scale_ = scale;
    rebuild(handle ? assets.get(handle) : Skin{});
    revisions_ = revisions(assets);
    edition_ = ++editions;
    return true;
}

void Theme::rebuild(const Skin& skin) {
    const Cascade cascade{skin};
    styles_.clear();
    for (const auto& [name, style] : cascade.built_in) styles_[name] = cascade.resolve(name);
    for (const auto& [name, style] : skin.styles) styles_[name] = cascade.resolve(name);

    text_ = {.size = std::max(points(skin.size), pixel()),
             .color = skin.palette.text,
             .font = skin.font,
             .fallbacks = skin.fallbacks};
    gap_ = points(skin.gap);
    fonts_.assign(skin.fallbacks.begin(), skin.fallbacks.end());
    fonts_.push_back(skin.font);
    for (auto& [name, style] : styles_) {
        fit_to_window(style);
        if (style.font) fonts_.push_back(*style.font);
    }
}

void Theme::fit_to_window(Style& style) const {
    if (style.border_width > 0) style.border_width = std::max(points(style.border_width), pixel());
    if (style.size) style.size = std::max(points(*style.size), pixel());
    // Whole pixels to a texel keep pixel art even.
    style.image_scale = style.image_scale >= 1 ? std::max(points(style.image_scale), pixel())
                                               : style.image_scale * scale_.zoom;
    style.radius = points(style.radius);
    style.padding = points(style.padding);
    style.least_size = points(style.least_size);
}

const Theme::Style& Theme::style(std::string_view name, std::string_view usual) {
    if (const auto found = styles_.find(name); found != styles_.end()) return found->second;
    if (!name.empty() && std::ranges::count(missing_, name) == 0) {
        missing_.emplace_back(name);
        std::vector<std::string_view> known;
        known.reserve(styles_.size());
        for (const auto& [other, style] : styles_) known.push_back(other);
        log_warning("the skin has no style '{}'{}", name, suggest(name, known));
    }
    return styles_.find(usual)->second;
}

}  // namespace detail
}  // namespace loam
