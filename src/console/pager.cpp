#include <loam/console/detail/pager.hpp>

#include <algorithm>
#include <utility>

namespace loam {

Pager::Pager(const Scrollback& scrollback, Wrapper wrap)
    : scrollback_(scrollback), wrap_(std::move(wrap)) {}

void Pager::resize(int rows) {
    height_ = std::max(rows, 1);
    wrapped_line_.reset();
    changed_ = true;
}

void Pager::scroll(int rows) {
    if (rows == 0) return;
    changed_ = true;
    numbers_ = scrollback_.numbers();
    if (numbers_.first == numbers_.end) return;

    // Scrolling starts from what a full view shows, even if its lines have left the ring since.
    show(current_bottom());
    Place place = current_bottom();
    while (rows < 0 && go_up(place)) ++rows;
    while (rows > 0 && go_down(place)) --rows;
    show(place);
}

void Pager::scroll_pages(int pages) {
    scroll(pages * std::max(static_cast<int>(height_) - 1, 1));
}

void Pager::scroll_to_end() {
    if (std::exchange(bottom_, std::nullopt)) changed_ = true;
}

bool Pager::update() {
    const Scrollback::Numbers numbers = scrollback_.numbers();
    if (!std::exchange(changed_, false) && numbers == numbers_) return false;
    numbers_ = numbers;
    if (numbers_.first == numbers_.end) {
        rows_.clear();
        bottom_.reset();
    } else {
        show(current_bottom());
    }
    return true;
}

std::uint64_t Pager::lines_below() const {
    return bottom_ ? numbers_.end - next_line_ : 0;
}

std::span<const ConsoleLine> Pager::rows_of(std::uint64_t line) {
    if (std::exchange(wrapped_line_, line) != line) wrapped_rows_ = wrap_(scrollback_.line(line));
    return wrapped_rows_;
}

bool Pager::go_up(Place& place) {
    if (place.row == 0 && place.line == numbers_.first) return false;
    if (place.row == 0) place.row = rows_of(--place.line).size();
    --place.row;
    return true;
}

bool Pager::go_down(Place& place) {
    const bool last_row = place.row + 1 >= rows_of(place.line).size();
    if (last_row && place.line + 1 == numbers_.end) return false;
    place = last_row ? Place{place.line + 1, 0} : Place{place.line, place.row + 1};
    return true;
}

Pager::Place Pager::current_bottom() {
    if (bottom_ && bottom_->line < numbers_.first) return {numbers_.first, 0};
    const std::uint64_t line = bottom_ ? bottom_->line : numbers_.end - 1;
    const std::size_t last_row = rows_of(line).size() - 1;
    return {line, bottom_ ? std::min(bottom_->row, last_row) : last_row};
}

void Pager::show(Place bottom) {
    const auto add_row = [this](Place place) {
        // Another thread can push the line out of the ring between two looks at it.
        const std::span<const ConsoleLine> rows = rows_of(place.line);
        rows_.push_back(rows[std::min(place.row, rows.size() - 1)]);
    };
    rows_.clear();
    Place top = bottom;
    do {
        add_row(top);
    } while (rows_.size() < height_ && go_up(top));
    std::ranges::reverse(rows_);
    while (rows_.size() < height_ && go_down(bottom)) add_row(bottom);

    Place next = bottom;
    bottom_ = go_down(next) ? std::optional(bottom) : std::nullopt;
    next_line_ = next.line;
}

}  // namespace loam
