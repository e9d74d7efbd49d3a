#pragma once

#include <loam/console/detail/scrollback.hpp>

#include <optional>
#include <span>

namespace loam {

/// Chooses the rows of a Scrollback that are in view. It wraps only the lines that it passes, so
/// the length of the log costs nothing.
class Pager {
public:
    /// Cuts a line into one row or more.
    using Wrapper = std::function<std::vector<ConsoleLine>(const ConsoleLine&)>;

    /// The scrollback must outlive it.
    Pager(const Scrollback& scrollback, Wrapper wrap);

    /// Call it also when `wrap` has changed its width.
    void resize(int rows);
    /// Toward older rows if negative. Away from the end, new lines do not move the view.
    void scroll(int rows);
    /// By all rows but one, which stays in view.
    void scroll_pages(int pages);
    void scroll_to_end();

    /// Takes in new lines and the calls above. False, with no work done, if there were none.
    bool update();
    /// From the top.
    [[nodiscard]] std::span<const ConsoleLine> rows() const { return rows_; }
    /// How many lines are below the view, in whole or in part.
    [[nodiscard]] std::uint64_t lines_below() const;

private:
    struct Place {
        std::uint64_t line = 0;
        std::size_t row = 0;
    };

    [[nodiscard]] std::span<const ConsoleLine> rows_of(std::uint64_t line);
    /// Each is false, and leaves the place as it is, if there is no such row.
    bool go_up(Place& place);
    bool go_down(Place& place);
    /// Shows a full view that ends as near to that place as it can.
    void show(Place bottom);
    [[nodiscard]] Place current_bottom();

    const Scrollback& scrollback_;
    Wrapper wrap_;
    Scrollback::Numbers numbers_;
    std::size_t height_ = 1;
    std::optional<Place> bottom_;  ///< Nothing while it follows the end.
    std::uint64_t next_line_ = 0;  ///< The line of the row after `bottom_`.
    bool changed_ = true;
    std::vector<ConsoleLine> rows_;

    std::optional<std::uint64_t> wrapped_line_;
    std::vector<ConsoleLine> wrapped_rows_;
};

}  // namespace loam
