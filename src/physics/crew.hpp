#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/core/jobs.hpp>

#include <array>
#include <atomic>
#include <cstdint>

namespace loam::physics {

/// Keeps a pool's threads at hand for one step. The solver forks about a hundred times in that,
/// for a few microseconds each, which is less than it takes to wake a thread. Each member also gets
/// the same stretch of every loop, which it still has in its cache.
class Crew {
public:
    using Task = FunctionRef<void(std::uint32_t first, std::uint32_t end)>;

    /// Calls `lead` on some thread, while the others wait for it to `share` work. With no pool it
    /// works alone.
    void gather(JobPool* jobs, FunctionRef<void()> lead);

    /// Calls the task for stretches that together go from 0 to `count`, and waits for them. Each
    /// starts at a multiple of `grain`.
    void share(std::uint32_t count, std::uint32_t grain, Task task);

private:
    static constexpr std::size_t most_members = 8;

    /// What is left of one member's stretch: its end in the high half, and its start in the low.
    struct alignas(64) Stretch {
        std::atomic<std::uint64_t> left{0};
    };

    void help(std::size_t member);
    void work(std::size_t member);

    std::array<Stretch, most_members> stretches_;
    alignas(64) std::atomic<std::uint32_t> unfinished_{0};
    alignas(64) std::atomic<bool> dismissed_{false};
    std::size_t members_ = 1;
    // These may be read only by whoever has taken a part of a stretch.
    const Task* task_ = nullptr;
    std::uint32_t count_ = 0;
    std::uint32_t grain_ = 1;
};

}  // namespace loam::physics
