#include "log_view.hpp"

#include "console_skin.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

constexpr float row_height = 18;
constexpr Vec2 margin{10, 5};

/// So that a level does not show by its colour alone.
std::string_view prefix_of(const ConsoleLine& line) {
    if (line.typed) return "> ";
    if (line.level == LogLevel::error) return "error: ";
    return line.level == LogLevel::warning ? "warning: " : "";
}

}  // namespace

LogView::LogView(const Scrollback& scrollback, const Assets& assets)
    : assets_(assets), pager_(scrollback, [this](const ConsoleLine& line) { return wrap(line); }) {}

std::vector<ConsoleLine> LogView::wrap(const ConsoleLine& line) {
    constexpr std::string_view indent = "  ";
    const std::string text = std::string(prefix_of(line)) + line.text;
    TextStyle style = console_text_style();
    // An em is left for the indent.
    style.wrap_width = std::max(area_.size.x - 2 * margin.x - style.size, style.size);
    arrange_text(ruler_, text, style, assets_);

    std::vector<ConsoleLine> rows;
    for (const TextLine& row : ruler_.lines())
        rows.push_back({std::string(rows.empty() ? "" : indent)
                            .append(text, row.first_byte, row.end_byte - row.first_byte),
                        line.level, line.typed});
    return rows;
}

bool LogView::update(Rect area) {
    if (std::exchange(area_, area).size != area.size)
        pager_.resize(static_cast<int>((area.size.y - margin.y) / row_height));
    if (!pager_.update()) return false;

    const std::span<const ConsoleLine> rows = pager_.rows();
    layouts_.resize(std::max(layouts_.size(), rows.size()));
    for (std::size_t i = 0; i < rows.size(); ++i)
        arrange_text(layouts_[i], rows[i].text, console_text_style(), assets_);
    return true;
}

void LogView::draw(const Draw& pen) const {
    const std::span<const ConsoleLine> rows = pager_.rows();
    Rect band{
        {area_.position.x, area_.end().y - margin.y - static_cast<float>(rows.size()) * row_height},
        {area_.size.x, row_height}};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (const Color color = console_band_color(rows[i]); color.a > 0) pen.rect(band, color);
        pen.text(layouts_[i], band.position + Vec2{margin.x, 0}, console_text_style(rows[i]));
        band.position.y += row_height;
    }
}

}  // namespace loam::detail
