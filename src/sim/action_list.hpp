#pragma once

#include <loam/core/log.hpp>

#include <algorithm>
#include <mutex>
#include <vector>

namespace loam::detail {

/// The actions that a player can reach, and those that systems were seen to read besides.
class ActionList {
public:
    explicit ActionList(std::vector<std::uint64_t> bound) : bound_(std::move(bound)) {}

    /// Warns, once, if no control can lead to it.
    void check(std::uint64_t id, std::string_view name) {
        if (std::ranges::count(bound_, id) > 0) return;
        const std::scoped_lock lock(mutex_);
        if (std::ranges::count(reported_, id) > 0) return;
        reported_.push_back(id);
        log_warning(
            "a system reads the action '{}', which no key can reach; list it in Game::actions",
            name);
    }

private:
    std::vector<std::uint64_t> bound_;
    std::mutex mutex_;
    std::vector<std::uint64_t> reported_;
};

}  // namespace loam::detail
