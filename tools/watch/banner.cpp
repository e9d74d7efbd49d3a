#include "banner.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::watch {
namespace {

constexpr Color panel_color{22, 20, 30, 238};
constexpr Color trouble_color = rgb(0xff6b6b);
constexpr Color plain_color = rgb(0xe8e6f0);
constexpr Color faint_color = rgb(0x9a96ab);

Color color_of(std::string_view line) {
    const std::string_view kind = line.substr(std::min(line.find(": "), line.size()));
    if (kind.starts_with(": error: ") || kind.starts_with(": fatal error: ")) return rgb(0xffc2b8);
    return kind.starts_with(": note: ") ? faint_color : plain_color;
}

}  // namespace

void draw_trouble(const Draw& pen, const Trouble& trouble, Handle<Font> code_font) {
    constexpr float margin = 12;
    const Rect window = pen.visible();
    const float width = window.size.x - 2 * margin;
    const TextStyle heading{.size = 15, .color = trouble_color, .wrap_width = width, .bold = true};
    TextStyle code{.size = 15, .wrap_width = width, .font = code_font};

    const std::vector<std::string_view> lines = split_lines(trouble.details);
    const float heading_height = pen.measure(trouble.heading, heading).y + margin / 2;
    float height = heading_height + 2 * margin;
    std::size_t fitting = 0;
    for (; fitting < lines.size(); ++fitting) {
        const float more = pen.measure(lines[fitting], code).y;
        if (fitting > 0 && height + more > window.size.y / 2) break;
        height += more;
    }

    const float top = std::max(window.size.y - height, 0.0F);
    pen.rect({{0, top}, {window.size.x, height}}, panel_color);
    pen.rect({{0, top}, {window.size.x, 3}}, trouble_color);
    pen.text(trouble.heading, {margin, top + margin}, heading);
    float y = top + margin + heading_height;
    for (const std::string_view line : std::span(lines).first(fitting)) {
        code.color = color_of(line);
        y += pen.text(line, {margin, y}, code).size.y;
    }
}

void draw_notice(const Draw& pen, std::string_view text, Color light) {
    const TextStyle style{.size = 13, .color = plain_color, .anchor = {0, 0.5F}};
    const Rect pill{{8, 8}, {pen.measure(text, style).x + 36, 26}};
    pen.rect(pill, panel_color, {.corner_radius = 13});
    pen.circle({pill.position.x + 14, pill.center().y}, 4, light);
    pen.text(text, {pill.position.x + 24, pill.center().y}, style);
}

}  // namespace loam::watch
