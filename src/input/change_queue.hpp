#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/core/math.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace loam::detail {

/// A binding went down or up, or a character was typed.
struct Change {
    std::uint32_t event = 0;  ///< Counts device events. One event's changes reach the same tick.
    std::optional<std::size_t> binding;
    bool down = false;
    float level = 0;
    std::optional<Vec2> click;
    char32_t character = 0;
};

/// One player's changes that no tick has seen yet.
class ChangeQueue {
public:
    ChangeQueue();

    void push(const Change& change) { changes_.push_back(change); }
    [[nodiscard]] bool holds(std::size_t binding) const;

    /// Removes the oldest changes, as many as one input frame can express.
    void pop_tick(FunctionRef<void(const Change&)> apply);

private:
    [[nodiscard]] bool must_wait(std::size_t taken, std::size_t candidate) const;
    [[nodiscard]] bool changes_again(std::size_t index) const;

    std::vector<Change> changes_;
};

}  // namespace loam::detail
