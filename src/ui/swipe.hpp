#pragma once

#include "node.hpp"

namespace loam::detail {

/// A finger's hold on something that scrolls, and the coasting after it lets go.
class Swipe {
public:
    void grab(std::weak_ptr<Node> scroller);
    void pull(float points);
    void let_go() { held_ = false; }
    /// True if it was still coasting.
    bool stop();
    void update(float seconds);

    [[nodiscard]] bool is_held() const { return held_ && !scroller_.expired(); }

private:
    std::weak_ptr<Node> scroller_;
    bool held_ = false;
    float pulled_ = 0;  ///< Since the last update.
    float speed_ = 0;   ///< In points a second.
};

}  // namespace loam::detail
