#pragma once

#include <loam/console/detail/pager.hpp>
#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// Draws the rows that its pager has in view, and shapes them only when those change.
class LogView {
public:
    /// Both must outlive it, and the assets need the console's skin.
    LogView(const Scrollback& scrollback, const Assets& assets);
    LogView(const LogView&) = delete;
    LogView& operator=(const LogView&) = delete;

    [[nodiscard]] Pager& pager() { return pager_; }

    /// True if the rows have changed. The area is in window points.
    bool update(Rect area);
    void draw(const Draw& pen) const;

private:
    [[nodiscard]] std::vector<ConsoleLine> wrap(const ConsoleLine& line);

    const Assets& assets_;
    Pager pager_;
    Rect area_;
    TextLayout ruler_;
    std::vector<TextLayout> layouts_;  ///< One for each row, and any that are left over.
};

}  // namespace loam::detail
