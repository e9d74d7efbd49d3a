#pragma once

#include <loam/app/app.hpp>

namespace loam::detail {

/// A slider over the history, or over the loop, and the buttons that mark one. Moving it pauses the
/// game, and Play goes on from there.
class TimelineBar {
public:
    void show(App& app);
    /// Starts the loop that was asked for, which cannot be done while a frame is drawn.
    void before_ticks(App& app);

private:
    struct Stretch {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
    };

    void show_loop_buttons(App& app, Stretch range);

    std::optional<Stretch> wanted_;
};

}  // namespace loam::detail
